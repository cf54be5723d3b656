"""A word list with readings, from a file or a mapping."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence

from phonoglot.errors import PhonoglotError
from phonoglot.files.dictionary import read_dictionary, split_reading
from phonoglot.files.streams import FilePath
from phonoglot.text.clean import clean
from phonoglot.types import Phonemes, Reading


class Entries(list[tuple[str, Phonemes, float, str]]):
    """Each entry's word, symbols, probability and place."""


Source = FilePath | Mapping[str, str | Sequence[str]] | Entries


def read_entries(source: Source) -> Entries:
    return source if isinstance(source, Entries) else Entries(_entries(source))


def _entries(source: Source) -> Iterator[tuple[str, Phonemes, float, str]]:
    if isinstance(source, str | os.PathLike):
        for word, phonemes, probability, line in read_dictionary(source):
            yield word, phonemes, 1.0 if probability is None else probability, f"{os.fspath(source)}, line {line}"
        return
    if not isinstance(source, Mapping):
        raise PhonoglotError(f"a lexicon is a file's path or a mapping, not {type(source).__name__}")
    for word, reading in source.items():
        try:
            phonemes = split_reading(reading if isinstance(reading, str) else " ".join(reading))
        except TypeError:
            phonemes = ()
        if not isinstance(word, str) or not word.strip() or not phonemes:
            raise PhonoglotError(f"lexicon entry {word!r}: give a word and its phonemes, as a string or a list")
        yield word, phonemes, 1.0, f"lexicon entry {word!r}"


class Lexicon:
    """Looks words up, in their own case first. An instance is a loaded backend.

    A word's likeliest entry, or else its first, is its reading; the others are variants. An entry in capitals matches
    only capitals, unless the whole lexicon is written in them.
    """

    def __init__(
        self, source: Source, lower: Callable[[str], str] = str.lower, parse: Callable[[Phonemes], Reading] = Reading
    ) -> None:
        found: dict[str, list[tuple[float, Reading]]] = {}
        for word, symbols, probability, place in read_entries(source):
            try:
                found.setdefault(" ".join(clean(word).split()), []).append((probability, parse(symbols)))
            except PhonoglotError as error:
                raise PhonoglotError(f"{place}: {error}") from None
        self.words: dict[str, Reading] = {}
        for word, readings in found.items():
            first, *others = (reading for _, reading in sorted(readings, key=lambda pair: -pair[0]))
            variants = dict.fromkeys(other.phonemes for other in others if other.phonemes != first.phonemes)
            self.words[word] = first._replace(variants=tuple(variants))
        mixed_case = any(word != word.upper() for word in self.words)
        self._lower = lower
        self._folded: dict[str, Reading] = {}
        for word, reading in self.words.items():
            if not (mixed_case and word.isupper()) and (lower(word) == word or lower(word) not in self._folded):
                self._folded[lower(word)] = reading

    def get(self, word: str) -> Reading | None:
        return self.words.get(word) or self._folded.get(self._lower(word))

    def __call__(self, words: Sequence[str]) -> list[Reading | None]:
        return [self.get(word) for word in words]
