"""The pipeline: texts in, a row of read words out for each.

Each distinct chunk is cut once and each distinct word read once. Only context rules look at every occurrence.
"""

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from itertools import chain, compress
from typing import NamedTuple

from phonoglot.engine.chain import Chain
from phonoglot.engine.foreign import Foreign, Guest
from phonoglot.engine.guard import Guarded
from phonoglot.engine.output import Output, punctuation_tokens
from phonoglot.engine.pins import OVERRIDE, TOO_LONG, USER_LEXICON
from phonoglot.engine.plan import plan
from phonoglot.engine.rewrite import Rewriter
from phonoglot.engine.slots import Chunks, Slots
from phonoglot.limits import MAX_WORD
from phonoglot.options import Options
from phonoglot.registry.discovery import extended
from phonoglot.specs import Language, Revise
from phonoglot.text.lines import Line, as_line
from phonoglot.text.scripts import has_letter
from phonoglot.types import Piece, Reading, Token

_BLOCK = 256  # lines that are split at a time; more would fall out of the processor's cache
_CACHE_CHARACTERS = 1_500_000
_CACHE_WORDS = 120_000
_FIXED = (OVERRIDE, USER_LEXICON, TOO_LONG)
_UNREAD = Reading((), confidence=0.0, problem="no backend could read it")
_new_token = functools.partial(tuple.__new__, Token)  # several times as fast as the constructor


class Batch(NamedTuple):
    """For each text, its rewritten line and the row of its slots."""

    lines: list[str | Line]
    rows: list[tuple[int, ...]]
    slots: Slots


