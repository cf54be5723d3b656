"""Spans with attributes, from the caller or from a markup parser, and what they do to a line."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from phonoglot.engine.guard import Guarded
from phonoglot.engine.phones import Phones
from phonoglot.engine.pins import OVERRIDE, read_override
from phonoglot.errors import PhonoglotError, UnknownLanguageError
from phonoglot.registry.discovery import Stages
from phonoglot.specs import Language, Normalize, Parse
from phonoglot.text.clean import PLACEHOLDER, clean, clean_edits
from phonoglot.text.edits import apply_edits, settle_edits
from phonoglot.text.lines import Line, Pinned
from phonoglot.types import Edit, Piece, Problem, Reading, Span, Token, Word, with_attributes

LONG_PAUSE = 0.5  # seconds, from which a pause ends a sentence
_SPELLED = ("characters", "spell-out", "verbatim", "digits")

Located = tuple[Token, int, int]
# Reads a text with its spans in the language of a tag. None if that is the tokenizer's own.
ReadIn = Callable[[str, str, Sequence[Span]], list[Located] | None]


class _Change(NamedTuple):
    """An edit, and what stands behind each placeholder of its replacement."""

    edit: Edit
    pinned: Sequence[Pinned] = ()


class Parsed(str):
    """A part of a document, which brings its own spans because it cannot be parsed alone."""

    spans: list[Span]

    def __new__(cls, text: str, spans: list[Span]) -> "Parsed":
        parsed = super().__new__(cls, text)
        parsed.spans = spans
        return parsed


def checked_spans(spans: Iterable[Span], text: str) -> list[Span]:
    """The spans from left to right, and outer before inner."""
    found = list(spans)
    for span in found:
        if not isinstance(span, Span):
            raise TypeError(f"a span must be a Span, not {type(span).__name__}")
        if not 0 <= span.start <= span.end <= len(text):
            raise ValueError(f"the span {span.start}:{span.end} lies outside a text of {len(text)} characters")
    found.sort(key=span_order)
    ends: list[int] = []
    for span in found:
        while ends and ends[-1] <= span.start:
            ends.pop()
        if ends and span.end > ends[-1]:
            raise ValueError(f"the span {span.start}:{span.end} crosses the end of another; spans must nest")
        ends.append(span.end)
    return found


def span_order(span: Span) -> tuple[int, bool, int]:
    return span.start, span.end > span.start, -span.end


class Spans:
    def __init__(self, language: Language, stages: Stages, markup: str | None, phones: Phones, read_in: ReadIn) -> None:
        self._spaced, self._phones, self._read_in = language.spaced, phones, read_in
        self._sayers = {
            kind: Guarded(plugin, spec, language.code)
            for plugin, spec in reversed(stages.normalizers)
            for kind in spec.says
        }
        self.parser = next((Guarded(*s, language.code) for s in stages.markups if s.spec.name == markup), None)
        self._always = [Guarded(*stage, language.code) for stage in stages.markups if stage.spec.always]
        self.parses = bool(self.parser or self._always)
        if markup is not None and not self.parser:
            names = ", ".join(stage.spec.name for stage in stages.markups if not stage.spec.always)
            advice = f"choose from {names}" if names else "no installed plugin offers one"
            raise PhonoglotError(f"there is no markup {markup!r}; {advice}")

    def of(self, text: str, given: Iterable[Span]) -> list[Span]:
        """The parser's spans of a text, with the caller's."""
        parsed = text.spans if isinstance(text, Parsed) else _parse(self.parser, text) if self.parser else []
        given = [*given, *(span for parser in self._always for span in _parse(parser, text))]
        try:
            return checked_spans([*parsed, *given], text) if given else parsed
        except ValueError as error:
            raise PhonoglotError(str(error)) from None

    def line(self, text: str, spans: Sequence[Span]) -> Line:
        """The text, cleaned, with the spans applied."""
        pauses = [Span(span.end, span.end, pause=span.pause) for span in spans if span.pause]
        acting = [
            s._replace(pause=None) if s.pause else s
            for s in spans
            if s.text is not None or s.language or s.say_as or s.reading or s.problem
        ]
        line, edits, done, last = Line(text), list[Edit](), 0, ""
        pinned: list[Pinned] = []
        changes = self._changes(text, sorted([*acting, *pauses], key=span_order))
        for edit, pieces in (*changes, _Change(Edit(len(text), len(text), ""))):
            between = text[done : edit.start]
            edits += [Edit(start + done, end + done, new) for start, end, new in clean_edits(between)]
            last, done = between.rstrip()[-1:] or last, edit.end
            if edit.start == edit.end and pieces in _PAUSES and (not last or unicodedata.category(last) == "Po"):
                continue  # the text has a mark of its own here
            if edit.replacement or edit.start < edit.end:
                edits.append(edit)
                pinned += pieces
                ending = edit.replacement.rstrip()[-1:]
                last = pieces[-1].text[-1:] if ending == PLACEHOLDER else ending or last
        line.apply(edits)
        line.pinned = pinned
        return line

    def _changes(self, text: str, spans: list[Span]) -> Iterator[_Change]:
        """What each outermost span makes of its text. One that changes nothing leaves it to those inside."""
        index, starts = 0, [span.start for span in spans]
        while index < len(spans):
            span = spans[index]
            beyond = max(bisect_left(starts, span.end), index + 1)
            changes, is_whole = self._change(text, span, spans[index + 1 : beyond])
            yield from changes
            index = beyond if is_whole else index + 1

    def _change(self, text: str, span: Span, inner: list[Span]) -> tuple[list[_Change], bool]:
        """The span's changes, and whether they cover the spans inside it."""
        start, end = span.start, span.end
        if span.pause:
            return [_Change(Edit(end, end, PLACEHOLDER), _PAUSES[span.pause >= LONG_PAUSE])], True
        if span.text == "" and not (span.language or span.reading or span.problem):
            return [_Change(Edit(start, end, ""))], True
        notes = [_note(start, span.problem)] if span.problem else []
        if span.language:
            moved = [s._replace(start=s.start - start, end=s.end - start) for s in (span._replace(language=""), *inner)]
            try:
                if (found := self._read_in(span.language, text[start:end], moved)) is not None:
                    return list(_pin_tokens(found, start, end)), True
            except UnknownLanguageError as error:
                notes.append(_note(start, str(error)))
        said = clean(_substituted(text, span, inner))
        if span.reading:
            reading = read_override(span.reading, self._phones)
            if reading.phonemes:
                piece = Piece(" ".join(said.split()) or span.reading, reading)
                return [*notes, _Change(Edit(start, end, PLACEHOLDER), [piece])], True
            notes.append(_note(start, reading.problem))
        if span.say_as and (saying := self._say(said, span.say_as)):
            return [*notes, _Change(Edit(start, end, saying[0]), saying[1])], True
        if span.say_as and said.strip():
            notes.append(_note(start, f"cannot be said as {span.say_as!r} in this language; read as plain text"))
        if span.text is not None:
            return [*notes, _Change(Edit(start, end, said))], True
        return notes, False

    def _say(self, text: str, kind: str) -> tuple[str, list[Pinned]] | None:
        if (sayer := self._sayers.get(kind)) and (edits := sayer.run(self._edits, sayer, text)):
            return f" {apply_edits(text, edits)} " if self._spaced else apply_edits(text, edits), []
        if kind not in _SPELLED:
            return None
        if kind == "digits":
            return "".join(f" {char} " if char.isdigit() else char for char in text), []
        # A letter is set aside, so that no normalizer takes it for a numeral or a unit.
        letters: list[str] = []
        for char in "".join(text.split()):
            if letters and unicodedata.category(char)[0] == "M":
                letters[-1] += char
            else:
                letters.append(char.upper() if len(char.upper()) == 1 else char)
        spelled = " ".join(PLACEHOLDER if letter[0].isalpha() else letter for letter in letters)
        return f" {spelled} ", [Piece(letter) for letter in letters if letter[0].isalpha()]

    def _edits(self, sayer: Guarded[Normalize], text: str) -> list[Edit]:
        return settle_edits(text, sayer.get()(text), self._spaced, PLACEHOLDER)


