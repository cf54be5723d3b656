"""The summary of what could not be read."""

from dataclasses import dataclass, field

from phonoglot import Problem
from phonoglot_cli.console import counted, quoted, warn

SHOWN = 10
_KINDS_KEPT = 10_000  # bounds memory; the total stays exact


@dataclass
class Report:
    total: int = 0
    kinds: dict[tuple[str, str], list[int]] = field(default_factory=dict)  # text, message -> count, first line

    def add(self, line: int, problem: Problem) -> None:
        self.total += 1
        self._count((problem.text[:100], problem.message), 1, line)

    def merge(self, other: "Report") -> None:
        self.total += other.total
        for kind, (count, line) in other.kinds.items():
            self._count(kind, count, line)

    def _count(self, kind: tuple[str, str], count: int, line: int) -> None:
        if known := self.kinds.get(kind):
            known[:] = known[0] + count, min(known[1], line)
        elif len(self.kinds) < _KINDS_KEPT:
            self.kinds[kind] = [count, line]

    def show(self, name: str = "the text") -> None:
        if not self.total:
            return
        commonest = sorted(self.kinds.items(), key=lambda item: (-item[1][0], item[1][1], item[0]))[:SHOWN]
        details = [
            f"line {line}: {quoted(text)}: {message}" + (f" ({count:,} times)" if count > 1 else "")
            for (text, message), (count, line) in commonest
        ]
        if rest := self.total - sum(count for _, (count, _) in commonest):
            details.append(f"and {rest:,} more; --json lists them all")
        warn(f"{counted(self.total, 'part')} of {name} could not be read properly:", details)
