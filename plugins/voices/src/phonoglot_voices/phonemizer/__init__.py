"""phonemizer's interface, over the alphabet `espeak`."""

import logging
import re
from collections.abc import Iterable
from typing import Any

from phonoglot_voices.phonemizer.backend import BACKENDS, EspeakBackend, EspeakWrapper, PhonemizerError
from phonoglot_voices.phonemizer.text import MARKS, Punctuation, Separator, default_separator

__all__ = [
    "BACKENDS",
    "EspeakBackend",
    "EspeakWrapper",
    "PhonemizerError",
    "Punctuation",
    "Separator",
    "default_separator",
    "phonemize",
]


def phonemize(
    text: str | Iterable[str],
    language: str = "en-us",
    backend: str = "espeak",
    separator: Separator | None = default_separator,
    strip: bool = False,
    prepend_text: bool = False,
    preserve_empty_lines: bool = False,
    preserve_punctuation: bool = False,
    punctuation_marks: str | re.Pattern[str] = MARKS,
    with_stress: bool = False,
    tie: bool | str = False,
    language_switch: str = "keep-flags",
    words_mismatch: str = "ignore",
    njobs: int = 1,
    logger: logging.Logger | None = None,
) -> Any:
    """A string for a string, and a list for a list. With `prepend_text`, a list of each line with its phonemes."""
    if backend not in BACKENDS:
        raise PhonemizerError(f"{backend} is not a supported backend: phonoglot stands in for espeak only")
    reader = EspeakBackend(
        language, punctuation_marks, preserve_punctuation, with_stress, tie, language_switch, words_mismatch, logger
    )
    lines = re.split("\r?\n", text.strip("\r\n")) if isinstance(text, str) else [line.strip("\r\n") for line in text]
    lines = [line for line in lines if preserve_empty_lines or line.strip()]
    written = reader.phonemize(lines, separator, strip, njobs)
    if prepend_text:
        return list(zip(lines, written, strict=True))
    return "\n".join(written) if isinstance(text, str) else written
