"""Where sentences end in plain text.

Each verdict rests on a few characters around a stop, and is given only once they have all arrived. So it is the same
however the text comes in.
"""

import unicodedata
from collections.abc import Sequence
from typing import Literal, Protocol

import regex

from phonoglot.limits import MAX_SENTENCE

HARD_END = "\u2029"
_BEHIND = 64  # characters before a stop that normalizers get to see
_GAP = 80  # of spaces and marks, beyond which nothing belongs together

_BREAK = r"(?:\r\n?+|\n)"
_BLANK = rf"{_BREAK}[^\S\r\n]{{0,{_GAP}}}+[\r\n]|[{HARD_END}\f]"
# Greek asks with a semicolon, and Armenian is often typed with a colon for its stop.
STOP = r"[\p{Sentence_Terminal}…།༎។៕\u037e]|(?<=\p{Greek});|(?<=\p{Armenian}):"
_CLOSER = r"""[\p{Pe}\p{Pf}\p{Pi}"'*_]"""
_EMOJI = r"[\p{Emoji_Presentation}\p{So}][\p{So}\p{Sk}\p{Cf}\ufe0f]{0,30}+"
_CANDIDATE = regex.compile(rf"(?P<blank>{_BLANK})|(?P<stop>(?:{STOP}){{1,20}}+)")
_CLOSERS = regex.compile(rf"(?:{_CLOSER}|[ \xa0\u202f][»›](?!\w)|\[[0-9]{{1,3}}\]| ?{_EMOJI}){{0,8}}+")
_UNSPACED_CLOSERS = regex.compile(r"""(?:[\p{Pe}\p{Pf}]|["'](?=\s|\Z)){0,8}+""")
_UNFINISHED = regex.compile(r"(?: ?[»›]?|[\xa0\u202f]|\[[0-9]{0,3})\Z")
_SPACES = regex.compile(rf"[^\S\r\n{HARD_END}\f]{{0,{_GAP}}}+")
_NEXT = regex.compile(rf"(?P<gap>[^\p{{L}}\p{{N}}]{{0,{_GAP}}}+)(?P<word>[\p{{L}}\p{{M}}\p{{N}}]{{0,30}}+)")
_GOES_ON = regex.compile(r"\s*[,;:，、.]")
_HAS_BLANK = regex.compile(_BLANK).search
_LAST_WORD = regex.compile(r"(?r)[\p{L}\p{M}\p{N}']*")
_ALPHANUMERIC = regex.compile(r"[\p{L}\p{N}]")
_LIST_NUMBER = regex.compile(r"(?:\A|[\r\n])[\s#*(]*(?:[0-9]{1,2}(?:\.[0-9]{1,2})*|[IVX]{2,5}|[a-z])\Z")
_CASELESS_INITIALS = regex.compile(r"(?r)(?<![\p{L}\p{M}])(?:(?:\p{Lo}\p{M}*){1,2}\.)+(?:\p{Lo}\p{M}*){1,2}\Z")
_SYLLABIC = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{lb=SA}ー]")
_CONSONANTS = regex.compile(r"[b-df-hj-np-tvxzбвгджзклмнпрстфхцчшщ]{1,3}(?<!(.)\1)", regex.I)
_PAUSE = regex.compile(r"(?r)\p{Terminal_Punctuation}\s|[，、；]")
_SPACE = regex.compile(r"(?r)\s")

Fate = Literal["consumed", "kept", "untouched"]


class Normalizers(Protocol):
    def notice(self, chunks: Sequence[str]) -> bool:
        """Whether any of the chunks may be rewritten."""

    def fate(self, text: str, index: int) -> Fate:
        """What becomes of the period at an index. It is `kept` if the word before it is rewritten without it."""


class _Unsure(Exception):
    """The verdict needs text that has not arrived."""


