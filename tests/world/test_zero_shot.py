import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phonoglot import Options, PhonoglotError, find_language, is_ipa, read_tokenizer, stages
from phonoglot_neural.relatives import relatives
from phonoglot_neural.romanize import read_plainly
from phonoglot_neural.tables import spell
from phonoglot_neural.zero_shot import broaden, vote


@pytest.mark.parametrize(
    ("code", "script", "nearest"),
    [
        ("smo", "Latn", {"ton", "tkl", "haw", "mri", "rap"}),
        ("vls", "Latn", {"nld", "dum", "afr", "lim"}),
        ("apc", "Arab", {"ajp", "ara", "acw", "arz", "afb"}),
        ("tir", "Ethi", {"amh"}),
        ("hak", "Hani", {"yue"}),
    ],
)
def test_the_first_relative_is_a_near_one(code, script, nearest):
    assert next(iter(relatives(find_language(code), script, 10, False)))[:3] in nearest


def test_a_reading_says_that_it_is_approximate_and_who_voted():
    (word,) = read_tokenizer("aaa", relatives=3).analyze("banama").words
    assert (word.source, "".join(word.phonemes)) == ("zero-shot", "banama")
    assert word.confidence <= 0.5
    assert word.detail.startswith("approximate") and word.detail.count("_latn") == 3


def test_a_trained_language_can_be_approximated():
    (word,) = read_tokenizer("hrv", approximate=True).analyze("voda").words
    assert word.source == "zero-shot"
    assert "hbs" not in word.detail and "slv_latn" in word.detail


def test_only_guessed_languages_are_marked_approximate():
    def guessed(code):
        return any(stage.spec.approximate for stage in stages(find_language(code), Options()).backends)

    assert list(map(guessed, ["aaa", "deu", "eng", "cmn"])) == [True, False, False, False]


@pytest.mark.parametrize("count", [0, -1, "3", 2.5])
def test_a_bad_number_of_relatives(count):
    with pytest.raises(PhonoglotError, match="relatives"):
        read_tokenizer("aaa", relatives=count).tokenize("word")


@pytest.mark.parametrize(
    ("code", "text"),
    [("qaa", "мама mama"), ("sat", "ᱚᱞ ᱪᱤᱠᱤ"), ("iii", "ꆈꌠ"), ("vai", "ꕙꔤ"), ("kaz", "qazaq"), ("hak", "客家")],
)
def test_any_script_is_read(code, text):
    tokenizer = read_tokenizer(code)
    utterance = tokenizer.analyze(text)
    assert utterance.words and all(word.phonemes for word in utterance.words) and not utterance.problems
    assert tokenizer.convert_ids_to_tokens(tokenizer.convert_tokens_to_ids(utterance.tokens)) == utterance.tokens


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("chaŋa", "t͡ʃ a ŋ a"),
        ("k'a'a", "kʼ a ʔ a"),
        ("māori", "m aː o r i"),
        ("baa", "b aː"),
        ("šę́", "ʃ ẽ"),
        ("syntaya", "s i n t a j a"),
        ("ぎゃじゅー", "ɡ j a d͡ʒ uː"),
        ("ɓɔɗɛ", "ɓ ɔ ɗ ɛ"),
        ("\U00011107\U0001111f\U00011128", "k a m i"),  # Chakma: the first consonant keeps its own vowel
    ],
)
def test_conventions(word, expected):
    assert read_plainly(spell(word)) == tuple(expected.split())


@settings(max_examples=300)
@given(st.text(st.characters(categories=["L", "M"]), max_size=8))
def test_romanized_letters_give_only_ipa(word):
    assert all(map(is_ipa, read_plainly(spell(word))))


@pytest.mark.parametrize(
    ("weights", "expected"),
    [
        ({"p a t u": 1, "b a t a": 1, "p e t a": 1}, "p a t a"),  # which nobody proposed
        ({"a t": 1, "ʔ a t": 1, "ʔ a d": 1}, "ʔ a t"),
        ({"k a": 3, "s a": 1, "s a n": 1}, "k a"),
    ],
)
def test_vote(weights, expected):
    assert vote({tuple(said.split()): weight for said, weight in weights.items()})[0] == tuple(expected.split())


def test_a_relatives_tones_and_fine_detail_are_dropped():
    assert broaden(("t̪ʰ", "ˈã́", "˧˥", "ç", "t͡s")) == ("tʰ", "ã", "ç", "t͡s")
