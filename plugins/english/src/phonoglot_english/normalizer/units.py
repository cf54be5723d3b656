"""Units of measure after a number."""

import re

from phonoglot import Edit
from phonoglot_english import numbers
from phonoglot_english.normalizer.notation import SCALE, VULGAR, say_number
from phonoglot_english.normalizer.place import word_after, word_before, words_before
from phonoglot_english.normalizer.signs import PLURALS, UNITS
from phonoglot_english.normalizer.tables import COMPASS
from phonoglot_english.phonemes import GB
from phonoglot_packs.scanner import rule

_UNIT = r"[°º]\ ?[CFK]\b|[%‰¢°º]|(?:(?:sq|cu|fl)(?:\ ?\.)?\ ?)?[A-Za-zμµΩ]{1,4}+(?:[²³]|(?<=m)[23]\b)?(?![\w&]|'[a-z])"
PER = r"(?:\ ?/\ ?(?P<per>[A-Za-z]{1,6}+[²³23]?)(?!\w))?"
_UNIT_AFTER = re.compile(rf"(?P<scale>\ {SCALE}\b)?(?P<gap>\ ?-\ ?|\ ?)(?P<unit>{_UNIT}){PER}", re.X)
_UNITS_IN_ANY_CASE = {key.lower(): name for key, name in reversed(UNITS.items()) if len(key) > 1}
_NOT_IN_ANY_CASE = frozenset("in ma pa mo mos ha mi ms hp min gal cal dl cl ns db mv sec hr pb".split())
_PERIODS = {"d": "day", "y": "year"}
_POWERS = dict.fromkeys(("²", "2", "sq"), "square ") | dict.fromkeys(("³", "3", "cu"), "cubic ") | {"fl": "fluid "}


def plural_unit(name: str) -> str:
    """Of "foot", "mile per hour", "degree Celsius" or "kilowatt hour"."""
    words = name.split()
    at = words.index("per") - 1 if "per" in words[1:] else 0 if words[0] in ("degree", "per") else -1
    words[at] = PLURALS.get(words[at], words[at] + "s")
    return " ".join(words)


def is_attribute(text: str, start: int, end: int) -> bool:
    """As in "a 5 km run" and "a $5 bill", whose unit is singular."""
    following = word_after(text, end)
    return word_before(text, start).lower() in ("a", "an") and following.islower() and following not in ("of", "to")


def _unit_name(written: str, dialect: str) -> str | None:
    if written[0] in "°º":
        return UNITS["°" + written[1:].strip()]
    power = ""
    if written[-1] in _POWERS:
        power, written = _POWERS[written[-1]], written[:-1]
    elif written[:2] in _POWERS and len(written) > 2:
        power, written = _POWERS[written[:2]], written[2:].lstrip(". ")
    lower = written.lower()
    name = UNITS.get(written) or (_UNITS_IN_ANY_CASE.get(lower) if lower not in _NOT_IN_ANY_CASE else None)
    if name and dialect == GB:
        name = name.replace("meter", "metre").replace("liter", "litre")
    return power + name if name else None


def say_per(written: str | None, dialect: str) -> str:
    return f" per {_unit_name(written, dialect) or _PERIODS.get(written, written)}" if written else ""


def _is_doubtful(match: re.Match[str]) -> bool:
    """Whether what looks like a unit is more likely a word, an initial or part of a label."""
    text, unit, end = match.string, match["unit"], match.end()
    if match["per"] or not unit.isalpha():
        return False
    if unit == "in":
        after_feet = words_before(text, match.start())[1] in ("ft", "ft.", "feet")
        return (
            bool(match["gap"]) and not after_feet and not re.match(r" ?(?:\)|[x×] )|\.,? [a-z(]", text[end : end + 4])
        )
    if len(unit) > 1:
        return False
    labelled = "-" in match["gap"] or text[end : end + 1] == "-"
    return labelled or (bool(match["gap"]) and unit.isupper() and bool(re.match(r" ?\.? [A-Z]", text[end : end + 4])))


def unit_after(text: str, at: int, dialect: str) -> tuple[re.Match[str], str] | None:
    match = _UNIT_AFTER.match(text, at)
    if match and (name := _unit_name(match["unit"], dialect)) and not _is_doubtful(match):
        return match, name
    return None


def with_unit(figure: str, start: int, unit: re.Match[str], name: str, dialect: str) -> Edit:
    """The edit for a figure and the unit that `unit_after` found."""
    text, end, said = unit.string, unit.end(), say_number(figure, dialect)
    if unit["unit"].isalpha() and re.match(r"\.(?: [a-z(]|,)", text[end : end + 3]):
        end += 1
    if re.fullmatch(rf"[{VULGAR}]|[1-3][/⁄](?:[2-8]|16)", figure) and " over " not in said:
        article = "an" if name.startswith(("inch", "ounce", "hour")) else "a"
        said = f"half {article}" if said == "one half" else f"{said} of {article}"
    elif not ((figure == "1" and not unit["scale"]) or "-" in unit["gap"] or is_attribute(text, start, end)):
        name = plural_unit(name)
    return Edit(start, end, f"{said}{unit['scale'] or ''} {name}{say_per(unit['per'], dialect)}")


@rule(r"""(?:(\d{1,3})°\ ?(\d\d?)['′](?:\ ?(\d\d?(?:\.\d{1,4})?)(?:["″]|''))?|(\d{1,3}(?:\.\d{1,8})?)°(?=\ ?[NSEW]\b))
    (?:\ ?([NSEW])\b)?""")
def bearing(match: re.Match[str], dialect: str) -> Edit:
    figures = zip((match[1] or match[4], match[2], match[3]), ("degree", "minute", "second"), strict=True)
    said = [f"{numbers.decimal(figure, dialect)} {unit}{'s' * (figure != '1')}" for figure, unit in figures if figure]
    return Edit(*match.span(), " ".join([*said, COMPASS[match[5]]] if match[5] else said))


@rule(r"""(?<!['"“‘])(?:([1-9])['′]\ ?(1[01]|\d)(?:["″”]|''|(?![\w'.]))|(\d{1,3}(?:\.\d{1,3})?)([′″"]))""")
def feet_and_inches(match: re.Match[str], dialect: str) -> Edit | None:
    text, start = match.string, match.start()
    if match[1]:
        return Edit(*match.span(), f"{numbers.cardinal(match[1])} foot {numbers.cardinal(match[2])}")
    if match[4] == '"' and re.search(r'(?<!\d)"|“', text[max(0, start - 300) : start]):
        return None
    unit = "foot" if match[4] == "′" else "inch"
    singular = match[3] == "1" or is_attribute(text, *match.span())
    return Edit(*match.span(), f"{numbers.decimal(match[3], dialect)} {unit if singular else plural_unit(unit)}")


RULES = (bearing, feet_and_inches)
