"""Bringing readings from users, backends and rules into one language's inventory."""

import functools
from collections.abc import Iterator, Sequence

from phonoglot.engine.guard import Failures, Guarded
from phonoglot.errors import PhonoglotError
from phonoglot.registry.discovery import Stage
from phonoglot.sounds import ipa
from phonoglot.sounds.features import is_ipa
from phonoglot.sounds.inventory import Inventory
from phonoglot.specs import Alphabet, Notation
from phonoglot.types import Phonemes, Reading


class Phones:
    """An inventory, and the alphabets in which readings may be given."""

    def __init__(
        self, inventory: Inventory, alphabets: Sequence[Stage[Alphabet]], chosen: str, failures: Failures
    ) -> None:
        self.inventory = inventory
        self._chosen = chosen
        self._alphabets = [Guarded(plugin, spec.name, spec.load, failures) for plugin, spec in alphabets]
        self._cut = functools.lru_cache(maxsize=5_000)(self._cut_symbol)

    def _cut_symbol(self, symbol: str) -> Phonemes:
        return (
            (symbol,) if symbol in tuple(ipa.STRESS) or self.inventory.holds((symbol,)) else self.inventory.cut(symbol)
        )

    def _as_ipa(self, symbols: Sequence[str]) -> Phonemes | None:
        """The symbols mapped into the inventory, if they are IPA."""
        if self.inventory.holds(symbols):
            return tuple(symbols)
        cut = []
        for symbol in symbols:
            if symbol[0] in "'ˈˌ" and not ipa.is_syllabic(symbol):  # stress written before its syllable
                cut.append(ipa.canonical(symbol[0]))
                symbol = symbol[1:]
            cut += self._cut(symbol)
        phonemes = ipa.join_stress(cut)
        if all(is_ipa(phoneme) or self.inventory.holds((phoneme,)) for phoneme in phonemes):
            return self.inventory.map(phonemes)
        return None

    def _in_alphabets(self, symbols: Sequence[str], alphabets: Sequence[Guarded[Notation]]) -> Iterator[Reading]:
        for alphabet in alphabets:
            try:
                reading = alphabet.get().parse(symbols)
            except Exception as error:
                alphabet.fail(error)
                continue
            if reading and (phonemes := self._as_ipa(reading.phonemes)):
                yield reading._replace(phonemes=phonemes)

    def _parse(self, symbols: Sequence[str]) -> Reading | None:
        # "k ae t" could be IPA, but is likelier ARPAbet in lower case.
        phonemes = self._as_ipa(symbols)
        doubtful = len(symbols) > 1 and "".join(symbols).isascii() and len(phonemes or ()) > len(symbols)
        if (not phonemes or doubtful) and (reading := next(self._in_alphabets(symbols, self._alphabets), None)):
            return reading
        return Reading(phonemes) if phonemes else None

    def parse(self, symbols: Sequence[str]) -> Reading:
        """A user's reading: in the output alphabet, in IPA, or in another of the language's alphabets."""
        chosen = [alphabet for alphabet in self._alphabets if alphabet.name == self._chosen]
        reading = next(self._in_alphabets(symbols, chosen), None) or self._parse(symbols)
        if reading is None:
            names = ", ".join(a.name for a in self._alphabets if a.name != "xsampa" or a.name == self._chosen)
            raise PhonoglotError(f"{' '.join(symbols)[:80]!r} is not written in {names or 'IPA'}")
        return reading

    def knows(self, symbol: str) -> bool:
        """Whether the symbol is in the inventory or one of the language's alphabets."""
        if self.inventory.holds((symbol,)):
            return True
        return not is_ipa(symbol) and any(self._in_alphabets([symbol], self._alphabets))

    def conform(self, reading: Reading, source: str) -> Reading:
        """A stage's reading, with its source named and all its phonemes in the inventory."""
        holds = self.inventory.holds
        if not holds(reading.phonemes):
            symbols = list(filter(None, reading.phonemes))
            if parsed := self._parse(symbols):
                reading = reading._replace(phonemes=parsed.phonemes, native=reading.native or parsed.native)
            else:
                problem = f"{source} gave {' '.join(symbols)!r}, which is not all IPA"
                reading = reading._replace(phonemes=self.inventory.map(symbols), problem=reading.problem or problem)
        if reading.variants and not all(map(holds, reading.variants)):
            variants = filter(None, map(self._parse, reading.variants))
            reading = reading._replace(variants=tuple(variant.phonemes for variant in variants))
        return reading if reading.source else Reading(reading.phonemes, source, *reading[2:])