_PAUSES = [Piece(",")], [Piece(".")]


def _parse(parser: Guarded[Parse], text: str) -> list[Span]:
    return parser.run(lambda: checked_spans(parser.get()(text), text))


def _note(place: int, problem: str) -> _Change:
    return _Change(Edit(place, place, PLACEHOLDER), [Piece(" ", Reading((), OVERRIDE, problem=problem))])


def _substituted(text: str, span: Span, inner: list[Span]) -> str:
    """What a span says, without the markup inside it."""
    if span.text is not None:
        return span.text
    parts, done = list[str](), span.start
    for own in inner:
        if own.text is not None and own.start >= done:
            parts += text[done : own.start], own.text
            done = own.end
    return "".join([*parts, text[done : span.end]])


def _pin_tokens(found: list[Located], start: int, end: int) -> Iterator[_Change]:
    """Put each token in the place that it came from, and a space in each gap. Those of "$3" share a place."""
    groups: list[tuple[int, int, list[Token]]] = []
    for token, left, right in found:
        if groups and start + left < groups[-1][1]:
            first, last, tokens = groups.pop()
            groups.append((first, max(last, start + right), [*tokens, token]))
        else:
            groups.append((start + left, start + right, [token]))
    for left, right, tokens in (*groups, (end, end, [])):
        if start < left:
            yield _Change(Edit(start, left, " "))
        if tokens:
            yield _Change(Edit(left, right, PLACEHOLDER * len(tokens)), tokens)
        start = right


def add_attributes(words: list[Word], spans: Sequence[Span]) -> list[Word]:
    """Give each word the attributes of the spans that cover it, and the pause that follows it."""
    starts, ends = [word.start for word in words], [word.end for word in words]
    found: dict[int, dict[str, str]] = {}
    for span in spans:
        if not span.attributes and span.pause is None:
            continue
        stop = bisect_left(starts, span.end)
        # A span with no text, such as a bookmark, belongs to the word before it.
        first = min(bisect_right(ends, span.start), stop)
        if first == stop and (span.start == span.end or span.text == ""):
            first = max(stop - 1, 0)
        for index in range(first, stop):
            found.setdefault(index, {}).update(span.attributes or {})
        if span.pause is not None and stop:
            found.setdefault(stop - 1, {})["pause"] = f"{span.pause:g}"
    return [with_attributes(word, found[index]) if found.get(index) else word for index, word in enumerate(words)]


def widen_notes(problems: list[Problem], spans: Sequence[Span], text: str) -> list[Problem]:
    """A span's problem is noted at its start. Give it the span's text."""
    ends = {span.start: span.end for span in spans if span.language or span.say_as or span.reading or span.problem}
    return [
        each._replace(text=text[each.start : ends[each.start]], end=ends[each.start])
        if not each.text and each.start in ends
        else each
        for each in problems
    ]
