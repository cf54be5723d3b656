"""Chooses between a noun's genitive singular and its plural, where only the stress parts them: руки́ and ру́ки."""

import functools
import re
from collections.abc import Sequence
from pathlib import Path

from phonoglot import Annotation, Annotator, Token, read_table

_GENITIVE = frozenset(
    """до від без для з із зі біля після серед проти крім окрім замість протягом щодо навколо поблизу внаслідок немає
    нема час два дві три чотири обидва обидві""".split()
)
_PLURAL = frozenset("на за про через у в під над попри мої твої свої".split())
_PLURAL_ADJECTIVE = re.compile(
    r"\w*(?:[бвджзйлмнпрстчь]ні|[еиії]нні|кі|[оеє]ві|ші|ючі|гі|хі|нуті|аті|иті)|[ув]?сі|ці|ті|малі|білі|старі"
)


@functools.cache
def _pairs() -> dict[str, tuple[Annotation, Annotation]]:
    rows = read_table(Path(__file__).with_name("homographs.tsv"), ("genitive", "plural"))
    return {
        one.replace("\u0301", ""): (Annotation(one, variants=(many,)), Annotation(many, variants=(one,)))
        for _, (one, many) in rows
    }


def _is_plural(before: str) -> bool | None:
    """None leaves the word its usual reading."""
    if before in _PLURAL or _PLURAL_ADJECTIVE.fullmatch(before):
        return True
    if before in _GENITIVE or (before.endswith(("ої", "єї", "ого", "ння")) and before != "його"):
        return False
    return None if before else True


def _annotate(line: Sequence[Token]) -> dict[int, Annotation]:
    pairs, found = _pairs(), {}
    for index, token in enumerate(line):
        if token.spoken in pairs and (plural := _is_plural(line[index - 1].spoken if index else "")) is not None:
            found[index] = pairs[token.spoken][plural]
    return found


def _annotate_lines(lines: Sequence[Sequence[Token]]) -> list[dict[int, Annotation]]:
    return list(map(_annotate, lines))


def phonoglot_annotators() -> list[Annotator]:
    return [Annotator("homographs", lambda: _annotate_lines, lambda token: token.spoken in _pairs())]
