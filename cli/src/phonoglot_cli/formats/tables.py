"""Tables: CSV, TSV as Common Voice writes it, and LJSpeech."""

import csv
import itertools
import re
from collections.abc import Iterator, Sequence

from phonoglot import MAX_TEXT, PhonoglotError
from phonoglot_cli.console import counted, quoted
from phonoglot_cli.formats.base import BOM, LONE_CR, OUTPUT_COLUMN, TEXT_COLUMNS, Format, Record, Row, find_column

HEADER_LINES = 20  # how far down the header may stand
FORMULA_STARTS = ("=", "+", "-", "@")
_SEPARATORS = "\t,;|"
_ESCAPED = re.compile(r'"[^"]*+(?:""[^"]*+)++"')  # a cell that a spreadsheet quoted because it holds quotes
_NO_HEADER = "If there is no header, give --column a number; for id|text|text lines use --format ljspeech."

csv.field_size_limit(2 * MAX_TEXT)


class Tsv(Format):
    """A table whose quotes are text. The header, which may stand under a title, decides the separator."""

    separator = "\t"
    quoting = False
    padded = False  # a space follows each separator

    def start(self, lines: Iterator[str]) -> tuple[list[str], Iterator[Record]]:
        top: list[str] = []
        for line in lines:
            top.append(line := line.removeprefix(BOM))
            try:
                if "\r" in line.strip():
                    raise PhonoglotError(LONE_CR)
                if line.strip() and self._take_layout(line):
                    break
            except PhonoglotError as error:
                raise self.error(len(top), error) from None
            if len(top) >= HEADER_LINES and line.strip():
                raise self._no_header(top)
        else:
            if any(map(str.strip, top)):
                raise self._no_header(top)
            return top, iter(())
        self.first_line, self.layout = len(top), (self.separator, self.width, self.header)
        return top[:-1], self._records(itertools.chain(top[-1:], lines), len(top))

    def _take_layout(self, line: str) -> bool:
        """Learn the columns from this line, if it is the header or, where columns go by number, the first row."""
        by_number = (self.columns.text or "").isdecimal()
        wanted = [self.columns.text] if self.columns.text else TEXT_COLUMNS
        own = type(self)
        for separator in [mark for mark in own.separator + _SEPARATORS if mark in line] or [own.separator]:
            self.separator, self.padded = separator, f"{separator} " in line
            self.quoting = own.quoting or separator in ",;" or (not by_number and line.startswith('"'))
            try:
                cells = self._cells(line)
            except PhonoglotError:
                continue
            if by_number:
                self.separator, self.quoting = own.separator, own.quoting
                self._place_columns(self._cells(line))
                return True
            if find_column(cells, wanted) is not None:
                self.header = cells
                self._place_columns(cells)
                return True
        return False

    def _place_columns(self, cells: Sequence[str]) -> None:
        text, output, language = self.columns
        self.width = len(cells)
        self.text_at = self._index(cells, [text] if text else TEXT_COLUMNS, "--column")
        self.language_at = self._index(cells, [language], "--lang-column") if language else None
        if self.header is None:
            self.output_at = self._index([*cells, ""], [output], "--output-column") if output else self.width
            return
        found = find_column(cells, [output or OUTPUT_COLUMN])
        self.output_at = self.width if found is None else found

    def _index(self, cells: Sequence[str], wanted: Sequence[str], flag: str) -> int:
        if self.header is None:
            if wanted[0] not in map(str, range(1, len(cells) + 1)):
                raise PhonoglotError(f"without a header, {flag} must be a number from 1 to {len(cells)}")
            return int(wanted[0]) - 1
        if (index := find_column(cells, wanted)) is None:
            raise PhonoglotError(f"{flag}: there is no column {wanted[0]!r} among {', '.join(map(quoted, cells))}")
        return index

    def _no_header(self, top: Sequence[str]) -> PhonoglotError:
        number, line = max(enumerate(top, 1), key=lambda pair: any(mark in pair[1] for mark in _SEPARATORS))
        names = ", ".join(quoted(name) for name in re.split(f"[{_SEPARATORS}]", line)[:20])
        wanted = repr(self.columns.text) if self.columns.text else "'text' or 'sentence'"
        return self.error(number, f"there is no column {wanted} among {names}. Name one with --column. {_NO_HEADER}")

    def _records(self, lines: Iterator[str], number: int) -> Iterator[Record]:
        """Each line, or under quoting each run of lines that a quoted cell holds together."""
        if not self.quoting:
            yield from enumerate(lines, number)
            return
        taken: list[str] = []

        def take(line: str) -> str:
            taken.append(line)
            return line

        for line in lines:
            if '"' not in line:
                yield number, line
                number += 1
                continue
            try:
                self._read_quoted(map(take, itertools.chain([line], lines)))
            except csv.Error as error:
                raise self.error(number, _bad_quotes(error)) from None
            yield number, "\n".join(taken)
            number += len(taken)
            taken.clear()

    def _read_quoted(self, lines: Iterator[str]) -> list[str]:
        return next(csv.reader(lines, delimiter=self.separator, strict=True, skipinitialspace=self.padded))

    def _cells(self, record: str) -> list[str]:
        if not self.quoting or '"' not in record:
            return record.split(self.separator)
        try:
            return self._read_quoted(iter([record]))
        except csv.Error as error:
            raise _bad_quotes(error) from None

    def read(self, number: int, record: str) -> Row:
        """The header comes again where files were joined. In a single column, only a BOM tells it from a word."""
        starts_file = number == self.first_line or record.startswith(BOM)
        record = record.removeprefix(BOM)
        if self.header and starts_file:
            cells = self._cells(record)
            if cells == self.header:
                return Row("", "", (record, cells, None))
            if find_column(cells, [self.header[self.text_at]]) is not None:
                raise PhonoglotError("a file with other columns was joined on here")
        row = self.parse(record)
        if row.rest[1] == self.header and sum(map(bool, map(str.strip, row.rest[1]))) > 1:
            return Row("", "", (record, self.header, None))
        return row

    def parse(self, record: str) -> Row:
        """`rest` is the record, its cells, and whether it has the right number of them; None for a header."""
        cells = self._cells(record)
        is_whole = len(cells) == self.width
        if not is_whole:
            if record.strip():
                self._check_width(cells)
            cells += [""] * (self.width - len(cells))
        language = "" if self.language_at is None else cells[self.language_at]
        text = cells[self.text_at]
        if not self.quoting and '""' in text and _ESCAPED.fullmatch(text):
            text = text[1:-1].replace('""', '"')
        return Row(text, language, (record, cells, is_whole))

    def _check_width(self, cells: Sequence[str]) -> None:
        """Spreadsheets add and drop empty cells at the end of a row; any other difference is a fault."""
        if any(map(str.strip, cells[self.width :] if len(cells) > self.text_at else cells)):
            raise self._wrong_width(cells)
        if not self.quoting and len(cells) < self.width and cells[-1].count('"') % 2:
            raise PhonoglotError("this row ends inside quotes; if cells hold line breaks, use --format csv")

    def _wrong_width(self, cells: Sequence[str]) -> PhonoglotError:
        cause = f"; does the text hold a {self.separator!r}?" if len(cells) > self.width else ""
        return PhonoglotError(f"this row has {counted(len(cells), 'field')}, but the first has {self.width}{cause}")

    def render(self, row: Row, result: str) -> str:
        record, cells, is_whole = row.rest
        if not record.strip():
            return str(record)
        if is_whole is None:
            if self.output_at < self.width and not self.columns.output:
                raise PhonoglotError(f"the column {OUTPUT_COLUMN!r} exists; name it or another with --output-column")
            if self.output_at < self.width:
                return str(record)
            result = self.columns.output or OUTPUT_COLUMN
        if self.quoting and result.startswith(FORMULA_STARTS):
            result = " " + result  # a spreadsheet then shows it as text, and the tokens stay the same
        if not self.quoting and self.separator in result:
            raise PhonoglotError(f"the result holds {self.separator!r}, which separates this format's fields")
        if self.output_at == self.width and is_whole is not False:
            return f"{record}{self.separator}{self._quote(result)}"
        cells = cells[: self.width]
        cells[self.output_at : self.output_at + 1] = [result]
        return self.separator.join(map(self._quote, cells))

    def _quote(self, cell: str) -> str:
        if self.quoting and (self.separator in cell or '"' in cell or "\n" in cell or "\r" in cell):
            return '"' + cell.replace('"', '""') + '"'
        return cell


