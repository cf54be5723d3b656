"""Reads a word by the rules, once its stress, its ё and any hard е are written."""

import re
from collections.abc import Sequence
from pathlib import Path

from phonoglot import Language, Reading, read_table
from phonoglot_packs import sounds
from phonoglot_packs.stress import Accents

ACUTE = "\u0301"
_PREFIX = re.compile("((?:тр|четыр)ёх)([а-я]*[аеиоуыэюя][а-я]*)").fullmatch  # its ё is not the main stress


class Reader:
    def __init__(self, language: Language) -> None:
        rules = sounds.table(language)
        assert rules
        self._accents, self._rules = Accents(language), rules
        stems = [fields[0] for _, fields in read_table(Path(__file__).with_name("hard.tsv"), ("stem",))]
        self._stems = {stem.replace("Э", "е"): stem for stem in stems}
        self._find = re.compile("|".join(sorted(self._stems, key=len, reverse=True))).search

    def _mark(self, word: str) -> str:
        return parts[1] + self._accents(parts[2]) if (parts := _PREFIX(word)) else self._accents(word)

    def _harden(self, marked: str) -> str:
        if "е" not in marked or not (found := self._find(f"_{marked.replace(ACUTE, '')}_")):
            return marked
        places = [place for place, letter in enumerate(marked) if letter != ACUTE]
        letters = list(marked)
        for number, letter in enumerate(self._stems[found[0]], found.start() - 1):
            if letter == "Э":
                letters[places[number]] = "э"
        return "".join(letters)

    def __call__(self, words: Sequence[str]) -> Sequence[Reading | None]:
        return self._rules([self._harden(self._mark(word)) for word in words])
