"""Symbols that no number took for its own."""

import re
import unicodedata
from collections.abc import Iterator

from phonoglot import Edit, Normalize
from phonoglot_english import numbers
from phonoglot_english.normalizer.signs import CURRENCIES, SYMBOLS
from phonoglot_packs.scanner import any_of

_NAMES = {symbol: name.partition("/")[0] for symbol, name in CURRENCIES.items() if len(symbol) == 1} | SYMBOLS
# Where they stand for no word, these are punctuation.
_MARKS = {"<": "(", ">": ")", "`": "'", "``": '"', "´": "'", "|": ";", "~": "-", "^": "-"}
_POWERS = {"2": "squared", "3": "cubed"}
_SYMBOL = re.compile(
    r"(?P<rule>[=~^|<>+#]{3,}|(?<! )==|==(?! ))|&(?:amp|quot|nbsp);|(?P<initials>\b[A-Z]{2}(?=&[A-Z]\b))|"
    + any_of(_NAMES | _MARKS)
    + r"|(?P<raised>⁻?[⁰¹²³⁴-⁹]{1,9})|(?P<enclosed>[₀-₉]{1,9}|[①-⒛❶-➓])|(?P<greek>(?<![Α-ώ])[Α-ΡΣ-Ωα-ω](?![Α-ώ]))"
)
_COMPARISONS = {"<": "is less than", ">": "is greater than"}
_LEFT_OPERAND = re.compile(r"\b\w $")
_RIGHT_OPERAND = re.compile(r" \w")
_ENTITIES = {"&amp;": "and", "&quot;": '"', "&nbsp;": " "}
_OPERATOR = re.compile(r"(?<=\w)[|~]\w")  # no pause, so it is left to be reported


def _by_neighbours(symbol: str, left: str, right: str) -> str | None:
    """The reading of a symbol that has several, from the few characters on each side."""
    if symbol == "#":
        if left[-1:] in tuple("ABCDEFG") and not left[-2:-1].isalpha():
            return "sharp"
        if right.startswith(("'s", ":")):
            return "number"
        return "hashtag" if right[:1].isalpha() and not left[-1:].isalnum() else None
    if symbol in _COMPARISONS and _LEFT_OPERAND.search(left) and _RIGHT_OPERAND.match(right):
        return _COMPARISONS[symbol]
    if symbol == "^" and left[-1:].isalnum() and right[:1].isalnum():
        return "to the power of"
    return None


def _say(match: re.Match[str]) -> str:
    text, symbol, (start, end) = match.string, match[0], match.span()
    if match["rule"]:
        return "—"
    if match["initials"]:
        return "-".join(symbol)
    if match["greek"]:
        return unicodedata.name(symbol).split()[-1].lower().replace("lamda", "lambda")
    if match["enclosed"]:
        return numbers.cardinal("".join(str(int(unicodedata.numeric(char))) for char in symbol))
    if match["raised"]:
        power = unicodedata.normalize("NFKC", symbol)
        said = ("minus " if symbol[0] == "⁻" else "") + numbers.cardinal(power.lstrip("−"))
        # After punctuation it marks a footnote.
        return _POWERS.get(power, f"to the power of {said}") if text[start - 1 : start].isalnum() else said
    found = _by_neighbours(symbol, text[max(0, start - 3) : start], text[end : end + 3])
    return found or _NAMES.get(symbol) or _ENTITIES.get(symbol) or _MARKS[symbol]


def _edits(text: str) -> Iterator[Edit]:
    for match in _SYMBOL.finditer(text):
        if not _OPERATOR.match(text, match.start()):
            yield Edit(*match.span(), _say(match))


def load(dialect: str) -> Normalize:
    return _edits
