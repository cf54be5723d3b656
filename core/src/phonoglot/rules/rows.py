"""Reading a table's rows into rules."""

import functools
import os
import re
import unicodedata
from collections.abc import Iterable

from phonoglot.errors import PhonoglotError
from phonoglot.files.dictionary import split_reading
from phonoglot.files.streams import FilePath
from phonoglot.files.tables import read_table
from phonoglot.rules import marks
from phonoglot.rules.patterns import (
    ANY,
    CARRIER,
    EDGE,
    EMPTY,
    NOTHING,
    SYNTAX,
    TEMPORARY,
    Choice,
    Node,
    Parser,
    Run,
    always_has_edge,
    outermost,
    walk,
)
from phonoglot.rules.rule import Copy, Members, Piece, Place, Position, Rule, Spelling, Swap, members, pieces
from phonoglot.rules.sounds import KINDS, Sounds
from phonoglot.sounds import ipa
from phonoglot.text.clean import clean
from phonoglot.types import Phonemes

_COLUMNS = ("spelling|letters?|graphemes?|orthography", "ipa|phonemes?|phones?|sound", "before|left", "after|right")
_SECTIONS = ("letter classes", "letters", "spelling", "sound classes", "sounds", "stress", "across words")
_HEADING = re.compile(r"\[ ?([^\[\]:]*?),?(?: (left to right|right to left))? ?(?::[^\[\]]*)?\]")
_DIRECTIONS = {None: 0, "left to right": 1, "right to left": -1}
_POSITIONS = {
    **{name: Position(False, skipped) for skipped, name in enumerate(("first", "second", "third", "fourth"))},
    **{name: Position(True, n) for n, name in enumerate(("last", "penult", "antepenult", "preantepenult"))},
    "leftmost": Position(False, None),
    "rightmost": Position(True, None),
    "every": None,
}


