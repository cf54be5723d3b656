"""Marks of the scripts of South-East Asia and Tibet that stand for words, or for nothing."""

import re
from collections.abc import Iterator

from phonoglot import Edit
from phonoglot_packs.word_breaks import break_words

_SAID = {
    "ฯลฯ": " และอื่น อื่น ",
    "ฯ": " ",  # shortens the word before it
    "ຯລຯ": " ແລະອື່ນ ອື່ນ ",
    "ຯ": " ",
    "៘": " លៈ ",
    "၎င်း": " လည်းကောင်း ",
    "၌": " နှိုက် ",
    "၍": " ရွေ့ ",
    "၏": " အိ ",
    "་": " ",  # Tibetan's syllable breaks are no pauses
    "༌": " ",
}
_MARK = re.compile(f"{'|'.join(_SAID)}|(?P<repeat>[ๆໆៗ])")


def read_marks(line: str) -> Iterator[Edit]:
    repeated, last_end = "", -2
    for mark in _MARK.finditer(line):
        if not mark["repeat"]:
            yield Edit(*mark.span(), _SAID[mark[0]])
            continue
        if line[max(last_end, 0) : mark.start()].strip() or last_end < 0:
            head = line[max(0, last_end, mark.start() - 100) : mark.start()].split()
            repeated = break_words(head[-1])[-1] if head else ""
        last_end = mark.end()
        if repeated[:1].isalpha():
            yield Edit(*mark.span(), f" {repeated} ")
