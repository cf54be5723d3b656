"""`sentences`, on whole texts and on pieces."""

import functools
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phonoglot import MAX_SENTENCE, PhonoglotError, UnreadTextError, read_tokenizer

tokenizer = functools.cache(read_tokenizer)
PARTS = {
    None: [*"Dr. z. B. 3 . $ 50 ! ? ” « » 。 [1] 😀 Mai The cat J. , ...".split(), " ", " ", "\n", "\r\n"],
    "markdown": [
        *"* ** _ ` ``` [ ] ](u) ! | |-|-| &amp; \\ <b> ~~ === Dr. Cat dog . 3".split(),
        *("# ", "- ", "1. ", "> ", " ", ". ", "    ", "\n", "\n", "\r\n", "[a]: /u"),
    ],
    "ssml": [
        *("<s>One. Two</s>", "<break/>", '<break time="1s"/>', '<sub alias="a. B">c</sub>', "&amp;", "<!-- é -->"),
        *('<mark name="m"/>', '<prosody rate="x">Go. On, </prosody>', '<lang xml:lang="es">Sí. Ya</lang>'),
        *("<![CDATA[<&]]>", "Dr.", "Cat", "dog", ".", " ", " ", "\r\n", "é"),
    ],
}


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("en", "Dr. Smith paid $3.50. |John A. Macdonald and J. K. Rowling left! |Did they?"),
        ("en", '"Why?" he asked. |"Go." |So did I. |Then No. 5 won.[1] |iPhones sold (well.) |Fine'),
        ("en", "A title\n\n|1. Mix it.\n|2. Bake it on Main\nSt. |It works. 😀 |See example.com."),
        ("en", "hello there. |how are you?"),
        ("de", "Er kam am 3. Mai z. B. mit Dr. Müller. |Es waren 3. |Dann las er usw. |Er ging."),
        ("fr", "« M. Dupont vient ! » |Il part."),
        ("ru", "А. С. Пушкин жил в г. Москве. |Привет! — сказал он."),
        ("fi", "Hän tuli 3. toukokuuta. |Dr. Virtanen lähti."),
        ("zh", "他说：“好。”|我们走吧！|价格是3.5元。"),
        ("hi", "यह घर है। |वह यू.एस. में है?"),
        ("el", "Τι κάνεις; |Καλά."),
    ],
)
def test_ends(language, marked):
    text, expected = marked.replace("|", ""), [part.strip() for part in marked.split("|")]
    assert [sentence.text for sentence in tokenizer(language).sentences(text)] == expected
    assert [sentence.text for sentence in tokenizer(language).sentences(iter(text))] == expected


def facts(sentences):
    return [(s.start, s, [word.attributes for word in s.words]) for s in sentences]


@pytest.mark.parametrize(("language", "markup"), [("en", None), ("de", None), ("en", "markdown"), ("en", "ssml")])
@settings(max_examples=150)
@given(data=st.data())
def test_pieces_give_the_result_of_the_whole(language, markup, data):
    own = tokenizer(language, markup=markup, punctuation=True)
    text = "".join(data.draw(st.lists(st.sampled_from(PARTS[markup]), min_size=8, max_size=30)))
    cuts = sorted(data.draw(st.lists(st.integers(0, len(text)))))
    limit = data.draw(st.none() | st.integers(1, 12))
    whole = list(own.sentences(text, limit))
    assert facts(own.sentences(iter(text), limit)) == facts(whole)
    pieces = [text[start:end] for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]
    assert facts(own.sentences(pieces, limit)) == facts(whole)
    assert all(text[part.start : part.end] == part.text for s in whole for part in (s, *s.words, *s.problems))
    assert all(len(s.tokens) <= (limit or 10**6) for s in whole)
    assert [t for s in whole for t in s.tokens] == [t for s in own.sentences(text) for t in s.tokens]
    if not markup:
        assert "".join("".join(s.text for s in whole).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("markup", "first"), [(None, "It is "), ("markdown", "- It **is** "), ("ssml", "<speak><p>It is ")]
)
def test_a_sentence_comes_as_soon_as_it_is_sure(markup, first):
    pieces = iter([first, "$", "3", ".", "50", ".", " Buy", " it", " now", "."])
    sentence = next(tokenizer("en", markup=markup).sentences(pieces))
    assert " ".join(word.spoken for word in sentence.words) == "it is three dollars and fifty cents"
    assert list(pieces)[-2:] == [" now", "."]
    assert pickle.loads(pickle.dumps(sentence)).end == sentence.end


def test_a_long_sentence_is_cut_at_its_best_pause():
    text = "When the rain stopped, we went out; the streets were wet, and the air was cold."
    parts = list(tokenizer("en", word_separator=" ").sentences(text, max_tokens=45))
    assert [part.text for part in parts] == [text[:35], text[36:]]
    assert all(part.tokens[0] != " " != part.tokens[-1] for part in parts)


def test_a_text_with_no_stop_is_cut_between_words():
    parts = [sentence.text for sentence in tokenizer("en").sentences(["cats "] * 5000)]
    assert max(map(len, parts)) <= MAX_SENTENCE and " ".join(parts).split() == ["cats"] * 5000


def test_bad_input():
    with pytest.raises(PhonoglotError, match="max_tokens"):
        tokenizer("en").sentences("a", 0)
    with pytest.raises(TypeError, match="bytes"):
        list(tokenizer("en").sentences([b"a"]))
    sentences = tokenizer("en", strict=True).sentences("Fine. A ☃ is not. Nor this.")
    assert next(sentences).text == "Fine."
    with pytest.raises(UnreadTextError):
        next(sentences)


def test_a_packs_abbreviation_ends_no_sentence(tmp_path):
    (tmp_path / "abbreviations.tsv").write_text("written\tsaid\nkapteeni.\tkapteeni\n", "utf-8")
    text = "Tuli kapteeni. Virtanen lähti."
    assert [len(list(own.sentences(text))) for own in (tokenizer("fi"), tokenizer("fi", pack=tmp_path))] == [2, 1]


@pytest.mark.parametrize("separator", [None, " "])
@pytest.mark.parametrize("mark", '"(')
def test_an_opening_mark_goes_with_its_word(mark, separator):
    own = tokenizer("en", punctuation=True, word_separator=separator)
    first, second = own.sentences(f"He said: {mark}Go on", max_tokens=8)
    assert (first.tokens[-1], second.tokens[0], second.text[0]) == (":", mark, mark)
