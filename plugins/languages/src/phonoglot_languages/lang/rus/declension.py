"""The declension of Russian ordinals and of the names of units."""

from typing import NamedTuple

CASES = ("nominative", "genitive", "dative", "accusative", "instrumental", "prepositional")

_HARD = {
    "masculine": "ый ого ому ый ым ом",
    "neuter": "ое ого ому ое ым ом",
    "feminine": "ая ой ой ую ой ой",
    "plural": "ые ых ым ые ыми ых",
}
_THIRD = {
    "masculine": "ий ьего ьему ий ьим ьем",
    "neuter": "ье ьего ьему ье ьим ьем",
    "feminine": "ья ьей ьей ью ьей ьей",
    "plural": "ьи ьих ьим ьи ьими ьих",
}
# Singular endings by the noun's last letter; "-" is none.
_NOUNS = {"а": "а ы е у ой е", "я": "я и е ю ей е", "ь": "ь я ю ь ём е", "": "- а у - ом е"}
_PLURALS = {"dative": "м", "instrumental": "ми", "prepositional": "х"}


class Form(NamedTuple):
    case: str = "nominative"
    gender: str = "masculine"  # or "plural"


def decline_adjective(word: str, form: Form) -> str:
    ending = (_THIRD if word.endswith("третий") else _HARD)[form.gender].split()[CASES.index(form.case)]
    return word if ending == "ый" else word[:-2] + ending


def _decline_noun(word: str, case: str, plural: bool) -> str:
    if word[-1] in "оеи":
        return word
    last = word[-1] if word[-1] in _NOUNS else ""
    stem = word.removesuffix(last)
    if plural:
        return stem + ("я" if last in ("я", "ь") else "а") + _PLURALS[case]
    declined = stem + _NOUNS[last].split()[CASES.index(case)].strip("-")
    return declined.replace("кы", "ки").replace("чы", "чи").replace("чой", "чей")


def decline_phrase(one: str, many: str, amount: float, case: str) -> str:
    """The name of a unit after an amount. `many` is its genitive plural."""
    direct = case in ("nominative", "accusative")
    last = 0 if 11 <= amount % 100 <= 14 else amount % 10
    if amount != int(amount):
        adjective, case, plural = Form("genitive"), "genitive", False
    elif last == 1:
        adjective, plural = Form(case), False
    elif direct and last in (2, 3, 4):
        adjective, case, plural = Form("genitive", "plural"), "genitive", False
    elif direct or case == "genitive" or amount % 1000 == 0:
        return many
    else:
        adjective, plural = Form(case, "plural"), True
    words = one.split()
    head = int(words[0].endswith(("ый", "ий")))
    if head:
        words[0] = decline_adjective(words[0], adjective).replace("кы", "ки")
    words[head] = _decline_noun(words[head], case, plural)
    return " ".join(words)
