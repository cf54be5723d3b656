import random
import re

import pytest

from phonoglot import read_tokenizer


def table(text):
    return [tuple(line.split(" => ")) for line in text.strip().splitlines()]


# Where the punctuation matters. The other cases are in the cases.tsv of each dialect.
PUNCTUATED = table("""
a 4-4-2 formation => a four-four-two formation
Oct. 2, 1971 => October second, nineteen seventy one
Tue, Aug 3 => Tuesday, August third
(415) 555-0172 => four one five, five five five, zero one seven two
+44 161 496 0000 => plus four four, one six one, four nine six, zero zero zero zero
742 Maple Ave., Salem, OR 97301 => seven forty two Maple Avenue, Salem, Oregon nine seven three zero one
Dr. Lee lives at 9 Hill Dr. => Doctor Lee lives at nine Hill Drive.
St. Anne's is on High St. It is old. => Saint Anne's is on High Street. It is old.
Gen. Ames, Jr. spoke => General Ames, Junior spoke
see No. 4, pp. 8-9 => see number four, pages eight to nine
He said no. => He said no.
fruit, e.g. figs, etc. => fruit, for example figs, et cetera.
Try www.shop.co.uk/a_1. => Try www dot shop dot co dot U K slash A underscore one.
AT&T sold 4 ozs => A-T and T sold four ounces
""")


@pytest.mark.parametrize(("written", "spoken"), PUNCTUATED)
def test_punctuation(written, spoken):
    assert read_tokenizer("en").normalize(written) == spoken


def test_every_word_of_an_amount_keeps_its_span():
    words = read_tokenizer("en").analyze("Pay $3.50 now").words
    assert {(word.start, word.end) for word in words[1:-1]} == {(4, 9)}


def test_a_number_too_long_for_a_name_is_read_by_digit():
    assert read_tokenizer("en").normalize("1" + "0" * 600).split() == ["one"] + ["zero"] * 600


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("tag", ["en", "en-GB"])
def test_no_mix_of_figures_and_marks_fails_or_leaves_a_digit(tag):
    parts = [
        *"0123456789" * 2,
        *"    .,:/-–$£%°'\"()+#@½²⁻₂①Ⅶ^=xAs",
        *"May St. km in am th II No. .com k m 1999 00".split(),
    ]
    tokenizer, chance = read_tokenizer(tag), random.Random(0)
    for _ in range(4000):
        text = "".join(chance.choices(parts, k=chance.randint(1, 9)))
        assert not re.search(r"\d", tokenizer.normalize(text)), text


def test_a_pack_adds_abbreviations_and_wins_over_ours(tmp_path):
    (tmp_path / "abbreviations.tsv").write_text("in re\tconcerning\nProf.\tProfit\tbefore names\n", encoding="utf-8")
    said = read_tokenizer("en", pack=tmp_path).normalize("Dr. Lee wrote in re Prof. Margin")
    assert said == "Doctor Lee wrote concerning Profit Margin"
