"""Verb forms that keep the stress and the vowels of a shorter form: "parlano" and "prenderlo"."""

import functools
import re
from collections.abc import Sequence

from phonoglot import Backend, Derived, Order, Reading, ipa

_NOT_VERBS = re.compile(
    r"""(?:.{0,2}|.*(?:av|ev|iv|isc)|(?!.*(?:camb|iniz|lasc|stud|abb|cc|pp|gl|gg|nc|ng|ch|cop))(?:.+i)
    |.*(?:americ|afric|repubblic|messic|anglic|vatic|domenic|francesc|tosc|napolet|metropolit|palermit|urb
    |musulm|ottom|sovr|core|guardi|artigi|partigi|parmigi|veter|tibet|pakist|afgh|cub|nostr)
    |rom|lont|um|disum|str|br|gr|capit|div|vulc|urag|org|oce|pag|sopr|sult|mont|met|sed|orf|asciugam|stam)ano
    |(?:.{0,2}|.*(?:ar|ir|isc|f|u)|perd|abband|cond|col|patr|carb|oz|diac|monot|autoct|fur)ono""",
    re.VERBOSE,
)
_WITH_PRONOUN = re.compile(
    "(?!.*(?:(?<![aio])vers|divers|univers|[^a]pers|mers|^perl|merl|merc|[fhvg]erm).$)([a-z]{2,}er)(si|mi|ci|gli|l[aeio])"
)
_ENDINGS = ("no", "si", "mi", "ci", "li", "la", "le", "lo")
_PRONOUNS = {"ci": "t͡ʃi", "gli": "ʎi"}


def _with_ending(cut: int, ending: str, readings: Sequence[Reading]) -> Reading:
    said = readings[0].phonemes
    return Reading(said[: len(said) - cut] + ipa.segment(ending), confidence=readings[0].confidence)


def _read(word: str) -> Derived | None:
    if found := _WITH_PRONOUN.fullmatch(word):
        return Derived((found[1] + "e",), functools.partial(_with_ending, 1, _PRONOUNS.get(found[2], found[2])))
    if word.endswith(("ano", "ono")) and word.isascii() and word.islower() and not _NOT_VERBS.fullmatch(word):
        return Derived((word[:-2],), functools.partial(_with_ending, 0, "no"))
    return None


def _verbs(words: Sequence[str]) -> list[Derived | None]:
    return [_read(word) if word.endswith(_ENDINGS) else None for word in words]


def phonoglot_backends() -> list[Backend]:
    return [Backend("verb-forms", lambda: _verbs, Order.DEFAULT - 8, cased=True)]
