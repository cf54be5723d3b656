"""Numbers in kanji numerals."""

import re

from phonoglot_packs.han import han_numeral

DIGITS = "〇一二三四五六七八九"
_GROUPS = "万億兆京"
_SILENT_ONE = re.compile(f"一(?=[十百]|千(?!.*[{_GROUPS}]))")
_TO_KANJI = str.maketrans("0123456789", DIGITS)
MAX_DIGITS = 4 * (len(_GROUPS) + 1)


def digits(text: str) -> str:
    """Digit by digit."""
    return text.translate(_TO_KANJI)


def cardinal(text: str) -> str:
    """A run of digits as one number, unless it starts with a zero or is too long to have a name."""
    if text[:1] in "0" or len(text) > MAX_DIGITS:
        return digits(text)
    return _SILENT_ONE.sub("", han_numeral(int(text), _GROUPS))


def decimal(text: str) -> str:
    """A number that may have thousands commas and a decimal point."""
    whole, point, fraction = re.sub("[,，、]", "", text).partition(".")
    return cardinal(whole or "0") + "点" * len(point) + digits(fraction)
