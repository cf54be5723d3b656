"""Builds user.dic: our own words, and the nouns of Open JTalk and Sudachi that we would otherwise misread.

The nouns depend on choices.json.gz, so run this after train_choices.py.
"""

import argparse
import csv
import ctypes
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

import MeCab
import numpy as np
import sudachipy
from sources import HAS_KANJI, HERE, UNIDIC, nouns, prepare, rows, sounds, teach

from phonoglot_japanese.morphemes import USER_DICTIONARY
from phonoglot_japanese.phonemes import KANA_WORD, as_spoken, voiced
from phonoglot_japanese.tokenizer import Analyzer, with_stand_ins

# For each kind of word, one that UniDic has, whose part of speech it takes.
MODELS = {"一般": "鉛筆", "固有名詞": "ソニー", "組織": "ソニー", "地域": "横浜", "人名": "山田"}
MODELS |= {"副詞": "しばらく", "時": "今朝", "形状詞": "静か", "感動詞": "こんにちは", "連体詞": "あらゆる"}
# A new word must be cheaper than what MeCab makes of it now in each of these places.
FRAMES = (("その", "を"), ("、", "は"), ("に", "の"), ("が", "、"), ("", "は"), ("", ""))
MARGIN = 300
COLUMN_COUNT = 26
_PART_OF_PHRASE = re.compile("(?![おご])[ぁ-ゖ][^ぁ-ゖ]|[^ぁ-ゖ][ぁ-ゖ]")

Word = tuple[str, str, str, str]  # spelling, kana, accent and kind


class Costs:
    """Works out a cost at which a word just wins."""

    def __init__(self) -> None:
        self.tagger = MeCab.Tagger(f'-d "{UNIDIC}"')
        cells = np.memmap(UNIDIC / "matrix.bin", dtype="<i2", mode="r")
        self.matrix = np.asarray(cells[2:]).reshape(cells[1], cells[0])
        self.models = {kind: self.first_node(word) for kind, word in MODELS.items()}
        self.frames = [(before, after, self.edges(before, after)) for before, after in FRAMES]

    def first_node(self, word: str) -> tuple[int, int, list[str]]:
        node = self.tagger.parseToNode(word + "と").next
        return node.lcAttr, node.rcAttr, node.feature.split(",")[:4]

    def path(self, text: str) -> list[tuple[int, int, int]]:
        """The left id, right id and running cost of each node, with those of the two ends."""
        node, found = self.tagger.parseToNode(text), []
        while node:
            found.append((node.lcAttr, node.rcAttr, node.cost))
            node = node.next
        return found

    def edges(self, before: str, after: str) -> tuple[int, int, int]:
        """The ids on each side of a word in a frame, and the cost of the frame alone."""
        nodes = self.path(before + MODELS["一般"] + after)
        first, word, last, *_ = nodes[bool(before) :]
        return first[1], last[0], first[2] + nodes[-1][2] - word[2] - int(self.matrix[last[0], word[1]])

    def of(self, text: str, left: int, right: int) -> int:
        costs = [
            self.path(before + text + after)[-1][2] - frame - int(self.matrix[left, i]) - int(self.matrix[j, right])
            for before, after, (i, j, frame) in self.frames
        ]
        return max(-10_000, min(20_000, min(costs) - MARGIN))


def compile_dictionary(words: list[Word], target: Path) -> None:
    costs = Costs()
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "words.csv"
        with source.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, lineterminator="\n")
            for text, kana, accent, kind in words:
                left, right, pos = costs.models[kind]
                fields = [*pos[:2], *[""] * (COLUMN_COUNT - 3), "*"]
                fields[9], fields[23] = kana, accent
                writer.writerow([text, left, right, costs.of(text, left, right), *fields])
        arguments = ["index", "-d", UNIDIC, "-u", target, "-f", "utf-8", "-t", "utf-8", source]
        argv = (ctypes.c_char_p * len(arguments))(*(str(argument).encode() for argument in arguments))
        # mecab-python3 links MeCab's dictionary compiler but has no command for it.
        if ctypes.CDLL(MeCab._MeCab.__file__).mecab_dict_index(len(arguments), argv):
            raise SystemExit("MeCab could not compile the dictionary")


