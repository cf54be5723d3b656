"""`say-as` for a language with a `numbers.toml`."""

from phonoglot_packs.numbers.grammar import Grammar
from phonoglot_packs.numbers.written import NOWHERE, NoWords, Number
from phonoglot_packs.say_as import Sayer


class TableSayer(Sayer):
    declines = (NoWords,)

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self.group_marks = (self.group_marks + ".").replace(grammar.decimal_mark, "")

    def cardinal(self, value: int) -> str:
        # A small number can be nothing else, and in figures it still agrees with its noun.
        return str(value) if value < 1000 else self._grammar.number(Number(str(value), grouped=True), NOWHERE)

    def ordinal(self, value: int) -> str:
        try:
            return self._grammar.spell(value, "ordinal")
        except NoWords:  # its own code may still have one
            return self._grammar.ordinal(value, NOWHERE)

    def date(self, year: str, month: int, day: int) -> str | None:
        grammar = self._grammar
        number = int("20" + year if len(year) == 2 and year[0] == "0" else year) if year else None
        if not month:
            return grammar.ordinal(day, NOWHERE) if number is None else grammar.spell(number, "year")
        if len(grammar.months) != 12:
            return None
        name = grammar.months[month - 1]
        return grammar.date(day, name, number, NOWHERE) if day else f"{name} {year}"

    def digits(self, digits: str) -> str:
        words = self._grammar.digits(digits.lstrip("+"))
        if digits[0] != "+":
            return words
        return self._grammar.signed("+", words) if "plus" in self._grammar.signs else f"+ {words}"

    def time(self, written: str) -> str | None:
        return written if "times" in self._grammar.table else None
