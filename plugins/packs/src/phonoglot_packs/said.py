"""Tables of what is written and what is said, for a language with a normalizer of its own."""

from collections.abc import Sequence
from pathlib import Path

from phonoglot import PhonoglotError, read_table


def read_said(path: Path, places: Sequence[str]) -> list[dict[str, str]]:
    """For each of `places`, the rows whose third column names it. A later row wins."""
    found: dict[str, dict[str, str]] = {place: {} for place in places}
    for line, fields in read_table(path, ("written|abbreviation", "said|expansion", "where")):
        written, said, where, *_ = *fields, "", ""
        if not written or not said:
            raise PhonoglotError(f"{path}, line {line}: needs what is written, a tab, and what is said")
        if where.lower() not in found:
            known = ", ".join(filter(None, places))
            raise PhonoglotError(f"{path}, line {line}: unknown place {where!r}; use none, or one of {known}")
        found[where.lower()][written] = said
    return list(found.values())
