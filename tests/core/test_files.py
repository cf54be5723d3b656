import contextlib
import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phonoglot import Lexicon, PhonoglotError, RuleTable, atomic_write, read_dictionary, read_tokenizer


@pytest.fixture
def file(tmp_path):
    def write(content, name="file.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.mark.parametrize(
    "content",
    [
        "one\tw a n\ntwo\tt u\n",
        "\ufeffone\tw a n\r\n\r\n\t\r\ntwo\tt u",
        ";;; comment\none  w a n # note\ntwo(2) t u\n",
        "one 1.0 w a n\ntwo 0.5 t u\n",
        "one\t0.99\t0.1\t1.0\t1.0\tw a n\ntwo\tt u\n",
        "one\tw\ta\tn\ntwo\tt\tu\t\n",
        'Word,Pronunciation\n"one","w a n"\n,\ntwo, t u\n',
        "sep=;\nMy words, for you;;\n;;\nIPA;Notes;WORD\n/w a n/;a b;one\n[t u];;two\n",
        "My words\nword\tphonemes\none\tw a n\ntwo t u\n",
        "one|w a n\ntwo|t u\n",
        "one\tw a n\rtwo\tt u\r",
        "\ufeffword,ipa\none,w a n\n\ufeffword,ipa\ntwo,t u\n",
        "\ufeffone w a n\n\ufefftwo t u\n",
        "My English dictionary\none\tw a n\ntwo\tt u\n",
        "My words\t\nExported 2024-05-01\t\n\t\none\tw a n\ntwo\tt u\n",
        "Lexicon\n\none,w a n\ntwo,t u\n",
        "My English dictionary\n\none w a n\ntwo t u\n",
    ],
)
def test_dictionaries_as_people_save_them(file, content):
    assert [entry[:2] for entry in read_dictionary(file(content))] == [("one", tuple("wan")), ("two", tuple("tu"))]


@pytest.mark.parametrize(
    "first",
    ["gato\tgato\n", "Tomato təmeɪtoʊ\n\n", "New York\tN UW1 Y AO1 R K\n\n", "中国 zhong1 guo2\n", "Al a l # name\n"],
)
def test_a_first_entry_is_no_title(file, first):
    assert next(read_dictionary(file(first + "one\tw a n\ntwo\tt u\n"))).line == 1


def test_punctuation_can_be_a_word(file):
    content = '"QUOTE  K\n#HASH  H\n,COMMA  K\n;SEMI  S\nA  AH0\n'
    assert [entry.word for entry in read_dictionary(file(content))] == ['"QUOTE', "#HASH", ",COMMA", ";SEMI", "A"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a\ta\nb\n", "line 2: 'b' has no pronunciation"),
        ("a,a\n,b\n", "line 2: there is no word"),
        ("a\tp a\tmy note\n", "line 1: 'a' has several columns"),
        (b"a a\ncaf\xe9 k\n", "line 2: not UTF-8"),
        ("a\ta\n".encode("utf-16"), "line 1: not UTF-8"),
        ("a\ta\rb\tb\n", "line 1: save the file"),
        ("My English dictionary\none w a n\n", "line 1: 'My English dictionary' is a title, or"),
        ("Wort\tAussprache\none\tw a n\n", "line 1: .* is a title, or"),
        ("gato gato\none\tw a n\n", "line 1: .* is a title, or"),
    ],
)
def test_bad_dictionaries(file, content, message):
    with pytest.raises(PhonoglotError, match=message):
        list(read_dictionary(file(content)))


@given(
    st.lists(st.sampled_from([*'\t\n\r,;|"#/ a1.@∅', "word", "ipa", "(2)"]) | st.characters(codec="utf-8")).map("".join)
)
def test_any_file_is_read_or_refused(file, content):
    path = file(content)
    with contextlib.suppress(PhonoglotError):
        assert all(entry.word and entry.phonemes for entry in read_dictionary(path))
    with contextlib.suppress(PhonoglotError):
        assert len(RuleTable(path)(["a", "1"])) == 2
    for option in ("lexicon", "inventory", "vocabulary"):
        with contextlib.suppress(PhonoglotError):
            tokenizer = read_tokenizer("qaa", **{option: path})
            assert set(tokenizer.tokenize("a ten")) <= tokenizer.vocabulary.keys()


def test_the_likeliest_variant_is_the_reading(file):
    reading = Lexicon(file("A 0.2 o\nA 1.0 u\n")).get("a")
    assert (reading.phonemes, reading.variants) == (("u",), (("o",),))


def test_a_bad_user_lexicon_names_the_line(file):
    with pytest.raises(PhonoglotError, match=r"file\.txt, line 2: 'X Y'"):
        read_tokenizer("qaa", lexicon=file("a a\nb X Y\n"))


def test_inventory_files(file, say):
    path = file("<blk> 0\nd 1\nɛ 2\nŋ 3\n<eos> 4\n", "phoneme.txt")
    assert say("ten", inventory=path) == say("ten", inventory=path.parent) == "d ɛ ŋ"
    assert say("ten", inventory=file("\ufeffPhoneme\r\nd,ɛ;ŋ\r\n")) == "d ɛ ŋ"


def test_a_saved_vocabulary_pins_ids(tmp_path):
    path = tmp_path / "vocab.json"
    read_tokenizer("qaa").save_vocabulary(path)
    saved = {token: 100 - number for token, number in json.loads(path.read_text("utf-8")).items() if token != "z"}
    tokenizer = read_tokenizer("qaa", vocabulary=saved)
    assert tokenizer.convert_tokens_to_ids(tokenizer.tokenize("az")) == [saved["a"], saved["s"]]
    with pytest.raises(PhonoglotError, match="lacks"):
        read_tokenizer("qaa", vocabulary=path, stress=True)


def test_a_failed_write_leaves_the_old_file(file):
    path = file("old")
    with pytest.raises(KeyboardInterrupt), atomic_write(path) as output:
        output.write(b"new")
        raise KeyboardInterrupt
    assert [child.read_text() for child in path.parent.iterdir()] == ["old"]


def test_a_redirected_stream_is_appended_to(file):
    path = file("old ")
    with path.open("ab") as stream, atomic_write(f"/dev/fd/{stream.fileno()}") as output:
        output.write(b"new")
    assert path.read_text() == "old new"


def test_a_pickle_holds_the_files_that_were_read(file):
    path = file("a o\n")
    saved = pickle.dumps(read_tokenizer("qaa", lexicon=path))
    path.unlink()
    assert pickle.loads(saved).tokenize("a") == ["o"]
