"""Which trained languages to ask about an untrained one, and how far to trust each."""

import functools
from bisect import bisect_left

from phonoglot import Language
from phonoglot_neural import variants

STRANGERS = 20_000  # the size of group that stands for no known kinship
KINSHIP = 0.5  # trust falls with this power of the size of the smallest group that holds both languages
PLAINNESS = 1.0


def _table(name: str) -> dict[str, str]:
    lines = (variants.DATA / name).read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


@functools.cache
def _tree() -> tuple[dict[str, str], list[str]]:
    """Each language's lineage, as the numbers of the branches that lead to it, and all lineages in order."""
    lineages = _table("lineages.tsv")
    return lineages, sorted(lineages.values())


@functools.cache
def _plainness() -> dict[str, float]:
    """The share of a variant's phonemes that the common conventions get right. Odd spellings travel badly."""
    return {variant: float(share) for variant, share in _table("plainness.tsv").items()}


def _group_size(first: str, second: str) -> int:
    """How many languages are in the smallest group that holds both lineages."""
    group = first.rpartition(".")[0]
    while group and not second.startswith(group + "."):
        group = group.rpartition(".")[0]
    ordered = _tree()[1]
    return bisect_left(ordered, group + "/") - bisect_left(ordered, group + ".") if group else STRANGERS


def relatives(language: Language, script: str, count: int, without_own: bool) -> dict[str, float]:
    """The most trusted variants that are written in the script, with their weights."""
    lineages = _tree()[0]
    lineage = next((lineages[code] for code in (language.code, *language.aliases) if code in lineages), "")
    own = variants.data_code(language)
    weights = {}
    for code, by_script in variants.defaults().items():
        if (variant := by_script.get(script, "")) in _plainness() and not (without_own and code == own):
            size = _group_size(lineage, lineages.get(code, ""))
            weights[variant] = size**-KINSHIP * _plainness()[variant] ** PLAINNESS
    return {variant: weights[variant] for variant in sorted(weights, key=lambda name: -weights[name])[:count]}
