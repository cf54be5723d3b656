"""Train the polyphone model.

    python train_polyphones.py DATA ../src/phonoglot_mandarin/data/polyphones.txt.gz [--hold-out 0|1|2]

A teacher, which also sees g2pM's scores and two large dictionaries, learns from the labelled sentences. It then labels
plain text and dictionary words, and the shipped model learns from both kinds of label.
"""

import argparse
import collections
import gc
import gzip
import json
import random
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import corpus
import numpy as np
from convert_g2pm import plain
from corpus import Place, Sentence
from encoding import KINDS, WIDTH, Choices, Dictionary, Encoder, Floats, Option, clue_key, feature_key
from g2pM import G2pM

from phonoglot_mandarin import phonemes, tables
from phonoglot_mandarin.features import padded
from phonoglot_mandarin.lexicon import WordFacts, facts
from phonoglot_mandarin.polyphones import SCALE, Model, may_change
from phonoglot_packs.ranker import best, lead
from phonoglot_packs.ranker_training import Trainer

PER_CHARACTER = 1200  # most unlabelled places from plain text
TEACHER_PENALTY, STUDENT_PENALTY, DROPOUT = 0.1, 0.1, 0.3
SMALLEST_WEIGHT = 4
SETTLED_LEAD = 70  # a word's reading this far ahead with no context is not looked at again
LABEL_WEIGHTS = (4.0, 2.0, 2.0)  # of CPP, g2pL and everyday.txt; the teacher's labels weigh 1
AGREED_WEIGHT = 5.0  # of a word on which the dictionaries agree
# How far to trust g2pM on characters that we have few labels for, and many. Grammar words are left to our own labels.
TRUST_FEW, TRUST_MANY = 0.9, 0.3
GRAMMAR_WORDS = "的地得了着过还只都行长吧啦啊吗呢哦喔儿子"


