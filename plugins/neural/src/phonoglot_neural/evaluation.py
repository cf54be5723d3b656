"""Score a trained model, the shipped models or any other backend against dictionaries."""

import importlib.util
import sys
from collections.abc import Sequence

from phonoglot import PhonoglotError, ipa, read_tokenizer
from phonoglot_neural.dictionaries import FilePath, Sources, read_examples
from phonoglot_neural.extras import needs_extra
from phonoglot_neural.g2p import read_g2p
from phonoglot_neural.model import Model
from phonoglot_neural.scoring import Distance, Report, score
from phonoglot_neural.tables import Chunk, Example

__all__ = ["Report", "evaluate"]


def evaluate(
    dictionaries: Sources,
    model: FilePath | None = None,
    *,
    language: str | None = None,
    backends: Sequence[str] = (),
    nbest: int = 1,
    distance: bool = False,
    device: str = "cpu",
) -> Report:
    """Score the model in the folder `model`, or the named backends, or else the shipped models.

    A trained model's symbols are compared as they are. Anything else speaks IPA: both sides are then cut the same
    way, and stress counts only if the references mark it.
    """
    if model and backends:
        raise PhonoglotError("Score either a model or backends, not both at once.")
    measure = _phonological_distance() if distance else None
    if model and not language and len(languages := Model.load(model).languages) == 1:
        language = languages[0]
    examples = read_examples(dictionaries, language)
    stressed = {name: any("ˈ" in "".join(each.phonemes) for each in own) for name, own in examples.items()}

    def read(words: list[str], name: str) -> list[list[Chunk]]:
        if backends:
            found = _read_by_backends(words, name, backends, stressed[name])
        else:
            predictions = read_g2p(model=model, device=device).predict(words, name, nbest)
            found = [[tuple(each.phonemes) for each in own] for own in predictions]
        return found if model else [[_recut(each, stressed[name]) for each in own[:nbest]] for own in found]

    if not model:
        examples = {
            name: [Example(each.word, _recut(each.phonemes, stressed[name])) for each in own]
            for name, own in examples.items()
        }
    return score(examples, read, nbest, measure)


def _read_by_backends(words: list[str], language: str, backends: Sequence[str], stress: bool) -> list[list[Chunk]]:
    found = []
    for utterance in read_tokenizer(language, backends=list(backends), stress=stress).analyze_many(words):
        variants = utterance.words[0].variants if len(utterance.words) == 1 else []
        found.append(list(dict.fromkeys(map(tuple, [utterance.tokens, *variants]))))
    return found


def _recut(phonemes: Chunk, stress: bool) -> Chunk:
    """One letter to a segment, so that `oʊ` matches `o ʊ` and `t͡ʃ` matches `t ʃ`."""
    return ipa.strip(ipa.segment(ipa.canonical("".join(phonemes)).replace(ipa.TIE, "")), stress)


def _phonological_distance() -> Distance:
    with needs_extra("evaluate"):
        package = importlib.util.find_spec("phonepiece")
        if not package:
            raise ModuleNotFoundError(name="phonepiece")
        # Skip its __init__, which needs pip and pkg_resources and loads AGPL code. The distance uses none of them.
        loaded = set(sys.modules)
        sys.modules.setdefault("phonepiece", importlib.util.module_from_spec(package))
        try:
            measure = importlib.import_module("phonepiece.distance").phonological_distance
        finally:
            for name in sys.modules.keys() - loaded:
                if name.partition(".")[0] == "phonepiece":
                    del sys.modules[name]
    return lambda first, second: float(measure(list(first), list(second)))
