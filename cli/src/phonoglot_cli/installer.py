"""Installing and removing plugins with pip or uv."""

import importlib.metadata
import importlib.util
import json
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlparse
from urllib.request import url2pathname

import phonoglot
from phonoglot import PhonoglotError, own_plugins

BASE = {"phonoglot": "", "phonoglot-core": "core", "phonoglot-cli": "cli"}  # with their folders
_NAME = re.compile(r"(?:phonoglot[-_.]+)?(?P<name>[a-z]+)(?P<extras>\[[\w,]+\])?\s*(?:[=<>~!].*)?", re.I)


def _origin(distribution: str) -> dict[str, Any] | None:
    """Where the installer recorded that a distribution came from. None if it is not installed."""
    try:
        record: dict[str, Any] = json.loads(
            importlib.metadata.distribution(distribution).read_text("direct_url.json") or "{}"
        )
    except importlib.metadata.PackageNotFoundError:
        return None
    return record


def _is_editable(distribution: str) -> bool:
    return bool((_origin(distribution) or {}).get("dir_info", {}).get("editable"))


def _wheel(distribution: str) -> str:
    return f"{distribution.replace('-', '_')}-{phonoglot.__version__}-py3-none-any.whl"


def _source(distribution: str) -> str:
    """The URL of one of ours, in the repository, clone or folder of wheels that phonoglot came from, if any."""
    folder = BASE.get(distribution, distribution.replace("phonoglot-", "plugins/"))
    for known, known_folder in BASE.items():
        origin = _origin(known) or {}
        if vcs := origin.get("vcs_info"):
            remote = origin["url"].replace("file:///", "file://localhost/") if _has_pip() else origin["url"]
            return f"{vcs['vcs']}+{remote}@{vcs['commit_id']}" + f"#subdirectory={folder}" * bool(folder)
        url = urlparse(origin.get("url", ""))
        if url.scheme != "file":
            continue
        path = pathlib.Path(url2pathname(url.path))
        if "dir_info" in origin:
            found = (path.parent if known_folder else path) / folder
        else:
            found = path.with_name(_wheel(distribution))
        if found.exists():
            return found.as_uri()
    return ""


def requirement(name: str, editable: bool = False) -> list[str]:
    """The installer's arguments for a plugin, as the user typed it."""
    match = _NAME.fullmatch(name)
    short = match["name"].lower() if match else ""
    if name.startswith("-") or short in ("phonoglot", "core", "cli"):
        raise PhonoglotError(f"{name!r} is not a plugin")
    if not (match and short in own_plugins()):
        # Installers would look a bare folder name up on an index.
        return ["--editable"] * editable + [str(path.resolve()) if (path := pathlib.Path(name)).exists() else name]
    if not (source := _source(f"phonoglot-{short}")):
        raise PhonoglotError(
            f"Cannot find the source that phonoglot was installed from. Give the plugin's folder or wheel: "
            f"`phonoglot plugins install CLONE/plugins/{short}`"
        )
    extras = match["extras"] or ""
    if _is_editable("phonoglot-core"):  # any other install would replace the editable core
        return ["--editable", url2pathname(urlparse(source).path) + extras]
    return [f"phonoglot-{short}{extras} @ {source}"]


def _finds_its_needs(argument: str) -> bool:
    """Whether it is one of our plugins in a clone or at a git URL. Its build then names the others by their URLs."""
    match = re.search(r"[/\\=]plugins[/\\](\w+)(\[.*\])?$", argument)
    return bool(match and match[1] in own_plugins())


def _pins(arguments: Sequence[str], folder: pathlib.Path) -> list[str]:
    """Arguments that tie each of our names to its source, so that no plugin's dependency is sought on an index."""
    constraints, overrides = [], []
    for name in (*BASE, *(f"phonoglot-{plugin}" for plugin in own_plugins())):
        source = _source(name)
        if any(argument.endswith(_wheel(name)) for argument in arguments):
            continue
        if _origin(name) is not None and (not source or _is_editable(name)):
            constraints.append(f"{name}=={importlib.metadata.version(name)}")
            overrides.append(f"{name}; python_version < '0'")  # uv would ask an index even for what is installed
        else:
            constraints.append(f"{name} @ {source or (folder / _wheel(name)).as_uri()}")
    options = []
    for option, lines in (("constraint", constraints), ("override", [] if _has_pip() else overrides)):
        if lines:
            (folder / option).write_text("\n".join(lines), "utf-8")
            options += [f"--{option}", (folder / option).as_uri()]  # uv cuts a path at its spaces
    return options


def _has_pip() -> bool:
    return importlib.util.find_spec("pip") is not None


def _run(action: str, arguments: Sequence[str]) -> None:
    if _has_pip():
        command = [sys.executable, "-P", "-m", "pip", action, *["--yes"] * (action == "uninstall")]
    elif uv := shutil.which("uv"):
        command = [uv, "pip", action, "--python", sys.executable]
    else:
        raise PhonoglotError("This environment has neither pip nor uv to install with")
    if subprocess.run([*command, *arguments], stdout=sys.__stderr__).returncode:
        raise PhonoglotError(f"Could not {action}; the installer's message is above")


def install(names: Sequence[str], editable: bool) -> None:
    wanted = [requirement(name, editable) for name in names]
    if ours := [argument for one in wanted if _finds_its_needs(one[-1]) for argument in one]:
        _run("install", ours)
    if others := [argument for one in wanted if not _finds_its_needs(one[-1]) for argument in one]:
        with tempfile.TemporaryDirectory() as folder:
            _run("install", [*_pins(others, pathlib.Path(folder)), *others])


def uninstall(names: Sequence[str]) -> None:
    found = [plugin for plugin in phonoglot.plugins() if plugin.name != "core"]
    known = {key.replace("_", "-"): p.distribution for p in found for key in (p.name, p.distribution)}
    wanted = [name.lower().replace("_", "-") for name in names]
    if unknown := [name for name in wanted if name not in known]:
        raise PhonoglotError(f"No plugin named {unknown[0]!r} is installed; `phonoglot plugins list` shows them")
    _run("uninstall", [known[name] for name in wanted])
