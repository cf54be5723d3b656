"""Final vowels whose length the grammar gives: of a subject pronoun, and of a verb before its object."""

from collections.abc import Sequence

from phonoglot import ContextRule, Reading, Token


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_SUBJECTS = _words("ya ta na")
# Relatives, focus and what takes the subjunctive: after these the subject pronoun is short.
_SHORTENING = _words("""
    da wanda wadda wacce waɗanda wadanda inda yadda yanda sai ne ce me wa yaya don domin kada kar kafin dole kamata
    za ba so son bari
""")
_REACH = 3
# Only before one of these, or a verb below, are ta and na subjects and not "by" and "of".
_PLAIN_VERBS = _words("ce yi ci ji zo je kai sa ga bar sha sami samu kasance fito tafi shiga kawo faru mutu sake")
_CONTINUOUS = _words("ya ta su mu ku ki")  # yana and the like, written apart
# Verbs of the first grade, whose final a is short before a noun.
_VERBS = _words("""
    aika aikata amsa bayyana buga bunƙasa bunkasa canza cika duba fara gama gina gyara haɗa hada hana inganta juya kafa
    kama karanta kaɗa koma lalata maimaita miƙa mika motsa nuna raba rasa rubuta sauya shirya taka tattauna taɓa
    taba tsara tura watsa yaɗa yada zuba ƙara
""")
_NOT_OBJECTS = _words("""
    a da ga daga zuwa wa ma ba ne ce shi ta su mu ku ka ki ni masa mata musu masu mana muku maka miki mini sosai kuma
""")


def _word(tokens: Sequence[Token], index: int) -> str:
    return tokens[index].spoken if 0 <= index < len(tokens) and tokens[index].reading else ""


def _is_long_subject(tokens: Sequence[Token], index: int) -> bool:
    word, following = _word(tokens, index), _word(tokens, index + 1)
    if word == "na" and _word(tokens, index - 1) in _CONTINUOUS:
        return True
    if word == "ya":
        is_subject = following not in ("", "na", "ke", "kan")
    else:
        is_subject = following in _PLAIN_VERBS or (word == "ta" and following in _VERBS)
    return is_subject and _is_plain_clause(tokens, index)


def _is_plain_clause(tokens: Sequence[Token], index: int) -> bool:
    for back in range(1, _REACH + 1):
        if (word := _word(tokens, index - back)) in ("", "cewa"):
            break
        if word in _SHORTENING:
            return False
    return True


def _lengths(tokens: Sequence[Token], indices: Sequence[int]) -> dict[int, Reading]:
    changed = {}
    for index in indices:
        if not (reading := tokens[index].reading):
            continue
        if tokens[index].spoken in _SUBJECTS:
            is_long = _is_long_subject(tokens, index)
        else:
            is_long = not (following := _word(tokens, index + 1)) or following in _NOT_OBJECTS
        changed[index] = reading._replace(phonemes=(*reading.phonemes[:-1], "aː" if is_long else "a"))
    return changed


def _varies(token: Token) -> bool:
    return token.spoken in _SUBJECTS or token.spoken in _VERBS


def phonoglot_context_rules() -> list[ContextRule]:
    return [ContextRule("final-length", lambda: _lengths, _varies, chooses=True)]
