"""Picks the reading of a character that has several, with a sparse linear model for each character."""

import functools
import gzip
import json
import math
from collections.abc import Sequence
from typing import NamedTuple

from phonoglot_mandarin import tables
from phonoglot_mandarin.features import REACH, features, surroundings
from phonoglot_mandarin.lexicon import WordFacts
from phonoglot_packs.ranker import best, lead, score

SCALE = 10  # weights are whole tenths
CLEAR_LEAD = 50  # a reading this far ahead, times the trust in the network, needs no second opinion


class Model(NamedTuple):
    readings: list[str]
    trust: float  # the weight of the network's opinion
    weights: list[dict[str, int]]  # for each reading after the first, which scores zero

    def scores(self, window: Sequence[WordFacts], offset: int) -> list[float]:
        context = features(window, offset)
        return [0, *[score(table, context) for table in self.weights]]


@functools.cache
def _file() -> tuple[dict[str, None], dict[str, str]]:
    """The words in which the model may differ from the lexicon, then each character's model, not yet parsed."""
    words, *models = gzip.decompress((tables.DATA / "polyphones.txt.gz").read_bytes()).decode().split("\n")
    # The garbage collector walks through a set, but not through a dict of strings.
    return dict.fromkeys(words.split()), {line[0]: line[2:] for line in models}


@functools.cache
def _model(char: str) -> Model | None:
    line = _file()[1].get(char)
    return Model(*json.loads(line)) if line else None


def is_open(word: str) -> bool:
    """The tokenizer joins 儿 to any word, so those cannot all be listed."""
    return word in _file()[0] or word[-1] == "儿"


def may_change(word: WordFacts, offset: int, readings: Sequence[str]) -> bool:
    """A fixed word is left alone, and so is a neutral tone that the model was not taught."""
    syllable, kind = word.syllables[offset], word.kinds[offset]
    return kind != "f" and (syllable in readings or kind == "c" or syllable[-1] != "5")


def _with_second_opinion(scores: list[float], window: Sequence[WordFacts], offset: int, model: Model) -> list[float]:
    from phonoglot_mandarin.network import network  # numpy is slow to import

    opinion = network().scores([surroundings(window, offset)], model.readings)[0].tolist()
    return [own + SCALE * model.trust * other for own, other in zip(scores, opinion, strict=True)]


def choose(window: Sequence[WordFacts]) -> tuple[tables.Syllables, float]:
    """The syllables of the window's middle word, and the probability of the least sure of them."""
    word = window[REACH]
    syllables, least = list(word.syllables), math.inf
    for offset, char in enumerate(word.text):
        if (model := _model(char)) and may_change(word, offset, model.readings):
            scores = model.scores(window, offset)
            # The network has no dictionary, and would give known words their characters' commonest readings.
            if (margin := lead(scores)) < CLEAR_LEAD * model.trust and word.kinds[offset] != "w":
                scores = _with_second_opinion(scores, window, offset, model)
                margin = lead(scores)
            syllables[offset], least = model.readings[best(scores)], min(least, margin)
    return tuple(syllables), 1 / (1 + math.exp(-least / SCALE))
