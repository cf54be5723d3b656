"""Templates such as `{day:ordinal} {month}[ {year}]`."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from phonoglot import PhonoglotError
from phonoglot_packs.numbers.written import Features

Values = Mapping[str, str | None]

_FIELD = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_OPTIONAL = re.compile(r"\[([^][]*)\]")
_OPTIONS = ("agree", "by", "unit", "noun", "map", "digits", "code", "month", "text")


class Field(NamedTuple):
    name: str
    features: Features
    options: dict[str, str]


class Template:
    def __init__(self, text: str, names: Collection[str], at: str) -> None:
        self.at = at
        self.fields: list[Field] = []
        self._sections: list[tuple[bool, list[str | Field]]] = []
        for index, section in enumerate(_OPTIONAL.split(text)):
            parts: list[str | Field] = []
            pieces = _FIELD.split(section)
            for plain, name, spec in zip(pieces[::3], [*pieces[1::3], ""], [*pieces[2::3], ""], strict=True):
                if not set(plain).isdisjoint("{}[]"):
                    raise PhonoglotError(f"{at}: a bracket in {text!r} has no partner, or holds no name")
                parts.append(plain)
                if name:
                    parts.append(self._field(name, spec or "", names))
            self._sections.append((index % 2 == 1, parts))

    def _field(self, name: str, spec: str, names: Collection[str]) -> Field:
        words = dict(word.partition("=")[::2] for word in spec.split())
        options = {key: value for key, value in words.items() if key in _OPTIONS}
        for used in (name, options.get("by"), options.get("agree")):
            if used and used not in names:
                raise PhonoglotError(f"{self.at}: no field {{{used}}}; there are {', '.join(names) or 'none'}")
        self.fields.append(Field(name, frozenset(words.keys() - options.keys()), options))
        return self.fields[-1]

    def fill(self, values: Values, say: Callable[[Field], str]) -> str:
        """A part in square brackets is left out if a field in it is missing or zero."""
        said = []
        for optional, parts in self._sections:
            if optional and not all((values.get(part.name) or "").strip("0") for part in parts[1::2]):  # type: ignore[union-attr]
                continue
            said += [part if isinstance(part, str) else say(part) for part in parts]
        return "".join(said)
