"""Numerals that are written as one word, read from their parts, by the table `numerals`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from phonoglot import Reading, ipa


class Numerals:
    def __init__(self, table: Mapping[str, Any]) -> None:
        self._parts: Mapping[str, str] = table.get("parts", {})
        self._cut = str.rpartition if table.get("stress") == "last" else str.partition
        self._part = re.compile("|".join(map(re.escape, sorted(self._parts, key=len, reverse=True))) or "(?!)")

    def __call__(self, words: Sequence[str]) -> list[Reading | None]:
        return [self._compose(word) if self._part.match(word) else None for word in words]

    def _compose(self, word: str) -> Reading | None:
        parts = self._part.findall(word)
        said = [self._parts[part] for part in parts]
        if "".join(parts) != word or "ˈ" not in said[0]:
            return None
        first, mark, rest = self._cut(" ".join(said), "ˈ")
        return Reading(ipa.segment(first.replace("ˈ", "ˌ") + mark + rest.replace("ˈ", "ˌ")))
