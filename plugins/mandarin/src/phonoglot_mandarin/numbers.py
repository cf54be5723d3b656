"""Numbers in words."""

import re

from phonoglot_packs.han import DIGITS, han_numeral

MAX_DIGITS = 16  # 万亿 is the largest unit in everyday use

_PLAIN = str.maketrans("0123456789.", DIGITS + "点")
_PHONE = _PLAIN | str.maketrans("1", "幺")
_TWO_OF_A_UNIT = re.compile("二(?=千)|^二(?=[万亿]|百$|百[万亿])|(?<=[亿零])二(?=万)")
_BARE_TEN = re.compile("^一(?=十)|(?<=亿零)一(?=十.?万)")


def digits(text: str) -> str:
    """Digit by digit, as in a year."""
    return text.translate(_PLAIN)


def phone_digits(text: str) -> str:
    return text.translate(_PHONE)


def cardinal(value: int) -> str:
    return _BARE_TEN.sub("", _TWO_OF_A_UNIT.sub("两", han_numeral(value, "万亿", "零")))


def number(text: str, counting: bool = False) -> str:
    """An integer or decimal, perhaps with commas. When it is `counting` something, 2 is 两."""
    whole, point, fraction = text.replace(",", "").partition(".")
    if counting and text == "2":
        return "两"
    is_code = len(whole) > MAX_DIGITS or whole.startswith("0")
    return (digits(whole) if is_code else cardinal(int(whole or "0"))) + digits(point + fraction)
