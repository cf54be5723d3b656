import csv
import gzip
import io
import json
import random
from pathlib import Path

import pytest

TEXT_CSV = "id,text,phonemes\n1,ab,a b\n"


@pytest.mark.parametrize(
    ("flags", "source", "expected"),
    [
        ("kaldi", "u1 ab de\nu2\n\nu3\tab \n", "u1 a b d e\nu2\n\nu3 a b\n"),
        # Common Voice: quotes are text, also when they do not pair up.
        ("tsv", 'id\tsentence\tx\n1\t"ab\t\n2\tde"\t7\n', 'id\tsentence\tx\tphonemes\n1\t"ab\t\ta b\n2\tde"\t7\td e\n'),
        ("tsv", '"id"\t"text"\n1\t"a\tb"\n', '"id"\t"text"\tphonemes\n1\t"a\tb"\ta b\n'),
        ("tsv", "text\tx\nab\n", "text\tx\tphonemes\nab\t\ta b\n"),
        ("tsv", "text\nab, de\n", "text\tphonemes\nab, de\ta b d e\n"),
        ("tsv", "id,text\n1,ab\n", TEXT_CSV),
        ("tsv --punctuation", 'text\n"a ""b"""\n', 'text\tphonemes\n"a ""b"""\ta " b "\n'),
        ("tsv --column 2", "1\tab\n", "1\tab\ta b\n"),
        ("tsv --column 2 --output-column 1", "1\tab\n", "a b\tab\n"),
        ("tsv --lang-column L", "text\tl\nab\tqab\nab\t\n", "text\tl\tphonemes\nab\tqab\tɑ b\nab\t\ta b\n"),
        ("csv", "", ""),
        ("csv", "word,\nword,\n", "word,,phonemes\nword,,w o r d\n"),
        ("text", "ab\r\rde\r", "a b\n\nd e\n"),
        ("kaldi", "u1 ab\ru2 de", "u1 a b\nu2 d e\n"),
        ("kaldi", "\ufeffu1 ab\r\r\n\ufeffu2 de\n", "u1 a b\nu2 d e\n"),
        ("jsonl", '\ufeff{"text": "a"}\n' * 2, '{"text": "a", "phonemes": "a"}\n' * 2),
        ("csv", "id,text\r1,ab\r", TEXT_CSV),
        ("csv", "\ufeffid,text\n1,ab\n" * 2, TEXT_CSV * 2),
        ("csv", '\ufeff"text"\nab\n' * 2, '"text",phonemes\nab,a b\n' * 2),
        ("csv", "word\nab\nword\n", "word,phonemes\nab,a b\nword,w o r d\n"),
        ("csv", "id,text\n", "id,text,phonemes\n"),
        ("csv", "\ufeffid,text\r\n1,ab\r\n", TEXT_CSV),
        ("csv", "id,text\n1,ab,,\n", TEXT_CSV),
        ("csv", "id,text\n1,ab\nid,text\n1,ab\n", TEXT_CSV * 2),
        ("csv", "My corpus\n\nid,text\n1,ab\n\n,\n", f"My corpus\n\n{TEXT_CSV}\n,,\n"),
        ("csv", 'sep=;\nID; Text \n1,5;"a;b"\n', 'sep=;\nID; Text ;phonemes\n1,5;"a;b";a b\n'),
        ("csv", 'id, text\n1, "a, b"\n', 'id, text,phonemes\n1, "a, b",a b\n'),
        ("csv", 'id,text\n"007","a\n\n""b"""\n', 'id,text,phonemes\n"007","a\n\n""b""",a b\n'),
        ("csv --output-column text", 'id,text\n" 1,""",ab\n', 'id,text\n" 1,""",a b\n'),
        ("csv --column b --output-column c", "text,b\nde,ab\n", "text,b,c\nde,ab,a b\n"),
        ("csv --punctuation", 'text\n"a,b"\n-ab\n', 'text,phonemes\n"a,b","a , b"\n-ab, - a b\n'),
        ("jsonl", '{"n":1.10,"text":"\\u0061b","m":1e999}\n\n',
         '{"n":1.10,"text":"\\u0061b","m":1e999, "phonemes": "a b"}\n\n'),
        ("jsonl", '{"Sentence": null} \n', '{"Sentence": null, "phonemes": ""}\n'),
        ("jsonl", '{"text": 2}\n', '{"text": 2, "phonemes": "t w o"}\n'),
        ("jsonl --ids", '{"text": "ab"}\n', '{"text": "ab", "phonemes": [4, 5]}\n'),
        ("jsonl --output-column text", '{"a":{"text":1}, "text" : "ab" }\n', '{"a":{"text":1}, "text" : "a b" }\n'),
        ("jsonl --lang-column l", '{"text":"a","l":"qab"}\n', '{"text":"a","l":"qab", "phonemes": "ɑ"}\n'),
        ("ljspeech", 'a|"$2|ab\n\nb|de|\nc||\n', 'a|"$2|a b\n\nb|de|d e\nc||\n'),
        ("ljspeech", "a|ab\n", "a|a b\n"),
        ("ljspeech", "id|text|normalized\na|de|ab\n", "id|text|normalized\na|de|a b\n"),
        ("ljspeech --column 2", "a|de|ab\n", "a|de|d e\n"),
        ("ljspeech --column 3 --output-column 3", "a|x|ab|y\n", "a|x|a b|y\n"),
    ],
)  # fmt: skip
def test_format(run, flags, source, expected):
    result = run(f"tokenize -l qaa --format {flags}", source)
    assert (result.stdout, result.stderr) == (expected, "")


