"""Trains the homograph model.

python train_homographs.py DATA TAGGED [--hold-out]

TAGGED is what tag_corpus.py wrote. With --hold-out it saves nothing, and scores a fifth of the labelled sentences.
"""

import argparse
import dataclasses
import json
from collections import Counter, defaultdict
from pathlib import Path

from examples import Example, Tagged, everyday, read_tagged, taught, wikipedia

from phonoglot_english.features import SUFFIXES, Sentence, contrast_of, cue_lead
from phonoglot_english.homographs import MODEL, SCALE, Model, Weights
from phonoglot_english.senses import homographs, rivals
from phonoglot_packs.ranker_training import Trainer

CLASSES = dict(
    pair.split("=")
    for pair in """NN=N NNS=S NNP=U NNPS=U JJ=J JJR=J JJS=J RB=R RBR=R RBS=R VB=V VBP=V VBZ=Z VBD=D VBN=P VBG=I MD=M
    DT=T PDT=T PRP$=G WP$=G POS=G PRP=O EX=O IN=E RP=E TO=t CC=C CD=# WDT=W WP=W WRB=w UH=H .=. ``=q ''=q HYPH=-
    -LRB-=( -RRB-=)""".split()
)
# For each guess, the tags that count against it and for it.
GUESSES = {
    "verb": (("NN", "NNS", "NNP", "JJ"), ("VB", "VBP", "VBZ")),
    "past": (("VB", "VBP"), ("VBD", "VBN")),
    "adjective": (("NN",), ("JJ",)),
}
AUXILIARIES = frozenset("be is are am was were been do does did has had".split())
NUMBER_WORDS = "two three four five six seven eight nine ten twenty hundred thousand nineteen eighteen".split()
# A feature's scale sets how freely its weight may grow.
SHARED, OWN, GUESS_SHARED, GUESS_OWN, BIAS = 0.35, 0.8, 1.0, 0.12, 1.5
GUESS_PENALTY, SENSE_PENALTY, STEPS = 3.3, 1.0, 200
SMALLEST_WEIGHTS = {"verb": 10, "past": 16, "adjective": 30}


def class_of_tag(tag: str) -> str:
    first, _, clitic = tag.partition("+")
    return CLASSES.get(clitic if clitic and clitic != "RB" else first, ",")


