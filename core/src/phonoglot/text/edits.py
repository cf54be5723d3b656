"""Applying edits, and tracing spans back through them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence

from phonoglot.types import Edit

_FEET = re.compile(r"(?<=\d)['’]\d")  # in 5'3, the apostrophe would join two numbers into one word


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Apply edits that are in order and do not overlap."""
    parts: list[str] = []
    done = 0
    for start, end, replacement in edits:
        parts += text[done:start], replacement
        done = end
    return "".join(parts) + text[done:]


def settle_edits(text: str, edits: Iterable[Edit], spaced: bool, protected: str) -> list[Edit]:
    """Sort a normalizer's edits, drop those that overlap or touch the protected character, and pad the rest."""
    settled: list[Edit] = []
    done = 0
    for start, end, replacement in sorted(edits, key=lambda edit: edit[0]):
        if not 0 <= start <= end <= len(text):
            raise ValueError(f"its edit {start}:{end} lies outside a text of {len(text)} characters")
        if start < done or protected in text[start:end] or protected in replacement:
            continue
        if spaced and replacement:
            before = settled[-1].replacement[-1:] if settled and done == start else text[start - 1 : start]
            if _wordlike(before) and _wordlike(replacement[0]):
                replacement = " " + replacement
            if _wordlike(replacement[-1]) and (_wordlike(text[end : end + 1]) or _FEET.match(text, end)):
                replacement += " "
        settled.append(Edit(start, end, replacement))
        done = end
    return settled


def _wordlike(char: str) -> bool:
    # Vowel signs are not alphanumeric, but end words in many scripts. A middle dot would join two words into one.
    return char.isalnum() or char == "·" or "\u0300" <= char < "\u2000"


class Trace:
    """Maps a span of an edited text to the span that it came from."""

    def __init__(self, edits: Sequence[Edit]) -> None:
        self._edits = edits
        self._starts: list[int] = []
        shift = 0
        for start, end, replacement in edits:
            self._starts.append(start + shift)
            shift += len(replacement) - (end - start)

    def _origin(self, index: int) -> tuple[int, int]:
        number = bisect_right(self._starts, index) - 1
        if number < 0:
            return index, index + 1
        edit = self._edits[number]
        beyond = index - self._starts[number] - len(edit.replacement)
        return (edit.start, edit.end) if beyond < 0 else (edit.end + beyond, edit.end + beyond + 1)

    def back(self, start: int, end: int) -> tuple[int, int]:
        return self._origin(start)[0], self._origin(end - 1)[1]
