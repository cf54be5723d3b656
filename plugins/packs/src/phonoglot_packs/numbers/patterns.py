"""What is tried at a digit before it is read as an amount: the table's rules and affixes, dates, times, fractions."""

import functools
import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

import regex

from phonoglot import PhonoglotError
from phonoglot_packs.numbers.grammar import Grammar, Rule
from phonoglot_packs.numbers.table import Match, Pattern, any_of, matcher
from phonoglot_packs.numbers.templates import Template, Values
from phonoglot_packs.numbers.written import Context, Number, around

_VULGAR = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
_MAY_BE_FORMAT = re.compile(rf"[0-9]*+(?:[-./:⁄]|\s?[h{_VULGAR}]|\s[0-9])").match  # each of `Formats` starts so


class TableRule(NamedTuple):
    pattern: Pattern
    prefix: Pattern | None  # matched backwards from the digit
    say: Callable[[Values, Context], str]


def table_rules(grammar: Grammar) -> Iterator[TableRule]:
    table = grammar.table
    for at, row in table["rules"]:
        if "match" not in row or "say" not in row:
            raise PhonoglotError(f"{at}: needs the keys match and say")
        pattern = table.pattern(row["match"], at)
        prefix = table.pattern(f"(?r){row['prefix']}", at) if "prefix" in row else None
        template = grammar.template(row["say"], [*pattern.groupindex, *(prefix.groupindex if prefix else ())], at)
        yield TableRule(pattern, prefix, functools.partial(grammar.fill, template))
    # The degree sign of "3° C" is no suffix.
    word_end = r"(?![\w'])(?!(?<=[°º])\s?[CF](?![\w']))" if table.language.spaced else ""
    if suffixes := table.part("suffixes"):
        pattern = table.pattern(
            rf"(?<![0-9][.,])(?P<n>[1-9][0-9]{{0,5}})(?P<affix>{any_of(suffixes)}){word_end}", table.at("suffixes")
        )
        yield TableRule(pattern, None, _affixed(grammar, "suffixes"))
    if prefixes := table.part("prefixes"):
        word_start = r"(?<!\w)" if table.language.spaced else ""
        prefix = regex.compile(rf"(?ri){word_start}(?P<affix>{any_of(prefixes)})")
        yield TableRule(table.pattern("<n><end>", table.at("prefixes")), prefix, _affixed(grammar, "prefixes"))


def _affixed(grammar: Grammar, key: str) -> Callable[[Values, Context], str]:
    choices: dict[str, list[Template]] = {}
    for affix, forms in grammar.table[key].items():
        texts = [
            form if "{" in form else f"{{n:{form} agree}}" for form in ([forms] if isinstance(forms, str) else forms)
        ]
        choices[affix.casefold()] = [grammar.template(text, ["n"], grammar.table.at(key, affix)) for text in texts]

    def say(values: Values, context: Context) -> str:
        def shared(template: Template) -> int:
            features = template.fields[0].features
            found, _ = grammar.agreement(Number(values["n"] or ""), context.given(*features & grammar.spelling.kinds))
            return len(features & found)

        templates = choices[(values["affix"] or "").casefold()]
        return grammar.fill(max(templates, key=shared) if len(templates) > 1 else templates[0], values, context)

    return say


