"""Checking what a TOML file holds against the shape that it should have.

A shape is a type, a dict of the keys' shapes with `*` for any other key, a list of the items' shape, or a tuple of
alternatives.
"""

import re
from typing import Any

from phonoglot import PhonoglotError

WORDS = [str]
TEXTS = {"*": str}
REWRITES = [[str]]
REGEX = (str,)
_NAMES = {str: "text in quotes", int: "a whole number", float: "a number", bool: "true or false"}
_NAMES |= {list: "an array", dict: "a table"}


def check(value: object, shape: Any, file: str, key: str = "", compiling: bool = False) -> None:
    """With `compiling`, each `REGEX` must be one too, which is slow to find out."""
    options = {
        option if isinstance(option, type) else type(option): option
        for option in (shape if isinstance(shape, tuple) else [shape])
    }
    if type(value) not in options:
        raise PhonoglotError(f"{file}: {key}: must be {' or '.join(_NAMES[kind] for kind in options)}")
    if compiling and shape is REGEX:
        try:
            re.compile(str(value))
        except re.error as error:
            raise PhonoglotError(f"{file}: {key}: not a regular expression: {error}") from None
    shape = options[type(value)]
    if isinstance(value, list):
        for index, item in enumerate(value, 1):
            if shape is REWRITES and isinstance(item, list) and len(item) != 2:
                raise PhonoglotError(f"{file}: {key}[{index}]: must be a pattern and its replacement")
            if type(item) is not shape[0]:
                check(item, shape[0], file, f"{key}[{index}]", compiling)
    elif isinstance(value, dict) and shape is not dict:
        for name, item in value.items():
            path = f"{key}.{name}".lstrip(".")
            if name not in shape and not ("*" in shape and (shape["*"] is not dict or isinstance(item, dict))):
                known = ", ".join(other for other in shape if other != "*")
                raise PhonoglotError(f"{file}: {path}: unknown key; the keys here are {known}")
            if type(item) is not (own := shape.get(name) or shape["*"]):
                check(item, own, file, path, compiling)
