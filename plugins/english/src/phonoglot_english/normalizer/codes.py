"""Digits that are not an amount: telephone numbers, serial numbers, versions and house numbers."""

import re

from phonoglot import Edit
from phonoglot_english import numbers
from phonoglot_english.normalizer.place import before, word_after, word_before
from phonoglot_english.normalizer.signs import UNITS
from phonoglot_english.normalizer.tables import STATES
from phonoglot_packs.scanner import rule

_CODE_WORDS = frozenset(
    "call called dial dialed code pin zip extension phone telephone fax isbn issn otp passcode".split()
)
_STATE_WORDS = frozenset(name.split()[-1].lower() for name in (*STATES.values(), *STATES, "DC")) - {"in", "or", "me"}
_MEASURES = UNITS.keys() - {"in"} | {*"people times dollars euros pounds miles".split()}
_STREET = "Street|Avenue|Road|Drive|Lane|Boulevard|Court|Place|Way|Highway|Parkway|Expressway|Terrace|Crescent"


def _groups(text: str) -> str:
    groups = re.findall(r"\d+", text)
    return ", ".join("eight hundred" if group == "800" else numbers.digits(group) for group in groups)


@rule(r"""(?:
      (?<=\+)\d{1,3}(?:[ .-]{0,2}\(\d{1,4}\))?(?:[ .-]?\d{2,4}){3,5}   # international
    | (?:1[ .-]?)?(?:\(?\d{3}\)[ -]?|\d{3}[ ./-])\d{3}[ .-]\d{4}       # North American
    | 1-8\d\d(?=-[A-Z])
    | 0\d{2,4}\)?[ -]\d{3,4}[ -]?\d{3,4}                               # British
    | \d{3}-\d\d-\d{4} | \d{5}-\d{4}                                   # social security number, ZIP+4
    | (?!(?:19|20)\d\d\ (?:19|20))\d{4}(?:[ -]\d{4}){3}                # card
    | (?=[\d-]{13})\d{1,7}(?:-\d{1,7}){3,5}                            # ISBN
    | (?P<local>\d{3}-\d{4})
    )(?!\d|[.,]\d)""")
def telephone(match: re.Match[str], dialect: str) -> Edit | None:
    text, (start, end) = match.string, match.span()
    is_round = match[0][2] == match[0][-1] == "0" or word_after(text, end) in _MEASURES
    if match["local"] and is_round and word_before(text, start).lower().strip(":") not in _CODE_WORDS:
        return None
    lead = text[start - 1 : start]
    takes_lead = lead == "+" or (lead == "(" and ")" in match[0])
    return Edit(start - takes_lead, end, "plus " * (lead == "+") + _groups(match[0]))


@rule(r"\d{1,5}(?:\.\d{1,5}){2,7}(?!\d)")
def version(match: re.Match[str], dialect: str) -> Edit:
    parts = match[0].split(".")
    if len(parts) == 4:
        return Edit(*match.span(), " dot ".join(map(numbers.digits, parts)))
    said = (numbers.digits(part) if part[0] == "0" else numbers.cardinal(part, dialect) for part in parts)
    return Edit(*match.span(), " point ".join(said))


@rule(rf"[1-9]\d{{2,3}}(?=[A-Za-z]?\ (?:[A-Z\d]\w{{0,20}}\.?\ ){{1,3}}(?i:{_STREET})\b)")
def house_number(match: re.Match[str], dialect: str) -> Edit:
    return Edit(*match.span(), numbers.in_pairs(match[0], dialect))


def _is_code(figure: str, earlier: str, lead: str, following: str) -> bool:
    if figure[0] == "0":
        return len(figure) > 2
    if len(figure) > 6:
        is_amount = following in _MEASURES or re.search(r"(?:[$£€¥₹=*×÷^<>] ?|(?<!\w)[-−])$", lead)
        return not (figure.endswith("000") or is_amount)
    if len(figure) == 5 and earlier in _STATE_WORDS:
        return True
    if figure == "911" and following in ("call", "calls", "operator", "dispatcher"):
        return True
    named = earlier in _CODE_WORDS or re.search(r"(?i)(?:card ending in|(?:code|pin) is) $", lead)
    counts = figure.endswith("00") or (len(following) > 3 and following.endswith("s"))
    return len(figure) > 2 and bool(named) and not counts


@rule(r"\d{2,}+(?![.,]\d|%)")
def code(match: re.Match[str], dialect: str) -> Edit | None:
    text, figure, (start, end) = match.string, match[0], match.span()
    earlier = word_before(text, start).lower().strip(":,#")
    if _is_code(figure, earlier, before(text, start), word_after(text, end)):
        return Edit(start, end, numbers.digits(figure))
    if (earlier in ("room", "flight", "suite") and len(figure) in (3, 4)) or text[start : end + 1] in ("401k", "401("):
        return Edit(start, end, numbers.in_pairs(figure, dialect))
    return None


RULES = (telephone, version, house_number, code)
