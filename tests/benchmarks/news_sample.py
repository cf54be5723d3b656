"""Print running words of news with their readings, for a judge to count the wrong ones. Results go in judged.tsv.

The language folders were written from the first 1,000 lines of each text, so the sample comes from those after them.
"""

import argparse
import random
from pathlib import Path

from phonoglot import read_tokenizer

SEEN = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("news", type=Path, help="the folder of NTREX's texts, each named by its language")
    parser.add_argument("tags", nargs="+")
    parser.add_argument("--words", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="use a new one once a sample's faults have been mended")
    args = parser.parse_args()
    for tag in args.tags:
        lines = (args.news / f"{tag}.txt").read_text("utf-8").split("\n")[SEEN:-1]
        random.Random(args.seed).shuffle(lines)
        tokenizer, left = read_tokenizer(tag, stress=True), args.words
        print(f"## {tag}")
        while left and lines:
            utterance = tokenizer.analyze(lines.pop())
            said = [(word.start, f"{word.spoken}={''.join(word.phonemes)}") for word in utterance.words]
            said = sorted(said + [(p.start, f"{p.text}=UNREAD") for p in utterance.problems], key=lambda pair: pair[0])
            print(utterance.text, " ".join(shown for _, shown in said[:left]), sep="\n  ")
            left -= len(said[:left])


if __name__ == "__main__":
    main()
