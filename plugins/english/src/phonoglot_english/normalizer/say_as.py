"""Figures whose kind the caller has named."""

from phonoglot_english import numbers
from phonoglot_english.phonemes import GB
from phonoglot_packs.say_as import Sayer

_MONTHS = "January February March April May June July August September October November December".split()


class EnglishSayer(Sayer):
    def __init__(self, dialect: str) -> None:
        self._dialect = dialect

    def cardinal(self, value: int) -> str:
        return numbers.cardinal(str(value), self._dialect)

    def ordinal(self, value: int) -> str:
        return numbers.ordinal(str(value), self._dialect)

    def date(self, year: str, month: int, day: int) -> str:
        parts = [_MONTHS[month - 1] if month else "", self.ordinal(day) if day else ""]
        if month and day and self._dialect == GB:
            parts = ["the", parts[1], "of", parts[0]]
        if year:
            parts.append(numbers.year(year, self._dialect) if len(year) == 4 else numbers.two_digits(year))
        return " ".join(filter(None, parts))

    def digits(self, digits: str) -> str:
        return "plus " * digits.startswith("+") + numbers.digits(digits)
