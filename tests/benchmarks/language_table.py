"""Write docs/language-table.md: what reads each language that has data, and how well."""

import argparse
import collections
import functools
import os
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import regex
from rapidfuzz.distance import Levenshtein

from phonoglot import Language, Options, find_language, ipa, languages, read_tokenizer, stages
from phonoglot_epitran import modes
from phonoglot_neural import variants
from phonoglot_packs import sounds

PAGE = Path(__file__).parents[2] / "docs" / "language-table.md"
JUDGED = Path(__file__).with_name("judged.tsv")
FEW_WORDS = 50
GOAL = 3
INTRODUCTION = """\
# Language table

What reads each language that has a model or spelling rules, with no lexicon installed. The other {approximate:,}
languages are guessed from their relatives, and so is any script that has no row here. English, Mandarin and
Japanese have plugins and pages of their own. [Languages](languages.md) explains tags, scripts and dialects.
This page is generated:

```sh
python tests/benchmarks/language_table.py DATA  # DATA holds wikipron/ and small-lexicons/
```

## Running text

These languages have tables for numbers, abbreviations, stress and everyday words, which a language model wrote. The
figure is **model-judged**: the percentage of wrong words among 200 running words of NTREX's news, from lines that the
tables' writer did not see, judged by a separate model run. No native speaker has checked it, and so small a sample is
good to about three points. A wrong sound, stress, tone or number word counts; a broad notation does not. The goal
is 3. `tests/benchmarks/news_sample.py --seed 2` prints the samples. They translate the same few sentences, so a handful
of foreign names weigh on every row.

| Tag | Language | Wrong | Goal | Commonest fault |
|---|---|--:|---|---|
{judged}
## Dictionary words

| Column | Meaning |
|---|---|
| Backend | The one that is asked first: the language's own `rules`, a `neural` model, or `epitran`'s rules. |
| Data | Words that Wiktionary has for training, in this dialect and script. The model's card lists further sources. |
| Test | Unseen words of WikiPron's lexicon. Under {few} words, the two error rates are rough and marked `~`. |
| PER | Phoneme errors in percent, against each word's nearest reference. Tones and marks count; stress does not. |
| WER | Words with any error, in percent. |
| Stress | `stress=True` marks it. |
| Numbers | `yes`: spoken. `full`: also ordinals, dates, times, money and abbreviations. Empty: reported as unread. |

Over the {measured} languages with test words, each by its best row, the mean PER is {per:.1f}% and the mean WER
{wer:.1f}%. Test words are dictionary headwords, mostly rare ones, and Wiktionary's transcriptions vary in detail,
so the rates of two languages do not compare well. The languages above have a notation of their own, and each
difference from Wiktionary's counts as an error here.

| Tag | Language | Script | Backend | Data | Test | PER | WER | Stress | Numbers |
|---|---|---|---|--:|--:|--:|--:|---|---|
"""


class Score(NamedTuple):
    per: float
    wer: float
    words: int


def letters(reading: str) -> tuple[str, ...]:
    """The same cut for our readings and the references: a letter with its marks, or a whole tone."""
    return ipa.strip(ipa.segment(ipa.canonical(reading).replace(ipa.TIE, "").replace(" ", "")))


def score(tag: str, path: Path) -> Score:
    references = collections.defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines():
        word, reading = line.split("\t")
        references[word].append(letters(reading))
    guesses = (letters("".join(tokens)) for tokens in read_tokenizer(tag).tokenize_many(list(references)))
    nearest = [
        min((Levenshtein.distance(guess, reference), len(reference)) for reference in known)
        for guess, known in zip(guesses, references.values(), strict=True)
    ]
    per = 100 * sum(edits for edits, _ in nearest) / sum(length for _, length in nearest)
    return Score(min(100, per), 100 * statistics.fmean(edits > 0 for edits, _ in nearest), len(nearest))


def numbers(language: Language) -> str:
    names = {stage.spec.name for stage in stages(language, Options()).normalizers}
    return "full" if "abbreviations" in names else "yes" if "numbers" in names else ""


def readers(language: Language) -> Iterator[tuple[str, str, str]]:
    """For each script that a model or rules read: the backend that goes first, and the model's variant if any."""
    trained = {script: name for script, name in variants.own(language).items() if script in language.scripts}
    rules = {choice.script: choice.order for choice in modes.for_language(language)}
    table = sounds.table(language)
    spelled = [script for script in language.scripts or ["Latn"] if table and any(table(letters_of(script)))]
    for script in dict.fromkeys([*trained, *rules, *spelled]):
        by_epitran = script not in trained or rules.get(script, modes.AFTER_MODEL) < modes.AFTER_MODEL
        yield script, "rules" if script in spelled else "epitran" if by_epitran else "neural", trained.get(script, "")


@functools.cache
def letters_of(script: str) -> list[str]:
    return regex.findall(rf"\p{{Script={script}}}", "".join(map(chr, range(0xD7FF))))


def judged() -> Iterator[str]:
    for line in JUDGED.read_text(encoding="utf-8").splitlines()[1:]:
        tag, words, wrong, fault = line.split("\t")
        share = 100 * int(wrong) / int(words)
        verdict = "missed" if share > GOAL else "met"
        yield f"| `{tag}` | {find_language(tag).name} | {share:.1f} | {verdict} | {fault} |\n"


def count_words(data: Path, variant: str) -> str:
    paths = data / "wikipron" / "train" / f"{variant}.tsv", data / "small-lexicons" / f"{variant[:3]}.tsv"
    lines = next((path.read_text(encoding="utf-8").splitlines() for path in paths if path.exists()), [])
    count = len({line.partition("\t")[0] for line in lines})
    return f"{count:,}" if count else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds wikipron/test")
    args = parser.parse_args()
    catalogue = [
        find_language(entry.tag) for entry in languages() if entry.generic and (entry.scripts or entry.folders)
    ]
    rows, best, served = [], {}, set()
    for language in catalogue:
        own = stages(language, Options(stress=True))
        stress = "yes" * any(stage.spec.stress for stage in (*own.backends, *own.word_rules))
        for script, backend, variant in readers(language):
            served.add(language.code)
            test = args.data / "wikipron" / "test" / f"{variant}.tsv"
            figures = [count_words(args.data, variant), "", "", ""]
            if test.exists():
                found = best[variant[:3], language.tag, script] = score(language.tag, test)
                mark = "~" * (found.words < FEW_WORDS)
                figures[1:] = f"{found.words:,}", f"{mark}{found.per:.1f}", f"{mark}{found.wer:.0f}"
            rows.append([f"`{language.tag}`", language.name, script, backend, *figures, stress, numbers(language)])
    by_code = {key[0]: found for key, found in sorted(best.items(), key=lambda item: item[1], reverse=True)}
    others = [entry for entry in languages() if entry.generic and entry.code not in served]
    page = INTRODUCTION.format(
        approximate=len({entry.code for entry in others} - {"und"}),
        judged="".join(judged()),
        few=FEW_WORDS,
        measured=len(by_code),
        per=statistics.fmean(found.per for found in by_code.values()),
        wer=statistics.fmean(found.wer for found in by_code.values()),
    )
    page += "".join(f"| {' | '.join(row)} |\n" for row in rows)
    counting = ", ".join(f"{entry.name} (`{entry.code}`)" for entry in others if numbers(entry))
    PAGE.write_text(page + f"\nNumbers are also spoken in these approximate languages: {counting}.\n", "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["PHONOGLOT_DATA"]:  # no installed lexicons
        main()
