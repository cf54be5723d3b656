"""Finding plugins, and calling each one's hooks by itself so that a broken one can be named."""

import dataclasses
import functools
import os
import warnings
from collections.abc import Iterable, Iterator
from importlib.metadata import EntryPoint, entry_points
from typing import Generic, NamedTuple, TypeVar

import pluggy

from phonoglot import hooks
from phonoglot.errors import PhonoglotError, PluginError, PluginWarning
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
    Order,
    Tokenizer,
    WordRule,
)

T = TypeVar("T")
Ordered = TypeVar("Ordered", Markup, Annotator, Normalizer, Tokenizer, Backend, WordRule, ContextRule, Alphabet)
DISABLED = "turned off by PHONOGLOT_DISABLE"
# A fault of the user's, or the caller's own time or memory running out, is not the plugin's.
PASSING = (PhonoglotError, TimeoutError, MemoryError)
# No reading depends on these, and the command that removes a broken plugin needs them.
_HARMLESS = ("phonoglot_options", "phonoglot_commands")

BY_LANGUAGE: dict[str, type] = {
    "phonoglot_extensions": Extension,
    "phonoglot_normalizers": Normalizer,
    "phonoglot_tokenizers": Tokenizer,
    "phonoglot_backends": Backend,
    "phonoglot_word_rules": WordRule,
    "phonoglot_context_rules": ContextRule,
    "phonoglot_alphabets": Alphabet,
    "phonoglot_annotators": Annotator,
    "phonoglot_markups": Markup,
}


class Plugin(NamedTuple):
    name: str
    distribution: str
    version: str
    error: str  # why it is not in use, if it is not
    hooks: tuple[str, ...]


class Stage(NamedTuple, Generic[T]):
    plugin: str
    spec: T


class Stages(NamedTuple):
    """What serves a language. Each kind is in running order."""

    normalizers: list[Stage[Normalizer]]
    tokenizers: list[Stage[Tokenizer]]
    backends: list[Stage[Backend]]
    context_rules: list[Stage[ContextRule]]
    alphabets: list[Stage[Alphabet]]
    annotators: list[Stage[Annotator]]
    markups: list[Stage[Markup]]
    word_rules: list[Stage[WordRule]]


def describe(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())


def warn(plugin: str, message: str) -> None:
    warnings.warn(f"plugin {plugin!r} {message}", PluginWarning, stacklevel=2)


def failure(plugin: str, place: str, error: Exception) -> PluginError:
    advice = f"To turn it off, set PHONOGLOT_DISABLE={plugin}"
    return PluginError(f"plugin {plugin!r} failed in {place}: {describe(error).rstrip('.')}. {advice}")


class Registry:
    def __init__(self) -> None:
        self.manager = pluggy.PluginManager("phonoglot")
        self.manager.add_hookspecs(hooks)
        self.entries: list[tuple[EntryPoint, str]] = []
        disabled = os.environ.get("PHONOGLOT_DISABLE", "").lower().replace(",", " ").split()
        for entry in sorted(entry_points(group="phonoglot"), key=lambda entry: entry.name):
            error = ""
            if entry.name.lower() in disabled or f"phonoglot-{entry.name}".lower() in disabled:
                error = DISABLED
            else:
                try:
                    self.register(entry.name, entry.load())
                except (TimeoutError, MemoryError):
                    raise
                except (Exception, SystemExit) as cause:
                    error = describe(cause)
                    warn(entry.name, f"failed to load: {error}")
            self.entries.append((entry, error))

    def register(self, name: str, plugin: object) -> None:
        if self.manager.has_plugin(name):
            raise ValueError(f"another plugin is named {name!r}")
        try:
            self.manager.register(plugin, name)
            for caller in self.manager.get_hookcallers(plugin) or ():
                if not caller.has_spec():
                    raise ValueError(f"there is no hook named {caller.name}")
        except Exception:
            self.manager.unregister(name=name)
            raise


registry = functools.cache(Registry)


def is_thread_safe(plugin: str) -> bool:
    return bool(getattr(registry().manager.get_plugin(plugin), "THREAD_SAFE", False))


