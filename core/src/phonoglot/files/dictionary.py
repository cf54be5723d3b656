"""Reading pronunciation dictionaries: CMUdict, Sphinx, Kaldi, MFA, WikiPron and spreadsheets."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from phonoglot.errors import PhonoglotError
from phonoglot.files.streams import FilePath
from phonoglot.files.tables import read_table

_COLUMNS = (
    "words?|spelling|graphemes?|orthography|headword|term|text",
    "pron|pronunciations?|phonemes?|phones?|ipa|transcription|reading|arpabet|pinyin|kana",
    "probability|prob|weight",
)
_VARIANT = re.compile(r"(?<=.)\(\d+\)$")
_COMMENT = re.compile(r"(?:^|\s)#(?!\d)")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?")
_BRACKETED = re.compile(r"/([^/]*)/|\[([^\[\]]*)\]")


class Entry(NamedTuple):
    word: str
    phonemes: tuple[str, ...]
    probability: float | None
    line: int


def split_reading(reading: str) -> tuple[str, ...]:
    """The symbols of a reading, without the slashes or brackets around it."""
    match = _BRACKETED.fullmatch(reading.strip())
    return tuple((match[1] or match[2] or "" if match else reading).split())


def _parse(number: int, fields: list[str]) -> Entry:
    word, rest = _VARIANT.sub("", fields[0]), [field for field in fields[1:] if field]
    if not word:
        raise PhonoglotError("there is no word")
    numbers = []
    if len(rest) > 1 and _NUMBER.fullmatch(rest[-1]):
        numbers.append(rest.pop())
    if any("#" in field for field in rest):
        rest = _COMMENT.split("\t".join(rest), maxsplit=1)[0].split("\t")
    if sum(" " in field for field in rest) and sum(not _NUMBER.fullmatch(field) for field in rest if field) > 1:
        raise PhonoglotError(f"{word!r} has several columns of text; name them 'word' and 'phonemes' in a header")
    symbols = " ".join(rest).split()
    start = next((i for i, symbol in enumerate(symbols) if not _NUMBER.fullmatch(symbol)), len(symbols))
    numbers += symbols[:start]
    phonemes = split_reading(" ".join(symbols[start:]))
    if not phonemes:
        raise PhonoglotError(f"{word!r} has no pronunciation")
    return Entry(word, phonemes, float(numbers[0].replace(",", ".")) if numbers else None, number)


def read_dictionary(path: FilePath, encoding: str = "utf-8-sig") -> Iterator[Entry]:
    """A dictionary's entries, in order. Each variant of a word is an entry."""
    for number, fields in read_table(path, _COLUMNS, encoding):
        try:
            yield _parse(number, fields)
        except PhonoglotError as error:
            raise PhonoglotError(f"{os.fspath(path)}, line {number}: {error}") from None
