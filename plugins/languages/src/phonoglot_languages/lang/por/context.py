"""Nouns and verbs that are spelled alike: "o jogo" has a close vowel, and "eu jogo" an open one."""

import functools
from collections.abc import Mapping, Sequence

from phonoglot import ContextRule, Language, Reading, Token

_OPEN = {"ˈe": "ˈɛ", "ˈo": "ˈɔ"}
_CLOSE = {"ˈɛ": "ˈe", "ˈɔ": "ˈo"}


class Homographs:
    def __init__(self, table: Mapping[str, str]) -> None:
        self._words = {name: frozenset(words.split()) for name, words in table.items()}

    def notices(self, token: Token) -> bool:
        return token.spoken in self._words["verbs"] or token.spoken in ("colher", "sede")

    def __call__(self, tokens: Sequence[Token], indices: Sequence[int]) -> dict[int, Reading]:
        changed = {}
        for index in indices:
            before = [token.spoken for token in tokens[max(0, index - 4) : index]] or [""]
            following = tokens[index + 1].spoken if index + 1 < len(tokens) else ""
            vowels = self._vowels(tokens[index].spoken, before, following)
            if vowels and (reading := tokens[index].reading):
                changed[index] = reading._replace(phonemes=tuple(vowels.get(p, p) for p in reading.phonemes))
        return changed

    def _vowels(self, word: str, before: list[str], following: str) -> Mapping[str, str]:
        is_noun = before[-1] in self._words["determiners"]
        if word == "colher":
            return _OPEN if is_noun or following == "de" else {}
        if word == "sede":
            return _CLOSE if before[-1] in self._words["thirst"] else {}
        subject = next((each for each in reversed(before) if each not in self._words["between"]), "")
        if subject == "eu" or before[-1] in ("não", "me", "te", "lhe", "nunca"):
            return _OPEN
        return _OPEN if word == "gosto" and not is_noun and following in self._words["liked"] else {}


def phonoglot_context_rules(language: Language) -> list[ContextRule]:
    rule = functools.cache(lambda: Homographs(language.facts["homographs"]))
    return [ContextRule("homographs", rule, lambda token: rule().notices(token), chooses=True)]
