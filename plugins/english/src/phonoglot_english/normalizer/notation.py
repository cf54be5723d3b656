"""The ways to write a number: whole, decimal, fraction or mixed."""

import re
import unicodedata

from phonoglot import Normalize
from phonoglot_english import numbers
from phonoglot_english.normalizer.tables import NUMBERED
from phonoglot_packs.digits import plain_figures

VULGAR = "¼-¾⅐-⅞"
WHOLE = r"(?:[1-9]\d{0,2}(?:,\d{3}){1,11}|[1-9]\d?(?:,\d\d){1,3},\d{3})(?!\d)|\d++"
_FRACTION = (
    rf"[{VULGAR}]|(?<!\d/)\d{{1,4}}[/⁄](?:10{{0,2}}(?:,000){{1,3}}|\d{{1,4}})(?![\d/]|[.,]\d)(?:(?i:th|rd|nd)s?\b)?"
)
_MIXED = rf"\d{{1,3}}(?:\ ?[{VULGAR}]|[ -](?:[1-9]|1[0-5])[/⁄](?:[2-9]|10|16|32|64)(?![\d/]|\.\d))"
DECIMAL = rf"(?:(?:{WHOLE})(?:\.\d++)?|\.\d++)"
NUMBER = rf"(?:{_MIXED}|{_FRACTION}|{DECIMAL})"
SCALE = "(?i:hundred|thousand|million|billion|trillion|lakh|crore)"
_IDIOMS = {"24/7": "twenty four seven", "9/11": "nine eleven", "50/50": "fifty fifty", "20/20": "twenty twenty"}
_BEFORE_AMOUNT = "About|All|Almost|Another|Around|Approximately|Just|Nearly|Only|Over|Some|The|Total|Under|Rs|[A-Z]{3}"
_LABELS = (
    rf"(?:\b(?!(?:{_BEFORE_AMOUNT})\b)[A-Z]\w*|\b(?i:no\.|#|aged?|call|day|dial|line|number|page|room|week|"
    rf"{'|'.join(sorted(NUMBERED))})) "
)


def _fraction(figure: str, dialect: str) -> str:
    top, bottom = re.findall(r"\d+", unicodedata.normalize("NFKC", figure.replace(",", "")))
    if figure in _IDIOMS:
        return _IDIOMS[figure]
    if len(top) == 4 and top[:2] in ("17", "18", "19", "20") and len(bottom) in (2, 4):
        return f"{numbers.year(top, dialect)} to {numbers.year(bottom, dialect)}"
    is_score = (bottom == "10" and int(top) > 3) or (bottom in ("5", "100") and top == bottom)
    if is_score:
        return f"{numbers.cardinal(top, dialect)} out of {numbers.cardinal(bottom, dialect)}"
    if 0 < int(top) < int(bottom) and bottom[0] != "0":
        return numbers.fraction(top, bottom, dialect)
    return f"{numbers.cardinal(top, dialect)} over {numbers.cardinal(bottom, dialect)}"


def say_number(figure: str, dialect: str) -> str:
    if figure.replace(",", "").replace(".", "").isdecimal():
        return numbers.decimal(figure, dialect)
    if mixed := re.fullmatch(rf"(\d+)(?:[ -](.+)|([{VULGAR}]))", figure):
        part = re.sub(r"^one (?=(e)?)", lambda one: "an " if one[1] else "a ", _fraction(mixed[2] or mixed[3], dialect))
        return f"{numbers.cardinal(mixed[1], dialect)} and {part}"
    return _fraction(figure, dialect)


def load(dialect: str) -> Normalize:
    return plain_figures(_LABELS)
