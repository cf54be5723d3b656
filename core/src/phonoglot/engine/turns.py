"""Who waits for whom. A tokenizer reads one batch at a time, and so does a plugin in each language, unless it is
thread-safe. Nothing else is locked.
"""

import os
import threading
import weakref

from phonoglot.registry.discovery import is_thread_safe

_FORK_WAIT = 30  # seconds for a batch to end. Threads that wait for each other must not hang a fork


class Turn:
    """Take it by `with turn.lock`, which no interrupt can leave held."""

    def __init__(self) -> None:
        self.lock = threading.RLock()


_own: "weakref.WeakValueDictionary[int, Turn]" = weakref.WeakValueDictionary()
_stages: dict[tuple[str, str], Turn] = {}
_forking = threading.local()


def own_turn() -> Turn:
    turn = Turn()
    _own[id(turn)] = turn
    return turn


def stage_turn(plugin: str, language: str) -> Turn:
    # A lock of its own is never waited for, and costs less than any stand-in.
    return own_turn() if is_thread_safe(plugin) else _stages.setdefault((plugin, language), Turn())


def _turns() -> list[Turn]:
    return [turn for reference in _own.valuerefs() if (turn := reference())]


def _before_fork() -> None:
    """Let running batches end, so that the child gets no model or cache in mid-change."""
    _forking.held = []
    for turn in _turns():
        if turn.lock.acquire(timeout=_FORK_WAIT):
            _forking.held.append(turn.lock)


def _in_parent() -> None:
    for lock in _forking.held:
        lock.release()


def _in_child() -> None:
    for turn in (*_turns(), *_stages.values()):
        turn.lock = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_parent=_in_parent, after_in_child=_in_child)
