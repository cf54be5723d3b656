"""Normalizers for spans that say what kind of figure they hold, as SSML's `say-as` does."""

import functools
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

from phonoglot import Edit, Normalize, Normalizer

KINDS = ("cardinal", "ordinal", "date", "time", "telephone")
_WHOLE = r"[0-9]{1,3}(?:(?P<group>[,.'\s])[0-9]{3}(?:(?P=group)[0-9]{3}){0,3})|[0-9]{1,15}"
_ISO_DATE = r"(?:([0-9]{4}|[0-9]{2}(?=-..-..))|-)(?:-(0[1-9]|1[0-2])?(?:-(0[1-9]|[12][0-9]|3[01]))?)?"
_TIME = r"([01]?[0-9]|2[0-4])(?:[:.h]?([0-5][0-9])(?:[:.]([0-5][0-9]))?)?\s*([^\W\d].{0,9})?"


def sayers(load: Callable[[], "Sayer"]) -> Iterator[Normalizer]:
    sayer = functools.cache(load)

    def of(kind: str) -> Normalize:
        return functools.partial(sayer().edits, kind)

    return (Normalizer(f"say-as-{kind}", functools.partial(of, kind), says=(kind,)) for kind in KINDS)


class Sayer(ABC):
    """A language's part. It may answer in figures, which its other normalizers then read, or with None to decline."""

    declines: tuple[type[Exception], ...] = ()  # errors that mean the same as None
    group_marks = ",' \xa0\u202f"

    @abstractmethod
    def cardinal(self, value: int) -> str | None: ...

    @abstractmethod
    def ordinal(self, value: int) -> str | None: ...

    @abstractmethod
    def date(self, year: str, month: int, day: int) -> str | None:
        """A part that is not given is empty or 0."""

    @abstractmethod
    def digits(self, digits: str) -> str:
        """One group of a telephone number, which may start with a plus."""

    def time(self, written: str) -> str | None:
        return written

    def edits(self, kind: str, text: str) -> list[Edit]:
        try:
            said = getattr(self, f"_{kind}")(text.strip())
        except self.declines:
            return []
        return [Edit(0, len(text), said)] if said else []

    def _value(self, text: str) -> int | None:
        if re.fullmatch("(?=.)M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})", text):
            from phonoglot_packs.roman import roman_value

            return roman_value(text)
        found = re.fullmatch(_WHOLE, text)
        return int(re.sub("[^0-9]", "", text)) if found and (found["group"] or "") in self.group_marks else None

    def _cardinal(self, text: str) -> str | None:
        if (value := self._value(text)) is not None:
            return self.cardinal(value)
        return text if re.fullmatch(r"[-+−]?[0-9.,'\s]*[0-9]", text) else None

    def _ordinal(self, text: str) -> str | None:
        if re.fullmatch(r"[0-9]+[-.]?[^\W\d]{1,3}", text):  # it has its ending
            return text
        value = self._value(text.removesuffix("."))
        return None if value is None else self.ordinal(value)

    def _date(self, text: str) -> str | None:
        if (found := re.fullmatch(_ISO_DATE, text)) and any(found.groups()):
            return self.date(found[1] or "", int(found[2] or 0), int(found[3] or 0))
        is_written_out = any(map(str.isalpha, text)) or re.fullmatch(r"[0-3]?\d([./])[0-3]?\d\1\d\d(\d\d)?", text)
        return text if is_written_out and self.date("2000", 1, 1) else None

    def _time(self, text: str) -> str | None:
        if not (found := re.fullmatch(_TIME, text)):
            return None
        hour, minute, second, tail = found.groups()
        return self.time(":".join(filter(None, (hour, minute or "00", second))) + (f" {tail}" if tail else ""))

    def _telephone(self, text: str) -> str | None:
        groups = re.findall(r"\+?[0-9]+|[^\W\d_]+|[*#]", text)
        return ", ".join([self.digits(group) if group[-1].isdecimal() else group for group in groups])


class HanSayer(Sayer):
    def __init__(self, cardinal: Callable[[str], str], digits: Callable[[str], str]) -> None:
        self._number, self._digits = cardinal, digits

    def cardinal(self, value: int) -> str:
        return self._number(str(value))

    def ordinal(self, value: int) -> str:
        return f"第{value}"

    def date(self, year: str, month: int, day: int) -> str:
        return "".join(f"{part}{unit}" for part, unit in zip((year, month, day), "年月日", strict=True) if part)

    def digits(self, digits: str) -> str:
        return self._digits(digits)
