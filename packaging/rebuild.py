"""Rebuilds the shipped binaries from pinned inputs. Run it where the project is installed in editable mode.

    python packaging/rebuild.py --list
    python packaging/rebuild.py NAME... [--data DIR]

A table in a `rebuild.toml` is a recipe, and its paths start from that file's folder:

    files      what it writes, as patterns
    steps      the arguments of each Python command; {data} is DIR, and {work} a folder that starts empty
    packages   name==version. Those not installed at that version go into {work}, not into your environment
    wheels     name==version, downloaded to {work}/wheels to be read as data
    data       patterns in DIR, each with the digest of its files
    each       names that stand for {each}, giving a recipe NAME-{each} apiece
    kept       in place of steps, why the files are never rebuilt
"""

import argparse
import hashlib
import os
import shlex
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]


class Recipe(NamedTuple):
    folder: Path
    files: Sequence[str]
    steps: Sequence[str] = ()
    packages: Sequence[str] = ()
    wheels: Sequence[str] = ()
    data: Mapping[str, str] = {}
    kept: str = ""

    def outputs(self) -> list[Path]:
        return sorted(path for pattern in self.files for path in self.folder.glob(pattern) if path.is_file())


def recipes(root: Path) -> dict[str, Recipe]:
    found = {}
    for path in sorted([*root.glob("plugins/*/rebuild.toml"), *root.glob("tests/rebuild.toml")]):
        for name, table in tomllib.loads(path.read_text("utf-8")).items():
            for each in table.pop("each", [""]):
                filled = {
                    key: [text.replace("{each}", each) for text in table.get(key, ())] for key in ("files", "steps")
                }
                found[f"{name}-{each}" if each else name] = Recipe(path.parent, **table | filled)
    return found


def digest(paths: Iterable[Path]) -> str:
    parts = (path.name.encode() + hashlib.sha256(path.read_bytes()).digest() for path in sorted(paths, key=str))
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def check(name: str, recipe: Recipe, data: Path | None) -> None:
    if recipe.kept:
        sys.exit(f"{name} is never rebuilt: {recipe.kept}")
    for pattern, pinned in recipe.data.items():
        if not data or not (paths := list(data.glob(pattern))):
            sys.exit(f"{name} needs {pattern}. Give the folder that holds it with --data.")
        if (found := digest(paths)) != pinned:
            table = recipe.folder / "rebuild.toml"
            sys.exit(
                f"{data / pattern} has the digest {found}, not {pinned}. If you mean to use it, pin it in {table}."
            )


def _is_installed(pin: str) -> bool:
    name, _, version = pin.partition("==")
    return any(found.version.partition("+")[0] == version for found in metadata.distributions(name=name))


def _commands(recipe: Recipe, data: Path | None, work: Path) -> Iterable[list[str]]:
    if missing := [pin for pin in recipe.packages if not _is_installed(pin)]:
        (work / "pins.txt").write_text("\n".join(recipe.packages))
        yield ["-m", "pip", "install", "-q", "--target", str(work / "site"), "-c", str(work / "pins.txt"), *missing]
    if recipe.wheels:
        download = ["-m", "pip", "download", "-q", "--no-deps", "--ignore-requires-python"]
        yield [*download, "-d", str(work / "wheels"), *recipe.wheels]
    for step in recipe.steps:
        yield [word.format(data=data, work=work) for word in shlex.split(step)]


def rebuild(name: str, recipe: Recipe, data: Path | None) -> None:
    before = {path: digest([path]) for path in recipe.outputs()}
    with tempfile.TemporaryDirectory(prefix="phonoglot-rebuild-") as work:
        search = os.pathsep.join(filter(None, [str(Path(work, "site")), os.environ.get("PYTHONPATH")]))
        environment = os.environ | {"PYTHONHASHSEED": "0", "PYTHONPATH": search}
        for command in _commands(recipe, data, Path(work)):
            print("python", shlex.join(command), flush=True)
            if subprocess.run([sys.executable, *command], cwd=recipe.folder, env=environment).returncode:
                sys.exit(f"{name} was not rebuilt, since that step failed.")
    for path in recipe.outputs():
        state = "new" if path not in before else "same" if before[path] == digest([path]) else "changed"
        print(f"{state:8}{path.relative_to(recipe.folder)}")


def main(arguments: Sequence[str] | None = None, root: Path = ROOT) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--data", type=lambda text: Path(text).resolve(), metavar="DIR", help="the public data")
    parser.add_argument("--list", action="store_true", help="list the recipes, with what each writes and reads")
    args, known = parser.parse_args(arguments), recipes(root)
    if unknown := [name for name in args.names if name not in known]:
        parser.error(f"there is no recipe {unknown[0]!r}; --list names them")
    if args.list or not args.names:
        for name in args.names or known:
            recipe = known[name]
            print(name, f"  writes {' '.join(recipe.files)} in {recipe.folder.relative_to(root)}", sep="\n")
            print(" ", recipe.kept or f"reads {' '.join([*recipe.packages, *recipe.wheels, *recipe.data])}")
        return
    for name in args.names:
        check(name, known[name], args.data)
    for name in args.names:
        rebuild(name, known[name], args.data)


if __name__ == "__main__":
    main()
