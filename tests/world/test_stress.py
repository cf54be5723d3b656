import pytest

from phonoglot import ipa, read_tokenizer
from phonoglot_neural.stress import ensure_primary


def stressed_vowels(language, text):
    """For each word, which of its vowels has primary stress, counted from the end; 0 for none."""
    found = []
    for word in read_tokenizer(language, stress=True).analyze(text).words:
        marks = [phoneme[0] == "ˈ" for phoneme in reversed(word.phonemes) if ipa.is_syllabic(phoneme)]
        assert sum(marks) <= 1
        found.append(marks.index(True) + 1 if any(marks) else 0)
    return found


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("spa", "casa casas papel joven teléfono canción país", [2, 2, 1, 2, 3, 1, 1]),
        ("spa", "historia poeta pingüino rápidamente guerra", [2, 2, 2, 2, 2]),
        ("spa", "el sol de la tarde", [0, 1, 0, 0, 2]),
        ("deu", "Arbeit verstehen Universität Polizei", [2, 2, 1, 1]),
        ("ita", "il telefono della città", [0, 3, 2, 1]),
        ("pol", "w Warszawie na uniwersytecie", [0, 2, 0, 2]),
        ("ces", "republika", [4]),
        ("ell", "ο άνθρωπος καλός", [0, 3, 1]),
        ("por", "a cidade música Brasil", [0, 2, 3, 1]),
        ("rus", "молоко на столе", [1, 0, 1]),
        ("rus", "за́мок замо́к", [2, 1]),
        ("ukr", "за́мок замо́к", [2, 1]),
    ],
)
def test_stress(language, text, expected):
    assert stressed_vowels(language, text) == expected


def test_a_written_accent_changes_russian_vowels():
    assert "".join(read_tokenizer("rus").tokenize("замо́к")) == "zɐmok"


@pytest.mark.parametrize(("language", "text"), [("deu", "Haus Schnurpelei"), ("rus", "дом бутявка"), ("bul", "вода")])
def test_stress_changes_nothing_else(language, text):
    marked = read_tokenizer(language, stress=True).tokenize(text)
    assert list(ipa.strip(marked)) == read_tokenizer(language).tokenize(text) != marked


@pytest.mark.parametrize(("language", "text"), [("aaa", "banama"), ("tha", "สวัสดี")])
def test_no_stress_is_made_up(language, text):
    marked, plain = (read_tokenizer(language, stress=stress).tokenize(text) for stress in (True, False))
    assert marked == plain != []


@pytest.mark.parametrize(
    ("given", "expected"),
    [("ə b ɑ t", "ə b ˈɑ t"), ("i b ˌɑ t", "i b ˈɑ t"), ("ˈi b ɑ", "ˈi b ɑ"), ("n ɐ", "n ɐ")],
)
def test_a_long_word_always_has_primary_stress(given, expected):
    assert ensure_primary(tuple(given.split())) == tuple(expected.split())
