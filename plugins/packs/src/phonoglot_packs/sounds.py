"""The sounds of a language's folders: the phonemes that their tables add, and words without stress."""

import dataclasses
import functools
from collections.abc import Iterator, Sequence

from phonoglot import Inventory, Language, Reading, RuleTable, ipa, is_ipa, read_dictionary
from phonoglot_packs.folders import files

_GROUPING = dict.fromkeys(map(ord, ipa.TIE + "\u032f"))


def _written(language: Language) -> Iterator[str]:
    for path in files(language, "rules.tsv"):
        yield from RuleTable(path).inventory
    for path in files(language, "words.tsv"):
        for entry in read_dictionary(path):
            yield from entry.phonemes


def _inventory(language: Language) -> list[str]:
    own = list(language.inventory())
    inventory = Inventory(own)

    def lacks(phoneme: str) -> bool:
        near = "".join(inventory.map([phoneme]))
        return is_ipa(phoneme) and ipa.canonical(near).translate(_GROUPING) != phoneme.translate(_GROUPING)

    # ASCII that runs together, such as ARPAbet in lower case, is left for the core to judge.
    new = [s for s in dict.fromkeys(_written(language)) if not inventory.holds([s]) and not (s.isascii() and s[1:])]
    return [*own, *dict.fromkeys(filter(lacks, (p for symbol in new for p in ipa.strip(inventory.cut(symbol)))))]


def with_own_phonemes(language: Language) -> Language:
    """A row comes out as it is written, so a phoneme that the language lacks is appended to its inventory."""
    if not language.folders:
        return language
    return dataclasses.replace(language, inventory=functools.cache(functools.partial(_inventory, language)))


def unstress(clitics: frozenset[str], words: Sequence[str], readings: Sequence[Reading]) -> list[Reading]:
    def plain(reading: Reading) -> Reading:
        first, *others = (tuple(p.lstrip(ipa.STRESS) for p in said) for said in (reading.phonemes, *reading.variants))
        return reading._replace(phonemes=first, variants=tuple(others))

    return [
        plain(reading) if word in clitics and reading.source != "letters" else reading
        for word, reading in zip(words, readings, strict=True)
    ]
