import gzip
import json
from pathlib import Path

import pytest

from phonoglot import MAX_TEXT


@pytest.mark.parametrize(
    ("flags", "stdin", "expected"),
    [
        ("'ab de'", None, "a b d e\n"),
        ("ab de", None, "a b d e\n"),
        ("''", "unread", "\n"),
        ("'ab\nde'", None, "a b\nd e\n"),
        ("", "", ""),
        ("", "ab\n\n...\nde", "a b\n\n\nd e\n"),
        ("", "\ufeffab\r\nde\r\n", "a b\nd e\n"),
        ("", "a b\x0bd\x0ce\x1cf\x85h\u2028i\n", "a b d e f h i\n"),
        ("-i -", "ab\n", "a b\n"),
        ("--combine", "Ab,\tde\n\n", "Ab, de\ta b d e\n\n"),
        ("--combine --format kaldi", "u1 ab\n", "u1 ab\ta b\n"),
        ("--join", "ab, de\n", "ab de\n"),
        ("--join --punctuation --stress", "ab, data!\n", "ab, dˈata!\n"),
        ("--word-separator '|'", "ab de\n", "a b | d e\n"),
        ("--words", "Ab, $2!\n", "ab two dollars\n"),
        ("--ids", "ab\n\n", "4 5\n\n"),
        ("--ids --combine", "ab\n", "ab\t4 5\n"),
        ("-a xsampa", "the\n", "d @\n"),
        ("--no-use-lexicon --backends letters", "the\n", "t h e\n"),
        ("--mumble", "ab\n", "ə b\n"),
        ("--toy-vowel o", "ab\n", "o b\n"),
        ("--encoding utf-16", "ab\r\n世界\r\n".encode("utf-16"), "a b\ns e\n"),
        ("--encoding gb18030", "世界\n".encode("gb18030"), "s e\n"),
        ("--encoding UTF8 --format kaldi", "\ufeffu1 ab\n", "u1 a b\n"),
        ("", gzip.compress(b"ab\n") + gzip.compress(b"de\n"), "a b\nd e\n"),
    ],
)
def test_output(run, flags, stdin, expected):
    result = run(f"tokenize -l qaa {flags}", stdin)
    assert (result.stdout, result.stderr) == (expected, "")


@pytest.mark.parametrize(
    ("flags", "stdin", "status", "message"),
    [
        ("ab", None, 2, "Name the language with -l"),
        ("-l nosuchlanguage ab", None, 1, "'nosuchlanguage'"),
        ("-l qaa -i missing.txt", None, 1, "missing.txt: No such file"),
        ("-l qaa -o no/folder.txt ab", None, 1, "no/folder.txt: No such file"),
        ("-l qaa -i a.txt ab", None, 2, "not both"),
        ("-l qaa --ids --join ab", None, 2, "--join and --ids"),
        ("-l qaa --combine --format csv", "", 2, "--combine is for"),
        ("-l qaa --encoding rot13", "", 2, "not a text encoding"),
        ("-l qaa --column text", "", 1, "only with --format"),
        ("-l qaa -a runes", "", 1, "no alphabet 'runes'"),
        ("-l qaa --lexicon missing.tsv ab", None, 1, "missing.tsv"),
        ("--lang-column l --format csv --ids", "", 2, "--vocabulary"),
        ("-l qaa", b"ab\nd\xe9\n", 1, "stdin, line 2: not UTF-8"),
        ("-l qaa", "ab".encode("utf-16"), 1, "--encoding"),
        ("-l qaa", gzip.compress(b"ab\n" * 99)[:-9], 1, "stdin: the gzip data is damaged"),
        ("-l qaa --strict", "ab\n" * 2500 + "ab 😀\n", 1, "stdin, line 2501: cannot read '😀'"),
        ("-l qaa --strict --json", "ab\n😀\n", 1, "stdin, line 2: cannot read '😀'"),
        ("-l qaa", "ab\n" + "a" * (MAX_TEXT + 1), 1, "stdin, line 2: longer than"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_error(run, flags, stdin, status, message):
    stderr = run(f"tokenize {flags}", stdin, status).stderr
    assert message in stderr.splitlines()[-1]
    assert status == 2 or stderr.count("\n") == 1


def test_json(run):
    found = json.loads(run("tokenize -l qaa --json --format kaldi", "u1 Data $2 😀\n").stdout)
    assert (found["id"], found["text"], found["tokens"][:2], found["ids"][:2]) == (
        "u1",
        "Data $2 😀",
        ["d", "a"],
        [6, 4],
    )
    assert [(w["spoken"], w["start"], w["end"], w["source"], w["confidence"]) for w in found["words"]] == [
        ("data", 0, 4, "list", 1),
        ("two", 5, 7, "letters", 0.9),
        ("dollars", 5, 7, "letters", 0.9),
    ]
    assert [(problem["text"], problem["start"]) for problem in found["problems"]] == [("😀", 8)]


def test_problems_are_summed_up(run):
    result = run("tokenize -l qaa", "ab\n☃ ab\n😀\n😀\n" + " ".join(map(chr, range(0x1F601, 0x1F615))))
    assert result.stdout == "a b\na b\n\n\n\n"
    first, second, third, *_, last = result.stderr.splitlines()
    assert "23 parts" in first
    assert second.startswith("  line 3: '😀'") and second.endswith("(2 times)")
    assert third.startswith("  line 2: '☃'")
    assert "12 more" in last


def test_a_failing_stage_is_one_line(run):
    (error,) = [line for line in run("tokenize -l qaa boom", status=1).stderr.splitlines() if "'toy'" in line]
    assert error.startswith("Error:") and "RuntimeError" in error and "PHONOGLOT_DISABLE=toy" in error


def test_gzip_output_is_the_same_each_time(run):
    run("tokenize -l qaa ab -o one.gz")
    run("tokenize -l qaa ab -o two.gz")
    assert Path("one.gz").read_bytes() == Path("two.gz").read_bytes()
    assert gzip.decompress(Path("one.gz").read_bytes()) == b"a b\n"


def test_output_may_be_the_input(run):
    Path("a.txt").write_text("ab\n" * 5000)
    run("tokenize -l qaa -i a.txt -o a.txt")
    assert Path("a.txt").read_text() == "a b\n" * 5000


def test_a_failed_run_leaves_the_old_file(run):
    Path("a.txt").write_bytes(old := b"ab\n" * 5000 + b"\xff\n")
    run("tokenize -l qaa -i a.txt -o a.txt", status=1)
    assert [(path.name, path.read_bytes()) for path in Path().iterdir()] == [("a.txt", old)]


@pytest.mark.parametrize("unit", ["a", "9", "1,", "[a](/"])
def test_a_flood_gives_one_line_and_a_short_report(run, unit):
    result = run("tokenize -l qaa", unit * 300_000 + "\nab\n")
    assert result.stdout.split("\n")[1:] == ["a b", ""]
    assert 0 < len(result.stderr) < 2000