def word_classes(corpus: list[Tagged]) -> dict[str, str]:
    """Each word's commonest part of speech, and its second if that is common too."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for sentence in corpus:
        for word, tag in sentence:
            counts[word.lower()][class_of_tag(tag)] += 1
    for word in [word for word, count in counts.items() if count.total() == 1 and "U" not in count]:
        if suffix := next((suffix for suffix in SUFFIXES if word.endswith(suffix)), None):
            counts["-" + suffix] += counts[word]
    classes = {}
    for word, count in counts.items():
        if count.total() > 1 and not word.isdigit() and (len(count) > 1 or "U" not in count):
            if count["U"] < count.total() * 0.8:
                del count["U"]
            classes[word] = "".join(name for name, n in count.most_common(2) if n > 0.15 * count.total()) or ","
    return classes | dict.fromkeys(NUMBER_WORDS, "#") | {"^": "^", "$": "$"}


def rounded(weights: dict[str, float], smallest: int) -> Weights:
    whole = {name: round(weight * SCALE) for name, weight in sorted(weights.items())}
    return {name: weight for name, weight in whole.items() if abs(weight) >= smallest or name[0] == "*"}


def train_guesses(corpus: list[Tagged], classes: dict[str, str]) -> dict[str, Weights]:
    """Learns each guess from the places of ordinary words, whose own spelling is hidden."""
    places = []
    for sentence in corpus:
        texts = [word for word, _ in sentence]
        for at, (word, tag) in enumerate(sentence):
            is_content = tag[:2] in ("NN", "JJ", "VB") and word.lower() not in AUXILIARIES
            if is_content and word.lower() not in homographs() and (tag != "NNP" or at % 3 == 0):
                places.append((tag, Sentence(texts, at, classes).grammar(tag in ("NNS", "VBZ"))))
    guesses = {}
    for name, (against, in_favour) in GUESSES.items():
        chosen = [(tag in in_favour, features) for tag, features in places if tag in against + in_favour]
        counts = Counter(feature for _, features in chosen for feature in features)
        trainer = Trainer[str]()
        for label, features in chosen:
            trainer.add([[], [feature for feature in dict.fromkeys(features) if counts[feature] > 3]], label)
        guesses[name] = rounded(trainer.fit(GUESS_PENALTY, STEPS), SMALLEST_WEIGHTS[name])
    return guesses


def train_senses(model: Model, examples: list[Example]) -> Model:
    """One regression over every pair of a rarer sense and its word's commonest."""
    trainer = Trainer[str]()
    scales: dict[str, float] = {}
    for texts, at, label, weight in examples:
        default = homographs()[texts[at].lower()][0]
        sentence, grammar, own, guesses = model.evidence(texts, at)
        for sense in rivals(texts[at]):
            if label not in (sense.name, default.name):
                continue
            key, (contrast, sign) = f"{sense.word} {sense.name}", contrast_of(sense.kind, default.kind)
            values = {
                f"{key}\t{name}": (1.0, BIAS if name == "bias" else OWN if " " in name else SHARED) for name in own
            }
            values |= {f"{contrast}\t{name}": (sign, SHARED) for name in grammar}
            for name, guess in guesses.items():
                values |= {f"{key}\t{name}": (guess, GUESS_OWN), f"{contrast}\t{name}": (sign * guess, GUESS_SHARED)}
            lead = cue_lead(sense, default, sentence.words)
            values |= {f"{key}\t*cues": (lead, OWN), "all\t*cues": (lead, BIAS)}
            row = {name: value * scale for name, (value, scale) in values.items()}
            trainer.add([[], row], label == sense.name, weight)
            scales |= {name: scale for name, (_, scale) in values.items()}
    learned: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    for feature, weight in trainer.fit(SENSE_PENALTY, STEPS).items():
        owner, name = feature.split("\t")
        learned[owner][name] = weight * scales[feature]

    senses, contrasts = {}, {}
    for default, *others in homographs().values():
        for sense in others:
            key, (contrast, sign) = f"{sense.word} {sense.name}", contrast_of(sense.kind, default.kind)
            shared = {f"*{name}": sign * learned[contrast][f"*{name}"] for name in GUESSES} | learned["all"]
            senses[key] = rounded(learned[key] | {n: w + learned[key][n] for n, w in shared.items()}, 4)
            contrasts[contrast] = rounded({n: w for n, w in learned[contrast].items() if n[0] != "*"}, 3)
    return dataclasses.replace(model, senses=senses, contrasts=contrasts)


def report(name: str, model: Model, examples: list[Example]) -> None:
    wrong = [example for example in examples if model.choose(example.texts, example.at).name != example.sense]
    for texts, at, sense, _ in wrong:
        print(sense, *texts[max(0, at - 6) : at], f"[{texts[at]}]", *texts[at + 1 : at + 6])
    print(f"{name}: {100 - 100 * len(wrong) / len(examples):.2f}% of {len(examples)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("tagged", type=Path)
    parser.add_argument("--hold-out", action="store_true")
    args = parser.parse_args()
    corpus = read_tagged(args.tagged)
    classes = word_classes(corpus)
    model = Model(classes, train_guesses(corpus, classes), {}, {})
    labelled, own = list(wikipedia(args.data)), list(everyday())
    extra = list(taught(corpus, {tuple(example.texts) for example in labelled}))
    if args.hold_out:
        held = [example for example in own if example.weight > 1][::5]
        hidden = {tuple(texts) for example in held for texts in (example.texts, example.texts[:-1])}
        kept = [e for n, e in enumerate(labelled) if n % 5] + [e for e in own if tuple(e.texts) not in hidden]
        model = train_senses(model, kept + extra)
        report("Wikipedia", model, labelled[::5])
        report("Everyday", model, held)
    else:
        stored = dataclasses.asdict(train_senses(model, labelled + own + extra))
        MODEL.write_text(json.dumps(stored, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")


if __name__ == "__main__":
    main()