def find_choices(gold: Iterable[Place], g2pm: Choices, dictionaries: Iterable[Dictionary]) -> dict[str, list[str]]:
    """The readings of each character that has several. A neutral tone counts only if a labelled sentence has it."""
    votes: dict[str, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    for words in dictionaries:
        for word, syllables in words.items():
            for char, syllable in zip(word, syllables, strict=True):
                votes[char][syllable] += syllable[-1] != "5"
    for char, readings in g2pm.items():
        votes[char].update(reading for reading in readings if reading[-1] != "5")
    for place in gold:
        votes[place.char][place.label] += 1000
    found, legal = {}, {name + tone for name in phonemes.syllables() for tone in phonemes.TONES}
    for char, usual in tables.characters().items():
        votes[char][usual] += 500
        readings = [reading for reading, count in votes[char].most_common() if count and reading in legal]
        if len(readings) > 1 and char not in "一不":
            found[char] = readings[:WIDTH]
    return found


def usable(places: Iterable[Place], choices: Choices) -> list[Place]:
    return [
        place
        for place in places
        if place.char in choices
        and place.label in ("", *choices[place.char])
        and may_change(place.word, place.offset, choices[place.char])
    ]


def text_places(sentences: Sequence[Sentence], choices: Choices) -> list[Place]:
    room, found = dict.fromkeys(choices, PER_CHARACTER), []
    for sentence in random.sample(sentences, len(sentences)):
        for place in usable(corpus.places(sentence, room), choices):
            if not place.label and place.char in room:
                found.append(place)
                room[place.char] -= 1
                if not room[place.char]:
                    del room[place.char]
    return found


def word_places(small: Dictionary, large: Dictionary, choices: Choices) -> list[Place]:
    common = [word for word, count in corpus.word_counts().items() if count >= (3 if word in large else 10)]
    words = [word for word in dict.fromkeys([*small, *common]) if 1 < len(word) < 6 and choices.keys() & word]
    return usable((place for word in words for place in corpus.places(Sentence(word, {}), choices)), choices)


def agreed_label(place: Place, dictionaries: Sequence[Dictionary]) -> str:
    """What the dictionaries say, if all that have the word agree."""
    word = place.word.text
    said = {words[word][place.offset] for words in dictionaries if len(word) > 1 and word in words}
    if not said and len(word) == 3 and place.offset < 2 and not any(word[1:] in words for words in dictionaries):
        said = {words[word[:2]][place.offset] for words in dictionaries if word[:2] in words}
    if place.char in "子儿":  # only some of them mark the suffix
        said = said & {"zi5", "er5"} or said
    return said.pop() if len(said) == 1 else ""


def prefer_dictionaries(
    places: Sequence[Place], targets: Floats, dictionaries: Sequence[Dictionary], choices: Choices
) -> None:
    """Overrule the teacher, which leans to the commonest reading, unless labelled sentences dispute a word.

    It knows nothing of a character that has no labelled sentence.
    """
    known = [place for place in places if place.label]
    taught = {place.char for place in known}
    disputed = {(p.word, p.offset) for p in known if agreed_label(p, dictionaries) not in ("", p.label)}
    rows, columns, weights = [], [], []
    for row, place in enumerate(places):
        if place.label or (place.word, place.offset) in disputed:
            continue
        agreed = agreed_label(place, dictionaries)
        label = agreed if agreed or place.char in taught else place.word.syllables[place.offset]
        if label in choices[place.char]:
            rows.append(row)
            columns.append(choices[place.char].index(label))
            weights.append(AGREED_WEIGHT if agreed else 1.0)
    targets[rows] = 0
    targets[rows, columns] = weights


def varying_alone(places: Sequence[Place], targets: Floats, choices: Choices) -> set[str]:
    """The characters that, as whole words, are not nearly always given their commonest reading."""
    totals, others = collections.Counter[str](), collections.Counter[str]()
    for place, column in zip(places, targets.argmax(1).tolist(), strict=True):
        if len(place.word.text) == 1:
            totals[place.char] += 1
            if choices[place.char][column] != place.word.syllables[0]:
                others[place.char] += 10 if place.label else 1
    return {char for char in others if others[char] > totals[char] / 100} - set(
        "的和"
    )  # their other readings are all in longer words


def fit(examples: Iterable[list[Option]], targets: Floats, penalty: float) -> dict[int, float]:
    """A target's sum is its example's importance."""
    trainer = Trainer[int]()
    for options, target in zip(examples, targets, strict=True):
        trainer.add(options, dict(enumerate(target / target.sum())), target.sum())
    return trainer.fit(penalty, dropout=DROPOUT)


def probabilities(weights: Mapping[int, float], options: Sequence[Option]) -> Floats:
    scores = np.array([sum(weights.get(key, 0) * value for key, value in option.items()) for option in options])
    odds = np.zeros(WIDTH)
    odds[: len(scores)] = np.exp(scores - scores.max())
    return odds / float(odds.sum())


def export(
    weights: Mapping[int, float], encoder: Encoder, used: Mapping[str, set[int]], trust: Mapping[str, float]
) -> dict[str, Model]:
    """Weights become relative to each character's first reading, with the shared ones folded in."""
    models = {}
    for char, numbers in sorted(used.items()):
        columns, names = sorted(numbers), encoder.ids[char]
        readings = [encoder.choices[char][column] for column in columns]
        table = {
            name: np.array([weights.get(feature_key(number, column), 0.0) for column in columns])
            for name, number in names.items()
        }
        for clue, kind in enumerate(KINDS):
            for reading, bonus in zip(readings, np.eye(len(columns)) * weights.get(clue_key(clue), 0.0), strict=True):
                table[f"d{kind}{reading}"] = table.get(f"d{kind}{reading}", 0) + bonus
        keys, rows = list(table), np.array(list(table.values()))
        relative = np.rint((rows[:, 1:] - rows[:, :1]) * SCALE).astype(int).T.tolist()
        kept = [{k: w for k, w in sorted(zip(keys, row, strict=True)) if abs(w) >= SMALLEST_WEIGHT} for row in relative]
        models[char] = Model(readings, trust.get(char, 0), kept)
    return models


def is_settled(word: WordFacts, models: Mapping[str, Model], varying: set[str]) -> bool:
    """Whether the models would agree with the lexicon in any context."""
    for offset, char in enumerate(word.text):
        if (model := models.get(char)) and word.syllables and may_change(word, offset, model.readings):
            if len(word.text) == 1:
                return word.syllables[0] in model.readings and char not in varying
            scores = model.scores(padded([word.text]), offset)
            if model.readings[best(scores)] != word.syllables[offset] or lead(scores) < SETTLED_LEAD:
                return False
    return True


def file_text(models: Mapping[str, Model], varying: set[str]) -> str:
    words = sorted(
        word for word in {*corpus.word_counts(), *models} if models.keys() & word and facts(word).text == word
    )
    rows = (f"{char}\t{json.dumps(model, ensure_ascii=False, separators=(',', ':'))}" for char, model in models.items())
    return "\n".join([" ".join(word for word in words if not is_settled(facts(word), models, varying)), *rows])


def train(labelled: Sequence[Sequence[Sentence]], text: Sequence[Sentence]) -> str:
    gold = [[place for sentence in part for place in corpus.places(sentence)] for part in labelled]
    g2pm = {char: list(map(plain, names)) for char, names in G2pM().cedict.items() if len(names) > 1}
    cedict, large = corpus.dictionary("cc_cedict"), corpus.dictionary("large_pinyin")
    shipped = {word: tuple(reading.split()) for word, reading in tables.pairs("phrases.tsv").items()}
    choices = find_choices((place for part in gold for place in part), g2pm, [cedict, shipped])
    gold = [usable(part, choices) for part in gold]
    known = [place for part in gold for place in part]
    weights = np.array([weight for weight, part in zip(LABEL_WEIGHTS, gold, strict=True) for _ in part])
    sentences = [sentence for part in (*labelled, text) for sentence in part]
    places = known + text_places(sentences, choices) + word_places(shipped | cedict, large, choices)

    counts = collections.Counter(place.char for place in known)
    many = {char for char in g2pm if counts[char] > 200} - set(GRAMMAR_WORDS)
    few = (g2pm.keys() & {place.char for place in gold[0]}) - many - set(GRAMMAR_WORDS)
    encoder = Encoder(choices, [cedict, large], [few, many])
    labels = encoder.targets(known) * weights[:, None]

    teacher = fit(encoder.options(known, for_teacher=True), labels / 2, TEACHER_PENALTY)
    taught = [probabilities(teacher, options) for options in encoder.options(places[len(known) :], for_teacher=True)]
    targets = np.concatenate([labels, taught])
    prefer_dictionaries(places, targets, [shipped, cedict, large], choices)
    student = fit(encoder.options(places, for_teacher=False), targets, STUDENT_PENALTY)

    used = collections.defaultdict(set)
    for row, column in np.argwhere(targets > 0.3).tolist():
        used[places[row].char].add(column)
    trust = dict.fromkeys(few, TRUST_FEW) | dict.fromkeys(many, TRUST_MANY)
    return file_text(export(student, encoder, used, trust), varying_alone(places, targets, choices))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--hold-out", type=int, help="leave out every third row of train-cpp.tsv, from this one")
    args = parser.parse_args()
    gc.disable()
    random.seed(0)
    cpp, g2pl = (corpus.labelled(args.data / f"polyphones-cmn/train-{name}.tsv") for name in ("cpp", "g2pl"))
    cpp = [sentence for row, sentence in enumerate(cpp) if row % 3 != args.hold_out]
    lines = (args.data / "text/sentences/cmn.txt").read_text(encoding="utf-8").splitlines()
    model = train([cpp, g2pl, list(corpus.everyday())], [Sentence(line, {}) for line in lines])
    args.output.write_bytes(gzip.compress(model.encode(), mtime=0))


if __name__ == "__main__":
    main()
