"""The notation of a cell: symbols, classes, [sequences], {choices}, (optional items), repeats* and !negation."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from phonoglot.errors import PhonoglotError
from phonoglot.limits import MAX_WORD

EDGE = "#"
NOTHING = "∅"
ANY = "@any"
CARRIER = "◌"  # stands for the letter or phoneme under a mark
DECLINE, UNSTRESSED = "<decline>", "<unstressed>"
TEMPORARY = re.compile(r"<[^<>\s]+>")
SYNTAX = frozenset("[]{}()*!")

_TOKEN = re.compile(rf"{TEMPORARY.pattern}|[\[\]{{}}()*!#]|.[^\[\]{{}}()*!<@#]*")
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_MAX_DEPTH = 20


class Run(NamedTuple):
    items: tuple["Node", ...]


class Choice(NamedTuple):
    options: tuple["Node", ...]
    without: tuple["Node", ...] = ()


class Repeat(NamedTuple):
    item: "Node"
    most: int


class Chars(NamedTuple):
    """One character of the batch. A pattern's symbols become these when it is compiled."""

    chars: frozenset[str]
    negated: bool = False
    unless: tuple[str, ...] = ()  # longer strings that it must not be part of


# A string is a symbol, the edge or a built-in class; a number is the same again as that item of the target.
Node: TypeAlias = str | int | Run | Choice | Repeat | Chars
EMPTY = Run(())


class Parser:
    """Parses the cells that hold one kind of symbol. `symbol` checks each and gives its one spelling."""

    def __init__(
        self, classes: Mapping[str, Node], symbol: Callable[[str], str], hint: str, letters: frozenset[str]
    ) -> None:
        self.classes = dict(classes)
        self._symbol, self._hint = symbol, hint
        self._syntax = SYNTAX - letters  # `!` is a letter in a table that reads it

    def define(self, name: str, cell: str) -> None:
        options, without = self._items(self._tokens(cell), "", 0, True)
        self.classes[name.lower()] = Choice(options or (ANY,), without)

    def choice(self, cell: str) -> Node:
        """A context: alternatives with spaces between them."""
        return _choice(*self._items(self._tokens(cell), "", 0, True)) if cell else EMPTY

    def sequence(self, cell: str) -> tuple[Node, ...]:
        """A target or a result: items in their order."""
        items = self._items(self._tokens(cell), "", 0, False)[0]
        return items[0].items if len(items) == 1 and cell[0] in "[∅" and isinstance(items[0], Run) else items

    def _tokens(self, cell: str) -> list[str]:
        """The cell's tokens, last first."""
        tokens: list[str] = []
        for word in cell.split():
            is_plain = self._syntax.isdisjoint(word)
            if len(word) == 1 or word.lower() in self.classes or (is_plain and not SYNTAX.isdisjoint(word)):
                tokens.append(word)
            else:
                parts = _TOKEN.findall(word)
                tokens += ["[", *parts, "]"] if is_plain and len(parts) > 1 else parts  # `a#` is `[a #]`
        return tokens[::-1]

    def _items(
        self, tokens: list[str], closer: str, depth: int, is_choice: bool
    ) -> tuple[tuple[Node, ...], tuple[Node, ...]]:
        items: list[Node] = []
        without: list[Node] = []
        while tokens and tokens[-1] != closer:
            negated = tokens[-1] == "!" and "!" in self._syntax and bool(tokens.pop())
            item = self._item(tokens, depth)
            repeated = tokens[-1:] == ["*"] and "*" in self._syntax and bool(tokens.pop())
            if negated and any(not isinstance(part, str | Choice) for part in walk(item)):
                raise PhonoglotError("! goes before one symbol or a class of single symbols, not before a sequence")
            if negated and is_choice and not repeated:
                without.append(item)
                continue
            item = _choice((), (item,)) if negated else item
            if repeated and any(isinstance(part, Repeat) for part in walk(item)):
                raise PhonoglotError("what * repeats cannot itself hold * or ( ); list the items in { } instead")
            items.append(Repeat(item, MAX_WORD) if repeated else item)
        if closer and not tokens:
            raise PhonoglotError(f"a bracket is not closed; add {closer}")
        del tokens[-1:]
        return tuple(items), tuple(without)

    def _item(self, tokens: list[str], depth: int) -> Node:
        if not tokens:
            raise PhonoglotError("! needs a symbol or a class after it")
        token = tokens.pop()
        if token not in self._syntax:
            return self._word(token)
        if token not in _CLOSERS:
            raise PhonoglotError(f"{token} is out of place; the forms are [a b], {{a b}}, (a), a* and !a")
        if depth > _MAX_DEPTH:
            raise PhonoglotError("the brackets are nested too deeply; name a part as a class")
        items, without = self._items(tokens, _CLOSERS[token], depth + 1, token == "{")
        if not items and not without:
            raise PhonoglotError(f"the brackets are empty; write {NOTHING} for nothing")
        if token == "{":
            return _choice(items, without)
        run = items[0] if len(items) == 1 else Run(items)
        return Repeat(run, 1) if token == "(" else run

    def _word(self, word: str) -> Node:
        if word == EDGE or TEMPORARY.fullmatch(word):
            return word.lower()
        if word == NOTHING:
            return EMPTY
        if not word.startswith("@"):
            return self._symbol(word)
        if word.lower() in self.classes:
            return self.classes[word.lower()]
        if match := re.fullmatch(r"@([1-9])(\D*)", word):
            number = int(match[1]) - 1
            return Run((number, self._symbol(CARRIER + match[2].lstrip(CARRIER)))) if match[2] else number
        raise PhonoglotError(f"no earlier row defines the class {word.lower()}; {self._hint}")


def _choice(options: tuple[Node, ...], without: tuple[Node, ...]) -> Node:
    return options[0] if len(options) == 1 and not without else Choice(options or (ANY, EDGE), without)


def walk(node: Node) -> Iterator[Node]:
    """The node and all that it can match through."""
    yield node
    if isinstance(node, Repeat):
        yield from walk(node.item)
    elif isinstance(node, Run | Choice):
        for part in node[0]:
            yield from walk(part)


def outermost(node: Node, side: int) -> tuple[list[Node], bool]:
    """The single symbols and classes that can come first (side 0) or last (-1), and whether it can match nothing."""
    if isinstance(node, Repeat):
        return outermost(node.item, side)[0], True
    found: list[Node] = []
    if isinstance(node, Run):
        for item in reversed(node.items) if side else node.items:
            own, optional = outermost(item, side)
            found += own
            if not optional:
                return found, False
        return found, True
    if isinstance(node, Choice) and not node.without:
        parts = [outermost(option, side) for option in node.options]
        return [one for own, _ in parts for one in own], any(optional for _, optional in parts)
    return [ANY if isinstance(node, int) else node], False


def always_has_edge(node: Node) -> bool:
    if isinstance(node, Run):
        return any(map(always_has_edge, node.items))
    return all(map(always_has_edge, node.options)) if isinstance(node, Choice) else node == EDGE