class Csv(Tsv):
    """A table quoted as spreadsheets do it."""

    separator = ","
    quoting = True


class LJSpeech(Tsv):
    """`id|text|normalized text`. Loaders count the fields, so the result replaces the last one."""

    separator = "|"

    def _take_layout(self, line: str) -> bool:
        cells = self._cells(line)
        if len(cells) == 1:
            raise PhonoglotError("expected id|text|normalized text, but there is no '|'")
        if len(cells) > 3 and not self.columns.text:
            raise PhonoglotError(f"expected id|text|normalized text; for {len(cells)} fields, give --column a number")
        last = str(len(cells))
        self.fall_back = last == "3" and not self.columns.text
        self.columns = self.columns._replace(text=self.columns.text or last, output=self.columns.output or last)
        self._place_columns(cells)
        if cells[0].strip().casefold() in ("id", "file", "file_name", "filename", "path", "audio_file"):
            self.header = cells
        return True

    def _check_width(self, cells: Sequence[str]) -> None:
        raise self._wrong_width(cells)

    def parse(self, record: str) -> Row:
        row = super().parse(record)
        cells = row.rest[1]
        # Many corpora leave the normalized text empty.
        return row._replace(text=cells[1]) if self.fall_back and not cells[2].strip() else row


def _bad_quotes(error: csv.Error) -> PhonoglotError:
    if "new-line" in str(error):
        return PhonoglotError(LONE_CR)
    return PhonoglotError(f"the quotes do not pair up ({error}); if they are part of the text, use --format tsv")
