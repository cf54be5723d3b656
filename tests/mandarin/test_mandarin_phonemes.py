"""IPA, pinyin and foreign words."""

import pickle
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phonoglot import Reading, read_tokenizer
from phonoglot.sounds.inventory import FOREIGN_PHONEMES
from phonoglot_mandarin import loans, phonemes, tables

pytestmark = pytest.mark.filterwarnings("error::phonoglot.PluginWarning")

SYLLABLES = {name + tone for name in phonemes.syllables() for tone in phonemes.TONES}


@pytest.mark.parametrize(
    ("text", "expected"),
    {
        "妈": "m a ˥", "波": "p w o ˥", "四": "s ɹ̩ ˥˩", "十": "ʂ ɻ̩ ˧˥", "去": "t͡ɕʰ y ˥˩", "绿": "l y ˥˩",
        "月": "ɥ ɛ ˥˩",
        "天": "tʰ j ɛ n ˥", "有": "j oʊ ˨˩˦", "水": "ʂ w eɪ ˨˩˦", "用": "j ʊ ŋ ˥˩", "翁": "w ə ŋ ˥", "二": "ə ɻ ˥˩",
        "的": "t ə ˧", "那儿": "n a ɻ ˥˩", "玩儿": "w a ɻ ˧˥", "事儿": "ʂ ə ɻ ˥˩", "女儿": "n y ˨˩˦ ə ɻ ˧˥",
    }.items(),
)  # fmt: skip
def test_ipa(text, expected):
    assert read_tokenizer("cmn").tokenize(text) == expected.split()


def test_tones_can_be_left_out():
    assert read_tokenizer("cmn", tones=False).tokenize("中文") == ["ʈ͡ʂ", "ʊ", "ŋ", "w", "ə", "n"]
    assert read_tokenizer("cmn", alphabet="pinyin", tones=False).tokenize("中文") == ["zhong", "wen"]


def test_every_syllable_is_in_the_inventory_and_has_its_own_ipa():
    for syllable in SYLLABLES:
        assert {*phonemes.syllable_ipa(syllable), *phonemes.syllable_ipa(syllable, True)} <= {*phonemes.INVENTORY}
        assert loans.syllables_of(phonemes.syllable_ipa(syllable)) == (syllable,)


def test_the_tables_hold_only_real_syllables():
    assert set(tables.characters().values()) <= SYLLABLES
    assert set(" ".join(tables.pairs("phrases.tsv").values()).split()) <= SYLLABLES
    assert {syllable for word in tables.marked_words("words.txt").values() for syllable in word} <= SYLLABLES


@pytest.mark.parametrize("reading", ["lv4 se5", "lü4 se", "lu:4 se0", "lǜ se", "Lv4se5", "l y ˥˩ s ə ˧"])
def test_users_may_write_pinyin_in_any_usual_way(reading):
    assert read_tokenizer("cmn", alphabet="pinyin", lexicon={"甲乙": reading}).tokenize("甲乙") == ["lv4", "se5"]


@pytest.mark.parametrize(
    ("english", "pinyin"),
    [("f ˈeɪ s", "fei4 si5"), ("h ə l ˈoʊ", "he1 lou4"), ("k j ˈu", "qiu4"), ("k ˈɪ ŋ", "qing4"), ("w ˈɪ n", "wen4")],
)
def test_foreign_words_become_mandarin_syllables(english, pinyin):
    assert loans.adapt(Reading(tuple(english.split()))).native == tuple(pinyin.split())


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(FOREIGN_PHONEMES), max_size=6))
def test_any_sounds_can_be_borrowed(sounds):
    assert set(loans.adapt(Reading(tuple(sounds))).native) <= SYLLABLES


def test_english_reads_latin_words():
    pytest.importorskip("phonoglot_english")
    utterance = read_tokenizer("cmn").analyze("我说hello")
    assert (utterance.words[-1].language, utterance.problems) == ("eng", [])
    assert utterance.words[-1].phonemes == ["x", "ɤ", "˥", "l", "oʊ", "˥˩"]


def test_without_english_latin_words_are_spelled_and_reported():
    script = (
        "import sys; sys.modules['phonoglot_english'] = None; import phonoglot;"
        "u = phonoglot.read_tokenizer('cmn', alphabet='pinyin').analyze('用Café');"
        "print(*u.tokens, [(p.start, p.end) for p in u.problems])"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout == "yong4 xi1 ei1 ai2 fu5 yi4 [(1, 5)]\n"


@pytest.mark.parametrize("alphabet", ["ipa", "pinyin"])
@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("一不儿好长得著乾姓单东西第年点个万兩裡〇々0122.,:/-~%$°+=^½Ⅳkm，。 ", max_size=14))
def test_any_text_gives_known_tokens_and_spans_in_range(alphabet, text):
    tokenizer = read_tokenizer("cmn", alphabet=alphabet)
    utterance = tokenizer.analyze(text)
    assert set(utterance.tokens) <= tokenizer.vocabulary.keys()
    assert all(0 <= word.start < word.end <= len(text) for word in utterance.words)
    assert not any(char.isdecimal() for char in tokenizer.normalize(text))


def test_a_pickled_tokenizer_keeps_its_option():
    tokenizer = pickle.loads(pickle.dumps(read_tokenizer("cmn", alphabet="pinyin", sandhi=False)))
    assert tokenizer.tokenize("你好") == ["ni3", "hao3"]
