import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
import torch
from filelock import FileLock

from phonoglot import PhonoglotError
from phonoglot_neural import Model, export, train
from phonoglot_neural.dictionaries import hold_out, read_examples
from phonoglot_neural.tables import END, Example
from phonoglot_neural.training.checkpoint import load_checkpoint, save_checkpoint
from phonoglot_neural.training.network import Dropout, Ensemble
from phonoglot_neural.training.torch_engine import TorchEngine, torch_engines


def said(folder, word, language=None):
    return "".join(Model.load(folder).predict([word], language)[0][0].phonemes)


def stop_at(text):
    def log(message):
        if text in message:
            raise KeyboardInterrupt

    return log


@pytest.fixture
def unfinished(toy, toy_dictionary, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        train(toy_dictionary, tmp_path / "run", max_steps=40, log=stop_at("step 22 "), **toy.options)
    return tmp_path / "run"


@pytest.mark.parametrize(
    "shape",
    [{"layers": 2}, {"encoder": "transformer", "heads": 2, "layers": 2}, {"members": 2, "direction": "forward"}],
)
def test_the_export_agrees_with_the_torch_module(toy, toy_dictionary, tmp_path, shape):
    train(toy_dictionary, tmp_path, max_steps=20, **toy.options | shape)
    exported, thawed, original = (Model.load(tmp_path) for _ in range(3))
    network = Ensemble(exported.shape, exported.tables).eval()
    network.load_state_dict(load_checkpoint(tmp_path)["trainer"]["best"])
    original.engines = list(map(TorchEngine, network.transducers))
    thawed.engines = torch_engines(thawed, "cpu")
    words = toy.words(40, seed=3)
    wanted = [readings[0] for readings in original.predict(words)]
    for model in (exported, thawed):
        for reading, options in zip(wanted, model.predict(words, nbest=4), strict=True):
            nearest = {each.phonemes: each.probability for each in options}
            assert nearest[reading.phonemes] == pytest.approx(reading.probability, abs=0.04)

    # Decoding step by step gives what training computes in one pass.
    letters = np.array([[exported.tables.letter_ids[letter] for letter in words[0] + END]])
    chunks = np.array([list(map(exported.tables.chunks.index, wanted[0].chunks))])
    inputs, ranks = network.prepare(np.array([0]), letters, chunks)
    odds = torch.stack([member(inputs) for member in network.members]).mean(0).softmax(-1)
    assert odds.gather(-1, ranks[..., None]).prod().item() == pytest.approx(wanted[0].probability, rel=1e-3)


def test_members_that_run_both_ways_have_an_equal_say(toy, toy_dictionary, tmp_path):
    train(toy_dictionary, tmp_path, max_steps=20, **toy.options | {"members": 2})
    model = Model.load(tmp_path)
    network = Ensemble(model.shape, model.tables).eval()
    network.load_state_dict(load_checkpoint(tmp_path)["trainer"]["best"])
    model.engines = list(map(TorchEngine, network.transducers))
    assert [member.backward for member in network.transducers] == [True, False]
    for reading in model.predict(["cicete", "tamaxi"], nbest=3)[0]:
        letters = np.array([[model.tables.letter_ids[letter] for letter in "cicete" + END]])
        chunks = np.array([list(map(model.tables.chunks.index, reading.chunks))])
        inputs, ranks = network.prepare(np.array([0]), letters, chunks)
        odds = [member(inputs).softmax(-1).gather(-1, ranks[..., None]).prod().item() for member in network.members]
        assert reading.probability == pytest.approx(np.sqrt(np.prod(odds)), rel=0.02)


def test_dropout_drops_its_share_and_keeps_the_mean():
    values = Dropout(0.25)(torch.ones(100_000))
    assert (values == 0).float().mean().item() == pytest.approx(0.25, abs=0.01)
    assert values.mean().item() == pytest.approx(1, abs=0.02)


def test_a_resumed_run_ends_as_an_unbroken_one_does(toy, toy_dictionary, unfinished, tmp_path):
    messages = []
    train(toy_dictionary, unfinished, log=messages.append)
    assert "Resuming at step 20." in messages
    for seed in (0, 1):
        train(toy_dictionary, tmp_path / str(seed), max_steps=40, seed=seed, **toy.options)
    resumed, same, other = ((tmp_path / name / "decoder-0.onnx").read_bytes() for name in ("run", "0", "1"))
    assert resumed == same != other


def test_an_unfinished_run_is_not_mixed_with_another(toy, toy_dictionary, unfinished, tmp_path):
    with pytest.raises(PhonoglotError, match="differs in its size"):
        train(toy_dictionary, unfinished, size=32)
    with pytest.raises(PhonoglotError, match="differs in its data"):
        train(toy.write(tmp_path / "toy.tsv", toy.words(50)), unfinished)
    with FileLock(unfinished / ".lock"), pytest.raises(PhonoglotError, match="Another run"):
        train(toy_dictionary, unfinished)


def test_an_unfinished_run_can_be_exported_and_still_resumed(toy_dictionary, unfinished):
    with pytest.raises(PhonoglotError, match="unfinished run"):
        Model.load(unfinished)
    assert export(unfinished).predict(["tama"])[0][0].phonemes == tuple("tama")
    with pytest.raises(PhonoglotError, match="--force"):
        export(unfinished)
    assert export(unfinished, beam=4, force=True).manifest["beam"] == 4
    assert train(toy_dictionary, unfinished).mean.words == 23


@pytest.mark.parametrize(("content", "message"), [(b"", "damaged"), (b"PK\x03\x04", "damaged"), (None, "format 99")])
def test_a_bad_checkpoint_is_named(toy_dictionary, tmp_path, content, message):
    save_checkpoint(tmp_path, {"format": 99})
    if content is not None:
        (tmp_path / "checkpoint.npz").write_bytes(content)
    with pytest.raises(PhonoglotError, match=message):
        train(toy_dictionary, tmp_path)


def test_a_model_is_replaced_only_on_request_and_only_at_the_end(toy, toy_model, tmp_path):
    folder = shutil.copytree(toy_model, tmp_path / "model")
    other = toy.write(tmp_path / "other.tsv", toy.words(60), str.upper)
    with pytest.raises(PhonoglotError, match="--reinit"):
        train(other, folder)
    with pytest.raises(KeyboardInterrupt):
        train(other, folder, reinit=True, max_steps=20, log=stop_at("step 5 "), **toy.options)
    assert said(folder, "taxi") == "taksi"
    train(other, folder)
    assert said(folder, "taxi") == "TAXI"


def test_stops_when_validation_stops_improving(toy, toy_dictionary, tmp_path):
    contrary = toy.write(tmp_path / "valid.tsv", toy.words(40, seed=4), lambda word: toy.say(word.replace("ci", "kj")))
    contrary.write_text(contrary.read_text("utf-8").replace("j", "i"), "utf-8")
    messages = []
    options = toy.options | {"learning_rate": 0.004}
    train(toy_dictionary, tmp_path / "model", valid=contrary, max_steps=200, patience=2, log=messages.append, **options)
    assert messages[-1] == "Validation has stopped improving."
    assert load_checkpoint(tmp_path / "model")["trainer"]["progress"]["step"] < 200


def test_variants_of_training_words_do_not_sway_validation(toy, toy_dictionary, tmp_path):
    learnt = toy.words(500)
    new = toy.write(tmp_path / "new.tsv", [word for word in toy.words(100, seed=1) if word not in learnt])
    variants = toy.write(tmp_path / "variants.tsv", learnt[:200], lambda word: (*toy.say(word)[:-1], "m"))
    train(toy_dictionary, tmp_path / "run", valid=[new, variants], max_steps=200, **toy.options)
    *_, word_errors = load_checkpoint(tmp_path / "run")["trainer"]["progress"]["curve"][-1]
    assert word_errors < 20


def test_stops_on_time(toy, toy_dictionary, tmp_path):
    train(toy_dictionary, tmp_path, max_steps=10**9, max_minutes=0.002, **toy.options)
    assert said(tmp_path, "tama") == "tama"


def test_leaves_a_learning_curve(toy_model):
    lines = ElementTree.parse(toy_model / "learning-curve.svg").findall(".//{*}polyline")
    assert [len(line.get("points").split()) for line in lines] == [20, 20, 20]


def test_one_model_reads_several_languages(toy, tmp_path):
    toy.write(tmp_path / "one_train.tsv", toy.words(100))
    toy.write(tmp_path / "b.tsv", toy.words(100), lambda word: word.replace("x", "χ"))
    sources = [tmp_path / "one_train.tsv", f"two={tmp_path / 'b.tsv'}"]
    report = train(sources, tmp_path / "model", max_steps=30, **toy.options)
    assert list(report.languages) == ["one", "two"]
    assert [said(tmp_path / "model", "taxi", name) for name in ("one", "two")] == ["taksi", "taχi"]
    with pytest.raises(PhonoglotError, match="Name a language"):
        said(tmp_path / "model", "taxi")


def test_fine_tuning_keeps_what_was_known_and_adds_letters(toy, toy_model, tmp_path):
    few = toy.write(tmp_path / "few.tsv", [*toy.words(15, seed=5), "taza"])
    train(few, tmp_path / "tuned", start_from=toy_model, max_steps=3)
    assert [said(tmp_path / "tuned", word) for word in ("cicashe", "xomece", "zata")] == ["sikaʃ", "ksomek", "zata"]
    with pytest.raises(PhonoglotError, match="cannot change size"):
        train(few, tmp_path / "wider", start_from=toy_model, size=64)


def test_a_shipped_model_can_be_tuned_to_another_phone_set(tmp_path):
    (tmp_path / "arpa.dict").write_text("cat K AE T\ntack T AE K\nact AE K T\n")
    train(tmp_path / "arpa.dict", tmp_path / "tuned", start_from="en-US", max_steps=3)
    assert Model.load(tmp_path / "tuned").phonemes == ["AE", "K", "T"]


@pytest.mark.parametrize(
    "content",
    [
        ";;; CMUdict\nREAD  R EH D\nREAD(1)  R IY D # a verb\n",
        "read R EH D\nread(2) R IY D\n",
        "read\t0.99\t0.1\t1.0\t1.0\tR EH D\nread\t0.5\t0.1\t1.0\t1.0\tR IY D\n",
        "\ufeffread\tR EH D\r\n\r\nread\tR IY D\r\nRead\tR IY D\r\n",
    ],
)
def test_dictionaries_are_read_as_they_come(tmp_path, content):
    (tmp_path / "en.txt").write_bytes(content.encode())
    assert read_examples(tmp_path) == {"en": [Example("read", ("R", "EH", "D")), Example("read", ("R", "IY", "D"))]}


def test_the_split_keeps_a_words_variants_together(toy):
    examples = {"toy": [Example(word, (variant,)) for variant in "ab" for word in toy.words(200)]}
    held = hold_out(examples, 0)
    assert (len(held["toy"]), len(examples["toy"])) == (20, 380)
    assert {each.word for each in held["toy"]}.isdisjoint(each.word for each in examples["toy"])


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("ta\tt a\nma\n", {}, "line 2"),
        ("", {}, "no entries"),
        ("tama\tt a m a\n", {"max_length": 3}, "No entry of bad"),
        ("ta\tt a\n", {"dropout": 1.5}, "dropout must be between"),
        ("ta\tt a\n", {"max_minutes": float("nan")}, "max_minutes must be"),
        ("ta\tt a\n", {"encoder": "gru"}, "lstm or transformer"),
        ("ta\tt a\n", {"encoder": "transformer", "heads": 7}, "7 heads"),
        ("ta\tt a\n", {"device": "tpu"}, "no device 'tpu'"),
    ],
)
def test_bad_input(tmp_path, content, options, message):
    (tmp_path / "bad.tsv").write_text(content)
    with pytest.raises(PhonoglotError, match=message):
        train(tmp_path / "bad.tsv", tmp_path / "model", **options)
