"""The file of an installed lexicon: a compiled lexicon of `phonoglot_packs`.

Users also have files of version 1. After their first line comes zlib-compressed UTF-8: a line for each word, with the
word and each of its readings between tabs.
"""

import zlib
from collections.abc import Mapping, Sequence

from phonoglot import Phonemes, PhonoglotError
from phonoglot_lexicons.manifest import Source
from phonoglot_packs.compiled import MAGIC, CompiledLexicon, write_lexicon


def write(source: Source, entries: Mapping[str, Sequence[Phonemes]]) -> None:
    source.file.parent.mkdir(parents=True, exist_ok=True)
    write_lexicon(source.file, entries)


def is_version_1(source: Source) -> bool:
    with source.file.open("rb") as file:
        return file.readline() == MAGIC + b"1\n"


def read(source: Source) -> dict[str, str]:
    """Each word's readings, still joined by tabs."""
    reinstall = f"Run `phonoglot lexicon install {source.name}`."
    try:
        if is_version_1(source):
            body = source.file.read_bytes().partition(b"\n")[2]
            return dict(line.split("\t", 1) for line in zlib.decompress(body).decode().split("\n"))
        return CompiledLexicon(source.file, check=True).listing()
    except PhonoglotError as error:
        raise PhonoglotError(f"{error} {reinstall}") from None
    except OSError as error:
        raise PhonoglotError(f"Cannot read {source.file}: {error.strerror}.") from None
    except (ValueError, zlib.error):
        raise PhonoglotError(f"{source.file} is damaged. {reinstall}") from None
