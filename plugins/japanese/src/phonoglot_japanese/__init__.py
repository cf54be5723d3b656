"""Japanese for phonoglot."""

import functools
import importlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from phonoglot import Alphabet, Backend, ContextRule, Language, Normalizer, Options, Reading, Tokenizer, hookimpl
from phonoglot_packs.describe import describe

CODE = "jpn"
THREAD_SAFE = True


def _lazy(module: str, name: str, *args: object) -> Callable[[], Any]:
    """A loader that imports one of our modules and returns its `name`, called with `args` if there are any."""

    def load() -> Any:
        found = getattr(importlib.import_module(f"{__name__}.{module}"), name)
        return found(*args) if args else found

    return load


def _adapt(reading: Reading) -> Reading:
    from phonoglot_japanese.loanwords import adapt

    return adapt(reading)


@hookimpl
def phonoglot_languages(code: str | None, script: str | None) -> list[Language]:
    language = Language(
        CODE,
        "Japanese",
        inventory=_lazy("phonemes", "INVENTORY"),
        scripts=("Hani", "Hira", "Kana"),
        lends=("Hira", "Kana"),
        adapt=_adapt,
    )
    is_wanted = code in (None, CODE, *language.aliases) and script in (None, *language.lends)
    return [describe(language, Path(__file__).with_name("lang"))] if is_wanted else []


@hookimpl
def phonoglot_normalizers(language: Language) -> list[Normalizer] | None:
    if language.code != CODE:
        return None
    from phonoglot_packs.digits import has_odd_figure
    from phonoglot_packs.say_as import HanSayer, sayers

    def load_sayer() -> HanSayer:
        from phonoglot_japanese import numbers

        return HanSayer(numbers.cardinal, numbers.digits)

    trigger = functools.cache(_lazy("normalizer", "TRIGGER"))
    return [
        Normalizer("notation", _lazy("normalizer", "notation"), has_odd_figure),
        *sayers(load_sayer),
        Normalizer("japanese", _lazy("normalizer", "normalize"), lambda chunk: trigger().search(chunk)),
    ]


@hookimpl
def phonoglot_tokenizers(language: Language) -> list[Tokenizer] | None:
    return [Tokenizer("unidic", _lazy("tokenizer", "split"))] if language.code == CODE else None


@hookimpl
def phonoglot_backends(language: Language) -> list[Backend] | None:
    if language.code != CODE:
        return None
    return [
        Backend("kana", _lazy("backend", "read_kana"), stress=True),
        Backend("kanji", _lazy("backend", "read_kanji"), stress=True),
        Backend("spelling", _lazy("backend", "read_letters"), stress=True),
    ]


@hookimpl
def phonoglot_context_rules(language: Language, options: Options) -> list[ContextRule] | None:
    if language.code != CODE or not options.stress:
        return None
    return [ContextRule("pitch-accent", _lazy("accent", "mark_accents"))]


@hookimpl
def phonoglot_alphabets(language: Language, options: Options) -> list[Alphabet] | None:
    if language.code != CODE:
        return None
    return [
        Alphabet("kana", _lazy("alphabets", "Kana", options.stress)),
        Alphabet("romaji", _lazy("alphabets", "Romaji", options.stress)),
    ]
