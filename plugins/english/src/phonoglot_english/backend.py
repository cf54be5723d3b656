"""The English backends: the lexicon, words that rest on others, acronyms, and spelling out."""

import functools
import re
from collections.abc import Callable, Sequence

from phonoglot import Derived, Reading
from phonoglot_english.inflection import CLITICS, add_ending, stems
from phonoglot_english.letters import is_spelled, spell
from phonoglot_english.lexicon import Lexicon, open_lexicon
from phonoglot_english.phonemes import plain
from phonoglot_english.senses import verb_reading

Answer = Reading | Derived | None
Read = Callable[[Sequence[str]], list[Answer]]

# A word of capitals up to this long is an acronym, unless the lexicon lists it in capitals.
SHORT = 3
_SURE_ENOUGH = 0.9
_STRETCH = re.compile(r"(.)\1{2,}")
_RESPELLINGS = str.maketrans({"ç": "ss", "ñ": "ny", "š": "sh", "ş": "sh", "ș": "sh", "č": "ch", "ć": "ch", "ž": "zh"})


def _with_ending(stem: str, ending: str, dialect: str, readings: Sequence[Reading]) -> Reading | None:
    (reading,) = readings
    if not reading.phonemes:
        return None
    first, *others = (add_ending(stem.lower(), said, ending, dialect) for said in (reading.phonemes, *reading.variants))
    return reading._replace(phonemes=first, variants=tuple(others), native=(), detail=f"{stem} + {ending}")


def _derive(stem: str, ending: str, dialect: str) -> Derived:
    return Derived((stem,), functools.partial(_with_ending, stem, ending, dialect))


def _to_ascii(word: str) -> str:
    from anyascii import anyascii

    return anyascii(word)


def _is_acronym_plural(word: str) -> bool:
    """As in "CDs" and "Bs", but not "As", "Is" or "Ms"."""
    return word[-1] == "s" and word[:-1].isupper() and (len(word) > 2 or word[0] not in "AIMOU")


def _is_initialism(word: str, lexicon: Lexicon) -> bool:
    """Whether the lexicon reads a word as its letters. A capital S after such a word is one more letter."""
    found = lexicon.get(word) or lexicon.get(word.lower())
    return found is not None and [*map(plain, found.phonemes)] == [*map(plain, spell(word, lexicon.dialect))]


def _inflect(word: str, lexicon: Lexicon) -> Reading | None:
    lower = word.lower()
    for stem, ending in stems(lower):
        # Many names only look like verb forms.
        if len(stem) > 2 and (found := lexicon.get(stem)) and (ending == "s" or len(stem) > 4 or not word.istitle()):
            said = (ending != "s" and verb_reading(stem, lexicon.dialect)) or found.phonemes
            return _with_ending(stem, ending, lexicon.dialect, [Reading(said, confidence=_SURE_ENOUGH)])
    if word.endswith(("in", "in'")) and len(word) > 4 and not (word.istitle() and word[-1] == "n"):
        full = lower.removesuffix("'") + "g"
        if (found := lexicon.get(full) or _inflect(full, lexicon)) and found.phonemes[-1] == "ŋ":
            return Reading((*found.phonemes[:-1], "n"), confidence=_SURE_ENOUGH, detail=f"from {full}")
    return None


def _unstretch(word: str, lexicon: Lexicon) -> Reading | None:
    """The word behind "sooooo" or "cooool"."""
    if not _STRETCH.search(word) or len(set(word)) == 1:
        return None
    single, double = _STRETCH.sub(r"\1", word), _STRETCH.sub(r"\1\1", word)
    spellings = (single, double) if len(single) == 2 and single != "to" else (double, single)
    found = next(filter(None, map(lexicon.get, spellings)), None)
    return found and found._replace(confidence=_SURE_ENOUGH, detail="stretched")


def _listed_possessive(stem: str, listed: Reading, lexicon: Lexicon) -> Answer:
    """The lexicon's own reading, unless a user or a pack reads the stem in another way."""
    if not (own := lexicon.get(stem.lower())):
        return listed

    def build(readings: Sequence[Reading]) -> Reading | None:
        return listed if readings[0].phonemes == own.phonemes else _with_ending(stem, "'s", lexicon.dialect, readings)

    return Derived((stem,), build)


def _look_up(word: str, lexicon: Lexicon) -> Answer:
    if not word.islower():
        if _is_acronym_plural(word):
            return None
        if word.isupper() and len(word) > 1:
            if found := lexicon.get(word):
                return found
            if len(word) <= SHORT and word.isascii() and word.isalpha():
                return None
        elif word.endswith("'s") and len(word) > 3 and word[:-2].isupper():
            return None
    lower = word.lower()
    if found := lexicon.get(lower):
        return _listed_possessive(word[:-2], found, lexicon) if lower.endswith("'s") and len(word) > 4 else found
    if not lower.isascii() and (found := lexicon.get(_to_ascii(lower))):
        return found
    if word.isupper() and word[-1] == "S" and _is_initialism(word[:-1], lexicon):
        return Reading(spell(word, lexicon.dialect), confidence=_SURE_ENOUGH, detail="said as letters")
    return _inflect(word, lexicon) or _unstretch(lower, lexicon)


def _rest_on_others(word: str, dialect: str) -> Answer:
    lower = word.lower()
    if "'" in word:
        for clitic in CLITICS:
            if lower.endswith(clitic) and len(word) > len(clitic):
                stem = word[: -len(clitic)]
                return _derive(stem, clitic, dialect) if len(stem) > 1 else _letter_with(stem, clitic, dialect)
    if _is_acronym_plural(word):
        return _derive(word[:-1], "s", dialect) if len(word) > 2 else _letter_with(word[0], "s", dialect)
    if not word.isascii():
        # The models know only a to z, so write what the accent stands for.
        respelled = _to_ascii(re.sub("ée?(?=s?$)", "ay", lower).translate(_RESPELLINGS)).lower()
        if respelled := re.sub("[^a-z']", "", respelled).strip("'"):
            return Derived((respelled,), lambda readings: readings[0]._replace(detail=f"as {respelled}"))
    return None


def _letter_with(letter: str, ending: str, dialect: str) -> Reading | None:
    return _with_ending(letter, ending, dialect, [Reading(spell(letter, dialect))])


def _acronym(word: str, dialect: str) -> Answer:
    if word.isascii() and word.isalpha() and is_spelled(word):
        return Reading(spell(word, dialect), confidence=_SURE_ENOUGH, detail="said as letters")
    return None


def _spell_out(word: str, dialect: str) -> Answer:
    if said := spell(_to_ascii(word), dialect):
        return Reading(said, confidence=0.0, problem="is in no lexicon, so it was spelled out")
    return None


def load_lexicon(dialect: str) -> Read:
    lexicon = open_lexicon(dialect)
    return lambda words: [_look_up(word, lexicon) for word in words]


def load_forms(dialect: str) -> Read:
    return lambda words: [_rest_on_others(word, dialect) for word in words]


def load_acronyms(dialect: str) -> Read:
    return lambda words: [_acronym(word, dialect) for word in words]


def load_spelling(dialect: str) -> Read:
    return lambda words: [_spell_out(word, dialect) for word in words]
