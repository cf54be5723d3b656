"""Trains stress.bin: python build_stress.py DATA"""

import re
import sys
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path

import wordfreq

from phonoglot import read_tokenizer
from phonoglot_packs.stress import Accents
from phonoglot_packs.stress_training import Accent, train

SHORT_RISING, LONG_RISING, SHORT_FALLING, LONG_FALLING = range(4)  # the order of `marks`
RISING, FALLING = "\u030c", "\u0302"
CASES = "a e i o u om em ama ima og oga ome omu oj ih im eg ovi ova ove ovima evi eva eve evima"
# Endings of forms, and those of the headwords that they may come from. The accent mostly stays on its syllable.
FORMS = [
    (CASES, ["", "a", "i", "o", "e"]),
    (" ".join(f"n{end}" for end in CASES.split()), ["an"]),
    ("ca cu cem ci ce cima", ["ac"]),
    ("ka ku kom ke ci cima", ["ak"]),
    ("ci cima", ["k"]),
    ("ra ru rom ri re rima", ["ar"]),
    ("zma zmu zmom", ["zam"]),
    ("ta tu tom ti te tima", ["at"]),
    ("o la lo li le t", ["ti"]),
    ("aju", ["ati"]),
]
PRESENT = [("a am aš amo ate an ana ano ani ane anih", ["ati"]), ("i im iš imo ite e en ena eno eni ene", ["iti"])]
# Headwords such as kànāl, whose accent moves to the long last syllable before an ending.
moving: set[str] = set()


def headwords(accents: Accents, data: Path) -> Iterator[tuple[str, Accent]]:
    for line in reversed((data / "wikipron/train/hbs_latn.tsv").read_text("utf-8").splitlines()):
        word, said = line.lower().split("\t")
        sounds = unicodedata.normalize("NFD", said).split()
        vowels = [sound for sound in sounds if sound[0] in "aeiou" or (sound[0] == "r" and sound[1:])]
        toned = [number for number, vowel in enumerate(vowels) if RISING in vowel or FALLING in vowel]
        if toned and word.isalpha() and len(vowels) == len(accents.places(word)):
            vowel = vowels[toned[0]]
            mark = 2 * (FALLING in vowel) + ("ː" in vowel)
            if mark == SHORT_RISING and toned[0] == len(vowels) - 2 and "ː" in vowels[-1] and word[-1] not in "aeiou":
                moving.add(word)
            yield word, (toned[0], mark)


def heads(word: str, forms: list[tuple[str, list[str]]]) -> Iterator[str]:
    for ends, endings in forms:
        for end in ends.split():
            if word.endswith(end) and len(word) - len(end) > 2:
                yield from (word.removesuffix(end) + ending for ending in endings)


def inflected(word: str, known: Mapping[str, Accent]) -> Accent | None:
    for head in filter(known.__contains__, heads(word, FORMS)):
        return (known[head][0] + 1, LONG_RISING) if head in moving else known[head]
    for head in filter(known.__contains__, heads(word, PRESENT)):
        number, mark = known[head]
        if number != len(re.findall("[aeiou]", head)) - 3 or mark >= SHORT_FALLING:
            return number, mark
        if mark == LONG_RISING:  # It moves back in the present: pítati, pȋtām; organizírati, organìzīrām.
            return (number - 1, SHORT_RISING) if number else (0, LONG_FALLING)
    return None


if __name__ == "__main__":
    table = Accents(read_tokenizer("hbs").language)
    words = [word for word in wordfreq.top_n_list("sh", 100_000) if re.fullmatch("[a-zčćđšž]+", word)]
    zipf = {word: wordfreq.zipf_frequency(word, "sh") for word in words}
    train(table, dict(headwords(table, Path(sys.argv[1]))), zipf, inflected, Path(__file__).with_name("stress.bin"))