class Formats:
    """Dates, times and fractions in digits, each if the table says how to read it."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar, table = grammar, grammar.table
        self._before_time = matcher(table.words(table.part("times").get("before", ()), table.at("times", "before")))
        self._own = [(table.pattern(pattern, "numbers.py"), say) for pattern, say in grammar.rules()]
        self._all = [
            (table.pattern(pattern, table.at(key)), say)
            for key, rules in (("dates", self._dates), ("times", self._times), ("fractions", self._fractions))
            if key in table
            for pattern, say in rules()
        ] + self._own

    def at(self, line: str, start: int) -> list[tuple[Pattern, Callable[[Match], str | None]]]:
        """The rules that are worth trying at a digit."""
        return self._all if _MAY_BE_FORMAT(line, start) else self._own

    def _dates(self) -> Iterator[Rule]:
        dates = self._grammar.table["dates"]
        orders = {"dmy": ("<day>", "<month>"), "mdy": ("<month>", "<day>"), "ymd": ("<day>", "<month>")}
        if dates.get("order", "dmy") not in orders:
            raise PhonoglotError(f"{self._grammar.table.at('dates', 'order')}: must be dmy, mdy or ymd")
        first, second = orders[dates.get("order", "dmy")]
        tail = rf"(?:\s?(?:{dates['tail']}))?" if "tail" in dates else ""
        yield (
            rf"{first}(?P<mark>[./-]){second}(?P=mark)(?P<year>[12][0-9]{{3}}|[0-9]{{2}})<end>(?!-[0-9]){tail}",
            self.date,
        )
        yield rf"<year>(?P<mark>[./-])(?P<dot>(?<=\.) )?<month>(?P=mark)(?(dot) )<day><end>{tail}", self.date
        if dates.get("short", True) and dates.get("order", "dmy") == "dmy":
            yield r"<day>/(?P<month>0[1-9]|1[0-2])<end>", self._short_date

    def _times(self) -> Iterator[Rule]:
        tail = rf"(?:\s?(?:{self._grammar.table['times'].get('tail', '(?!)')})(?!\w))"
        yield rf"<hour>:<minute>(?::(?P<second>[0-5][0-9]))?<end>{tail}?", self._time
        yield r"<hour>\s?h\s?<minute>(?:\s?min)?(?![0-9A-Za-zÀ-ÿ])", self._time
        yield rf"<hour>\.<minute><end>(?P<tail>{tail})?", self._dotted_time

    def _fractions(self) -> Iterator[Rule]:
        whole = "(?P<whole>[0-9]{1,3})"
        yield rf"(?<!/)(?:{whole}\s)?(?P<top>[1-9][0-9]?)[/⁄](?P<bottom>[1-9][0-9]{{0,3}})<end>", self._fraction
        yield rf"(?:{whole}\s?)?(?P<vulgar>[{_VULGAR}])", self._fraction

    def date(self, match: Match) -> str | None:
        year = match.groupdict().get("year")
        if year and len(year) == 2 and match["mark"] != "/" and len(match["day"] + match["month"]) == 2:
            return None  # more likely a version
        number = int("20" + year if year[0] == "0" else year) if year else None
        month = self._grammar.months[int(match["month"]) - 1]
        return self._grammar.date(int(match["day"]), month, number, around(match))

    def _short_date(self, match: Match) -> str | None:
        is_fraction = match["month"][0] != "0" and match["day"][0] != "0" and int(match["day"]) <= int(match["month"])
        return None if is_fraction else self.date(match)

    def _time(self, match: Match) -> str:
        hour, minute = int(match["hour"]), int(match["minute"])
        if second := int(match.groupdict().get("second") or 0):
            return self._grammar.time_with_seconds(hour, minute, second, around(match))
        return self._grammar.time(hour, minute, around(match))

    def _dotted_time(self, match: Match) -> str | None:
        after = match.string[match.end() : match.end() + 12].split()
        has_unit = bool(after) and after[0].rstrip(".,") in self._grammar.units.symbols
        is_time = match["tail"] or (self._before_time(around(match).before[0]) and not has_unit)
        return self._time(match) if is_time else None

    def _fraction(self, match: Match) -> str | None:
        vulgar = match.groupdict().get("vulgar")
        top, bottom = map(
            int, unicodedata.normalize("NFKC", vulgar).split("⁄") if vulgar else match.group("top", "bottom")
        )
        if top >= bottom or (bottom > 20 and top > 1 and bottom not in (32, 64, 100, 1000)) or bottom > 1000:
            return None
        if match["whole"]:
            return self._grammar.mixed(int(match["whole"]), top, bottom, around(match))
        return self._grammar.fraction(top, bottom, around(match))
