"""Finding and reading the files of a language's folders."""

import dataclasses
import functools
import importlib
import sys
import tomllib
import zlib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from phonoglot import Language, PhonoglotError

Facts = dict[str, Any]
F = TypeVar("F")


def files(language: Language, name: str) -> list[Path]:
    """The file of this name in each folder that has one. A later one wins."""
    return [path for folder in language.folders if (path := folder / name).is_file()]


def sounding(language: Language) -> Language:
    """The entry with only the folders that say how its words sound.

    A plugin's entry that replaces a generic one has its own sounds and ids, which the inherited folders must not touch.
    """
    if not language.inherited:
        return language
    own = dataclasses.replace(language, folders=language.folders[len(language.inherited) :], inherited=())
    return dataclasses.replace(own, facts=merged(map(read_toml, files(own, "language.toml"))))


def read_toml(path: Path) -> Facts:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except UnicodeError:
        raise PhonoglotError(f"{path}: not UTF-8 text; save the file in that encoding") from None
    except tomllib.TOMLDecodeError as error:
        raise PhonoglotError(f"{path}: {error}") from None


def merged(layers: Iterable[Mapping[str, Any]]) -> Facts:
    """Tables are merged key by key. Any other value replaces the one before it."""
    found: Facts = {}
    for layer in layers:
        for key, value in layer.items():
            is_table = isinstance(value, Mapping) and isinstance(found.get(key), Mapping)
            found[key] = merged([found[key], value]) if is_table else value
    return found


@functools.cache
def import_file(path: Path) -> ModuleType:
    """A folder's Python file. It may import the files beside it, as in `from . import endings`."""
    package = f"_phonoglot_folder_{zlib.crc32(bytes(path.parent)):x}"
    sys.modules.setdefault(package, ModuleType(package)).__path__ = [str(path.parent)]
    importlib.invalidate_caches()
    return importlib.import_module(f"{package}.{path.stem}")


def place(path: Path, line: int) -> str:
    """A row of a table, as `explain` shows it."""
    return f"{path}, line {line}"


def lazily(module: str, name: str, *arguments: object) -> Callable[[], Any]:
    """A stage's `load`: it imports the module, and calls what has this name there."""
    return lambda: getattr(importlib.import_module(module), name)(*arguments)


def loaded(function: F) -> Callable[[], F]:
    """A stage's `load`, for what is at hand already."""
    return lambda: function
