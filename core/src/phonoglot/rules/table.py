"""A backend made from a table of spelling rules."""

import os
from collections.abc import Sequence

import regex

from phonoglot.errors import PhonoglotError
from phonoglot.files.dictionary import split_reading
from phonoglot.files.streams import FilePath
from phonoglot.files.tables import read_table
from phonoglot.sounds import ipa
from phonoglot.sounds.features import is_ipa
from phonoglot.text.clean import clean
from phonoglot.types import Phonemes, Reading

_COLUMNS = ("spelling|letters?|graphemes?|orthography", "ipa|phonemes?|phones?|sound", "before|left", "after|right")
_SILENT = "∅"


class RuleTable:
    """Reads words from left to right by rows of spelling, IPA, and optionally what comes before and after.

    The longest spelling wins, then a row with a context, then the earlier row. A context lists alternatives: letters,
    `#` for the edge of the word, or a class that an earlier row defines (`@vowel`, `a e i o u`). `∅` is silence.
    An instance is a loaded backend; it declines a word with a letter that no row covers.
    """

    def __init__(self, path: FilePath) -> None:
        self._classes: dict[str, list[str]] = {}
        rules: list[tuple[tuple[int, int], str, Phonemes]] = []
        for number, fields in read_table(path, _COLUMNS):
            spelling, sound, before, after = (clean(field) for field in [*fields, "", "", ""][:4])
            try:
                if not spelling or not sound:
                    raise PhonoglotError(f"a row needs a spelling and its IPA, or {_SILENT} for silence")
                if spelling.startswith("@"):
                    self._classes[spelling.lower()] = sound.lower().split()
                    continue
                pattern = f"(?<={self._context(before, '^')})({regex.escape(spelling.lower())})"
                rank = -len(spelling), -bool(before) - bool(after)
                rules.append((rank, f"{pattern}(?={self._context(after, '$')})", _phonemes(fields[1])))
            except PhonoglotError as error:
                raise PhonoglotError(f"{os.fspath(path)}, line {number}: {error}") from None
        self.inventory = tuple(dict.fromkeys(p for *_, phonemes in rules for p in ipa.strip(phonemes)))
        rules.sort(key=lambda rule: rule[0])
        self._pattern = regex.compile("|".join([*(pattern for _, pattern, _ in rules), "."]), regex.S)
        self._sounds = [phonemes for *_, phonemes in rules]

    def _context(self, field: str, edge: str) -> str:
        options = []
        for name in field.lower().split():
            if name.startswith("@") and name not in self._classes:
                raise PhonoglotError(f"no earlier row defines the class {name}")
            options += [edge if item == "#" else regex.escape(item) for item in self._classes.get(name, [name])]
        return "|".join(options)

    def read(self, word: str) -> Reading | None:
        phonemes: list[str] = []
        for match in self._pattern.finditer(word):
            if match.lastindex is None:
                return None
            phonemes += self._sounds[match.lastindex - 1]
        return Reading(tuple(phonemes))

    def __call__(self, words: Sequence[str]) -> list[Reading | None]:
        return [self.read(word) for word in words]


def _phonemes(field: str) -> Phonemes:
    phonemes = tuple(ipa.canonical(symbol) for symbol in split_reading(field) if symbol != _SILENT)
    if wrong := [phoneme for phoneme in phonemes if not is_ipa(phoneme)]:
        raise PhonoglotError(f"{wrong[0]!r} is not IPA")
    return phonemes
