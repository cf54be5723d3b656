"""Train the stress rankers on the shipped models' own readings, and print each one's accuracy on held-out words."""

import argparse
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from multilingual_data import held_out, lower, rows

from phonoglot import Phonemes, ipa, script_of
from phonoglot_neural import stress, variants
from phonoglot_neural.reader import shipped
from phonoglot_neural.tables import Ints
from phonoglot_packs.ranker_training import Trainer

MIN_WORDS = 400
MIN_ACCURACY = 0.85  # a language that falls short gets no stress, unless it has plenty of data
PLENTY = 5000
MAX_WORDS = 45_000
EASY = 0.995  # a ranker that reaches this on a sample needs no more words
SAMPLE = 3000
PENALTY = 0.3
STEPS = 80
DROPOUT = 0.3


class Example(NamedTuple):
    features: Ints  # [vowel, fact]
    right: list[bool]


def read_marked(data: Path, code: str) -> dict[str, list[Phonemes]]:
    """The readings that show primary stress, by word."""
    found = defaultdict(list)
    for word, said in rows(data / f"stress/train/{code}.tsv"):
        if "ˈ" in said and " " not in word:
            found[lower(word, code)].append(ipa.segment(said))
    banned = held_out(data, code)
    return {word: readings for word, readings in found.items() if word not in banned}


def read_ukrainian(data: Path) -> dict[str, list[Phonemes]]:
    """WikiPron's Ukrainian has no marks, but some vowels occur only under stress, and others never do."""
    found = defaultdict(list)
    for word, said in rows(data / "wikipron/train/ukr_cyrl.tsv"):
        for vowel in list(re.finditer("[aɛɪu](?!\u032f)", said)) or re.finditer("[ɔi](?!\u032f)", said):
            found[word.lower()].append(tuple(f"{said[: vowel.start()]}ˈ{said[vowel.start() :]}".split()))
    banned = held_out(data, "ukr")
    return {word: readings for word, readings in found.items() if word not in banned}


def examples(marked: dict[str, list[Phonemes]], words: list[str], dialects: list[str]) -> Iterator[Example]:
    for number, variant in enumerate(dialects):
        reader, share = shipped(variant), words[number :: len(dialects)]
        fitted = list(map(reader.fit, share))
        for word, letters, best in zip(share, fitted, reader.predict(fitted), strict=True):
            found = stress.vowels(best[0].chunks) if best else []
            if len(found) > 1:
                copies = [ipa.copy_stress(reading, best[0].phonemes) for reading in marked[word]]
                right = [any(copy[vowel.place][0] == "ˈ" for copy in copies) for vowel in found]
                if any(right):
                    facts = [stress.features(letters, found, index) for index in range(len(found))]
                    yield Example(np.array(facts, np.uint32), right)


def fit(train: list[Example], size: int) -> Ints:
    """Returns `size` weights of one byte."""
    trainer = Trainer[int]()
    for features, right in train:
        trainer.add((features % size).tolist(), {index for index, is_right in enumerate(right) if is_right})
    found, weights = trainer.fit(PENALTY, STEPS, DROPOUT), np.zeros(size)
    weights[list(found)] = list(found.values())
    small: Ints = np.rint(weights * 127 / np.abs(weights).max()).astype(np.int8)
    return small


def accuracy(weights: Ints, held: list[Example]) -> float:
    return sum(each.right[weights[each.features % len(weights)].sum(1).argmax()] for each in held) / len(held)


def train_language(data: Path, code: str) -> None:
    marked = read_marked(data, code)
    words = sorted(marked)
    random.Random(0).shuffle(words)
    name = f"{code}_{script_of(words[0]).lower()}" if words else "none"
    dialects = [variant for variant in variants.folders() if variant.startswith(name)]
    if len(words) < MIN_WORDS or not dialects or variants.facts(name).get("marks_stress"):
        return
    cut = min(1000, len(words) // 6)
    held, words = list(examples(marked, words[:cut], dialects)), words[cut:]
    if code == "ukr":
        implied = read_ukrainian(data)
        words, marked = words + sorted(implied.keys() - marked.keys()), implied | marked
    train = list(examples(marked, words[:SAMPLE], dialects))
    weights = fit(train, 32_749)
    if len(words) > SAMPLE and accuracy(weights, held) < EASY:
        train += examples(marked, words[SAMPLE:MAX_WORDS], dialects)
        weights = fit(train, 10 * len(train) + 1)
    score = accuracy(weights, held)
    good = score >= MIN_ACCURACY or len(train) >= PLENTY
    variants.stress_file(name).unlink(missing_ok=True)
    if good:
        variants.stress_file(name).write_bytes(fit(train + held, len(weights)).tobytes())
    print(name, len(train), f"{score:.1%}", "kept" if good else "left out", sep="\t", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("codes", nargs="*", help="languages to train; all by default")
    arguments = parser.parse_args()
    for code in arguments.codes or sorted(path.stem for path in arguments.data.glob("stress/train/*.tsv")):
        train_language(arguments.data, code)


if __name__ == "__main__":
    main()
