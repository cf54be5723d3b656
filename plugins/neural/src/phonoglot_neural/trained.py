"""Read words with a shipped model of their own language."""

from collections.abc import Sequence

from phonoglot import Phonemes, Reading, ipa
from phonoglot_neural import stress, variants
from phonoglot_neural.model import Prediction
from phonoglot_neural.reader import Reader, shipped
from phonoglot_neural.tables import spell

ACCENT_BEAM = 8


def read_trained(words: Sequence[str], variant: str, device: str = "cpu", marks: bool = True) -> list[Reading | None]:
    """The model's readings. Without `marks`, no time is spent on stress that would be stripped anyway."""
    reader = shipped(variant, device)
    marks = marks and variants.has_stress(variant)
    fitted = list(map(reader.fit, words))
    readings: list[Reading | None] = []
    for word, letters, predictions in zip(words, fitted, reader.predict(fitted), strict=True):
        if not predictions:
            readings.append(None)
            continue
        best = predictions[0]
        phonemes = best.phonemes
        if marks or reader.marks_stress:
            phonemes = _stressed(word, letters, best, variant, reader)
        readings.append(Reading(phonemes, "neural", round(best.probability, 2), problem=_problem(letters, reader)))
    return readings


def _stressed(word: str, letters: str, best: Prediction, variant: str, reader: Reader) -> Phonemes:
    accented = stress.accented_letter(spell(word), variant)
    if not reader.marks_stress:
        return stress.mark(letters, best.chunks, variant, accented)
    if accented is None:
        return stress.ensure_primary(best.phonemes)
    # Vowels may depend on the stress, so look for a reading that has it where the writer put it.
    guesses = reader.predict([letters], ACCENT_BEAM)[0]
    best = next((guess for guess in guesses if ipa.STRESS[0] in "".join(guess.chunks[accented])), best)
    return stress.mark(letters, best.chunks, variant, accented)


def _problem(letters: str, reader: Reader) -> str:
    """An unknown letter is romanised, which in some scripts says little about its sound."""
    return reader.unknown_letter if reader.unknown_letter and not reader.model.alphabet.issuperset(letters) else ""
