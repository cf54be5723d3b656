"""The hooks that turn a language's folders into stages. Each stage's module is imported when it is first needed."""

import functools
import pkgutil
import re
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from phonoglot import (
    Backend,
    Command,
    ContextRule,
    Extension,
    Language,
    Lexicon,
    Normalizer,
    Option,
    Options,
    Order,
    Read,
    Tokenizer,
    WordRule,
    hookimpl,
)
from phonoglot_packs import pack, sounds
from phonoglot_packs.folder_code import FolderCode
from phonoglot_packs.folders import files, lazily
from phonoglot_packs.numbers.stages import normalizers

F = TypeVar("F")
_MARKED = {"Thai", "Laoo", "Khmr", "Mymr", "Tibt"}
_UNSPACED = _MARKED | {"Hani", "Yiii", "Lana", "Tavt", "Tale", "Talu", "Java", "Bali"}
_COMMANDS = {
    "cases": "Test a language or a pack against its cases.tsv.",
    "compiled": "List or build a compiled lexicon.",
}


def _loaded(function: F) -> Callable[[], F]:
    return lambda: function


def _may_use(language: Language, scripts: set[str]) -> bool:
    return not (language.scripts and scripts.isdisjoint(language.scripts))


class Folders(FolderCode):
    THREAD_SAFE = True

    def owns(self, path: Path) -> bool:
        return not any(map(path.is_relative_to, pack.installed))

    @hookimpl
    def phonoglot_options(self) -> list[Option]:
        return [Option("pack", None, "Add this language folder to the language.")]

    @hookimpl
    def phonoglot_commands(self) -> Iterator[Command]:
        for name, text in _COMMANDS.items():
            yield Command(name, text, functools.partial(pkgutil.resolve_name, f"phonoglot_packs.{name}_command:{name}"))

    @hookimpl
    def phonoglot_extensions(self, language: Language, options: Options) -> Iterator[Extension]:
        yield Extension("own-phonemes", sounds.with_own_phonemes, Order.LAST + 1)
        if options.extra.get("pack") is None:
            return
        folder = pack.given(options.extra["pack"])
        own = pack.target(folder)
        if own.code == language.code if own else not language.stray:
            yield pack.extension(folder, Order.LAST)
        elif own and not (language.stray or own.lends):
            warnings.warn(
                f"the pack {folder.name} is for {own.name}, and does not change {language.name}", stacklevel=1
            )

    @hookimpl
    def phonoglot_normalizers(self, language: Language) -> Iterator[Normalizer]:
        if _may_use(language, _MARKED):
            load = functools.partial(pkgutil.resolve_name, "phonoglot_packs.marks:read_marks")
            yield Normalizer("marks", load, re.compile("[ฯๆຯໆៗ៘၌-၏་༌]").search)
        yield from normalizers(language)
        if ending := language.facts.get("attached", {}).get("ending"):
            attached = functools.cache(lazily("phonoglot_packs.attached", "Attached", ending))
            yield Normalizer("attached", attached, lambda chunk: attached().notices(chunk), Order.DEFAULT + 10)

    @hookimpl
    def phonoglot_tokenizers(self, language: Language) -> Iterator[Tokenizer]:
        # Some languages in the Thai script do put spaces between words.
        if _may_use(language, _UNSPACED) and not (language.spaced and language.scripts == ("Thai",)):
            yield Tokenizer("word-breaks", lazily("phonoglot_packs.word_breaks", "load", language.letters))

    @hookimpl
    def phonoglot_backends(self, language: Language, options: Options) -> Iterator[Backend]:
        load: Callable[[], Read]
        for path in reversed(files(language, "words.tsv")):
            load = functools.partial(Lexicon, path, language.lower)
            yield Backend("words", load, Order.WORDS, cased=True, corrections=True)
        # Ahead of installed lexicons, which list rare readings of these words beside the everyday ones.
        if elided := language.facts.get("elided"):
            load = lazily("phonoglot_packs.derived", "Elisions", elided)
            yield Backend("elisions", load, Order.LEXICON - 20, cased=True)
        if numerals := language.facts.get("numerals"):
            yield Backend("numerals", lazily("phonoglot_packs.numerals", "Numerals", numerals), Order.LEXICON - 15)
        if files(language, "loans.tsv"):
            yield Backend("loans", lazily("phonoglot_packs.derived", "Loans", language), Order.LEXICON - 15)
        if files(language, "accents.tsv"):
            yield Backend("accents", lazily("phonoglot_packs.derived", "Accents", language), Order.LEXICON - 5)
        if "borrowed" in language.facts:
            load = lazily("phonoglot_packs.borrowed", "Borrowed", language)
            yield Backend("borrowed", load, Order.DEFAULT - 10, cased=True)
        if adopted := language.facts.get("adopted"):
            load = lazily("phonoglot_packs.adopted", "Adopted", adopted)
            yield Backend("adopted", load, Order.DEFAULT - 10, stress=adopted.get("marks_stress", True), cased=True)
        if "letters" in language.facts:
            yield Backend(
                "letters", lazily("phonoglot_packs.letters", "Letters", language), Order.LEXICON - 10, cased=True
            )
        stress = bool(language.facts.get("lexicon", {}).get("marks_stress"))
        for path in reversed(files(language, "lexicon.bin")):
            load = lazily("phonoglot_packs.compiled", "load", path, language.lower, options.stress)
            yield Backend("lexicon", load, Order.LEXICON, lexicon=True, stress=stress, cased=True)
        if (rules := sounds.table(language)) and rules.reads_spelling:
            explain = functools.partial(sounds.explain, rules)
            if "ranker" in language.facts:
                load = lazily("phonoglot_packs.stress", "AccentedRules", language, rules)
                yield Backend("rules", load, Order.DEFAULT - 5, stress=True)
            else:
                yield Backend("rules", _loaded(rules), Order.DEFAULT - 5, stress=rules.marks_stress, explain=explain)

    @hookimpl
    def phonoglot_context_rules(self, language: Language) -> Iterator[ContextRule]:
        for own in (sounds.table(language), sounds.table(language, "sounds.tsv")):
            if own and own.joins_words:
                yield ContextRule("across-words", _loaded(own.join), own.may_join, Order.DEFAULT + 10)

    @hookimpl
    def phonoglot_word_rules(self, language: Language, options: Options) -> Iterator[WordRule]:
        for own in sounds.filters(language):
            yield WordRule("sounds", _loaded(functools.partial(sounds.run_filter, own)), stress=own.marks_stress)
        if options.stress and (clitics := language.facts.get("stress", {}).get("clitics")):
            yield WordRule("clitics", lambda: functools.partial(sounds.unstress, frozenset(clitics)), Order.LAST)


plugin = Folders()
