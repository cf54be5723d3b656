"""What a row means, and what it writes for a match."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from phonoglot.errors import PhonoglotError
from phonoglot.rules.patterns import CARRIER, EDGE, Choice, Node, Repeat, Run
from phonoglot.types import Phonemes

Members = list[Phonemes]


class Place(NamedTuple):
    path: str
    line: int


class Spelling(NamedTuple):
    place: Place
    letters: str
    phonemes: Phonemes
    before: Node
    after: Node
    rank: tuple[int, int]  # among rows of one length, the lowest wins


class Copy(NamedTuple):
    """Writes an item of the target again, with marks added or removed."""

    item: int
    add: str = ""
    remove: str = ""


class Swap(NamedTuple):
    """Writes the member of one class that stands where an item of the target does in another."""

    item: int
    pairs: tuple[tuple[Phonemes, Phonemes], ...]


Piece = str | Copy | Swap


class Position(NamedTuple):
    """The one vowel of a word that a stress row looks at."""

    from_end: bool
    skipped: int | None  # vowels between it and that end; None for the nearest that fits


class Rule(NamedTuple):
    place: Place
    target: tuple[Node, ...]
    result: tuple[Piece, ...]
    before: Node
    after: Node
    direction: int = 0  # 1 or -1 to change one match after another, from the left or the right
    position: Position | None = None
    stressable: Node | None = None  # only in stress rows

    def symbols(self) -> list[str]:
        """Those that the result spells out."""
        swapped = [symbol for p in self.result if isinstance(p, Swap) for _, new in p.pairs for symbol in new]
        return [piece for piece in self.result if isinstance(piece, str)] + swapped


def members(node: Node, is_excluded: Callable[[Node, str], bool]) -> Members | None:
    """What a class lists, in order; None if it is open-ended."""
    if isinstance(node, str):
        return None if node[0] in "@" + CARRIER else [(node,)]
    if isinstance(node, Run):
        parts = [members(item, is_excluded) for item in node.items]
        if all(part and len(part) == 1 for part in parts):
            return [tuple(symbol for part in parts if part for symbol in part[0])]
    if isinstance(node, Choice):
        parts = [members(option, is_excluded) for option in node.options]
        if None not in parts:
            found = [member for part in parts if part for member in part]
            return [m for m in found if len(m) != 1 or not any(is_excluded(out, m[0]) for out in node.without)]
    return None


def pieces(target: Sequence[Node], result: Sequence[Node], listed: Callable[[Node], Members | None]) -> list[Piece]:
    """The meaning of a result's cell."""
    found: list[Piece] = []
    for index, item in enumerate(result):
        if isinstance(item, int):
            found.append(Copy(item))
        elif isinstance(item, Run) and len(item.items) == 2 and isinstance(item.items[0], int):
            found.append(Copy(item.items[0], str(item.items[1]).removeprefix(CARRIER)))
        elif isinstance(item, Run):
            found += pieces(target, item.items, listed)
        elif isinstance(item, str) and item[0] == CARRIER:
            source = index if len(target) == len(result) else 0
            named = target[source] if target else ""
            found.append(Copy(source, item[1:], named[1:] if isinstance(named, str) and named[:1] == CARRIER else ""))
        elif not isinstance(item, Repeat) and item != EDGE and item in target and len(listed(item) or ()) != 1:
            found.append(Copy(index if target[index : index + 1] == (item,) else target.index(item)))
        elif (new := listed(item)) is None:
            raise PhonoglotError("a result holds symbols, classes that list their members, and copies such as @1")
        elif len(new) == 1:
            found += new[0]
        else:
            found.append(_swap(target, index, new, {p.item for p in found if isinstance(p, Swap)}, listed))
    if wrong := [piece.item + 1 for piece in found if isinstance(piece, Copy) and piece.item >= len(target)]:
        raise PhonoglotError(f"there is no item {wrong[0]} to copy; the first column has {len(target)}")
    return found


def _swap(
    target: Sequence[Node], index: int, new: Members, used: set[int], listed: Callable[[Node], Members | None]
) -> Swap:
    lists = [listed(item) or [] for item in target]
    for source in sorted(range(len(target)), key=lambda source: (source in used, source != index)):
        if len(lists[source]) == len(new):
            return Swap(source, tuple(zip(lists[source], new, strict=True)))
    raise PhonoglotError(
        f"the result's class has {len(new)} members, so the first column needs a class that lists as many, in the same"
        f" order; its longest lists {max(map(len, lists), default=0)}"
    )
