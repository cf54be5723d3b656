"""Everything written with digits. At each figure the first rule that has something to say wins."""

import functools
import re

from phonoglot import Edit, Normalize
from phonoglot_english.normalizer import amounts, codes, dates, money, units
from phonoglot_english.normalizer.notation import VULGAR
from phonoglot_packs.scanner import Scanner

_RULES = (*dates.RULES, *codes.RULES, *money.RULES, *units.RULES, *amounts.RULES)
_scan = Scanner(f"[0-9{VULGAR}]", _RULES, re.X)
_LEAD = re.compile(r"(?:(?<![\w.,%)\]-])[-–]|[−#~]|# |(?<![\w>-])[<>]|(?<![\w'])A|\bv)$")
_LEADS = {"#": "number", "~": "about", "<": "less than", ">": "more than", "v": "version"}
_OPERATORS = {
    "x": "by",
    "X": "by",
    "×": "by",
    "*": "times",
    "/": "slash",
    "~": "to",
    "<": "is less than",
    ">": "is greater than",
}
_ARITHMETIC = {"x": "times", "×": "times", "-": "minus", "–": "minus", "/": "divided by"}
_YEARS = re.compile(r"[12]\d{3} .[12]\d{3}\b")
_CHAIN = re.compile(r"\d-\d+-\d")


def _between(text: str, start: int, end: int) -> str | None:
    """The word for the sign between two figures."""
    gap = text[start:end]
    sign = gap.strip(" ")
    if len(sign) != 1:
        return None
    if sign in _ARITHMETIC and "=" in text[max(0, start - 20) : end + 20]:
        return _ARITHMETIC[sign]
    if sign in "-–" or (sign == "—" and gap == sign):
        is_minus = gap[0] == " " != gap[-1] and not _YEARS.match(text, max(0, start - 4))
        return None if is_minus or _CHAIN.search(text, max(0, start - 4), end + 4) else "to"
    return _OPERATORS.get(sign) if len(gap) != 2 else None


def _with_lead(text: str, edit: Edit, done: int) -> Edit:
    """The edit, taking in a sign just before it."""
    if not (lead := _LEAD.search(text, max(done, edit.start - 2), edit.start)):
        return edit
    # The hyphen keeps the A of "A4" from being taken for the article.
    said = "A-" if lead[0] == "A" else _LEADS.get(lead[0][0], "minus") + " "
    return Edit(lead.start(), edit.end, said + edit.replacement)


def _edits(dialect: str, text: str) -> list[Edit]:
    edits: list[Edit] = []
    done = 0
    for edit in _scan(text, dialect):
        if edits and edit.start - done <= 3 and (word := _between(text, done, edit.start)):
            edits += Edit(done, edit.start, f"{word} " if text[done].isalpha() else f" {word} "), edit
        else:
            edits.append(_with_lead(text, edit, done))
        done = edit.end
    return edits


def load(dialect: str) -> Normalize:
    return functools.partial(_edits, dialect)
