import pytest
from hypothesis import given
from hypothesis import strategies as st

from phonoglot import Inventory, clean, ipa, script_of, split_words
from phonoglot.sounds.xsampa import from_xsampa, to_xsampa


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cafe\u0301", "café"),
        ("\u1112\u1161\u11ab", "한"),
        ("ﬁne ＡＢ１ 𝐀", "fine AB1 A"),
        ("ｶﾞｷﾞ", "ガギ"),
        ("\ufeffa\u00adb\u200bc\0", "abc"),
        ("don’t o‘z ‘a’", "don't o'z ‘a'"),
        ("٣۴५๖", "3456"),
        ("3½ m² Ⅶ 1º น้ำ", "3½ m² Ⅶ 1º น้ำ"),
        ("100，200。２：３０", "100，200。2:30"),
        ("３，０００", "3,000"),
        ("20℃ ㎏", "20°C kg"),
    ],
)
def test_clean(text, expected):
    assert clean(text) == expected


def test_a_letter_that_is_typed_with_a_joiner_becomes_that_letter():
    assert clean("അവന്\u200d അവന്\u200c হঠাত্\u200d") == "അവൻ അവന് হঠাৎ"


@given(st.text(max_size=30))
def test_pieces_join_back(text):
    assert "".join(split_words(text)) == text


@pytest.mark.parametrize(
    ("chunk", "expected"),
    [
        ("'don't,'", "' don't , '"),
        ("well-known...", "well - known ..."),
        ("mp3", "mp 3"),
        ("हिन्दी।", "हिन्दी ।"),
        ("Googleで検索", "Google で検索"),
    ],
)
def test_split_words(chunk, expected):
    assert split_words(chunk) == expected.split()


def test_scripts():
    assert [script_of(word) for word in ("ʻa", "да", "中", "ーカ", "1", "𞤀")] == [
        "Latn",
        "Cyrl",
        "Hani",
        "Kana",
        "",
        "Adlm",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ˈt͡ʃʰaː.ga", "t͡ʃʰ ˈaː ɡ a"),
        ("ma⁵¹ma˧˥", "m a ˥˩ m a ˧˥"),
        ("ˌbʌˈtn̩", "b ˌʌ t ˈn̩"),
        ("ˈi̯a", "i̯ ˈa"),
        ("ⁿda", "ⁿd a"),
        ("maː˦ˀ˥", "m aː ˦ˀ˥"),
    ],
)
def test_segment(text, expected):
    assert ipa.segment(text) == tuple(expected.split())


def test_strip():
    phonemes = ("ꜛ", "ˈá", "ã", "ç", "˥")
    assert ipa.strip(phonemes) == ("á", "ã", "ç", "˥")
    assert ipa.strip(phonemes, stress=True, tones=False) == ("ꜛ", "ˈa", "ã", "ç")


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [("k a s ˈa", "k ɐ z ə", "k ɐ z ˈə"), ("p a i s ˈo", "p ai s o", "p ai s ˈo"), ("ˈa", "t", "t")],
)
def test_copy_stress(source, target, expected):
    assert ipa.copy_stress(source.split(), target.split()) == tuple(expected.split())


@pytest.mark.parametrize(
    ("phonemes", "expected"),
    [
        ("ˈɪ ʊ æ ɔː", "ˈi u a o"),
        ("pʰ ɡ ʒ ɹ ʁ ŋ", "p k ʃ r r n"),
        ("t͡ɕʰ tʃ", "t͡ʃ t͡ʃ"),
        ("ˈaɪ", "ˈa i"),
        ("ɚ", "e r"),
        ("a ˥", "a"),
    ],
)
def test_nearest_phonemes(phonemes, expected):
    inventory = Inventory("a e i o u p t k s ʃ t͡ʃ m n r l".split())
    assert inventory.map(phonemes.split()) == tuple(expected.split())


@pytest.mark.parametrize(("phoneme", "symbol"), [("ˈɝ", '"3`'), ("ɹ", "r\\"), ("tʰ", "t_h"), ("ɑ̃ː", "A~:"), ("ç", "C")])
def test_xsampa(phoneme, symbol):
    assert (to_xsampa(phoneme), from_xsampa(symbol)) == (symbol, phoneme)
