"""Running a folder's `cases.tsv`."""

import functools
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from phonoglot import PhonemeTokenizer, PhonoglotError, clean, ipa, read_table, read_tokenizer

_COLUMNS = ("text", "phonemes?|ipa", "words|spoken")
_GROUPING = dict.fromkeys(map(ord, f" {ipa.TIE}"))


class Case(NamedTuple):
    line: int
    text: str
    phonemes: str  # compared without spaces, and with stress only if it has a mark
    words: str  # what the text is spoken as


def read_cases(path: Path) -> Iterator[Case]:
    for line, fields in read_table(path, _COLUMNS):
        case = Case(line, *[*fields, "", ""][:3])
        if not case.text or not (case.phonemes or case.words):
            raise PhonoglotError(f"{path}, line {line}: a row needs a text, and its phonemes or its words")
        yield case


def _run_together(said: str) -> str:
    joined = "".join(ipa.segment(said)).replace("ˌ", "")
    return unicodedata.normalize("NFD", joined).translate(_GROUPING)


def _spoken(tokenizer: PhonemeTokenizer, text: str) -> list[str]:
    return [word.spoken for word in tokenizer.analyze(text).words]


def failures(path: Path, language: str, **options: Any) -> Iterator[str]:
    """What came out for each row that does not hold."""
    tokenizers = functools.cache(lambda stress: read_tokenizer(language, stress=stress, **options))
    for line, text, phonemes, words in read_cases(path):
        tokenizer = tokenizers("ˈ" in phonemes)
        utterance, where = tokenizer.analyze(text), f"{path}, line {line}: {text!r}"
        if utterance.problems:
            yield f"{where} has {utterance.problems[0].text!r}: {utterance.problems[0].message}"
        elif phonemes and _run_together(" ".join(utterance.tokens)) != _run_together(phonemes):
            yield f"{where} is {' '.join(utterance.tokens)}, not {phonemes}"
        elif words and not _is_spoken_as(tokenizer, text, words):
            yield f"{where} is spoken as {' '.join(_spoken(tokenizer, text))!r}, not {words!r}"


def _is_spoken_as(tokenizer: PhonemeTokenizer, text: str, words: str) -> bool:
    """Spaces, punctuation and letter case do not count."""
    expected = map(tokenizer.language.lower, clean(words).split())
    said, wanted = (
        [c for c in "".join(each) if unicodedata.category(c)[0] != "P"] for each in (_spoken(tokenizer, text), expected)
    )
    return said == wanted