class Pipeline:
    def __init__(self, language: Language, options: Options) -> None:
        self.language, self._options, code = language, options, language.code
        self.stages, self._phones = plan(language, options)
        if language.stray and options.foreign == "adapt":
            # A stray word has no context, and adapting it would blur what the rules add.
            self.stages.context_rules.clear()
            self.stages.tokenizers[:] = [stage for stage in self.stages.tokenizers if not stage.spec.optional]
        self.output = Output(self._phones.inventory, self.stages.alphabets, options, code)
        self._tokenizer = next((Guarded(*stage, code) for stage in self.stages.tokenizers), None)
        self._rules = [(spec, Guarded(plugin, spec, code)) for plugin, spec in self.stages.context_rules]
        foreign = Foreign(language, self._phones, options.foreign == "keep", self._open_guest)
        read_foreign = foreign.read if language.scripts and not language.stray else None
        self._chain = Chain(
            language,
            self.stages.backends,
            self.stages.word_rules,
            self._phones,
            options.lexicon,
            read_foreign,
            options.stress,
        )
        self._rewriter = Rewriter(language, self.stages.normalizers, self._phones, self._chain.listed)
        self._unfinished = False
        self._forget()

    def _open_guest(self, language: Language) -> Guest:
        options = Options(
            stress=self._options.stress, use_lexicon=self._options.use_lexicon, foreign=self._options.foreign
        )
        language = extended(dataclasses.replace(language, stray=True), self._options)
        return Pipeline(language, options)._readings

    def _readings(self, texts: Sequence[str]) -> list[list[Reading]]:
        _, rows, slots = self.run(texts)
        return [[reading for slot in row if (reading := slots.tokens[slot].reading)] for row in rows]

    def _forget(self) -> None:
        self._rewriter.forget()
        self._slots = Slots(len(self._rules))
        self._chunks = Chunks(self._tokenizer, self._chain.listed, self._slots)

    def _begin(self) -> None:
        """Empty the caches if they are full, or if an error or an interrupt left them half filled."""
        full = self._rewriter.cached > _CACHE_CHARACTERS or len(self._slots.numbers) > _CACHE_WORDS
        stale, self._unfinished = self._unfinished, True
        if full or stale:
            self._forget()

    def normalize(self, text: str) -> str:
        self._begin()
        (line,), _ = self._rewriter.rewrite([text])
        self._unfinished = False
        return as_line(line).spoken()

    def run(self, texts: Sequence[str]) -> Batch:
        self._begin()
        batch, flatten, slots_of = Batch([], [], self._slots), chain.from_iterable, self._chunks.__getitem__
        for start in range(0, len(texts), _BLOCK):
            lines, chunks = self._rewriter.rewrite(texts[start : start + _BLOCK])
            batch.lines.extend(lines)
            batch.rows.extend([tuple(flatten(map(slots_of, own))) for own in chunks])
        if pieces := self._slots.unfilled():
            self._read(pieces)
        for triggering, (spec, rule) in zip(self._slots.triggering, self._rules, strict=True):
            if due := [number for number, row in enumerate(batch.rows) if not triggering.isdisjoint(row)]:
                self._apply_rule(rule, spec.chooses, triggering, batch.rows, due)
        self._unfinished = False
        return batch

    def spans(self, line: str | Line) -> list[tuple[int, int]]:
        """The span in the caller's text of each slot of a line from the latest run."""
        line, tokens = as_line(line), self._slots.tokens
        return list(line.spans([[tokens[slot].text for slot in self._chunks[chunk]] for chunk in line.chunks()]))

    def _read(self, pieces: list[str | Piece]) -> None:
        """Fill the new slots. Their words go to the backends in one batch."""
        texts = [piece if isinstance(piece, str) else piece.text for piece in pieces]
        tags = ["" if isinstance(piece, str) else piece.tag for piece in pieces]
        spoken = list(map(self.language.lower, texts))
        readings: list[Reading | None] = [None] * len(pieces)
        languages = [self.language.code] * len(pieces)
        words = []
        for index, piece in enumerate(pieces):
            if (isinstance(piece, str) and piece.isalpha() and len(piece) <= MAX_WORD) or _is_for_backends(piece):
                words.append(index)
            elif reading := self._read_directly(piece):
                readings[index] = reading
            else:
                spoken[index] = texts[index]
        found, guests = self._chain.read([pieces[index] for index in words], [spoken[index] for index in words])
        for index, reading in zip(words, found, strict=True):
            readings[index] = reading or _UNREAD
        for number, code in guests.items():
            languages[words[number]] = code
        self._fill(list(map(_new_token, zip(texts, spoken, readings, tags, languages, strict=True))))

    def _read_directly(self, piece: str | Piece) -> Reading | None:
        """The reading of a piece that is not for the backends. Punctuation has none."""
        text, reading, _ = Piece(piece) if isinstance(piece, str) else piece
        if not reading and punctuation_tokens(text) is not None:
            return None
        return reading or self._chain.look_up([text])[0] or _unreadable(text)

    def _fill(self, tokens: list[Token]) -> None:
        slots, first = self._slots, len(self._slots.tokens)
        slots.outputs += self.output.write(tokens)
        slots.tokens += tokens
        slots.problems.update([slot for slot, t in enumerate(tokens, first) if t.reading and t.reading.problem])
        if self._rules:
            words = [token for token in tokens if token.reading]
            numbers = [slot for slot, token in enumerate(tokens, first) if token.reading]
            for triggering, (spec, rule) in zip(slots.triggering, self._rules, strict=True):
                triggering.update(compress(numbers, rule.ask(spec.trigger, words)))
            if names := self._chain.correcting:
                slots.settled.update(
                    [s for s, t in enumerate(tokens, first) if t.reading and t.reading.source in names]
                )

    def _apply_rule(
        self, rule: Guarded[Revise], chooses: bool, triggering: set[int], rows: list[tuple[int, ...]], due: list[int]
    ) -> None:
        """Run a context rule on the rows that are due."""
        token_of, settled = self._slots.tokens.__getitem__, self._slots.settled if chooses else ()

        def ask() -> list[Mapping[int, Reading]]:
            revise = rule.get()
            return [
                revise(list(map(token_of, row)), [index for index, slot in enumerate(row) if slot in triggering])
                for row in map(rows.__getitem__, due)
            ]

        def take(answers: list[Mapping[int, Reading]]) -> None:
            for number, changes in compress(zip(due, answers, strict=True), answers):
                row = list(rows[number])
                for index, reading in changes.items():
                    if row[index] not in settled:
                        row[index] = self._revise(row[index], reading, rule.name)
                rows[number] = tuple(row)

        rule.use(take, rule.run(ask))

    def _revise(self, slot: int, reading: Reading, rule: str) -> int:
        """The slot of a word with the reading that a rule gave it."""
        change, numbers = (slot, reading, rule), self._slots.numbers
        if (known := numbers.get(change)) is not None:
            return known
        token, is_settled = self._slots.tokens[slot], slot in self._slots.settled
        kept = self._options.foreign == "keep" and token.language != self.language.code
        if kept or reading == token.reading or (token.reading and token.reading.source in _FIXED):
            return slot
        if is_settled and token.reading:  # it still names its row
            notes = token.reading.detail, reading.detail.removeprefix(token.reading.detail) or f"changed by {rule}"
            reading = reading._replace(detail="; ".join(filter(None, notes)))
        elif reading.source and not reading.detail:
            reading = reading._replace(detail=f"changed by {rule}")
        self._fill([token._replace(reading=self._phones.conform(reading, rule))])
        if is_settled:
            self._slots.settled.add(numbers[change])
        return numbers[change]


def _is_for_backends(piece: str | Piece) -> bool:
    """It is not if it has a fixed reading, no letter or too many."""
    text, reading, _ = (piece, None, "") if isinstance(piece, str) else piece
    return reading.source not in _FIXED if reading else len(text) <= MAX_WORD and has_letter(text)


def _unreadable(text: str) -> Reading:
    kind = "number" if any(map(str.isnumeric, text)) else "symbol"
    problem = f"longer than {MAX_WORD} characters" if len(text) > MAX_WORD else f"no reading for this {kind}"
    return Reading((), confidence=0.0, problem=problem)
