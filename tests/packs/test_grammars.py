"""Ordinals, dates, money, abbreviations and agreement, in the six languages that have them."""

import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phonoglot import read_tokenizer
from phonoglot.testing import assert_plugin

READINGS = {
    "de": {
        "am 9. November 1989": "am neunten November neunzehnhundertneunundachtzig",
        "der 2. Stock": "der zweite Stock",
        "in der 4. Woche": "in der vierten Woche",
        "7. Juli": "siebter Juli",
        "vom 1. bis 8. März": "vom ersten bis achten März",
        "Sie wird 40. Dann feiert sie.": "Sie wird vierzig. Dann feiert sie.",
        "am 06.01.2021": "am sechsten Januar zweitausendeinundzwanzig",
        "1 Lampe mit 1 Schalter": "eine Lampe mit einem Schalter",
        "Seite 1 Absatz 1": "Seite eins Absatz eins",
        "1800 Gäste": "eintausendachthundert Gäste",
        "um 1:05 Uhr": "um ein Uhr fünf",
        "8.15 Uhr": "acht Uhr fünfzehn",
        "8:00-12:00": "acht Uhr bis zwölf Uhr",
        "3:0": "drei zu null",
        "3*4": "drei mal vier",
        ",5 Liter": "null Komma fünf Liter",
        "12,90 €": "zwölf Euro neunzig",
        "0,50 €": "fünfzig Cent",
        "1 Mrd. $": "eine Milliarde Dollar",
        "2-3 kg": "zwei bis drei Kilogramm",
        "-1 °C": "minus ein Grad Celsius",
        "2½ Jahre": "zweieinhalb Jahre",
        "2/3": "zwei Drittel",
        "die 90er": "die neunziger",
        "Heinrich VIII. starb": "Heinrich der Achte starb",
        "d. h. ca. 5": "das heißt circa fünf",
        "Obst usw.": "Obst und so weiter.",
        "§ 7 & § 8": "Paragraf sieben und Paragraf acht",
        "post@beispiel.de": "post ät beispiel Punkt de",
        "Version 2.0.1": "Version zwei Punkt null Punkt eins",
    },
    "fr": {
        "1 semaine, 31 pages, 1 livre": "une semaine, trente et une pages, un livre",
        "le 1er août": "le premier août",
        "la 1re place": "la première place",
        "le XVIIIe siècle": "le dix-huitième siècle",
        "Henri IV et Napoléon Ier": "Henri quatre et Napoléon premier",
        "11/11/1918": "onze novembre mille neuf cent dix-huit",
        "8h05": "huit heures cinq",
        "1 h 30": "une heure trente",
        "1,5 kg": "un virgule cinq kilogramme",
        "4 M€": "quatre millions d'euros",
        "3 000 000 $": "trois millions de dollars",
        "1 %": "un pour cent",
        "Mme Roy et M. Petit": "madame Roy et monsieur Petit",
        "n° 2": "numéro deux",
    },
    "es": {
        "1 mesa y 1 vaso": "una mesa y un vaso",
        "31 días, 41 noches": "treinta y un días, cuarenta y una noches",
        "500 páginas": "quinientas páginas",
        "300 mil casas": "trescientas mil casas",
        "en 1931 los vecinos": "en mil novecientos treinta y uno los vecinos",
        "21 millones": "veintiún millones",
        "2.000.000 árboles": "dos millones de árboles",
        "el 3.er día, la 4.ª vez": "el tercer día, la cuarta vez",
        "Felipe VI, siglo XVI": "Felipe sexto, siglo dieciséis",
        "06/12/1978": "seis de diciembre de mil novecientos setenta y ocho",
        "a las 9:10": "a las nueve y diez",
        "1,25 €": "un euro con veinticinco céntimos",
        "la Sra. Gil": "la Señora Gil",
        "1/3": "un tercio",
    },
    "es-MX": {
        "$21": "veintiún pesos",
        "1 de enero": "primero de enero",
    },
    "it": {
        "1 amica, 1 zaino, 1 cane": "un'amica, uno zaino, un cane",
        "43": "quarantatré",
        "il 1° giugno": "il primo giugno",
        "alle 7.45": "alle sette e quarantacinque",
        "€ 2,30": "due euro e trenta centesimi",
        "Pio XII": "Pio dodicesimo",
        "3 mld €": "tre miliardi di euro",
    },
    "pt": {
        "2 irmãs e 2 irmãos": "duas irmãs e dois irmãos",
        "300 vagas": "trezentas vagas",
        "2 mil casas": "duas mil casas",
        "R$ 1,05": "um real e cinco centavos",
        "07/09/1822": "sete de setembro de mil oitocentos e vinte e dois",
        "2h15": "duas horas e quinze",
        "12ª vez": "décima segunda vez",
    },
    "pt-PT": {
        "0,20 €": "vinte cêntimos",
    },
    "pl": {
        "1/2, 3/4, 5/8": "jedna druga, trzy czwarte, pięć ósmych",
        "w 1980 roku": "w tysiąc dziewięćset osiemdziesiątym roku",
        "11 listopada 1918": "jedenastego listopada tysiąc dziewięćset osiemnastego",
        "od 2004 r. do dziś": "od dwa tysiące czwartego roku do dziś",
        "o godz. 21:05": "o godzinie dwudziestej pierwszej zero pięć",
        "bez 4 kół": "bez czterech kół",
        "2 minuty, 2 dni": "dwie minuty, dwa dni",
        "7 żołnierzy": "siedmiu żołnierzy",
        "22,01 zł": "dwadzieścia dwa złote jeden grosz",
        "do 3 km": "do trzech kilometrów",
        "do 2,5 mln zł": "do dwóch przecinek pięć miliona złotych",
        "na 4. piętrze": "na czwartym piętrze",
        "w XVII wieku": "w siedemnastym wieku",
        "42-letnia": "czterdziestodwuletnia",
        "np. m.in. tu": "na przykład między innymi tu",
    },
    "ru": {
        "1 чашка, 2 чашки, 1 яблоко, 2 дома": "одна чашка, две чашки, одно яблоко, два дома",
        "от 3 кг": "от трёх килограммов",
        "21 км, 23 км, 11 км": "двадцать один километр, двадцать три километра, одиннадцать километров",
        "к 7 годам": "к семи годам",
        "с 4 детьми": "с четырьмя детьми",
        "в 1961 году": "в тысяча девятьсот шестьдесят первом году",
        "с 1900 г. тут": "с тысяча девятисотого года тут",
        "12 апреля": "двенадцатого апреля",
        "08.03.2000": "восьмого марта двухтысячного года",
        "2,1 %": "две целых одна десятая процента",
        "2 тыс. руб. в день": "две тысячи рублей в день",
        "3,02 ₽": "три рубля две копейки",
        "40-й": "сороковой",
        "на 3-м этаже": "на третьем этаже",
        "в 80-х годах": "в восьмидесятых годах",
        "7-летний": "семилетний",
        "в XVIII веке": "в восемнадцатом веке",
        "Екатерина II": "Екатерина вторая",
        "и т. п.": "и тому подобное.",
    },
}


