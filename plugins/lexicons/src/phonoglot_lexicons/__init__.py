"""WikiPron's lexicons: the `lexicon` command installs them, and the `wikipron` backend reads them."""

import functools
import pkgutil
from collections.abc import Sequence

from phonoglot import Backend, Command, Language, Options, Order, Read, hookimpl
from phonoglot_lexicons import manifest

THREAD_SAFE = True
ORDER = Order.LEXICON + 1  # after a shipped lexicon


def _load(sources: Sequence[manifest.Source], language: Language, options: Options) -> Read:
    from phonoglot_lexicons.backend import Installed

    return Installed(sources, language, options)


@hookimpl
def phonoglot_backends(language: Language, options: Options) -> list[Backend]:
    # A language with a plugin of its own has a better lexicon, with stress or accent, and in other conventions.
    if not language.generic and "wikipron" not in (options.backends or ()):
        return []
    sources = [source for source in manifest.for_language(language) if source.file.exists()]
    load = functools.partial(_load, sources, language, options)
    return [Backend("wikipron", load, ORDER, lexicon=True, cased=True)] if sources else []


@hookimpl
def phonoglot_commands() -> list[Command]:
    load = functools.partial(pkgutil.resolve_name, "phonoglot_lexicons.commands:lexicon")
    return [Command("lexicon", "Install, list and remove WikiPron's lexicons.", load)]
