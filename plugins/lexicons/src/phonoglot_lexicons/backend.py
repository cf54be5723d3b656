"""Looks words up in installed lexicons, and says them as the language's own reader would write them."""

import functools
import itertools
import unicodedata
from collections.abc import Sequence

from phonoglot import Backend, Inventory, Language, Options, Phonemes, Read, Reading, ipa, stages
from phonoglot_lexicons import ORDER, store
from phonoglot_lexicons.agreement import Habits, nearest_first
from phonoglot_lexicons.manifest import Source

SAMPLE = 1_500  # words on which a lexicon's habits are counted
SURE = 0.8  # a reading this likely stands, if its model learned from a better dictionary than Wiktionary
_SYLLABIC = "\u0329"


class Installed:
    """A language's lexicons. A word is sought in its own case first."""

    def __init__(self, sources: Sequence[Source], language: Language, options: Options) -> None:
        self._language = language
        self._inventory = Inventory(language.inventory())
        self._fit = functools.cache(self._fit_symbol)
        self._entries: dict[str, str] = {}
        for source in sources:
            self._entries |= store.read(source)
        self._lost_length = any(map(store.is_version_1, sources))  # it shortened what the inventory had no long form of
        # A language with a plugin of its own is asked for this lexicon only by name, and then gets it as it is.
        later = [spec for _, spec in stages(language, options).backends if spec.order > ORDER]
        self._readers = [spec for spec in later if language.generic and not spec.approximate]
        self._defers = bool(language.facts.get("wikipron", {}).get("defers"))
        self._loaded: dict[str, Read] = {}

    def __call__(self, words: Sequence[str]) -> list[Reading | None]:
        listed = {word: readings for word in words if (readings := self._listed(word))}
        own = self._own(list(listed))
        return [self._choose(word, listed[word], own.get(word)) if word in listed else None for word in words]

    def _fit_symbol(self, symbol: str) -> Phonemes:
        """Another way to write a phoneme that the language lacks, where the nearest one would lose a sound."""
        if self._inventory.holds((symbol,)):
            return (symbol,)
        if _SYLLABIC in symbol and self._inventory.holds(("ə",)):
            return ("ə", symbol.replace(_SYLLABIC, ""))
        if (
            symbol.endswith("ː")
            and not ipa.is_syllabic(symbol)
            and not "".join(self._inventory.nearest(symbol)).count("ː")
        ):
            return (symbol[:-1],) * 2
        return (symbol,)

    def _listed(self, word: str) -> list[Phonemes]:
        found = self._entries.get(word) or self._entries.get(self._language.lower(word))
        if not found:
            return []
        fitted = (list(itertools.chain(*map(self._fit, reading.split(" ")))) for reading in found.split("\t"))
        return list(dict.fromkeys(filter(None, map(self._inventory.map, fitted))))

    def _ask(self, spec: Backend, words: Sequence[str]) -> Sequence[object]:
        if spec.name not in self._loaded:
            self._loaded[spec.name] = spec.load()
        return self._loaded[spec.name](words if spec.cased else list(map(self._language.lower, words)))

    def _own(self, words: Sequence[str]) -> dict[str, Reading]:
        """How the words would be read without this lexicon."""
        found: dict[str, Reading] = {}
        for spec in self._readers:
            if words := [word for word in words if word not in found]:
                for word, answer in zip(words, self._ask(spec, words), strict=True):
                    if isinstance(answer, Reading):
                        found[word] = answer._replace(phonemes=self._inventory.map(ipa.strip(answer.phonemes)))
        return found

    @functools.cached_property
    def _habits(self) -> Habits:
        words = [word for word in self._entries if word == word.lower()]  # the others are repeats or acronyms
        words = words[:: len(words) // SAMPLE + 1]
        found = self._own(words).items()
        return Habits((readings, own.phonemes) for word, own in found if (readings := self._listed(word)))

    def _choose(self, word: str, readings: list[Phonemes], guess: Reading | None) -> Reading | None:
        if not guess or not (own := guess.phonemes):
            return Reading(readings[0], "wikipron", variants=tuple(readings[1:]))
        if self._lost_length:
            short = tuple(phoneme for phoneme, _ in itertools.groupby(own))
            readings = [own if reading == short else reading for reading in readings]
        if own in readings:
            first, others = own, readings
        elif len(word) == 1 and " LETTER " in unicodedata.name(word, ""):
            return None  # a letter's entry is mostly its name, which is not how the word of that one letter is said
        elif self._defers and guess.confidence >= SURE:
            first, others = own, readings
        else:
            first, others = self._habits.respell(readings, own), nearest_first(readings, own)[1:]
        return Reading(first, "wikipron", variants=tuple(other for other in others if other != first))
