"""Plain amounts, ordinals and powers, and telling a year from a count."""

import re
import unicodedata

from phonoglot import Edit
from phonoglot_english import numbers
from phonoglot_english.normalizer.notation import DECIMAL, NUMBER, WHOLE, say_number
from phonoglot_english.normalizer.place import word_after, word_before
from phonoglot_english.normalizer.signs import SCALES
from phonoglot_english.normalizer.tables import MONTHS
from phonoglot_english.normalizer.units import unit_after, with_unit
from phonoglot_english.phonemes import GB
from phonoglot_packs.scanner import rule

_RANGE_AFTER = re.compile(rf" ?(?:[-–x×]|to|or|and) ?{DECIMAL}")
_BEFORE_YEAR = frozenset(
    "in since until till the year early late mid circa during spring summer autumn fall winter his her its their a "
    "born died ad copyright ©".split()
) | {month.lower() for month in MONTHS}
_BEFORE_COUNT = frozenset("than over nearly almost approximately only page pages number # plus minus times".split())
_JOINED_LETTERS = re.compile(r"(bn|MM|[mMBkxap])(?![\w'])").match
_PLURAL_S = re.compile(r"s\b").match
_BEFORE_SECONDS = frozenset("in after for every took takes within about under wait".split())
_COUNTED = frozenset("people men women children feet staff police cattle square cubic per percent".split())
_NOT_PLURALS = frozenset("as is was has his its this thus us plus versus across towards does series".split())


def _is_plural_noun(word: str) -> bool:
    return word in _COUNTED or (word.islower() and word[-1] == "s" and word[-2:] != "ss" and word not in _NOT_PLURALS)


def _is_year(figure: str, text: str, start: int, end: int) -> bool:
    following = word_after(text, end)
    if following in ("AD", "BC", "BCE", "CE") or text[end : end + 4] in (" A D", " B C"):
        return len(figure) == 4 or (len(figure) == 3 and figure[1] != "0")
    if len(figure) != 4 or not "1000" < figure < "2100":
        return False
    earlier = word_before(text, start).lower().rstrip(",-")
    if further := _RANGE_AFTER.match(text, end):
        if unit_after(text, further.end(), ""):
            return False
        following = word_after(text, further.end())
    return earlier in _BEFORE_YEAR or not (earlier in _BEFORE_COUNT or _is_plural_noun(following))


@rule(rf"({WHOLE})(?i:st|nd|rd|th)(s)?(?![a-z])")
def ordinal(match: re.Match[str], dialect: str) -> Edit:
    return Edit(*match.span(), numbers.ordinal(match[1], dialect) + (match[2] or ""))


@rule(rf"({DECIMAL})(?:[eE]([-+−]?\d{{1,3}})\b(?!\.\d)|(?:\^|\*\*)([-−]?{DECIMAL}))")
def power(match: re.Match[str], dialect: str) -> Edit:
    exponent = match[2] or match[3]
    said = f"to the power of {'minus ' * (exponent[0] in '-−')}{numbers.decimal(exponent.lstrip('+-−'), dialect)}"
    return Edit(*match.span(), f"{numbers.decimal(match[1], dialect)} {'times ten ' * bool(match[2])}{said}")


@rule(rf"({DECIMAL})([⁰¹²³⁴-⁹]{{1,4}})")
def raised(match: re.Match[str], dialect: str) -> Edit | None:
    """After a year, it marks a footnote."""
    if match[1].isdecimal() and _is_year(match[1], match.string, *match.span(1)):
        return None
    exponent = numbers.cardinal(unicodedata.normalize("NFKC", match[2]), dialect)
    said = {"two": "squared", "three": "cubed"}.get(exponent, f"to the power of {exponent}")
    return Edit(*match.span(), f"{numbers.decimal(match[1], dialect)} {said}")


def _suffix(figure: str, text: str, end: int, dialect: str) -> tuple[str, int] | None:
    """The word for letters joined to a figure that are no unit, and where they end."""
    if not (match := _JOINED_LETTERS(text, end, end + 3)):
        return None
    letters, counts = match[0], _is_plural_noun(word_after(text, match.end()))
    if letters in ("bn", "MM") or (letters in "mMBk" and counts) or (letters in "MB" and "." in figure):
        return SCALES[letters.lower()], end + len(letters)
    if letters == "p" and dialect == GB and len(figure) <= 2:
        return "penny" if figure == "1" else "pence", end + 1
    return {"x": ("times", end + 1), "a": ("A", end + 1)}.get(letters)


@rule(NUMBER)
def amount(match: re.Match[str], dialect: str) -> Edit:
    text, figure, (start, end) = match.string, match[0], match.span()
    lead = text[max(0, start - 2) : start]
    said = say_number(figure, dialect)
    in_label = lead[-1:].isalpha() and not lead[:-1].isdigit()
    if figure.isdecimal() and _PLURAL_S(text, end, end + 2) and word_before(text, start) not in _BEFORE_SECONDS:
        return Edit(start, end + 1, numbers.plural(numbers.in_pairs(figure) if len(figure) == 3 else said))
    if not in_label and (suffix := _suffix(figure, text, end, dialect)):
        return Edit(start, suffix[1], f"{said} {suffix[0]}")
    is_year = figure.isdecimal() and _is_year(figure, text, start, end)
    dated = is_year and word_before(text, start).lower() in _BEFORE_YEAR - {"a", "the"}
    if (found := unit_after(text, end, dialect)) and (not (in_label or dated) or not found[0]["unit"].isalpha()):
        return with_unit(figure, start, *found, dialect)
    if is_year or (figure in ("1080", "720") and text[end : end + 1] == "p"):
        said = numbers.year(figure, dialect)
    elif len(figure) == 2 and figure[0] == "0" and figure.isdecimal():
        said = numbers.two_digits(figure)
    elif in_label and len(figure) > 4 and figure.isdecimal():
        said = numbers.digits(figure)
    return Edit(start, end, said)


RULES = (ordinal, power, raised, amount)
