"""English names and loans, with their sounds made native by the table `adopted`. A model needs no respelling."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from phonoglot import Reading, ipa
from phonoglot_packs.borrowed import Donor


class Adopted(Donor):
    def __init__(self, table: Mapping[str, Any]) -> None:
        super().__init__(table, stress=True)
        self._names.update(Path(__file__).with_name("english_names.txt").read_text("utf-8").lower().split())
        self._marks_stress: bool = table.get("marks_stress", True)
        self._prefixes: dict[str, str] = {"": "", **table.get("prefixes", {})}
        self._endings: dict[str, str] = {"": "", **table.get("endings", {})}
        self._loans: dict[str, tuple[str, str, str]] = {}
        for stem in table.get("nouns", "").split():
            self._loans |= self._forms(stem, [""], ["", *table.get("noun_endings", "").split()])
        for stem in table.get("verbs", "").split():
            self._loans |= self._forms(stem, list(self._prefixes), list(self._endings))

    @staticmethod
    def _forms(stem: str, prefixes: list[str], endings: list[str]) -> dict[str, tuple[str, str, str]]:
        """Before an ending, a silent e may be dropped or the last consonant doubled."""
        changed = stem[:-1] if stem.endswith("e") else stem + stem[-1]
        return {
            prefix + written + ending: (prefix, stem, ending)
            for prefix in prefixes
            for ending in reversed(endings)  # so that a bare stem wins
            for written in ((stem, changed) if ending else (stem,))
        }

    def __call__(self, words: Sequence[str]) -> list[Reading | None]:
        loans, lowered = self._loans, [word.lower() for word in words]
        return [
            self._read(*loans[lower]) if lower in loans else self._name(lower) if word.istitle() else None
            for word, lower in zip(words, lowered, strict=True)
        ]

    def _name(self, word: str) -> Reading | None:
        stem = word.removesuffix("s").removesuffix("'")
        if not (word in self._names or stem in self._names or self._is_foreign(stem)) or self._is_native(word):
            return None
        return self._read("", word, "") or (
            self._read("", stem, "s") if "s" in self._endings and stem != word else None
        )

    def _read(self, prefix: str, stem: str, ending: str) -> Reading | None:
        after = self._endings.get(ending, "")
        if not (sounds := self._adapt(stem, "" if after[:1] in ipa.VOWELS and after else "#")):
            return None
        said = [sound for sound, _ in sounds]
        if self._marks_stress:
            for index in [index for index, (_, stressed) in enumerate(sounds) if stressed][:1]:
                said[index] = f"ˈ{said[index]}"
        phonemes = ipa.segment(" ".join([self._prefixes[prefix], *said]))
        added = ipa.segment(after)
        # The t of an ending merges with the stem's.
        return Reading(phonemes + added[added[:1] == phonemes[-1:] :], detail=f"English {stem}")
