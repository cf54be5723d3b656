"""Chooses a homograph's sense with a small linear model.

First come three guesses about the grammar of the place where the word stands, which are the same for every word.
They join the neighbouring words and the table's cues to score each sense against the commonest one.
"""

import functools
import json
from collections.abc import Sequence
from dataclasses import dataclass

from phonoglot import Reading, Revise, Token
from phonoglot_english.features import Sentence, contrast_of, cue_lead, has_s
from phonoglot_english.lexicon import DATA
from phonoglot_english.senses import Sense, homographs, rivals
from phonoglot_packs import ranker

Weights = dict[str, int]

MODEL = DATA / "homographs.json"
SCALE = 100  # weights are stored as whole hundredths


@dataclass(frozen=True)
class Model:
    classes: dict[str, str]  # of words
    guesses: dict[str, Weights]
    contrasts: dict[str, Weights]  # shared by the pairs of senses that differ in the same way
    senses: dict[str, Weights]

    def evidence(self, texts: Sequence[str], at: int) -> tuple[Sentence, list[str], list[str], dict[str, float]]:
        """The sentence, its grammatical features, the features for one sense's weights, and the guesses."""
        form = texts[at].lower()
        senses = homographs()[form]
        sentence, ends_in_s = Sentence(texts, at, self.classes), has_s(form, senses[0])
        grammar, own = sentence.grammar(ends_in_s), sentence.neighbours(ends_in_s)
        guesses = {f"*{name}": ranker.score(weights, grammar) / SCALE for name, weights in self.guesses.items()}
        own += [name + "+" for name, guess in guesses.items() if guess > 0]
        if senses[0].cues or senses[1].cues:
            own += set(sentence.words)
        return sentence, grammar, own, guesses

    def choose(self, texts: Sequence[str], at: int) -> Sense:
        default = homographs()[texts[at].lower()][0]
        sentence, grammar, own, guesses = self.evidence(texts, at)
        best, best_score = default, 0.0
        for sense in rivals(texts[at]):
            weights = self.senses[f"{sense.word} {sense.name}"]
            contrast, sign = contrast_of(sense.kind, default.kind)
            score = ranker.score(weights, own) + sign * ranker.score(self.contrasts.get(contrast, {}), grammar)
            for name, guess in guesses.items():
                score += weights.get(name, 0) * guess
            if sense.cues or default.cues:
                score += weights.get("*cues", 0) * cue_lead(sense, default, sentence.words)
            if score > best_score:
                best, best_score = sense, score
        return best


def load(dialect: str) -> Revise:
    model = Model(**json.loads(MODEL.read_bytes()))

    @functools.cache
    def reading(form: str, name: str) -> Reading:
        said = {sense.name: sense.phonemes(form, dialect) for sense in homographs()[form]}
        first = said.pop(name)
        variants = tuple(other for other in said.values() if other != first)
        return Reading(first, variants=variants, detail=name.replace(":", ": "))

    def revise(tokens: Sequence[Token], indices: Sequence[int]) -> dict[int, Reading]:
        texts = [token.text for token in tokens]
        # A word on its own, as in a word list, keeps its common reading.
        if len(texts) == 1 and texts[0].islower():
            return {}
        return {index: reading(tokens[index].spoken, model.choose(texts, index).name) for index in indices}

    return revise
