"""The stages that see more than a word: annotators, spans and markup, and alphabets that write a line."""

import pickle
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phonoglot import (
    Alphabet,
    Annotation,
    Annotator,
    Backend,
    ContextRule,
    Edit,
    Lexicon,
    Markup,
    Normalizer,
    Order,
    PhonoglotError,
    Reading,
    Span,
    read_tokenizer,
)
from phonoglot.testing import check_plugin


def restore(lines):
    """`tn` is `ten` at the end of a line, and `tun` elsewhere."""
    return [
        {
            index: Annotation("tun", "verb", variants=("ten",)) if index + 1 < len(line) else Annotation("ten")
            for index, token in enumerate(line)
            if token.spoken == "tn"
        }
        for line in lines
    ]


VOWELS = Annotator("vowels", lambda: restore, lambda token: token.spoken == "tn")


def test_a_restored_spelling_goes_to_the_backends(offer):
    offer(annotators=[VOWELS])
    words = read_tokenizer("qaa").analyze("Tn, 10 tn").words
    assert [(w.text, w.spoken, "".join(w.phonemes), w.source, w.variants, w.detail) for w in words] == [
        ("Tn", "tn", "tun", "letters", [["t", "e", "n"]], "as tun, by vowels"),
        ("10", "ten", "ten", "words", [], ""),
        ("tn", "tn", "ten", "words", [], "as ten, by vowels"),
    ]


def test_an_annotator_gets_only_the_lines_that_trigger_it_in_one_batch(offer):
    calls = []

    def note(lines):
        calls.append([[token.text for token in line] for line in lines])
        return restore(lines)

    offer(annotators=[Annotator("vowels", lambda: note, VOWELS.trigger)])
    assert list(read_tokenizer("qaa").tokenize_many(["tn a", "a", "a tn"])) == [[*"tuna"], ["a"], [*"aten"]]
    assert calls == [[["tn", "a"], ["a", "tn"]]]


def test_later_stages_see_the_notes(offer, say):
    def second(lines):
        return [
            {i: Annotation(reading=Reading(("o",))) for i, t in enumerate(line) if t.tag == "verb"} for line in lines
        ]

    def rule(_, indices):
        return dict.fromkeys(indices, Reading(("i",)))

    offer(
        annotators=[VOWELS, Annotator("second", lambda: second)],
        context_rules=[ContextRule("rule", lambda: rule, lambda token: token.spelling == "ten" != token.text)],
    )
    assert say("tn ten tn") == "o t e n i"


@pytest.mark.parametrize("annotation", [Annotation("ten"), Annotation(reading=Reading(("i",)))])
def test_an_annotator_changes_no_listed_reading(offer, say, annotation):
    everywhere = Annotator("all", lambda: lambda lines: [dict.fromkeys(range(len(own)), annotation) for own in lines])
    fixes = Backend("fixes", lambda: Lexicon({"a": "o"}), Order.WORDS, corrections=True)
    addon = Backend("addon", lambda: Lexicon({"m": "s"}), Order.ADDON)
    offer(annotators=[everywhere], backends=[fixes, addon])
    assert say("a e [x](/k/) m", lexicon={"e": "u"}) == "o u k s"


@pytest.mark.parametrize(
    ("text", "spans", "expected"),
    [
        ("a WWW o", [Span(2, 5, text="10 tie")], "a t e n t aɪ o"),
        ("t**ie**", [Span(1, 3, text=""), Span(5, 7, text="")], "t aɪ"),
        ("the 10", [Span(0, 3, reading="s o"), Span(4, 6, reading="pu")], "s o p u"),
        ("tie10", [Span(0, 5, say_as="characters", text="tie")], "t i e"),
        ("10 10", [Span(0, 2, say_as="ordinal")], "t e n t o t e n"),
        ("the ant", [Span(3, 3, pause=0.2)], "t e , a n t"),
        ("a o", [Span(0, 1, pause=1)], "a . o"),
        ("a! o", [Span(2, 2, pause=1)], "a ! o"),
        ("a tie, o", [Span(2, 6, language="qab")], "a s u s , o"),
        ("a tie o", [Span(2, 7, language="qab"), Span(6, 7, language="qaa")], "a s u s u"),
        ("a tie", [Span(2, 5, language="qaa")], "a t aɪ"),
        ("Ａ\u00ad x", [Span(3, 4, reading="o")], "a o"),
    ],
)
def test_spans(offer, text, spans, expected):
    offer(normalizers=[Normalizer("th", lambda: lambda text: [Edit(0, len(text), "ten to")], says=("ordinal",))])
    utterance = read_tokenizer("qaa", punctuation=True).analyze(text, spans)
    assert (" ".join(utterance.tokens), utterance.problems) == (expected, [])


