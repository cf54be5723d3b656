"""Sums of money, with the currency before or after."""

import re

from phonoglot import Edit
from phonoglot_english import numbers
from phonoglot_english.normalizer.notation import DECIMAL, SCALE, say_number
from phonoglot_english.normalizer.signs import CURRENCIES, SCALES
from phonoglot_english.normalizer.units import PER, is_attribute, plural_unit, say_per
from phonoglot_packs.scanner import any_of, rule

_CURRENCY = any_of(CURRENCIES)
_CURRENCY_BEFORE = re.compile(rf"(?:(?<![A-Za-z])({_CURRENCY})|([$£€]))(?:(?<=Rs)\.)? ?((?<! )[-−])?$")


def _money(figure: str, scale: str, currency: str, singular: bool, dialect: str) -> str:
    unit, hundredth = CURRENCIES[currency].split("/")
    whole, _, part = figure.partition(".")
    units = unit if singular else plural_unit(unit)
    if scale or len(part) > 2 or (part and not hundredth):
        return " ".join(filter(None, (say_number(figure, dialect), scale, units)))
    cents = int(part.ljust(2, "0"))
    said = (
        [f"{say_number(whole or '0', dialect)} {unit if whole == '1' else units}"]
        if whole.strip("0") or not cents
        else []
    )
    if cents:
        said.append(f"{numbers.cardinal(str(cents))} {hundredth if cents == 1 or singular else plural_unit(hundredth)}")
    return " and ".join(said)


@rule(rf"""(?P<figure>{DECIMAL})(?:(?P<first>[kKmM])?[-–](?P<upper>{DECIMAL}))?
    (?:[ -]?(?P<scale>{SCALE})\b|(?:\ (?=[bm]n\b|m\b|[MB]\b(?!\.)))?(?P<short>(?i:{"|".join(SCALES)}))\b)?
    (?:\ ?(?P<currency>{_CURRENCY})(?![\w]|\ ?\.?\d)|\ (?:dollars|pounds|euros)\b)?{PER}""")
def money(match: re.Match[str], dialect: str) -> Edit | None:
    text, (start, end), figure = match.string, match.span(), match["figure"]
    currency = match["currency"]
    if lead := _CURRENCY_BEFORE.search(text, max(0, start - 6), start):
        currency, start = currency or lead[1] or lead[2], lead.start()
    if not currency:
        return None
    scale = (match["scale"] or SCALES.get((match["short"] or "").lower(), "")).lower()
    said = _money(match["upper"] or figure, scale, currency, is_attribute(text, start, end), dialect)
    if match["upper"]:
        said = (
            f"{say_number(figure, dialect)} {SCALES[match['first'].lower()] + ' ' if match['first'] else ''}to {said}"
        )
    return Edit(start, end, "minus " * bool(lead and lead[3]) + said + say_per(match["per"], dialect))


RULES = (money,)
