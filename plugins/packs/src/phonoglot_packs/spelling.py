"""Lower case by a language's rules, with one spelling for letters that are typed in several ways."""

import functools
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from phonoglot import PhonoglotError, script_of

Fold = Callable[[str], str]

_STEP = {"swap", "to", "find", "put", "decomposed", "script"}
_LOOKALIKES = {"swap": "ABCEHKMOPTXaceopxyËë", "to": "АВСЕНКМОРТХасеорхуЁё", "script": "Cyrl"}
_compile = functools.cache(re.compile)  # on first use, since most languages are only listed


def _lower(word: str) -> str:
    return word.lower() if word.isascii() else unicodedata.normalize("NFC", word.replace("İ", "i").lower())


def _swap(old: str, new: str, script: str) -> Fold:
    """With `script`, only in a word that is otherwise written in it."""
    table, letters = str.maketrans(old, new), frozenset(old)

    def fold(word: str) -> str:
        if letters.isdisjoint(word):
            return word
        swapped = word.translate(table)
        is_mixed = script and (script not in map(script_of, word) or re.search("[A-Za-z]", swapped))
        return word if is_mixed else swapped

    return fold


def _step(step: Mapping[str, Any]) -> Fold:
    fold: Fold
    if step.keys() <= _STEP and "swap" in step and len(step["swap"]) == len(step.get("to", "")):
        fold = _swap(step["swap"], step["to"], step.get("script", ""))
    elif step.keys() <= _STEP and "find" in step and "put" in step:
        fold = functools.partial(_substitute, step["find"], step["put"])
    else:
        raise PhonoglotError(f"a spelling step needs `swap` and `to` of one length, or `find` and `put`: {step}")
    if step.get("decomposed"):
        return lambda word: unicodedata.normalize("NFC", fold(unicodedata.normalize("NFD", word)))
    return fold


def _substitute(pattern: str, replacement: str, word: str) -> str:
    try:
        changed = _compile(pattern).sub(replacement, word)
    except re.error as error:
        raise PhonoglotError(f"the spelling step that finds {pattern!r} is wrong: {error}") from None
    return word if changed is word else unicodedata.normalize("NFC", changed)


def _in_turn(steps: Sequence[Fold], word: str) -> str:
    for step in steps:
        word = step(word)
    return word


def lower_by(spelling: Mapping[str, Any], scripts: Sequence[str]) -> Fold:
    """The function that the table `spelling` of a `language.toml` describes."""
    cased = [*spelling.get("cased", ()), *[_LOOKALIKES] * ("Cyrl" in scripts)]
    steps = [*map(_step, cased), _lower, *map(_step, spelling.get("folds", ()))]
    return functools.partial(_in_turn, steps) if steps[1:] else _lower
