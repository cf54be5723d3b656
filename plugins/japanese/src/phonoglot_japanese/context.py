"""Chooses among the readings of one spelling, such as 方 or 行った, by the words around it.

A linear model scores each reading twice: as itself, and as one of a class (such as "a voiced native suffix").
"""

import functools
from collections.abc import Sequence

from phonoglot_japanese.morphemes import Morpheme, Tag
from phonoglot_japanese.phonemes import VOICED
from phonoglot_japanese.tables import table
from phonoglot_packs import ranker

Weights = dict[str, float]

EDGE = Morpheme("", "", Tag("補助記号", "句点"))
CLASS_FEATURES = 6  # how many of the features, from the first, a class has weights for
_VOICED = {*VOICED.values(), *"パピプペポ"}


def features(words: Sequence[Morpheme], index: int) -> tuple[str, ...]:
    """The context of a word that has two others on each side."""
    earlier, before, word, after, later = words[index - 2 : index + 3]
    return _kinds(word, before.shape, before.role, after.shape, after.role) + _spellings(earlier, before, after, later)


def _kinds(word: Morpheme, before: str, before_role: str, after: str, after_role: str) -> tuple[str, ...]:
    return (
        "=" + word.shape,
        "<" + before,
        ">" + after,
        f"{before_role}|{after_role}",
        f"{before_role}|{word.shape}|{after_role}",
        "alone" if before_role == after_role == "-" else "ends" if after_role == "-" else "starts",
        "",
        "k" + word.kana,
    )


def _spellings(earlier: Morpheme, before: Morpheme, after: Morpheme, later: Morpheme) -> tuple[str, ...]:
    return (
        "b" + before.text,
        "a" + after.text,
        "B" + before.text[-1:],
        "A" + after.text[:1],
        "e" + earlier.text,
        "l" + later.tag.lemma,
        f"E{earlier.text}|{before.text}",
        f"L{after.text}|{later.tag.lemma}",
        "f" + before.tag.form,
    )


def reading_class(option: Morpheme, word: Morpheme) -> str:
    """The class of a reading for a word that MeCab read as `word`."""
    if option is word:
        return "kept"
    sound = "voiced" if option.kana[0] in _VOICED and option.kana[1:] == word.kana[1:] else ""
    return f"{option.shape}/{sound}"


def options(word: Morpheme, lines: Sequence[str]) -> list[Morpheme]:
    """MeCab's choice, then the other readings among these dictionary lines."""
    return [word, *(other for other in map(Morpheme.parse, lines) if other.kana != word.kana)]


def is_ambiguous(word: Morpheme) -> bool:
    return word.key in table("readings")


@functools.lru_cache(maxsize=20_000)
def _weighted_options(word: Morpheme) -> list[tuple[Morpheme, Weights, Weights]]:
    weights = table("choices")
    return [
        (option, weights.get(option.stem, {}), weights.get(reading_class(option, word), {}))
        for option in options(word, table("readings")[word.key])
    ]


@functools.lru_cache(maxsize=20_000)
def _scored_by_kinds(word: Morpheme, *neighbours: str) -> list[tuple[Morpheme, Weights, float]]:
    """Each option with its weights, and the part of its score that many contexts share."""
    kinds = _kinds(word, *neighbours)
    return [
        (option, own, ranker.score(own, kinds) + ranker.score(shared, kinds[:CLASS_FEATURES]))
        for option, own, shared in _weighted_options(word)
    ]


def choose(words: Sequence[Morpheme], index: int) -> Morpheme:
    """The best reading of an ambiguous word."""
    earlier, before, best, after, later = words[index - 2 : index + 3]
    spellings, top = _spellings(earlier, before, after, later), float("-inf")
    for option, own, score in _scored_by_kinds(best, before.shape, before.role, after.shape, after.role):
        if (score := ranker.score(own, spellings, score)) > top:
            best, top = option, score
    return best
