"""Russian prepositions, which are said as one word with the next."""

import functools
from collections.abc import Sequence

from phonoglot import ContextRule, Reading, Token

_PREPOSITIONS = frozenset("в к с из от об под над без через перед пред".split())
_VOICED = dict(zip("fkstp", "vɡzdb", strict=True))
_VOICELESS = {voiced: voiceless for voiceless, voiced in _VOICED.items()}


def notices(token: Token) -> bool:
    return token.spoken in _PREPOSITIONS


@functools.lru_cache(maxsize=2000)
def _before(reading: Reading, preposition: str, sound: str) -> Reading:
    *head, last = reading.phonemes
    # Vowels, sonorants and v leave the consonant as it is spelled.
    voiced = sound in "bdɡzʐ" or (sound not in "ptkfsʂxɕ" and preposition[-1] in "взбд")
    return reading._replace(phonemes=(*head, (_VOICED if voiced else _VOICELESS).get(last, last)), variants=())


def assimilate(tokens: Sequence[Token], indices: Sequence[int]) -> dict[int, Reading]:
    changes = {}
    for index in indices:
        token = tokens[index]
        following = tokens[index + 1].reading if index + 1 < len(tokens) else None
        if token.reading and token.reading.phonemes and following and following.phonemes:
            changes[index] = _before(token.reading, token.spoken, following.phonemes[0][0])
    return changes


def phonoglot_context_rules() -> list[ContextRule]:
    return [ContextRule("assimilation", lambda: assimilate, notices)]
