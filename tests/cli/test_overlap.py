"""No command loses a file that it reads, or writes one file twice."""

import os
from pathlib import Path

import pytest


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def files(run):
    Path("k").mkdir()
    for name in ("my.dict", "k/lexicon.txt"):
        Path(name).write_text("de d i\n")
    Path("phones.txt").write_text("a b d e\n")
    Path("a.txt").write_text("ab\n")
    run("vocabulary -l qaa -o vocab.json")
    Path("soft").symlink_to("my.dict")
    Path("folder").symlink_to("k")
    Path("dangling").symlink_to("new")
    os.link("my.dict", "hard")
    return contents()


@pytest.mark.parametrize(
    "line",
    [
        *(f"dictionary --lexicon my.dict -o {name} ab" for name in ("my.dict", "k/../my.dict", "soft", "hard")),
        "dictionary --lexicon my.dict --review my.dict ab",
        "dictionary --exclude soft --review my.dict ab",
        "dictionary --inventory phones.txt -o phones.txt ab",
        "dictionary -i my.dict -i a.txt -o ./my.dict",
        "dictionary --to kaldi -o k --exclude k/lexicon.txt ab",
        "dictionary --to kaldi -o folder/ --lexicon k/lexicon.txt ab",
        "dictionary --to kaldi -o k -i folder/lexicon.txt",
        "dictionary --to kaldi -o new --review new/lexiconp.txt ab",
        "dictionary --to kaldi -o new --review new ab",
        "dictionary -o new --review dangling ab",
        "tokenize --lexicon my.dict -o soft ab",
        "tokenize --lexicon my.dict -i my.dict -o my.dict",
        "tokenize --vocabulary vocab.json -o vocab.json ab",
        "tokenize --inventory phones.txt -o phones.txt ab",
        "tokenize --toy-vowel folder -o k/lexicon.txt ab",
        "tokenize -i a.txt -i phones.txt -o a.txt",
        "vocabulary --lexicon my.dict -o hard",
        "vocabulary --inventory phones.txt -o phones.txt",
    ],
)
def test_an_overlap_is_refused(run, files, line):
    assert "would overwrite" in run(f"{line} -l qaa", status=2).stderr
    assert contents() == files


@pytest.mark.parametrize(
    ("line", "stream", "mode"),
    [
        ("dictionary -l qaa -o a.txt", "stdin", "rb"),
        ("dictionary -l qaa --review a.txt ab", "stdout", "ab"),
        ("tokenize -l qaa -i a.txt", "stdout", "ab"),
    ],
)
def test_a_redirected_stream_counts_as_its_file(spawn, line, stream, mode):
    Path("a.txt").write_text("ab\n")
    with open("a.txt", mode) as file:
        assert spawn(line, **{stream: file}).wait(60) == 2
    assert Path("a.txt").read_text() == "ab\n"


def test_what_loses_nothing_is_allowed(run, files):
    run("vocabulary -l qaa --vocabulary vocab.json -o vocab.json")
    run(f"dictionary -l qaa -o {os.devnull} --review {os.devnull} ab")
    assert contents() == files


def test_the_input_is_closed_before_it_is_replaced(run, monkeypatch):
    """Windows cannot replace a file that is open."""
    Path("a.txt").write_text("ab\n")
    opened, states, replace = [], [], os.replace

    def track(*args):
        opened.append(open(*args))  # noqa: SIM115
        return opened[-1]

    monkeypatch.setattr("phonoglot_cli.streams.open", track, raising=False)
    monkeypatch.setattr(os, "replace", lambda *paths: states.extend(file.closed for file in opened) or replace(*paths))
    run("tokenize -l qaa -i a.txt -o a.txt")
    assert (states, Path("a.txt").read_text()) == ([True], "a b\n")


def test_the_review_loop_keeps_corrections(run):
    review = Path("r.tsv")
    run("dictionary -l qaa --review r.tsv xa 😀")
    review.write_text(corrected := review.read_text("utf-8").replace("x a", "s a"), "utf-8")
    for _ in range(2):
        result = run("dictionary -l qaa --to sphinx --lexicon r.tsv --review ./r.tsv xa de 😀")
        assert result.stdout == "de d e\nxa s a\n"
        assert review.read_text("utf-8") == corrected + "de\td e\t1\t0.90\tletters\t\n"


def test_a_review_grows_in_the_layout_that_a_spreadsheet_gave_it(run):
    saved = "\ufeffMine;;\r\nPhonemes;Note;Word\r\ns a;sure;xa".encode()
    Path("r.csv").write_bytes(saved)
    run("dictionary -l qaa --lexicon r.csv --review r.csv de 😀")
    assert Path("r.csv").read_bytes() == saved + b"\r\nd e;;de\r\n"


def test_a_second_lexicon_is_not_passed_over(run, files):
    assert "one file" in run("tokenize -l qaa --lexicon my.dict --lexicon k/lexicon.txt de", status=2).stderr
