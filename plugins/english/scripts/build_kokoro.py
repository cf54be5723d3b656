"""Build data/kokoro-US.bin: misaki's spelling of the common words for which our rules give another."""

import argparse
import json
import re
from collections.abc import Iterator
from pathlib import Path

from sources import read_member
from wordfreq import top_n_list

from phonoglot import Options, Phonemes, Reading, read_tokenizer
from phonoglot_english.kokoro import SPELLINGS, Kokoro
from phonoglot_english.phonemes import US
from phonoglot_packs.compiled import write_lexicon

WORDS = 60_000


def stems(word: str) -> Iterator[tuple[str, str]]:
    """Each stem that the word may have, with its ending."""
    yield word, ""
    for ending, written, puts in (
        ("s", "(?<!s)s|'s|es", [""]),
        ("s", "ies", ["y"]),
        ("d", "(?<!e)ed", ["e", ""]),
        ("d", r"(?<=(\w))\1ed", [""]),
        ("ŋ", "ing", ["e", ""]),
        ("ŋ", r"(?<=(\w))\1ing", [""]),
    ):
        for pattern in written.split("|"):
            if match := re.search(f"(?:{pattern})$", word):
                yield from ((word[: match.start()] + put, ending) for put in puts if match.start() > 2)


def with_ending(stem: str, ending: str) -> str:
    flapped = re.sub("(?<=[AIOWYiuæɑəɛɪɹʊʌ])t$", "ɾ", stem)
    if ending == "s":
        return stem + ("ᵻz" if stem[-1] in "szʃʒʧʤ" else "s" if stem[-1] in "ptkfθ" else "z")
    if ending == "d":
        return flapped + "ᵻd" if stem[-1] in "td" else stem + ("t" if stem[-1] in "pkfθsʃʧ" else "d")
    return flapped + "ɪŋ" if ending else stem


def outline(text: str) -> str:
    """The consonants and the vowel under the main stress. Readings that differ in these are not one reading."""
    text = text.translate(str.maketrans("ɾTʔɔ", "tttɑ", "hjw"))
    return re.sub("(?<!ˈ)[AIOWYiuæɑəɛɜɪʊʌᵻᵊɐ]|ˌ", "", text.replace("ˈiɹ", "ˈɪɹ"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wheels", type=Path, help="a folder with the misaki wheel")
    gold = json.loads(read_member(parser.parse_args().wheels, "misaki", "data/us_gold.json"))
    english = read_tokenizer("en-US", stress=True)
    kokoro = Kokoro(US, english.language, Options(alphabet="kokoro", stress=True), spellings=False)
    found: dict[str, list[Phonemes]] = {}
    for utterance in english.analyze_many(top_n_list("en", WORDS)):
        word = utterance.text
        known = ((own, ending) for stem, ending in stems(word) if (own := gold.get(stem) or gold.get(stem.title())))
        stem, ending = next(known, (None, ""))
        # A word with several senses is left to our own choice of one.
        if len(utterance.words) != 1 or not isinstance(stem, str) or "ˈ" not in stem:
            continue
        theirs = with_ending(stem, ending).replace("ɾ", "T").replace("ʔ", "t")
        ours = "".join(kokoro.write(Reading(tuple(utterance.words[0].phonemes))))
        if ours != theirs and outline(ours) == outline(theirs):
            found[word] = [tuple(re.findall("[ˈˌ]?.", theirs))]
    write_lexicon(SPELLINGS, {word: said for word, said in found.items() if kokoro.holds(said[0])})
    print(len(found), "words")


if __name__ == "__main__":
    main()
