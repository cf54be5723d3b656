"""Brings Wiktionary's readings into the voice of a language's own reader.

Wiktionary mixes accents, styles and notations. A listed reading overrules the reader's phoneme only where the word's
other readings do too, and where the difference is not one that runs through the whole lexicon.
"""

import functools
import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from phonoglot import Phonemes, distance

GAP = 0.4  # the cost of a phoneme with no partner, on the scale of `distance`
HABIT = 0.25  # the share of a phoneme's uses that makes a difference a habit of notation
DISPUTED = 0.5  # the share of a difference's uses that other readings must dispute to make it an accent or a style
EVIDENCE = 3  # the fewest uses of either
NEAR = 0.1  # the `distance` within which a phoneme that the reader hardly uses is another spelling of the reader's
SELDOM = 0.3  # hardly: it says less than this share of the phoneme's listed uses

_distance = functools.lru_cache(maxsize=50_000)(distance)


class Pair(NamedTuple):
    """A listed phoneme and the reader's. Either may be empty."""

    listed: str
    own: str
    place: int  # 2n + 1 at the reader's phoneme n, and 2n before it


@functools.lru_cache(maxsize=50_000)
def _letters(*phonemes: str) -> str:
    """The sounds, however they are grouped and however their length is written."""
    text = re.sub("[\u0361\u035c\u032f]", "", unicodedata.normalize("NFD", "".join(phonemes)))
    return re.sub(r"([^\u0300-\u036f][\u0300-\u036f]*[ʰʱʲʷ]?)\1", r"\1ː", text)


def _regroup(listed: Phonemes, own: Phonemes) -> Phonemes:
    """The listed reading, with affricates, diphthongs and long sounds cut as the reader cuts them in this word."""
    if listed == own:
        return own
    whole = {_letters(phoneme): phoneme for phoneme in own if phoneme not in listed}
    halves = {_letters(*two): two for two in itertools.pairwise(own)}
    found: list[str] = []
    for phoneme in listed:
        if found and (joined := whole.get(_letters(found[-1], phoneme))):
            found[-1] = joined
        else:
            found += (phoneme,) if phoneme in own else halves.get(_letters(phoneme), (phoneme,))
    return tuple(found)


def _align(listed: Phonemes, own: Phonemes) -> tuple[float, list[Pair]]:
    """The cheapest pairing of two readings, and its cost."""
    listed = _regroup(listed, own)
    shorter = min(len(listed), len(own))
    start = next((index for index in range(shorter) if listed[index] != own[index]), shorter)
    end = next((index for index in range(shorter - start) if listed[~index] != own[~index]), shorter - start)
    left, right = listed[start : len(listed) - end], own[start : len(own) - end]
    costs = [[GAP * column for column in range(len(right) + 1)]]
    for phoneme in left:
        above, row = costs[-1], [costs[-1][0] + GAP]
        for column, said in enumerate(right):
            row.append(min(above[column] + _distance(phoneme, said), above[column + 1] + GAP, row[-1] + GAP))
        costs.append(row)
    middle, line, column = [], len(left), len(right)
    while line or column:
        cost, place = costs[line][column], 2 * (start + column)
        if line and cost == costs[line - 1][column] + GAP:
            line -= 1
            middle.append(Pair(left[line], "", place))
        elif line and column and cost != costs[line][column - 1] + GAP:
            line, column = line - 1, column - 1
            middle.append(Pair(left[line], right[column], place - 1))
        else:
            column -= 1
            middle.append(Pair("", right[column], place - 1))
    same = [Pair(phoneme, phoneme, 2 * index + 1) for index, phoneme in enumerate(own)]
    return costs[-1][-1], [*same[:start], *reversed(middle), *same[len(own) - end :]]


def _changed(pairs: Iterable[Pair]) -> set[int]:
    """The places at which a reading does not side with the reader. A changed phoneme takes in the gaps around it."""
    places = {pair.place for pair in pairs if pair.listed != pair.own}
    return places | {place + step for place in places if place % 2 for step in (-1, 1)}


def nearest_first(readings: Iterable[Phonemes], own: Phonemes) -> list[Phonemes]:
    return sorted(readings, key=lambda reading: _align(reading, own)[0])


class Habits:
    """How a lexicon's readings differ from the reader's, counted on a sample of its words."""

    def __init__(self, sample: Iterable[tuple[Sequence[Phonemes], Phonemes]]) -> None:
        uses, disputed = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        for readings, own in sample:
            aligned = [_align(reading, own)[1] for reading in readings]
            agreed = set.intersection(*map(_changed, aligned))
            for pair in itertools.chain(*aligned):
                uses[pair[:2]] += 1
                disputed[pair[:2]] += pair.place not in agreed
        listed, said = Counter[str](), Counter[str]()
        for (phoneme, other), count in uses.items():
            listed[phoneme] += count
            said[other] += count
        listed[""] = said[""] = uses.total()
        self._usual = {phoneme for phoneme in listed if said[phoneme] >= max(EVIDENCE, SELDOM * listed[phoneme])}
        self._habits = {
            pair
            for pair, count in uses.items()
            if count >= EVIDENCE
            and (count >= HABIT * min(listed[pair[0]], said[pair[1]]) or disputed[pair] >= DISPUTED * count)
        }

    def _defers(self, pair: Pair) -> bool:
        unusual = pair.own in self._usual and pair.listed not in self._usual
        return pair[:2] in self._habits or (unusual and _distance(pair.listed, pair.own) <= NEAR)

    def respell(self, readings: Sequence[Phonemes], own: Phonemes) -> Phonemes:
        """The reader's reading, changed where the nearest of the listed ones knows better."""
        aligned = [pairs for _, pairs in sorted(_align(reading, own) for reading in readings)]
        agreed = set.intersection(*map(_changed, aligned))
        chosen: list[str] = []
        for _, group in itertools.groupby(aligned[0], lambda pair: pair.listed == pair.own):
            run = list(group)
            # Neighbouring differences go together, lest half of a diphthong or a long consonant be taken.
            stands = all(pair.place not in agreed or self._defers(pair) for pair in run)
            if stands or _letters(*(pair.listed for pair in run)) == _letters(*(pair.own for pair in run)):
                chosen += (pair.own for pair in run)
            else:
                chosen += (pair.own if pair.listed and pair.own and self._defers(pair) else pair.listed for pair in run)
        found = tuple(filter(None, chosen))
        return own if not found or _letters(*found) == _letters(*own) else found
