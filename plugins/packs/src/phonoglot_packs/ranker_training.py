"""Finds the weights of a linear ranker. Only build scripts import this, so the extra `train` brings its numpy."""

from array import array
from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

Feature = TypeVar("Feature", bound=Hashable)

RATE = 0.25


class Trainer(Generic[Feature]):
    """Softmax regression with an L2 penalty, fitted by full-batch Adam. The same examples give the same weights."""

    def __init__(self) -> None:
        self._ids: dict[Feature, int] = {}
        self._features, self._values = array("i"), array("f")  # of all options, end to end
        self._sizes, self._shares = array("i"), array("f")  # for each option
        self._counts, self._importance, self._either = array("i"), array("f"), array("b")  # for each example

    def add(
        self,
        options: Sequence[Iterable[Feature] | Mapping[Feature, float]],
        answer: int | Set[int] | Mapping[int, float],
        importance: float = 1.0,
    ) -> None:
        """An option is its features, or a mapping of them to their values. For yes or no, let the first be empty.

        `answer` is the right option's index, or a set of which any will do, or each index's share of a soft label.
        """
        right = [answer] if isinstance(answer, int) else answer
        shares = right if isinstance(right, Mapping) else dict.fromkeys(right, 1.0)
        listed = [shares.get(index, 0.0) for index in range(len(options))]
        if not any(listed):
            raise ValueError(f"{answer!r} names none of the {len(options)} options")
        self._shares.extend(listed)
        self._counts.append(len(options))
        self._importance.append(importance)
        self._either.append(isinstance(answer, Set))
        for option in options:
            ids = [self._ids.setdefault(feature, len(self._ids)) for feature in option]
            self._features.extend(ids)
            self._values.extend(option.values() if isinstance(option, Mapping) else [1.0] * len(ids))
            self._sizes.append(len(ids))

    def fit(self, penalty: float, steps: int = 80, dropout: float = 0.0) -> dict[Feature, float]:
        """The loss is summed over the examples, plus `penalty` times half the squared weights.

        With `dropout`, each step hides that share of the features, so that no choice rests on one of them.
        """
        features, sizes, counts = (np.array(part, np.intp) for part in (self._features, self._sizes, self._counts))
        owners, values, shares = np.repeat(np.arange(len(sizes)), sizes), np.array(self._values), np.array(self._shares)
        importance, either = np.repeat(self._importance, counts), np.repeat(self._either, counts) > 0
        weights, mean, square = (np.zeros(len(self._ids), np.float32) for _ in range(3))
        generator = np.random.default_rng(0)
        for step in range(1, steps + 1):
            shown = values * (generator.random(len(values), np.float32) >= dropout) if dropout else values
            scores = np.bincount(owners, weights[features] * shown, len(sizes))
            wanted = np.where(either, _softmax(np.where(shares > 0, scores, -np.inf), counts), shares)
            error = (_softmax(scores, counts) - wanted) * importance
            gradient = np.bincount(features, error[owners] * shown, len(weights)) + penalty * weights
            mean += 0.2 * (gradient - mean)
            square += 0.05 * (gradient**2 - square)
            rate = RATE * (1 - step / (steps + 1))
            weights -= rate * mean / (1 - 0.8**step) / (np.sqrt(square / (1 - 0.95**step)) + 1e-3)
        return dict(zip(self._ids, weights.tolist(), strict=True))


def _softmax(scores: NDArray[np.number], counts: NDArray[np.intp]) -> NDArray[np.float64]:
    """Within each example, whose options lie together."""
    starts = np.cumsum(counts) - counts
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), counts))
    shares: NDArray[np.float64] = odds / np.repeat(np.add.reduceat(odds, starts), counts)
    return shares
