import pytest

from phonoglot import Edit
from phonoglot_packs.roman import roman_value
from phonoglot_packs.scanner import Scanner, any_of, follows, precedes, rule


def test_the_first_rule_that_answers_wins():
    scan = Scanner(r"\d+")
    scan.rule(r"\d+")(lambda match: "code" if follows(match, "PIN ") else None)
    scan.rule(r"\d+")(lambda match: "share" if precedes(match, "%") else None)
    scan.rule(r"\d")(lambda match: "")
    assert list(scan("PIN 12, 5% 7")) == [Edit(4, 6, "code"), Edit(8, 9, "share"), Edit(11, 12, "")]


def test_what_no_rule_reads_is_passed_over_whole():
    scan = Scanner("[a-z]+", [rule("b")(lambda match: "B")])
    assert list(scan("ab b")) == [Edit(3, 4, "B")]


def test_a_rule_is_tried_only_at_its_first_characters():
    scan = Scanner(".", [rule(".", first="0-9")(lambda match, word: word)])
    assert list(scan("a1", "digit")) == [Edit(1, 2, "digit")]


def test_an_edit_reaches_back_only_as_far_as_the_last():
    def reach(match, done):
        return Edit(match.start() - 2, match.end(), str(done))

    assert list(Scanner(r"\d", [rule(r"\d", back=True)(reach)])("a 1 2$3")) == [
        Edit(0, 3, "0"),
        Edit(3, 5, "3"),
        Edit(5, 7, "5"),
    ]


def test_empty_matches_do_not_stall():
    assert list(Scanner("", [rule("(?=b)")(lambda match: "!")])("ab")) == [Edit(1, 1, "!")]


def test_the_longest_text_is_found():
    assert list(Scanner(r"\S", [rule(any_of(["<", "<="]))(lambda match: "x")])("<=")) == [Edit(0, 2, "x")]


@pytest.mark.parametrize(
    ("numeral", "value"), [("MCMXCIV", 1994), ("xiv", 14), ("Ⅻ", 12), ("IIII", 0), ("VX", 0), ("", 0)]
)
def test_roman_numerals(numeral, value):
    assert roman_value(numeral) == value