def collect(hook: str, kind: type[T], only: str = "", **arguments: object) -> Iterator[Stage[T]]:
    """What each plugin, or `only` one, returns from a hook, by plugin name."""
    for impl in sorted(getattr(registry().manager.hook, hook).get_hookimpls(), key=lambda impl: impl.plugin_name):
        if only not in ("", impl.plugin_name):
            continue
        try:
            specs = list(impl.function(*(arguments.get(name) for name in impl.argnames)) or ())
            if not all(isinstance(spec, kind) for spec in specs):
                raise TypeError(f"it must return a list of {kind.__name__}")
        except PASSING:
            raise
        except Exception as error:
            if hook not in _HARMLESS:
                raise failure(impl.plugin_name, hook, error) from error
            warn(impl.plugin_name, f"failed in {hook}: {describe(error)}")
        else:
            yield from (Stage(impl.plugin_name, spec) for spec in specs)


def definer(language: Language) -> str:
    """The plugin that defines the language."""
    found = [s for s in collect("phonoglot_languages", Language, code=language.code) if s.spec.code == language.code]
    return min(found, key=lambda stage: stage.spec.generic).plugin


def plugins() -> list[Plugin]:
    """Every installed plugin, working or not."""
    manager, found = registry().manager, []
    for entry, error in registry().entries:
        callers = [] if error else manager.get_hookcallers(manager.get_plugin(entry.name)) or []
        name, version = (entry.dist.name, entry.dist.version) if entry.dist else ("", "")
        provided = tuple(caller.name.removeprefix("phonoglot_") for caller in callers)
        found.append(Plugin(entry.name, name, version, error, provided))
    return found


def plugin_options() -> list[Option]:
    """The options that plugins add to `read_tokenizer`."""
    return list({stage.spec.name: stage.spec for stage in collect("phonoglot_options", Option)}.values())


def plugin_commands() -> list[Command]:
    """The commands that plugins add to the CLI."""
    return [stage.spec for stage in collect("phonoglot_commands", Command)]


def with_defaults(options: Options) -> Options:
    """The options, with every plugin option that was not given at its default."""
    defaults = {option.name: option.default for option in plugin_options()}
    return dataclasses.replace(options, extra=defaults | dict(options.extra))


def _ordered(hook: str, kind: type[Ordered], language: Language, options: Options) -> list[Stage[Ordered]]:
    found = list(collect(hook, kind, language=language, options=options))
    for plugin, spec in [stage for stage in found if stage.spec.replaces]:
        if old := [stage for stage in found if stage.spec.name == spec.replaces and stage.spec is not spec]:
            heir = Stage(plugin, dataclasses.replace(spec, order=old[0].spec.order))
            found = [heir if stage is old[0] else stage for stage in found if stage.spec is not spec]
            found = [stage for stage in found if stage not in old[1:]]

    def rank(stage: Stage[Ordered]) -> tuple[int, int]:
        if isinstance(stage.spec, Backend) and stage.spec.name in language.first:
            return Order.DEFAULT - 10, language.first.index(stage.spec.name)
        return stage.spec.order, 0

    return sorted([stage for stage in found if stage.spec.name not in language.without], key=rank)


def extended(language: Language, options: Options) -> Language:
    """The language with what packs add to it."""
    found = collect("phonoglot_extensions", Extension, language=language, options=options)
    for plugin, extension in sorted(found, key=lambda stage: stage.spec.order):
        try:
            language = extension.extend(language)
            if not isinstance(language, Language):
                raise TypeError("it must return a Language")
        except PASSING:
            raise
        except Exception as error:
            raise failure(plugin, repr(extension.name), error) from error
    return language


def stages(language: Language, options: Options) -> Stages:
    """The stages on offer for a language. None is loaded."""
    options = with_defaults(options)
    return Stages(
        _ordered("phonoglot_normalizers", Normalizer, language, options),
        _ordered("phonoglot_tokenizers", Tokenizer, language, options),
        _ordered("phonoglot_backends", Backend, language, options),
        _ordered("phonoglot_context_rules", ContextRule, language, options),
        _ordered("phonoglot_alphabets", Alphabet, language, options),
        _ordered("phonoglot_annotators", Annotator, language, options),
        _ordered("phonoglot_markups", Markup, language, options),
        _ordered("phonoglot_word_rules", WordRule, language, options),
    )


def default_backends(languages: Iterable[Language]) -> list[list[Stage[Backend]]]:
    """The backends of each language under default options, in order."""
    options = with_defaults(Options())
    return [_ordered("phonoglot_backends", Backend, extended(language, options), options) for language in languages]
