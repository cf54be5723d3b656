"""A model is replaced whole or not at all, and no command writes over what it reads."""

import itertools
import os
import shutil
from pathlib import Path

import pytest

from phonoglot import PhonoglotError
from phonoglot_neural import Model, export, store, train

OLD = {"tables.npz": b"old", "encoder-0.onnx": b"same", "encoder-1.onnx": b"gone"}
NEW = {"tables.npz": b"new", "encoder-0.onnx": b"same", "ngrams.npz": b"added"}


def held(folder):
    manifest = store.read_manifest(folder)
    return {name: store.read_file(folder, manifest, name) for name in manifest["files"]}


def names(folder):
    return {path.name for path in folder.iterdir()}


def test_a_kill_at_any_step_leaves_one_whole_model(tmp_path, monkeypatch):
    folder, copies, replace = tmp_path / "model", [], os.replace
    store.write_model(folder, {}, OLD)
    (folder / "notes.txt").write_text("mine")

    def copy_and_replace(*paths):
        copies.append(shutil.copytree(folder, tmp_path / str(len(copies))))
        replace(*paths)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", copy_and_replace)
        store.write_model(folder, {}, NEW)
    assert [found for found, _ in itertools.groupby(map(held, copies))] == [OLD, NEW]
    assert (held(folder), names(folder)) == (NEW, {*NEW, "model.json", "notes.txt"})
    for copy in copies:
        store.write_model(copy, {}, OLD)
        assert held(copy) == OLD and not list(copy.glob("*.staged"))


@pytest.mark.parametrize("step", range(5))
def test_a_failed_export_leaves_the_old_model(toy_model, tmp_path, monkeypatch, step):
    folder = shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "old")
    before, files, steps, fsync = held(folder), names(folder), itertools.count(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: os.close(-1) if next(steps) == step else fsync(file))
    with pytest.raises(OSError):
        export(toy_model, folder, force=True)
    assert held(folder) == before and names(folder) - {".export.lock"} == files
    assert Model.load(folder).predict(["cixa"])[0][0].phonemes == tuple("siksa")


def test_a_model_of_links_is_replaced_without_its_original(tmp_path):
    store.write_model(tmp_path / "original", {}, OLD)
    shutil.copytree(tmp_path / "original", tmp_path / "links", copy_function=os.symlink)
    store.write_model(tmp_path / "links", {}, NEW)
    assert (held(tmp_path / "original"), held(tmp_path / "links")) == (OLD, NEW)


@pytest.mark.parametrize(
    "line",
    [
        "predict --model m -i words -o ./words",
        "predict --model m -o m/model.json taxi",
        "tokenize --model m -o m/checkpoint.npz taxi",
        "dictionary --model m --review m/tables.npz taxi",
        "vocabulary --model m -o m/model.json",
    ],
)
def test_an_output_may_not_be_an_input(phonoglot_command, toy_model, tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    before = held(shutil.copytree(toy_model, Path("m")))
    Path("words").write_text("taxi\tmy reading\n")
    assert "would overwrite" in phonoglot_command(*line.split()).stderr
    assert held(Path("m")) == before and Path("words").read_text() == "taxi\tmy reading\n"


def test_results_may_lie_beside_the_model(phonoglot_command, toy_model, tmp_path):
    folder = shutil.copytree(toy_model, tmp_path / "m")
    for command in ("predict", "tokenize"):
        assert phonoglot_command(command, "--model", folder, "-o", folder / "out.txt", "taxi").exit_code == 0
    assert (folder / "out.txt").read_text() == "t a k s i\n"


def test_training_does_not_write_over_its_dictionary(toy_dictionary, tmp_path):
    words = shutil.copy(toy_dictionary, tmp_path / "words.tsv")
    (tmp_path / "learning-curve.svg").symlink_to(words)
    with pytest.raises(PhonoglotError, match="would overwrite"):
        train(words, tmp_path)
