"""The engine of a normalizer: rules that are tried at each place in a line where something may need rewriting.

    normalize = Scanner(r"[0-9]+|&")

    @normalize.rule(r"([0-9]+) ?%", first="0-9")
    def percentage(match: Match) -> str | None:
        return None if follows(match, "[A-Z]") else f"{spell(match[1])} percent"

Time is linear in the line's length as long as each pattern looks a bounded way, or only across what `start` matched.
"""

import functools
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from phonoglot import Edit

Match = re.Match[str]
Say = Callable[..., Edit | str | None]
_Say = TypeVar("_Say", bound=Say)


class Rule(NamedTuple):
    """`say` takes the match, then whatever the scanner was called with after the line.

    It returns the words for the match; or an `Edit`, which may reach further either way; or None, to let the next
    rule try. An edit that reaches back into the last one is cut short there.
    """

    pattern: str
    say: Say
    first: str = ""  # what a match may start with, as the inside of a character class; by default anything
    flags: int = 0
    back: bool = False  # whether `say` takes, right after the match, the index where the last edit ended


def rule(pattern: str, first: str = "", flags: int = 0, back: bool = False) -> Callable[[Say], Rule]:
    """Makes a function into a rule, for a scanner that gathers them from several modules."""
    return lambda say: Rule(pattern, say, first, flags, back)


class Scanner:
    """Called with a line, it yields edits in order. Wherever `start` is found, the first rule that answers wins.

    If none does, the search goes on after what `start` matched. `flags` are for the rules' patterns, each of which
    is compiled when a character that it may start with is first met.
    """

    def __init__(self, start: str, rules: Iterable[Rule] = (), flags: int = 0) -> None:
        self.search = re.compile(start).search  # serves as the normalizer's trigger too
        self._rules, self._flags = list(rules), flags
        self._by_first: dict[str, list[tuple[Callable[[str, int], Match | None], Say, bool]]] = {}

    def rule(self, pattern: str, first: str = "", flags: int = 0, back: bool = False) -> Callable[[_Say], _Say]:
        """Adds a function as the last rule."""

        def add(say: _Say) -> _Say:
            self._rules.append(Rule(pattern, say, first, flags, back))
            self._by_first.clear()
            return say

        return add

    def __call__(self, line: str, *args: Any) -> Iterator[Edit]:
        search, by_first = self.search, self._by_first
        done = position = 0
        while (found := search(line, position)) and (at := found.start()) < len(line):
            position = max(found.end(), at + 1)
            if (rules := by_first.get(char := line[at])) is None:
                rules = by_first[char] = [
                    (re.compile(rule.pattern, rule.flags | self._flags).match, rule.say, rule.back)
                    for rule in self._rules
                    if not rule.first or re.match(f"[{rule.first}]", char)
                ]
            for match_at, say, back in rules:
                if not (match := match_at(line, at)):
                    continue
                if (said := say(match, done, *args) if back else say(match, *args)) is None:
                    continue
                edit = Edit(at, match.end(), said) if isinstance(said, str) else said
                yield edit if edit.start >= done else edit._replace(start=done)
                done, position = edit.end, max(edit.end, at + 1)
                break


def any_of(texts: Iterable[str]) -> str:
    """A pattern for the longest of the texts that is there."""
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)"


def first_of(texts: Iterable[str]) -> str:
    """The texts' first characters, as the inside of a character class."""
    return re.escape("".join(sorted({text[0] for text in texts})))


_compiled = functools.lru_cache(maxsize=4096)(re.compile)


def follows(match: Match, pattern: str, reach: int = 10) -> bool:
    """Whether the `reach` characters before the match end with the pattern."""
    start = match.start()
    return bool(_compiled(f"(?:{pattern})$").search(match.string[max(start - reach, 0) : start]))


def precedes(match: Match, pattern: str, reach: int = 16) -> bool:
    """Whether the `reach` characters after the match start with the pattern."""
    end = match.end()
    return bool(_compiled(pattern).match(match.string[end : end + reach]))
