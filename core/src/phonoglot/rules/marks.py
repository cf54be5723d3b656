"""A phoneme's stress, tone and other marks, which rules can name apart from its letter."""

import functools
import unicodedata

from phonoglot.errors import PhonoglotError
from phonoglot.rules.patterns import CARRIER
from phonoglot.sounds import ipa
from phonoglot.sounds.features import is_ipa


@functools.lru_cache(maxsize=20_000)
def symbol(text: str) -> str:
    """A phoneme in its one spelling, or marks on the carrier."""
    found = ipa.canonical(text)
    if is_ipa(found):
        return found
    marks = found.removeprefix(CARRIER)
    if is_ipa("a" + marks) and not is_ipa(marks):
        return CARRIER + marks
    raise PhonoglotError(f"{found!r} is not IPA; write phonemes in IPA with spaces between them, or a <name>")


def is_phoneme(text: str) -> bool:
    return text[0] not in "<#@" + CARRIER


@functools.lru_cache(maxsize=20_000)
def is_vowel(text: str) -> bool:
    return is_phoneme(text) and ipa.is_syllabic(text)


@functools.lru_cache(maxsize=20_000)
def parts(phoneme: str) -> tuple[str, str, str]:
    """Its stress, what is left without stress and tone, and its tone marks."""
    plain = phoneme.lstrip(ipa.STRESS)
    stress, chars = phoneme[: len(phoneme) - len(plain)], unicodedata.normalize("NFD", plain)
    tone = "".join(char for char in chars if char in ipa.TONE_MARKS) if is_phoneme(phoneme) else ""
    return stress, remove(plain, tone) if tone else plain, tone


def has(phoneme: str, marks: str) -> bool:
    return is_phoneme(phoneme) and set(marks) <= set(unicodedata.normalize("NFD", phoneme))


def remove(phoneme: str, marks: str) -> str:
    chars = unicodedata.normalize("NFD", phoneme)
    return unicodedata.normalize("NFC", "".join(char for char in chars if char not in marks))


def attach(phoneme: str, marks: str) -> str:
    """The phoneme with these marks too. A stress or tone takes the place of the one it had."""
    if not marks or not is_phoneme(phoneme) or ipa.is_tone(phoneme):
        return phoneme
    stress, base, tone = parts(phoneme)
    base = unicodedata.normalize("NFD", base)
    tone = "".join(mark for mark in marks if mark in ipa.TONE_MARKS) or tone
    for mark in marks:
        if mark in ipa.STRESS:
            stress = mark if ipa.is_syllabic(base) else ""
        elif mark not in base and mark not in tone:
            base = _insert(base, mark)
    return stress + unicodedata.normalize("NFC", _insert(base, tone) if tone else base)


def _insert(base: str, mark: str) -> str:
    """A diacritic goes on the vowel, or else the last letter; a modifier letter goes last, but before length."""
    if not unicodedata.combining(mark[0]):
        at = len(base.rstrip("ːˑ"))
    else:
        letters = [i for i, char in enumerate(base) if unicodedata.category(char) in ("Ll", "Lo")]
        at = next((i for i in letters if base[i] in ipa.VOWELS), letters[-1] if letters else 0) + 1
        while at < len(base) and unicodedata.combining(base[at]) and base[at] != ipa.TIE:
            at += 1
    return base[:at] + mark + base[at:]
