"""Spans whose reading is fixed before any normalizer or tokenizer can take them apart."""

import re
from collections.abc import Iterable, Iterator

from phonoglot.engine.phones import Phones
from phonoglot.errors import PhonoglotError
from phonoglot.files.lexicon import Lexicon
from phonoglot.limits import MAX_RUN, MAX_WORD
from phonoglot.types import Piece, Reading

OVERRIDE = "override"
USER_LEXICON = "user"
TOO_LONG = "too long"

Pin = tuple[int, int, Piece]

_OVERRIDE = re.compile(rf"\[([^\[\]]{{1,{MAX_WORD}}})\]\(/([^/\[\]]{{1,{4 * MAX_WORD}}})/\)")
_LONG_RUN = re.compile(rf"(?<![!-~])[!-~]{{{MAX_RUN + 1},}}")


class Pins:
    """Finds inline overrides, phrases of the user's lexicon, and runs too long to read."""

    def __init__(self, phones: Phones, spaced: bool) -> None:
        self._phones, self._spaced = phones, spaced
        self._lexicon: Lexicon | None = None
        self._lowered: set[str] = set()
        self.phrases: dict[str, list[int]] = {}  # by first character, their lengths, longest first

    def add_phrases(self, lexicon: Lexicon, phrases: Iterable[str]) -> None:
        lengths: dict[str, set[int]] = {}
        for phrase in phrases:
            lengths.setdefault(phrase[0].lower(), set()).add(len(phrase))
            self._lowered.add(phrase.lower())
        self._lexicon = lexicon
        self.phrases = {first: sorted(sizes, reverse=True) for first, sizes in lengths.items()}

    def find(self, text: str) -> list[Pin]:
        """The pinned spans, in order. Of two that overlap, the earlier is kept."""
        pins: list[Pin] = []
        if not (self.phrases or "](" in text or len(text) > MAX_RUN):
            return pins
        for pin in sorted([*self._overrides(text), *self._long_runs(text), *self._phrases(text)], key=lambda p: p[0]):
            if not pins or pins[-1][1] <= pin[0]:
                pins.append(pin)
        return pins

    def _overrides(self, text: str) -> Iterator[Pin]:
        for match in _OVERRIDE.finditer(text):
            try:
                reading = self._phones.parse(match[2].split())._replace(source=OVERRIDE)
            except PhonoglotError as error:
                reading = Reading((), OVERRIDE, problem=f"bad override: {error}")
            yield *match.span(), Piece(match[1], reading)

    def _long_runs(self, text: str) -> Iterator[Pin]:
        reading = Reading((), TOO_LONG, problem=f"more than {MAX_RUN:,} characters without a space")
        for match in _LONG_RUN.finditer(text):
            yield *match.span(), Piece(match[0], reading)

    def _phrases(self, text: str) -> Iterator[Pin]:
        if not self._lexicon:
            return
        for start, char in enumerate(text):
            if char.lower() in self.phrases and self._is_boundary(text, start):
                for size in self.phrases[char.lower()]:
                    phrase = text[start : start + size]
                    reading = len(phrase) == size and phrase.lower() in self._lowered and self._lexicon.get(phrase)
                    if reading and self._is_boundary(text, start + size):
                        yield start, start + size, Piece(phrase, reading)
                        break

    def _is_boundary(self, text: str, index: int) -> bool:
        pair = text[max(index - 1, 0) : index + 1]
        return len(pair) < 2 or not pair.isalnum() or not (self._spaced or pair.isascii())
