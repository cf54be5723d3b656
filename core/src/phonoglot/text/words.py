"""The default tokenizer."""

import functools
import re

import regex

from phonoglot.text.scripts import char_script

# These alphabets borrow each other's letters, so a word may mix them.
_ALPHABETS = {"Latn": "Latn", "Cyrl": "Latn", "Grek": "Latn", "Copt": "Latn", "Hira": "Hani", "Kana": "Hani"}
_beyond_alphabets = re.compile("[^\0-\u052f]").search


@functools.cache
def _pattern(letters: str) -> regex.Pattern[str]:
    extra = regex.escape(letters, special_only=False)
    letter = rf"[\p{{L}}\p{{M}}{extra}]"
    start = rf"[{extra}]?\p{{L}}" if letters else r"\p{L}"
    return regex.compile(rf"{start}{letter}*(?:['·׳״]\p{{L}}{letter}*)*|[0-9]+|\.{{3}}|.\p{{M}}*", regex.S)


def _split_scripts(word: str) -> list[str]:
    if len({*map(char_script, word), ""}) < 3:
        return [word]
    parts, start, current = [], 0, ""
    for index, char in enumerate(word):
        if script := char_script(char):
            script = _ALPHABETS.get(script, script)
            if current and script != current:
                parts.append(word[start:index])
                start = index
            current = script
    return [*parts, word[start:]]


def split_words(chunk: str, letters: str = "") -> list[str]:
    """Cut a chunk into words, runs of digits and single other characters.

    Apostrophes inside a word stay in it, and so does any character of `letters`.
    """
    if chunk.isalpha():
        pieces = [chunk]
    elif chunk[-1:] in ",.;:!?" and chunk[:-1].isalpha() and chunk[-1] not in letters:
        pieces = [chunk[:-1], chunk[-1]]
    else:
        pieces = _pattern(letters).findall(chunk)
    if chunk.isascii() or not _beyond_alphabets(chunk):
        return pieces
    return [part for piece in pieces for part in _split_scripts(piece)]
