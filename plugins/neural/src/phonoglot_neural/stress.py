"""Put primary stress on a model's reading: by the spelling where that shows it, else by a linear ranker of vowels."""

import functools
import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from phonoglot import Phonemes, ipa
from phonoglot_neural import variants
from phonoglot_packs.ranker import best, hashed_score

ACUTE = "\u0301"
_WINDOWS = [
    (0, 1),
    (1, 0),
    (1, 1),
    (0, 2),
    (2, 0),
    (2, 1),
    (1, 2),
    (2, 2),
    (0, 3),
    (3, 1),
    (1, 3),
    (3, 3),
    (4, 2),
    (2, 5),
]


class Vowel(NamedTuple):
    """A phoneme that can carry stress, its index in the reading, and the index of the letter that gave it."""

    phoneme: str
    place: int
    letter: int


def vowels(chunks: Sequence[Phonemes]) -> list[Vowel]:
    flat = ((phoneme, letter) for letter, chunk in enumerate(chunks) for phoneme in chunk)
    return [Vowel(phoneme, place, letter) for place, (phoneme, letter) in enumerate(flat) if ipa.is_syllabic(phoneme)]


def features(word: str, found: Sequence[Vowel], number: int) -> list[int]:
    """Hashed facts about one vowel of a word: where it is, what surrounds it, and how the word starts and ends."""
    text, at, vowel = f"<{word}>", found[number].letter + 1, found[number].phoneme
    left, sounds = len(found) - number, ["<", *(each.phoneme for each in found), ">"]
    before, after = " ".join(sounds[: number + 1]), " ".join(sounds[number + 2 :])
    facts = [
        f"{number} {left}",
        f"{number}",
        f"{left}",
        vowel,
        f"{vowel} {left}",
        f"{vowel} {number}",
        f"{sounds[number]} {vowel} {sounds[number + 2]}",
        f"{before} {vowel}",
        f"{vowel} {after}",
        before,
        after,
        text[at:],
        text[at + 1 :],
        text[:at],
        *(text[: at + size] for size in (1, 2, 3, 4)),
        *(text[max(0, at - back) : at + on + 1] for back, on in _WINDOWS),
        *(f"{text[-size:]} {left}" for size in (2, 3, 4, 5, 6)),
        *(f"{text[:size]} {number}" for size in (3, 4, 5, 7)),
    ]
    return [zlib.crc32(fact.encode(), kind) for kind, fact in enumerate(facts)]


def accented_letter(word: str, variant: str) -> int | None:
    """The index of the Cyrillic vowel that the writer marked, as in за́мок, once the mark is taken out."""
    marked = re.search(f"[аеиоуыэюяіїєъ]{ACUTE}", word) if variants.script(variant) == "Cyrl" else None
    return marked.start() if marked else None


@functools.cache
def _letter_patterns(variant: str) -> list[re.Pattern[str]]:
    return list(map(re.compile, variants.facts(variant).get("stressed_letter", ())))


@functools.cache
def _weights(variant: str) -> memoryview:
    return memoryview(variants.stress_file(variant).read_bytes()).cast("b")


def _choose(word: str, found: list[Vowel], variant: str, letter: int | None) -> Vowel:
    if patterns := _letter_patterns(variant):
        letter = next((match.start(1) for pattern in patterns if (match := pattern.match(word))), 0)
    if letter is not None or len(found) == 1:
        return min(found, key=lambda vowel: (abs(vowel.letter - (letter or 0)), -vowel.letter))
    weights = _weights(variant)
    return found[best([hashed_score(weights, features(word, found, number)) for number in range(len(found))])]


def mark(word: str, chunks: Sequence[Phonemes], variant: str, letter: int | None = None) -> Phonemes:
    """The reading with stress, on the vowel of `letter` if that is given. `chunks` has each letter's phonemes."""
    phonemes = [phoneme.lstrip(ipa.STRESS) for chunk in chunks for phoneme in chunk]
    found = vowels(chunks)
    if found and not (len(found) == 1 and found[0].phoneme == "ə"):
        place = _choose(word, found, variant, letter).place
        phonemes[place] = "ˈ" + phonemes[place]
    return tuple(phonemes)


def ensure_primary(phonemes: Phonemes) -> Phonemes:
    """Give a word of several syllables the primary stress that a model left out."""
    if "ˈ" in "".join(phonemes):
        return phonemes
    found = vowels([phonemes])
    if len(found) < 2:
        return phonemes
    place = min(found, key=lambda vowel: (vowel.phoneme[0] != "ˌ", vowel.phoneme in "əɚɐɪʊ")).place
    return (*phonemes[:place], "ˈ" + phonemes[place].lstrip("ˌ"), *phonemes[place + 1 :])
