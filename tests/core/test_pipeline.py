import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phonoglot import (
    MAX_TEXT,
    Edit,
    Normalizer,
    PhonoglotError,
    Tokenizer,
    UnreadTextError,
    find_language,
    hookimpl,
    read_tokenizer,
)
from phonoglot.engine import pipeline
from phonoglot.testing import installed


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("Tie, mat!", {}, "t aɪ m a t"),
        ("tie", {"stress": True}, "t ˈaɪ"),
        ("tie", {"use_lexicon": False}, "t i e"),
        ("tie", {"use_lexicon": False, "stress": True}, "t i e"),
        ("tie", {"backends": ["letters", "words"]}, "t i e"),
        ("ma", {}, "m a ˥"),
        ("ma", {"tones": False}, "m a"),
        ("tie's", {}, "t aɪ z"),
        ("the ant the mat", {}, "t i a n t t e m a t"),
        ("the ant", {"articles": False}, "t e a n t"),
        ("a10a", {}, "a t e n a"),
        ("“a, (o)...", {"punctuation": True}, "“ a , ( o ) …"),
        ("a, (o) u", {"punctuation": True, "word_separator": "|"}, "a , | ( o ) | u"),
        ("a, o", {"word_separator": "|"}, "a | o"),
        ("tie", {"alphabet": "xsampa", "stress": True}, 't "aI'),
        ("[10](/p u/)", {}, "p u"),
        ("[x](/ˈtʃaɪm/)", {"stress": True}, "t͡ʃ ˈaɪ m"),
        ("[x](/b ɪ/)", {}, "p i"),
        ("[the](/s o/) ant", {}, "s o a n t"),
        ("[x](/tS aI/)", {"alphabet": "xsampa"}, "tS aI"),
        ("aᚠᚢᚦ", {}, "a s u s"),
        ("a ᚠᚢᚦ", {"foreign": "keep"}, "a f u θ"),
        ("tie ma", {"inventory": ["d", "ɑ", "j", "n"]}, "d ɑ j n ɑ"),
        ("Tie's", {"lexicon": {"tie": "s o"}}, "s o z"),
        ("the ant", {"lexicon": {"the": ["s", "o"]}}, "s o a n t"),
        ("A10, a100", {"lexicon": {"a10": "u"}}, "u a t e n"),
        ("in San Jose.", {"lexicon": {"san jose": "o"}}, "i n o"),
        ("a + o", {"lexicon": {"+": "p l u s"}}, "a p l u s o"),
        ("us US It", {"lexicon": {"US": "u e s", "IT": "aɪ t i"}}, "u s u e s i t"),
        ("tie US", {"lexicon": {"TIE": "s o", "US": "u e s"}}, "s o u e s"),
        ("US us", {"lexicon": {"US": "e s", "other": "o"}}, "e s u s"),
    ],
)
def test_readings(say, text, options, expected):
    assert say(text, **options) == expected


def test_words_keep_their_place_in_the_callers_text():
    text = "Ｔi\u00ade $10, [ma](/o/) ᚠ"
    words = read_tokenizer("qaa").analyze(text).words
    assert [(w.text, w.spoken, w.source, w.language) for w in words] == [
        ("Ｔi\u00ade", "tie", "words", "qaa"),
        ("$10", "ten", "words", "qaa"),
        ("$10", "tons", "letters", "qaa"),
        ("[ma](/o/)", "ma", "override", "qaa"),
        ("ᚠ", "ᚠ", "runes", "qab"),
    ]
    assert all(text[word.start : word.end] == word.text for word in words)


def test_normalize_and_words():
    tokenizer = read_tokenizer("qaa")
    assert tokenizer.normalize("Ａ $10, [ma](/o/)!") == "A ten tons, ma!"
    assert tokenizer.tokenize_words("Tie, 10!") == ["tie", "ten"]


@pytest.mark.parametrize("bad", ["77", "xyz", "😀", "%", "a" * 201, "1," * 150_000], ids=lambda s: s[:9])
def test_what_is_not_read_is_reported(bad):
    text = f"ten {bad} ten"
    utterance = read_tokenizer("qaa").analyze(text)
    assert [problem.text for problem in utterance.problems] == [bad]
    assert utterance.tokens == list("tenten")
    with pytest.raises(UnreadTextError) as caught:
        list(read_tokenizer("qaa", strict=True).tokenize_many(["ten", text]))
    assert caught.value.index == 1


@pytest.mark.parametrize("path", ["mail", "en", "sale-list", "MAP", "v2", "map2", "menü", "новости", "@me", "a%20t"])
def test_a_link_is_no_reading(path):
    words = read_tokenizer("qaa").analyze(f"[ten ties](/{path}/) [tie](/{path}/)").words
    assert [word.spoken for word in words][:2] == ["ten", "ties"]
    assert "override" not in [word.source for word in words]


def test_a_bad_override_loses_no_text():
    utterance = read_tokenizer("qaa").analyze("[10 tie](/? !/) a")
    assert utterance.tokens == ["t", "e", "n", "t", "aɪ", "a"]
    assert [problem.text for problem in utterance.problems] == ["(/? !/)"]


