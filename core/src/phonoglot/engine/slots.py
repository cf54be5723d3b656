"""The distinct words and marks that a pipeline has met. A slot is the number of one, shared by its occurrences."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import filterfalse, islice
from typing import Any, NamedTuple

from phonoglot.engine.guard import Guarded
from phonoglot.engine.listed import Listed
from phonoglot.specs import Split
from phonoglot.text.lines import Pinned
from phonoglot.types import Phonemes, Piece, Token


class Noted(NamedTuple):
    """A piece, with the spellings that the annotator `by` restored."""

    piece: Piece
    spelling: str = ""
    variants: tuple[str, ...] = ()
    by: str = ""


Key = str | Pinned | Noted
Row = tuple[int, ...]


class Slots:
    """A piece gets its slot when it is first met. The lists catch up once the batch's new words have been read.

    They only ever grow, so a row of slots stays good for as long as its holder keeps this object.
    """

    def __init__(self, rules: int) -> None:
        self.numbers: defaultdict[Any, int] = defaultdict()
        self.numbers.default_factory = self.numbers.__len__
        self.tokens: list[Token] = []
        self.outputs: list[Phonemes] = []
        self.problems: set[int] = set()
        self.settled: set[int] = set()  # no rule may choose another reading for these
        self.triggering: list[set[int]] = [set() for _ in range(rules)]  # for each context rule

    def unfilled(self) -> list[Key]:
        count = len(self.numbers) - len(self.tokens)
        return list(islice(reversed(self.numbers), count))[::-1] if count else []

    def rewritten(self, slot: int, output: Phonemes) -> int:
        """The slot of the same word with another output."""
        if output == self.outputs[slot]:
            return slot
        if (new := self.numbers[slot, output]) == len(self.tokens):
            self.tokens.append(self.tokens[slot])
            self.outputs.append(output)
            self.problems.update([new] * (slot in self.problems))
        return new


class Chunks(dict[str | Pinned, tuple[int, ...]]):
    """The slots of each chunk. It is cut when it is first asked for, unless `add` has cut many at once."""

    def __init__(self, tokenizer: Guarded[Split] | None, listed: Listed | None, slots: Slots, placed: bool) -> None:
        self._placed = placed
        self._tokenizer, self._listed, self._slot_of = tokenizer, listed, slots.numbers.__getitem__

    def __missing__(self, chunk: str | Pinned) -> tuple[int, ...]:
        if self._tokenizer and isinstance(chunk, str):
            self._tokenizer.run(self._cut, self._tokenizer, [chunk])
        else:
            self[chunk] = (self._slot_of(chunk),)
        return self[chunk]

    def add(self, chunks: Iterable[str | Pinned]) -> None:
        new = [chunk for chunk in dict.fromkeys(filterfalse(self.__contains__, chunks)) if isinstance(chunk, str)]
        if new and self._tokenizer:
            self._tokenizer.run(self._cut, self._tokenizer, new)

    def _cut(self, tokenizer: Guarded[Split], chunks: list[str]) -> None:
        split, slot_of, listed = tokenizer.get(), self._slot_of, self._listed
        cuts_words = bool(listed and listed.cuts_words)
        for chunk in chunks:
            pieces = split(chunk)
            if pieces != [chunk]:
                texts = [piece if isinstance(piece, str) else piece.text for piece in pieces]
                if "".join(texts) != chunk or "" in texts:
                    raise ValueError(f"its pieces must join back into {chunk[:80]!r}, and none may be empty")
            elif not cuts_words:
                self[chunk] = (slot_of(chunk),)
                continue
            pieces = listed.recut(chunk, pieces, split) if listed else pieces
            self[chunk] = tuple(map(slot_of, _with_places(pieces) if self._placed else pieces))


def _with_places(pieces: Sequence[str | Piece]) -> list[str | Piece]:
    """A chunk's pieces, with a tag on each mark that has a word after it."""
    found = list(pieces)
    words = [i for i, piece in enumerate(pieces) if not isinstance(piece, str) or any(map(str.isalnum, piece))]
    for index in set(range(words[-1] if words else 0)).difference(words):
        found[index] = Piece(str(pieces[index]), tag="opening" if index < words[0] else "inner")
    return found
