"""Languages that have a shipped model."""

import pytest

from phonoglot import find_language, languages, read_tokenizer
from phonoglot_neural import variants
from phonoglot_neural.trained import read_trained

MODELS_ONLY = {"backends": ["neural"]}


def say(language, text, **options):
    return "".join(read_tokenizer(language, **MODELS_ONLY, **options).tokenize(text))


@pytest.mark.parametrize(
    ("language", "words", "readings"),
    [
        ("deu", "der die und ist nicht eine", "deːɐ̯ diː ʊnt ɪst nɪçt aɪ̯nə"),
        ("fra", "de les est et dans femme", "də le ɛ e dɑ̃ fam"),
        ("spa", "de que y la hay", "de ke i la ai"),
        ("ita", "che di gli della", "ke di ʎi della"),
        ("pt-BR", "de que não com", "d͡ʒi ki nɐ̃w̃ kõ"),
        ("pt-PT", "de que os", "dɨ kɨ uʃ"),
        ("nld", "de het een zijn", "də ɦət ən zɛi̯n"),
        ("pol", "nie się że jest", "ɲɛ ɕɛ ʐɛ jɛst"),
        ("rus", "его что сегодня", "jɪvo ʂto sʲɪvodnʲə"),
    ],
)
def test_common_words_need_no_lexicon(language, words, readings):
    tokenizer = read_tokenizer(language, use_lexicon=False)
    assert ["".join(tokens) for tokens in tokenizer.tokenize_many(words.split())] == readings.split()


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("pt", {"Latn": "por_latn_bz"}),
        ("pt-AO", {"Latn": "por_latn_po"}),
        ("es-ES", {"Latn": "spa_latn_ca"}),
        ("es-MX", {"Latn": "spa_latn_la"}),
        ("sr", {"Latn": "hbs_latn", "Cyrl": "hbs_cyrl"}),
        ("hyw", {"Armn": "hye_armn_w"}),
        ("arb", {"Arab": "ara_arab"}),
        ("swh", {"Latn": "swa_latn"}),
        ("en-AU", {"Latn": "en-GB"}),
        ("aaa", {}),
    ],
)
def test_a_tag_reaches_its_variants(tag, expected):
    assert variants.own(find_language(tag)) == expected


def test_every_named_dialect_is_shipped_and_reachable():
    named = {entry.tag: entry.facts.get("neural", {}).get("variant") for entry in languages() if entry.dialect}
    assert len(named) > 10
    for tag, variant in named.items():
        assert variant is None or list(variants.own(find_language(tag)).values()) == [variant]


def test_serbian_scripts_mix_in_one_text():
    words = read_tokenizer("sr", tones=False, **MODELS_ONLY).analyze("брат brat").words
    assert ["".join(word.phonemes).replace("ː", "") for word in words] == ["brat", "brat"]


def test_cantonese_reads_both_kinds_of_character():
    assert say("yue", "中國") == say("yue", "中国") == "t͡sʊŋ˥˥kʷɔːk̚˧˧"


@pytest.mark.parametrize(
    ("language", "odd", "plain"),
    [
        ("eng", "blørp", "blorp"),
        ("eng", "zorßel", "zorssel"),
        ("eng", "flümpé", "flumpe"),
        ("ara", "كَتَبَ", "كتب"),
        ("heb", "שָׁלוֹם", "שלום"),
    ],
)
def test_unseen_marks_and_letters_have_stand_ins(language, odd, plain):
    (variant,) = variants.own(find_language(language)).values()
    readings = read_trained([odd, plain], variant)
    assert readings[0].phonemes == readings[1].phonemes


@pytest.mark.parametrize(("word", "sound"), [("ज़रा", "z"), ("फ़ोन", "f"), ("जल", "d͡ʒ")])
def test_hindi_dots_are_heard(word, sound):
    assert say("hin", word).startswith(sound)


def test_an_unseen_syllable_is_romanized_in_place():
    assert "".join(read_trained(["ሰⶢም"], "amh_ethi")[0].phonemes).count("i") == 1


@pytest.mark.parametrize(("language", "letter"), [("spa", "h"), ("fra", "h"), ("ita", "h")])
def test_no_word_is_silent(language, letter):
    assert say(language, letter)


@pytest.mark.parametrize(
    ("word", "american", "british"),
    [
        ("brillig", "bɹˈɪlɪɡ", "bɹˈɪlɪɡ"),
        ("toves", "tˈoʊvz", "tˈəʊvz"),
        ("wabe", "wˈeɪb", "wˈeɪb"),
        ("frumious", "fɹˈumiəs", "fɹˈuːmɪəs"),
        ("gimble", "ɡˈɪmbəl", "ɡˈɪmbəl"),
        ("Jubjub", "d͡ʒˈʌbd͡ʒˌʌb", "d͡ʒˈʌbd͡ʒʌb"),
    ],
)
def test_jabberwocky(word, american, british):
    assert (say("en-US", word, stress=True), say("en-GB", word, stress=True)) == (american, british)


def test_shipped_data_fits_in_40_megabytes():
    assert sum(path.stat().st_size for path in variants.DATA.rglob("*") if path.is_file()) < 40_000_000


def test_french_tells_plural_nouns_from_plural_verbs():
    words = "informations portions chantions dorment documents"
    assert [say("fra", word) for word in words.split()] == ["ɛ̃fɔʁmasjɔ̃", "pɔʁsjɔ̃", "ʃɑ̃tjɔ̃", "dɔʁm", "dɔkymɑ̃"]
