"""Regular endings: which stem a spelling points to, and how the ending sounds after the stem's last phoneme."""

from collections.abc import Iterator

from phonoglot_english.phonemes import GB, US, Phonemes, is_vowel

_SIBILANTS = frozenset("s z ʃ ʒ t͡ʃ d͡ʒ".split())
_VOICELESS = frozenset("p t k f θ s ʃ t͡ʃ".split())
_VOWEL_LETTERS = "aeiouy"
_CLITIC_SOUNDS = {"'ll": "l", "'ve": "v", "'d": "d"}
CLITICS = ("'s", "'re", *_CLITIC_SOUNDS)


def is_voiceless(phoneme: str) -> bool:
    return phoneme in _VOICELESS


def add_ending(stem: str, phonemes: Phonemes, ending: str, dialect: str) -> Phonemes:
    """The phonemes of `stem` followed by "s", "ed", "ing", "in'" or one of `CLITICS`."""
    last = phonemes[-1]
    if ending in ("s", "'s"):
        return phonemes + (("ɪ", "z") if last in _SIBILANTS else ("s",) if last in _VOICELESS else ("z",))
    if ending == "ed":
        return phonemes + (("ɪ", "d") if last in ("t", "d") else ("t",) if last in _VOICELESS else ("d",))
    if ending in _CLITIC_SOUNDS:
        return (*phonemes, *(() if is_vowel(last) else ("ə",)), _CLITIC_SOUNDS[ending])
    if dialect == GB and is_vowel(last) and stem.endswith(("r", "re")):
        phonemes += ("ɹ",)
    if ending == "'re":
        return (*phonemes, "ɚ" if dialect == US else "ə")
    return (*phonemes, "ɪ", "ŋ" if ending == "ing" else "n")


def stems(word: str) -> Iterator[tuple[str, str]]:
    """The stems and endings that a lower-case word may be made of, likeliest first."""
    if word.endswith("s") and not word.endswith("ss"):
        if not word[:-1].endswith(("s", "x", "z", "sh")):
            yield word[:-1], "s"
        if word.endswith("ies"):
            yield word[:-3] + "y", "s"
        elif word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
            yield word[:-2], "s"
    elif word.endswith("ied"):
        yield word[:-3] + "y", "ed"
        yield word[:-1], "ed"
    elif word.endswith(("ed", "ing")) and not word.endswith("eed"):
        ending = "ed" if word.endswith("ed") else "ing"
        base = word.removesuffix(ending)
        if len(base) < 3:
            return
        # "hoping" is from "hope", and "singing" from "sing".
        silent_e = base[-1] in "cuv" or (base[-2] in _VOWEL_LETTERS and base[-1] not in _VOWEL_LETTERS + "wx")
        for stem in (base + "e", base) if silent_e else (base, base + "e"):
            yield stem, ending
        if base[-1] == base[-2] or base.endswith("ck"):
            yield base[:-1], ending


def with_s(word: str) -> str:
    """The spelling of the regular form in -s, for a word that does not end in -y."""
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
