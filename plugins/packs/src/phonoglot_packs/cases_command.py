"""`phonoglot cases`."""

import click

from phonoglot import PhonoglotError, read_tokenizer
from phonoglot_packs.cases import failures, read_cases
from phonoglot_packs.folders import files
from phonoglot_packs.pack import given, target


@click.command()
@click.option("-l", "--language", metavar="TAG", help="The language; by default, that of the pack.")
@click.option("--pack", metavar="DIR", help="A language folder to add to it.")
def cases(language: str | None, pack: str | None) -> None:
    """Read each row of the cases.tsv in a language's folders, and print those that come out otherwise."""
    if not language and pack and (own := target(given(pack))):
        language = own.tag
    if not language:
        raise click.UsageError("Give --language, or a pack whose language.toml has a `code`.")
    paths = files(read_tokenizer(language, pack=pack).language, "cases.tsv")
    if not (count := sum(1 for path in paths for _ in read_cases(path))):
        raise PhonoglotError("There are no cases: add rows to cases.tsv.")
    wrong = [message for path in paths for message in failures(path, language, pack=pack)]
    click.echo("\n".join([*wrong, f"{count - len(wrong)} of {count} cases hold"]))
    if wrong:
        raise click.exceptions.Exit(1)