@pytest.mark.parametrize(
    ("flags", "source", "message"),
    [
        ("csv", "id,body\n1,ab\n", "line 1: there is no column 'text' or 'sentence' among 'id', 'body'"),
        ("csv --column x", "Title\nid,text\n" + "1,ab\n" * 30, "line 2: there is no column 'x' among 'id', 'text'"),
        ("csv", "a|ab|ab\n", "--format ljspeech"),
        ("csv", "text,text\na,b\n", "line 1: several columns are named 'text'"),
        ("csv", "text,phonemes\na,b\n", "line 1: the column 'phonemes' exists"),
        ("csv", 'id,text\n1,"a\nb"\n2,a,b\n', "line 4: this row has 3 fields, but the first has 2"),
        ("csv", "id,text\n1\n", "line 2: this row has 1 field"),
        ("csv", 'id,text\n1,"ab\n2,de\n', "line 2: the quotes do not pair up"),
        ("csv", 'id,text\n1,"ab\n2,"de" f\n', "line 2: the quotes do not pair up"),
        ("csv", "id,text,x\r1,ab,2\n", "line 1: a carriage return"),
        ("kaldi", "u0 a\nu1 ab\ru2 de\n", "line 2: a carriage return"),
        ("text", "a\nab\rde\n", "line 2: a carriage return"),
        ("csv", "id,text\n1,ab\n\ufefftext,id\nde,2\n", "line 3: a file with other columns"),
        ("jsonl", '{"text": "a"}\r{"text": "a"}\n', "line 1: a carriage return"),
        ("tsv", 'text\tid\n"ab\nde"\t1\n', "line 2: this row ends inside quotes"),
        ("csv --column 3", "1,ab\n", "--column must be a number from 1 to 2"),
        ("tsv --lang-column l", "text\nab\n", "line 1: --lang-column: there is no column 'l'"),
        ("tsv --lang-column l", "text\tl\nab\tqaa\nab\tnosuchlanguage\n", "line 3: Cannot read the language"),
        ("jsonl", '{"text": "a"}\n{"text": "a\n', "line 2: broken JSON"),
        ("jsonl", '["a"]\n', "line 1: each line must be one JSON object"),
        ("jsonl", "[" * 100_000, "line 1: the JSON is nested too deeply"),
        ("jsonl", '{"body": "a"}\n', "line 1: there is no key 'text'; name one with --column (the keys are 'body')"),
        ("jsonl", '{"text": ["a"]}\n', "line 1: the value of 'text' is not a string"),
        ("jsonl", '{"text": "a", "phonemes": 1}\n', "line 1: the key 'phonemes' exists"),
        ("ljspeech", "ab\n", "line 1: expected id|text|normalized text"),
        ("ljspeech", "a|b|d|e\n", "for 4 fields, give --column a number"),
        ("ljspeech", "a|b\na|b|d\n", "line 2: this row has 3 fields"),
        ("ljspeech --word-separator '|'", "a|b|b\na|b|d e\n", "line 2: the result holds '|'"),
    ],
    ids=lambda value: value[:30],
)
def test_error_names_cause_and_place(run, flags, source, message):
    stderr = run(f"tokenize -l qaa --format {flags}", source, status=1).stderr
    assert stderr.startswith("Error: stdin, line") and message in stderr


def test_a_row_with_text_needs_a_language(run):
    command = "tokenize --format csv --lang-column l"
    assert run(command, "text,l\n,\nab,qaa\n").stdout == "text,l,phonemes\n,,\nab,qaa,a b\n"
    assert "line 3: the row names no language" in run(command, "text,l\nab,qaa\nab,\n", status=1).stderr


def test_the_file_name_implies_the_format(run):
    Path("a.CSV.gz").write_bytes(gzip.compress(b"id,text\n1,ab\n"))
    Path("text").write_text("ab de\n")
    assert run("tokenize -l qaa -i a.CSV.gz").stdout == TEXT_CSV
    assert run("tokenize -l qaa -i text").stdout == "a b d e\n"
    Path("utt2spk").touch()
    assert run("tokenize -l qaa -i text").stdout == "ab d e\n"


