"""The distinct words and marks that a pipeline has met. A slot is the number of one, shared by its occurrences."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import Any

from phonoglot.engine.guard import Guarded
from phonoglot.specs import Split
from phonoglot.types import Phonemes, Piece, Token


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
        self.triggering: list[set[int]] = [set() for _ in range(rules)]  # for each context rule

    def unfilled(self) -> list[str | Piece]:
        return list(islice(reversed(self.numbers), len(self.numbers) - len(self.tokens)))[::-1]


class Chunks(dict[str | Piece, tuple[int, ...]]):
    """The slots of each chunk, which is cut when it is first asked for."""

    def __init__(self, tokenizers: Sequence[Guarded[Split]], slots: Slots) -> None:
        self._tokenizers, self._slot_of = tokenizers, slots.numbers.__getitem__

    def __missing__(self, chunk: str | Piece) -> tuple[int, ...]:
        pieces = self.cut(chunk)
        found = self[chunk] = (self._slot_of(pieces[0]),) if len(pieces) == 1 else tuple(map(self._slot_of, pieces))
        return found

    def cut(self, chunk: str | Piece) -> Sequence[str | Piece]:
        if isinstance(chunk, str):
            for tokenizer in self._tokenizers:
                try:
                    pieces = (tokenizer.loaded or tokenizer.get())(chunk)
                    if pieces == [chunk]:
                        return pieces
                    texts = [piece if isinstance(piece, str) else piece.text for piece in pieces]
                    if "".join(texts) != chunk or "" in texts:
                        raise ValueError(f"its pieces must join back into {chunk[:80]!r}, and none may be empty")
                    return pieces
                except Exception as error:
                    tokenizer.fail(error)
        return (chunk,)
