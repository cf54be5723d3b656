"""The l of the Arabic article, which takes the sound of a "sun letter" after it."""

import itertools
import re
from collections.abc import Sequence

from phonoglot import Reading, Token

_MARKS = re.compile("[\u064b-\u0652\u0670]")
# The article, perhaps after a conjunction or a preposition, and a sun letter.
_ASSIMILATED = re.compile("(?:[وف]?[بك]?ال|[وف]?لل)[تثدذرزسشصضطظن]..")
# Here the l belongs to the root.
_NO_ARTICLE = re.compile(
    "[وفبك]{0,2}الت(?:ز[ام]|حاق|حق.?$|ق[ىيتط].?$|قاط|هاب|فت.?$|فات|ماس)|[وف]?الذين$|والد(?:تي|ته|تك|تها|ين|ان|ها|هم|نا)$"
)


def _article(token: Token) -> int:
    """The place of the article's l in the reading; 0 if there is none to change."""
    word = _MARKS.sub("", token.spoken)
    if not token.reading or not _ASSIMILATED.match(word) or _NO_ARTICLE.match(word):
        return 0
    head = token.reading.phonemes[: min(5, len(token.reading.phonemes) - 1)]
    places = [index for index, phoneme in enumerate(head) if phoneme == "l" and index]
    # A doubled consonant shows that the reading has it right already.
    doubled = any(first == second for first, second in itertools.pairwise(head[: min(places, default=0)]))
    return places[0] if places and not doubled else 0


def notices(token: Token) -> bool:
    return bool(_article(token))


def assimilate(tokens: Sequence[Token], indices: Sequence[int]) -> dict[int, Reading]:
    changes = {}
    for index in indices:
        if (reading := tokens[index].reading) and (place := _article(tokens[index])):
            head, rest = reading.phonemes[:place], reading.phonemes[place + 1 :]
            said = head + (() if rest[:1] == rest[1:2] else rest[:1]) + rest
            changes[index] = reading._replace(phonemes=said, variants=())
    return changes
