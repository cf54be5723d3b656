"""The names of units, currencies and scales: the table's, or else CLDR's."""

import functools
from pathlib import Path

from phonoglot import PhonoglotError
from phonoglot_packs import folders
from phonoglot_packs.numbers.agreement import Agreement
from phonoglot_packs.numbers.cldr import Locale, has_unit
from phonoglot_packs.numbers.spelling import best, with_ending
from phonoglot_packs.numbers.table import Table
from phonoglot_packs.numbers.written import Features, NoWords

SCALES = {"hundred": 2, "thousand": 3, "myriad": 4, "lakh": 5, "million": 6, "crore": 7, "billion": 9, "trillion": 12}


@functools.cache
def _shared_symbols() -> dict[str, str]:
    units = folders.read_toml(Path(__file__).with_name("symbols.toml"))
    return {symbol: unit for unit, symbols in units.items() for symbol in symbols}


class Units:
    def __init__(self, table: Table, locale: Locale, agreement: Agreement) -> None:
        self._locale, self._agreement = locale, agreement
        self._order: str = table.part("amounts").get("order", "{number} {noun}").replace("{number}", "{}")
        self.symbols = {symbol: unit for symbol, unit in (_shared_symbols() | table.part("symbols")).items() if unit}
        self._names: dict[str, dict[Features, str]] = {}
        self._alone: dict[str, list[str]] = {}
        self.features: dict[str, Features] = {}
        for unit, facts in table.part("units").items():
            facts, at = {"other": facts} if isinstance(facts, str) else dict(facts), table.at("units", unit)
            self._alone[unit] = facts.pop("alone", [])
            self.features[unit] = agreement.check(facts.pop("is", "").split(), at)
            self._names[unit] = {agreement.check(key.split(), at): name for key, name in facts.items()}
        self._derived = {
            agreement.check(key.split(), table.at("nouns", key)): facts for key, facts in table.part("nouns").items()
        }
        for symbol, unit in table.part("symbols").items():
            self.check(unit, table.at("symbols", symbol))
        for currency, unit in table.part("money").get("cents", {}).items():
            self.check(unit, table.at("money", "cents", currency))
        self.template = functools.cache(self._template)

    def check(self, unit: str, at: str) -> None:
        if unit and unit not in self._names and not has_unit(unit):
            raise PhonoglotError(f"{at}: CLDR has no unit {unit!r}; give its name under [units]")

    def is_named(self, unit: str) -> bool:
        return bool(self._names.get(unit))

    def _template(self, unit: str, plural: str, features: Features = frozenset(), derive: bool = True) -> str:
        """Such as `{} metres`, for a plural category, and a case or other features."""
        names = self._names.get(unit, {})
        wanted = features | {plural}
        key = best([*names, *(self._derived if derive and len(names) != 1 else ())], wanted)
        if key is not None and key not in names:
            facts = self._derived[key]
            words = self._template(unit, facts.get("from", "one"), derive=False).split(" ")
            for index in [index for index, word in enumerate(words) if word != "{}"][: facts.get("first", 1)]:
                words[index] = with_ending(words[index], facts.get("endings", {}))
            return " ".join(words)
        if key is None and names:
            key = best(names, features | {"other"}) or next(iter(names))
        if key is not None:
            is_template = "{}" in names[key] or plural in self._alone[unit]
            return names[key] if is_template else self._order.replace("{noun}", names[key])
        if has_unit(unit) and (template := self._locale.unit(unit, self._agreement.sample(plural))):
            return template
        raise NoWords

    def noun(self, unit: str, plural: str, features: Features = frozenset()) -> str:
        return " ".join(self.template(unit, plural, features).replace("{}", "").split())
