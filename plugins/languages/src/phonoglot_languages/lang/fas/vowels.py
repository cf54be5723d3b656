"""Restores the unwritten vowels, letter by letter, with the linear ranker. Written signs narrow its choice."""

import functools
import math
import re
from collections.abc import Sequence
from pathlib import Path
from zlib import crc32

from phonoglot import PhonoglotError

from .letters import CHOICES, DAGGER, SHADDA, SHORT, SUKUN, TANWIN, VOWELS

VERSION = b"fas1"
# The file holds a bit for each feature that was seen, and then the weights. A feature's choices lie side by side.
SEEN, SIZE = 1 << 20, 1 << 21
SCALE = 24  # of the weights, for one unit of log odds
_WIDTH, _REACH = 3, 3 * SCALE
_VOWEL_LETTERS = frozenset("اآویهة")
_SHAPE = str.maketrans(dict.fromkeys("بپتثجچحخدذرزژسشصضطظعغفقکگلمنءئأؤإ", "C"))
_SKELETON = str.maketrans(dict.fromkeys("bptsjčhxdzržšqfkglmnvyw'", "C"))
_SYLLABLES = _SKELETON | str.maketrans(dict.fromkeys("aeoâu", "V"))
_WRITTEN_OUT = {("o", "و"): ("o", "ow", "u"), ("e", "ه"): ("e",), ("e", "ی"): ("i", "ia", "ie", "io")}
_WRITTEN_OUT |= {("a", "ا"): ("â",), ("a", "ه"): ("a",)}


def read_weights(path: Path) -> Sequence[int]:
    content = path.read_bytes()
    if not content.startswith(VERSION):
        raise PhonoglotError(f"{path} is not a file of Persian weights at version 1.")
    return memoryview(content)[len(VERSION) :].cast("b")


def features(word: str, index: int, said: str) -> list[int]:
    """Their hashes. `said` is the reading of the letters before it."""
    text, at = f"^^^{word}$", index + 3
    letter, shape, skeleton = word[index], word.translate(_SHAPE), said.translate(_SKELETON)
    kind = letter if letter in "اهویلة" else "C"
    head, tail, ahead = text[max(2, at - 12) : at], text[at : at + 12], shape[index + 1 : index + 9]
    found = (
        f"a{head}|{tail}",
        f"b{head}|{tail[:2]}",
        f"c{head}|{tail[:3]}",
        f"d{head}|{tail[:4]}",
        f"e{tail}",
        f"f{said[-2:]}|{tail}",
        f"g{said[-1:]}|{tail[:2]}",
        f"h{said[-1:]}|{tail[:3]}",
        f"i{said[-3:]}|{tail[:2]}",
        f"j{text[at - 1 : at + 4]}",
        f"k{text[at - 2 : at + 3]}",
        f"l{said[-4:]}|{letter}",
        f"m{skeleton[-2:]}|{kind}{ahead[:3]}",
        f"n{skeleton[-3:]}|{letter}{ahead}",
        f"o{word[0]}{skeleton[-8:]}|{kind}{ahead}{word[-1]}",
        f"p{word[:2]}{skeleton[-8:]}|{kind}{ahead[:4]}",
    )
    return [crc32(feature.encode()) for feature in found]


def start_of(feature: int) -> int:
    return SEEN + feature % (SIZE - 16)


def allowed(word: str, signs: Sequence[str], index: int, before: str) -> Sequence[str]:
    """The letter's choices that agree with the written signs. `before` is the choice for the letter before it."""
    letter, own, choices = word[index], signs[index], CHOICES[word[index]]
    if index and (owed := _vowel(signs[index - 1])) and not before.endswith(owed):
        return _WRITTEN_OUT.get((owed, letter), choices)
    if letter == "ا" and (TANWIN in own or (index and TANWIN in signs[index - 1])):
        return ("an",)
    if DAGGER in own:
        return ("â",) if letter in "یوا" else (next(filter(None, choices)) * (1 + (SHADDA in own)) + "â",)
    fitting = list(choices)
    if SHADDA in own:
        fitting = [
            c for c in fitting if c[1:2] == c[:1] != "" or (c[:1] == "i" and index and not _vowel(signs[index - 1]))
        ]
    if vowel := _vowel(own):
        # A sign may also announce the vowel that the next letter writes.
        bare = (vowel, word[index + 1 : index + 2]) in _WRITTEN_OUT and not _vowel(signs[index + 1])
        fitting = [c for c in fitting if (c.endswith(vowel) and (c[1:] or letter == "ا")) or (bare and _closed(c))]
    elif SUKUN in own:
        fitting = [c for c in fitting if _closed(c) or c in ("i", "u")]
    return fitting or choices


def _vowel(signs: str) -> str:
    return next((SHORT[sign] for sign in signs if sign in SHORT), "")


def _closed(choice: str) -> bool:
    return choice[-1:] not in VOWELS


@functools.cache
def _sayable(letter: str, before: str, after: str) -> Sequence[str]:
    """The choices that make syllables. `before` is the shape of the last two sounds, with `^` for the word's start."""

    def fits(choice: str) -> bool:
        shape, doubled = before + choice.translate(_SYLLABLES), choice[:1] == choice[1:2] != ""
        if "^CC" in shape or (doubled and before[1] in "^C") or (letter not in "اآ" and re.match(".V[Vi]", shape)):
            return False
        if shape.endswith(("^C", "^")) or (doubled and not choice[2:]):
            return after in _VOWEL_LETTERS or (not after and not doubled)
        return after != "" or not shape.endswith("CCC") or letter in "تدسزر"

    return [choice for choice in CHOICES[letter] if fits(choice)] or CHOICES[letter]


def restore(weights: Sequence[int], word: str, signs: Sequence[str] = ()) -> str:
    """A beam search, which mostly holds one reading."""
    beam = [(0.0, "", "")]  # the cost, the reading so far, and its last letter's share
    for index, letter in enumerate(word):
        choices, grown = CHOICES[letter], []
        after = word[index + 1 : index + 2]
        for cost, said, last in beam:
            before = ("^^" + said[-2:].translate(_SYLLABLES))[-2:]
            fitting = _sayable(letter, before, after if not after or after in _VOWEL_LETTERS else "C")
            if not last and word[index - 1 : index] == "ا" and letter in "وی":  # after a silent alef
                fitting = [choice for choice in choices if choice.startswith(("i", "u", "o"))]
            if signs:
                written = allowed(word, signs, index, last)
                fitting = [choice for choice in fitting if choice in written] or written
            starts = [start_of(f) for f in features(word, index, said[-16:]) if weights[f >> 12] >> (f >> 9 & 7) & 1]
            rows = [weights[start : start + len(choices)] for start in starts] or [bytes(len(choices))]
            scores = dict(zip(choices, map(sum, zip(*rows, strict=True)), strict=True))
            total = SCALE * math.log(sum([math.exp(score / SCALE) for score in scores.values()]))
            grown += [(cost + total - scores[choice], said + choice, choice) for choice in fitting]
        grown.sort()
        beam = [each for each in grown[:_WIDTH] if each[0] < grown[0][0] + _REACH]
    return beam[0][1]
