"""Chooses a number's kind, gender and case from its neighbours."""

import functools
from collections.abc import Callable, Collection, Iterable
from typing import Any, NamedTuple

from phonoglot import PhonoglotError
from phonoglot_packs.numbers.cldr import PLURALS, Locale
from phonoglot_packs.numbers.schema import CONDITIONS
from phonoglot_packs.numbers.table import Table, matcher
from phonoglot_packs.numbers.written import Context, Features, Number

ROLES = ("unit", "scaled", "decimal", "date", "time", "fraction", "range", "first", "last", "roman", "regnal", "label")
_NEIGHBOURS = ("", "then", "before")
_SAMPLES = (1, 2, 3, 5, 0, 11, 100, 1.5)


class _Rule(NamedTuple):
    bit: int
    when: Features  # one of these is needed
    unless: Features
    give: list[tuple[str, str, str]]  # the group, and the feature or else the neighbour that shows it
    say: str
    stop: bool


class Agreement:
    def __init__(self, table: Table, locale: Locale, kinds: Collection[str]) -> None:
        self._table, self._locale = table, locale
        self._plurals = {
            name: table.pattern(text, table.at("plurals", name)) for name, text in table.part("plurals").items()
        }
        self.groups = {value: group for group, values in table.part("features").items() for value in values}
        self._classes: dict[str, tuple[dict[str, str], Callable[[str], str], str]] = {}
        for group, facts in table.part("classes").items():
            at = table.at("classes", group)
            lists = {name: table.words(words, at) for name, words in facts.items() if isinstance(words, list)}
            self.groups |= dict.fromkeys([*lists, *filter(None, [facts.get("default")])], group)
            endings = {
                word[1:] if word[:1] == "-" else f"^{word}": name for name, words in lists.items() for word in words
            }
            strip = table.rewriter([[facts["strip"], ""]] if "strip" in facts else [], at)
            self._classes[group] = endings, strip, facts.get("default", "")
        self.groups |= dict.fromkeys(kinds, "kind")
        # For each thing that a rule can ask about, its tests. Their answers are kept as one bit for each rule.
        self._tests: dict[str, list[tuple[int, Callable[[Any], object], bool]]] = {key: [] for key in CONDITIONS}
        self._phrases: set[str] = set()  # the last words of those that rules list under `before`
        self._rules = [self._rule(1 << index, *row) for index, row in enumerate(table["agree"])]
        self.is_used = bool(self._rules)
        cached = functools.lru_cache(maxsize=20_000)
        self.class_of, self.plural = cached(self._class_of), cached(self._plural)
        self._failing = {name: cached(functools.partial(self._find_failing, name)) for name in self._tests}
        self._settled, self._apply = cached(self._apply_rules), cached(self._apply_rules)

    def check(self, features: Iterable[str], at: str) -> Features:
        for feature in (features := frozenset(features)):
            if feature not in self.groups and feature not in (*ROLES, *PLURALS, *self._plurals):
                raise PhonoglotError(f"{at}: unknown feature {feature!r}; add it under [features], or name a form so")
        return features

    def _rule(self, bit: int, at: str, row: dict[str, Any]) -> _Rule:
        for key, value in row.items():
            name = key.removeprefix("not_")
            test: Callable[[Any], object]
            if name == "capital":
                self._tests["next"].append((bit, lambda word: word[:1].isupper(), value))
                continue
            if name == "digits":
                test = self._table.pattern(value, at).fullmatch
            elif name == "plural":
                test = self.check(value, at).__contains__
            elif name in ("before", "next", "then"):
                words = self._table.words(value, at)
                self._phrases.update(word.lower().split()[-1] for word in words if " " in word.strip())
                test = (_phrases if name == "before" else _word)(words)
            else:
                continue
            self._tests[name].append((bit, test, name == key))
        give = []
        for word in row.get("give", "").split():
            group, _, neighbour = word.partition(":")
            if group in self._classes and neighbour in _NEIGHBOURS:
                give.append((group, "", neighbour))
            else:
                self.check([word], at)
                give.append((self.groups.get(word, word), word, ""))
        when, unless = (self.check(row.get(key, ()), at) for key in ("when", "not_when"))
        return _Rule(bit, when, unless, give, row.get("say", ""), row.get("stop", False))

    def _plural(self, number: Number) -> str:
        if not self._plurals:
            return self._locale.plural(number.value)
        digits = _digits(number)
        return next((name for name, pattern in self._plurals.items() if pattern.fullmatch(digits)), "other")

    def sample(self, plural: str) -> float:
        """An amount for which CLDR gives a unit's name in this plural category."""
        if self._plurals and plural == "other":
            return 5
        return next((number for number in _SAMPLES if self._locale.plural(number) == plural), 5)

    def _class_of(self, group: str, noun: str) -> str:
        """By the longest ending that is listed."""
        endings, strip, default = self._classes[group]
        word = "^" + strip(noun.lower()[-30:])
        for cut in range(len(word)):
            if found := endings.get(word[cut:]):
                return found
        return default

    def _find_failing(self, name: str, value: Any) -> int:
        if name == "digits":
            failing = self._find_failing("plural", self.plural(value)) if self._tests["plural"] else 0
            value = _digits(value)
        else:
            failing = 0
        for bit, test, wanted in self._tests[name]:
            if bool(test(value)) != wanted:
                failing |= bit
        return failing

    def __call__(self, number: Number, context: Context) -> tuple[Features, str]:
        """The number's features, and a template for what is said around it."""
        before, noun, then, given = context
        if not self._rules:
            return given, ""
        fails = self._failing
        failing = fails["digits"](number) | fails["next"](noun)
        failing |= fails["before"](before if before[0] in self._phrases else before[:1])
        if self._tests["then"]:
            failing |= fails["then"](then)
        return self._settled(failing, given) or self._apply(failing, given, noun, then, before[0]) or (given, "")

    def _apply_rules(self, failing: int, given: Features, *words: str) -> tuple[Features, str] | None:
        """None if a rule asks for the class of a neighbour, and no words are given."""
        chosen, say = {self.groups.get(feature, feature): feature for feature in given}, ""
        for rule in self._rules:
            if rule.bit & failing:
                continue
            if (rule.when and rule.when.isdisjoint(chosen.values())) or not rule.unless.isdisjoint(chosen.values()):
                continue
            if any(group == "kind" and chosen.get(group, feature) != feature for group, feature, _ in rule.give):
                continue
            for group, feature, neighbour in rule.give:
                if group in chosen:
                    continue
                if not feature and not words:
                    return None
                if found := feature or self.class_of(group, words[_NEIGHBOURS.index(neighbour)]):
                    chosen[group] = found
            say = say or rule.say
            if rule.stop:
                break
        return frozenset(chosen.values()), say


def _digits(number: Number) -> str:
    return f"{number.whole}.{number.fraction}" if number.fraction else number.whole


def _word(entries: list[str]) -> Callable[[str], bool]:
    matches = matcher(entries)
    return lambda word: matches(word.lower())


def _phrases(entries: list[str]) -> Callable[[tuple[str, ...]], bool]:
    """A test of the words before a number. An entry may have up to three."""
    matches = matcher(entry for entry in entries if " " not in entry)
    phrases = {tuple(entry.lower().split()[::-1]) for entry in entries if " " in entry}
    if not phrases:
        return lambda words: matches(words[0])
    return lambda words: matches(words[0]) or words[:2] in phrases or words in phrases
