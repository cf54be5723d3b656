import math

import pytest

from phonoglot_packs import ranker
from phonoglot_packs.ranker_training import Trainer


def test_scores_and_their_lead():
    scores = [ranker.score({"a": 2, "b": -1}, features) for features in (["b"], ["a", "new"], ["a"], [])]
    assert (scores, ranker.best(scores), ranker.lead(scores)) == ([-1, 2, 2, 0], 1, 0)
    assert ranker.lead([3]) == math.inf
    assert ranker.hashed_score([5, 7], [0, 3, 10]) == 17


def test_weights_are_the_log_odds_of_the_weighted_examples():
    trainer = Trainer()
    trainer.add([[], ["hard"]], 1, importance=3)
    trainer.add([[], ["hard"]], 0)
    trainer.add([[], ["soft"]], {0: 0.8, 1: 0.2})
    trainer.add([[], {"valued": 2.0}], {0: 0.1, 1: 0.9})
    expected = {"hard": math.log(3), "soft": -math.log(4), "valued": math.log(9) / 2}
    assert trainer.fit(penalty=0, steps=300) == pytest.approx(expected, abs=0.02)
    assert all(abs(weight) < abs(expected[name]) - 0.1 for name, weight in trainer.fit(penalty=1).items())


def test_any_answer_of_a_set_will_do():
    trainer = Trainer()
    for _ in range(10):
        trainer.add([["a"], ["b"], ["c"]], {0, 1})
    trainer.add([["a"], ["b"]], 0)
    weights = trainer.fit(penalty=0.01)
    assert weights["a"] > max(weights["b"], weights["c"]) + 2


def test_dropout_gives_the_same_weights_each_time():
    trainer = Trainer()
    trainer.add([["a", "b"], ["c"]], 0)
    assert trainer.fit(1, dropout=0.3) == trainer.fit(1, dropout=0.3) != trainer.fit(1)


def test_an_answer_must_be_among_the_options():
    with pytest.raises(ValueError, match="none of the 2 options"):
        Trainer().add([["a"], ["b"]], 2)
