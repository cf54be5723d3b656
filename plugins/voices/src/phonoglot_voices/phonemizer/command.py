"""`phonoglot phonemize`, with the flags of phonemizer's command."""

import contextlib
import itertools
import logging
import re
import sys
from typing import Any, BinaryIO

import click

import phonoglot
from phonoglot import PhonoglotError, atomic_write, check_outputs, ipa, read_lines
from phonoglot_voices import phonemizer
from phonoglot_voices.phonemizer import EspeakBackend, Punctuation, Separator

_BLOCK = 10_000  # lines


def _refuse(ctx: click.Context, param: click.Parameter, value: str | None) -> None:
    if value is not None:
        raise click.BadParameter("phonoglot runs no other program or library; leave this flag out.")


@click.command()
@click.argument("source", metavar="[FILE]", type=click.File("rb"), default="-")
@click.option("-o", "--output", type=click.Path(dir_okay=False), help="Write here.  [default: stdout]")
@click.option("-l", "--language", default="en-us", show_default=True, help="One of espeak-ng's names.")
@click.option("-L", "--list-languages", is_flag=True, help="List those names.")
@click.option("-b", "--backend", default="espeak", help="Only espeak.")
@click.option("-p", "--phone-separator", default="", help="Put this after each phone.")
@click.option("-w", "--word-separator", default=" ", help="Put this after each word.  [default: a space]")
@click.option("-s", "--syllable-separator", default="", help="As with espeak, it is never written.")
@click.option("--strip", is_flag=True, help="Leave out the last separator of a word and of a line.")
@click.option("--with-stress", is_flag=True, help="Mark stress.")
@click.option("--tie", is_flag=False, flag_value=ipa.TIE, default="", help="Join a phone's letters with this.")
@click.option("--prepend-text", is_flag=False, flag_value="|", default="", help="Start with the text and this mark.")
@click.option("--preserve-empty-lines", is_flag=True, help="Keep empty lines.")
@click.option("--preserve-punctuation", is_flag=True, help="Keep punctuation.")
@click.option("--punctuation-marks", default=Punctuation.default_marks(), help="The marks to keep.")
@click.option("--punctuation-marks-is-regex", is_flag=True, help="Those marks are a regex.")
@click.option("--language-switch", default="keep-flags", help="remove-utterance empties lines with foreign words.")
@click.option("--words-mismatch", default="ignore", help="warn or remove, for a line said in more or fewer words.")
@click.option("-j", "--njobs", default=1, help="Accepted; `phonoglot tokenize --jobs` runs in parallel.")
@click.option("-q", "--quiet", is_flag=True, help="Show no warnings.")
@click.option("-v", "--verbose", is_flag=True, expose_value=False, help="Accepted; there are only warnings to show.")
@click.option("--espeak-library", "--festival-executable", hidden=True, expose_value=False, callback=_refuse)
@click.version_option(phonoglot.__version__, "-V", "--version", message="phonoglot %(version)s")
@click.help_option("-h", "--help")
def phonemize(source: BinaryIO, output: str | None, list_languages: bool, quiet: bool, **flags: Any) -> None:
    """Write each line of FILE, or of stdin, in espeak-ng's notation."""
    if list_languages:
        names = EspeakBackend.supported_languages().items()
        return click.echo("\n".join(["supported languages for espeak are:", *(f"\t{k}\t->\t{v}" for k, v in names)]))
    check_outputs([("-o", output) if output else ("stdout", sys.stdout)], [("phonemize", source)])
    logger = logging.Logger("phonemizer", logging.ERROR if quiet else logging.WARNING)
    logger.addHandler(logging.StreamHandler())
    mark, lines = flags.pop("prepend_text"), read_lines(source, str(getattr(source, "name", "stdin")))
    try:
        if flags.pop("punctuation_marks_is_regex"):
            flags["punctuation_marks"] = re.compile(flags["punctuation_marks"])
        flags["separator"] = Separator(*(flags.pop(f"{unit}_separator") for unit in ("word", "syllable", "phone")))
        phonemizer.phonemize([], **flags)  # a wrong flag fails before any input is awaited
        with atomic_write(output) if output else contextlib.nullcontext(sys.stdout.buffer) as target:
            while block := list(itertools.islice(lines, _BLOCK)):
                pairs = phonemizer.phonemize(block, prepend_text=True, logger=logger, **flags)
                rows = (f"{text} {mark} {said}\n" if mark else f"{said}\n" for text, said in pairs)
                target.write("".join(rows).encode())
    except (PhonoglotError, re.error) as error:
        raise click.ClickException(str(error)) from None
    return None
