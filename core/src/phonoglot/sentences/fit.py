"""Cutting a sentence that has too many tokens. It is read whole first, so no word's reading depends on the cuts."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import NamedTuple

import regex

from phonoglot.types import Sentence, Word, as_sentence, with_attributes

HIDDEN = "\0"  # stands for each character of markup
_OPENING = "([“‘«¿¡（「『《【"
_LAST_SPACE = regex.compile(r"(?r)(?<!\s«)\s")
_MARK = regex.compile(r"\p{P}")
# From the best place for a breath to the worst.
_PAUSES = [
    regex.compile(pattern).search
    for pattern in (r"[\p{Sentence_Terminal};:；：؛…—]|\s[-–]\s", r"\p{Terminal_Punctuation}", r"[\p{Ps}\p{Pe}]", r"\s")
]
_BETWEEN_WORDS, _IN_FIGURE, _IN_WORD = range(len(_PAUSES), len(_PAUSES) + 3)


class _Cut(NamedTuple):
    end: int  # of the tokens before it
    start: int  # of those after it. A word separator between the two is dropped
    place: int  # in the caller's text
    rank: int


def fit(sentence: Sentence, shown: str, limit: int, separator: str | None) -> Iterator[Sentence]:
    """The parts of a sentence. `shown` is its text with the markup hidden."""
    tokens, offset = sentence.tokens, sentence.start
    firsts = list(_firsts(sentence))
    cuts = [*_cuts(sentence, firsts, shown, separator), _Cut(len(tokens), len(tokens), sentence.end, 0)]
    ends, last = [cut.end for cut in cuts], _Cut(0, 0, offset, 0)
    problems, places = sentence.problems, [problem.start for problem in sentence.problems]
    while last.start < len(tokens):
        room = last.start + limit
        fitting = cuts[bisect_right(ends, last.start) : (beyond := bisect_right(ends, room))]
        if room >= len(tokens):
            cut = cuts[-1]
        elif fitting:
            cut = min(fitting, key=lambda cut: _cost(cut, last.start, limit, len(tokens)))
        else:
            cut = _Cut(room, room, cuts[beyond].place, _IN_WORD)
        text = sentence.text[last.place - offset : cut.place - offset]
        words = [
            _share(sentence.words[index], max(last.start - firsts[index], 0), cut.end - firsts[index])
            for index in range(max(bisect_right(firsts, last.start) - 1, 0), bisect_left(firsts, cut.end))
        ]
        own = problems[bisect_left(places, last.place) : bisect_left(places, cut.place)]
        words = [word for word in words if word.phonemes]
        yield as_sentence(text.strip(), words, own, tokens[last.start : cut.end], cut.place - len(text.lstrip()))
        last = cut


def _cost(cut: _Cut, start: int, limit: int, total: int) -> tuple[float, int]:
    """A better pause wins unless it leaves a scrap. Of equals, the one nearest to an even share does."""
    size, left = cut.end - start, total - start
    is_scrap = min(size, total - cut.start) < min(limit / 5, 20)
    share = left / -(-left // limit)
    return cut.rank + 2.5 * is_scrap, round(abs(size - share))


def _firsts(sentence: Sentence) -> Iterator[int]:
    """Where each word begins among the tokens."""
    tokens, index = sentence.tokens, 0
    for word in sentence.words:
        while index < len(tokens) and tokens[index : index + len(word.phonemes)] != word.phonemes:
            index += 1
        yield index
        index += len(word.phonemes)


def _cuts(sentence: Sentence, firsts: list[int], shown: str, separator: str | None) -> Iterator[_Cut]:
    words, offset = sentence.words, sentence.start
    for word, following, first, start in zip(words, words[1:], firsts, firsts[1:], strict=False):
        gap = shown[word.end - offset : following.start - offset]
        if following.start < word.end:
            place, opening, rank = max(word.end, following.end), "", _IN_FIGURE
        else:
            space = _LAST_SPACE.search(gap)
            opening = gap[space.end() :] if space else gap[len(gap.rstrip(_OPENING)) :]
            place = following.start - len(opening)
            rank = next((rank for rank, has in enumerate(_PAUSES) if has(gap)), _BETWEEN_WORDS)
        rank = 0 if "pause" in word.attributes else rank
        after = first + len(word.phonemes)
        end = start
        for _ in _MARK.findall(opening):  # opening marks go with the next word
            end -= end - 1 > after and sentence.tokens[end - 1] == separator
            end -= end > after and sentence.tokens[end - 1] != separator
        is_separated = end > after and sentence.tokens[end - 1] == separator
        yield _Cut(end - is_separated, end, place, rank)


def _share(word: Word, start: int, end: int) -> Word:
    if start == 0 and end >= len(word.phonemes):
        return word
    return with_attributes(word._replace(phonemes=word.phonemes[start:end], variants=[]), word.attributes)
