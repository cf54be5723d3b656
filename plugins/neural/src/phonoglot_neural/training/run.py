"""One training run in one folder: start or resume it, then freeze the result."""

import hashlib
import math
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from filelock import FileLock, Timeout

from phonoglot import PhonoglotError
from phonoglot_neural.options import LIMITS, SHAPE, Options
from phonoglot_neural.store import CHECKPOINT, MANIFEST, PLOT, write_atomically
from phonoglot_neural.tables import Examples, Shape, Tables
from phonoglot_neural.training.checkpoint import load_checkpoint, save_checkpoint
from phonoglot_neural.training.corpus import Corpus, align, build_tables, count_chunks, inherited_counts
from phonoglot_neural.training.counting import count_ngrams
from phonoglot_neural.training.freeze import freeze, thaw
from phonoglot_neural.training.loop import Point, Trainer
from phonoglot_neural.training.network import Ensemble
from phonoglot_neural.training.plot import learning_curve
from phonoglot_neural.training.torch_engine import find_device
from phonoglot_neural.weights import Weights

Log = Callable[[str], object]


@contextmanager
def _own_threads() -> Iterator[None]:
    """One thread unless the user chose. Steps are so small that several threads crawl whenever a core is busy."""
    threads = torch.get_num_threads()
    torch.set_num_threads(threads if "OMP_NUM_THREADS" in os.environ else 1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


def fit(
    train: Examples,
    valid: Examples,
    folder: Path,
    options: Options,
    base: Weights | None = None,
    reinit: bool = False,
    log: Log = lambda message: None,
) -> None:
    """Train on examples in memory, starting from `base` if given, and leave a model in `folder`."""
    find_device(options.device or "cpu")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise PhonoglotError(f"Another run is training in {folder}.") from None
    with lock, _own_threads():
        data = hashlib.sha256(repr((train, valid, base and base.manifest["files"])).encode()).hexdigest()
        state = None if reinit else _unfinished_run(folder, data, options)
        if state:
            options = replace(Options(**state["options"]), **options.given())
        elif base:
            options = _shaped_like(base, options)
        options = options.suited_to(sum(map(len, train.values())), fine_tuning=base is not None)
        trainer = _prepare(train, valid, options, base, log)
        if state:
            trainer.load_state_dict(state["trainer"])
            log(f"Resuming at step {trainer.progress.step}.")
        ngrams = count_ngrams(trainer.train, options.ngrams).to_bytes() if options.ngrams else b""
        facts: dict[str, Any] = {"data": data, "options": asdict(options), "shape": asdict(trainer.network.shape)}
        for name, content in (("tables", trainer.network.tables.to_bytes()), ("ngrams", ngrams)):
            facts[name] = torch.from_numpy(np.frombuffer(content, np.uint8).copy())

        def save(finished: bool = False) -> None:
            save_checkpoint(folder, facts | {"finished": finished, "trainer": trainer.state_dict()})

        def report(point: Point) -> None:
            write_atomically(folder / PLOT, learning_curve(trainer.progress.curve).encode())
            errors = f"  validation: {point.letter_errors:.2f}% of letters, {point.word_errors:.2f}% of words wrong"
            line = f"{min(1, trainer.done):4.0%}  step {point.step}  {point.minutes:.1f} min  loss {point.loss:.3f}"
            log(line if math.isnan(point.word_errors) else line + errors)

        trainer.run(save, report)
        if trainer.progress.stale >= options.patience:
            log("Validation has stopped improving.")
        freeze(trainer.best, folder, options.beam, ngrams)
        save(finished=True)


def export_checkpoint(folder: Path, output: Path, beam: int | None = None) -> None:
    state = load_checkpoint(folder)
    network = Ensemble(Shape(**state["shape"]), Tables.from_bytes(state["tables"].numpy().tobytes()))
    network.load_state_dict(state["trainer"]["best"])
    freeze(network, output, beam or state["options"]["beam"], state["ngrams"].numpy().tobytes())


def _unfinished_run(folder: Path, data: str, options: Options) -> dict[str, Any] | None:
    """The checkpoint to resume, if any. Refuses whatever would lose earlier work."""
    state = load_checkpoint(folder) if (folder / CHECKPOINT).exists() else None
    if not state or state["finished"]:
        if state or (folder / MANIFEST).exists():
            raise PhonoglotError(
                f"{folder} already holds a trained model. Give --reinit to replace it, "
                f"or train into another folder, with --from {folder} to build on it."
            )
        return None
    changed = [
        name for name, value in options.given().items() if name not in LIMITS and value != state["options"][name]
    ]
    if changed or data != state["data"]:
        raise PhonoglotError(
            f"{folder} holds an unfinished run that differs in its {', '.join(changed) or 'data'}. "
            "Repeat its command to resume it, or give --reinit to start over."
        )
    return state


def _shaped_like(base: Weights, options: Options) -> Options:
    shape = {name: getattr(base.shape, name) for name in SHAPE}
    if options.direction:
        raise PhonoglotError("Fine-tuning cannot change direction.")
    for name, value in options.given().items():
        if shape.get(name, value) != value:
            raise PhonoglotError(f"Fine-tuning cannot change {name}, which is {shape[name]} in {base.folder}.")
    return replace(options, **shape)


def _prepare(train: Examples, valid: Examples, options: Options, base: Weights | None, log: Log) -> Trainer:
    log("Aligning letters with phonemes.")
    aligned, aligned_valid = align(train, valid, options.max_length)
    for language, examples in train.items():
        kept = {example for example, _ in aligned.get(language, ())}
        if not kept:
            raise PhonoglotError(f"No entry of {language} can be used: each is too long or has too many phonemes.")
        if left := [example.word for example in examples if example not in kept]:
            log(f"{language}: left out {len(left)} too long or with too many phonemes, such as {left[0][:40]!r}.")
    counts = {language: count_chunks(words) for language, words in aligned.items()}
    if base:
        for language, own in counts.items():
            for letter, chunks in inherited_counts(base.tables, language, own).items():
                own[letter].update(chunks)
    tables = build_tables(counts)

    torch.manual_seed(options.seed)
    torch.set_flush_denormal(True)
    forward = {"backward": 0, "both": options.members // 2, "forward": options.members}[options.direction]
    shape = Shape(**{name: getattr(options, name) for name in SHAPE}, embedding=min(96, options.size), forward=forward)
    network = Ensemble(base.shape if base else shape, tables, options.dropout)
    if base:
        thaw(base, network)
    # A held-out variant of a training word would count against the model for remembering that word.
    for language, held in aligned_valid.items():
        learnt = {example.word for example in train[language]}
        held[:] = [each for each in held if each[0].word not in learnt] or held
    corpus = Corpus(aligned, tables, options.balance)
    weights = sum(parameter.numel() for parameter in network.parameters())
    log(f"Training {weights:,} weights on {len(corpus):,} entries.")
    return Trainer(network.to(options.device), corpus, Corpus(aligned_valid, tables, 0), options)
