"""`phonoglot vocabulary`."""

import json
from typing import Any

import click

from phonoglot import check_outputs, read_tokenizer
from phonoglot_cli.options import FILE, TokenizerCommand, complete_language, language_or_model
from phonoglot_cli.paths import option_files
from phonoglot_cli.streams import STDOUT, open_output


@click.command(cls=TokenizerCommand, without=["strict"])
@click.option(
    "-l", "--lang", "--language", "languages", metavar="LANG", multiple=True, shell_complete=complete_language,
    help="A language tag. Repeat it for one vocabulary that covers several.",
)  # fmt: skip
@click.option("-o", "--output", "output_path", type=FILE, help="Write this file.  [default: stdout]")
def vocabulary(languages: tuple[str, ...], output_path: str | None, options: dict[str, Any]) -> None:
    """Write every token and its id as a vocab.json, which Wav2Vec2PhonemeCTCTokenizer loads.

    Give the options that you will tokenize with. The first language keeps its own ids.
    """
    if output_path and output_path not in STDOUT:  # the result holds all of --vocabulary, so it may replace that
        check_outputs([("-o", output_path)], option_files(options | {"vocabulary": None}))
    ids: dict[str, int] = {}
    for language in languages or [language_or_model(None, options)]:
        own = read_tokenizer(language, **options).vocabulary
        ids = ids or dict(own)
        new = [token for token in own if token not in ids]
        ids |= {token: number for number, token in enumerate(new, max(ids.values()) + 1)}
    with open_output(output_path) as write:
        write(json.dumps(ids, ensure_ascii=False, indent=2) + "\n")
