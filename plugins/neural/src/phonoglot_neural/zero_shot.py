"""Read a language that has no model: related languages each read the word, and vote."""

import functools
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from rapidfuzz.distance import Levenshtein

from phonoglot import Language, Phonemes, PhonoglotError, Reading, ipa, script_of
from phonoglot_neural.reader import shipped
from phonoglot_neural.relatives import relatives
from phonoglot_neural.romanize import read_plainly
from phonoglot_neural.tables import spell

LATIN_CONVENTIONS = 0.1  # the weight of reading Latin letters as most orthographies do
ROMANIZATION = 0.01  # the same for the letters of another script
UNSEEN_LETTER = 0.4  # a relative's weight is multiplied by this for each letter that it never saw
MAX_CONFIDENCE = 0.5  # relatives that agree are still only relatives
_BROAD = dict.fromkeys(c for c in range(0x300, 0x370) if chr(c) not in "\u0303\u0327\u0361") | dict.fromkeys(
    map(ord, "ˈˌˑ")
)


class ZeroShot:
    def __init__(self, language: Language, count: int, device: str, without_own: bool) -> None:
        if not isinstance(count, int) or count < 1:
            raise PhonoglotError(f"relatives must be a whole number of at least 1, not {count!r}.")
        self.device = device
        self.relatives = functools.cache(lambda script: relatives(language, script, count, without_own))

    def __call__(self, words: Sequence[str]) -> list[Reading | None]:
        groups = defaultdict(list)
        for word in words:
            groups[script_of(word) or "Latn"].append(word)
        found: dict[str, Reading | None] = {}
        for script, group in groups.items():
            found.update(zip(group, self._read(list(map(spell, group)), script), strict=True))
        return [found[word] for word in words]

    def _read(self, words: list[str], script: str) -> Iterable[Reading | None]:
        weight = LATIN_CONVENTIONS if script == "Latn" else ROMANIZATION
        ballots = [{"letters": (read_plainly(word), weight)} for word in words]
        for variant, trust in self.relatives(script).items():
            reader = shipped(variant, self.device, widest=True)  # it knows the most letters
            fitted = list(map(reader.fit, words))
            for word, ballot, best in zip(words, ballots, reader.predict(fitted), strict=True):
                if best:
                    said = best[0].phonemes if script == "Hani" else broaden(best[0].phonemes)
                    ballot[variant] = said, trust * UNSEEN_LETTER ** len(set(word) - reader.letters)
        return map(_count, ballots)


@functools.lru_cache(maxsize=10_000)
def _broad(phoneme: str) -> str:
    plain = unicodedata.normalize("NFC", unicodedata.normalize("NFD", phoneme).translate(_BROAD))
    return "" if ipa.is_tone(phoneme) else plain


def broaden(phonemes: Phonemes) -> Phonemes:
    """Without the stress, tones and fine detail, which do not carry over from one language to another."""
    return tuple(filter(None, map(_broad, phonemes)))


def _count(ballot: Mapping[str, tuple[Phonemes, float]]) -> Reading | None:
    weights: dict[Phonemes, float] = defaultdict(float)
    for said, weight in ballot.values():
        if said:
            weights[said] += weight + 1e-12
    if not weights:
        return None
    phonemes, agreement = vote(weights)
    detail = "approximate; " + ", ".join(f"{name} /{''.join(said)}/" for name, (said, _) in ballot.items())
    return Reading(phonemes, "zero-shot", round(MAX_CONFIDENCE * agreement, 2), detail=detail)


def vote(weights: Mapping[Phonemes, float]) -> tuple[Phonemes, float]:
    """The reading that has most weight at each place, and the mean share of the weight that agreed.

    All readings are aligned with the one that is nearest to the others. Even places are the gaps between its phonemes.
    """
    distance, total = Levenshtein.distance, sum(weights.values())
    centre = min(weights, key=lambda one: sum([distance(one, other) * weight for other, weight in weights.items()]))
    places: list[dict[Phonemes, float]] = [{(): total}]
    for phoneme in centre:
        places += [{(phoneme,): total}, {(): total}]
    for said, weight in weights.items():
        changes: dict[int, Phonemes] = {}
        for edit in Levenshtein.editops(centre, said):
            place = 2 * edit.src_pos + (edit.tag != "insert")
            changes[place] = changes.get(place, ()) + (() if edit.tag == "delete" else (said[edit.dest_pos],))
        for place, change in changes.items():
            options = places[place]
            options[next(iter(options))] -= weight
            options[change] = options.get(change, 0) + weight
    winners = [max(options, key=options.__getitem__) for options in places]
    agreement = sum(max(options.values()) for options in places[1::2]) / total / len(centre)
    return sum(winners, ()) or centre, agreement
