import pytest

from phonoglot import read_tokenizer
from phonoglot_english.alphabets import Arpabet
from phonoglot_english.phonemes import ARPABET, US

KOKORO = {
    "en-US": set("AIOWYbdfhijklmnpstuvwzæðŋɑɔəɛɜɡɪɹɾʃʊʌʒʤʧˈˌθᵊᵻTɐ"),
    "en-GB": set("AIQWYabdfhijklmnpstuvwzðŋɑɒɔəɛɜɡɪɹʃʊʌʒʤʧˈˌːθᵊɐ"),
}


@pytest.mark.parametrize(
    ("tag", "stress", "text", "written"),
    [
        ("en-US", True, "hello butter", "HH AH0 L OW1 B AH1 T ER0"),
        ("en-US", False, "hello butter", "HH AH L OW B AH T ER"),
        ("en-GB", True, "hot here", "HH AA1 T HH IH1 AH0"),
    ],
)
def test_arpabet(tag, stress, text, written):
    assert read_tokenizer(tag, alphabet="arpabet", stress=stress).tokenize(text) == written.split()


def test_every_arpabet_symbol_survives_a_round_trip():
    names = [name for name in ARPABET if name.isalpha()]
    symbols = [name + digit for name in names for digit in ("012" if name[0] in "AEIOU" else [""])]
    alphabet = Arpabet(US, stress=True)
    assert len(symbols) == 69
    assert list(alphabet.write(alphabet.parse(symbols))) == symbols


@pytest.mark.parametrize(
    ("tag", "text", "written"),
    [
        ("en-US", "Hello, little bird!", "həlˈO, lˈɪTᵊl bˈɜɹd!"),
        ("en-US", "She waited in church", "ʃˌi wˈATᵻd ɪn ʧˈɜɹʧ"),
        ("en-US", "I have a plan to ask an aunt to come", "ˌI hæv ɐ plˈæn tʊ ˈæsk ɐn ˈænt tə kˈʌm"),
        ("en-US", "we believe a thousand", "wi bəlˈiv ɐ θˈWzᵊnd"),
        ("en-US", 'he said "well-known" twice', "hi sˈɛd “wˈɛlnˈOn” twˈIs"),
        ("en-US", 'no," he said, "5 cats"', "nˈO,” hi sˈɛd, “fˈIv kˈæts”"),
        ("en-US", "the dogs' 'bed' / [x] – ¿no", "ðə dˈɔɡz “bˈɛd” ˈɛks— nˈO"),
        ("en-US", "tea [or](+2) [milk](-1) [and](+1) [hot food](-2)", "tˈi ˈɔɹ mˌɪlk ˌænd hɑt fud"),
        ("en-US", "tea ⸪ [milk](-1) tea ⸪", "tˈi mˌɪlk tˈi"),
        ("en-US", "[Misaki](/misˈɑki/) [x](/wˈɔTəɹ/) [y](/bˈʌʔn/) [to](/ɐtˈu/)", "misˈɑki wˈɔTəɹ bˈʌtn ɐtˈu"),
        ("en-US", "[x](/həlˈoʊ/) [y](/HH AH0 L OW1/)", "həlˈO həlˈO"),
        ("en-GB", "Go where the cat is", "ɡˌQ wˌɛː ðə kˈat ɪz"),
    ],
)
def test_kokoro(tag, text, written):
    tokenizer = read_tokenizer(tag, alphabet="kokoro", stress=True, punctuation=True, word_separator=" ")
    assert "".join(tokenizer.tokenize(text)) == written


@pytest.mark.parametrize("tag", KOKORO)
def test_kokoro_writes_only_what_the_synthesizer_knows(tag):
    tokenizer = read_tokenizer(tag, alphabet="kokoro", stress=True)
    tokens = tokenizer.tokenize("Joyful beige thoughts about azure oceans sing; they choose very good pure hair, I vow")
    assert set("".join(tokens)) <= KOKORO[tag]
    assert set(tokens) <= set(tokenizer.vocabulary)


def test_kokoro_ids_only_append_and_an_older_vocabulary_opens():
    vocabulary = read_tokenizer("en", alphabet="kokoro").vocabulary
    first_release = ["<pad>", "<s>", "</s>", "<unk>", *"ᵊᵻɾpbtdkɡʧʤfvθðszʃʒhmnŋlɹwjiɪɛæɑɔʊuʌɜAIYWOə"]
    assert list(vocabulary) == [*first_release, "T", "ɐ"]
    saved = {token: vocabulary[token] for token in first_release}
    assert "".join(read_tokenizer("en", alphabet="kokoro", vocabulary=saved).tokenize("a city")) == "əsɪɾi"


def test_a_users_reading_wins_over_misakis_spelling():
    tokenizer = read_tokenizer("en", alphabet="kokoro", stress=True, lexicon={"believe": "b i l ˈi v", "to": "t ˈoʊ"})
    assert "".join(tokenizer.tokenize("to believe")) == "tˈObilˈiv"


@pytest.mark.parametrize(
    ("tag", "reading", "said"),
    [
        ("en-US", "T AH0 M AA1 T OW0", "t ə m ˈɑ t oʊ"),
        ("en-GB", "T AH0 M AA1 T OW0", "t ə m ˈɑː t əʊ"),
        ("en-US", "kˈOkəɹO", "k ˈoʊ k ɚ oʊ"),
        ("en-GB", "kˈQkəɹQ", "k ˈəʊ k ə ɹ əʊ"),
    ],
)
def test_users_may_write_either_alphabet(tag, reading, said):
    assert read_tokenizer(tag, stress=True).tokenize(f"[x](/{reading}/)") == said.split()
