"""`phonoglot tokenize`."""

from typing import Any

import click

from phonoglot_cli.batches import feed
from phonoglot_cli.convert import Converter, Style
from phonoglot_cli.formats import FORMATS, Columns, guess_format
from phonoglot_cli.options import FILE, TokenizerCommand, corpus_options, input_options, language_or_model
from phonoglot_cli.problems import Report
from phonoglot_cli.streams import open_output, open_source

MAX_JOBS = 256


@click.command(cls=TokenizerCommand)
@input_options
@click.option("-o", "--output", "output_path", type=FILE, help="Write this file; .gz compresses.  [default: stdout]")
@corpus_options
@click.option("--output-column", metavar="NAME", help="The column to add or replace.  [default: phonemes]")
@click.option("--lang-column", metavar="NAME", help="The column that holds each row's language.")
@click.option("--combine", is_flag=True, help="Put the text and a tab before its phonemes.")
@click.option("--join", is_flag=True, help="Join each word's phonemes, with spaces between words.")
@click.option("--ids", is_flag=True, help="Write token ids.")
@click.option("--words", is_flag=True, help="Write the spoken words, normalized and segmented.")
@click.option("--json", is_flag=True, help="Write tokens, ids, problems and each word's offsets and source.")
@click.option("-j", "--jobs", type=click.IntRange(1, MAX_JOBS), default=1, metavar="N", help="Use N processes.")
def tokenize(
    language: str | None,
    text: tuple[str, ...],
    input_path: str | None,
    encoding: str,
    output_path: str | None,
    format_name: str | None,
    column: str | None,
    output_column: str | None,
    lang_column: str | None,
    combine: bool,
    join: bool,
    ids: bool,
    words: bool,
    json: bool,
    jobs: int,
    options: dict[str, Any],
) -> None:
    """Turn TEXT, a file or stdin into phonemes, a line for a line.

    \b
      phonoglot tokenize -l en "hello world"
      phonoglot tokenize --lang-column locale -i train.tsv -o phonemes.tsv
    """
    style = _choose_style({"join": join, "ids": ids and not json, "words": words, "json": json})
    format_name = format_name or guess_format(input_path)
    if combine and (json or format_name not in ("text", "kaldi")):
        raise click.UsageError("--combine is for the text and kaldi formats; --json and the others keep the text.")
    if lang_column and ids and "vocabulary" not in options:
        raise click.UsageError(
            "Each language has its own ids. Make one set with `phonoglot vocabulary -l A -l B -o vocab.json`, "
            "and pass it with --vocabulary."
        )
    if join:
        options.setdefault("word_separator", " ")
    if not lang_column:
        language = language_or_model(language, options)

    report = Report()
    with open_source(text, input_path, encoding) as source:
        corpus = FORMATS[format_name](source.name, Columns(column, output_column, lang_column))
        converter = Converter(corpus, language, options, style, combine)
        if language is not None:
            converter.tokenizer(language)  # a bad option fails here, before any input is awaited
        with open_output(output_path) as write, source.progress(output_path):

            def emit(lines: bytes, problems: Report) -> None:
                write(lines)
                report.merge(problems)

            preamble, records = corpus.start(source.lines())
            write("".join(line + "\n" for line in preamble))
            if jobs == 1:
                feed(source, records, lambda batch: emit(*converter(batch)))
            else:
                from phonoglot_cli.jobs import run_in_parallel

                run_in_parallel(source, records, converter, emit, jobs)
    report.show()


def _choose_style(flags: dict[Style, bool]) -> Style:
    chosen = [style for style, given in flags.items() if given]
    if len(chosen) > 1:
        raise click.UsageError(f"--{chosen[0]} and --{chosen[1]} cannot be used together.")
    return chosen[0] if chosen else "tokens"
