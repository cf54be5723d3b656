"""Installing and removing plugins with pip or uv."""

import importlib.metadata
import importlib.util
import json
import pathlib
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlparse
from urllib.request import url2pathname

import phonoglot
from phonoglot import PhonoglotError

# Our own plugins, each with those of ours that it needs. No index is ever asked for these names.
OWN = {
    "english": (),
    "epitran": ("languages",),
    "japanese": (),
    "languages": (),
    "lexicons": ("languages",),
    "mandarin": (),
    "neural": ("languages",),
}
_NAME = re.compile(r"(?:phonoglot[-_.]+)?(?P<name>[a-z]+)(?P<extras>\[[\w,]+\])?\s*(?:[=<>~!].*)?", re.I)


def _origin(distribution: str) -> dict[str, Any]:
    """Where the installer recorded that a distribution came from."""
    try:
        record: dict[str, Any] = json.loads(
            importlib.metadata.distribution(distribution).read_text("direct_url.json") or "{}"
        )
    except importlib.metadata.PackageNotFoundError:
        return {}
    return record


def own_source(name: str) -> str:
    """The URL of one of our plugins, in the repository, clone or folder of wheels that phonoglot came from."""
    for distribution in ("phonoglot", "phonoglot-core", "phonoglot-cli"):
        origin = _origin(distribution)
        if vcs := origin.get("vcs_info"):
            return f"{vcs['vcs']}+{origin['url']}@{vcs['commit_id']}#subdirectory=plugins/{name}"
        url = urlparse(origin.get("url", ""))
        if url.scheme != "file":
            continue
        path = pathlib.Path(url2pathname(url.path))
        if "dir_info" in origin:
            found = (path if distribution == "phonoglot" else path.parent) / "plugins" / name
        else:
            found = path.with_name(f"phonoglot_{name}-{phonoglot.__version__}-py3-none-any.whl")
        if found.exists():
            return found.as_uri()
    raise PhonoglotError(
        f"Cannot find the source that phonoglot was installed from. Give the plugin's folder or wheel: "
        f"`phonoglot plugins install CLONE/plugins/{name}`"
    )


def requirements(names: Sequence[str], editable: bool = False) -> list[str]:
    """The installer's arguments for what the user typed."""
    installed = {plugin.name for plugin in phonoglot.plugins()}
    own: dict[str, str] = {}
    others = []
    for name in names:
        match = _NAME.fullmatch(name)
        short = match["name"].lower() if match else ""
        if name.startswith("-") or short in ("phonoglot", "core", "cli"):
            raise PhonoglotError(f"{name!r} is not a plugin")
        if match and short in OWN:
            own[short] = match["extras"] or ""
        else:
            # Installers would look a bare folder name up on an index.
            others += ["--editable"] * editable + [
                str(path.resolve()) if (path := pathlib.Path(name)).exists() else name
            ]
    folders = (re.sub(r"^phonoglot_|-\d.*", "", pathlib.Path(other).name) for other in others)
    given = {*own, *(folder for folder in folders if folder in OWN)}
    own |= {needed: "" for name in sorted(given) for needed in OWN[name] if needed not in installed | given}
    return [*(f"phonoglot-{name}{extras} @ {own_source(name)}" for name, extras in own.items()), *others]


def _run(action: str, arguments: Sequence[str]) -> None:
    if importlib.util.find_spec("pip"):
        command = [sys.executable, "-P", "-m", "pip", action, *["--yes"] * (action == "uninstall")]
    elif uv := shutil.which("uv"):
        command = [uv, "pip", action, "--python", sys.executable]
    else:
        raise PhonoglotError("This environment has neither pip nor uv to install with")
    if subprocess.run([*command, *arguments], stdout=sys.__stderr__).returncode:
        raise PhonoglotError(f"Could not {action}; the installer's message is above")


def install(names: Sequence[str], editable: bool) -> None:
    _run("install", requirements(names, editable))


def uninstall(names: Sequence[str]) -> None:
    found = [plugin for plugin in phonoglot.plugins() if plugin.name != "core"]
    known = {key.replace("_", "-"): p.distribution for p in found for key in (p.name, p.distribution)}
    wanted = [name.lower().replace("_", "-") for name in names]
    if unknown := [name for name in wanted if name not in known]:
        raise PhonoglotError(f"No plugin named {unknown[0]!r} is installed; `phonoglot plugins list` shows them")
    _run("uninstall", [known[name] for name in wanted])
