"""Ranges such as 3시~5시, and tensing after the modifier -(으)ㄹ, which the object particle 을 does not cause."""

import re
from collections.abc import Iterator, Sequence

from phonoglot import ContextRule, Edit, Normalizer, Order, Reading, Token

_TENSE = {"k": "k͈", "t": "t͈", "p": "p͈", "t͡ɕ": "t͡ɕ͈", "sʰ": "s͈", "ɕʰ": "ɕ͈"}
# Endings that only a verb has.
_VERB = re.compile(
    "(?:(?<![역분관])할|될|시킬|낼|볼|[어아여해]줄|[어아여라러]질|[어아나려져]올|[어아나려]갈|[올알내버드걸열]릴|[미마고펼]칠|만들"
    "|[있없않했었았였됐받찾맞얻좋많같싶겪잃믿넣놓]을|\\A(?:먹을|잡을|갈|올|줄|쓸|둘|칠))\\Z"
)
# Nouns that a modifier stands before, with their particles.
_HEAD = re.compile(
    "것|거(?:야|예|라|다|냐|니|고|\\Z)|겁니|(?:수(?:밖에)?|줄|지|바|데|곳|건|걸|게)[가는도은을에]?\\Z|듯|정도|가능성|방침이|전망이|계획이"
)
_RANGE = re.compile(r"[0-9] ?(?:[가-힣]{1,3}(?:\(.\))?|%)( ?[~∼〜] ?)(?=[0-9]|오[전후])")
_SYLLABLES, _FINALS, _RIEUL = range(0xAC00, 0xD7A4), 28, 8


def read_ranges(line: str) -> Iterator[Edit]:
    return (Edit(*found.span(1), "에서 ") for found in _RANGE.finditer(line))


def ends_in_rieul(token: Token) -> bool:
    code = ord(token.spoken[-1:] or " ")
    return code in _SYLLABLES and (code - _SYLLABLES.start) % _FINALS == _RIEUL and token.spoken[-1] != "를"


def tense(tokens: Sequence[Token], indices: Sequence[int]) -> dict[int, Reading]:
    changes = {}
    for index in indices:
        for word in tokens[index + 1 : index + 2]:
            said = word.reading.phonemes if word.reading else ()
            lax = said and said[0] in _TENSE
            if word.reading and lax and (_HEAD.match(word.spoken) or _VERB.search(tokens[index].spoken)):
                changes[index + 1] = word.reading._replace(phonemes=(_TENSE[said[0]], *said[1:]), variants=())
    return changes


def phonoglot_normalizers() -> list[Normalizer]:
    return [Normalizer("ranges", lambda: read_ranges, re.compile("[~∼〜]").search, Order.ADDON)]


def phonoglot_context_rules() -> list[ContextRule]:
    return [ContextRule("modifier-tensing", lambda: tense, ends_in_rieul)]
