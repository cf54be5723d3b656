"""Inflected forms, read from the stems of verbs.tsv and the nouns of words.tsv."""

from collections.abc import Sequence
from pathlib import Path

from phonoglot import Backend, Order, Phonemes, Reading, ipa, read_dictionary, read_table

_VERB = {
    "تا": "t̪ ɑː",
    "تی": "t̪ iː",
    "تے": "t̪ eː",
    "تیں": "t̪ ĩː",
    "نا": "n ɑː",
    "نی": "n iː",
    "نے": "n eː",
    "کر": "k ə ɾ",
}
_AFTER_CONSONANT = {"": "", "ا": "ɑː", "ی": "iː", "ے": "eː", "یں": "ẽː", "و": "oː", "وں": "ũː", "یے": "ɪ j eː"}
_AFTER_VOWEL = {"": "", "یا": "j ɑː", "ئی": "iː", "ئے": "eː", "ئیں": "ẽː", "ؤ": "oː", "ؤں": "ũː", "ئیے": "ɪ j eː"}
# The ending, what it replaces in the spelling, and its sounds.
_NOUN = [
    ("یوں", "ی", "ɪ j õː"),
    ("یاں", "ی", "ɪ j ɑ̃ː"),
    ("وں", "", "õː"),
    ("وں", "ہ", "õː"),
    ("وں", "ا", "õː"),
    ("یں", "", "ẽː"),
    ("ے", "ہ", "eː"),
    ("ے", "ا", "eː"),
    ("واں", "", "ʋ ɑ̃ː"),
    ("ویں", "", "ʋ ĩː"),
]


def _conjugate(stem: str, said: Phonemes) -> dict[str, Phonemes]:
    forms = {stem + ending: (*said, *sounds.split()) for ending, sounds in _VERB.items()}
    if said[-1] == "eː":  # the other forms of "give" and "take" are irregular
        return forms
    open_ = ipa.is_syllabic(said[-1])
    # nikal, but niklā
    short = said[:-2] + said[-1:] if len(said) > 3 and said[-2] == "ə" and not open_ else said
    for ending, sounds in (_AFTER_VOWEL if open_ else _AFTER_CONSONANT).items():
        forms[stem + ending] = (*short, *sounds.split()) if ending else said
    return forms


class Forms:
    def __init__(self) -> None:
        folder = Path(__file__).parent
        self._verbs: dict[str, Phonemes] = {}
        for _, (stem, said) in read_table(folder / "verbs.tsv", ("stem", "phonemes")):
            self._verbs |= _conjugate(stem, tuple(said.split()))
        self._nouns = {entry.word: entry.phonemes for entry in reversed(list(read_dictionary(folder / "words.tsv")))}

    def __call__(self, words: Sequence[str]) -> list[Reading | None]:
        return [Reading(said) if (said := self._verbs.get(word) or self._noun(word)) else None for word in words]

    def _noun(self, word: str) -> Phonemes:
        for ending, lost, sounds in _NOUN if word.endswith(("ں", "ے")) else ():
            stem = self._nouns.get(word.removesuffix(ending) + lost) if word.endswith(ending) else None
            if (
                stem
                and len(word) > 3
                and ((ending[1:] in ("اں", "یں") and not lost) or ipa.is_syllabic(stem[-1]) == bool(lost))
            ):
                return (*(stem[:-1] if lost else stem), *sounds.split())
        return ()


def phonoglot_backends() -> list[Backend]:
    return [Backend("forms", Forms, Order.DEFAULT)]
