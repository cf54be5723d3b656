"""Cuts text into the longest words of the lexicon, whose readings settle polyphones and changed tones."""

import functools
from collections.abc import Iterable

import regex

from phonoglot import Language, Order, Tokenizer, split_words
from phonoglot_packs.compiled import CompiledLexicon
from phonoglot_packs.folders import files

_RUNS = regex.compile(r"((?:\p{Han}\p{M}*)+)|(\P{Han}+)")


class Cutter:
    def __init__(self, words: Iterable[str], letters: str) -> None:
        self._letters = letters
        self._words = {word for word in words if len(word) > 1}
        # The longest word that starts with each pair of characters.
        self._longest = {word[:2]: len(word) for word in sorted(self._words, key=len)}

    def __call__(self, chunk: str) -> list[str]:
        pieces = []
        for han, other in _RUNS.findall(chunk):
            pieces += self._cut(han) if han else split_words(other, self._letters)
        return pieces

    def _cut(self, run: str) -> list[str]:
        pieces, start, words, longest = [], 0, self._words, self._longest.get
        while start < len(run):
            length = longest(run[start : start + 2], 1)
            while length > 1 and run[start : start + length] not in words:
                length -= 1
            pieces.append(run[start : start + length])
            start += length
        return pieces


def _load(language: Language) -> Cutter:
    words = (word for path in files(language, "lexicon.bin") for word in CompiledLexicon(path).listing())
    return Cutter(words, language.letters)


def phonoglot_tokenizers(language: Language) -> list[Tokenizer]:
    return [Tokenizer("longest-words", functools.partial(_load, language), Order.LEXICON)]