def random_cell(rng, banned=""):
    marks = [mark for mark in 'abde ""\',;|\t\n\\{}:=é世\u2028\x0b\x85' if mark not in banned]
    return "".join(rng.choices(marks, k=rng.randrange(8)))


def phonemes(run, texts):
    return run("tokenize -l qaa", "".join(text.replace("\n", " ") + "\n" for text in texts)).stdout.split("\n")[:-1]


@pytest.mark.parametrize("output", ["phonemes", "text"])
@pytest.mark.parametrize("separator", ",;\t")
def test_csv_cells_survive(run, separator, output):
    rng, file = random.Random(1), io.StringIO()
    rows = [[random_cell(rng) for _ in range(3)] for _ in range(300)]
    csv.writer(file, delimiter=separator).writerows([["a", "text", "b"], *rows])
    written = run(f"tokenize -l qaa --format csv --output-column {output}", file.getvalue()).stdout
    expected = [
        {"a": a, "text": text, "b": b} | {output: said}
        for (a, text, b), said in zip(rows, phonemes(run, [row[1] for row in rows]), strict=True)
    ]
    assert list(csv.DictReader(io.StringIO(written), delimiter=separator)) == expected


@pytest.mark.parametrize("output", ["phonemes", "text"])
def test_json_members_survive(run, output):
    rng = random.Random(2)
    rows = [{random_cell(rng): [{"text": rng.random()}], "text": random_cell(rng), "n": 10**30} for _ in range(300)]
    source = "".join(json.dumps(row, ensure_ascii=rng.random() < 0.5) + "\n" for row in rows)
    written = run(f"tokenize -l qaa --format jsonl --output-column {output}", source).stdout.split("\n")[:-1]
    said = phonemes(run, [row["text"] for row in rows])
    assert list(map(json.loads, written)) == [row | {output: own} for row, own in zip(rows, said, strict=True)]


@pytest.mark.parametrize(
    ("flags", "banned", "before", "after"),
    [
        ("tsv --column 2", "\t\n", "u{0}\t{1}\t{2}", "u{0}\t{1}\t{2}\t{3}"),
        ("ljspeech --column 3", "|\n", "u{0}|{2}|{1}", "u{0}|{2}|{3}"),
        ("kaldi", "\n", "u{0} {1}", "u{0} {3}"),
    ],
)
def test_unquoted_fields_survive(run, flags, banned, before, after):
    rng = random.Random(3)
    rows = [(number, "a " + random_cell(rng, banned), random_cell(rng, banned)) for number in range(300)]
    written = run(f"tokenize -l qaa --format {flags}", "\n".join(before.format(*row) for row in rows)).stdout
    said = phonemes(run, [row[1] for row in rows])
    assert written == "".join(after.format(*row, own) + "\n" for row, own in zip(rows, said, strict=True))


@pytest.mark.parametrize("name", ["text", "kaldi", "tsv", "csv", "jsonl", "ljspeech"])
def test_any_bytes_give_a_line_for_a_line_or_one_error(run, name):
    rng = random.Random(4)
    parts = [*(bytes([byte]) for byte in b'a ,;|\t"\n\n\r{}:\0\xff\x1b'), b"text", b'{"text":"', b'"}\n', b"\\ud800"]
    for _ in range(60):
        source = rng.choice([b"", b"id,text\n", b"text\n", b"a|b|d\n"]) + b"".join(rng.choices(parts, k=6)) + b"\n"
        result = run(f"tokenize -l qaa --format {name}", source, status=None)
        if result.exit_code:
            assert result.stderr.startswith("Error: stdin, line") and result.stderr.count("\n") == 1, source
        else:
            assert result.stdout_bytes.count(b"\n") == source.count(b"\n"), source
        assert "\x1b" not in result.stderr


def test_every_input_is_read(run):
    for name, content in {
        "a": "ab",
        "b": "de 😀\n",
        "a.csv": "id,text\n1,ab",
        "b.csv": "Title\nid,text\n2,de\n",
    }.items():
        Path(name).write_text(content, "utf-8")
    both = run("tokenize -l qaa -i a -i b")
    assert both.stdout == "a b\nd e\n" and "of b could not" in both.stderr and "line 1" in both.stderr
    assert run("tokenize -l qaa -i a.csv -i b.csv").stdout == TEXT_CSV + "2,de,d e\n"
    assert run("dictionary -l qaa --to sphinx -i a -i b.csv").stdout == "ab a b\nde d e\n"
    assert run("explain -l qaa -i a -i b").stdout.count("Spoken") == 2
    assert "different formats" in run("tokenize -l qaa -i a -i b.csv", status=2).stderr
    Path("b.csv").write_text("text,id\nde,2\n")
    assert "other columns" in run("tokenize -l qaa -i a.csv -i b.csv", status=1).stderr
