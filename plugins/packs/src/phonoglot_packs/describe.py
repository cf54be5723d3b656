"""What a folder's `language.toml` makes of a language's entry."""

import dataclasses
import functools
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from phonoglot import Language, PhonoglotError
from phonoglot_packs import sounds
from phonoglot_packs.folders import Facts, merged, read_toml
from phonoglot_packs.spelling import lower_by

# Any other key must be a table, which is for whichever plugin knows it.
_KEYS: dict[str, type] = {"spaced": bool}
_KEYS |= dict.fromkeys(("code", "name", "like", "place", "inventory", "phonemes"), str)
_KEYS |= dict.fromkeys(("scripts", "dialects", "subtags", "aliases", "first", "without"), list)
_TABLES: dict[str, dict[str, type]] = {
    "spelling": {"letters": str, "cased": list, "folds": list},
    "stress": {"clitics": list},
    "letters": {"names": dict, "stems": dict, "spelled": list, "said": list, "syllabic": str}
    | dict.fromkeys(("plural", "vowels", "onsets", "codas"), str),
    "loans": {"prefixes": list, "endings": list},
}
_KINDS = {str: "text in quotes", bool: "true or false", list: 'a list, as in ["a", "b"]', dict: "a table"}


def _check(facts: Facts, keys: Mapping[str, type], where: str) -> None:
    for key, value in facts.items():
        if key not in keys:
            raise PhonoglotError(f"{where}: there is no key {key!r}; choose from {', '.join(sorted(keys))}")
        if not isinstance(value, keys[key]):
            raise PhonoglotError(f"{where}: {key!r} must be {_KINDS[keys[key]]}")


def read_facts(folder: Path) -> Facts:
    path = folder / "language.toml"
    facts = read_toml(path) if path.is_file() else {}
    tables = [*_TABLES, *(key for key, value in facts.items() if isinstance(value, dict))]
    _check(facts, dict.fromkeys(tables, dict) | _KEYS, str(path))
    for name, keys in _TABLES.items():
        _check(facts.get(name, {}), keys, f"{path}, [{name}]")
    return facts


def _appended(inventory: Callable[[], Iterable[str]], more: Iterable[str]) -> Iterable[str]:
    return dict.fromkeys([*inventory(), *more])


def describe(language: Language, folder: Path, own: Facts | None = None) -> Language:
    """The entry with one more folder, which wins over those that it has."""
    own = read_facts(folder) if own is None else own
    facts = merged([language.facts, own])
    scripts = tuple(dict.fromkeys([*language.scripts, *own.get("scripts", ())]))
    inventory = own["inventory"].split if "inventory" in own else language.inventory
    respelled = "spelling" in own or (language.generic and scripts != language.scripts)
    foreign = folder / "foreign.tsv"
    return dataclasses.replace(
        language,
        name=own.get("name", language.name),
        inventory=functools.partial(_appended, inventory, own["phonemes"].split()) if "phonemes" in own else inventory,
        scripts=scripts,
        lower=lower_by(facts.get("spelling", {}), scripts) if respelled else language.lower,
        letters=facts.get("spelling", {}).get("letters", "") if respelled else language.letters,
        spaced=own.get("spaced", language.spaced),
        adapt=functools.partial(sounds.adapt, foreign) if foreign.is_file() else language.adapt,
        first=tuple(own.get("first", language.first)),
        without=(*language.without, *own.get("without", ())),
        folders=(*language.folders, folder),
        facts=facts,
    )


def extend(language: Language, folder: Path) -> Language:
    """The entry with a folder, and with that folder's subfolder for the entry's dialect."""
    language = describe(language, folder)
    own = [folder / name for name in language.dialect[:1] if (folder / name).is_dir()]
    return describe(language, own[0]) if own else language


def dialects(language: Language, folder: Path) -> list[Language]:
    """An entry for each dialect that the folder lists, the default first."""
    own = read_facts(folder)
    if "like" in own:
        language = describe(language, folder.with_name(own["like"]))
    language = describe(language, folder, own)
    parts = {name: read_facts(folder / name) for name in own.get("dialects", ()) if name}
    claimed = {alias for facts in parts.values() for alias in facts.get("aliases", ())}
    language = dataclasses.replace(language, aliases=tuple(a for a in language.aliases if a not in claimed))
    return [_dialect(language, folder / name, parts[name]) if name else language for name in own.get("dialects", [""])]


def _dialect(language: Language, folder: Path, own: Facts) -> Language:
    return dataclasses.replace(
        describe(language, folder, own),
        name=f"{language.name} ({own.get('place', folder.name)})",
        dialect=(folder.name, *own.get("subtags", ())),
        aliases=(*language.aliases, *own.get("aliases", ())),
    )
