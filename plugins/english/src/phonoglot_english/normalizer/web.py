"""Web addresses, e-mail addresses and file names."""

import re
from collections.abc import Iterator

from phonoglot import Edit, Normalize
from phonoglot_english import numbers
from phonoglot_english.normalizer.signs import ADDRESS_MARKS
from phonoglot_packs.web import ADDRESS, say_address

_ADDRESS = re.compile(ADDRESS)
_SPELLED = frozenset("edu io ai uk ca au de fr eu ru ly py ac us api asp aspx url id faq exe".split())


def _say_digits(part: str) -> str:
    if re.fullmatch(r"(19|20)\d\d", part):
        return numbers.year(part)
    return numbers.cardinal(part) if len(part) <= 2 and part[0] != "0" else numbers.digits(part)


def _say(part: str) -> str:
    if part.lower() == "mailto":
        return "mail to"
    return " ".join(part.upper()) if part.lower() in _SPELLED or part == "a" else part


def _edits(text: str) -> Iterator[Edit]:
    for match in _ADDRESS.finditer(text):
        yield Edit(*match.span(), " ".join(map(_say, say_address(match[0], ADDRESS_MARKS, _say_digits))))


def load(dialect: str) -> Normalize:
    return _edits
