"""Roman numerals."""

import re
import unicodedata

_WELL_FORMED = re.compile("M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})")
_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}


def roman_value(numeral: str) -> int:
    """The value of a numeral in either case or in its own characters (Ⅻ); 0 if it is not well formed."""
    letters = unicodedata.normalize("NFKC", numeral).upper()
    if not letters or not _WELL_FORMED.fullmatch(letters):
        return 0
    values = [_VALUES[letter] for letter in letters]
    return sum(-value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True))
