import pytest

from phonoglot import PhonoglotError, read_tokenizer
from phonoglot_packs.stress import Accents
from phonoglot_packs.stress_training import train

FACTS = '[ranker]\nvowels = "[ao]"\ncarriers = "[ao]"\nmarks = "\\u0301"\nendings = "ta"\n'
RULES = "spelling,ipa\n{a o b t k},{a o b t k}\n{á ó},{ˈa ˈo}\n"


@pytest.fixture
def pack(tmp_path):
    for name, text in {"language.toml": FACTS, "rules.tsv": RULES, "stress.tsv": "word\nBobá-\nko\n"}.items():
        (tmp_path / name).write_text(text, "utf-8")
    return tmp_path


def say(pack, text):
    return ["".join(word.phonemes) for word in read_tokenizer("qaa", pack=pack, stress=True).analyze(text).words]


def test_the_text_wins_over_the_list_and_the_list_over_the_ranker(pack):
    accents = Accents(read_tokenizer("qaa", pack=pack).language)
    known = {"tako": (1, 0), "kota": (0, 0), "bako": (1, 0), "toka": (0, 0), "boba": (0, 0)}
    train(accents, known, {}, lambda word, heads: None, pack / "stress.bin")
    assert say(pack, "bóba boba bobata ko kako") == ["bˈoba", "bobˈa", "bobˈata", "ko", "kakˈo"]


def test_weights_of_another_format_are_refused(pack):
    (pack / "stress.bin").write_bytes(b"stress 9")
    with pytest.raises(PhonoglotError, match="no accent ranker"):
        say(pack, "tako")
