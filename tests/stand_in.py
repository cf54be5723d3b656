"""The programs that the docs' `sh` blocks call, for a test that has no network, no public data and little time.

python stand_in.py PROGRAM ARGUMENT...

What can run does. What would download, install or take minutes only has its arguments read, by its own parser.
"""

import argparse
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

PROGRAMS = ("python", "python3", "pip", "pytest", "phonoglot", "uv", "hf")
INSTALLING = re.compile(r"(lexicon|plugins) (install|uninstall|remove)\b")


def make_environment(folder):
    """A folder like a virtual environment, whose programs are these."""
    (programs := Path(folder, "bin").absolute()).mkdir(parents=True, exist_ok=True)
    (programs / "activate").write_text(f'PATH={shlex.quote(str(programs))}:"$PATH"\n')
    for name in PROGRAMS:
        (programs / name).write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, __file__, name])} "$@"\n')
        (programs / name).chmod(0o755)
    return programs


def check_requirements(arguments):
    """The local projects, extras and lists that an installer is given must exist."""
    for before, argument in zip(["", *arguments], arguments, strict=False):
        if before == "-r":
            assert Path(argument).is_file(), argument
        elif match := re.fullmatch(r"(\.|\./[\w/-]+)(?:\[(.*)\])?", argument):
            project = tomllib.loads(Path(match[1], "pyproject.toml").read_text("utf-8"))["project"]
            if "optional-dependencies" not in project.get("dynamic", ()):
                assert set(re.findall(r"[\w-]+", match[2] or "")) <= set(project.get("optional-dependencies", ()))


def installer(command, arguments):
    check_requirements(arguments)
    subprocess.run([*command, *arguments, "--help"], check=True, stdout=subprocess.DEVNULL)  # read after the rest


def pip(arguments):
    installer([sys.executable, "-m", "pip"], arguments)


def uv(arguments):
    installer([shutil.which("uv", path=os.path.dirname(sys.executable))], arguments)


def hf(arguments):
    """A tiny voice in the place of each one that would be downloaded."""
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["download"])
    parser.add_argument("repository", choices=["rhasspy/piper-voices"])
    parser.add_argument("files", nargs="+")
    parser.add_argument("--local-dir", type=Path, required=True)
    given = parser.parse_args(arguments)
    write_voice = runpy.run_path(str(Path(__file__).parent / "voices/tiny_voice.py"))["write_voice"]
    for name in given.files:
        if name + ".json" in given.files:
            write_voice(given.local_dir / name)


def pytest(arguments):
    command = [sys.executable, "-m", "pytest", "--collect-only", "-o", "testpaths=tests/test_layout.py", *arguments]
    subprocess.run(command, check=True)


def phonoglot(arguments):
    if not INSTALLING.match(" ".join(arguments)):
        os.execv(sys.executable, [sys.executable, "-m", "phonoglot_cli", *arguments])
    from phonoglot_cli.main import cli

    group, name, *rest = arguments
    cli.get_command(None, group).commands[name].make_context(name, rest)


def python(arguments):
    match arguments:
        case ["-m", "venv", folder]:
            make_environment(folder)
        case ["-m", name, *rest] if name in PROGRAMS:
            globals()[name](rest)
        case [script, *rest]:
            if not any(path.startswith("DATA/") and Path(path).is_file() for path in rest):
                parse = argparse.ArgumentParser.parse_args
                assert "parse_args(" in Path(script).read_text("utf-8"), f"{script} has no parser to stop at"
                argparse.ArgumentParser.parse_args = lambda *given: parse(*given) and sys.exit()
            sys.argv, sys.path[0] = arguments, os.path.dirname(os.path.realpath(script))
            runpy.run_path(script, run_name="__main__")


if __name__ == "__main__":
    globals()[sys.argv[1].removesuffix("3")](sys.argv[2:])
