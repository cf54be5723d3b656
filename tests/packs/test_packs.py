import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phonoglot import PhonoglotError, own_plugins, read_tokenizer
from phonoglot.testing import assert_plugin
from phonoglot_cli import installer
from phonoglot_cli.scaffold import write_pack


@pytest.mark.parametrize("name", ["core", *own_plugins()])
def test_our_plugins_keep_the_contract(name):
    assert_plugin(name)


@pytest.fixture(scope="module", params="eng en-GB cmn jpn deu fra rus tur tha hin ara kor aaa".split())
def tokenizer(request):
    return read_tokenizer(request.param, punctuation=True)


FRAGMENTS = st.sampled_from([*"0129 .,:/-'%$€aeIX日本人一のカдไกक", "the ", "les ", "St. ", "[a](/a/)"])


@settings(max_examples=25)
@given(st.lists(st.lists(FRAGMENTS | st.characters(), max_size=12).map("".join), max_size=5))
def test_any_text_in_any_language(tokenizer, texts):
    for text, tokens in zip(texts, tokenizer.tokenize_many(texts), strict=True):
        utterance = tokenizer.analyze(text)
        assert utterance.tokens == tokens
        assert tokenizer.convert_ids_to_tokens(tokenizer.convert_tokens_to_ids(tokens)) == tokens
        assert all(0 <= word.start <= word.end <= len(text) for word in utterance.words)


@pytest.mark.parametrize("name", ["japanese", "Phonoglot_Japanese", "phonoglot-japanese==0.1.0"])
def test_our_names_never_reach_an_index(name, monkeypatch):
    origin = {"url": "https://example.com/p.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}}
    monkeypatch.setattr(installer, "_origin", lambda _: origin)
    expected = "phonoglot-japanese @ git+https://example.com/p.git@abc#subdirectory=plugins/japanese"
    assert installer.requirement(name) == [expected]
    monkeypatch.setattr(installer, "_origin", lambda _: {})
    with pytest.raises(PhonoglotError, match="Cannot find the source"):
        installer.requirement(name)


@pytest.mark.parametrize(
    ("name", "language", "message"),
    [
        ("taken", "tok", "already exists"),
        ("my pack!", "tok", "cannot name"),
        ("phonoglot-english", "tok", "part of phonoglot"),
        ("pack", "toki pona", "Cannot read the language"),
    ],
)
def test_new_refuses(tmp_path, name, language, message):
    (tmp_path / "taken/work").mkdir(parents=True)
    with pytest.raises(PhonoglotError, match=message):
        write_pack(tmp_path / name, language, addon=False)
    assert [path.name for path in tmp_path.rglob("*")] == ["taken", "work"]
