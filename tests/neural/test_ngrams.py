import itertools

import numpy as np
import pytest

from phonoglot_neural import Model, export, train
from phonoglot_neural.ngrams import hashes, keys_of
from phonoglot_neural.tables import Example
from phonoglot_neural.training.corpus import Corpus, align, build_tables, count_chunks
from phonoglot_neural.training.counting import count_ngrams

ODD = ["tamato", "mosati", "sitoma", "tosima"]


@pytest.fixture(scope="module")
def folder(toy, tmp_path_factory):
    """A model of the toy spelling and four stems, each with a few endings, in which every a is ɑ."""
    folder = tmp_path_factory.mktemp("ngrams")
    odd = [stem + ending for stem in ODD for ending in ("", "mi", "to", "si")]
    words = [word for word in toy.words(500) if word not in ODD] + odd
    path = toy.write(folder / "toy.tsv", words, lambda word: toy.say(word.replace("a", "ɑ") if word in odd else word))
    train(path, folder / "model", valid=path, max_steps=100, ngrams=6, **toy.options)
    return folder / "model"


def test_ngrams_remember_a_stem(folder):
    counting, plain = Model.load(folder), Model.load(folder)
    plain.ngrams = None

    def odds(model, word):
        return {"".join(each.phonemes): each.probability for each in model.predict([word], nbest=8)[0]}

    for stem in ODD:
        wanted = stem.replace("a", "ɑ") + "mo"
        assert odds(counting, stem + "mo")[wanted] > 2 * odds(plain, stem + "mo")[wanted]
        assert sum(odds(counting, stem + "mo").values()) <= 1.001


def test_ngrams_leave_a_reading_independent_of_its_batch(toy, folder):
    model, words = Model.load(folder), toy.words(30, seed=5) + ODD
    assert model.predict(words, nbest=2) == [model.predict([word], nbest=2)[0] for word in words]


def test_an_export_keeps_the_ngrams(folder, tmp_path):
    assert export(folder, tmp_path).predict(ODD, nbest=2) == Model.load(folder).predict(ODD, nbest=2)


@pytest.mark.parametrize("order", [1, 3, 12])
def test_each_contexts_shares_and_rest_add_up_to_one(toy, order):
    aligned, _ = align({"toy": [Example(word, toy.say(word)) for word in toy.words(100)]}, {}, 64)
    tables = build_tables({"toy": count_chunks(aligned["toy"])})
    corpus = Corpus(aligned, tables, 1)
    ngrams = count_ngrams(corpus, order)
    share, rest = (dict(zip(ngrams.keys.tolist(), each.tolist(), strict=True)) for each in (ngrams.share, ngrams.rest))
    pairs = np.array(list(itertools.product(range(len(tables.letters)), range(len(tables.chunks))))).T
    word = corpus.groups[-1]
    letters, chunks = (
        np.vstack([own[0, :3, None].repeat(pairs.shape[1], 1), new])
        for own, new in zip((word.letters, word.chunks), pairs, strict=True)
    )
    keys = keys_of(hashes(np.array([0]), letters, chunks, order, backward=False))
    for length in range(min(order, 5)):
        total = sum(share.get(key, 0) for key in keys[length + 1, 4].tolist()) + rest[int(keys[length, 3, 0])]
        assert total == pytest.approx(1, abs=0.002)
