import hashlib
import re
import subprocess
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner

from phonoglot import PhonoglotError, find_language, read_tokenizer
from phonoglot_cli.main import cli
from phonoglot_lexicons import commands, fetch, manifest

TRUSTING = Path(__file__).with_name("trusting")


def run(*arguments):
    return CliRunner().invoke(cli, ["lexicon", *map(str, arguments)], catch_exceptions=False)


def first_word(language, text, **options):
    pack = TRUSTING if language == "deu" else None
    return read_tokenizer(language, **{"pack": pack, **options}).analyze(text).words[0]


def stored():
    return sorted(path.name for path in manifest.folder().glob("*"))


def test_an_installed_lexicon_answers_first_until_it_is_removed(upstream):
    result = run("install", "de")
    assert (result.exit_code, upstream.requests) == (0, [upstream.german_path])
    assert "CC BY-SA" in result.stdout
    assert first_word("deu", "Baum").source == "wikipron"
    assert first_word("deu", "Baum", use_lexicon=False).source != "wikipron"
    assert first_word("deu", "Baum", lexicon={"Baum": "b a"}).phonemes == ["b", "a"]
    assert run("list", "--installed").stdout.split()[:3] == ["deu_latn", "deu", "installed"]
    assert run("remove", "deu").stdout == "Removed deu_latn\n"
    assert first_word("deu", "Baum").source != "wikipron"
    assert run("list", "deu").stdout.split()[2] == "available"


@pytest.mark.parametrize(
    ("installed", "language", "word", "expected"),
    [
        ("deu", "deu", "Reif", "v eː k l"),
        ("deu", "deu", "reif", "v ɛ k l"),
        ("deu", "deu", "BAUM", "k a t ə"),
        ("deu", "deu", "UNO", "k a"),
        ("deu", "deu", "uno", None),  # an acronym is not the word
        ("deu", "deu", "b", None),  # a letter's name
        ("deu", "deu", "Haus", None),  # not IPA
        ("deu", "deu", "laufen", "m a ə n"),
        ("pt", "pt-BR", "casa", "b i"),
        ("pt", "pt-PT", "casa", None),
        ("por_latn_po", "pt-PT", "casa", "p u"),
        ("sr", "hr", "voda", "k a"),
        ("sr", "sr", "вода", "k u"),
        ("tr", "tr", "ırmak", "k a"),
        ("yue", "yue", "狗", "m ɐ ˨˩ l ɪ ŋ ˧˥"),
    ],
)
def test_readings(installed, language, word, expected):
    assert run("install", installed).exit_code == 0
    words = read_tokenizer(language, pack=TRUSTING).analyze(word).words
    assert [" ".join(w.phonemes) for w in words if w.source == "wikipron"] == ([expected] if expected else [])


def test_a_sure_model_that_learned_from_a_better_dictionary_stands():
    before = first_word("deu", "Baum", pack=None).phonemes
    run("install", "deu")
    word = first_word("deu", "Baum", pack=None)
    assert (word.phonemes, word.variants) == (before, [["k", "a", "t", "ə"]])


def test_the_reading_nearest_to_the_other_backends_comes_first():
    run("install", "deu")
    word = first_word("deu", "Tisch")
    assert (word.phonemes, word.variants) == (["t", "ɪ", "ʃ", "t"], [["b", "uː", "m"]])


@pytest.mark.parametrize(("language", "word"), [("eng", "hello"), ("jpn", "ねこ")])
def test_a_language_with_its_own_plugin_keeps_its_lexicon(language, word):
    before = first_word(language, word)
    assert "--backends wikipron" in run("install", language).stdout
    assert first_word(language, word) == before


def test_such_a_language_can_still_ask_for_it():
    run("install", "eng")
    assert first_word("eng", "hello", backends=["wikipron"]).phonemes == ["k", "æ", "t"]


