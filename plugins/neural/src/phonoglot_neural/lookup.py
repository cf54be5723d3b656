"""Tables of readings worked out in advance, which answer without numpy or onnxruntime being loaded.

A table is a line of JSON, an array of 64-bit numbers, and records. The numbers are the start of each bucket, then the
sorted slots. A slot is a word's hash and its record's offset, and its first bits name its bucket. A record is a length,
a confidence in hundredths, and phoneme numbers, a byte each. The words are not stored.
"""

import functools
import json
import mmap
import sys
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from xxhash import xxh3_64_intdigest

from phonoglot import Reading, ipa
from phonoglot_neural import variants

OFFSET_BITS = 23
BUCKET = 24  # the most slots that a bucket holds on average
LEXICON = 0  # the fingerprint of a table that no model made
RUSSIAN = variants.DATA / "russian.bin"

_new_reading = functools.partial(tuple.__new__, Reading)  # several times as fast as the constructor
_CONFIDENCES = [hundredths / 100 for hundredths in range(101)]


def _hashes(words: Iterable[str]) -> list[int]:
    return [code >> OFFSET_BITS << OFFSET_BITS for code in map(xxh3_64_intdigest, map(str.encode, words))]


class Table:
    def __init__(self, path: Path, source: str, marks: bool) -> None:
        with path.open("rb") as file:
            header = json.loads(file.readline())
            self.content, start = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), file.tell()
        self.source = source
        self.fingerprint: int = header["fingerprint"]
        self.phonemes = [phoneme if marks else phoneme.lstrip(ipa.STRESS) for phoneme in header["phonemes"]]
        self.shift: int = header["shift"]
        self.records: int = start + 8 * header["numbers"]
        self.numbers: Sequence[int] = memoryview(self.content)[start : self.records].cast("Q")
        if header["byteorder"] != sys.byteorder:
            self.numbers = array("Q", self.numbers)
            self.numbers.byteswap()

    def __call__(self, words: Sequence[str]) -> list[Reading | None]:
        numbers, content, phoneme, source = self.numbers, self.content, self.phonemes.__getitem__, self.source
        found: list[Reading | None] = []
        for key in _hashes(words):
            bucket = key >> self.shift
            at = numbers[bisect_left(numbers, key, numbers[bucket], numbers[bucket + 1])] ^ key
            if at >> OFFSET_BITS:
                found.append(None)
            else:
                at += self.records + 2
                phonemes = tuple(map(phoneme, content[at : at + content[at - 2]]))
                found.append(_new_reading((phonemes, source, _CONFIDENCES[content[at - 1]], (), (), "", "")))
        return found


def write_table(path: Path, readings: Mapping[str, Reading], fingerprint: int) -> None:
    phonemes = sorted({phoneme for reading in readings.values() for phoneme in reading.phonemes})
    numbers = {phoneme: number for number, phoneme in enumerate(phonemes)}
    slots: dict[int, int] = {}
    offsets: dict[bytes, int] = {}
    records = bytearray()
    for key, reading in sorted(zip(_hashes(readings), readings.values(), strict=True)):
        record = bytes(
            [len(reading.phonemes), round(100 * reading.confidence), *map(numbers.__getitem__, reading.phonemes)]
        )
        if record not in offsets:
            offsets[record] = len(records)
            records += record
        slots[key] = offsets[record]
    if len(slots) < len(readings) or len(records) >> OFFSET_BITS:
        raise ValueError("Two words share a hash, or there are too many. Use fewer words.")
    bits = (len(slots) // BUCKET).bit_length()
    ordered = [key | offset for key, offset in slots.items()]
    # The last bucket ends one slot early, so that a search never runs off the end.
    starts = [min(bisect_left(ordered, bucket << 64 - bits), len(ordered) - 1) for bucket in range(2**bits + 1)]
    index = array("Q", [start + len(starts) for start in starts] + ordered)
    header = {"fingerprint": fingerprint, "byteorder": sys.byteorder, "phonemes": phonemes}
    line = json.dumps(header | {"shift": 64 - bits, "numbers": len(index)}).encode()
    line += b" " * (-(len(line) + 1) % 8) + b"\n"
    path.write_bytes(line + index.tobytes() + records)


def frequent_file(variant: str) -> Path:
    return variants.DATA / "frequent" / f"{variant}.bin"


@functools.cache
def frequent(variant: str, marks: bool) -> Table | None:
    """The model's readings of the variant's frequent words, unless the model has changed since they were made."""
    if not frequent_file(variant).exists():
        return None
    table = Table(frequent_file(variant), "neural", marks)
    return table if table.fingerprint == variants.fingerprint(variants.folders()[variant]) else None
