"""Everything written with digits. At each figure the first rule that has something to say wins."""

import functools
import re
from collections.abc import Iterator

from phonoglot import Edit, Normalize
from phonoglot_english.normalizer import amounts, codes, dates, money, units
from phonoglot_english.normalizer.notation import VULGAR
from phonoglot_packs.digits import IS_BARE_POINT, between_operands, starts_bound
from phonoglot_packs.scanner import Scanner, follows, precedes

_RULES = (*dates.RULES, *codes.RULES, *money.RULES, *units.RULES, *amounts.RULES)
_scan = Scanner(rf"[0-9{VULGAR}.](?:(?<!\.)|{IS_BARE_POINT})", _RULES, re.X)
_LEAD = re.compile(r"(?:(?:(?<![\w.,%)\]-])|(?<=\d,))[-–]|[−#~]|# |(?<![\w>-])[<>]|(?<![\w'])A|\bv)$")
_LEADS = {"#": "number", "~": "about", "<": "less than", ">": "more than", "v": "version"}
_OPERATORS = {
    "x": "by",
    "X": "by",
    "×": "by",
    "*": "times",
    "/": "slash",
    "~": "to",
    "^": "to the power of",
    "<": "is less than",
    ">": "is greater than",
}
_ARITHMETIC = {"x": "times", "×": "times", "-": "minus", "–": "minus", "/": "divided by"}
_SIGN = re.compile(r"[-*/^<>](?:(?<!-)(?!=)|(?<=-)(?=[ \d(].{0,18}=))")
_PERIOD = r"(?:day|night|week|month|year|hour|minute|second|person|hr|min|sec|yr|mo|kg|km|lb)\b"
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


def _say_sign(match: re.Match[str]) -> str | None:
    sign, text, (start, end) = match[0], match.string, match.span()
    if sign == "/" and follows(match, r"\d") and precedes(match, _PERIOD):
        return "per"
    if sign == "*" and follows(match, r"(?<![\d*])[1-7]") and precedes(match, " (?:hotel|rating|resort|review)"):
        return "star"
    if not between_operands(match):
        is_bound = sign in "<>" and (starts_bound(match) or (follows(match, "[a-z] ") and precedes(match, r" \.?\d")))
        return _LEADS[sign] if is_bound else None
    in_sum = "=" in text[max(0, start - 20) : end + 20]
    if sign == "/" and (in_sum or follows(match, r"\) ?") or precedes(match, r" ?\(")):
        return _ARITHMETIC[sign]
    return _ARITHMETIC[sign] if sign == "-" and in_sum else _OPERATORS.get(sign)


def _signs(text: str) -> Iterator[Edit]:
    """Signs beside a bracket, a variable, a unit or another sign."""
    return (Edit(*match.span(), said) for match in _SIGN.finditer(text) if (said := _say_sign(match)))


def _edits(dialect: str, text: str) -> list[Edit]:
    edits: list[Edit] = []
    done = 0
    for edit in _scan(text, dialect):
        if edits and text[done : edit.start] in ("--", "–-", "~-", "–−", "~−"):
            is_negative = text[done : edit.start] != "--" or edits[-1].replacement.startswith("minus")
            edits += Edit(done, edit.start, " to minus " if is_negative else " to "), edit
        elif edits and edit.start - done <= 3 and (word := _between(text, done, edit.start)):
            edits += Edit(done, edit.start, f"{word} " if text[done].isalpha() else f" {word} "), edit
        else:
            edits.append(_with_lead(text, edit, done))
        done = edit.end
    # Those that are part of a figure's edit overlap it, and are dropped.
    return [*edits, *_signs(text)]


def load(dialect: str) -> Normalize:
    return functools.partial(_edits, dialect)
