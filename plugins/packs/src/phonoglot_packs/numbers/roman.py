"""Roman numerals."""

import contextlib
import re
import unicodedata
from collections.abc import Iterator

from phonoglot import Edit
from phonoglot_packs.numbers.grammar import Grammar
from phonoglot_packs.numbers.written import NoWords, context_of
from phonoglot_packs.roman import roman_value

_WORD = re.compile(r"[xIVXLCDMХІⅠ-Ⅻ](?<![^\W\d].)[^\W\d]{0,30}+(?![^\W\d])")
_ONES = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_SMALL = {"X" * (value // 10) + _ONES[value % 10]: value for value in range(1, 40)}


class Roman:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar, table = grammar, grammar.table
        facts = table.part("roman")
        rulers, ranked, labels = (
            table.words(facts.get(key, ()), table.at("roman", key)) for key in ("rulers", "ranked", "labels")
        )
        self._rulers = tuple(rulers)
        self._ranked = tuple(word.lower() for word in ranked)
        self._labels = {word.lower() for word in labels}
        self._dot: bool = facts.get("dot", False)
        self._suffixed = {
            numeral + suffix: f"{value}{suffix}"
            for numeral, value in _SMALL.items()
            for suffix in facts.get("first_suffixes" if value == 1 else "suffixes", ())
        }

    def notices(self, chunk: str) -> bool:
        return any(word in self._suffixed or _is_numeral(_as_latin(word)) for word in _WORD.findall(chunk))

    def __call__(self, line: str) -> Iterator[Edit]:
        for word in _WORD.finditer(line):
            with contextlib.suppress(NoWords):
                if edit := self._read(word):
                    yield edit

    def _read(self, word: re.Match[str]) -> Edit | None:
        line, (start, end), grammar = word.string, word.span(), self._grammar
        numeral = _as_latin(word[0])
        if numeral in self._suffixed:
            return Edit(start, end, self._suffixed[numeral])  # "XIXe" as "19e", for the next normalizer
        if not _is_numeral(numeral) or line[end : end + 1] in ("'", "-"):
            return None
        value, context = roman_value(numeral), context_of(line, start, end)
        previous = line[max(0, start - 30) : start].split()[-1:] or [""]
        name = previous[0].lstrip('(«"')
        small = numeral in _SMALL
        dotted = self._dot and line[end : end + 1] == "." and end + 1 < len(line)
        if name.lower() in self._labels and (small or len(numeral) > 1):
            return Edit(start, end, grammar.numbered(value, name))
        if word[0].islower() and not context.noun.startswith(self._ranked):
            return None
        if not small:
            is_number = len(numeral) > 3 and value > 39
            return Edit(start, end, grammar.spell(value)) if is_number else None
        if name.startswith(self._rulers):
            return Edit(start, end + dotted, grammar.regnal(value, name, context))
        if dotted:
            context = context_of(line, start, end + 1)
        if context.noun.lower().startswith(self._ranked):
            return Edit(start, end + dotted, grammar.ordinal(value, context.given("roman")))
        # A lone letter is more often a word or an initial, and so are these.
        if len(numeral) == 1 or (numeral in ("XXX", "VI", "XI") and not name.istitle()):
            return None
        return Edit(start, end, grammar.spell(value))


def _is_numeral(word: str) -> bool:
    return word.isupper() and roman_value(word) > 0


def _as_latin(word: str) -> str:
    """Roman numerals are also typed in lower case, with their own characters, and with the Cyrillic Х and І."""
    if word[0] == "x" and len(word) > 1 and not word.strip("xvi"):
        return word.upper()
    if word.isascii() or word in ("Х", "І"):
        return word
    return unicodedata.normalize("NFKC", word).replace("Х", "X").replace("І", "I")