@pytest.mark.parametrize("depth", [0, 1, 4], ids=["addresses", "clone", "flat"])
def test_folders_and_mirrors(upstream, tmp_path, depth):
    layout = "/".join(upstream.german_path.split("/")[1 + depth :])
    content = upstream.files[f"/mirror/{layout}"] = upstream.files.pop(upstream.german_path)
    file = tmp_path / "copy" / layout
    file.parent.mkdir(parents=True)
    file.write_bytes(b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"))
    for origin in (tmp_path / "copy", file, f"{upstream.url}/mirror/", f"{upstream.url}/mirror/{layout}"):
        assert run("install", "deu", "--from", origin).exit_code == 0
        assert run("remove", "deu").exit_code == 0


def test_a_clone_gives_a_file_that_its_branch_no_longer_has(monkeypatch, tmp_path):
    def git(command):
        command = f"git -c user.name=a -c user.email=a@example.com {command}"
        return subprocess.check_output(command.split(), cwd=tmp_path, text=True).strip()

    content = b"Baum\tk a\n"
    git("init -q clone")
    (tmp_path / "clone/deu.tsv").write_bytes(content)
    for command in ("add .", "commit -qm a", "rm -q deu.tsv", "commit -qm b --allow-empty"):
        git(f"-C clone {command}")
    commit = git("-C clone rev-parse HEAD~")
    source = manifest.Source("deu_latn", "deu", commit, "deu.tsv", len(content), hashlib.sha256(content).hexdigest())
    monkeypatch.setattr(manifest, "sources", lambda: [source])
    git(f"clone -q --depth 1 {(tmp_path / 'clone').as_uri()} shallow")
    assert f"git fetch origin {commit}" in run("install", "deu", "--from", tmp_path / "shallow").stderr
    assert run("install", "deu", "--from", tmp_path / "clone").exit_code == 0
    assert first_word("deu", "Baum").phonemes == ["k", "a"]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (lambda server: server.files.update({server.german_path: b"Baum\tb\n"}), "SHA-256"),
        (lambda server: server.files.update({server.german_path: b"x" * 10_000}), "SHA-256"),
        (lambda server: setattr(server, "cut_after", 20), "cut short"),
        (lambda server: server.files.clear(), "404"),
        (lambda server: setattr(server, "status", 503), "503"),
    ],
    ids=["wrong hash", "too long", "cut", "missing", "server error"],
)
def test_a_failed_download_leaves_the_old_lexicon(upstream, fault, message):
    run("install", "deu")
    fault(upstream)
    result = run("install", "deu")
    assert result.exit_code == 1
    assert message in result.stderr
    assert stored() == ["deu_latn.lexicon"]
    assert first_word("deu", "Baum").source == "wikipron"


def test_a_silent_server(upstream, monkeypatch):
    answer = threading.Event()
    upstream.before_answer = answer.wait
    upstream.handle_error = lambda *_: None
    monkeypatch.setattr(fetch, "TIMEOUT", 0.05)
    result = run("install", "deu")
    answer.set()
    assert "timed out" in result.stderr
    assert not stored()


def test_two_installs_at_once(upstream):
    upstream.before_answer = threading.Barrier(2, timeout=30).wait
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(commands.install.callback, [("deu",)] * 2, [None] * 2))
    assert stored() == ["deu_latn.lexicon"]
    assert first_word("deu", "Baum").phonemes == ["k", "a", "t", "ə"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("install germen", "Did you mean deu"),
        ("install deu rus", "no WikiPron lexicon of Russian"),
        ("install deu --from {tmp}/nowhere", "does not exist"),
        ("install deu --from {tmp}", "has no file deu_latn_broad.tsv"),
        ("install deu --from http://me:secret@{host}", "cannot hold a password"),
        ("remove deu", "No lexicon of 'deu' is installed"),
    ],
)
def test_bad_requests(upstream, tmp_path, arguments, message):
    result = run(*(part.format(tmp=tmp_path, host=upstream.url[7:]) for part in arguments.split()))
    assert result.exit_code == 1
    assert message in result.stderr
    assert "secret" not in result.output
    assert not upstream.requests
    assert not stored()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda content: content.replace(b"lexicon 2\n", b"lexicon 3\n"), "format version 3"),
        (lambda content: content[:-5], "damaged"),
        (lambda content: b"", "damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_an_error_that_installing_mends(change, message):
    run("install", "deu")
    file = manifest.folder() / "deu_latn.lexicon"
    file.write_bytes(change(file.read_bytes()))
    with pytest.raises(PhonoglotError, match=message):
        first_word("deu", "Baum")
    assert "unreadable" in run("list", "deu").stdout
    run("install", "deu")
    assert first_word("deu", "Baum").source == "wikipron"


def test_a_file_of_version_1_still_opens():
    run("install", "deu")
    rows = "baum\tb a ʊ̯ m\tb ɔ m\nhaus\th a ʊ̯ s"
    (manifest.folder() / "deu_latn.lexicon").write_bytes(b"phonoglot-lexicon 1\n" + zlib.compress(rows.encode()))
    word = first_word("deu", "Baum")
    assert (word.source, "".join(word.phonemes), word.variants) == ("wikipron", "baʊ̯m", [["b", "ɔ", "m"]])


def test_every_lexicon_of_the_manifest_is_pinned_and_reaches_its_language(upstream):
    assert len(upstream.real_sources) > 300
    for source in upstream.real_sources:
        assert find_language(source.tag).tag == source.tag
        assert re.fullmatch("[0-9a-f]{40} [0-9a-f]{64}", f"{source.commit} {source.sha256}")
