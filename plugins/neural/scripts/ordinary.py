"""Choose one reading for each word: the one that follows its language's habits best."""

import random
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate

import numpy as np

from phonoglot import Phonemes
from phonoglot_neural.tables import END, Floats, Ints, spell
from phonoglot_neural.training.align import Aligner

SAMPLE = 5000


def choose_readings(
    entries: Mapping[str, Sequence[Phonemes]], aligner: Aligner, worth: Callable[[str, Phonemes], float]
) -> dict[str, Phonemes]:
    """One reading a word. `worth` adds to a reading's log odds.

    A lone letter of an alphabet is left out if all that it has is its name.
    """
    chosen = {word: readings[0] for word, readings in entries.items()}
    doubtful = [word for word, readings in entries.items() if len(readings) > 1 or len(word) == 1]
    sample = random.Random(0).sample(list(entries), min(SAMPLE, len(entries)))
    options = [(word, said) for word in dict.fromkeys(doubtful + sample) for said in entries[word]]
    pairs = [(spell(word), said) for word, said in options]
    aligned = {number: widths for number, widths in enumerate(aligner.align(pairs)) if widths}
    options, pairs = [options[number] for number in aligned], [pairs[number] for number in aligned]

    ids: dict[Phonemes, int] = {}
    chunks = np.array(
        [
            ids.setdefault(said[end - width : end], len(ids))
            for (_, said), widths in zip(pairs, aligned.values(), strict=True)
            for width, end in zip(widths, accumulate(widths), strict=True)
        ]
    )
    letters = np.frombuffer("".join(word + END for word, _ in pairs).encode("utf-32-le"), np.uint32).astype(np.int64)
    owners = np.repeat(np.arange(len(pairs)), [len(word) + 1 for word, _ in pairs])
    contexts = [letters, letters << 21 | np.roll(letters, 1), letters << 21 | np.roll(letters, -1)]
    habits = [(_number(context), _number(context << 21 | chunks)) for context in contexts]
    words = _number(np.array([word for word, _ in options]))
    bonus = np.array([worth(word, said) for word, said in options])

    scores = bonus
    for _ in range(3):
        weights = _shares(scores, words)[owners] + 1e-6
        odds = [np.bincount(use, weights)[use] / np.bincount(context, weights)[context] for context, use in habits]
        scores = np.bincount(owners, np.log(sum(odds))) + bonus
    rarest = np.bincount(owners, odds[0] < 0.05)
    for number in np.argsort(scores, kind="stable"):
        word, said = options[number]
        chosen[word] = () if len(word) == 1 and word.islower() and len(said) > 1 and rarest[number] else said
    return {word: said for word, said in chosen.items() if said}


def _number(values: Ints) -> Ints:
    """Small numbers, equal where the values are."""
    return np.unique(values, return_inverse=True)[1]


def _shares(scores: Floats, groups: Ints) -> Floats:
    """A softmax within each group."""
    best = np.full(groups.max() + 1, -np.inf)
    np.maximum.at(best, groups, scores)
    odds: Floats = np.exp(scores - best[groups])
    return odds / np.bincount(groups, odds)[groups]
