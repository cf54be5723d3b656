"""From the caller's texts to the chunks to be read: cleaning, fixed readings, then normalizers."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, compress, filterfalse

from phonoglot.engine.guard import Guarded
from phonoglot.engine.listed import Listed
from phonoglot.engine.phones import Phones
from phonoglot.engine.pins import find_pins, pins_at
from phonoglot.errors import PhonoglotError
from phonoglot.limits import MAX_RUN, MAX_TEXT
from phonoglot.registry.discovery import Stage
from phonoglot.specs import Language, Normalize, Normalizer
from phonoglot.text.clean import PLACEHOLDER, clean_edits, unclean
from phonoglot.text.edits import settle_edits
from phonoglot.text.lines import Line, Pinned
from phonoglot.text.marks import with_valued_marks

Rewritten = tuple[Sequence[str | Line], Sequence[Sequence[str | Pinned]]]


def checked_text(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"a text must be a string, not {type(text).__name__}")
    if len(text) > MAX_TEXT:
        raise PhonoglotError(f"a text may have at most {MAX_TEXT:,} characters; this has {len(text):,}")
    return text.replace("’", "'")  # the commonest cleaning, which moves no offset and so needs no edit


class Rewriter:
    """Each step has the set of chunks that trigger it, and runs only on the lines that hold one."""

    def __init__(
        self, language: Language, normalizers: Sequence[Stage[Normalizer]], phones: Phones, listed: Listed | None
    ) -> None:
        self._spaced, self._phones, self._listed = language.spaced, phones, listed
        self._normalizers = [
            (set[str](), spec.trigger, Guarded(plugin, spec, language.code))
            for plugin, spec in normalizers
            if not spec.says
        ]
        self._seen: set[str] = set()
        self._unprepared: set[str] = set()  # chunks that need cleaning or may hold a fixed reading
        self._valued: set[str] = set()  # chunks with a mark that is part of a number's value
        self._marked: set[str] = set()  # chunks that trigger any step
        self.cached = 0  # how many characters of text are remembered

    def forget(self) -> None:
        for chunks in (self._seen, self._unprepared, self._valued, self._marked, *(s[0] for s in self._normalizers)):
            chunks.clear()
        self.cached = 0

    def rewrite(self, texts: Sequence[str], begun: Mapping[int, Line]) -> Rewritten:
        """The lines, and the chunks of each. `begun` has, by index, those that spans have changed."""
        plain = list(map(checked_text, texts))
        rows = list(map(str.split, plain))
        for index, line in begun.items():
            rows[index] = line.text.replace(PLACEHOLDER, " ").split()
        self._learn(rows)
        is_plain = self._marked.isdisjoint
        drafts = {index: Line(plain[index]) for index, row in enumerate(rows) if not is_plain(row)}
        drafts.update(begun)
        if not drafts:
            return plain, rows
        for index, line in drafts.items():
            line.valued = not self._valued.isdisjoint(rows[index])

        def split_again(changed: list[int]) -> None:
            for index in changed:
                rows[index] = drafts[index].text.replace(PLACEHOLDER, " ").split()
            if changed:
                self._learn(map(rows.__getitem__, changed))

        is_prepared = self._unprepared.isdisjoint
        split_again([i for i, line in drafts.items() if not is_prepared(rows[i]) and self._prepare(line)])
        for triggers, _, normalizer in self._normalizers:
            if not triggers:
                continue
            if due := {index: line for index, line in drafts.items() if not triggers.isdisjoint(rows[index])}:
                split_again(normalizer.run(self._normalize, normalizer, due))

        lines: list[str | Line] = [*plain]
        chunks: list[Sequence[str | Pinned]] = [*rows]
        for index, line in drafts.items():
            lines[index] = line
            if line.pinned:
                chunks[index] = line.chunks()
        return lines, chunks

    def notices(self, chunks: Sequence[str]) -> bool:
        self._learn([list(chunks)])
        return not self._marked.isdisjoint(chunks)

    def _normalize(self, normalizer: Guarded[Normalize], lines: dict[int, Line]) -> list[int]:
        """Edit the lines, and say which changed. A listed word that an edit would lose is set aside first."""
        changed, normalize, listed = [], normalizer.get(), self._listed

        def is_rewritten(word: str) -> bool:
            return any(normalize(word))

        for index, line in lines.items():
            if edits := settle_edits(line.text, normalize(line.text), self._spaced, PLACEHOLDER):
                if listed and (lost := listed.lost(line.text, edits, is_rewritten)):
                    line.pin(pins_at(line.text, lost))
                    edits = settle_edits(line.text, normalize(line.text), self._spaced, PLACEHOLDER)
                line.apply(edits)
                changed.append(index)
        return changed

    def _learn(self, rows: Iterable[list[str]]) -> None:
        """Ask the triggers about each new chunk."""
        if not (new := set(filterfalse(self._seen.__contains__, chain.from_iterable(rows)))):
            return
        self._seen |= new
        sizes = list(map(len, new))
        self.cached += sum(sizes) + len(new)
        # A very long chunk could stall a trigger, so it takes every step unasked.
        long = {chunk for chunk in new if len(chunk) > MAX_RUN} if max(sizes) > MAX_RUN else set()
        new -= long
        found = [*long, *unclean(new), *[chunk for chunk in new if "](" in chunk]]
        found += self._listed.triggering(new) if self._listed else ()
        valued = with_valued_marks(new)
        self._unprepared.update(found)
        self._valued.update(valued)
        self._marked.update(found, valued)
        for triggers, trigger, normalizer in self._normalizers:
            if found := [*long, *compress(new, normalizer.ask(trigger, new))]:
                triggers.update(found)
                self._marked.update(found)

    def _prepare(self, line: Line) -> bool:
        """Clean the line and set its fixed readings aside. True if it changed."""
        if not line.history:  # spans leave it clean
            line.apply(clean_edits(line.text))
        line.pin(find_pins(line.text, self._phones, self._listed))
        return bool(line.history)
