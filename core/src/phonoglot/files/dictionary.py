"""Reading pronunciation dictionaries: CMUdict, Sphinx, Kaldi, MFA, WikiPron and spreadsheets."""

import itertools
import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from phonoglot.errors import PhonoglotError
from phonoglot.files.streams import FilePath
from phonoglot.files.tables import open_table

_COLUMNS = (
    "words?|spelling|graphemes?|orthography|headword|term|text",
    "pron|pronunciations?|phonemes?|phones?|ipa|transcription|reading|arpabet|pinyin|kana",
    "probability|prob|weight",
    "problem",
)
_VARIANT = re.compile(r"(?<=.)\(\d+\)$")
_COMMENT = re.compile(r"(?:^|\s)#(?!\d)")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?")
_BRACKETED = re.compile(r"/([^/]*)/|\[([^\[\]]*)\]")
_TITLE_ROWS, _SAMPLE = 5, 50
_PROSE = re.compile(r"(?<!\S)[^\W\d_]{4,}[.,:;]?(?!\S)")  # too long for a phoneme
_IPA_ONLY = re.compile("[æðøŋœβθχ\u0250-\u02ff\u0361]")

Row = tuple[int, str, list[str]]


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
    if len(fields) == 2 and fields[0][-1:] not in ")" and fields[1][:1].isalpha() and "#" not in fields[1]:
        return Entry(fields[0], tuple(fields[1].split()), None, number)  # most rows need nothing more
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


def _may_be_title(row: Row, separator: str | None, later: Sequence[Row]) -> bool:
    """Whether a row has prose, or nothing, where the rows after it have phonemes."""
    _, line, (word, *cells) = row
    rest = _COMMENT.split(" ".join(cells))[0].strip()
    if _IPA_ONLY.search(rest) or not (_PROSE.search(rest) or not any(map(str.isalpha, rest))):
        return False
    if separator and separator not in line.strip(separator + " "):
        return True
    if separator and " " not in word and not rest.istitle():
        return False
    return bool(_PROSE.search(rest) or not rest) and not any(_PROSE.search(" ".join(each[2][1:])) for each in later)


def _count_titles(top: Sequence[Row], separator: str | None, name: str) -> int:
    """How many rows of a dictionary without a header are its title. One that could be an entry is an error."""
    count = 0
    for count in range(min(_TITLE_ROWS, len(top) - 1), -1, -1):
        if all(_may_be_title(row, separator, top[count:]) for row in top[:count]):
            break
    if count and top[count][0] == top[count - 1][0] + 1:  # no empty row sets them apart
        for number, line, _ in top[:count]:
            text = line.strip(f"{separator or ''} ")
            if not separator or separator in text or " " not in text or text[0].islower():
                raise PhonoglotError(
                    f"{name}, line {number}: {text[:60]!r} is a title, or has no pronunciation in separate phonemes; "
                    "put '# ' before a title"
                )
    return count


def read_dictionary(path: FilePath, encoding: str = "utf-8-sig") -> Iterator[Entry]:
    """A dictionary's entries, in order. Each variant of a word is an entry."""
    separator, headed, rows = open_table(path, _COLUMNS, encoding)
    top = [] if headed else list(itertools.islice(rows, _SAMPLE))
    del top[: _count_titles(top, separator, os.fspath(path))]
    for number, _, fields in itertools.chain(top, rows):
        if headed and len(fields) == len(_COLUMNS) and fields.pop() and not fields[1]:
            continue  # a row of `dictionary --review` that still awaits its phonemes
        try:
            yield _parse(number, fields)
        except PhonoglotError as error:
            raise PhonoglotError(f"{os.fspath(path)}, line {number}: {error}") from None
