"""The hook specifications.

A plugin is a module in the entry-point group `phonoglot` with some of these functions, each marked `@hookimpl`.
It may leave out arguments that it does not need, and return None when it has nothing to offer. No hook runs per word.
"""

from collections.abc import Iterable

import pluggy

from phonoglot.options import Options
from phonoglot.specs import (
    Alphabet,
    Annotator,
    Backend,
    Command,
    ContextRule,
    Extension,
    Language,
    Markup,
    Normalizer,
    Option,
    Tokenizer,
    WordRule,
)

hookspec = pluggy.HookspecMarker("phonoglot")
hookimpl = pluggy.HookimplMarker("phonoglot")


@hookspec
def phonoglot_languages(code: str | None, script: str | None) -> Iterable[Language] | None:
    """The languages that this plugin defines.

    Only a plugin with very many languages needs the arguments: given `code`, just that ISO 639-3 code is wanted, and
    given `script`, just the languages that lend it.
    """


@hookspec
def phonoglot_extensions(language: Language, options: Options) -> Iterable[Extension] | None:
    """Changes to the language's entry. All of them apply, in order, before any stage is asked for."""


@hookspec
def phonoglot_markups(language: Language, options: Options) -> Iterable[Markup] | None:
    """Parsers that turn a marked-up text into spans."""


@hookspec
def phonoglot_normalizers(language: Language, options: Options) -> Iterable[Normalizer] | None:
    """Normalizers for the language. All of them run, in order, each on the output of the one before."""


@hookspec
def phonoglot_tokenizers(language: Language, options: Options) -> Iterable[Tokenizer] | None:
    """Tokenizers for the language. The core's own cuts at punctuation, digits and changes of script."""


@hookspec
def phonoglot_annotators(language: Language, options: Options) -> Iterable[Annotator] | None:
    """Annotators for the language. All of them run, in order, each seeing the notes of those before."""


@hookspec
def phonoglot_backends(language: Language, options: Options) -> Iterable[Backend] | None:
    """G2P backends for the language. Each gets the words that those before it declined."""


@hookspec
def phonoglot_word_rules(language: Language, options: Options) -> Iterable[WordRule] | None:
    """Word rules for the language. All of them run, in order, on each backend's readings."""


@hookspec
def phonoglot_context_rules(language: Language, options: Options) -> Iterable[ContextRule] | None:
    """Context rules for the language. All of them run, in order, each seeing the changes of those before."""


@hookspec
def phonoglot_alphabets(language: Language, options: Options) -> Iterable[Alphabet] | None:
    """Alphabets in which the language can be written out."""


@hookspec
def phonoglot_options() -> Iterable[Option] | None:
    """Options to add to `read_tokenizer` and the CLI."""


@hookspec
def phonoglot_commands() -> Iterable[Command] | None:
    """Commands to add to the CLI."""
