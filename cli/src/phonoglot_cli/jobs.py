"""Converting batches in several processes, with the results in order."""

import collections
import marshal
import multiprocessing
import os
import signal
import threading
import warnings
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

from phonoglot import PhonoglotError, PluginWarning
from phonoglot_cli.batches import feed
from phonoglot_cli.convert import Converter
from phonoglot_cli.formats import Record
from phonoglot_cli.problems import Report
from phonoglot_cli.streams import Source

_BATCHES_PER_JOB = 3  # in flight: enough to keep a worker busy, and few enough to keep memory flat
_converter: Converter  # set in each worker


def run_in_parallel(
    source: Source, records: Iterable[Record], converter: Converter, emit: Callable[[bytes, Report], None], jobs: int
) -> None:
    pending: collections.deque[Future[tuple[bytes, Report, list[str]]]] = collections.deque()

    def collect(keep: int = 0) -> None:
        while len(pending) > keep:
            text, report, messages = pending.popleft().result()
            for message in messages:
                warnings.warn(message, PluginWarning, stacklevel=1)
            emit(text, report)

    def submit(batch: list[Record]) -> None:
        pending.append(pool.submit(_convert, marshal.dumps(batch, 2)))  # several times as fast as pickle
        collect(keep=jobs * _BATCHES_PER_JOB)

    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(converter,))
    try:
        feed(source, records, submit, collect)
    except BrokenExecutor:
        raise PhonoglotError("A worker process died, perhaps for lack of memory. Try fewer --jobs.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(converter: Converter) -> None:
    global _converter
    _converter = converter
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides how to end
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _convert(batch: bytes) -> tuple[bytes, Report, list[str]]:
    """Warnings travel with the result, so that the parent can show each once."""
    with warnings.catch_warnings(record=True) as caught:
        text, report = _converter(marshal.loads(batch))
    return text, report, [str(warning.message) for warning in caught]
