"""What only a real process shows: pipes, signals, terminals, workers and imports."""

import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pty, resource = pytest.importorskip("pty"), pytest.importorskip("resource")
JOBS = pytest.mark.parametrize("jobs", [1, 2])


def ask(process, line):
    process.stdin.write(line)
    process.stdin.flush()
    assert select.select([process.stdout], [], [], 60)[0], "no answer while the pipe is open"
    return process.stdout.readline()


@JOBS
def test_a_pipe_is_answered_at_once_and_ctrl_c_is_quiet(spawn, jobs):
    process = spawn(f"tokenize -l qaa --format csv -j {jobs}", start_new_session=True)
    assert ask(process, b"text\n") == b"text,phonemes\n"
    assert ask(process, b"ab\nd") == b"ab,a b\n"
    assert ask(process, b"e\n") == b"de,d e\n"
    os.killpg(process.pid, signal.SIGINT)
    assert (process.wait(60), process.stderr.read()) == (130, b"")


@JOBS
def test_a_closed_pipe_is_quiet(spawn, jobs):
    Path("a.txt").write_text("ab de\n" * 100_000)
    process = spawn(f"tokenize -l qaa -i a.txt -j {jobs}")
    assert process.stdout.readline() == b"a b d e\n"
    process.stdout.close()
    assert (process.wait(60), process.stderr.read()) == (141, b"")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupted_run_leaves_the_old_file(spawn, number):
    Path("out.txt").write_text("old")
    process = spawn("tokenize -l qaa -o out.txt")
    process.stdin.write(b"ab de\n" * 50_000)  # more than a pipe holds, so the run is under way
    process.stdin.flush()
    process.send_signal(number)
    assert (process.wait(60), process.stderr.read()) == (128 + number, b"")
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("out.txt", "old")]


@pytest.mark.parametrize("name", ["out.txt", "out.gz"])
def test_a_full_disk_leaves_the_old_file(spawn, name):
    Path(name).write_text("old")
    process = spawn(
        f"tokenize -l qaa -o {name}", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))
    )
    _, stderr = process.communicate(b"ab de\n" * 100, 60)
    assert (process.returncode, stderr) == (1, f"Error: {name}: File too large\n".encode())
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [(name, "old")]


def test_jobs_give_the_same_bytes(spawn):
    texts = ["the lead", '"a,\n😀"', "$2 data", "", "ab ☃"]
    rows = [f"{number},{texts[number % 5]},{'qaa' if number % 3 else 'qab'}\n" for number in range(17_000)]
    Path("a.csv").write_text("id,text,l\n" + "".join(rows), "utf-8")
    one, three = (spawn(f"tokenize --lang-column l -i a.csv -j {jobs}").communicate(timeout=120) for jobs in (1, 3))
    assert one == three
    assert one[0].endswith("16999,ab ☃,qaa,a b\n".encode()) and b"6,800 parts" in one[1]


@pytest.mark.parametrize(
    ("flags", "last", "status", "message"),
    [
        ("--strict", "😀", 1, "Error: a.txt, line 5001: cannot read"),
        ("", "die", 1, "Error: A worker process died"),
        ("", "boom", 1, "plugin 'toy' failed"),
    ],
)
def test_trouble_in_a_worker_is_told_once(spawn, flags, last, status, message):
    Path("a.txt").write_text(("ab\n" * 5000 + last + "\n") * 2, "utf-8")
    process = spawn(f"tokenize -l qaa -i a.txt -j 2 {flags}")
    stderr = process.communicate(timeout=60)[1].decode()
    assert (process.returncode, stderr.count(message), "Traceback" in stderr) == (status, 1, False)


def test_workers_end_when_the_parent_is_killed(spawn):
    process = spawn("tokenize -l qaa -j 2")
    assert ask(process, b"ab\n") == b"a b\n"
    process.kill()
    assert process.communicate(timeout=60) == (b"", b"")  # the workers hold these pipes open while they live


def test_a_terminal_gets_no_escapes_and_utf_8(spawn):
    ours, theirs = pty.openpty()
    process = spawn("tokenize -l qaa --combine", {"PYTHONIOENCODING": "ascii"}, stdout=theirs)
    process.communicate(b"the \x1b[a\n", 60)
    assert os.read(ours, 100).decode() == "the \\u001b[a\td ə a\r\n"
    os.close(ours), os.close(theirs)


@pytest.mark.parametrize(
    ("words", "expected"), [("gr", "greet"), ("tokenize --mum", "--mumble"), ("explain -l qab", "qab")]
)
def test_completion(spawn, words, expected):
    variables = {"COMP_WORDS": f"phonoglot {words}", "COMP_CWORD": str(len(words.split()))}
    process = spawn("", variables | {"_PHONOGLOT_COMPLETE": "bash_complete"})
    assert process.communicate(timeout=60)[0].decode() == f"plain,{expected}\n"


def test_help_imports_no_language_library():
    command = [sys.executable, "-X", "importtime", "-m", "phonoglot_cli", "--help"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.split("|")[-1].strip().split(".")[0] for line in log.splitlines()}
    heavy = "numpy torch onnxruntime jieba pypinyin MeCab epitran panphon opencc icu4py unicode_rbnf tqdm"
    assert "click" in imported and imported.isdisjoint(heavy.split())


def test_dev_stdout_is_written_to_and_not_replaced(spawn):
    with open("log.txt", "ab") as log:
        log.write(b"old\n")
        log.flush()
        spawn("tokenize -l qaa ab -o /dev/stdout", stdout=log).communicate(timeout=60)
    assert Path("log.txt").read_text() == "old\na b\n"


def test_a_hang_up_stays_ignored_under_nohup(spawn):
    process = spawn("tokenize -l qaa", preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN))
    assert ask(process, b"ab\n") == b"a b\n"
    process.send_signal(signal.SIGHUP)
    assert ask(process, b"de\n") == b"d e\n"


def test_windows_does_not_expand_text():
    script = """
import sys, types, os, click.core
from phonoglot_cli.__main__ import main
click.core.os = types.SimpleNamespace(**vars(os) | {"name": "nt"})
sys.argv = ["phonoglot", "tokenize", "-l", "en", "--combine", "$HOME"]
main()
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.startswith(b"$HOME\t")


@pytest.mark.parametrize(
    ("line", "stdin", "times"),
    [
        ("tokenize -l qac --format csv --lang-column l -j 2", b"text,l\n" + b"ab,qaa\nab,\n" * 9000, 1),
        ("tokenize -l qac --json", b"ab\nde\n", 1),
        ("explain -l qac", b"ab\nde\n", 1),
        ("dictionary -l qac", b"ab\nde\n", 1),
        ("interactive -l qaa", b"ab\n:lang qac\nab\nde\n", 1),
        ("tokenize -l qac --lexicon my.dict", b"ab\nde\n", 1),
        ("tokenize -l qac --lexicon my.dict", b"ab\nAb.\n", 0),
        ("tokenize -l qaa", b"ab\n", 0),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_guessed_language_is_named_once(spawn, line, stdin, times):
    Path("my.dict").write_text("ab a b\n")
    stdout, stderr = spawn(line).communicate(stdin, 120)
    assert stdout and stderr.count(b"Guessed Toy (qac) is guessed") == stderr.count(b"\n") == times
