import os
import runpy
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

import phonoglot
from phonoglot.testing import installed
from phonoglot_cli.main import cli

TOY = Path(__file__).with_name("toy_plugin.py")


@pytest.fixture(scope="module")
def toy():
    with installed("toy", SimpleNamespace(**runpy.run_path(str(TOY)))):
        yield


@pytest.fixture
def run(toy, tmp_path, monkeypatch):
    """Run a command line in this process, in an empty folder. Only the toy's backends read."""
    monkeypatch.chdir(tmp_path)

    def run(line, stdin=None, status=0):
        args = shlex.split(line) if isinstance(line, str) else line
        if {"-l", "--lang-column"} & set(args):
            args = [args[0], "--backends", "list,letters", *args[1:]]
        result = CliRunner().invoke(cli, args, stdin, catch_exceptions=False)
        assert status is None or result.exit_code == status, result.stderr
        return result

    return run


@pytest.fixture(scope="session")
def toy_site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    shutil.copy(TOY, site)
    (info := site / "toy-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: toy\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[phonoglot]\ntoy = toy_plugin\n")
    return site


@pytest.fixture
def spawn(toy_site, tmp_path, monkeypatch):
    """Start a command line as a process of its own, with pipes, and with the toy as its only plugin."""
    monkeypatch.chdir(tmp_path)
    others = [plugin.name for plugin in phonoglot.plugins() if plugin.name not in ("core", "toy")]
    env = {**os.environ, "PYTHONPATH": str(toy_site), "PHONOGLOT_DISABLE": ",".join(others)}
    started = []

    def spawn(line, variables=(), **settings):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [sys.executable, "-m", "phonoglot_cli", *shlex.split(line)]
        started.append(subprocess.Popen(command, env=env | dict(variables), **pipes | settings))
        return started[-1]

    # A shell's `&` and nohup ignore these, which a child would inherit. It does not inherit a handler.
    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGHUP") if hasattr(signal, name)]
    ignored = [number for number in numbers if signal.getsignal(number) == signal.SIG_IGN]
    for number in ignored:
        signal.signal(number, lambda *_: None)
    yield spawn
    for number in ignored:
        signal.signal(number, signal.SIG_IGN)
    for process in started:
        process.kill()
        process.wait()
