"""Foreign names, looked up in their own language's lexicon and respelled, by the table `borrowed`."""

import functools
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from phonoglot import Derived, Language, Read, Reading, ipa, read_tokenizer
from phonoglot_packs.derived import respelled

# The first letter of each run of vowels, with or without an `e` that is silent, as in "Baker" and "Jones".
_VOWELS = re.compile("([aeiouy])[aeiou]*"), re.compile("(?!e[sd]?$)([aeiouy])[aeiouy]*")
_SHORTEST = 3


class Donor:
    """The lexicons of the language that words come from, and the table that makes their sounds native."""

    def __init__(self, table: Mapping[str, Any], stress: bool) -> None:
        self._code: str = table.get("from", "eng")
        self._sounds: Mapping[str, str] = table.get("sounds", {})
        self._wants_stress = stress
        self._names = {name.lower() for name in table.get("names", "").split()}
        self._is_foreign = re.compile(table.get("foreign", "(?!)")).search
        self._is_native = re.compile(table.get("native", "(?!)")).search

    @functools.cached_property
    def _lexicons(self) -> list[Read]:
        """Asked directly, since a whole pipeline for each name costs many times as much."""
        try:
            stages = read_tokenizer(self._code, stress=self._wants_stress).stages.backends
        except (LookupError, ValueError):  # Its plugin is not installed.
            return []
        return [stage.spec.load() for stage in stages if stage.spec.lexicon or stage.spec.corrections]

    def _adapt(self, stem: str, end: str = "#") -> list[tuple[str, bool]]:
        """What `sounds` has for each of the word's phonemes, and whether it is stressed."""
        if not (stem.isascii() and stem.isalpha()):
            return []
        answers = (read([stem.title()])[0] for read in self._lexicons)
        if not (marked := next((answer.phonemes for answer in answers if isinstance(answer, Reading)), None)):
            return []
        phonemes = ipa.strip(marked)
        vowels = [index for index, phoneme in enumerate(phonemes) if ipa.is_syllabic(phoneme)]
        runs = next((found for pattern in _VOWELS if len(found := pattern.findall(stem)) == len(vowels)), ())
        letters = dict(zip(vowels, runs, strict=False))
        said = []
        for index, phoneme in enumerate(phonemes):
            following = phonemes[index + 1] if index + 1 < len(phonemes) else end
            keys = f"{phoneme} {following}", f"{phoneme} <{letters.get(index)}>", phoneme
            spelled = next((self._sounds[key] for key in keys if key in self._sounds), phoneme)
            said.append((spelled, marked[index][0] == "ˈ"))
        return said


class Borrowed(Donor):
    def __init__(self, language: Language) -> None:
        table: Mapping[str, Any] = language.facts["borrowed"]
        super().__init__(table, bool(table.get("stress")))
        self._stress: str = table.get("stress", "")
        self._any_case: bool = table.get("any_case", False)
        self._heads = {name[:_SHORTEST] for name in self._names}
        self._endings = {"", *language.facts.get("loans", {}).get("endings", ())}
        self._cuts = sorted({len(ending) for ending in self._endings})

    def __call__(self, words: Sequence[str]) -> list[Derived | None]:
        wanted = ((self._any_case or word[0].isupper()) and not word.isupper() for word in words)
        return [self._read(word.lower()) if asked else None for word, asked in zip(words, wanted, strict=True)]

    def _read(self, word: str) -> Derived | None:
        if not (word[:_SHORTEST] in self._heads or self._is_foreign(word)) or self._is_native(word):
            return None
        ends = [len(word) - cut for cut in self._cuts]
        splits = [(word[:end], word[end:]) for end in ends if end >= _SHORTEST and word[end:] in self._endings]
        listed = [split for split in splits if split[0] in self._names]
        for stem, ending in listed or (split for split in splits if self._is_foreign(split[0])):
            # An ending may take the place of a silent e.
            if said := self._respell(stem) or (ending and self._respell(stem + "e")):
                return Derived((said + ending.lstrip("'"),), functools.partial(respelled, f"{stem} as {said}"))
        return None

    def _respell(self, stem: str) -> str:
        said = [text[:1] + self._stress + text[1:] if stressed else text for text, stressed in self._adapt(stem)]
        return unicodedata.normalize("NFC", "".join(said))
