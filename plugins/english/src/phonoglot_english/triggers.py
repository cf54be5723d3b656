"""Which chunks need a normalizer, and which words a context rule. Each is asked once about every distinct one."""

import re
from collections.abc import Callable

from phonoglot import Order, Token
from phonoglot_english.normalizer import tables
from phonoglot_english.senses import homographs, rivals
from phonoglot_packs.digits import has_odd_figure

_EDGES = "\"'()[],;:!?.“”‘’"
_BEFORE_NUMERAL = frozenset([*tables.RULERS, "war", *map(str.title, tables.NUMBERED), *map(str.upper, tables.NUMBERED)])
_MARKED_ABBREVIATION = re.compile(r"\d|\b[A-Za-z][./]|[.,/–-][A-Za-z]{2,5}\.?$|\w\.['\w]").search
_NUMERAL = re.compile(r"\b(?:(?:WW)?[IVXLCDM]{2,15}|WWI|[VX]|[ivx]{2,8})\b|[Ⅰ-ⅿ]").search


def _needs_expanding(chunk: str) -> object:
    word = chunk.strip(_EDGES)
    if word.isalpha() and len(word) > 1:
        lower = word.lower()
        return (
            lower in tables.ON_THEIR_OWN or word in tables.STATES or (lower in tables.ONLY_WITH_PERIOD and "." in chunk)
        )
    return word == "v" or word.lower() in tables.SLASHED or _MARKED_ABBREVIATION(chunk)


def _may_have_numeral(chunk: str) -> object:
    if chunk in _BEFORE_NUMERAL:
        return True
    return not (chunk.isascii() and chunk.isalpha() and chunk.strip("IVXLCDMWivx")) and _NUMERAL(chunk)


NORMALIZERS: list[tuple[str, int, Callable[[str], object]]] = [
    ("web", Order.DEFAULT - 2, re.compile(r"\.[A-Za-z]{2}|://|@").search),
    ("notation", Order.DEFAULT - 2, has_odd_figure),
    ("abbreviations", Order.DEFAULT, _needs_expanding),
    ("roman", Order.DEFAULT + 1, _may_have_numeral),
    ("figures", Order.DEFAULT + 1, re.compile("[0-9¼-¾⅐-⅞]").search),
    ("symbols", Order.DEFAULT + 1, re.compile("[#-&+<->@^`|~¢-¹×÷Α-ω฿⁰-➓‰‱]").search),
]


def is_short_capitals(token: Token) -> bool:
    return 1 < len(token.text) < 4 and token.text.isupper()


def is_homograph(token: Token) -> bool:
    return token.spoken in homographs() and bool(rivals(token.text))


def has_shift(chunk: str) -> bool:
    return "](" in chunk


def is_article(token: Token) -> bool:
    return token.spoken == "the" or token.text == "A"
