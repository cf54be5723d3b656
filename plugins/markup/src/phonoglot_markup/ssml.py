"""SSML, parsed by expat as it arrives. A fragment with no `speak` around it will do."""

import re
from typing import NamedTuple, NoReturn
from xml.parsers import expat

from phonoglot import MAX_TEXT, Language, Options, PhonoglotError, Span
from phonoglot_markup.ssml_elements import BLOCKS, SILENT, SPOKEN, Elements, break_seconds

_ROOT = "phonoglot-fragment"
_PROLOGS = ("<?xml", "<!DOC")
_TAG = re.compile(rb"""<(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""")
_LETTER = re.compile(r"[^\W_]")
_SENTENCE_PAUSE = 0.5
_MAX_DEPTH = 100
_REFUSED = "a document that declares entities or refers to outside files is refused; remove "


class _Open(NamedTuple):
    name: str
    place: tuple[int, int]  # its line and column
    start: int
    content: int
    is_empty: bool
    earlier: int  # how many spans came before it
    effect: Span | None
    attributes: dict[str, str]  # with those of the elements around it
    is_silent: bool


class Ssml:
    def __init__(self, language: Language, options: Options) -> None:
        self._elements = Elements(language, options)
        parser = self._parser = expat.ParserCreate("utf-8")
        parser.StartElementHandler, parser.EndElementHandler = self._open, self._close
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._text, self._doctype
        parser.ProcessingInstructionHandler = self._instruction
        parser.StartCdataSectionHandler = lambda: setattr(self, "_is_literal", True)
        parser.EndCdataSectionHandler = lambda: setattr(self, "_is_literal", False)
        self._head: str | None = ""  # the first characters, until they show whether there is a prolog
        self._lines = self._columns = 0  # what expat's count lacks
        self._is_fragment = self._is_literal = False
        self._bytes, self._byte, self._char = bytearray(), 0, 0  # the source from the last event on, and where that is
        self._size = self._done = self._settled = self._given = self._spoken = 0
        self._stack = [_Open("", (1, 1), 0, 0, False, 0, None, {}, False)]
        self._spans = list[Span]()
        self._effects = 0  # how many open elements change their text
        self._content = list[str]()  # the text of the last of them
        self._pause_at, self._breaks, self._bounds = 0, list[float](), set[str]()  # since the last spoken text
        self._marks = dict[str, str]()  # for the next word

    def __call__(self, piece: str, last: bool) -> tuple[list[Span], int]:
        self._size += len(piece)
        if self._head is not None:
            piece = self._begin(self._head + piece, last)
        if self._head is None:
            self._parse(piece, last)
        if last:
            self._hide(self._size)
            if self._marks:
                self._spans.append(Span(self._spoken, self._spoken, attributes=self._marks))
            self._bounds.discard("speak")
            self._pause_at = self._size
            self._pause()
            spans, self._spans = self._spans, []
            return spans, self._size
        if self._size - self._settled > MAX_TEXT:
            self._fail(f"an element may have at most {MAX_TEXT:,} characters")
        if self._effects or self._given == self._settled:
            return [], self._given
        spans = [span for span in self._spans if span.end <= self._settled]
        self._spans, self._given = [span for span in self._spans if span.end > self._settled], self._settled
        return spans, self._settled

    def _begin(self, head: str, last: bool) -> str:
        body = head.lstrip("\ufeff \t\r\n")
        skipped = head[: len(head) - len(body)]
        self._char += len(skipped)
        self._done = self._char
        self._lines += skipped.count("\n")
        self._columns = len(skipped.rpartition("\n")[2].lstrip("\ufeff")) + self._columns * ("\n" not in skipped)
        if not last and len(body) < 5 and any(prolog.startswith(body) for prolog in _PROLOGS):
            self._head = body
            return ""
        self._head, self._is_fragment = None, not body.startswith(_PROLOGS)
        if self._is_fragment:
            self._parser.Parse(root := f"<{_ROOT}>")
            self._byte, self._columns = len(root), self._columns - len(root)
        return body

    def _parse(self, piece: str, last: bool) -> None:
        data = piece.encode(errors="surrogatepass")
        self._bytes += data
        try:
            self._parser.Parse(data + f"</{_ROOT}>".encode() * (last and self._is_fragment), last)
        except expat.ExpatError as error:
            self._explain(error)

    def _explain(self, error: expat.ExpatError) -> NoReturn:
        message, top = expat.ErrorString(error.code), self._stack[-1]
        index = max(self._parser.ErrorByteIndex - self._byte, 0)
        near = self._bytes[max(index - 10, 0) : index + 10].decode(errors="ignore")
        if "<!D" in near or "<!E" in near:
            message = _REFUSED + "its DOCTYPE"
        elif top.name and (index >= len(self._bytes) or message == expat.errors.XML_ERROR_TAG_MISMATCH):
            message = "the <{}> of line {}, column {} is not closed".format(top.name, *top.place)
        elif message in (expat.errors.XML_ERROR_INVALID_TOKEN, expat.errors.XML_ERROR_UNDEFINED_ENTITY):
            message += f" near {near!r}; in text, write & as &amp; and < as &lt;"
        self._fail(message)

    def _place(self) -> tuple[int, int]:
        line = self._parser.CurrentLineNumber
        return line + self._lines, self._parser.CurrentColumnNumber + 1 + self._columns * (line == 1)

    def _fail(self, message: str) -> NoReturn:
        raise PhonoglotError("SSML, line {}, column {}: {}".format(*self._place(), message)) from None

    def _here(self) -> int:
        """Where the event starts, in characters. `_bytes` then starts there too."""
        size = self._parser.CurrentByteIndex - self._byte
        self._char += len(self._bytes[:size].decode())
        self._byte += size
        del self._bytes[:size]
        return self._char

    def _tag(self) -> tuple[int, str]:
        start = self._here()
        found = _TAG.match(self._bytes)
        return start, found[0].decode() if found else ""

    def _hide(self, end: int, text: str = "") -> None:
        if self._done < end:
            self._spans.append(Span(self._done, end, text=text))
            self._done = end

    def _doctype(self, name: str, system: str | None, public: str | None, has_subset: bool) -> None:
        if system or public or has_subset:
            self._fail(_REFUSED + "its DOCTYPE")

    def _instruction(self, target: str, data: str) -> None:
        if "href" in data:
            self._fail(f"{_REFUSED}<?{target}?>")

    def _open(self, name: str, attributes: dict[str, str]) -> None:
        if name == _ROOT and self._parser.CurrentByteIndex == 0:
            return
        start, tag = self._tag()
        outer, local = self._stack[-1], name.rpartition(":")[2].lower()
        if local in ("lexicon", "include") and attributes.keys() & {"uri", "href"}:
            self._fail(f"{_REFUSED}<{name}>")
        if len(self._stack) > _MAX_DEPTH:
            self._fail(f"elements may nest at most {_MAX_DEPTH} deep")
        try:
            effect = self._elements.effect(local, attributes, self._effects > 0)
            if local == "break":
                self._breaks.append(break_seconds(attributes))
        except PhonoglotError as error:
            self._fail(str(error))
        self._hide(start)
        index, is_empty = len(self._spans), tag.endswith("/>")
        self._hide(start + len(tag), " " * (local in BLOCKS or local == "break"))
        if local in BLOCKS:
            self._pause_at = self._pause_at if self._bounds or self._breaks else start
            self._bounds.add(local)
        own = {f"{name}.{key}": value for key, value in attributes.items() if not key.startswith(("xml", "xsi:"))}
        own = {} if local in SPOKEN or local in SILENT else own or {name: ""}
        if is_empty:
            self._marks |= {key: f"{self._marks.get(key, '')} {value}".lstrip() for key, value in own.items()}
        if effect:
            self._effects, self._content = self._effects + 1, []
        facts = effect, outer.attributes | own, outer.is_silent or local in SILENT
        self._stack.append(_Open(name, self._place(), start, self._done, is_empty, index, *facts))

    def _close(self, name: str) -> None:
        if len(self._stack) == 1:
            return
        own, local = self._stack.pop(), name.rpartition(":")[2].lower()
        end = self._done
        if not own.is_empty:
            end, tag = self._tag()
            self._hide(end)
            self._hide(end + len(tag), " " * (local in BLOCKS))
        if own.effect:
            self._effects -= 1
            start, end = (own.content, end) if own.content < end else (own.start, self._done)
            if own.effect.text or own.effect.reading:
                self._pause()
                self._spoken = end
            if not own.is_silent:
                span = self._elements.finish(own.effect._replace(start=start, end=end), "".join(self._content))
                self._spans.insert(own.earlier, span._replace(attributes=own.attributes or None))
            self._settled = self._done if self._spoken > own.start else self._settled
        if local in BLOCKS or local == "break":
            self._pause_at = self._done
            self._bounds.update({local} - {"break"})

    def _text(self, data: str) -> None:
        if self._stack[-1].is_silent:
            return
        self._hide(start := self._here())
        end = start + len(data)
        if self._bytes.startswith(b"&") and not self._is_literal:
            end = start + self._bytes.index(b";") + 1
            self._spans.append(Span(start, end, text=data))
        elif self._bytes.startswith(b"\r\n"):
            end += 1
        self._done = end
        if self._effects:
            self._content.append(data)
        if data.isspace():
            return
        self._pause()
        if self._marks and (letter := _LETTER.search(data)):
            place = (start + letter.start(), start + letter.end()) if end - start == len(data) else (start, end)
            self._spans.append(Span(*place, attributes=self._marks))
            self._marks = {}
        start, end = start + len(data) - len(data.lstrip()), end - len(data) + len(data.rstrip())
        if attributes := self._stack[-1].attributes:
            self._spans.append(Span(start, end, attributes=attributes))
        self._spoken = end
        self._settled = self._settled if self._effects else end

    def _pause(self) -> None:
        """Make one pause of all the breaks and bounds since the last spoken text."""
        seconds = max(sum(self._breaks), _SENTENCE_PAUSE * bool(self._bounds))
        if not self._spoken and self._breaks:
            self._marks["pause_before"] = f"{sum(self._breaks):g}"
        elif self._spoken and (self._breaks or self._bounds):
            self._spans.append(Span(self._pause_at, self._pause_at, pause=seconds))
        self._breaks, self._bounds = [], set()
