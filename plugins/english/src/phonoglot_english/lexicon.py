"""The compiled lexicons.

A trie numbers the words, which are in lower case, but for acronyms with a reading of their own. The file of readings
holds a line of phonemes, then each word's offset, then the records. A record is a byte for each phoneme, with a
zero between readings, the common one first.
"""

import functools
import mmap
import struct
from collections.abc import Mapping, Sequence
from itertools import accumulate
from pathlib import Path

import marisa_trie

from phonoglot import Phonemes, Reading

DATA = Path(__file__).with_name("data")

_span = struct.Struct("<2I").unpack_from


class Lexicon:
    def __init__(self, dialect: str) -> None:
        self.dialect = dialect
        self._number = marisa_trie.Trie().mmap(str(DATA / f"en-{dialect}.marisa")).get
        with (DATA / f"en-{dialect}.bin").open("rb") as file:
            self._phoneme = ["", *file.readline().decode().split()].__getitem__
            self._content, self._offsets = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), file.tell()

    def __contains__(self, word: str) -> bool:
        return self._number(word) is not None

    def get(self, word: str) -> Reading | None:
        if (number := self._number(word)) is None:
            return None
        start, end = _span(self._content, self._offsets + 4 * number)
        record = self._content[start:end]
        if 0 not in record:
            return Reading(tuple(map(self._phoneme, record)), "lexicon")
        first, *others = [tuple(map(self._phoneme, said)) for said in record.split(b"\0")]
        return Reading(first, "lexicon", variants=tuple(others))


open_lexicon = functools.cache(Lexicon)


def write_lexicon(entries: Mapping[str, Sequence[Phonemes]], dialect: str) -> None:
    trie = marisa_trie.Trie(entries)
    trie.save(str(DATA / f"en-{dialect}.marisa"))
    phonemes = sorted({phoneme for readings in entries.values() for said in readings for phoneme in said})
    code = {phoneme: number for number, phoneme in enumerate(phonemes, 1)}.__getitem__
    words = map(trie.restore_key, range(len(trie)))
    records = [b"\0".join(bytes(map(code, said)) for said in entries[word]) for word in words]
    line = f"{' '.join(phonemes)}\n".encode()
    offsets = list(accumulate(map(len, records), initial=len(line) + 4 * (len(records) + 1)))
    (DATA / f"en-{dialect}.bin").write_bytes(line + struct.pack(f"<{len(offsets)}I", *offsets) + b"".join(records))
