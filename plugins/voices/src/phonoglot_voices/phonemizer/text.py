"""What stands between phones and between words."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from phonoglot import PhonoglotError

MARKS = ';:,.!?¡¿—…"«»“”(){}[]'


@dataclass(frozen=True, init=False)
class Separator:
    """As with espeak, no syllable separator is ever written."""

    word: str
    syllable: str
    phone: str

    def __init__(self, word: str | None = " ", syllable: str | None = None, phone: str | None = None) -> None:
        given = [each for each in (word, syllable, phone) if each]
        if len(set(given)) < len(given):
            raise PhonoglotError(f"the separators must differ, and are {word=}, {syllable=} and {phone=}")
        vars(self).update(word=word or "", syllable=syllable or "", phone=phone or "")


default_separator = Separator()


class Punctuation:
    """The marks to keep: a string of them, or a pattern."""

    def __init__(self, marks: str | re.Pattern[str] = MARKS) -> None:
        self.marks = marks
        one = marks.pattern if isinstance(marks, re.Pattern) else "|".join(map(re.escape, marks)) or "(?!)"
        self._mark, self._mark_or_space = re.compile(one), re.compile(rf"(?:{one})|\s+")

    @staticmethod
    def default_marks() -> str:
        return MARKS

    def remove(self, text: str | Iterable[str]) -> str | list[str]:
        """The text, or each of a list, with a space in place of its marks."""
        if isinstance(text, str):
            return " ".join(self._mark.sub(" ", text).split())
        return [str(self.remove(line)) for line in text]

    def kept(self, gap: str) -> str:
        """The marks of the text between two words, with a space wherever it has any."""
        return re.sub(r"\s+", " ", "".join(match[0] for match in self._mark_or_space.finditer(gap)))
