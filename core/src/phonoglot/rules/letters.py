"""Letters as rules see them: marks and jamo apart, and a private character for each temporary symbol."""

import functools
import itertools
import unicodedata
from collections.abc import Iterable, Sequence

from phonoglot.memo import Memo
from phonoglot.rules.patterns import ANY, DECLINE, EDGE, TEMPORARY, Chars, Choice, Node, Repeat, Run, walk
from phonoglot.rules.rule import Copy, Rule, Spelling, Swap
from phonoglot.rules.sounds import END

PRIVATE = 0xF0000


class Letters:
    def __init__(self, spellings: Iterable[Spelling], rules: Sequence[Rule]) -> None:
        named = {node for rule in rules for node in walk(Run(rule.target)) if isinstance(node, str)}
        self._whole = {row.letters for row in spellings if len(row.letters) == 1}
        self._apart = {text for text in self._whole | named if len(text) == 1 and _is_part(text)}
        self._parts = Memo(self._take_apart)
        self.encode = functools.cache(self._encode)
        written = temporary_symbols(rules)
        self.temporary = {name: chr(PRIVATE + n) for n, name in enumerate(dict.fromkeys([DECLINE, *written]))}

    def _take_apart(self, code: int) -> str:
        """The longest letter in this one that has a row, and then its other marks."""
        base, *rest = list(unicodedata.normalize("NFD", chr(code)))
        if chr(code) in self._whole or self._apart.isdisjoint(rest):
            return chr(code)
        for count in range(len(rest) - 1, 0, -1):
            for kept in itertools.combinations(rest, count):
                if (letter := unicodedata.normalize("NFC", base + "".join(kept))) in self._whole:
                    return letter + "".join(mark for mark in rest if mark not in kept)
        return base + "".join(rest)

    def prepare(self, text: str) -> str:
        text = unicodedata.normalize("NFC", text)
        return text.translate(self._parts) if self._apart else text

    def _encode(self, letters: str) -> str:
        """A cell's letters. A temporary symbol that no row writes becomes a character that no word has."""
        unused = chr(PRIVATE + len(self.temporary))
        return self.prepare(TEMPORARY.sub(lambda match: self.temporary.get(match[0], unused), letters))

    def lower(self, node: Node) -> Node:
        """The pattern in characters."""
        if isinstance(node, Run):
            return Run(tuple(map(self.lower, node.items)))
        if isinstance(node, int):
            return node
        repeat = node if isinstance(node, Repeat) else None
        if repeat and not isinstance(repeat.item, str | Choice):
            return Repeat(self.lower(repeat.item), repeat.most)
        strings, is_open, others = self._strings(repeat.item if repeat else node)
        single = frozenset(text for text in strings if len(text) == 1)
        longer = sorted(strings - single, key=lambda text: (-len(text), text))
        if is_open:
            options = [*others, Chars(single | {self.temporary[DECLINE]}, True, tuple(longer))]
        else:
            if repeat and repeat.most > 1:  # two ways to match the same letters would take exponential time
                longer = [text for text in longer if not single.issuperset(text)]
            options = [*others, *(Run(tuple(Chars(frozenset(char)) for char in text)) for text in longer)]
            options += [Chars(single)] if single or not options else []
        lowered = options[0] if len(options) == 1 else Choice(tuple(options))
        return Repeat(lowered, repeat.most) if repeat else lowered

    def _strings(self, node: Node) -> tuple[set[str], bool, list[Node]]:
        """What a choice lists, whether it means everything but those, and its options that are patterns."""
        if isinstance(node, str):
            return ({END}, True, []) if node == ANY else ({END if node == EDGE else self.encode(node)}, False, [])
        if not isinstance(node, Choice):
            return set(), False, [self.lower(node)]
        parts = list(map(self._strings, node.options))
        strings = {text for own, is_open, _ in parts if not is_open for text in own}
        if is_open := any(part[1] for part in parts):
            strings = set.intersection(*(own for own, is_open, _ in parts if is_open)) - strings
        for own, is_out_open, _ in map(self._strings, node.without):
            if is_out_open:
                strings, is_open = own - strings if is_open else own & strings, False
            else:
                strings = strings | own if is_open else strings - own
        return strings, is_open, [other for part in parts for other in part[2]]

    def write(self, rule: Rule, items: Sequence[str]) -> str:
        """What a rule makes of a match, given the text of each item of its target."""
        written = ""
        for piece in rule.result:
            if isinstance(piece, Copy):
                written += items[piece.item] + piece.add
            elif isinstance(piece, Swap):
                pairs = (new for old, new in piece.pairs if "".join(map(self.encode, old)) == items[piece.item])
                written += "".join(map(self.encode, next(pairs)))
            else:
                written += self.encode(piece)
        return written


def _is_part(char: str) -> bool:
    """Whether it can be composed with the letter before it."""
    return unicodedata.category(char)[0] == "M" or "\u1160" <= char <= "\u11ff"


def temporary_symbols(rules: Iterable[Rule]) -> list[str]:
    return [symbol for rule in rules for symbol in rule.symbols() if TEMPORARY.fullmatch(symbol)]
