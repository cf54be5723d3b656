"""Builds vowels.bin, lexicon.bin and ezafe.bin: python build.py DATA [vowels] [lexicon] [ezafe]"""

import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
import wordfreq

from phonoglot import read_dictionary
from phonoglot_languages.lang.fas import build_sources as sources
from phonoglot_languages.lang.fas import endings, ezafe, verbs, vowels
from phonoglot_languages.lang.fas.letters import CHOICES, KASRA, SIGNS, align, from_ipa, plain, to_ipa
from phonoglot_languages.lang.fas.reader import FOLDER, guess, new_word
from phonoglot_packs.compiled import write_lexicon
from phonoglot_packs.ranker_training import Trainer


def _write(name: str, size: int, weights: Mapping[int, float], seen: Iterable[int] = ()) -> None:
    table = np.zeros(size, np.int8)
    for feature in seen:
        table.view(np.uint8)[feature >> 12] |= 1 << (feature >> 9 & 7)
    table[list(weights)] = np.clip(np.round(np.array(list(weights.values())) * vowels.SCALE), -127, 127)
    (FOLDER / name).write_bytes(vowels.VERSION + table.tobytes())


def _corrections() -> dict[str, str]:
    return {entry.word: from_ipa(entry.phonemes) for entry in reversed(list(read_dictionary(FOLDER / "words.tsv")))}


def _same(word: str, one: str, other: str) -> bool:
    return (parts := align(word, one)) is not None and parts == align(word, other)


def train_vowels(known: Mapping[str, str], frequencies: Mapping[str, float]) -> None:
    trainer: Trainer[int] = Trainer()
    seen: set[int] = set()
    for word, said in known.items():
        importance, before = max(1.0, frequencies.get(word, 0) - 2), ""
        for index, part in enumerate(align(word, said) or ()):
            if len(choices := CHOICES[word[index]]) > 1:
                found = vowels.features(word, index, before[-16:])
                seen.update(found)
                starts = list(map(vowels.start_of, found))
                options = [[start + number for start in starts] for number in range(len(choices))]
                trainer.add(options, choices.index(part), importance)
            before += part
    _write("vowels.bin", vowels.SEEN + vowels.SIZE, trainer.fit(penalty=0.2, steps=40, dropout=0.3), seen)


def build_lexicon(spellings: Iterable[str], voted: Mapping[str, str]) -> None:
    """The votes choose among readings, but each reading comes from verbs.tsv, words.tsv, gruut or the ranker."""
    weights, said = vowels.read_weights(FOLDER / "vowels.bin"), _corrections()
    conjugated: dict[str, list[str]] = {}
    for word, form in verbs.forms():
        conjugated.setdefault(word, []).append(form)
    for word, form in sources.gruut().items():
        if re.match("ن?می", word) and re.match("(ne)?mi", form) and word not in voted and align(word, form):
            conjugated.setdefault(word, [f"{form[0]}ˈ{form[1:]}"])

    def read(spelling: str) -> str:
        word = sources.key(spelling)
        head, _, tail = spelling.rpartition(sources.JOINER)
        forms = conjugated.get(word, [])
        if forms and (word not in voted or re.match("ن?می\u200c", spelling)):
            return forms[0]
        if head and tail:
            stem = said.get(sources.key(head)) or read(head)
            if whole := endings.attach(stem, tail):
                return whole
            if word not in voted:
                return plain(stem) + (said.get(tail) or read(tail))
        if word not in voted:
            return new_word(weights, word, said.get)
        own = guess(weights, word)
        return next((form for form in (*forms, *endings.readings(word, said.get)) if _same(word, form, own)), own)

    for spelling in spellings:  # the commonest first, so a stem is one that is commoner than its form
        if (word := sources.key(spelling)) not in said:
            said[word] = read(spelling)
    readings = {word: [*filter(None, [said.get(word)]), *conjugated.get(word, [])] for word in [*said, *conjugated]}
    entries = {word: list(dict.fromkeys(map(to_ipa, forms))) for word, forms in readings.items() if forms}
    write_lexicon(FOLDER / "lexicon.bin", entries)


def _features(window: Sequence[tuple[str, str]]) -> list[int]:
    found = ezafe.pair_features(window)
    for place, word in enumerate(window, -1):
        found += ezafe.word_features(*word, place)
    return [each % ezafe.SIZE for each in found]


def ezafe_examples(data: Path) -> Iterable[list[tuple[list[int], bool]]]:
    edge = ezafe.describe(ezafe.EDGE)
    for number, words in enumerate(sources.sentences(data)):
        line = " ".join(marked for _, marked in words)
        if len(SIGNS.findall(line)) < 1.3 * len(words) or re.search("(?:های|بَرای)\u0652? ", line):
            continue  # its labeller left ezafes out
        texts = [text.replace(sources.JOINER, "") for text, _ in words]
        linked = [bool(re.search(f"[{KASRA}\u0654]\u0651?$|ه\u200cی$", marked)) for _, marked in words]
        after_he = {index for index, text in enumerate(texts) if linked[index] and sources.key(text).endswith("ه")}
        examples = []
        for index, window in ezafe.windows(texts).items():
            # Many lines leave it out after ه, so such a word counts only where another has it.
            if window[1][0].endswith("ه") and not window[1][1].startswith("past") and not after_he - {index}:
                continue
            examples.append((_features(window), linked[index]))
            # A title or a label has no verb, and no words around it.
            if (number + index) % 6 == 0 and not linked[index + 1] and not window[2][1].startswith(("verb", "past")):
                examples.append((_features([edge, *window[1:3], edge]), linked[index]))
        yield examples


def train_ezafe(lines: Iterable[list[tuple[list[int], bool]]]) -> None:
    trainer: Trainer[int] = Trainer()
    for examples in lines:
        for found, linked in examples:
            trainer.add([[], found], int(linked))
    _write("ezafe.bin", ezafe.SIZE, trainer.fit(penalty=1.0, steps=60, dropout=0.1))


def main(data: Path, parts: list[str]) -> None:
    listed = [word.translate(sources.FOLD).strip(sources.JOINER) for word in wordfreq.top_n_list("fa", 60_000)]
    spellings = [word for word in listed if sources.is_word(sources.key(word)) and not SIGNS.search(word)]
    frequencies = {sources.key(word): wordfreq.zipf_frequency(word, "fa") for word in reversed(spellings)}
    voted = sources.votes(data, set(frequencies))
    if "vowels" in parts:
        train_vowels(voted | _corrections(), frequencies)
    if "lexicon" in parts:
        build_lexicon(spellings, voted)
    if "ezafe" in parts:
        train_ezafe(ezafe_examples(data))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or ["vowels", "lexicon", "ezafe"])
