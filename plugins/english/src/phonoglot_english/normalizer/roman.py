"""Roman numerals: cardinals after "Chapter" and the like, ordinals after a ruler's name."""

import re
import unicodedata
from collections.abc import Iterator

from phonoglot import Edit, Normalize
from phonoglot_english import numbers
from phonoglot_english.normalizer.place import word_after, words_before
from phonoglot_english.normalizer.tables import NUMBERED, RULERS
from phonoglot_packs.roman import roman_value

_CANDIDATE = re.compile(
    r"(?<![\w'&])(?:(WW ?)?([IVXLCDM]{1,15}+|[ivx]{2,8}+)(?![\w&]|'(?!s\b)\w|-[a-z]))|([Ⅰ-ⅿ]{1,15})"
)
_ALSO_WORDS = frozenset("IV VI XI XX XXX".split())
_NEVER_AFTER_PRONOUN = frozenset("of and is in the to has or by who died reigned ruled".split())
_ROYAL_TITLES = frozenset("King Queen Pope Emperor Empress Tsar Czar Sultan Pharaoh Prince Duke".split())


def _is_pronoun(title: str, name: str, following: str) -> bool:
    """Whether "I" is the pronoun, given the two words before it and the one after."""
    if (title.lower(), name.lower()) == ("world", "war") or title in _ROYAL_TITLES:
        return False
    if not name[:1].isupper():
        return True
    if not following or following in _NEVER_AFTER_PRONOUN or following.istitle():
        return False
    if name in RULERS:
        return not (following in ("was", "had", "became") and title.lower() in ("", "when", "of", "under"))
    return not name.istitle() or name == "Mark"


def _say(numeral: str, sure: bool, text: str, start: int, end: int) -> str | None:
    """`sure` is for the characters that can only be numerals."""
    name, title, *_ = (chunk.lstrip("\"'([“‘") for chunk in words_before(text, start))
    value, following = roman_value(numeral), word_after(text, end)
    small = set(numeral) <= set("IVX")
    if numeral == "I" and not sure and _is_pronoun(title, name, following):
        return None
    is_initial = len(numeral) == 1 and text[end : end + 1] == "." and word_after(text, end + 1).istitle()
    is_ruler = name.title() in RULERS or title in _ROYAL_TITLES or (title in RULERS and numeral in ("II", "III", "IV"))
    if small and name[:1].isupper() and is_ruler and name.isalpha():
        return None if is_initial and title not in _ROYAL_TITLES else f"the {numbers.ordinal(str(value))}"
    if name.lower() in NUMBERED and (small or (len(numeral) > 1 and value < 200 and name[0].isupper())):
        return numbers.cardinal(str(value))
    certain = len(numeral) > 4 and value > 1000
    if len(numeral) > 1 and small:
        certain = numeral not in _ALSO_WORDS or (name.istitle() and name.isalpha() and name not in ("An", "The"))
    if certain or sure:
        return numbers.year(str(value)) if value > 1000 else numbers.cardinal(str(value))
    return None


def _edits(text: str) -> Iterator[Edit]:
    for match in _CANDIDATE.finditer(text):
        war, letters, signs = match.groups()
        numeral = (letters or unicodedata.normalize("NFKC", signs)).upper()
        if not roman_value(numeral):
            continue
        if war:
            said = f"World War {numbers.cardinal(str(len(numeral)))}" if numeral in ("I", "II", "III") else None
        else:
            listed = text[match.start() - 1 : match.end() + 1] in ("(iv)", "(vi)")
            said = (
                numbers.cardinal(str(roman_value(numeral)))
                if listed
                else _say(numeral, bool(signs), text, *match.span())
            )
        if said:
            yield Edit(*match.span(), said)


def load(dialect: str) -> Normalize:
    return _edits
