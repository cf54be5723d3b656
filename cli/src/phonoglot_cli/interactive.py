"""`phonoglot interactive`."""

import contextlib
import importlib
import sys
from collections.abc import Iterator
from typing import Any

import click

from phonoglot import PhonoglotError, read_tokenizer
from phonoglot_cli.console import one_line, quoted, warn
from phonoglot_cli.explain import word_table
from phonoglot_cli.guesses import GuessNotice
from phonoglot_cli.options import TokenizerCommand, language_option, language_or_model
from phonoglot_cli.streams import open_source

HELP = "Type some text. `:explain` turns word tables on or off, `:lang TAG` changes language, `:quit` or Ctrl-D ends."


@click.command(cls=TokenizerCommand)
@language_option
def interactive(language: str | None, options: dict[str, Any]) -> None:
    """Type text and see its phonemes. With --model, -l may be left out."""
    tokenizer = read_tokenizer(language_or_model(language, options), **options)
    explaining = False
    for line in _typed_lines():
        try:
            match line.split():
                case [":quit" | ":q"]:
                    return
                case [":help" | ":lang"]:
                    click.echo(HELP, err=True)
                case [":explain"]:
                    explaining = not explaining
                case [":lang", tag]:
                    tokenizer = read_tokenizer(tag, **options)
                case _:
                    utterance = tokenizer.analyze(line)
                    GuessNotice(tokenizer).check([utterance])
                    if explaining:
                        click.echo("\n".join(word_table(utterance, tokenizer)))
                        continue
                    click.echo(one_line(" ".join(utterance.tokens)))
                    for problem in utterance.problems:
                        warn(f"{quoted(problem.text)}: {problem.message}")
        except PhonoglotError as error:
            click.echo(f"Error: {one_line(str(error))}", err=True)


def _typed_lines() -> Iterator[str]:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        with open_source((), None, "utf-8-sig") as source:
            yield from source.lines()
        return
    with contextlib.suppress(ImportError):
        importlib.import_module("readline")  # gives `input` history and editing
    click.echo(HELP, err=True)
    while True:
        try:
            yield input("> ")
        except UnicodeDecodeError as error:
            warn(f"The terminal sent bytes that are not {error.encoding}.")
        except EOFError:
            click.echo(err=True)
            return
