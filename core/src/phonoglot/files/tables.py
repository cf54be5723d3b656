"""Reading small tables as editors and spreadsheets save them."""

import csv
import itertools
import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from phonoglot.errors import PhonoglotError
from phonoglot.files.streams import FilePath, read_file_lines

_SAMPLE = 200  # rows in which the separator is looked for
_TITLE_ROWS = 10  # rows in which a header is looked for
_COMMENT = re.compile(r'\s*"?(;;;|#+(\s|$))|sep=.$')


def _separator(lines: Sequence[str]) -> str | None:
    """The separator that most rows have, or None for white space."""
    counts = {mark: sum(mark in line.strip() for line in lines) for mark in "\t;,|"}
    best = max(counts, key=counts.__getitem__)
    return best if 2 * counts[best] >= max(len(lines), 1) else None


def _split(line: str, separator: str | None) -> list[str]:
    if "\r" in line.strip() or "\0" in line:
        raise csv.Error("save the file as UTF-8, with LF or CRLF line ends")
    if separator in (None, "\t"):
        if "\t" not in line.strip():
            return line.split(maxsplit=1)
        if '"' not in line:
            return [field.strip() for field in line.split("\t")]
        # Quotes may be part of a word here, so only a wholly quoted field loses them.
        return [re.sub(r'^"(.*)"$', lambda m: m[1].replace('""', '"'), field.strip()) for field in line.split("\t")]
    return [field.strip() for field in next(csv.reader([line], delimiter=separator or ",", skipinitialspace=True))]


def _positions(fields: Sequence[str], columns: Sequence[str]) -> list[int | None] | None:
    """Where each column stands, if these fields are a header that names the first two."""
    found = [next((i for i, f in enumerate(fields) if re.fullmatch(c, f, re.I)), None) for c in columns]
    return found if None not in found[:2] else None


class Table(NamedTuple):
    separator: str | None
    headed: bool
    rows: Iterator[tuple[int, str, list[str]]]  # each one's number, line and fields


def read_table(path: FilePath, columns: Sequence[str], encoding: str = "utf-8-sig") -> Iterator[tuple[int, list[str]]]:
    """Each row's line number and fields, without comments, empty rows, a header or a title above it.

    `columns` are patterns for the names of the columns; under a header, fields come in that order.
    """
    for number, _, fields in open_table(path, columns, encoding).rows:
        yield number, fields


def open_table(path: FilePath, columns: Sequence[str], encoding: str = "utf-8-sig") -> Table:
    numbered = enumerate(read_file_lines(path, encoding), 1)
    lines = ((number, line) for number, line in numbered if line.strip('\t ;,"') and not _COMMENT.match(line))
    sample = list(itertools.islice(lines, _SAMPLE))
    separator = _separator([line for _, line in sample])

    def split(number: int, line: str) -> list[str]:
        try:
            return _split(line, separator)
        except csv.Error as error:
            raise PhonoglotError(f"{os.fspath(path)}, line {number}: {error}") from None

    positions, header = None, None
    for index, row in enumerate(sample[:_TITLE_ROWS]):
        if positions := _positions(split(*row), columns):
            header = split(*row)
            del sample[: index + 1]
            break

    def rows() -> Iterator[tuple[int, str, list[str]]]:
        for number, line in itertools.chain(sample, lines):
            fields = split(number, line)
            if fields == header:  # where files were joined
                continue
            if positions and not (separator is None and len(fields) == 2 and positions[:2] == [0, 1]):
                fields = [fields[i] if i is not None and i < len(fields) else "" for i in positions]
            yield number, line, fields

    return Table(separator, header is not None, rows())
