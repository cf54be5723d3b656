"""From the pieces of a text, plain or marked up, to its sentences as they are written."""

from collections.abc import Iterator
from typing import NamedTuple

import regex

from phonoglot.engine.guard import Guarded
from phonoglot.engine.rewrite import checked_text
from phonoglot.engine.spans import LONG_PAUSE, Parsed, checked_spans, span_order
from phonoglot.sentences.ends import HARD_END, STOP, Ends
from phonoglot.specs import Feed, Parse
from phonoglot.types import Span

_SHORT_PAUSE = "\u2028"  # a space like any other to `Ends`
_STOPS = regex.compile(STOP)
_ONE_LINE = str.maketrans(dict.fromkeys(f"\r\n\f{HARD_END}{_SHORT_PAUSE}", " "))
_VISIBLE = regex.compile(r"[^\s\ufeff]")


class Written(NamedTuple):
    text: str
    start: int


class Plain:
    def __init__(self, ends: Ends) -> None:
        self._ends, self._pieces, self._start = ends, list[str](), 0

    def feed(self, piece: str, last: bool) -> Iterator[Written]:
        self._pieces.append(piece)
        if ends := self._ends.feed(piece, last):
            text, offset = "".join(self._pieces), self._start
            for end in ends:
                own = text[self._start - offset : end - offset]
                if _VISIBLE.search(own):
                    yield Written(own.strip(), end - len(own.lstrip()))
                self._start = end
            self._pieces = [text[self._start - offset :]]


class Marked:
    """Finds the ends in what the markup leaves to be said, and takes them back to the source."""

    def __init__(self, ends: Ends, parser: Guarded[Parse]) -> None:
        self._ends, self._parser = ends, parser
        self._parse = parser.run(lambda: _feed_of(parser.get()))
        self._pieces = list[str]()  # those that are not yet in `_text`
        self._text, self._offset = "", 0  # the source from the last cut on, and where that is
        self._start = self._settled = 0  # of the next sentence; how far the parser is sure
        self._spans = list[Span]()
        self._said, self._said_offset = "", 0
        self._sources = list[int]()  # for each character that is said, where its source ends

    def feed(self, piece: str, last: bool) -> Iterator[Written]:
        self._pieces.append(piece)
        found, settled = self._parser.run(self._parse, piece, last)
        if settled == self._settled and not found and not last:
            return
        self._text, self._pieces = "".join([self._text, *self._pieces]), []
        spans = sorted(found, key=span_order)
        self._spans = sorted([*self._spans, *spans], key=span_order)
        said = self._say(spans, settled)
        self._said += said
        done, waiting = 0, self._spans[::-1]
        for end in self._ends.feed(said, last):
            end -= self._said_offset
            if _VISIBLE.search(self._said, done, end):
                yield self._take(self._cut(done, end, last), waiting)
            done = end
        self._spans = waiting[::-1]
        self._said, self._said_offset = self._said[done:], self._said_offset + done
        del self._sources[:done]
        self._text, self._offset = self._text[self._start - self._offset :], self._start

    def _source(self, start: int, end: int) -> str:
        return self._text[start - self._offset : end - self._offset]

    def _say(self, spans: list[Span], settled: int) -> str:
        parts, done = list[str](), self._settled

        def copy(end: int) -> None:
            parts.append(self._source(done, end).translate(_ONE_LINE))
            self._sources += range(done + 1, end + 1)

        for span in spans:
            is_whole = span.text is not None or span.say_as or span.reading
            if span.start < done or not (is_whole or (span.pause and span.start == span.end)):
                continue
            copy(span.start)
            said = (self._source(span.start, span.end) if span.text is None else span.text).translate(_ONE_LINE)
            if len(said) > 1:  # no sentence ends inside it, and one may begin with it
                said = _STOPS.sub("", said[0].title() + said[1:]) or "-"
            if span.pause:
                said += HARD_END if span.pause >= LONG_PAUSE else _SHORT_PAUSE
            parts.append(said)
            self._sources += [span.end] * len(said)
            done = span.end
        copy(settled)
        self._settled = settled
        return "".join(parts)

    def _cut(self, start: int, end: int, last: bool) -> int:
        """Where to cut the source: after the pauses that follow the sentence, or else at the first space."""
        said, sources = self._said, self._sources
        end = start + len(said[start:end].rstrip())
        following = _VISIBLE.search(said, end)
        if last and not following and HARD_END not in said[end:]:
            return self._settled
        gap = said[end : following.start() if following else len(said)]
        pause = gap.find(HARD_END) if HARD_END in gap else gap.rfind(_SHORT_PAUSE)
        return sources[end + max(pause, 0)] if gap else sources[end - 1]

    def _take(self, cut: int, waiting: list[Span]) -> Written:
        """The sentence up to a cut, with its share of the spans. `waiting` has the next of them last."""
        source = self._source(self._start, cut)
        text, start = source.strip(), cut - len(source.lstrip())
        own = []
        while waiting and (waiting[-1].start < cut or waiting[-1].end == cut):
            own.append(waiting.pop())
        waiting += [span._replace(start=cut) for span in reversed(own) if span.end > cut]

        def inside(place: int) -> int:
            return min(max(place - start, 0), len(text))

        spans = [Span(inside(span.start), inside(span.end), *span[2:]) for span in own]
        self._start = cut
        return Written(Parsed(text, checked_spans(spans, text)), start)


def _feed_of(parse: Parse) -> Feed:
    if stream := getattr(parse, "stream", None):
        feed: Feed = stream()
        return feed
    pieces = []

    def wait(piece: str, last: bool) -> tuple[list[Span], int]:
        """A parser that cannot stream is sure of nothing before the end."""
        pieces.append(piece)
        if not last:
            return [], 0
        checked_text(text := "".join(pieces))
        return checked_spans(parse(text), text), len(text)

    return wait
