"""Writes the accent that a spelling leaves out, for the rules to read: from `stress.tsv`, or else by a ranker."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import starmap
from operator import itemgetter
from pathlib import Path
from typing import Any
from zlib import crc32

from phonoglot import Language, PhonoglotError, Reading, RuleTable, clean, read_table
from phonoglot_packs.folders import files
from phonoglot_packs.ranker import best, lead
from phonoglot_packs.stems import Stems

VERSION = b"stress 1"  # `stress.bin` is this, and then `SIZE` weights of one signed byte each
SIZE = 1 << 19
SCALE = 16  # the steps of a weight in one unit of log odds


def features(word: str, places: Sequence[int]) -> list[list[int]]:
    """For each vowel, the indices of the weights of its facts. They are written out, since loops take twice as long."""
    text, found = f"<<<<{word}>".encode("utf-16-le"), []
    head3, head5, head7, tail2, tail3, tail4 = text[:14], text[:18], text[:22], text[-6:], text[-8:], text[-10:]
    for number, place in enumerate(places):
        at, left = 2 * place + 8, len(places) - number
        hashes = (
            crc32(text[at : at + 4], 0), crc32(text[at : at + 6], 1), crc32(text[at : at + 10], 2),
            crc32(text[at - 2 : at + 2], 3), crc32(text[at - 2 : at + 6], 4), crc32(text[at - 4 : at + 4], 5),
            crc32(text[at - 4 : at + 8], 6), crc32(text[at - 6 : at + 4], 7), crc32(text[at - 8 : at + 2], 8),
            crc32(text[: at + 2], 102), crc32(text[: at + 4], 104),
            crc32(text[: at + 6], 106), crc32(text[: at + 8], 108),
            crc32(head3, 200 + number), crc32(head5, 200 + number), crc32(head7, 200 + number),
            crc32(tail2, 300 + left), crc32(tail3, 300 + left), crc32(tail4, 300 + left),
            crc32(text[at:], 400), crc32(text, 500 + number), 50 * number + left,
        )  # fmt: skip
        found.append([each % SIZE for each in hashes])
    return found


def for_mark(indices: Sequence[int], mark: int) -> list[int]:
    """The indices that weigh one kind of accent on a vowel."""
    return [(index + 1 + mark) % SIZE for index in indices]


class Accents:
    def __init__(self, language: Language) -> None:
        table: Mapping[str, Any] = language.facts["ranker"]
        if lacking := [key for key in ("vowels", "carriers", "marks") if key not in table]:
            raise PhonoglotError(f"language.toml: the table [ranker] needs the key {lacking[0]}")
        self.marks: str = table["marks"]
        self._unsure: str = table.get("unsure", "")
        self._lead: float = table.get("lead", 0) * SCALE
        self._vowels = re.compile(table["vowels"]).finditer
        self._mark = re.compile(f"(?<={table['carriers']})[{self.marks}{self._unsure}]")
        self._letters = str.maketrans(table.get("letters", {}))
        self.listed: dict[str, str] = {}  # a stem ends in a hyphen
        for path in files(language, "stress.tsv"):
            words = [language.lower(clean(fields[0])) for _, fields in read_table(path, ("words?",))]
            self.listed |= zip(map(self.bare, words), words, strict=True)
        self._stems = Stems()
        stems = ((key[:-1], word[:-1]) for key, word in self.listed.items() if key.endswith("-"))
        self._stems.add(stems, frozenset(["", *table.get("endings", "").split()]))
        self._weights = next(map(_read_weights, files(language, "stress.bin")[::-1]), memoryview(b""))
        # Each mark's weights, at the indices that `for_mark` would move.
        self._by_mark = [self._weights[1 + mark :] for mark in range(len(self.marks))]

    def bare(self, word: str) -> str:
        parts = unicodedata.normalize("NFD", word)
        return unicodedata.normalize("NFC", self._mark.sub("", parts))

    def places(self, word: str) -> list[int]:
        return [vowel.start() for vowel in self._vowels(word)]

    def __call__(self, word: str) -> str:
        word = word.translate(self._letters)
        if self._mark.search(unicodedata.normalize("NFD", word)):
            return word
        return self.look_up(word) or self.guess(word)

    def look_up(self, word: str) -> str | None:
        if listed := self.listed.get(word):
            return listed
        return found[0] if (found := self._stems.find(word)) else None

    def guess(self, word: str) -> str:
        if not (self._weights and len(word) < 50 and (places := self.places(word))):
            return word
        found = list(starmap(itemgetter, features(word, places)))
        scores = [sum(weigh(self._weights)) for weigh in found]
        number = best(scores)
        kinds = list(map(sum, map(found[number], self._by_mark)))
        is_sure = not self._lead or min(lead(scores), lead(kinds)) >= self._lead
        end = places[number] + 1
        mark = self.marks[best(kinds)] if is_sure else self._unsure
        return unicodedata.normalize("NFC", word[:end] + mark + word[end:])


def _read_weights(path: Path) -> memoryview:
    content = path.read_bytes()
    if not content.startswith(VERSION) or len(content) != len(VERSION) + SIZE:
        raise PhonoglotError(f"{path}: is no accent ranker of this release")
    return memoryview(content[len(VERSION) :] * 2).cast("b")  # twice, so that an index may pass the end


class AccentedRules:
    """A rule table that is given each word with its accent."""

    def __init__(self, language: Language, rules: RuleTable) -> None:
        self._accents, self._rules = Accents(language), rules

    def __call__(self, words: Sequence[str]) -> Sequence[Reading | None]:
        return self._rules(list(map(self._accents, words)), "rules")
