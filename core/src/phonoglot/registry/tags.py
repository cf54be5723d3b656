"""From a language tag, as users write it, to a language."""

import dataclasses
import functools
import os
import re

from phonoglot.errors import UnknownLanguageError
from phonoglot.files.streams import read_file_lines
from phonoglot.registry.discovery import collect, registry
from phonoglot.specs import Language

_PLAIN = re.compile(r"[a-z]{2,3}(-[a-z]{2}|-419)?")


@functools.cache
def _table(name: str) -> dict[str, list[str]]:
    rows = map(str.split, read_file_lines(os.path.join(os.path.dirname(__file__), "data", name)))
    return {first: rest for first, *rest in rows}


@functools.cache
def _rows_by_key(table: str) -> dict[str, str]:
    return {key: first for first, rest in _table(table).items() for key in rest}


def _row_of(table: str, key: str) -> str:
    return _rows_by_key(table).get(key, "")


def own_plugins() -> list[str]:
    """The names of phonoglot's own plugins, installed or not."""
    return list(_table("plugins.tsv"))


def install_hint(subject: str) -> str:
    """How to get the plugin that serves a language code or an option, if it is one of ours and not in use."""
    plugin = _row_of("plugins.tsv", subject)
    if not plugin or registry().manager.has_plugin(plugin):
        return ""
    for entry, error in registry().entries:
        if entry.name == plugin:
            return f"It needs the plugin phonoglot-{plugin}, which is not in use: {error}"
    return f"It needs the plugin phonoglot-{plugin}: run `phonoglot plugins install {plugin}`"


def _inherit(own: Language, generic: Language, lending: bool) -> Language:
    """An entry that takes a generic one's place keeps the parts that other languages and plugins rely on."""
    kept = {name: getattr(own, name) or getattr(generic, name) for name in ("lends", "folders", "facts")}
    if lending:  # No ids are at stake, so a word that the entry's own stages pass on keeps its sounds.
        kept["inventory"] = lambda: dict.fromkeys([*own.inventory(), *generic.inventory()])
    return dataclasses.replace(own, inherited=() if own.folders else generic.folders, **kept)


def languages(code: str | None = None, script: str | None = None) -> list[Language]:
    """The languages and dialects that plugins define: all, those of an ISO 639-3 code, or those that lend a script."""
    found = [stage.spec for stage in collect("phonoglot_languages", Language, code=code, script=script)]
    specific = {name for language in found if not language.generic for name in (language.code, *language.aliases)}
    generic = {language.code: language for language in reversed(found) if language.generic}
    found = [
        own if own.generic or own.code not in generic else _inherit(own, generic[own.code], script is not None)
        for own in found
    ]
    return [
        language
        for language in found
        if (code is None or code == language.code or code in language.aliases)
        and (script is None or script in language.lends)
        and not (language.generic and (code or language.code) in specific)
    ]


def _iso(code: str) -> str:
    return _row_of("codes.tsv", code) or code


def _parse(written: str) -> tuple[str, list[str]]:
    """The language's code and the other subtags of any tag."""
    from phonoglot.registry.subtags import heir, is_member, split

    code, *subtags = split(written)
    found = languages(_iso(code))
    dialects = {name.lower() for language in found for name in language.dialect}
    if subtags and re.fullmatch("[a-z]{3}", subtags[0]) and subtags[0] not in dialects:
        prefix, code = code, subtags.pop(0)
        if not is_member(code, prefix):
            raise UnknownLanguageError(
                f"Cannot read the language {written!r}: {code!r} is no variety of {prefix!r}. "
                "Give one language code; a region has two letters."
            )
        found = languages(_iso(code))
    return code if found or install_hint(_iso(code)) else heir(code), subtags


def find_language(tag: str) -> Language:
    """The language for an ISO 639 code, a BCP 47 tag or a locale name."""
    if not isinstance(tag, str):
        raise UnknownLanguageError(f"a language is a code such as 'eng' or 'pt-BR', not {tag!r}")
    written = re.split("[.@]", tag.strip().lower())[0].replace("_", "-")
    code, *subtags = written.split("-")
    if not (_PLAIN.fullmatch(written) and (found := languages(_iso(code)))):
        code, subtags = _parse(written)
        found = languages(_iso(code))
    code, subtags = _iso(code), [_row_of("codes.tsv", subtag.upper()).lower() or subtag for subtag in subtags]
    for alias in (f"{code}-{subtag}" for subtag in subtags if len(subtag) == 2):  # a region can name another language
        if regional := languages(alias):
            found = languages(regional[0].code)
        elif install_hint(alias):
            code, found = alias, []
    if not found:
        raise UnknownLanguageError(f"Cannot read the language {tag!r}. {_advice(tag, code)}")
    chosen = (
        language for subtag in reversed(subtags) for language in found if subtag in map(str.lower, language.dialect)
    )
    language = next(chosen, found[0])
    # In hi-Latn, Latin words are Hindi. A language with a plugin of its own knows which scripts it can read.
    named = [subtag.title() for subtag in subtags if len(subtag) == 4 and language.generic and language.scripts]
    return dataclasses.replace(
        language, subtags=tuple(subtags), scripts=tuple(dict.fromkeys([*language.scripts, *named]))
    )


def _advice(tag: str, code: str) -> str:
    import difflib

    if hint := install_hint(code):
        return hint
    known = {key: language for language in reversed(languages()) for key in (language.name.lower(), language.code)}
    wanted = tag.strip().lower()[:60]
    named = sorted((key for key in known if key.split()[:1] == [wanted]), key=len)
    near = [wanted] if wanted in known else named[:3] or difflib.get_close_matches(wanted, known, 3, 0.7)
    names = dict.fromkeys(f"{known[key].code} ({known[key].name})" for key in near)
    advice = f"Did you mean {' or '.join(names)}? " if names else ""
    return advice + (install_hint("*") or "`phonoglot languages` lists them all.")
