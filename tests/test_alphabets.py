"""No alphabet gives two of a language's sounds the same tokens, but for the merges that are listed here."""

import collections
import itertools
import unicodedata

import pytest

import phonoglot
from phonoglot import Options, Reading, ipa, read_tokenizer
from phonoglot.registry.builtin import Xsampa
from phonoglot.sounds.xsampa import from_xsampa, to_xsampa

# Their purpose is to drop contrasts, or to write what another program writes.
BROAD = {"common", "espeak", "kokoro"}
# They write syllables, so the units compared are the syllables of this alphabet.
SYLLABIC = {"pinyin": "pinyin", "kana": "kana", "romaji": "kana"}
DELIBERATE = {
    # ARPAbet tells these apart by the stress digit alone, and has only American vowels.
    "arpabet": ["ə ʌ", "ə˞ ɜ˞", "i iː", "u uː", "ɑː ɒ"],
}
# One sound that IPA can spell in two ways: with or without a tie, with a mark above or below, a tone by
# mark or by letter.
SPELLINGS = str.maketrans(
    {ipa.TIE: "", "\u030a": "\u0325", "\u030d": "\u0329", "\u0311": "\u032f", "ˁ": "ˤ", "ɚ": "ə˞", "ɝ": "ɜ˞", "ɡ": "g"}
    | dict(zip("\u030b\u0301\u0304\u0300\u030f", ipa.TONE_LETTERS, strict=True))
)


def sound(phonemes):
    return unicodedata.normalize("NFD", "".join(phonemes)).translate(SPELLINGS)


def merges(units, write):
    groups = collections.defaultdict(set)
    for unit in units:
        groups[tuple(write(unit))].add(sound(unit.phonemes))
    return {" ".join(sorted(group)) for group in groups.values() if len(group) > 1}


@pytest.fixture(scope="module")
def inventories():
    return {tuple(language.inventory()): language for language in reversed(list(phonoglot.languages()))}


def test_every_alphabet_keeps_every_inventory_apart(inventories):
    found = collections.defaultdict(set)
    for inventory, language in inventories.items():
        alphabets = {stage.spec.name: stage.spec for stage in phonoglot.stages(language, Options()).alphabets}
        for name in alphabets.keys() - BROAD:
            units = [Reading((phoneme,)) for phoneme in inventory if phoneme not in ipa.ACCENTS]
            if name in SYLLABIC:
                native = alphabets[SYLLABIC[name]].load()
                parsed = filter(None, (native.parse([symbol]) for symbol in native.symbols(inventory)))
                units = [Reading(each.phonemes, native=each.native) for each in parsed if each.phonemes]
                assert len(units) > 100
            found[name] |= merges(units, alphabets[name].load().write)
    assert found.keys() >= {"ipa", "xsampa", "arpabet", *SYLLABIC}
    assert {name: sorted(own) for name, own in found.items() if own} == {
        name: sorted(own) for name, own in DELIBERATE.items()
    }


def test_xsampa_keeps_any_diacritic_or_letter_apart():
    codes = itertools.chain(range(0x250, 0x370), range(0x1D00, 0x1E00), range(0x1DF00, 0x1DF1F), map(ord, "ⁿⁱ"))
    chars = [char for char in map(chr, codes) if phonoglot.is_ipa("t" + char) and char == ipa.canonical(char)]
    chars += ["\U0001df06", "ʞ", "ʬ"]
    letters = [char for char in chars if unicodedata.category(char)[0] == "L"]
    for shape, own in (("t{}", chars), ("t{}ʰ", chars), ("{}t", letters)):
        phonemes = ["t", *map(shape.format, own)]
        assert merges([Reading((each,)) for each in phonemes], lambda unit: to_xsampa(*unit.phonemes)) == set()


@pytest.mark.parametrize(
    ("phoneme", "token"),
    [("t͈", "t_f"), ("n̪", "n_d"), ("nᵈ", "n__d"), ("ᵐb", "_mb"), ("b̻", "b_m"), ("a\u0323", "a_u000323")],
)
def test_xsampa_reads_what_it_writes(phoneme, token):
    assert (to_xsampa(phoneme), from_xsampa(token)) == (token, phoneme)


def test_korean_tense_stops_have_ids_after_those_of_the_first_release():
    korean = read_tokenizer("ko", alphabet="xsampa")
    assert (korean.tokenize("달")[0], korean.tokenize("딸")[0]) == ("t", "t_f")
    assert korean.convert_tokens_to_ids(["t", "i_H", "k_f", "t_f"]) == [33, 67, 68, 69]


def test_a_vocabulary_of_the_first_release_still_opens():
    saved = {
        token: number for token, number in read_tokenizer("ko", alphabet="xsampa").vocabulary.items() if number < 68
    }
    assert read_tokenizer("ko", alphabet="xsampa", vocabulary=saved).tokenize("딸")[0] == "t"


def test_xsampa_ids_stay_when_an_inventory_grows(inventories):
    notation = Xsampa(Options(alphabet="xsampa"))
    for inventory in inventories:
        before, after = (list(dict.fromkeys(notation.symbols([*inventory, *new]))) for new in ([], ["ʙ͈", "ʙʲʷ"]))
        assert after[: len(before)] == before and len(after) == len(before) + 2
