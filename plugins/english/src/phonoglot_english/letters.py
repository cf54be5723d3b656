"""Spelling words out, and telling which ones people spell."""

import functools
import re

from phonoglot_english.phonemes import GB, US, Phonemes, demote, from_text

_NAMES = {
    US: "ˈeɪ bˈi sˈi dˈi ˈi ˈɛf dʒˈi ˈeɪtʃ ˈaɪ dʒˈeɪ kˈeɪ ˈɛl ˈɛm ˈɛn ˈoʊ pˈi kjˈu ˈɑɹ ˈɛs tˈi jˈu vˈi dˈʌbəlju ˈɛks "
    "wˈaɪ zˈi",
    GB: "ˈeɪ bˈiː sˈiː dˈiː ˈiː ˈɛf dʒˈiː ˈeɪtʃ ˈaɪ dʒˈeɪ kˈeɪ ˈɛl ˈɛm ˈɛn ˈəʊ pˈiː kjˈuː ˈɑː ˈɛs tˈiː jˈuː vˈiː "
    "dˈʌbəljuː ˈɛks wˈaɪ zˈɛd",
}
_ONSET = "[bcfgps]l|[bcdfgpt]r|s[cp]r|spl|str|s[ckmnptw]|[cst]hr?|[pw]h|tw|qu|[^aeiou]"
_CODA = "[lnr][cdfgkpst]|[lr][bm]|rn|[nrt]?ch|[ft]t|s[hkpst]|[cp]t|ck|mp|ff|ll|r?th|ght|[^aeiouhjq]"
_SAYABLE = f"(?:{_ONSET})?[aeiouy]{{1,2}}(?:(?:{_CODA})?(?:{_ONSET})[aeiouy]{{1,2}}){{0,3}}(?:{_CODA})?s?"
_LONGEST_ACRONYM = 6


@functools.cache
def letter_names(dialect: str) -> dict[str, Phonemes]:
    names = _NAMES[dialect].split()
    return {letter: from_text(name, dialect) for letter, name in zip("abcdefghijklmnopqrstuvwxyz", names, strict=True)}


def spell(word: str, dialect: str) -> Phonemes:
    """The names of the word's ASCII letters, with the stress on the last."""
    names = letter_names(dialect)
    said: Phonemes = ()
    for letter in word.lower():
        if name := names.get(letter):
            linking_r = dialect == GB and said[-1:] == names["r"] and name[0][0] == "ˈ"
            said = demote(said) + (("ɹ",) if linking_r else ()) + name
    return said


def is_spelled(word: str) -> bool:
    """Whether people would say the letters of this ASCII word, which no lexicon has."""
    lower = word.lower()
    if len(word) == 1 or not re.search("[aeiouy]", lower):
        return len(word) <= _LONGEST_ACRONYM + 2
    if word.isupper() and len(word) <= 3:
        return True
    if word.isupper() and re.fullmatch("[aeiou][^aeiouy]{2}s", lower):
        return True
    longest = _LONGEST_ACRONYM if word.isupper() else 3 if word.islower() else 0
    return len(word) <= longest and not re.fullmatch(_SAYABLE, lower)
