"""`tokenize` on running text: by sentences as they arrive, or as a document whose markup spans lines."""

import collections
import re
from collections.abc import Iterator

from phonoglot import PhonoglotError, Sentence, UnreadTextError, Utterance
from phonoglot_cli.convert import Converter, as_json
from phonoglot_cli.problems import Report
from phonoglot_cli.streams import Source, Write

_HELD = 2_000  # lines, before they are written


class Document:
    def __init__(self, source: Source, converter: Converter, language: str, write: Write) -> None:
        self._source, self._converter, self._write = source, converter, write
        self._tokenizer, self._notice = converter.tokenizer(language), converter.notices[language]
        self._breaks, self._line = collections.deque[int](), 1  # the line ends ahead, and the line before them
        self._size, self._lines, self.report = 0, list[str](), Report()
        source.on_wait = self._flush

    def by_sentences(self, max_tokens: int | None) -> None:
        for _, sentence in self._sentences(max_tokens):
            self._add(sentence, start=sentence.start, end=sentence.end)
        self._flush()

    def by_lines(self) -> None:
        """A line for a line. Each sentence goes to the line on which it starts."""
        done, held, separator = 1, Utterance("", [], [], []), self._tokenizer.options.word_separator
        for line, sentence in self._sentences(None):
            for _ in range(done, line):
                self._add(held)
                held = Utterance("", [], [], [])
            held.words.extend(sentence.words)
            held.problems.extend(sentence.problems)
            held.tokens.extend([separator] * bool(held.tokens and sentence.tokens) if separator else [])
            held.tokens.extend(sentence.tokens)
            done, held = line, held._replace(text=f"{held.text} {sentence.text}".lstrip())
        for _ in range(done, max(self._line_of(self._size - 1), done) + bool(self._size)):
            self._add(held)
            held = Utterance("", [], [], [])
        self._flush()

    def _pieces(self) -> Iterator[str]:
        for piece in self._source.pieces():
            self._breaks.extend(self._size + found.start() for found in re.finditer("\n", piece))
            self._size += len(piece)
            yield piece

    def _line_of(self, offset: int) -> int:
        while self._breaks and self._breaks[0] < offset:
            self._breaks.popleft()
            self._line += 1
        return self._line

    def _sentences(self, max_tokens: int | None) -> Iterator[tuple[int, Sentence]]:
        try:
            for sentence in self._tokenizer.sentences(self._pieces(), max_tokens):
                line = self._line_of(sentence.start)
                for problem in sentence.problems:
                    self.report.add(self._line_of(problem.start), problem)
                self._notice.check(iter([sentence]))
                yield line, sentence
        except PhonoglotError as error:
            self._flush()
            place = f", from line {self._line} on" if isinstance(error, UnreadTextError) else ""
            raise PhonoglotError(f"{self._source.name}{place}: {error}") from None

    def _add(self, utterance: Utterance, **more: int) -> None:
        style, tokens = self._converter.style, utterance.tokens
        if style == "json":
            line = as_json(utterance, self._tokenizer, **more)
        elif style == "words":
            line = " ".join([word.spoken for word in utterance.words])
        elif style == "ids":
            line = " ".join(map(str, self._tokenizer.convert_tokens_to_ids(tokens)))
        else:
            line = ("" if style == "join" else " ").join(tokens)
        if self._converter.combine and utterance.text:
            line = f"{' '.join(utterance.text.split())}\t{line}"
        self._lines.append(line + "\n")
        if len(self._lines) >= _HELD:
            self._flush()

    def _flush(self) -> None:
        lines, self._lines = self._lines, []
        if lines:
            self._write("".join(lines))
