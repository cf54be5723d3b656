"""The commands train, predict, evaluate and export. Results go to stdout, everything else to stderr."""

import contextlib
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import fields
from itertools import chain, islice
from typing import Any, BinaryIO

import click

from phonoglot import PhonoglotError, atomic_write, check_outputs, find_language, read_lines
from phonoglot_neural import variants
from phonoglot_neural.options import Options
from phonoglot_neural.store import model_files

BLOCK = 8192  # words read at a time
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

_dictionaries = click.argument("dictionaries", nargs=-1, required=True, metavar="DICTIONARY...")
_nbest = click.option("--nbest", type=click.IntRange(1, 1000), help="Find this many readings, by beam search.")
_device = click.option("--device", default="cpu", help="cpu (the default) or cuda.")


def _printable(text: str) -> str:
    """The text with nothing in it that a terminal would obey."""
    return _CONTROLS.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def _note(message: str) -> None:
    click.echo(_printable(message), err=True)


def _note_if_guessed(tag: str) -> None:
    language = find_language(tag)
    if not variants.own(language):
        _note(f"Warning: no model knows {language.name} ({language.tag}), so its readings are guessed (zero-shot).")


def _training_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(fields(Options)):
        flag = "--" + option.name.replace("_", "-")
        command = click.option(flag, type=option.metadata["kind"], help=option.metadata["help"])(command)
    return command


@click.command()
@_dictionaries
@click.option("--model", required=True, metavar="DIR", help="The folder for the model and its checkpoint.")
@click.option("-l", "--language", help="Treat all the dictionaries as this one language.")
@click.option("--valid", multiple=True, metavar="DICTIONARY", help="Words that decide when to stop.")
@click.option("--test", multiple=True, metavar="DICTIONARY", help="Words to score the finished model on.")
@click.option(
    "--from", "start_from", metavar="MODEL", help="Fine-tune this folder, or this shipped model, such as en-US."
)
@click.option("--reinit", is_flag=True, help="Start over, and replace the model in DIR at the end.")
@_training_options
def train(dictionaries: tuple[str, ...], model: str, **options: Any) -> None:
    """Train a model on pronunciation dictionaries, or resume an unfinished run.

    Each file is a language, named after the file or written LANGUAGE=FILE. A folder stands for its files. With
    neither --valid nor --test, both are split off by word. Defaults suit the amount of data.
    """
    from phonoglot_neural import trainer
    from phonoglot_neural.training.memory import keep_freed_memory

    keep_freed_memory()
    report = trainer.train(dictionaries, model, log=_note, **options)
    _note(f"The model is ready: phonoglot predict --model {model}")
    if report:
        click.echo(_printable(report.table(confusions=0)))


@click.command()
@click.argument("words", nargs=-1)
@click.option("-l", "--language", help="The words' language. A model of one language needs none.")
@click.option("--model", metavar="DIR", help="A trained model. Without it, the shipped models read.")
@click.option(
    "-i", "--input", "sources", type=click.File("rb"), multiple=True, metavar="FILE",
    help="A word a line. May be repeated (default: stdin).",
)  # fmt: skip
@click.option("-o", "--output", metavar="FILE", help="Write here instead of stdout.")
@_nbest
@_device
def predict(
    words: tuple[str, ...],
    language: str | None,
    model: str | None,
    sources: tuple[BinaryIO, ...],
    output: str | None,
    nbest: int | None,
    device: str,
) -> None:
    """Read a list of words with a neural model alone.

    Prints each word, a tab and its phonemes. With --nbest, each reading has a line, and a third column gives its
    probability.
    """
    from phonoglot_neural.g2p import read_g2p

    if not language and not model:
        raise click.UsageError("Give a language with -l, or a model with --model.")
    if words and sources:
        raise click.UsageError("Give words or -i FILE, not both.")
    sources = sources or (() if words else (sys.stdin.buffer,))
    weights = model_files(model) if model else []
    inputs: list[tuple[str, Any]] = [*(("predict", file) for file in sources), *(("--model", path) for path in weights)]
    check_outputs([("-o", output) if output else ("stdout", sys.stdout)], inputs)
    g2p = read_g2p(model=model, device=device)
    g2p.predict([], language, 1)  # a wrong language fails before any input is awaited
    if language and not model:
        _note_if_guessed(language)
    unread = []
    with atomic_write(output) if output else contextlib.nullcontext(sys.stdout.buffer) as target:
        for block in _blocks(words, sources):
            lines = []
            for word, readings in zip(block, g2p.predict(block, language, nbest or 1), strict=True):
                spoken = [each for each in readings if each.phonemes]
                for each in spoken:
                    lines.append(f"{word}\t{' '.join(each.phonemes)}" + (f"\t{each.probability:.4g}" if nbest else ""))
                if not spoken:
                    lines.append(word and f"{word}\t")
                    unread += [word] if word else []
            target.write(_printable("\n".join([*lines, ""])).encode())
            target.flush()
    if unread:
        _note(f"Warning: no phonemes for {len(unread)} of the words: {', '.join(word[:40] for word in unread[:10])}")


def _blocks(words: tuple[str, ...], sources: tuple[BinaryIO, ...]) -> Iterator[list[str]]:
    """Words in blocks. What follows a tab is ignored, so a dictionary can serve as the list."""
    lines = chain(words, *(read_lines(source, str(getattr(source, "name", "stdin"))) for source in sources))
    size = 1 if any(source.isatty() for source in sources) else BLOCK
    while block := [line.strip() for line in islice(lines, size)]:
        if broken := next((line for line in block if "\n" in line or "\r" in line), None):
            raise PhonoglotError(f"{broken[:40]!r} holds a line break or a carriage return; end lines with LF or CRLF.")
        yield [line.partition("\t")[0].strip() for line in block]


@click.command()
@_dictionaries
@click.option("--model", metavar="DIR", help="The trained model to score. Without it, the shipped models are scored.")
@click.option("-l", "--language", help="The dictionaries' language, if their file names do not give it.")
@click.option(
    "--backends", default="", metavar="NAMES", help="Score these backends, such as epitran or lexicon,neural."
)
@_nbest
@click.option("--distance", is_flag=True, help="Add phonepiece's phonological distance, for dictionaries in IPA.")
@click.option("--confusions", type=click.IntRange(0), default=10, help="List this many confusions (default 10).")
@_device
def evaluate(dictionaries: tuple[str, ...], backends: str, nbest: int | None, confusions: int, **options: Any) -> None:
    """Measure word and phoneme errors against dictionaries.

    A word is right if it matches any of its entries. Dictionaries are named as for `train`.
    """
    from phonoglot_neural import evaluation

    report = evaluation.evaluate(dictionaries, backends=backends.replace(",", " ").split(), nbest=nbest or 1, **options)
    for language in () if options["model"] or backends else report.languages:
        _note_if_guessed(language)
    click.echo(_printable(report.table(confusions)))


@click.command()
@click.option("--model", required=True, metavar="DIR", help="The folder of a run, finished or not.")
@click.option("-o", "--output", metavar="DIR", help="The folder to write (default: the run's own).")
@click.option("--beam", type=int, help="The beam with which the model will read (default: the run's).")
@click.option("--force", is_flag=True, help="Replace a model that is already there.")
def export(model: str, output: str | None, beam: int | None, force: bool) -> None:
    """Freeze a checkpoint as an int8 ONNX model that loads without torch."""
    from phonoglot_neural import trainer

    _note(f"Wrote {trainer.export(model, output, beam=beam, force=force).folder}")
