"""Arabic that is written with its vowels, which then need no guessing."""

import re
from collections.abc import Sequence

from phonoglot import Reading

_CONSONANTS = dict(
    zip(
        "بتثجحخدذرزسشصضطظعغفقكلمنهويءأإؤئآة",
        "b t θ d͡ʒ ħ x d ð r z s ʃ sˤ dˤ tˤ ðˤ ʕ ɣ f q k l m n h w j ʔ ʔ ʔ ʔ ʔ ʔ t".split(),
        strict=True,
    )
)
_VOWELS = {"\u064e": "a", "\u064f": "u", "\u0650": "i", "\u064b": "an", "\u064c": "un", "\u064d": "in"}
_SHADDA, _SUKUN, _DAGGER = "\u0651", "\u0652", "\u0670"
_ALIFS = "اٱى"
_LONG = {"و": "u", "ي": "i"} | dict.fromkeys(_ALIFS, "a")
_MARK = "[\u064b-\u0652\u0670]"
_LETTER = re.compile(f"(.)({_MARK}*)")
_PREFIX = re.compile("[وف]?[بكل]?")
# In these words, the long vowel after the group is seldom written.
_HIDDEN_LONG = re.compile("[وف]?[بكل]?(?:(ه)(?:ذا|ذه|ذان|ؤلاء|كذا)|(ذ)لكم?|(ل)كن.{0,3}|ا?ل(ل)هم?|(?:ال)?رح(م)ن)")


def _vowel(marks: str) -> str:
    return next((_VOWELS[mark] for mark in marks if mark in _VOWELS), "")


def _lengthen(said: list[str], vowel: str) -> None:
    if said[-1:] != [vowel + "ː"]:
        said[len(said) - (said[-1:] == [vowel]) :] = [vowel + "ː"]


def _read(word: str) -> Reading | None:
    """None unless each consonant but the last shows what follows it."""
    letters = _LETTER.findall(word)
    bare = "".join(letter for letter, _ in letters)
    if len(bare) == len(word) or not all(letter in _CONSONANTS or letter in _ALIFS for letter in bare):
        return None
    hidden = _HIDDEN_LONG.fullmatch(bare)
    hidden_at = hidden.start(hidden.lastindex or 0) if hidden else -1
    said: list[str] = []
    for at, (letter, marks) in enumerate(letters):
        following, its_marks = letters[at + 1] if at + 1 < len(letters) else ("", "")
        vowel, before = _vowel(marks), _vowel(letters[at - 1][1]) if at else "-"
        after_bare_consonant = at and letters[at - 1][1] in ("", _SHADDA) and "ː" not in "".join(said[-1:])
        if letter in _ALIFS:
            is_article = following == "ل" and not _vowel(its_marks)
            joining = _PREFIX.fullmatch(bare[:at]) and (is_article or _SUKUN in its_marks or _SHADDA in its_marks)
            if at == 0:
                said.append(vowel[:1] or ("a" if following == "ل" else "i"))
            elif vowel == "an":
                said += "n" if before == "a" else "an"
            elif not (joining or before == "an" or (not following and bare[at - 1] == "و" and not before)):
                _lengthen(said, "a")
        elif letter in _LONG and marks in ("", _SUKUN) and (before == _LONG[letter] or after_bare_consonant):
            _lengthen(said, _LONG[letter])
        elif letter == "ة" and not vowel:
            said += "" if said[-1:] in (["a"], ["aː"]) else "a"
        elif letter == "ل" and not marks and _SHADDA in its_marks:
            continue  # the article, before a sun letter
        else:
            is_article = letter == "ل" and bare[at - 1 : at] in ("ا", "ٱ", "ل")
            before_long = following in _LONG and _vowel(its_marks) in ("", "an")
            after_a = letter in _LONG and before == "a"
            if following not in ("", "ة") and not (marks or is_article or before_long or after_a or letter in "إآ"):
                return None
            if marks == _SHADDA and following and not before_long:
                return None
            said += [_CONSONANTS[letter]] * (2 if _SHADDA in marks and at else 1)
            said += vowel or "i" * (letter == "إ")
            if letter == "آ" or _DAGGER in marks or at == hidden_at:
                _lengthen(said, "a")
    # A mark on the last letter alone says nothing of the vowels before it.
    return Reading(tuple(said)) if len(letters) == 1 or any(marks for _, marks in letters[:-1]) else None


def read(words: Sequence[str]) -> list[Reading | None]:
    return list(map(_read, words))
