"""One batch at a time. Plugins share loaded models between tokenizers, so one lock serves them all."""

import gc
import os
import threading


class _Turn:
    """Holds the lock, and holds off the cycle collector, which would walk the caches again and again as they grow."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self._collecting: list[bool] = []

    def __enter__(self) -> None:
        self.lock.acquire()
        self._collecting.append(gc.isenabled())
        gc.disable()

    def __exit__(self, *_: object) -> None:
        if self._collecting.pop():
            gc.enable()
        self.lock.release()


turn = _Turn()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=turn.lock.acquire, after_in_parent=turn.lock.release, after_in_child=turn.lock.release)