class Rows:
    """The rules of one table, or of several laid over each other."""

    def __init__(self, paths: Iterable[FilePath]) -> None:
        self.letters: list[Rule] = []
        self.spellings: list[Spelling] = []
        self.sounds: list[Rule] = []  # with the stress rows
        self.across: list[Rule] = []
        tables = [(os.fspath(path), list(read_table(path, _COLUMNS))) for path in paths]
        own = frozenset(char for _, rows in tables for char in _spelled(row for _, row in rows))
        self._letters = Parser({ANY: ANY}, _letter, "define it under [letter classes]", own & SYNTAX)
        self._sounds = Parser({k: k for k in KINDS}, marks.symbol, "define it under [sound classes]", frozenset())
        for layer, (path, rows) in enumerate(tables):
            self._layer, self._section, self._direction = layer, "spelling", 0
            # A later table's stress rows come before an earlier one's, unless its own sound rows lead up to them.
            self._stress_at = next((i for i, rule in enumerate(self.sounds) if rule.stressable), None)
            for number, fields in rows:
                try:
                    self._add(Place(path, number), [*fields, "", "", "", ""][:4])
                except PhonoglotError as error:
                    raise PhonoglotError(f"{path}, line {number}: {error}") from None

    def marks_stress(self) -> bool:
        written = [symbol for row in self.spellings for symbol in row.phonemes]
        written += [symbol for rule in self.sounds for symbol in rule.symbols()]
        written += [piece.add for rule in self.sounds for piece in rule.result if isinstance(piece, Copy)]
        return "ˈ" in "".join(written)

    def _add(self, place: Place, cells: list[str]) -> None:
        first, second, before, after = cells
        if heading := _heading(cells):
            return self._open(heading[1], _DIRECTIONS[heading[2]])
        if not clean(first) or not clean(second):
            if self._section == "spelling":
                raise PhonoglotError(f"a row needs a spelling and its IPA, or {NOTHING} for silence")
            raise PhonoglotError(f"a row needs its first two columns; write {NOTHING} for nothing")
        if self._section.endswith("classes") or (self._section == "spelling" and first.startswith("@")):
            if not first.startswith("@"):
                raise PhonoglotError("a class's name starts with @; before other rows, put a heading such as [sounds]")
            return (self._sounds if self._section == "sound classes" else self._letters).define(clean(first), second)
        parser = self._letters if self._section in ("letters", "spelling") else self._sounds
        contexts = parser.choice(before), parser.choice(after)
        if self._section != "across words":
            _check_edges(contexts[0], 0)
            _check_edges(contexts[1], -1)
        if self._section == "spelling":
            _check_copies((), *contexts)
            rank = -bool(before) - bool(after), -self._layer
            self.spellings += [Spelling(place, *pair, *contexts, rank) for pair in self._spell(first, second)]
        elif self._section == "stress":
            self._add_stress(Rule(place, (), (), *contexts, self._direction), first, second)
        else:
            target = parser.sequence(first)
            result = pieces(target, parser.sequence(second), _letters_of if parser is self._letters else _sounds_of)
            self._add_change(Rule(place, target, tuple(result), *contexts, self._direction))
        return None

    def _open(self, section: str, direction: int) -> None:
        if section not in _SECTIONS:
            raise PhonoglotError(f"[{section}] is no heading; use one of {', '.join(f'[{s}]' for s in _SECTIONS)}")
        if direction and (section == "spelling" or section.endswith("classes")):
            raise PhonoglotError(f"[{section}] has no direction; take it out of the heading")
        self._section, self._direction = section, direction

    def _spell(self, spelling: str, sound: str) -> list[tuple[str, Phonemes]]:
        if not _is_braced(spelling):
            if "{" in sound or "@" in sound:
                raise PhonoglotError("a class as the IPA needs as many spellings in braces, such as {a e} or {@vowel}")
            return [(_letter(spelling), _join([_sound(s) for s in split_reading(sound) if s != NOTHING]))]
        target = self._letters.choice(spelling)
        if not (spellings := _letters_of(target)) or not all(spellings):
            raise PhonoglotError("the spellings in braces must be letters, or classes that list their letters")
        columns: list[Members] = []
        for item in self._sounds.sequence(sound):
            listed: Members = [(item,)] if isinstance(item, str) and item[0] != "@" else _sounds_of(item) or []
            if len(listed) not in (1, len(spellings)):
                raise PhonoglotError(f"a class as the IPA must list {len(spellings)} members, one for each spelling")
            columns.append(listed * (len(spellings) // len(listed)))
        return [("".join(own), _join([s for c in columns for s in c[i]])) for i, own in enumerate(spellings)]

    def _add_change(self, rule: Rule) -> None:
        _check_copies(rule.target, rule.before, EMPTY if not rule.direction else rule.after)
        _check_copies(rule.target, after=rule.after)
        if rule.target and outermost(Run(rule.target), 0)[1]:
            raise PhonoglotError(f"all of the first column is optional; to insert, write {NOTHING} there")
        if not rule.target and rule.before == rule.after == EMPTY:
            raise PhonoglotError("an insertion needs a context, in the column before or after")
        edges = sum(node == EDGE for item in rule.target for node in walk(item) if not _is_negation(item))
        if self._section == "across words":
            if not any(map(always_has_edge, (Run(rule.target), rule.before, rule.after))):
                raise PhonoglotError(f"a row under [across words] needs {EDGE} where the words meet")
            if rule.target.count(EDGE) != sum(_writes_edge(rule, piece) for piece in rule.result):
                raise PhonoglotError(f"the words must stay apart: write each {EDGE} of the first column in the second")
            self.across.append(rule)
        elif edges or EDGE in rule.result:
            raise PhonoglotError(f"{EDGE} belongs in the column before or after")
        elif self._section == "letters":
            self.letters.append(rule)
        else:
            self.sounds.append(rule)
            self._stress_at = None

    def _add_stress(self, rule: Rule, where: str, mark: str) -> None:
        name, *vowels = where.split(maxsplit=1)
        if name.lower() not in _POSITIONS:
            raise PhonoglotError(f"a row under [stress] starts with one of {', '.join(_POSITIONS)}")
        mark = {"primary": "ˈ", "secondary": "ˌ", "'": "ˈ"}.get(mark.lower(), mark)
        if mark not in (*ipa.STRESS, NOTHING):
            raise PhonoglotError(f"a row under [stress] gives ˈ (or primary), ˌ (or secondary), or {NOTHING}")
        target = self._sounds.choice(vowels[0]) if vowels else ANY
        if not all(isinstance(node, str | Choice) for node in walk(target)):
            raise PhonoglotError(f"after {name} come single vowels or classes; put the rest in the contexts")
        _check_copies((), rule.before, rule.after)
        rule = rule._replace(
            target=(target,),
            result=(Copy(0, remove=ipa.STRESS) if mark == NOTHING else Copy(0, mark),),
            position=_POSITIONS[name.lower()],
            stressable=self._sounds.classes.get("@stressable", "@vowel"),
        )
        if self._stress_at is None:
            self.sounds.append(rule)
        else:
            self.sounds.insert(self._stress_at, rule)
            self._stress_at += 1


def _heading(cells: list[str]) -> re.Match[str] | None:
    text = " ".join(" ".join(cells).lower().split()).strip('"')
    return _HEADING.fullmatch(text) if text.startswith("[") else None


def _is_braced(spelling: str) -> bool:
    return spelling.startswith("{") and spelling.endswith("}")


def _spelled(rows: Iterable[list[str]]) -> str:
    """The plain spellings. A table that reads `!` or a bracket means the letter in its contexts too."""
    found, section = "", "spelling"
    for cells in filter(None, rows):
        if heading := _heading(cells):
            section = heading[1]
        elif section == "spelling" and not cells[0].startswith("@") and not _is_braced(cells[0]):
            found += TEMPORARY.sub("", cells[0])
    return found


@functools.lru_cache(maxsize=5_000)
def _letter(text: str) -> str:
    return unicodedata.normalize("NFC", clean(text).lower()).replace(CARRIER, "") or CARRIER


def _sound(text: str) -> str:
    return text.lower() if TEMPORARY.fullmatch(text) else marks.symbol(text)


def _join(symbols: list[str]) -> Phonemes:
    """Put each mark on the phoneme before it, but a stress mark on the next vowel, where the row has one."""
    found: list[str] = []
    for index, symbol in enumerate(symbols):
        later = range(index + 1, len(symbols)) if symbol[0] == CARRIER else ()
        vowel = next((i for i in later if marks.is_vowel(symbols[i])), None)
        if symbol == EDGE:
            raise PhonoglotError(f"{EDGE} belongs in the column before or after")
        if symbol in (CARRIER + "ˈ", CARRIER + "ˌ") and vowel is not None:
            symbols[vowel] = marks.attach(symbols[vowel], symbol[1:])
        elif symbol[0] == CARRIER and found and marks.is_phoneme(found[-1]):
            found[-1] = marks.attach(found[-1], symbol[1:])
        elif symbol != CARRIER:
            found.append(symbol)
    return tuple(found)


def _letters_of(node: Node) -> Members | None:
    return members(node, lambda out, letter: (letter,) in (_letters_of(out) or ()))


def _sounds_of(node: Node) -> Members | None:
    return members(node, lambda out, phoneme: Sounds([phoneme]).covers(out, phoneme))


def _is_negation(node: Node) -> bool:
    return any(isinstance(part, Choice) and part.without for part in walk(node))


def _writes_edge(rule: Rule, piece: Piece) -> bool:
    return not isinstance(piece, Swap) and (rule.target[piece.item] if isinstance(piece, Copy) else piece) == EDGE


def _check_edges(context: Node, side: int) -> None:
    for run in walk(context) if not isinstance(context, str) else ():
        if isinstance(run, Run) and EDGE in (run.items[:-1] if side else run.items[1:]):
            where = "last in the column after" if side else "first in the column before"
            raise PhonoglotError(f"{EDGE} must come {where}; to see the next word, put the row under [across words]")


def _check_copies(target: tuple[Node, ...], *contexts: Node, after: Node = EMPTY) -> None:
    """`@1` may repeat an earlier item of the target, in the target itself or after it."""
    uses = [(item, index) for index, item in enumerate(target) if isinstance(item, int)]
    uses += [(node, len(target)) for node in walk(after) if isinstance(node, int)]
    nested = [*contexts, *(item for item in target if not isinstance(item, int))]
    if any(isinstance(node, int) for part in nested for node in walk(part)) or any(
        item >= index or isinstance(target[item], int) or outermost(target[item], 0)[1] for item, index in uses
    ):
        raise PhonoglotError(
            "@1, @2 and so on repeat an item of a pass's first column that is not optional: write them later in that"
            " column, in the result or, if the pass has no direction, in the column after"
        )
