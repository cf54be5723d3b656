"""Joint n-grams of letters and their chunks, one table for each direction.

A network generalises, while counts remember how a stem or a name was read. Together they make fewer mistakes.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from phonoglot_neural.tables import Floats, Ints, pack, unpack

UNSEEN = 1e-3  # the probability of a pair before any count
_LANGUAGE, _LETTER, _CHUNK, _STEP = np.array(
    [0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9, 0x2545F4914F6CDD1D], np.uint64
)


def hashes(languages: Ints, letters: Ints, chunks: Ints, order: int, backward: bool) -> NDArray[np.uint64]:
    """[letter, word] -> [length, place, word]: the hash of the run of that many pairs that ends at each place.

    Place 0 is the start of the word, and the end mark comes last in either direction. A run that would begin before
    the start has a hash that no real one has.
    """
    pairs = (letters + 1).astype(np.uint64) * _LETTER + chunks.astype(np.uint64) * _CHUNK
    if backward:
        pairs = np.roll(pairs[::-1], -1, 0)
    found = np.zeros((order + 1, len(pairs) + 1, pairs.shape[1]), np.uint64)
    found[0] = (2 * languages + 1 + backward).astype(np.uint64) * _LANGUAGE
    found[1, 0] = found[0, 0] * _STEP
    for length in range(1, order + 1):
        found[length, 1:] = (found[length - 1, :-1] + pairs) * _STEP
    return found


def keys_of(runs: NDArray[np.uint64]) -> NDArray[np.uint32]:
    return (runs >> np.uint64(32)).astype(np.uint32)


@dataclass(frozen=True, eq=False)
class Ngrams:
    """A pair's probability is its run's `share`, plus the context's `rest` of a shorter run's."""

    order: int
    keys: NDArray[np.uint32]  # sorted
    share: Floats
    rest: Floats

    def score(self, language: int, letters: Ints, paths: Ints) -> Floats:
        """Log probabilities [word, hypothesis] for letters [letter, word] and chunks [letter, word, hypothesis]."""
        letters, chunks = letters.repeat(paths.shape[2], 1), paths.reshape(len(paths), -1)
        total = np.zeros(chunks.shape[1])
        for backward in (False, True):
            keys = keys_of(hashes(np.array([language]), letters, chunks, self.order, backward))
            places = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
            known = self.keys[places] == keys
            share, rest = np.where(known, self.share[places], 0), np.where(known, self.rest[places], 1)
            odds = np.full(chunks.shape, UNSEEN)
            for length in range(self.order):
                odds = share[length + 1, 1:] + rest[length, :-1] * odds
            total += np.log(odds).sum(0) / 2
        return total.reshape(paths.shape[1:])

    def to_bytes(self) -> bytes:
        gaps = np.diff(self.keys, prepend=np.uint32(0))  # they compress, where keys do not
        return pack(order=np.array(self.order), gaps=gaps, share=self.share, rest=self.rest)

    @classmethod
    def from_bytes(cls, content: bytes) -> "Ngrams":
        arrays = unpack(content)
        return cls(int(arrays["order"]), np.cumsum(arrays["gaps"], dtype=np.uint32), arrays["share"], arrays["rest"])
