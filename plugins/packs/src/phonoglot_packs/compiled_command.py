"""`phonoglot compiled`."""

from pathlib import Path

import click

from phonoglot import Lexicon, PhonoglotError
from phonoglot_packs.compiled import CompiledLexicon, write_lexicon

FILE = click.Path(dir_okay=False, path_type=Path)


@click.group()
def compiled() -> None:
    """List or build a compiled lexicon, such as a language folder's lexicon.bin."""


@compiled.command("list")
@click.argument("lexicon", type=FILE)
def list_entries(lexicon: Path) -> None:
    """Print LEXICON as TSV: a row for each reading, sorted by word, a word's usual reading first."""
    entries = sorted(CompiledLexicon(lexicon, check=True).listing().items())
    rows = "".join(f"{word}\t{said}\n" for word, readings in entries for said in readings.split("\t"))
    click.echo(f"word\tphonemes\n{rows}".encode(), nl=False)


@compiled.command()
@click.argument("dictionary", type=FILE)
@click.option("-o", "--output", type=FILE, required=True, help="The file to write, such as lexicon.bin.")
def build(dictionary: Path, output: Path) -> None:
    """Compile DICTIONARY, which may be any file that --lexicon takes, with its phonemes in IPA."""
    lexicon = Lexicon(dictionary)
    words = {word: said for word in lexicon.words if (said := lexicon.get(word))}
    if not words:
        raise PhonoglotError(f"{dictionary} has no entries.")
    if output.exists() and output.samefile(dictionary):
        raise PhonoglotError(f"{output} is the dictionary itself. Give another name to --output.")
    try:
        write_lexicon(output, {word: [said.phonemes, *said.variants] for word, said in words.items()})
    except OSError as error:
        raise PhonoglotError(f"Cannot write {output}: {error.strerror}.") from None
    click.echo(f"Wrote {len(words):,} words to {output}", err=True)
