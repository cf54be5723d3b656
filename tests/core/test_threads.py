import gc
import multiprocessing
import os
import threading
import time
import types
from concurrent.futures import ThreadPoolExecutor

import pytest

from phonoglot import Backend, Order, Reading, hookimpl, read_tokenizer
from phonoglot.testing import installed


def pack(read, **members):
    hook = hookimpl(lambda: [Backend("own", lambda: read, Order.ADDON - 1)])
    return installed("pack", types.SimpleNamespace(phonoglot_backends=hook, **members))


@pytest.mark.parametrize(("text", "members"), [("a", {}), ("ᚠ", {"THREAD_SAFE": True})], ids=["apart", "lender"])
def test_languages_do_not_wait_for_each_other(text, members):
    meeting = threading.Barrier(2, timeout=10)

    def read(words):
        if words == ["ᚠ"] and not seen:
            seen.append(words)  # the host is asked first, and passes it on
            return [None]
        meeting.wait()
        return [Reading(("u",))]

    seen = []
    with pack(read, **members), ThreadPoolExecutor(1) as pool:
        other = pool.submit(read_tokenizer("qaa").tokenize, text)
        assert read_tokenizer("qab").tokenize("ᚢ") == other.result() == ["u"]


def test_a_plugin_need_not_be_thread_safe():
    inside, most = [], []

    def read(words):
        inside.append(1)
        time.sleep(0.005)
        most.append(len(inside))
        inside.pop()
        return [None] * len(words)

    with pack(read), ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda tokenizer: tokenizer.tokenize("a"), [read_tokenizer("qaa") for _ in range(8)]))
    assert most == [1] * 8


def test_the_collector_is_left_alone():
    states = []
    with pack(lambda words: [states.append(gc.isenabled()) for _ in words]):
        read_tokenizer("qaa").tokenize("a")
    assert states == [True]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_child_can_use_a_tokenizer_that_was_busy_at_the_fork():
    busy = threading.Event()

    def read(words):
        busy.set()
        time.sleep(0.1)
        return [None] * len(words)

    with pack(read), ThreadPoolExecutor(1) as pool:
        tokenizer = read_tokenizer("qaa")
        running = pool.submit(tokenizer.tokenize, "a")
        busy.wait()
        fork = multiprocessing.get_context("fork")
        child = fork.Process(target=lambda: os._exit(tokenizer.tokenize("a o") != ["a", "o"]), daemon=True)
        child.start()
        child.join(20)
        assert (child.exitcode, running.result()) == (0, ["a"])
