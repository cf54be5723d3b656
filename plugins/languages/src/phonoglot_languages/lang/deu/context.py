"""Numerals that are written as one word, read from their parts."""

import functools
import re
from collections.abc import Mapping, Sequence

from phonoglot import Backend, Language, Order, Reading, ipa


class Numerals:
    def __init__(self, parts: Mapping[str, str]) -> None:
        self._parts = parts
        self._part = re.compile("|".join(sorted(parts, key=len, reverse=True)))

    def __call__(self, words: Sequence[str]) -> list[Reading | None]:
        return [self._compose(word) if self._part.match(word) else None for word in words]

    def _compose(self, word: str) -> Reading | None:
        parts = self._part.findall(word)
        said = [self._parts[part] for part in parts]
        if "".join(parts) != word or "ˈ" not in said[0]:
            return None
        first, mark, rest = " ".join(said).partition("ˈ")
        return Reading(ipa.segment(first + mark + rest.replace("ˈ", "ˌ")))


def phonoglot_backends(language: Language) -> list[Backend]:
    return [Backend("numerals", functools.partial(Numerals, language.facts["numerals"]), Order.LEXICON - 15)]
