"""Choose each language's mode, and learn how its training data spells the sounds that the mode writes."""

import argparse
import collections
import itertools
import random
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from phonoglot import Phonemes, distance, find_language, ipa, is_ipa, languages
from phonoglot_epitran import modes
from phonoglot_epitran.backend import Speller

Sample = list[tuple[str, Phonemes]]

# Reconstructions, and languages that have a plugin of their own. `epitran_mode` still reaches them.
NOT_BY_DEFAULT = ("cmn", "generic", "jpn", "ltc", "pii", "uew")
SERBO_CROATIAN = ["bos", "cnr", "hbs", "hrv", "srp"]
ALSO_READS = {"quy": ["que", "quy"], "hmn": ["hmn", "mww"], "hrv": SERBO_CROATIAN, "srp": SERBO_CROATIAN}
MID_TONE = "\u0304"
KNOWN_RESPELLING = {
    "vie-Latn": ["a>aː"],  # the mode marks the short vowel, the data the long one
    "yor-Latn": [f"{v}>{ipa.canonical(v + MID_TONE)}" for v in "a e ɛ i o ɔ u ã ɛ̃ ĩ ɔ̃ ũ".split()],
}
SAMPLE = 600
WHOLE_INVENTORY = 1000  # this many training words show all of a language's phonemes
NEAR = 0.25  # a phoneme is only ever respelled as one within this feature distance


def training_files(train: Path, code: str, script: str = "") -> list[Path]:
    code = "hbs" if code in SERBO_CROATIAN else code
    return sorted(train.glob(f"{code}_{script.lower()}*.tsv"))


def read_sample(paths: Sequence[Path]) -> tuple[Sample, int]:
    """Some words of the files with their phonemes, and how many words there are."""
    lines = [line for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    rows = [line.split("\t") for line in random.Random(0).sample(lines, min(SAMPLE, len(lines)))]
    return [(row[0], ipa.strip(row[1].split())) for row in rows], len(lines)


def say(speller: Speller, text: str) -> Phonemes:
    return tuple(itertools.chain.from_iterable(map(speller, text.split())))


def counterparts(said: Phonemes, reference: Phonemes) -> Iterator[tuple[str, Phonemes]]:
    """Phonemes of a reading that differ from the reference, each with what stands in its place."""
    start = other_start = 0
    for match in Levenshtein.opcodes(said, reference).as_matching_blocks():
        ours, theirs = said[start : match.a], reference[other_start : match.b]
        if len(ours) == len(theirs):
            yield from zip(ours, zip(theirs), strict=True)
        elif len(ours) == 1 and len(theirs) == 2:
            yield ours[0], theirs
        start, other_start = match.a + match.size, match.b + match.size


def learn_respelling(name: str, sample: Sample) -> str:
    """Pairs `old>new` for the mode's phonemes that the data hardly has, and regularly writes in another way."""
    speller = Speller(name)
    theirs = collections.Counter(phoneme for _, reference in sample for phoneme in reference)
    ours: collections.Counter[str] = collections.Counter()
    facing: dict[str, collections.Counter[Phonemes]] = collections.defaultdict(collections.Counter)
    for word, reference in sample:
        if said := say(speller, word):
            ours.update(said)
            for old, new in counterparts(said, reference):
                facing[old][new] += 1
    pairs = []
    for old, counts in sorted(facing.items()):
        new, count = counts.most_common(1)[0]
        regular = count >= max(2, counts.total() / 2) and theirs[old] <= ours[old] / 10
        toneless = ipa.strip(new, tones=False) == new
        if regular and toneless and all(distance(old, part) <= NEAR or part in old for part in new):
            pairs.append(f"{old}>{'+'.join(new)}")
    return " ".join(pairs + KNOWN_RESPELLING.get(name, []))


def error_rate(speller: Speller, sample: Sample) -> float:
    edits = sum(Levenshtein.distance(say(speller, word), reference) for word, reference in sample)
    return edits / max(1, sum(len(reference) for _, reference in sample))


def made_up_words(speller: Speller) -> Iterator[str]:
    """Each letter of the mode's table beside a few vowels, for a language that has no words to try."""
    table = {
        unicodedata.normalize("NFC", key): sound for key, sound in speller.mode.table.items() if key == key.lower()
    }
    vowels = [key for key, sound in table.items() if ipa.is_syllabic(sound)]
    consonants = [key for key, sound in table.items() if sound[:1].isalpha() and key not in vowels] or [""]
    marks = [key for key in (*table, *speller.mode.repairs, "\u0300", "\u0301") if unicodedata.category(key[0]) == "Mn"]
    for vowel in vowels:
        for consonant in consonants[:40] if vowels.index(vowel) >= 8 else consonants:
            yield from (consonant + vowel + consonant, vowel + consonant + vowel)
    for mark, vowel in itertools.product([*marks, *"123456"], vowels[:40]):
        yield consonants[0] + vowel + mark


def emitted(speller: Speller, sample: Sample) -> list[str]:
    words = [word for word, _ in sample] + list(made_up_words(speller))
    counts = collections.Counter(phoneme for word in words for phoneme in say(speller, word))
    return [phoneme for phoneme, count in counts.most_common() if count > 1 and is_ipa(phoneme)]


def choose(train: Path, code: str, script: str, names: list[str]) -> list[str]:
    """A row of the table. With no data to go by, the mode with the shortest name is the standard one."""
    sample, _ = read_sample(training_files(train, code, script))
    respellings = {name: learn_respelling(name, sample) for name in names}
    best = min(names, key=lambda name: (error_rate(Speller(name, respellings[name]), sample), len(name)))
    words = sum(path.read_bytes().count(b"\n") for path in training_files(train, code))
    phonemes = emitted(Speller(best, respellings[best]), sample) if words < WHOLE_INVENTORY else []
    return [code, script, best, respellings[best], " ".join(phonemes)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train", type=Path, help="the multilingual model's training files")
    train = parser.parse_args().train
    candidates = collections.defaultdict(list)
    of_dialects = {language.facts.get("epitran", {}).get("mode") for language in languages()}
    for name in modes.names():
        if not name.startswith(NOT_BY_DEFAULT) and name not in of_dialects:
            for code in ALSO_READS.get(name[:3], [name[:3]]):
                candidates[find_language(code).code, modes.script_of_mode(name)].append(name)
    del candidates["hrv", "Cyrl"]
    rows = [choose(train, code, script, names) for (code, script), names in sorted(candidates.items())]
    (modes.DATA / "modes.tsv").write_text("".join("\t".join(row) + "\n" for row in rows), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
