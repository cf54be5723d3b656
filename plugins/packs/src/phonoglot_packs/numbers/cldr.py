"""Number words, separators, plural categories and unit names from Unicode's CLDR."""

import functools
import re
from collections.abc import Callable

from icu4py.messageformat import MessageFormat

from phonoglot import PhonoglotError, clean
from phonoglot_packs.numbers.table import Table
from phonoglot_packs.numbers.written import NoWords

PLURALS = ("zero", "one", "two", "few", "many", "other")
_PLURAL = "{n,plural," + " ".join(f"{name}{{{name}}}" for name in PLURALS) + "}"
_AMOUNT = re.compile(r"[0-9]+(?:[^0-9][0-9]+)*")
_TIDY = str.maketrans("’ʼ", "''", "\xad\u200b,")


class Locale:
    def __init__(self, table: Table) -> None:
        self._table = table
        # The user's region replaces the table's, and so does a script that the table does not write for itself.
        language, *tags = table.get("locale", "root").split("_")
        scripts = [tag.title() for tag in table.language.subtags if tag in ("latn", "cyrl", "hans", "hant")]
        scripts = [tag for tag in tags if len(tag) == 4] or scripts[:1]
        regions = [table.region] if table.region else [tag for tag in tags if len(tag) != 4]
        self.name = "_".join([language, *scripts, *regions]) if "locale" in table else "root"
        self._correct = table.rewriter(table.get("corrections", ()), table.at("corrections"))
        self._ruleset = functools.cache(self._load_ruleset)
        self.spell = functools.lru_cache(maxsize=20_000)(self._spell)

    @property
    def decimal_mark(self) -> str:
        return self._format("", 1.5, self.name)[1]

    def _format(self, skeleton: str, number: float, locale: str) -> str:
        return clean(_message(f"{{n,number,::{skeleton}}}", locale).format({"n": number}))

    def _load_ruleset(self, ruleset: str) -> Callable[[float], str]:
        if locale := self._table.get("rbnf"):
            from unicode_rbnf import RbnfEngine
            from unicode_rbnf.engine import NoRuleForNumberError

            if locale not in RbnfEngine.get_supported_languages():
                raise PhonoglotError(f"{self._table.at('rbnf')}: unicode-rbnf has no language {locale!r}")
            engine = RbnfEngine.for_language(locale)
            names = None if ruleset == "numbering" else [f"spellout-{ruleset}"]
            if names and names[0] not in engine.rulesets:
                known = ", ".join(name.removeprefix("spellout-") for name in engine.rulesets)
                raise PhonoglotError(f"{self._table.at('forms')}: no CLDR rule set {ruleset!r}; there are {known}")

            def spell(number: float) -> str:
                try:
                    return engine.format_number(number, ruleset_names=names).text
                except NoRuleForNumberError:
                    raise NoWords from None

            return spell
        message = _message(f"{{n,spellout,%spellout-{ruleset}}}", self.name)
        return lambda number: message.format({"n": number})

    def _spell(self, number: float, ruleset: str = "numbering") -> str:
        return self._correct(self._ruleset(ruleset)(number).translate(_TIDY)).replace("\u200c", "")

    def plural(self, number: float) -> str:
        return _message(_PLURAL, self.name).format({"n": number})

    def unit(self, unit: str, number: float) -> str | None:
        """A template such as `{} metres` for this many of a CLDR unit or ISO 4217 currency, if its name is known."""
        kind = "currency" if unit.isupper() else "unit"
        skeleton = f"{kind}/{unit} unit-width-full-name .### group-off"
        named, unnamed = (self._format(skeleton, number, name) for name in (self.name, "root"))
        template = " ".join(_AMOUNT.sub(" {} ", named, count=1).split())
        words = template.replace("{}", "").strip()
        # Where CLDR has no name it gives the symbol. Some forms, such as the Arabic dual, leave out the number.
        if words == _AMOUNT.sub("", unnamed).strip() or re.search("[%‰°/²³]", words):
            return None
        return template


def has_unit(unit: str) -> bool:
    try:
        _message(f"{{n,number,::{'currency' if unit.isupper() else 'unit'}/{unit}}}", "root")
    except ValueError:
        return False
    return True


@functools.lru_cache(maxsize=2000)
def _message(pattern: str, locale: str) -> MessageFormat:
    return MessageFormat(pattern, f"{locale}@numbers=latn")
