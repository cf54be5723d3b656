import logging
import random
import subprocess
import sys
import unicodedata

import pytest

from phonoglot import Options, Order, PhonoglotError, find_language, is_ipa, read_tokenizer, stages
from phonoglot_epitran import modes
from phonoglot_epitran.backend import Speller
from phonoglot_epitran.normalizer import has_tones


def say(language, text, **options):
    return " ".join(read_tokenizer(language, backends=["epitran"], **options).tokenize(text))


def made_up_words(speller, count):
    letters, chance = [key for key in speller.mode.table if key == key.lower()], random.Random(0)
    return [
        unicodedata.normalize("NFC", "".join(chance.choices(letters, k=chance.randint(1, 6)))) for _ in range(count)
    ]


@pytest.fixture(scope="module")
def original():
    """Epitran's own class, less the feature table that takes seconds to build and that it never reads."""
    root = logging.getLogger()
    level, handlers = root.level, root.handlers[:]
    simple = pytest.importorskip("epitran.simple")
    root.setLevel(level)
    root.handlers = handlers
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(simple.panphon, "FeatureTable", lambda: type("Table", (), {"names": []}))
        yield simple.SimpleEpitran


@pytest.mark.parametrize("name", modes.names())
def test_a_compiled_mode_agrees_with_epitran_and_gives_only_ipa(original, name):
    theirs, speller = original(name, tones=True), Speller(name)
    for word in made_up_words(speller, 40) + ["값어치", "같이", "앉히다"] * (name == "kor-Hang"):
        assert unicodedata.normalize("NFC", speller.mode.transliterate(word)[0]) == theirs.transliterate(word)
        assert all(map(is_ipa, speller(word))), word


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("tur", "IŞIK İyi", "ɯ ʃ ɯ k i j i"),
        ("swh", "ng’ombe", "ŋ ɔ m b ɛ"),
        ("sr", "Београд Beograd", "b e o ɡ r a d b e o ɡ r a d"),
        ("az", "Бакы Bakı", "b ɑ k ɯ b ɑ k ɯ"),
        ("es-ES", "cena", "θ e n a"),
        ("es-MX", "cena", "s e n a"),
        ("ita", "gatto", "ɡ a t t o"),
        ("lug", "Buganda", "b u ɡ aː ⁿd a"),
        ("vie", "ma má mà mả mã mạ", "m aː ˧˧ m aː ˧˦ m aː ˨˩ m aː ˧˩ m aː ˦˥ m aː ˧˨"),
        ("yor", "ọmọ bàbá", "ɔ̄ m ɔ̄ b à b á"),
        ("nan", "Tâi-oân", "t a i̯ ˨˦ u̯ a n ˨˦"),
        ("yue", "nei5hou2", "n e i̯ ˩˧ h o u̯ ˧˥"),
        ("gan", "ngo3 si⁵", "ŋ o ˨˩˧ s z̩ ˩˩"),
    ],
)
def test_readings(language, text, expected):
    assert say(language, text) == expected


def test_tones_can_be_left_out():
    assert say("vie", "má", tones=False) == "m aː"


@pytest.mark.parametrize(("language", "word"), [("swa", "qatar"), ("swa", "café"), ("tur", "straße"), ("tir", "ꬁ")])
def test_a_word_with_a_letter_beyond_the_rules_is_declined(language, word):
    utterance = read_tokenizer(language, backends=["epitran"]).analyze(word)
    assert (utterance.tokens, [problem.text for problem in utterance.problems]) == ([], [word])


@pytest.mark.parametrize(("chunk", "toned"), [("m4goi1", True), ("mp3", False), ("A4", False), ("iphone6", False)])
def test_only_syllables_take_tone_numbers(chunk, toned):
    assert has_tones(chunk) == toned


def test_a_mode_can_be_asked_for():
    word = read_tokenizer("deu", epitran_mode="DEU-latn-nar").analyze("Haus").words[0]
    assert (word.source, word.detail) == ("epitran", "deu-Latn-nar")
    with pytest.raises(PhonoglotError, match="Did you mean deu-Latn or"):
        read_tokenizer("deu", epitran_mode="deu")


@pytest.mark.parametrize(("language", "first"), [("swa", True), ("tir", True), ("deu", False), ("tha", False)])
def test_rules_go_before_the_model_only_where_they_do_better(language, first):
    backends = [stage.spec for stage in stages(find_language(language), Options()).backends]
    assert [spec.order < Order.MODEL for spec in backends if spec.name == "epitran"] == [first]


def test_every_default_mode_is_for_a_script_of_its_language():
    for code, script, mode, *_ in modes.read_table("modes.tsv"):
        assert mode in modes.names()
        assert script in find_language(code).scripts or code == "yue"


def test_nothing_heavy_is_imported_and_logging_is_left_alone():
    program = """
import logging, sys, phonoglot
assert phonoglot.read_tokenizer("swa", backends=["epitran"]).tokenize("jambo")
print({"epitran", "panphon", "pandas"} & set(sys.modules), logging.root.level, logging.root.handlers)
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert result.stdout == f"set() {logging.WARNING} []\n"