class Ends:
    """Takes a text piece by piece, and gives the offsets at which its sentences end."""

    def __init__(self, normalizers: Normalizers) -> None:
        self._normalizers = normalizers
        self._text, self._offset = "", 0  # the text from the last end on, and where that is
        self._start = self._scanned = self._limit = 0
        self._complete = False  # whether nothing beyond `_limit` will count

    def feed(self, piece: str, last: bool = False) -> list[int]:
        self._text += piece
        self._start, ends = 0, []
        while self._start < len(self._text) and (end := self._next_end(last)):
            self._start = self._scanned = end
            ends.append(self._offset + end)
        self._text = self._text[self._start :]
        self._offset, self._scanned = self._offset + self._start, self._scanned - self._start
        return ends

    def _next_end(self, last: bool) -> int | None:
        text, start = self._text, self._start
        is_full = len(text) > start + MAX_SENTENCE
        limit = self._limit = min(len(text), start + MAX_SENTENCE)
        self._complete = last or is_full
        while found := _CANDIDATE.search(text, self._scanned, limit):
            try:
                end = found.end() if found["blank"] else self._end_at(*found.span())
            except _Unsure:
                self._scanned = found.start()
                return None
            if end and not (is_full and end == limit):
                return end
            self._scanned = found.end()
        if is_full:
            half = start + MAX_SENTENCE // 2
            pause = _PAUSE.search(text, half, limit) or _SPACE.search(text, half, limit)
            return pause.end() if pause else limit
        tail = text[max(self._scanned, limit - _GAP - 2) : limit]
        self._scanned = limit - len(tail) + len(tail.rstrip())  # a blank line may have begun
        return limit if last else None

    def _char(self, index: int) -> str:
        """A character, or none if the text ends before it."""
        if index < self._limit:
            return self._text[index]
        if self._complete:
            return ""
        raise _Unsure

    def _end_at(self, start: int, stop: int) -> int | None:
        """The end of the sentence, if this run of stops ends it."""
        text, limit = self._text, self._limit
        marks, before = text[start:stop], text[max(start - _BEHIND, self._start) : start]
        is_wide = unicodedata.east_asian_width(marks[-1]) in "WFH"
        end = _match(_UNSPACED_CLOSERS if is_wide else _CLOSERS, text, stop, limit).end()
        if not (is_wide or self._complete) and _UNFINISHED.match(text, end, limit):
            raise _Unsure
        after = self._char(end)
        if not after or not (first := _ALPHANUMERIC.search(text, self._start, start)):
            return None
        if marks[-1] not in ".!?…;:．":  # these are never anything but stops
            is_quoted = is_wide and end > stop and after in "とっ"  # as in 「はい。」と言った
            return None if is_quoted or _GOES_ON.match(after) else end
        if not after.isspace():
            is_unspaced = _SYLLABIC.match(before[-1:]) and _SYLLABIC.match(after) and marks[-1] not in ".…"
            return end if is_unspaced or (is_wide and _SYLLABIC.match(after) and not before[-1:].isdigit()) else None

        word = _match(_LAST_WORD, before, 0, len(before))[0].lstrip("'") if marks == "." else ""
        if word and _LIST_NUMBER.search(before):
            return None
        if word and _CASELESS_INITIALS.match(before) and not _SYLLABIC.match(word):
            return None
        is_noticed = bool(word) and self._normalizers.notice(f"{before}.".split()[-3:])
        is_doubtful = is_noticed or (word and _may_be_short(word))
        if not is_doubtful and self._char(_match(_SPACES, text, end, limit).end()) in "\r\n":
            return end

        following = _match(_NEXT, text, end, limit)
        if _HAS_BLANK(following["gap"]):
            return end
        if not self._char(at := following.end("gap")) or _GOES_ON.match(following["gap"]):
            return None
        # A small letter carries the sentence on, unless the writer uses no capitals or the word is like "iPhone".
        is_bare = end == stop and not marks.endswith(("..", "…")) and not word[-1:].isdigit()
        if _is_small(text[at]) and not (is_bare and _is_small(first[0])) and not self._char(at + 1).isupper():
            return None
        if word and text[at].isdigit():  # as in "No. 5", where only the number draws a normalizer
            is_doubtful = is_noticed = True
        if not is_doubtful:
            return end
        ahead = text[start : following.end()] + self._char(following.end())
        fate = self._normalizers.fate(before + ahead, len(before)) if is_noticed else "untouched"
        if fate != "untouched" or not _may_be_short(word):
            return None if fate == "consumed" else end
        if len(word) == 1 and not word.islower():
            return end if self._opens_sentence(ahead) else None
        return end if before.removesuffix(word).rstrip()[-1:].isdigit() else None  # a unit

    def _opens_sentence(self, ahead: str) -> bool:
        """Whether the language reads initials, and would not take a capital before this for one."""
        fate = self._normalizers.fate
        return fate("B. Borg", 1) == "consumed" and fate(f"B{ahead}", 1) != "consumed" and ahead[-1] != "."


def _match(pattern: regex.Pattern[str], text: str, start: int, end: int) -> regex.Match[str]:
    found = pattern.match(text, start, end)
    assert found  # the pattern may be empty
    return found


def _is_small(char: str) -> bool:
    return char.islower() and char.title() != char  # Georgian has capitals, but begins no sentence with them


def _may_be_short(word: str) -> bool:
    """Whether a word looks like an initial or an abbreviation, in a language that may not list it."""
    if len(word) == 1 and word.isalpha() and not word.islower():
        return not _SYLLABIC.match(word)
    return bool(_CONSONANTS.fullmatch(word)) and not word.isupper()
