"""Readings that depend on the word's neighbours, and the everyday readings under them."""

import pytest

from phonoglot import read_tokenizer


def said(language, text, word, **options):
    """The phonemes of the first word of the text that is spoken as `word`."""
    words = read_tokenizer(language, **options).analyze(text).words
    return "".join(next(found.phonemes for found in words if found.spoken == word))


@pytest.mark.parametrize(
    ("text", "word", "phonemes"),
    [
        ("des arbres", "des", "dez"),
        ("des tables", "des", "de"),
        ("des, arbres", "des", "de"),
        ("des habits", "des", "dez"),
        ("des hiboux", "des", "de"),
        ("des héroïnes", "des", "dez"),
        ("des oiseaux", "des", "dez"),
        ("des yaourts", "des", "de"),
        ("mes onze chats", "mes", "me"),
        ("un arbre", "un", "œ̃n"),
        ("un ou deux", "un", "œ̃"),
        ("toi et elle", "et", "e"),
        ("nous avons", "nous", "nuz"),
        ("avons-nous eu", "nous", "nu"),
        ("qu'ils aiment", "qu'ils", "kilz"),
        ("c'est ici", "c'est", "sɛt"),
        ("vers l'est", "l'est", "lɛst"),
        ("le sud-est", "est", "ɛst"),
        ("est-il là", "est", "ɛt"),
        ("va-t-on", "t", "t"),
        ("un bon avis", "bon", "bɔn"),
        ("10 ans", "dix", "diz"),
        ("10 jours", "dix", "di"),
        ("page 10", "dix", "dis"),
        ("19", "dix", "diz"),
        ("8 jours", "huit", "ɥi"),
        ("9 ans", "neuf", "nœv"),
        ("23", "vingt", "vɛ̃t"),
        ("83", "vingt", "vɛ̃"),
        ("101 ans", "cent", "sɑ̃"),
        ("100 ans", "cent", "sɑ̃t"),
        ("encore plus", "plus", "plys"),
        ("il ne dort plus", "plus", "ply"),
        ("tous les soirs", "tous", "tu"),
        ("venez tous", "tous", "tus"),
        ("l' arbre", "l", "l"),
    ],
)
def test_french(text, word, phonemes):
    assert said("fr", text, word) == phonemes


@pytest.mark.parametrize(
    ("text", "word", "is_said"),
    [
        ("le président", "président", True),
        ("les amis du nouveau président", "président", True),
        ("ils président", "président", False),
        ("les juges du tribunal président", "président", False),
        ("elles nous content", "content", False),
        ("trop souvent", "souvent", True),
        ("un adolescent", "adolescent", True),
        ("tous dorment", "dorment", False),
    ],
)
def test_the_ending_ent_is_silent_only_in_verbs(text, word, is_said):
    assert said("fr", text, word).endswith("ɑ̃") == is_said


@pytest.mark.parametrize(
    ("word", "start"), [("الشارع", "aʃʃ"), ("الشَّارِع", "aʃʃ"), ("والنهر", "wann"), ("الباب", "alb")]
)
def test_the_arabic_article_before_sun_and_moon_letters(word, start):
    assert "".join(read_tokenizer("ar").tokenize(word)).startswith(start)


def test_an_elided_word_rests_on_the_users_reading():
    assert said("fr", "d’Ys", "d'ys", lexicon={"Ys": "i s"}) == "dis"


@pytest.mark.parametrize(
    ("language", "text", "word", "phonemes"),
    [
        ("ru", "в поле", "в", "f"),
        ("ru", "в доме", "в", "v"),
        ("ru", "с братом", "с", "z"),
        ("ru", "с вами", "с", "s"),
        ("ru", "МВД", "мвд", "ɛmvɛdɛ"),
        ("de", "SPD", "spd", "ɛspeːdeː"),
        ("de", "EU", "eu", "eːuː"),
        ("de", "45", "fünfundvierzig", "fʏnfʊntfɪʁt͡sɪç"),
        ("fr", "le TGV", "tgv", "teʒeve"),
        ("es-ES", "CD", "cd", "θede"),
        ("es-419", "CD", "cd", "sede"),
        ("it", "un PC", "pc", "pit͡ʃi"),
    ],
)
def test_other_languages(language, text, word, phonemes):
    assert said(language, text, word) == phonemes


@pytest.mark.parametrize(("language", "text"), [("de", "ALLES IST GUT"), ("fr", "TOUT VA BIEN"), ("es", "LA OTAN")])
def test_capitals_that_can_be_said_are_words(language, text):
    tokenizer = read_tokenizer(language)
    assert tokenizer.tokenize(text) == tokenizer.tokenize(text.lower())
