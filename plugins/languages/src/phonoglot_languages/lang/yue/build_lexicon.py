"""Builds lexicon.bin from the dictionary of ToJyutping, with the rows of jyutping.tsv laid over it."""

import importlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from phonoglot import Phonemes, read_table
from phonoglot_packs.compiled import write_lexicon

SYLLABLE = re.compile("(ng|[gk]w|[bpmfdtnlgkhwzcsj])?(aa|oe|eo|yu|[aeiou]|m|ng)(ng|[iumnptk])?([1-6])")
ONSETS = dict(zip("b p d t g k gw kw z c ng".split(), "p pʰ t tʰ k kʰ kʷ kʷʰ t͡s t͡sʰ ŋ".split(), strict=True))
VOWELS = dict(zip("aa a e i o u oe eo yu m ng".split(), "aː ɐ ɛː iː ɔː uː œː ɵ yː m̩ ŋ̍".split(), strict=True))
SHORT = {"ei": "e", "ou": "o", "ing": "ɪ", "ik": "ɪ", "ung": "ʊ", "uk": "ʊ"}
CODAS = {"i": "i̯", "u": "u̯", "ng": "ŋ", "p": "p̚", "t": "t̚", "k": "k̚"}
TONES = dict(zip("123456", "˥˥ ˧˥ ˧˧ ˨˩ ˩˧ ˨˨".split(), strict=True))


def to_ipa(jyutping: str) -> Phonemes:
    sounds = []
    for syllable in re.findall("[a-z]+[1-6]", jyutping):
        if not (parts := SYLLABLE.fullmatch(syllable)):
            raise ValueError(f"{syllable} is not Jyutping")
        onset, vowel, coda, tone = parts.groups("")
        end = "y̯" if vowel + coda == "eoi" else CODAS.get(coda, coda)
        sounds += [ONSETS.get(onset, onset), SHORT.get(vowel + coda, VOWELS[vowel]), end, TONES[tone]]
    return tuple(filter(None, sounds))


def entries(node: Any, word: str = "") -> Iterator[tuple[str, list[str]]]:
    if node.v:
        yield word, [reading.jyutping for reading in node.v]
    for character, child in node.items():
        yield from entries(child, word + character)


def main() -> None:
    folder = Path(__file__).parent
    words = dict(entries(importlib.import_module("ToJyutping.Trie").root))
    for _, (word, jyutping) in read_table(folder / "jyutping.tsv", ("word", "jyutping")):
        words[word] = [jyutping, *words.get(word, ())]
    # A few entries are punctuation, or phrases that hold some.
    readings = {word: list(dict.fromkeys(map(to_ipa, said))) for word, said in words.items() if word.isalpha()}
    write_lexicon(folder / "lexicon.bin", readings)


if __name__ == "__main__":
    main()
