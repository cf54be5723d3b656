"""The command itself."""

import contextlib
import os
from pathlib import Path
from typing import Any

import click

import phonoglot
from phonoglot import PhonemeTokenizer, PhonoglotError, check_outputs, read_dictionary, read_tokenizer, same_file
from phonoglot_cli.batches import feed
from phonoglot_cli.console import counted, quoted, warn
from phonoglot_cli.dictionary.collect import Collector
from phonoglot_cli.dictionary.entries import Plan, as_lexicon
from phonoglot_cli.dictionary.review import Sheet, review_table, show_problems
from phonoglot_cli.dictionary.targets import KALDI_FILES, TARGETS
from phonoglot_cli.formats import FORMATS, Columns, Format, guess_format
from phonoglot_cli.options import FILE, TokenizerCommand, corpus_options, input_options, language_or_model
from phonoglot_cli.paths import Named, corpus_files, option_files, output_files
from phonoglot_cli.streams import STDOUT, Source, open_output, open_source

_LONGEST_USUAL_WORD = 8  # letters on average, in a language without spaces; more means that it was not segmented


@click.command(cls=TokenizerCommand, without=["punctuation", "word_separator", "vocabulary"])
@input_options
@corpus_options
@click.option(
    "--to", type=click.Choice(list(TARGETS), case_sensitive=False), help="The kind of dictionary.  [default: mfa]"
)
@click.option("-o", "--output", "output_path", type=click.Path(), help="The file, or Kaldi folder.  [default: stdout]")
@click.option("--exclude", type=FILE, multiple=True, help="Leave out the words of this dictionary.")
@click.option("--review", "review_path", type=FILE, help="List guessed words here, by frequency and doubt.")
@click.option("--bare", is_flag=True, help="Key words in lower case, without punctuation.")
@click.option("--max-variants", type=click.IntRange(1), metavar="N", help="Keep each word's N likeliest readings.")
@click.option("--probabilities/--no-probabilities", default=True, help="Weigh the variants.  [default: yes]")
def dictionary(
    language: str | None,
    text: tuple[str, ...],
    input_paths: tuple[str | None, ...],
    encoding: str,
    format_name: str | None,
    column: str | None,
    to: str | None,
    output_path: str | None,
    exclude: tuple[str, ...],
    review_path: str | None,
    bare: bool,
    max_variants: int | None,
    probabilities: bool,
    options: dict[str, Any],
) -> None:
    """Make a pronunciation dictionary for a corpus or word list, keyed by the words as it spells them.

    \b
      phonoglot dictionary -l en -i words.txt -o words.dict
      phonoglot dictionary -l en --format kaldi -i data/train/text --to kaldi -o data/local/dict
    """
    if to is None and format_name == "kaldi":
        raise click.UsageError("--format kaldi describes the input. Say what to write with --to kaldi, mfa or sphinx.")
    if to == "kaldi" and output_path in STDOUT:
        raise click.UsageError("A Kaldi dictionary is a folder. Name it with -o.")
    inputs = [*corpus_files(text, input_paths), *(("--exclude", path) for path in exclude), *option_files(options)]
    outputs = output_files("-o", output_path)
    if to == "kaldi":
        outputs += [("-o", os.path.join(output_path or "", name)) for name in KALDI_FILES]
    if output_path not in STDOUT:  # `>>` may add to a dictionary that is read
        check_outputs(outputs, inputs)
    sheet = _review_sheet(review_path, outputs, inputs) if review_path else None
    strict = options.pop("strict", False)
    tokenizer = _tokenizer(language_or_model(language, options), to, options)
    existing = {entry.word for path in exclude for entry in read_dictionary(path)}

    collector = Collector(tokenizer)
    for input_path in input_paths:
        with open_source(text, input_path, encoding) as source, source.progress(os.devnull):
            _collect(source, FORMATS[format_name or guess_format(input_path)](source.name, Columns(column)), collector)

    target = TARGETS[to or "mfa"]
    plan = Plan(target, bare, existing, tokenizer.stages)
    entries = plan.entries(collector)
    if strict and (bad := next((entry for entry in entries if entry.problem), None)):
        raise PhonoglotError(f"Under --strict, every word needs a sure entry, but {quoted(bad.key)}: {bad.problem}")

    files = target.files(as_lexicon(entries, max_variants), tokenizer.options.alphabet, probabilities)
    contents = {
        os.path.join(output_path or "", name) if name else output_path: "".join(line + "\n" for line in lines)
        for name, lines in files.items()
    }
    if sheet:
        contents[review_path] = review_table(plan.guesses.values(), entries, sheet)
    if to == "kaldi" and output_path:
        Path(output_path).mkdir(parents=True, exist_ok=True)
    with contextlib.ExitStack() as stack:  # no file is replaced until all are written
        for path, content in contents.items():
            stack.enter_context(open_output(path))(content)

    show_problems(entries)
    if plan.near_misses:
        warn(
            f"Kept {counted(plan.near_misses, 'word')} that --exclude has in another case or without punctuation, "
            f"since {target.name} matches words exactly. --bare leaves them out."
        )
    if not tokenizer.language.spaced and sum(map(len, collector.counts)) > _LONGEST_USUAL_WORD * len(collector.counts):
        warn("The text seems to have no spaces between words. Segment it first, with `phonoglot tokenize --words`.")


def _tokenizer(language: str, to: str | None, options: dict[str, Any]) -> PhonemeTokenizer:
    """Sphinx's English models want ARPAbet, so it is the default wherever the language has it."""
    if to == "sphinx" and options.keys().isdisjoint(["alphabet", "model", "inventory"]):
        alphabets = phonoglot.stages(phonoglot.find_language(language), phonoglot.Options()).alphabets
        if any(stage.spec.name == "arpabet" for stage in alphabets):
            options["alphabet"] = "arpabet"
    return read_tokenizer(language, **options)


def _collect(source: Source, corpus: Format, collector: Collector) -> None:
    _, records = corpus.start(source.lines(keep_boms=True))
    feed(source, records, lambda batch: collector.add([row.text for row in corpus.rows(batch)]))


def _review_sheet(path: str, outputs: list[Named], inputs: list[Named]) -> Sheet:
    """A new table, or the user's corrected one if it is the --lexicon too. No other file may be replaced."""
    review = output_files("--review", path)
    if path in STDOUT and any(flag == "stdout" for flag, _ in outputs):
        raise click.UsageError("The dictionary and --review cannot both go to stdout. Give -o FILE.")
    check_outputs([*outputs, *review])
    check_outputs(review, [(flag, file) for flag, file in inputs if flag != "--lexicon" or path in STDOUT])
    if any(flag == "--lexicon" and same_file(path, file) for flag, file in inputs):
        return Sheet.open(path)
    return Sheet.new("," if guess_format(path) == "csv" else "\t")
