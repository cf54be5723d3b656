"""Gather the dictionaries that `train` and `evaluate` are given, by language, and split them by word."""

import os
import random
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from phonoglot import PhonoglotError, read_dictionary
from phonoglot_neural.tables import END, Example, spell

FilePath = str | os.PathLike[str]
Sources = FilePath | Iterable[FilePath] | Mapping[str, FilePath]
"""Files, each perhaps written `LANGUAGE=FILE`; folders of files; or a file for each language."""

HELD_OUT_SHARE = 0.05
HELD_OUT_MOST = 2000
_PART = re.compile(r"[-_.](train|dev|valid|test)$", re.IGNORECASE)


def read_examples(sources: Sources, language: str | None = None) -> dict[str, list[Example]]:
    """Distinct entries by language: the one named with the file, else `language`, else the file's own name."""
    found: dict[str, dict[tuple[str, tuple[str, ...]], Example]] = {}
    for name, path in list_files(sources):
        examples = found.setdefault(name or language or _PART.sub("", path.stem), {})
        entries = list(read_dictionary(path))
        if not entries:
            raise PhonoglotError(f"{path} has no entries.")
        for entry in entries:
            if END in entry.word:
                raise PhonoglotError(f"{path}, line {entry.line}: the word holds a line break")
            example = Example(spell(entry.word), entry.phonemes)
            examples[example.word, example.phonemes] = example
    if not found:
        raise PhonoglotError("No dictionary was given.")
    return {name: list(examples.values()) for name, examples in found.items()}


def list_files(sources: Sources) -> list[tuple[str, Path]]:
    """Each file, after the language that was named with it, if any."""
    if isinstance(sources, Mapping):
        return [(name, Path(path)) for name, path in sources.items()]
    files = []
    for source in [sources] if isinstance(sources, str | os.PathLike) else sources:
        name, equals, rest = os.fspath(source).partition("=")
        name, path = (name, Path(rest)) if equals and not Path(source).exists() else ("", Path(source))
        inside = sorted(each for each in path.glob("[!.]*") if each.is_file()) if path.is_dir() else [path]
        files += [(name, each) for each in inside]
    return files


def hold_out(examples: dict[str, list[Example]], seed: int) -> dict[str, list[Example]]:
    """Move a twentieth of each language's words, with all their variants, out of `examples`."""
    held = {}
    for language, own in examples.items():
        words = sorted({example.word for example in own})
        chosen = set(random.Random(seed).sample(words, min(HELD_OUT_MOST, int(HELD_OUT_SHARE * len(words)))))
        if chosen:
            held[language] = [example for example in own if example.word in chosen]
            examples[language] = [example for example in own if example.word not in chosen]
    return held
