"""How figures are written, for languages that write 1,234.5: other ways to write one, and the signs between two."""

import re

from phonoglot import Normalize
from phonoglot_packs.scanner import Match, Scanner, follows, precedes

# After a period: it is a decimal point with no digit before it, and ends no word or sentence.
IS_BARE_POINT = r"""(?<![\w.…!?%)\]]\.)(?<!\S["'”’]\.)(?=\d++(?!\.\d))"""
# A rule whose match ends in a digit ends with this, so as not to cut a number in two.
WHOLE_NUMBER_ENDS = r"(?!\.?\d|,\d{3}(?!\d))"

_LOOKALIKES = {"∕": "/", "∗": "*", "⋅": "*", "∙": "*", "✕": "×", "≦": "≤", "≧": "≥", "⩽": "≤", "⩾": "≥"}
_FIXED_SPACES = "\u00a0\u2007\u2009\u200a\u202f"
_FIRST_GROUP = r"(?<![A-Za-z\d])(?<!\d[.,:/'_])[1-9]\d{0,2}"
_LEFT_OPERAND = re.compile(r"(?:(\d[%²³]?[)）]{0,3})|[)）]|(?<![A-Za-z'</])[A-Za-z])( ?)$")
_RIGHT_OPERAND = re.compile(r"( ?)[-−+]?[(（]{0,3}(?:[-−]?[$£€¥]?(\.?\d)|[A-Za-z](?![A-Za-z'>]))")
# The trigger of `plain_figures`: a later group of digits, or a mark that is out of place.
has_odd_figure = re.compile(
    rf"[0-9.{''.join(_LOOKALIKES)}](?:(?<=^\d)\d\d(?!\d)|(?<=\d)(?:['_]\d|\.\d{{3}}[.,]\d|,\d\d?(?!\d))"
    r"|(?<=\.)(?<!\d\.)\d|(?<![\d.]))"
).search


def between_operands(match: Match) -> bool:
    """Whether a sign stands evenly between two numbers, brackets or variables, one of which is a number."""
    text, (start, end) = match.string, match.span()
    left, right = _LEFT_OPERAND.search(text, max(0, start - 6), start), _RIGHT_OPERAND.match(text, end)
    return bool(left and right and left[2] == right[1] and (left[1] or right[2]))


def starts_bound(match: Match) -> bool:
    """Whether a sign of comparison leads a number, as in <5, and is no part of a tag or an arrow."""
    return precedes(match, r"[-−]?\.?\d(?![^<]*>)") and not follows(match, "[-=<>/A-Za-z\"']")


def plain_figures(labels: str, zero_after: str | None = None) -> Normalize:
    """A normalizer that rewrites 10 000, 1'000, 1.234,56 and 2,5% as the language's own rules expect them.

    After the pattern `labels`, a number is a name or a date, so that a space parts it from the next: "May 5 200 came".
    With `zero_after`, .5 becomes 0.5, also where it follows one of those letters.
    """
    point = "" if zero_after is None else rf"|\.{IS_BARE_POINT}|\.(?<=[{zero_after}]\.)(?=\d)"
    scan = Scanner(rf"[0-9]+|[{''.join(_LOOKALIKES)}]{point}")

    # It takes in an ending, as in 5 000th, which the core would part from the number.
    @scan.rule(
        rf"({_FIRST_GROUP}([ {_FIXED_SPACES}'_])\d{{3}}(?:\2\d{{3}}){{0,10}}+)(?!\d)(,\d\d?(?!,?\d))?([A-Za-z]{{0,9}})",
        "1-9",
    )
    def grouped(match: Match) -> str | None:
        figure, space, decimals, ending = match.groups("")
        groups = figure.split(space)
        in_series = follows(match, r"\+|\d\)\s|(?<![\d.,:])(?:\d{1,3}|0\d+)\s") or precedes(match, r"\s\d")
        is_round = set(groups[1:]) == {"000"} and not follows(match, r"\d\s\d+\s")
        if in_series and space.isspace() and not is_round:
            return None  # a telephone number, or a row of numbers
        if space == " " and not any(group[0] == "0" for group in groups[1:]):
            is_row = len(groups) > 2 and all(group.endswith("00") for group in groups)
            if is_row or follows(match, labels, 24) or precedes(match, r"-[A-Za-z]|-\d(?![\d ,.])|[:/]\d"):
                return None
        return ",".join(groups) + decimals.replace(",", ".") + ending

    @scan.rule(rf"{_FIRST_GROUP}(?:(?:\.\d{{3}}){{1,10}},\d\d?(?!,?\d)|\.\d{{3}}(?:\.000)++(?!\.?\d))", "1-9")
    def continental(match: Match) -> str:
        return match[0].translate({ord("."): ",", ord(","): "."})

    @scan.rule(r"(?<!\d[.,])\d{1,9},\d\d?(?![.,]?\d)", "0-9")
    def decimal_comma(match: Match) -> str | None:
        is_amount = follows(match, "[$£€]") or precedes(match, r" ?(?:[%‰°€]|(?:[kcm]m|[km]g|[bm]illion)\b)")
        return match[0].replace(",", ".") if is_amount else None

    scan.rule(".", "".join(_LOOKALIKES))(lambda match: _LOOKALIKES[match[0]])
    scan.rule(".", ".")(lambda match: "0.")
    return scan
