"""Turns a mode's output into phonemes, and declines what the mode could not read."""

import functools
import itertools
import re
import unicodedata
from collections.abc import Sequence

from phonoglot import Phonemes, Reading, ipa, is_ipa, script_of
from phonoglot_epitran.modes import NUMBERED_TONES, Choice
from phonoglot_epitran.normalizer import DIGITS, RAISED
from phonoglot_epitran.rules import Mode

# A letter, with the prenasalisation before it and the marks after it; a tie bar draws in the next letter.
_SEGMENT = re.compile("[˥-˩]+|[ⁿᵐᵑ]?[^ ](?:\u0361.|[ʰ-ʸʼˀːˑ˞ˠ-ˤ\u0300-\u0360])*")
_SYLLABLE = re.compile(f"[^{RAISED}]+[{RAISED}]*")
_LOWER_TONES = str.maketrans(RAISED, DIGITS)
_UNREAD = ""  # stands among the phonemes for anything that is not IPA


class Speller:
    """Reads words with one mode."""

    def __init__(self, name: str, respelling: str = "") -> None:
        self.mode = Mode(name)
        self._name = name
        self._respelling = {old: tuple(new.split("+")) for old, new in re.findall(r"(\S+)>(\S+)", respelling)}
        self._phonemes = functools.lru_cache(maxsize=5_000)(self._respell)

    def __call__(self, word: str) -> Phonemes:
        """The word's phonemes, or none if any of its letters is beyond the mode."""
        for old, new in self.mode.spelling.items():
            word = word.replace(old, new)
        found = self._read_numbered(word) if self._name in NUMBERED_TONES else self._read_marked(word)
        return () if _UNREAD in found else found

    def _read_numbered(self, word: str) -> Phonemes:
        # Mixtec has a tone for each vowel; the rules for Chinese languages expect one syllable.
        parts = [word] if self._name == "xty-Latn" else _SYLLABLE.findall(word)
        return tuple(phoneme for part in parts for phoneme in self._read(part.translate(_LOWER_TONES)))

    def _read_marked(self, word: str) -> Phonemes:
        for mark, tone in self.mode.tones.items():
            if mark in (letters := unicodedata.normalize("NFD", word)):
                return (*(p for p in self._read(letters.replace(mark, "", 1)) if not ipa.is_tone(p)), tone)
        return self._read(word)

    def _read(self, word: str) -> Phonemes:
        said, unknown = self.mode.transliterate(word)
        for old, new in self.mode.repairs.items():
            if old in said:
                said = said.replace(old, new)
        if unknown and any(letter in said for letter in unknown):
            return (_UNREAD,)
        return tuple(itertools.chain.from_iterable(map(self._phonemes, _SEGMENT.findall(said))))

    def _respell(self, segment: str) -> Phonemes:
        found = [phoneme if is_ipa(phoneme) else _UNREAD for phoneme in ipa.strip(ipa.segment(segment))]
        return tuple(new for phoneme in found for new in self._respelling.get(phoneme, (phoneme,)))


class Reader:
    """The backend: each word goes to the mode for its script."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self._choices = {choice.script: choice for choice in choices}
        self._speller = functools.cache(Speller)

    def __call__(self, words: Sequence[str]) -> list[Reading | None]:
        return [self._read(word) for word in words]

    def _read(self, word: str) -> Reading | None:
        choice = self._choices.get(script_of(word))
        if choice is None or (choice.mode in NUMBERED_TONES and word[-1] not in RAISED):
            return None
        phonemes = self._speller(choice.mode, choice.respelling)(word)
        return Reading(phonemes, "epitran", detail=choice.mode) if phonemes else None
