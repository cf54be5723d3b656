"""`pointed.tsv`: words that have only one reading, with the vowel marks that their script leaves out."""

import functools
import itertools
import re
import unicodedata
from collections.abc import Iterator, Sequence

from phonoglot import Derived, Language, read_table
from phonoglot_packs.derived import respelled
from phonoglot_packs.folders import files

MARK = "[\u05ab\u05b0-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]"
_MARKS = re.compile(MARK)
_LETTER = re.compile(f"(.)({MARK}*)", re.DOTALL)
_LONGEST_AFFIX = 6


def bare(word: str) -> str:
    return _MARKS.sub("", word)


def letters(word: str) -> list[tuple[str, str]]:
    """Each letter with its marks."""
    return _LETTER.findall(word)


class PointedWords:
    """A backend that reads a listed word by its pointed spelling."""

    def __init__(self, language: Language) -> None:
        sets = language.facts.get("pointed", {})

        @functools.cache
        def affixes(cell: str) -> dict[str, str]:
            listed = " ".join(sets.get(item, item) for item in cell.replace("∅", "").split()).split()
            return {bare(affix): affix for affix in ["", *listed]}

        self._stems: dict[str, list[tuple[str, dict[str, str], dict[str, str]]]] = {}
        self._prefixes, self._endings = {""}, {""}
        for path in files(language, "pointed.tsv"):
            for _, (stems, *rest) in read_table(path, ("stems?", "prefix(es)?", "endings?")):
                prefixes, endings = (affixes(cell) for cell in [*rest, "", ""][:2])
                self._prefixes.update(prefixes)
                self._endings.update(endings)
                for stem in stems.split():
                    self._stems.setdefault(bare(stem), []).insert(0, (stem, prefixes, endings))

    def _listed(self, plain: str) -> Iterator[str]:
        starts = [at for at in range(min(len(plain), _LONGEST_AFFIX + 1)) if plain[:at] in self._prefixes]
        ends = [
            at for at in range(len(plain), max(0, len(plain) - _LONGEST_AFFIX - 1), -1) if plain[at:] in self._endings
        ]
        for start, end in itertools.product(starts, ends):
            for stem, prefixes, endings in self._stems.get(plain[start:end], ()):
                if plain[:start] in prefixes and plain[end:] in endings:
                    yield prefixes[plain[:start]] + stem + endings[plain[end:]]

    def point(self, word: str) -> str | None:
        """The word with its listed marks, unless it is not listed or its own marks contradict them."""
        for listed in self._listed(bare(word)):
            pairs = list(zip(letters(word), letters(listed), strict=True))
            if all(not marks or set(own) <= set(marks) for (_, own), (_, marks) in pairs):
                pointed = "".join(letter + (marks or own) for (letter, own), (_, marks) in pairs)
                return unicodedata.normalize("NFC", pointed)
        return None

    def __call__(self, words: Sequence[str]) -> list[Derived | None]:
        pointed = map(self.point, words)
        return [
            Derived((new,), functools.partial(respelled, f"as {new}")) if new and new != old else None
            for old, new in zip(words, pointed, strict=True)
        ]
