"""Numbers in Han numerals, which count in myriads. Each language then drops or swaps some digits."""

from collections.abc import Sequence

DIGITS = "零一二三四五六七八九"


def han_numeral(value: int, myriads: Sequence[str], gap: str = "") -> str:
    """With every digit written, as in 一十五. `myriads` names 10⁴, 10⁸ and so on; `gap` stands for zeros inside."""
    if value < 10:
        return DIGITS[value]
    places = len(str(value)) - 1
    group = min(places // 4, len(myriads))
    size, unit = (10_000**group, myriads[group - 1]) if group else (10**places, "十百千"[places - 1])
    count, rest = divmod(value, size)
    tail = gap * (rest < size // 10) + han_numeral(rest, myriads, gap) if rest else ""
    return han_numeral(count, myriads, gap) + unit + tail
