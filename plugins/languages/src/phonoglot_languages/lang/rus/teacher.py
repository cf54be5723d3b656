"""Labels from silero-stress (MIT), as spellings with an acute or ё. Only the build scripts import this."""

import functools
import re
from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any

_PHRASES = re.compile(r"\(\?P<(\w+)>.*?\(\?:(.*?)\)\(\?!")


@functools.cache
def _model() -> Any:
    return import_module("silero_stress").load_accentor()


def _marked(text: str) -> str:
    return re.sub("\\+(.)", "\\1\u0301", text).replace("ё\u0301", "ё").replace("Ё\u0301", "Ё")


def words(plain: Sequence[str]) -> dict[str, str]:
    """Each word's reading out of context."""
    batches = (" ".join(plain[start : start + 500]) for start in range(0, len(plain), 500))
    return dict(
        zip(plain, (word for text in batches for word in _marked(_model().accentor(text)).split()), strict=True)
    )


def sentence(text: str) -> str:
    """The text, with its homographs marked."""
    return _marked(_model().homosolver(text))


def homographs() -> dict[str, list[str]]:
    return {word: sorted(set(map(_marked, forms))) for word, forms in _model().homosolver.homodict.items()}


def phrases() -> Iterator[tuple[list[str], str, list[str]]]:
    """Set phrases: the words before a homograph, its reading, and the words after it."""
    for pattern in _model().homosolver.compiled_phrases.values():
        for name, choices in _PHRASES.findall(pattern.pattern):
            reading = _marked(re.sub("(?=[А-ЯЁ])", "+", name).lower())
            for phrase in choices.replace("\\", "").lower().replace("ё", "е").split("|"):
                yield phrase.partition("[homo]")[0].split(), reading, phrase.partition("[/homo]")[2].split()
