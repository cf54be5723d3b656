"""Loading stages lazily, and going on when one fails."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from phonoglot.errors import PhonoglotError
from phonoglot.registry.discovery import describe, warn

F = TypeVar("F")
T = TypeVar("T")


class Failures:
    """Names each failing stage once. While `recent` is set, nothing may stay in a cache."""

    def __init__(self, strict: bool) -> None:
        self.recent = False
        self._strict = strict
        self._named: set[tuple[str, str]] = set()

    def note(self, plugin: str, stage: str, error: Exception) -> None:
        self.recent = True
        if isinstance(error, PhonoglotError):
            raise error
        message = f"failed in {stage!r}: {describe(error)}"
        if self._strict:
            raise PhonoglotError(f"plugin {plugin!r} {message}") from error
        if (plugin, stage) not in self._named:
            self._named.add((plugin, stage))
            warn(plugin, message)


class Guarded(Generic[F]):
    """A stage's function, loaded on first use. Call `get()` inside `try`, and hand any error to `fail`."""

    def __init__(self, plugin: str, name: str, load: Callable[[], F], failures: Failures) -> None:
        self.plugin, self.name = plugin, name
        self._load, self._failures = load, failures
        self.loaded: F | None = None
        self._error: Exception | None = None

    def get(self) -> F:
        if self.loaded is None:
            if self._error:
                raise self._error.with_traceback(None)
            try:
                self.loaded = self._load()
            except Exception as error:
                self._error = error
                raise
        return self.loaded

    def ask(self, trigger: Callable[[T], object], items: Iterable[T]) -> list[object]:
        """What the stage's trigger says of each item; None where it fails."""
        answers: list[object] = []
        rest = map(trigger, items)
        while True:
            try:
                answers += rest  # keeps the answers before a failure
                return answers
            except Exception as error:
                self.fail(error)
                answers.append(None)

    def fail(self, error: Exception) -> None:
        self._failures.note(self.plugin, self.name, error)
