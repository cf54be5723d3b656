"""The neural model's training words: the lexicon of gruut-lang-ru (MIT), brought to ordinary IPA.

That lexicon follows the spelling, and writes stress as length. Here it gets stress marks, vowel reduction, voicing
assimilation and the regular exceptions.
"""

import re
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from importlib.resources import files

from phonoglot import Phonemes

VOWELS = ("a", "e", "i", "o", "u", "ɨ")
HARD = ("ʂ", "ʐ", "t͡s")
VOICELESS = {"b": "p", "v": "f", "d": "t", "z": "s", "ɡ": "k", "ʐ": "ʂ"}
VOICED = {voiceless: voiced for voiced, voiceless in VOICELESS.items()}
# Words in -ого that are not genitives.
PLAIN_G = re.compile(r"(не|на|пре|ненам)?(много|строго|дорого|убого|полого|отлого)|ого|лого|конго|.*диего")
CLUSTERS = [
    (re.compile(f"(?<![^ ]){old}(?![^ ])"), new)
    for old, new in [
        (r"tʲ? sʲ a$", "t͡s a"),
        (r"[szʐ] (t͡ɕ|ɕː)", "ɕː"),
        (r"s t (nʲ?|s)", r"s \1"),
        (r"s t (lʲ iː? vʲ?)", r"s \1"),
        (r"z d (nʲ?|t͡s)", r"z \1"),
        (r"l n t͡s", "n t͡s"),
        (r"r d (t͡s|t͡ɕ)", r"r \1"),
        (r"(t͡ɕ uː?|d r aː?) v s t", r"\1 s t"),
        (r"ɡ (kʲ?|t͡ɕ)", r"x \1"),
        (r"[td] s (kʲ?|t)", r"t͡s \1"),
        (r"[td] (t͡s|t͡ɕ)", r"\1"),
        (r"[sz] ([ʂʐ])", r"\1 \1"),
        (r"n (tʲ|dʲ|t͡ɕ|ɕː)", r"nʲ \1"),
        (r"([sz]) (tʲ|dʲ)", r"\1ʲ \2"),
    ]
]
DOUBLE = re.compile(r"(?<![^ ])([bdfɡklmnprstvzʂʐ])ʲ? \1(ʲ?)(?![^ ])")


def read_russian(words: Iterable[str]) -> dict[str, Phonemes]:
    """Readings for those of the words that the lexicon has, also when they are typed with е for ё."""
    with closing(sqlite3.connect(str(files("gruut_lang_ru") / "lexicon.db"))) as database:
        source = dict(database.execute("select word, phonemes from word_phonemes order by pron_order desc"))
    dotted = {word.replace("ё", "е"): word for word in source if "ё" in word}
    spellings = {word: word if word in source else dotted.get(word, "") for word in words}
    return {
        word: to_ipa(spelling, source[spelling])
        for word, spelling in spellings.items()
        if re.search("[aeiouɨ]ː", source.get(spelling, ""))
    }


def to_ipa(word: str, reading: str) -> Phonemes:
    if (re.search("[ое]го(ся)?$", word) and not PLAIN_G.fullmatch(word)) or word.startswith("сегодн"):
        reading = "v".join(reading.rsplit("ɡ", 1))
    if re.match("(ни)?что|конечно$|скучно$|нарочно$", word):
        reading = reading.replace("t͡ɕ", "ʂ", 1)
    for pattern, replacement in CLUSTERS:
        reading = pattern.sub(replacement, reading)
    phonemes = _reduce_vowels(_assimilate(reading.split()))
    return tuple(DOUBLE.sub(r"\1\2ː", " ".join(phonemes)).split())


def _assimilate(phonemes: list[str]) -> list[str]:
    """An obstruent takes the voicing of the next one, and is voiceless at the end of a word."""
    change = VOICELESS
    for index in reversed(range(len(phonemes))):
        plain = phonemes[index].rstrip("ʲ")
        said = change.get(plain, plain)
        phonemes[index] = phonemes[index].replace(plain, said)
        if said in VOICED or said in ("t͡s", "t͡ɕ", "ɕː", "x"):
            change = VOICELESS
        else:
            change = VOICED if said in VOICELESS and said != "v" else {}
    return phonemes


def _reduce_vowels(phonemes: list[str]) -> list[str]:
    vowels = [index for index, phoneme in enumerate(phonemes) if phoneme[0] in VOWELS]
    stressed = max(number for number, index in enumerate(vowels) if phonemes[index].endswith("ː"))
    for number, index in enumerate(vowels):
        vowel, before = phonemes[index][0], phonemes[index - 1] if index else ""
        soft = before.endswith("ʲ") or before in ("j", "t͡ɕ", "ɕː")
        final = index == len(phonemes) - 1
        if vowel == "i" and before in HARD:
            vowel = "ɨ"
        if phonemes[index].endswith("ː"):
            vowel = ("ˈ" if number == stressed else "ˌ") + ("ɛ" if vowel == "e" and not soft else vowel)
        elif vowel == "e":
            vowel = "ɨ" if before in HARD else "e" if final and soft else "ɪ"
        elif vowel in "ao" and soft:
            vowel = "ə" if number == len(vowels) - 1 and number > stressed else "ɪ"
        elif vowel in "ao":
            vowel = "ɐ" if number == stressed - 1 or index == 0 else "ə"
        else:
            vowel = {"i": "ɪ", "u": "ʊ"}.get(vowel, vowel)
        phonemes[index] = vowel
    return phonemes