@pytest.mark.parametrize(("language", "text"), [(tag, text) for tag, rows in READINGS.items() for text in rows])
def test_reading(language, text):
    assert read_tokenizer(language).normalize(text) == READINGS[language][text]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Das ist eine Art. Vitamin C und Plan D."),
        ("fr", "Le CD de Malcolm X. Il a dit non."),
        ("it", "I vini DI casa. VI dico di sì."),
        ("es", "MI casa. Talla XL."),
        ("ru", "Я помог им. Они ушли."),
    ],
)
def test_ordinary_words_are_left_alone(language, text):
    assert read_tokenizer(language).normalize(text) == text


PARTS = [
    *"0123456789012.,:/-–+%€$°ºª½'   ",
    "000",
    "1990",
    "9" * 20,
    " km",
    " h",
    "er",
    "XIV",
    " г.",
    "-го",
    "개",
    " Mio.",
]


@pytest.mark.parametrize("language", ["de", "fr", "es", "it", "pt", "ru", "pl", "ko", "tr", "sr", "ar"])
@settings(max_examples=100, deadline=None)
@given(parts=st.lists(st.sampled_from(PARTS), max_size=12))
def test_no_digit_is_left_and_nothing_raises(language, parts):
    with warnings.catch_warnings(action="error"):
        said = read_tokenizer(language).normalize("".join(parts))
    assert not any(char in "0123456789" for char in said)


def test_the_plugin_keeps_the_contract():
    assert_plugin("packs", ["l'an 2000", "3. Mai", "เด็กๆ"])
