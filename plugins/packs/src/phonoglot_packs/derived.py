"""Words that are read by way of others: loans and stems by their respelling, and a word after an elided one."""

import functools
import operator
import re
import unicodedata
from collections.abc import Mapping, Sequence

from phonoglot import Derived, Language, PhonoglotError, Reading, clean, ipa, read_table
from phonoglot_packs.folders import files, place

_COLUMNS = ("words?|spelling|written", "respelling|read as|said")
_ACCENT = re.compile("[\u0300\u0301\u0307]|(?<=[eo])\u0302")


class Loans:
    """The rows of `loans.tsv`. A loan may take any of the `prefixes` and `endings` of the table `loans`."""

    def __init__(self, language: Language) -> None:
        affixes = language.facts.get("loans", {})
        self._rows: dict[str, tuple[str, str]] = {}
        for path in files(language, "loans.tsv"):
            for line, fields in read_table(path, _COLUMNS):
                if len(fields) < 2 or not all(fields[:2]):
                    raise PhonoglotError(f"{path}, line {line}: a row needs a word and its respelling")
                word, said = (language.lower(clean(field)) for field in fields[:2])
                self._rows[word] = said, place(path, line)
        self._prefixes, self._endings = ("", *affixes.get("prefixes", ())), {"", *affixes.get("endings", ())}
        # Nearly every word is turned away by its first letters.
        self._head = min([4, *map(len, self._rows)])
        self._heads = {(prefix + word)[: self._head] for prefix in self._prefixes for word in self._rows}
        self._cuts = sorted({len(ending) for ending in self._endings})

    def __call__(self, words: Sequence[str]) -> list[Derived | None]:
        head, heads = self._head, self._heads
        return [self._read(word) if word[:head] in heads else None for word in words]

    def _read(self, word: str) -> Derived | None:
        for prefix in filter(word.startswith, self._prefixes):
            for cut in self._cuts:
                end = len(word) - cut
                if end > 0 and (row := self._rows.get(word[len(prefix) : end])) and word[end:] in self._endings:
                    parts = tuple((prefix + row[0] + word[end:]).split())
                    return None if parts == (word,) else Derived(parts, functools.partial(respelled, row[1]))
        return None


class Accents:
    """The rows of `accents.tsv`: stems with the accents that everyday spelling leaves out, and their endings."""

    def __init__(self, language: Language) -> None:
        self._stems: dict[str, list[tuple[str, frozenset[str], str]]] = {}
        cuts = {0}
        for path in files(language, "accents.tsv"):
            for line, fields in read_table(path, ("stems?", "endings?")):
                if len(fields) < 2 or not all(fields[:2]):
                    raise PhonoglotError(f"{path}, line {line}: a row needs stems and their endings, or ∅ for none")
                endings = frozenset(ending.strip("∅") for ending in clean(fields[1]).split())
                cuts.update(map(len, endings))
                marked = language.lower(clean(fields[0]))
                plain = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", marked)))
                for key, stem in zip(plain.split(), marked.split(), strict=False):
                    self._stems.setdefault(key, []).insert(0, (stem, endings, place(path, line)))
        self._cuts = sorted(cuts)

    def __call__(self, words: Sequence[str]) -> list[Derived | None]:
        return list(map(self._read, words))

    def _read(self, word: str) -> Derived | None:
        for cut in self._cuts:
            end = len(word) - cut
            if end > 0 and word[:end] in self._stems:
                for stem, endings, detail in self._stems[word[:end]]:
                    if word[end:] in endings and stem != word[:end]:
                        return Derived((stem + word[end:],), functools.partial(respelled, detail))
        return None


def respelled(detail: str, readings: Sequence[Reading]) -> Reading:
    phonemes = functools.reduce(operator.add, (reading.phonemes for reading in readings))
    return Reading(phonemes, confidence=min(reading.confidence for reading in readings), detail=detail)


class Elisions:
    """Words such as l'eau. `elided` has the sound of each part that can stand before the apostrophe."""

    def __init__(self, elided: Mapping[str, str]) -> None:
        self._elided = elided

    def __call__(self, words: Sequence[str]) -> list[Derived | None]:
        return [self._read(word) if "'" in word else None for word in words]

    def _read(self, word: str) -> Derived | None:
        head, _, rest = word.partition("'")
        said = self._elided.get(head.lower())
        return Derived((rest,), functools.partial(_after, said)) if said and rest else None


def _after(head: str, readings: Sequence[Reading]) -> Reading:
    (rest,), sounds = readings, ipa.segment(head)
    return rest._replace(phonemes=sounds + rest.phonemes, variants=tuple(sounds + other for other in rest.variants))
