"""Turning a batch of records into output lines."""

import collections
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from phonoglot import PhonemeTokenizer, PhonoglotError, UnreadTextError, Utterance, Word, read_tokenizer
from phonoglot_cli.formats import Format, Record, Row
from phonoglot_cli.guesses import GuessNotice
from phonoglot_cli.problems import Report
from phonoglot_cli.streams import encode

Style = Literal["tokens", "join", "ids", "words", "json"]


@dataclass
class Converter:
    """All that `tokenize` does to a record. With several jobs, each process has a copy."""

    language: str | None  # for rows that name none
    options: Mapping[str, Any]
    style: Style = "tokens"
    combine: bool = False
    tokenizers: dict[str, PhonemeTokenizer] = field(default_factory=dict)
    notices: dict[str, GuessNotice] = field(default_factory=dict)
    format: Format = field(init=False)  # of the input that is being read

    def tokenizer(self, language: str) -> PhonemeTokenizer:
        if language not in self.tokenizers:
            self.tokenizers[language] = read_tokenizer(language, **self.options)
            self.notices[language] = GuessNotice(self.tokenizers[language])
        return self.tokenizers[language]

    def __call__(self, records: Sequence[Record]) -> tuple[bytes, Report]:
        rows, report = self.format.rows(records), Report()
        lines = [""] * len(rows)
        for language, places in self._by_language(rows).items():
            numbers, done = [records[place][0] for place in places], 0
            try:
                for line in self._lines(language, [rows[place] for place in places], numbers, report):
                    lines[places[done]] = line
                    done += 1
                if language is not None:
                    texts = (rows[place].text for place in places)
                    self.notices[language].check(map(self.tokenizer(language).analyze, texts))
            except UnreadTextError as error:
                raise self.format.error(numbers[error.index], error) from None
            except PhonoglotError as error:
                raise self.format.error(numbers[done], error) from None
        return encode("\n".join([*lines, ""])), report

    def _by_language(self, rows: Sequence[Row]) -> Mapping[str | None, Sequence[int]]:
        if not self.format.columns.language:
            return {self.language: range(len(rows))}
        places = collections.defaultdict(list)
        for place, row in enumerate(rows):
            places[(row.language.strip() if row.text else "") or self.language].append(place)
        return places

    def _lines(self, language: str | None, rows: Sequence[Row], numbers: list[int], report: Report) -> Iterator[str]:
        if language is None:
            for row in rows:
                if row.text.strip():
                    raise PhonoglotError("the row names no language; give one for such rows with -l")
                yield self.format.render(row, "")
            return
        tokenizer, texts = self.tokenizer(language), [row.text for row in rows]
        if self.style in ("json", "words"):
            for row, number, utterance in zip(rows, numbers, tokenizer.analyze_many(texts), strict=True):
                for problem in utterance.problems:
                    report.add(number, problem)
                if self.style == "json":
                    yield self.format.render_json(row, as_json(utterance, tokenizer))
                else:
                    yield self._render(row, " ".join([word.spoken for word in utterance.words]))
            return
        results = tokenizer.tokenize_many(texts, on_problem=lambda index, problem: report.add(numbers[index], problem))
        join = "".join if self.style == "join" else " ".join
        for row, tokens in zip(rows, results, strict=True):
            if self.style != "ids":
                yield self._render(row, join(tokens))
            elif self.combine:
                yield self._render(row, join(map(str, tokenizer.convert_tokens_to_ids(tokens))))
            else:
                yield self.format.render_ids(row, tokenizer.convert_tokens_to_ids(tokens))

    def _render(self, row: Row, result: str) -> str:
        if self.combine and (text := " ".join(row.text.split())):
            result = f"{text}\t{result}"
        return self.format.render(row, result)


def _members(word: Word) -> dict[str, object]:
    members = {**word._asdict(), "confidence": round(word.confidence, 3)}
    return members | {"attributes": word.attributes} if word.attributes else members


def as_json(utterance: Utterance, tokenizer: PhonemeTokenizer, **more: int) -> str:
    members = {
        "text": utterance.text,
        **more,
        "tokens": utterance.tokens,
        "ids": tokenizer.convert_tokens_to_ids(utterance.tokens),
        "words": list(map(_members, utterance.words)),
        "problems": [problem._asdict() for problem in utterance.problems],
    }
    return json.dumps(members, ensure_ascii=False)
