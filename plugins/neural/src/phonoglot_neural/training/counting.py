"""Count a corpus's joint n-grams, with modified Kneser-Ney smoothing."""

import numpy as np

from phonoglot_neural.ngrams import Ngrams, hashes, keys_of
from phonoglot_neural.tables import Floats, Ints
from phonoglot_neural.training.corpus import Corpus

SMALLEST = 1e-7  # float16 would round less to zero


def count_ngrams(corpus: Corpus, order: int) -> Ngrams:
    grids = [
        hashes(group.languages, group.letters.T, group.chunks.T, order, backward)
        for group in corpus.groups
        for backward in (False, True)
    ]
    runs = np.hstack([grid[1:, 1:].reshape(order, -1) for grid in grids])
    contexts = np.hstack([grid[:-1, :-1].reshape(order, -1) for grid in grids])
    places = np.concatenate([np.arange(1, grid.shape[1]).repeat(grid.shape[2]) for grid in grids])
    shares, rests = [], []
    counted = np.flatnonzero(places >= order)
    for length in range(order, 0, -1):
        # A shorter run counts once for each longer one that ends in it, or each time that it starts a word.
        counted = np.concatenate([counted, np.flatnonzero(places == length - 1)])
        seen, first, counts = np.unique(runs[length - 1, counted], return_index=True, return_counts=True)
        counted = counted[first]
        heads, head = np.unique(contexts[length - 1, counted], return_inverse=True)
        discounts, totals = _discounts(counts), np.bincount(head, counts)
        shares.append((keys_of(seen), (counts - discounts) / totals[head]))
        rests.append((keys_of(heads), np.bincount(head, discounts) / totals))
    keys = np.unique(np.concatenate([own for own, _ in shares + rests]))
    share, rest = np.zeros(len(keys), np.float16), np.ones(len(keys), np.float16)
    for column, parts in ((share, shares), (rest, rests)):
        for own, values in parts:
            column[np.searchsorted(keys, own)] = values.clip(SMALLEST)
    return Ngrams(order, keys, share, rest)


def _discounts(counts: Ints) -> Floats:
    """What each count gives up, by Chen and Goodman's estimate, kept within bounds for a small corpus."""
    times = np.bincount(counts, minlength=5)[1:5] + 1
    sizes = np.arange(1, 4)
    by_count = sizes - (sizes + 1) * times[0] / (times[0] + 2 * times[1]) * times[1:] / times[:-1]
    discounts: Floats = by_count.clip(0.1, sizes - 0.05)[counts.clip(max=3) - 1]
    return discounts
