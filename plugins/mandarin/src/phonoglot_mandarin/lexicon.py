"""What is known of a word out of context."""

import functools
import sys
from typing import NamedTuple

from phonoglot_mandarin import tables
from phonoglot_mandarin.tables import Syllables
from phonoglot_mandarin.traditional import simplify

LONGEST_PHRASE = 8


class WordFacts(NamedTuple):
    """`kinds` says how each syllable was found.

    That is `f` in a fixed word that no context changes, `w` in the whole word, `p` in a phrase inside the word, or
    `c` from the character alone.
    """

    text: str  # simplified
    tag: str  # jieba's part of speech, or the mark itself for punctuation
    syllables: Syllables  # empty unless every character is known
    kinds: str


_FOREIGN = WordFacts("A", "A", (), "")


@functools.cache
def _entries() -> dict[str, str]:
    """Each character, phrase and fixed word, with its syllables."""
    fixed = {word: " ".join(syllables) for word, syllables in tables.marked_words("words.txt").items()}
    return tables.characters() | tables.pairs("phrases.tsv") | fixed


def _match(word: str) -> tuple[Syllables, str]:
    """Reads the longest entries from left to right."""
    entries, fixed, syllables, kinds = _entries(), tables.marked_words("words.txt"), list[str](), ""
    while part := word[len(kinds) : len(kinds) + LONGEST_PHRASE]:
        while part not in entries:
            if not (part := part[:-1]):
                return (), ""
        syllables += entries[part].split()
        if len(part) == 1:
            kinds += "c"
        else:
            kinds += ("f" if not kinds and part in fixed else "w" if part == word else "p") * len(part)
    return tuple(map(sys.intern, syllables)), kinds


@functools.lru_cache(maxsize=100_000)
def look_up(word: str) -> tuple[str, Syllables, str]:
    """The word's `text`, `syllables` and `kinds`, which need no jieba."""
    text = simplify(word)
    return text, *_match(text)


@functools.lru_cache(maxsize=100_000)
def facts(word: str) -> WordFacts:
    import rjieba

    text, syllables, kinds = look_up(word)
    if syllables:
        return WordFacts(text, rjieba.tag(text, False)[0][1], syllables, kinds)
    if text[0].isalnum():
        return _FOREIGN
    mark = "。" if text[0] in "。！？.!?" else "，" if text[0] in "，；：,;:" else text[0]
    return WordFacts(mark, mark, (), "")