def our_readings(analyzer: Analyzer, text: str) -> set[str]:
    """How we read a compound in a few places. Empty if it should not become one word."""
    # A word that starts or ends in a particle could be part of any phrase.
    if (
        len(text) < 2
        or _PART_OF_PHRASE.fullmatch(text)
        or not HAS_KANJI.search(text)
        or with_stand_ins(prepare(text)) != text
    ):
        return set()
    found = set()
    for before, after in FRAMES[:3]:
        words = analyzer.morphemes(before + text + after)[1:-1]
        is_number = all(word.piece.reading and word.piece.reading.source != "lexicon" for word in words)
        if "".join(word.text for word in words) != text:
            continue
        if len(words) < 2 or is_number or {words[0].tag.pos, words[-1].tag.pos} & {"助詞", "助動詞", "連体詞"}:
            return set()
        found.add(sounds("".join(word.kana for word in words)))
    return found


def open_jtalk_words(analyzer: Analyzer) -> Iterator[Word]:
    for text, readings in nouns().items():
        # Short names are too often part of another compound.
        if (len(text) > 2 or readings[0].kind == "一般") and (ours := our_readings(analyzer, text)):
            if ours == {sounds(noun.kana) for noun in readings}:
                continue
            taught = sounds(teach(f"、{text}を"))[:-1]
            noun = next((noun for noun in readings if sounds(noun.kana) == taught), None)
            if noun and ours != {taught} and (len(text) > 2 or noun.kind == "一般"):
                yield text, noun.kana, noun.accent, noun.kind


def only_voices(ours: str, theirs: str) -> bool:
    return len(ours) == len(theirs) and all(a in (b, voiced(b)) for a, b in zip(ours, theirs, strict=True))


def sudachi_words(analyzer: Analyzer) -> Iterator[Word]:
    """Common nouns, and the names of things and of natural features."""
    listed: dict[str, list[tuple[str, str]]] = {}
    for entry in sudachipy.Dictionary().entries():
        text, (pos, kind, detail, *_) = entry.surface(), entry.part_of_speech()
        if pos == "名詞" and text not in nouns() and KANA_WORD.fullmatch(entry.reading_form()):
            feature = detail == "地名" and 2 < len(text) < 5 and text[-1] in "山島川岳湖"
            if kind == "普通名詞" or feature or (detail == "一般" and len(text) > 2):
                kana = re.sub("(?<=[エケセテネヘメレゲゼデベペ])イ", "ー", as_spoken(entry.reading_form()))
                listed.setdefault(text, []).append((kana, "一般" if kind == "普通名詞" else "固有名詞"))
    for text, readings in listed.items():
        kana, kind = readings[0]
        if len({sounds(kana) for kana, _ in readings}) == 1 and "ニッポン" not in kana:
            # Sudachi often leaves out the voicing of a compound's second part.
            ours = our_readings(analyzer, text)
            if ours - {sounds(kana)} and not all(only_voices(said, sounds(kana)) for said in ours):
                yield text, kana, "", kind


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--own", action="store_true", help="only the words of words.tsv, as train_choices.py needs")
    args = parser.parse_args()
    words = {text: (text, kana, accent, kind) for text, kana, accent, kind in rows(HERE / "words.tsv")}
    if not args.own:
        analyzer = Analyzer(None)
        words = {word[0]: word for word in (*open_jtalk_words(analyzer), *sudachi_words(analyzer))} | words
    compile_dictionary(sorted(words.values()), USER_DICTIONARY)
    print(f"{len(words)} words")


if __name__ == "__main__":
    main()
