"""Reads running text in many languages: numbers, abbreviations, liaison and word breaks."""

import functools
import importlib
import re
from collections.abc import Iterator
from typing import Any

from phonoglot import Language, Normalizer, hookimpl
from phonoglot_sentences.locales import LOCALES, locale_of
from phonoglot_sentences.normalizer.triggers import DIGITS, SIGNS

WITH_TABLES = ("deu", "fra", "ita", "por", "rus", "spa")


def _module(name: str) -> Any:
    return importlib.import_module(f"{__name__}.{name}")


@hookimpl
def phonoglot_normalizers(language: Language) -> Iterator[Normalizer]:
    if language.code in LOCALES:
        locale = locale_of(language)
        if language.code in WITH_TABLES:
            words = functools.cache(lambda: _module("normalizer.words").load(locale))
            yield Normalizer("abbreviations", words, lambda chunk: words().notices(chunk))
        trigger = re.compile(f"[{DIGITS}{SIGNS}]").search
        yield Normalizer("numbers", lambda: _module("normalizer.amounts").load(locale), trigger)
