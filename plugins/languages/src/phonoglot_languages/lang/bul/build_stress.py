"""Trains stress.bin: python build_stress.py DATA"""

import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

import wordfreq

from phonoglot import read_tokenizer
from phonoglot_packs.stress import Accents
from phonoglot_packs.stress_training import Accent, train

VOWEL = re.compile("[aɐəɤɔoɛeiuʊʌɪæ]")
# Endings of forms, and those of the headwords that they may come from. The stress stays on its syllable.
FORMS = [
    ("ът ят а я ове овете еве евете и ите", [""]),
    ("та то те", [""]),
    ("и ите", ["а", "я", "й"]),
    ("а ата я ята", ["о", "е"]),
    ("ия ият ата ото ите а о и", ["", "и"]),
    ("та тата", [""]),
    ("ци ците", ["к", "ец", "ца"]),
    ("зи зите", ["г"]),
    ("на но ни ната ното ните ния ният", ["ен", "ън"]),
    ("ка ко ки ката кото ките кия кият", ["ък"]),
    ("ра ри рите ро рата", ["ър"]),
    ("зма змът", ["зъм"]),
    ("ни ните", ["нин"]),
    ("ш ме те т х ха хме ше л ла ло ли н на но ни не нето ният ните ния нията щ ща що щи щия щите й йки", ["м"]),
    ("и иш им ите ят их иха ил ила ило или ен ена ено ени ените еше", ["я", "а"]),
]
PAIRS = sorted(
    ((end, head) for ends, heads in FORMS for end in ends.split() for head in heads), key=lambda p: -len(p[1])
)


def headwords(accents: Accents, data: Path) -> Iterator[tuple[str, Accent]]:
    for line in (data / "stress/train/bul.tsv").read_text("utf-8").splitlines():
        word, said = line.lower().split("\t")
        places, (before, mark, after) = accents.places(word), said.partition("ˈ")
        if mark and word.isalpha() and len(VOWEL.findall(said)) == len(places) and (vowel := VOWEL.search(after)):
            number = len(VOWEL.findall(before))
            yield word, (number, int(word[places[number]] in "ая" and vowel[0] in "ɤə"))


def inflected(word: str, known: Mapping[str, Accent]) -> Accent | None:
    if word.endswith("тта"):  # The feminine article takes the stress after a consonant.
        return len(re.findall("[аеиоуъюя]", word)) - 1, 0
    heads = (word.removesuffix(end) + head for end, head in PAIRS if word.endswith(end) and len(word) - len(end) > 2)
    return next(((known[head][0], 0) for head in heads if head in known), None)


if __name__ == "__main__":
    table = Accents(read_tokenizer("bul").language)
    words = [word for word in wordfreq.top_n_list("bg", 100_000) if re.fullmatch("[а-я]+", word)]
    zipf = {word: wordfreq.zipf_frequency(word, "bg") for word in words}
    # Of two stresses the earlier wins, since the later is mostly a rare variant of the aorist.
    known = dict(sorted(headwords(table, Path(sys.argv[1])), reverse=True))
    train(table, known, zipf, inflected, Path(__file__).with_name("stress.bin"))
