"""The normalizers that a language's folders call for. Cheap to import: a table is read when a line needs it."""

import functools
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from phonoglot import Language, Normalizer, Order
from phonoglot_packs.folders import files, lazily
from phonoglot_packs.say_as import sayers

DIGITS = "0-9¼-¾⅓-⅞"
SIGNS = "%٪‰$€£¥₽₹₩₺₴₪₫฿₱₸₦৳₼₾"  # each is a key of `symbols.toml`


def _make(module: str, name: str, *arguments: object) -> Any:
    return lazily(f"phonoglot_packs.{module}", name, *arguments)()


def abbreviations(
    name: str,
    paths: list[Path],
    language: Language,
    grammar: Callable[[], object] | None = None,
    order: int = Order.DEFAULT,
) -> Normalizer:
    load = functools.cache(lambda: _make("abbreviations", "Abbreviations", paths, language, grammar and grammar()))
    return Normalizer(name, load, lambda chunk: load().notices(chunk), order, explain=lambda line: load().find(line))


def normalizers(language: Language) -> Iterator[Normalizer]:
    has_numbers = bool(files(language, "numbers.toml"))
    table = functools.cache(lambda: _make("numbers.table", "Table", language))
    grammar = functools.cache(lambda: _make("numbers.grammar", "grammar_of", table()))
    if paths := files(language, "abbreviations.tsv"):
        yield abbreviations("abbreviations", paths, language, grammar if has_numbers else None)
    if has_numbers:
        roman = functools.cache(lambda: _make("numbers.roman", "Roman", grammar()))
        may_be_roman = re.compile(r"[IVXХІⅠ-Ⅻ](?<!\w.)|[LCDM][IVXLCDMХ]|x[xvi]").search
        yield Normalizer(
            "roman-numerals",
            lambda: roman() if "roman" in table() else lambda _: (),
            lambda chunk: may_be_roman(chunk) and "roman" in table() and roman().notices(chunk),
        )
        yield from sayers(lambda: _make("numbers.say_as", "TableSayer", grammar()))
        trigger = re.compile(f"[{DIGITS}{SIGNS}]").search
        yield Normalizer("numbers", lambda: _make("numbers.amounts", "reader_of", grammar()), trigger)
