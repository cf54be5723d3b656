"""A lexicon corrects a language's reader, and brings in none of its own habits."""

import itertools
import zlib

import pytest

from phonoglot import find_language, read_tokenizer
from phonoglot_lexicons import convert, manifest, store
from phonoglot_lexicons.agreement import Habits


def cut(readings):
    return [tuple(reading.split()) for reading in readings.split("|")]


# The lexicon writes ɑ for a and leaves out ʔ, and some words have a second reading with s for z.
WORDS = list(itertools.product("ptkmnlz", "aeiou", "ptkmnl", "aeiou"))
SAMPLE = [
    (cut("|".join({listed := " ".join(word).replace("a", "ɑ"), listed.replace("z", "s")})), own)
    for word in WORDS
    for own in [(*word, "ʔ") if word[-1] == "i" else word]
]


@pytest.mark.parametrize(
    ("listed", "own", "expected"),
    [
        ("m ɑ t o", "m a t e", "m a t o"),  # a correction, in the reader's notation
        ("p e t i", "p e t i ʔ", "p e t i ʔ"),
        ("s o n e", "z o n e", "z o n e"),  # another accent
        ("t i|t i l e", "t i l o", "t i l e"),  # a slurred reading
        ("k e l|k o m", "k o l", "k o l"),  # each of the reader's phonemes has a reading on its side
        ("m e tː e", "m e t t e", "m e t t e"),
        ("d ʒ e n", "d͡ʒ i n", "d͡ʒ e n"),
        ("p ɪ n o", "p i n e", "p i n o"),  # a phoneme that the reader never says
        ("p e t", "p e t e", "p e t"),  # a silent letter
    ],
)
def test_respelling(listed, own, expected):
    assert Habits(SAMPLE).respell(cut(listed), *cut(own)) == cut(expected)[0]


def install(monkeypatch, tag, rows):
    source = manifest.Source("test", tag, "", "", 0, "")
    monkeypatch.setattr(manifest, "sources", lambda: [source])
    store.write(source, convert.convert(rows, find_language(tag)))
    return source


@pytest.mark.parametrize(
    ("tag", "word", "listed"),
    [("swe", "till", "t eː|t ɪ|t ɪ l"), ("tur", "madde", "m a dː e"), ("hin", "म", "ɛ m")],
    ids=["slurred", "long consonant", "letter's name"],
)
def test_a_right_reading_stays(monkeypatch, tag, word, listed):
    before = read_tokenizer(tag).tokenize(word)
    install(monkeypatch, tag, "".join(f"{word}\t{reading}\n" for reading in listed.split("|")))
    assert read_tokenizer(tag).tokenize(word) == before


def test_a_file_of_version_1_gains_too(monkeypatch):
    before = read_tokenizer("deu").tokenize("Fisch")
    source = install(monkeypatch, "deu", "Fisch\tf ɪ\n")
    source.file.write_bytes(b"phonoglot-lexicon 1\n" + zlib.compress(f"Fisch\tf ɪ\t{' '.join(before)}".encode()))
    word = read_tokenizer("deu").analyze("Fisch").words[0]
    assert (word.phonemes, word.source, word.variants) == (before, "wikipron", [["f", "ɪ"]])


def test_a_long_consonant_that_version_1_lost_comes_back(monkeypatch):
    before = read_tokenizer("tur").tokenize("madde")
    source = install(monkeypatch, "tur", "madde\tm a dː e\n")
    source.file.write_bytes(b"phonoglot-lexicon 1\n" + zlib.compress(b"madde\tm a d e"))
    assert read_tokenizer("tur").tokenize("madde") == before == ["m", "a", "d", "d", "e"]
