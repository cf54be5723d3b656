"""ARPAbet."""

import re
from collections.abc import Iterable, Sequence

from phonoglot import Reading, ipa
from phonoglot_english.phonemes import ARPABET, GB, INVENTORY, STRESS, from_arpabet, is_vowel, plain

_DIGITS = {"ˈ": "1", "ˌ": "2"}
# ARPAbet has no British vowels, so each takes the name of its American counterpart.
_BRITISH_ARPABET = {"iː": "IY", "ɑː": "AA", "ɒ": "AA", "ɔː": "AO", "uː": "UW", "ɜː": "ER", "əʊ": "OW"}
_CENTERING = {"ɪə": "IH", "ɛə": "EH", "ʊə": "UH"}
_ARPABET_NAMES = {sound: name.rstrip("0") for name, sound in ARPABET.items()} | _BRITISH_ARPABET | _CENTERING
_TO_BRITISH = {"ɑ": "ɑː", "ɔ": "ɔː", "ɝ": "ɜː", "ɚ": "ə", "oʊ": "əʊ", "u": "uː"}


def _mark(phoneme: str) -> str:
    return phoneme[0] if phoneme[0] in STRESS else ""


class Arpabet:
    def __init__(self, dialect: str, stress: bool) -> None:
        self._dialect, self._stress = dialect, stress
        self._names = {phoneme: self._name(phoneme) for phoneme in ipa.with_stress(INVENTORY[dialect])}

    def _name(self, phoneme: str) -> tuple[str, ...]:
        sound = plain(phoneme)
        name = _ARPABET_NAMES[sound] + (_DIGITS.get(_mark(phoneme), "0") if self._stress and is_vowel(sound) else "")
        return (name, *self._name("ə")) if sound in _CENTERING else (name,)

    def write(self, reading: Reading) -> Iterable[str]:
        return self.symbols_of(reading.phonemes)

    def symbols_of(self, phonemes: Iterable[str]) -> list[str]:
        """A phoneme that English lacks has no name, and stays as it is."""
        return [name for p in phonemes for name in self._names.get(p) or ipa.strip([p], self._stress)]

    def symbols(self, inventory: Sequence[str]) -> Iterable[str]:
        return dict.fromkeys(self.symbols_of(ipa.with_stress(inventory)))

    def parse(self, symbols: Sequence[str]) -> Reading | None:
        if not all(re.fullmatch("[A-Z]{1,2}[012]?", s) and s.rstrip("012") in ARPABET for s in symbols):
            return None
        phonemes = from_arpabet(s if s[0] in "AEIOU" else s.rstrip("012") for s in symbols)
        if self._dialect == GB:
            phonemes = tuple(_mark(p) + _TO_BRITISH.get(plain(p), plain(p)) for p in phonemes)
            phonemes = tuple(p + "ː" if p in ("ˈi", "ˌi") else p for p in phonemes)
        return Reading(phonemes)