@pytest.mark.parametrize(("reading", "lacking"), [("ⁿs a", "ⁿs"), ("t aː", "aː"), ("ˈtʃa ɪ m", None)])
@pytest.mark.parametrize("text", ["[o](/{}/)", "x", "x's"])
def test_a_users_phoneme_is_not_replaced_in_silence(text, reading, lacking):
    problems = read_tokenizer("qaa", lexicon={"x": reading}).analyze(text.format(reading)).problems
    assert [f"no phoneme {lacking};" in problem.message for problem in problems] == [True] * bool(lacking)


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        *((f"10{mark}10", mark) for mark in "/*-–^,.:"),
        (".10", "."),
        ("a -.10", "-."),
        ("(-10)", "-"),
        ("10*-10", "*-"),
        ("１０．１０", "．"),
        *((text, "") for text in ("in 10.", "(10)", "tie-10", "10, 10", "No.10", "10-tie", "a...10", "a - 10")),
    ],
)
def test_a_mark_that_is_part_of_a_number_is_reported(text, marks):
    assert "".join(problem.text for problem in read_tokenizer("qaa").analyze(text).problems) == marks


def test_a_mark_that_a_normalizer_took_is_not_reported(offer, say):
    def score(text):
        return [Edit(0, len(text), "ten-ten")]

    offer(normalizers=[Normalizer("score", lambda: score, order=0)])
    assert say("10-10", strict=True) == "t e n t e n"


def test_tokenize_many_streams_and_reports():
    def endless():
        while True:
            yield from ("a", "7")

    seen = []
    results = read_tokenizer("qaa").tokenize_many(endless(), lambda index, problem: seen.append((index, problem.text)))
    assert [next(results) for _ in range(3)] == [["a"], [], ["a"]]
    assert seen == [(1, "7")]


def test_results_are_the_callers_own():
    tokenizer = read_tokenizer("qaa")
    tokenizer.tokenize("a").append("x")
    tokenizer.analyze("a").words[0].phonemes.append("x")
    tokenizer.vocabulary.clear()
    assert tokenizer.convert_ids_to_tokens(tokenizer.convert_tokens_to_ids(tokenizer.tokenize("a"))) == ["a"]


def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(pipeline, "_CACHE_WORDS", 10)
    tokenizer = read_tokenizer("qaa")
    for size in range(1, 100):
        assert tokenizer.tokenize("a" * size) == ["a"] * size
    assert len(tokenizer._pipeline._context.slots.numbers) <= 11


def test_pickle_and_threads():
    tokenizer = pickle.loads(pickle.dumps(read_tokenizer("qaa", stress=True, lexicon={"x": "o"})))
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(tokenizer.tokenize, [f"x tie {'a' * n}" for n in range(200)]))
    assert results == [["o", "t", "ˈaɪ", *"a" * n] for n in range(200)]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"alphabet": "morse"}, "choose from ipa, xsampa"),
        ({"backends": ["oracle"]}, "choose from words"),
        ({"stres": True}, "no option 'stres'"),
        ({"sandhi": False}, "phonoglot-mandarin"),
        ({"foreign": "drop"}, "'adapt' or 'keep'"),
        ({"lexicon": {"a": "?!"}}, "lexicon entry 'a'"),
        ({"lexicon": "missing.tsv"}, "cannot read missing.tsv"),
        ({"inventory": ["A1"]}, "not an IPA phoneme"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(PhonoglotError, match=message):
        read_tokenizer("qaa", **options)


def test_an_overlong_text_is_refused(say):
    with pytest.raises(PhonoglotError, match="at most"):
        say("a " * MAX_TEXT)


@pytest.mark.parametrize(
    ("tag", "expected"),
    [("qaa", "qaa-US"), ("QAA_nz.UTF-8", "qaa-GB"), ("qaa-Latn-GB", "qaa-GB"), ("qac", "qaa-US"), ("qaa-FR", "qaa-US")],
)
def test_tags(tag, expected):
    assert find_language(tag).tag == expected


@pytest.mark.parametrize(("tag", "advice"), [("Toyish", r"qaa \(Toyish\)"), ("ja", "phonoglot-japanese"), ("", "''")])
def test_unknown_languages(tag, advice):
    with pytest.raises(LookupError, match=advice):
        read_tokenizer(tag)


FRAGMENTS = st.sampled_from(["the ", "a", "10", "$", "[a](/o/)", "[a](/", "'s", " ", "\u0301", "\u00ad", "\ufffc", "ᚠ"])


@given(st.lists(st.lists(FRAGMENTS | st.characters()).map("".join), max_size=4))
def test_any_text(texts):
    options = {"punctuation": True, "word_separator": "|", "stress": True, "lexicon": {"a a": "u"}}
    tokenizer = read_tokenizer("qaa", **options)
    for text, tokens in zip(texts, read_tokenizer("qaa", **options).tokenize_many(texts), strict=True):
        utterance = tokenizer.analyze(text)
        assert utterance.tokens == tokens
        assert tokenizer.convert_ids_to_tokens(tokenizer.convert_tokens_to_ids(tokens)) == tokens
        spans = [*utterance.words, *utterance.problems]
        assert all(0 <= span.start < span.end <= len(text) for span in spans)


@pytest.mark.parametrize(("optional", "as_a_guest"), [(False, 2), (True, 1)])
def test_an_optional_tokenizer_is_skipped_for_stray_words(say, optional, as_a_guest):
    class Letters:
        @hookimpl
        def phonoglot_tokenizers(self, language):
            return [Tokenizer("letters", lambda: list, optional=optional)] * (language.code == "qab")

    with installed("letters", Letters()):
        assert read_tokenizer("qab").tokenize("ᚠᚢ") == ["f", "u", "θ"] * 2
        assert say("ᚠᚢ").split() == ["s", "u", "s"] * as_a_guest
        assert say("ᚠᚢ", foreign="keep").split() == ["f", "u", "θ"] * 2
