"""No number changes its value, however it is written and whatever stands beside it."""

import itertools

import pytest

from phonoglot import read_tokenizer

TAGS = ["en", "en-GB", "cmn", "jpn"]


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("frame", ["{}", "-{}", "${}", "{}%", "{} km", "({})", "3*{}"])
@pytest.mark.parametrize(
    ("written", "usual"),
    [
        *((f"10{space}000", "10,000") for space in " \u00a0\u2009\u202f'_"),
        ("1 234 567.5", "1,234,567.5"),
        ("1 234,56", "1,234.56"),
        ("1.234,56", "1,234.56"),
        ("2.500.000", "2,500,000"),
    ],
)
def test_other_ways_to_group_digits(tag, frame, written, usual):
    normalize = read_tokenizer(tag).normalize
    assert normalize(frame.format(written)) == normalize(frame.format(usual))


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("frame", ["{}", "-{}", "+{}", "p<{}", "[{}]", '"{}"', "{}%", "{}kg", "3*{}", "2^{}", "-${}"])
def test_a_point_with_no_digit_before_it(tag, frame):
    normalize = read_tokenizer(tag).normalize
    assert normalize(frame.format(".75")) == normalize(frame.format("0.75")).replace("zero point", "point")


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("text", ["1990 200", "100 200 300", "2 100-dollar", "25 50 125 7", "5 1234"])
def test_numbers_side_by_side_stay_apart(tag, text):
    normalize = read_tokenizer(tag).normalize
    assert normalize(text).split() == " ".join(map(normalize, text.split())).split()


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("sign", [*"*/^×÷+=<>:", " * ", "∗", "∕", "**", ">="])
def test_a_sign_between_numbers_is_read_and_cuts_neither(tag, sign):
    normalize = read_tokenizer(tag).normalize
    for first, second in itertools.product(["3", "1.5"], ["4.25", "45.5", "7,000"]):
        said = normalize(first + sign + second)
        assert normalize(second).removesuffix("s") in said
        assert normalize(first) in said
        assert said.replace(" ", "").isalpha()