def test_words_in_spans_keep_their_offsets_and_attributes():
    text = "<b>ma $10</b> to ta"
    spans = [
        Span(0, 13, attributes={"level": "strong", "voice": "a"}),
        Span(0, 3, text=""),
        Span(9, 13, text=""),
        Span(6, 9, attributes={"voice": "b"}, pause=0.25),
        Span(14, 19, language="qab"),
    ]
    words = pickle.loads(pickle.dumps(read_tokenizer("qaa").analyze(text, spans).words))
    assert [(word.text, word.start, word.language, word.attributes) for word in words] == [
        ("ma", 3, "qaa", {"level": "strong", "voice": "a"}),
        ("$10", 6, "qaa", {"level": "strong", "voice": "b"}),
        ("$10", 6, "qaa", {"level": "strong", "voice": "b", "pause": "0.25"}),
        ("to", 14, "qab", {}),
        ("ta", 17, "qab", {}),
    ]


@pytest.mark.parametrize(
    ("span", "message"),
    [({"reading": "?!"}, "bad override"), ({"language": "x!"}, "'x!'"), ({"say_as": "odd"}, "'odd'")],
)
def test_a_bad_span_is_reported_and_its_text_is_read(span, message):
    utterance = read_tokenizer("qaa").analyze("a tie", [Span(2, 5, **span)])
    assert utterance.tokens == ["a", "t", "aɪ"]
    assert [(problem.text, message in problem.message) for problem in utterance.problems] == [("tie", True)]


@pytest.mark.parametrize(("spans", "message"), [([Span(0, 9)], "outside"), ([Span(0, 2), Span(1, 3)], "must nest")])
def test_spans_that_do_not_fit_are_refused(spans, message):
    with pytest.raises(PhonoglotError, match=message):
        read_tokenizer("qaa").tokenize("tie", spans)


EFFECTS = [{"text": ""}, {"text": "10"}, {"reading": "o"}, {"reading": "?"}, {"pause": 1}, {"language": "qab"}]
EFFECTS += [{"say_as": "characters"}, {"attributes": {"a": "b"}}, {"language": "qaa-GB", "pause": 0.1}]


@given(st.text("ta 10$,\u0301\ufffc", max_size=12), st.data())
def test_any_nested_spans(text, data):
    edges = sorted(data.draw(st.lists(st.integers(0, len(text)), min_size=6, max_size=6)))
    spans = [Span(edges[a], edges[b], **data.draw(st.sampled_from(EFFECTS))) for a, b in ((0, 3), (1, 2), (4, 5))]
    tokenizer = read_tokenizer("qaa", punctuation=True)
    utterance = tokenizer.analyze(text, spans)
    assert utterance.tokens == tokenizer.tokenize(text, spans)
    assert all(0 <= part.start <= part.end <= len(text) for part in (*utterance.words, *utterance.problems))
    assert "\ufffc" not in tokenizer.normalize(text, spans)


def test_a_plugin_parses_markup(offer):
    def parse(text):
        if text.count("<") != text.count(">"):
            raise PhonoglotError("a tag is not closed")
        return [Span(*match.span(), text="") for match in re.finditer("<.*?>", text)]

    offer(markups=[Markup("tags", lambda: parse)])
    tokenizer = pickle.loads(pickle.dumps(read_tokenizer("qaa", markup="tags")))
    assert list(tokenizer.tokenize_many(["<i>tie</i>", "a"])) == [["t", "aɪ"], ["a"]]
    assert tokenizer.normalize("<i>10</i>") == "ten"
    with pytest.raises(PhonoglotError, match="not closed"):
        tokenizer.tokenize("<i")
    with pytest.raises(PhonoglotError, match="choose from tags"):
        read_tokenizer("qaa", markup="html")
    assert check_plugin("pack-markups") == []


class Weak:
    """Writes `ten` as N before another word."""

    def write(self, reading):
        return reading.phonemes

    def write_line(self, tokens):
        return {i: ["N"] for i, t in enumerate(tokens[:-1]) if t.spoken == "ten" and tokens[i + 1].reading}

    def symbols(self, inventory):
        return [*inventory, "ˈe", "ˈa", "ˈaɪ", "N"]

    def parse(self, symbols):
        return None


def test_an_alphabet_sees_the_line(offer):
    offer(alphabets=[Alphabet("weak", Weak)])
    tokenizer = read_tokenizer("qaa", alphabet="weak", word_separator="|")
    utterance = tokenizer.analyze("10 ten, a")
    assert utterance.tokens == tokenizer.tokenize("10 ten, a") == ["N", "|", "t", "ˈe", "n", "|", "a"]
    assert [word.phonemes for word in utterance.words] == [["N"], ["t", "ˈe", "n"], ["a"]]


def by_batch(lines):
    return [{0: Annotation("a" * len(lines))} for _ in lines]


@pytest.mark.parametrize(
    ("hooks", "advice"),
    [
        ({"annotators": [Annotator("a", lambda: by_batch)]}, "depend on its line only"),
        ({"markups": [Markup("m", lambda: lambda text: [Span(0, len(text) + 1)])]}, "lies outside"),
        ({"backends": [Backend("w", lambda: Lexicon({"a": "ʃ"}), corrections=True)]}, "no phoneme ʃ"),
        ({"alphabets": [Alphabet("w", type("Open", (Weak,), {"symbols": lambda _, own: own}))]}, "has no id"),
    ],
)
def test_the_check_covers_these_hooks(offer, hooks, advice):
    offer(**hooks)
    assert advice in " ".join(check_plugin(f"pack-{next(iter(hooks))}", ["ten ten"]))
