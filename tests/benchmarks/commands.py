"""Time the commands that have no peer, on one line and on many, with start-up.

    python tests/benchmarks/commands.py TEXT

TEXT is the folder that speed.py takes.
"""

import argparse
import json
import pathlib
import re
import subprocess
import sys
import tempfile
import time

LINES = 5000
# A command, and the text that it reads. `:words` gives it the text's distinct words, and `:jsonl` its lines as JSON.
COMMANDS = [
    ("tokenize -l en", "eng_web"),
    ("tokenize -l en-GB --stress --punctuation -a arpabet", "eng_web"),
    ("tokenize -l en --ids --format jsonl", "eng_web:jsonl"),
    ("tokenize -l en --json", "eng_web"),
    ("tokenize -l en --words", "eng_web"),
    ("explain -l en", "eng_web"),
    ("dictionary -l en", "eng_web"),
    ("predict -l en", "eng_web:words"),
    ("predict -l en --nbest 5", "eng_web:words"),
    ("tokenize -l de --stress", "deu"),
    ("tokenize -l ja --stress", "jpn_wiki"),
    *((f"tokenize -l {name}", name) for name in ("ara", "hin", "kor", "rus", "tha", "tur", "vie")),
    ("tokenize -l tur --approximate", "tur"),
    ("tokenize -l ewo", "udhr/swh"),
    ("vocabulary -l en", ""),
    ("languages", ""),
    ("languages german", ""),
    ("plugins list", ""),
    ("lexicon list", ""),
    ("--help", ""),
]


def read_input(text, name):
    name, _, form = name.partition(":")
    lines = (text / ("" if "/" in name else "sentences") / f"{name}.txt").read_text("utf-8").splitlines()[:LINES]
    if form == "words":
        return list(dict.fromkeys(re.findall(r"\w+", " ".join(lines))))[:LINES]
    return [json.dumps({"text": line}) for line in lines] if form else lines


def seconds(command, lines):
    with tempfile.TemporaryFile() as source:
        source.write("\n".join(lines).encode())
        source.seek(0)
        start = time.perf_counter()
        result = subprocess.run(
            [sys.executable, "-m", "phonoglot_cli", *command.split()], stdin=source, capture_output=True
        )
    if result.returncode:
        sys.exit(result.stderr.decode())
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("text", type=pathlib.Path)
    parser.add_argument("--only", default="", help="keep the commands that hold this")
    args = parser.parse_args()
    print("| Command | One line | Many lines | Their text |\n|---|---|---|---|")
    for command, name in COMMANDS:
        if args.only in command:
            lines = read_input(args.text, name) if name else []
            one = min(seconds(command, lines[:1]) for _ in range(2))
            many = f"{seconds(command, lines):.2f} s | {len(lines):,} of `{name}`" if name else "|"
            print(f"| `{command}` | {one:.2f} s | {many} |", flush=True)


if __name__ == "__main__":
    main()
