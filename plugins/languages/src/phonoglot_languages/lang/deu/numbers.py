"""German ordinals, whose ending depends on the article before them, and whose dot may end a sentence."""

import re

from phonoglot_packs.numbers.grammar import Grammar, Rule
from phonoglot_packs.numbers.table import Match, Table
from phonoglot_packs.numbers.written import Context, around

# The strong endings, by case and gender.
_ENDINGS = {
    "nominative": {"masculine": "er", "feminine": "e", "neuter": "es"},
    "accusative": {"masculine": "en", "feminine": "e", "neuter": "es"},
    "dative": {"masculine": "em", "feminine": "er", "neuter": "em"},
    "genitive": {"masculine": "es", "feminine": "er", "neuter": "es"},
}
_NEXT_WORD = re.compile(r"\s?(?:[-–/,]\s?[0-9]{1,3}\.\s?)*([^\W\d]*)")


class German(Grammar):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._cases = {word: case for case in _ENDINGS for word in table.lists.get(case, ())}
        self._determiners = {word: kind for kind in ("en", "e", "strong") for word in table.lists[f"before_{kind}"]}

    def ordinal(self, value: int, context: Context) -> str:
        return self.spell(value, "ordinal")[:-1] + self._ending(context)

    def _ending(self, context: Context) -> str:
        first, second, third = context.before
        if first in ("bis", "und", "oder") and second[:-1].isdigit():
            first, second = third, ""
        elif first[:1].isdigit() and first.endswith((".-", ".–", "./")):
            first, second = second, third
        gender = self.agreement.class_of("gender", context.noun)
        if first == "der":
            return "en" if gender == "feminine" or second in self._cases else "e"
        if ending := self._determiners.get(first):
            return _ENDINGS["nominative"][gender] if ending == "strong" else ending
        if context.noun.title() in self.months and first in self._cases:
            return "en"
        return _ENDINGS[self._cases.get(first, "nominative")][gender]

    def regnal(self, value: int, name: str, context: Context) -> str:
        case = next((self._cases[word] for word in context.before[1:] if word in self._cases), "nominative")
        stem = self.spell(value, "ordinal").title()
        if name.endswith(("a", "eth", "ne")):
            return f"der {stem}n" if case in ("dative", "genitive") else f"die {stem}"
        article = {"nominative": "der", "accusative": "den", "dative": "dem", "genitive": "des"}[case]
        return f"{article} {stem}" + ("" if case == "nominative" else "n")

    def numbered(self, value: int, label: str) -> str:
        return self.spell(value)

    def fraction(self, top: int, bottom: int, context: Context) -> str:
        if (top, bottom) != (1, 2):
            return super().fraction(top, bottom, context)
        if not context.noun[:1].isupper():
            return "einhalb"
        case, gender = self._cases.get(context.before[0], "nominative"), self.agreement.class_of("gender", context.noun)
        return f"{self.integer(1, context)} halb{'en' if case in ('dative', 'genitive') else _ENDINGS[case][gender]}"

    def rules(self) -> list[Rule]:
        return [(r"<day>\.<month>\.(?![0-9])", self._day_and_month), (r"(0?[0-9]{1,3})\.(?![0-9.])", self._dotted)]

    def _day_and_month(self, match: Match) -> str | None:
        context, day, month = around(match), match["day"], match["month"]
        before = context.before[0]
        is_date = before in self._cases or before in self._determiners or "0" in (day[0], month[0]) or int(day) > 12
        return self.date(int(day), self.months[int(month) - 1], None, context) if is_date else None

    def _dotted(self, match: Match) -> str | None:
        following = _NEXT_WORD.match(match.string, match.end(), match.end() + 80)
        assert following
        noun, lists = following[1], self.table.lists
        context = around(match)._replace(noun=noun)
        before = context.before[0]
        if before in lists["labels"]:
            return None
        if before in self._determiners or noun.islower() or noun.title() in self.months:
            return self.ordinal(int(match[1]), context) + ("." if match.end() == len(match.string) else "")
        # Otherwise the dot ends a sentence, unless a noun follows that seldom starts one.
        is_ranked = not before or noun.endswith(tuple(self.table["roman"]["ranked"]))
        if match[0] == match.string or (noun and noun.lower() not in lists["not_nouns"] and is_ranked):
            return self.ordinal(int(match[1]), context)
        return None
