"""The compiled lexicons. Their words are in lower case, but for acronyms with a reading of their own."""

import functools
from pathlib import Path

from phonoglot_packs.compiled import CompiledLexicon

DATA = Path(__file__).with_name("data")


def lexicon_file(dialect: str) -> Path:
    return DATA / f"en-{dialect}.bin"


class Lexicon(CompiledLexicon):
    def __init__(self, dialect: str) -> None:
        super().__init__(lexicon_file(dialect))
        self.dialect = dialect


open_lexicon = functools.cache(Lexicon)
