"""The pipeline: texts in, a row of read words out for each.

Each distinct chunk is cut once and each distinct word read once. Only context rules look at every occurrence.
"""

import dataclasses
import functools
from collections.abc import Sequence
from itertools import chain, compress
from typing import NamedTuple

from phonoglot.engine.chain import Chain
from phonoglot.engine.foreign import Foreign, Guest
from phonoglot.engine.guard import Failures, Guarded
from phonoglot.engine.output import Output, punctuation_tokens
from phonoglot.engine.pins import OVERRIDE, TOO_LONG, USER_LEXICON, Pins
from phonoglot.engine.plan import plan
from phonoglot.engine.rewrite import Rewriter
from phonoglot.engine.slots import Chunks, Slots
from phonoglot.files.lexicon import Lexicon
from phonoglot.limits import MAX_WORD
from phonoglot.options import Options
from phonoglot.registry.discovery import extended
from phonoglot.specs import Language
from phonoglot.text.lines import Line, as_line
from phonoglot.text.scripts import has_letter
from phonoglot.types import Phonemes, Piece, Reading, Token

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
    def __init__(self, language: Language, options: Options, host: Failures | None = None) -> None:
        self.language, self._options = language, options
        self._failures = failures = host or Failures(options.strict)
        self._is_guest = host is not None
        self.stages, self._phones = plan(language, options, failures)
        if self._is_guest and options.foreign == "adapt":
            # A stray word has no context, and adapting it would blur what the rules add.
            self.stages.context_rules.clear()
            self.stages.tokenizers[:] = [stage for stage in self.stages.tokenizers if not stage.spec.optional]
        self.output = Output(self._phones.inventory, self.stages.alphabets, options)
        self._pins = Pins(self._phones, language.spaced)
        self._rewriter = Rewriter(self.stages.normalizers, self._pins, language.spaced, failures)
        self._tokenizers = [Guarded(plugin, spec.name, spec.load, failures) for plugin, spec in self.stages.tokenizers]
        self._rules = [
            (spec.trigger, Guarded(plugin, spec.name, spec.load, failures))
            for plugin, spec in self.stages.context_rules
        ]
        self._slots = Slots(len(self._rules))
        self._chunks = Chunks(self._tokenizers, self._slots)
        self._guests: list[Pipeline] = []
        self._lexicon = None if options.lexicon is None else self._load_lexicon()
        foreign = Foreign(language, self._phones, options.foreign == "keep", self._open_guest, failures)
        read_foreign = foreign.read if language.scripts and not self._is_guest else None
        self._chain = Chain(
            language, self.stages.backends, self._phones, self._lexicon, read_foreign, options.stress, failures
        )

    def _load_lexicon(self) -> Lexicon:
        def parse(symbols: Phonemes) -> Reading:
            return self._phones.parse(symbols)._replace(source=USER_LEXICON)

        def is_taken_apart(word: str) -> bool:
            if not self.language.spaced:
                return len(word) > 1
            return self._rewriter.rewrite([word])[1] != [[word]] or len(self._chunks.cut(word)) > 1

        assert self._options.lexicon is not None
        lexicon = Lexicon(self._options.lexicon, self.language.lower, parse)
        self._pins.add_phrases(lexicon, [word for word in lexicon.words if word and is_taken_apart(word)])
        return lexicon

    def _open_guest(self, language: Language) -> Guest:
        options = Options(
            stress=self._options.stress, use_lexicon=self._options.use_lexicon, foreign=self._options.foreign
        )
        language = extended(dataclasses.replace(language, stray=True), self._options)
        guest = Pipeline(language, options, self._failures)
        self._guests.append(guest)
        return guest._readings

    def _readings(self, texts: Sequence[str]) -> list[list[Reading]]:
        _, rows, slots = self.run(texts)
        return [[reading for slot in row if (reading := slots.tokens[slot].reading)] for row in rows]

    def _forget(self) -> None:
        for pipeline in (self, *self._guests):
            pipeline._rewriter.forget()
            pipeline._slots = Slots(len(pipeline._rules))
            pipeline._chunks = Chunks(pipeline._tokenizers, pipeline._slots)

    def _prune(self) -> None:
        full = self._rewriter.cached > _CACHE_CHARACTERS or len(self._slots.numbers) > _CACHE_WORDS
        if full or (self._failures.recent and not self._is_guest):
            self._forget()
            self._failures.recent &= self._is_guest

    def normalize(self, text: str) -> str:
        self._prune()
        try:
            return as_line(self._rewriter.rewrite([text])[0][0]).spoken()
        except BaseException:
            self._forget()
            raise

    def run(self, texts: Sequence[str]) -> Batch:
        self._prune()
        batch, flatten, slots_of = Batch([], [], self._slots), chain.from_iterable, self._chunks.__getitem__
        try:
            for start in range(0, len(texts), _BLOCK):
                lines, chunks = self._rewriter.rewrite(texts[start : start + _BLOCK])
                batch.lines.extend(lines)
                batch.rows.extend([tuple(flatten(map(slots_of, own))) for own in chunks])
            if pieces := self._slots.unfilled():
                self._read(pieces)
            if self._rules:
                self._apply_rules(batch.rows)
        except BaseException:
            self._forget()
            raise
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
        return reading or (self._lexicon and self._lexicon.get(text)) or _unreadable(text)

    def _fill(self, tokens: list[Token]) -> None:
        slots, write, first = self._slots, self.output.write, len(self._slots.tokens)
        slots.outputs += [write(t.reading) if t.reading else self.output.write_mark(t.text) for t in tokens]
        slots.tokens += tokens
        slots.problems.update([slot for slot, t in enumerate(tokens, first) if t.reading and t.reading.problem])
        if self._rules:
            words = [token for token in tokens if token.reading]
            numbers = [slot for slot, token in enumerate(tokens, first) if token.reading]
            for triggering, (trigger, rule) in zip(slots.triggering, self._rules, strict=True):
                triggering.update(compress(numbers, rule.ask(trigger, words)))

    def _apply_rules(self, rows: list[tuple[int, ...]]) -> None:
        slots, token_of = self._slots, self._slots.tokens.__getitem__
        for triggering, (_, rule) in zip(slots.triggering, self._rules, strict=True):
            for number in [number for number, row in enumerate(rows) if not triggering.isdisjoint(row)]:
                row = rows[number]
                try:
                    indices = [index for index, slot in enumerate(row) if slot in triggering]
                    if changes := rule.get()(list(map(token_of, row)), indices):
                        changed = list(row)
                        for index, reading in changes.items():
                            changed[index] = self._revise(row[index], reading, rule.name)
                        rows[number] = tuple(changed)
                except Exception as error:
                    rule.fail(error)

    def _revise(self, slot: int, reading: Reading, rule: str) -> int:
        """The slot of a word with the reading that a rule gave it."""
        change, numbers = (slot, reading, rule), self._slots.numbers
        if (known := numbers.get(change)) is not None:
            return known
        token = self._slots.tokens[slot]
        kept = self._options.foreign == "keep" and token.language != self.language.code
        if kept or reading == token.reading or (token.reading and token.reading.source in _FIXED):
            return slot
        if reading.source and not reading.detail:
            reading = reading._replace(detail=f"changed by {rule}")
        self._fill([token._replace(reading=self._phones.conform(reading, rule))])
        return numbers[change]


def _is_for_backends(piece: str | Piece) -> bool:
    """It is not if it has a fixed reading, no letter or too many."""
    text, reading, _ = (piece, None, "") if isinstance(piece, str) else piece
    return reading.source not in _FIXED if reading else len(text) <= MAX_WORD and has_letter(text)


def _unreadable(text: str) -> Reading:
    kind = "number" if any(map(str.isnumeric, text)) else "symbol"
    problem = f"longer than {MAX_WORD} characters" if len(text) > MAX_WORD else f"no reading for this {kind}"
    return Reading((), confidence=0.0, problem=problem)
