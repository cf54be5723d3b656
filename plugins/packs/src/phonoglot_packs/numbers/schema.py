"""The keys of `numbers.toml`, and the check of one file against them."""

from typing import Any

from phonoglot import PhonoglotError

# In a shape, `*` is any key, a list gives the shape of its items, and a tuple gives alternatives.
_WORDS = [str]
_TEXTS = {"*": str}
_REWRITES = [[str]]
_FORM = {"cldr": str, "from": str, "rules": {"*": (str, [str])}, "endings": _TEXTS, "last": int, "replace": _REWRITES}
CONDITIONS = {"before": _WORDS, "next": _WORDS, "then": _WORDS, "when": _WORDS, "plural": _WORDS, "digits": str}
_AGREE = {"give": str, "say": str, "stop": bool, "capital": bool}
_KEYS: dict[str, Any] = {
    "like": str,
    "locale": str,
    "rbnf": str,
    "corrections": _REWRITES,
    "largest": int,
    "capital_nouns": bool,
    "digit_gap": str,
    "lists": {"*": _WORDS},
    "maps": {"*": _TEXTS},
    "features": {"*": _WORDS},
    "plurals": _TEXTS,
    "forms": {"*": (str, _FORM)},
    "classes": {"*": {"default": str, "strip": str, "*": _WORDS}},
    "agree": [_AGREE | CONDITIONS | {f"not_{key}": shape for key, shape in CONDITIONS.items()}],
    "signs": dict.fromkeys(("minus", "plus", "dot", "per"), str),
    "ranges": {"from": str, "to": str, "score": str},
    "decimals": {"mark": str, "point": str, "together": int, "say": [str]},
    "symbols": _TEXTS,
    "scales": _TEXTS,
    "units": {"*": (str, {"alone": _WORDS, "*": str})},
    "nouns": {"*": {"from": str, "endings": _TEXTS, "first": int}},
    "amounts": {"order": str, "before": _WORDS, "weak_scales": _WORDS},
    "money": {"say": str, "cents": _TEXTS},
    "dates": {"months": _WORDS, "say": str, "order": str, "tail": str, "short": bool},
    "times": {"say": str, "full_hour": str, "seconds": str, "tail": str, "before": _WORDS},
    "fractions": {"say": str, "mixed": str, "half": str, "named": _TEXTS},
    "suffixes": {"*": (str, [str])},
    "prefixes": {"*": (str, [str])},
    "endings": {"match": str, "changes": _REWRITES},
    "roman": dict.fromkeys(("rulers", "ranked", "labels", "suffixes", "first_suffixes"), _WORDS) | {"dot": bool},
    "rules": [{"match": str, "prefix": str, "say": str}],
    "second_script": {"name": str, "tag": str, "default": bool, "letters": _TEXTS},
}
SCHEMA = _KEYS | {"regions": {"*": _KEYS}}
_NAMES = {str: "text in quotes", int: "a whole number", bool: "true or false", list: "an array", dict: "a table"}


def check(value: object, shape: Any, file: str, key: str = "") -> None:
    options = {
        option if isinstance(option, type) else type(option): option
        for option in (shape if isinstance(shape, tuple) else [shape])
    }
    if type(value) not in options:
        raise PhonoglotError(f"{file}: {key}: must be {' or '.join(_NAMES[kind] for kind in options)}")
    shape = options[type(value)]
    if isinstance(value, list):
        for index, item in enumerate(value, 1):
            if shape is _REWRITES and isinstance(item, list) and len(item) != 2:
                raise PhonoglotError(f"{file}: {key}[{index}]: must be a pattern and its replacement")
            if type(item) is not shape[0]:
                check(item, shape[0], file, f"{key}[{index}]")
    elif isinstance(value, dict):
        for name, item in value.items():
            path = f"{key}.{name}".lstrip(".")
            if name not in shape and "*" not in shape:
                raise PhonoglotError(f"{file}: {path}: unknown key; the keys here are {', '.join(shape)}")
            check(item, shape.get(name) or shape["*"], file, path)
