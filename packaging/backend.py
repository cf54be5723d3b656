"""The build backend of every distribution here: hatchling, but no installer is left to ask an index for our names.

While an installer resolves, the members are named by URL. A built wheel names them by version, so it holds no path
that can go stale. An editable wheel names none and brings them along, since pip refuses a folder that is asked for
both as editable and not.
"""

import json
import os
import tempfile
from pathlib import Path
from typing import Any

import members
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]

Settings = dict[str, Any]
HERE = Path.cwd().resolve()


def _write_metadata(directory: Path, folder: Path, settings: Settings) -> Path:
    builder = WheelBuilder(str(folder), config=settings)
    info = directory / f"{builder.artifact_project_id}.dist-info"
    info.mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text(builder.config.core_metadata_constructor(builder.metadata), "utf-8")
    (info / "entry_points.txt").write_text(builder.construct_entry_points_file(), "utf-8")
    return info


def _build(directory: str, settings: Settings, kind: str) -> str:
    return Path(next(WheelBuilder(str(HERE), config=settings).build(directory=directory, versions=[kind]))).name


def _bring_along(directory: Path, project: Settings) -> None:
    """Record the needed members as editable installs, in a folder that comes after those installed by themselves."""
    needs = {name for needed in project["dependencies"] for name in members.with_needs(needed)}
    folders = [folder for name, folder in members.FOLDERS.items() if name in needs]
    records = directory / f"_{project['name'].replace('-', '_')}_needs"
    for folder in folders:
        info = _write_metadata(records, folder, members.without_ours(folder))
        (info / "direct_url.json").write_text(json.dumps({"url": folder.as_uri(), "dir_info": {"editable": True}}))
        names = [*(file.name for file in info.iterdir()), "RECORD"]
        (info / "RECORD").write_text("".join(f"{info.name}/{name},,\n" for name in names))
    if folders:
        lines = [records.name, *(str(folder / "src") for folder in folders)]
        records.with_suffix(".pth").write_text("\n".join(lines), "utf-8")


def prepare_metadata_for_build_wheel(metadata_directory: str, config_settings: Settings | None = None) -> str:
    return _write_metadata(Path(metadata_directory), HERE, members.by_url(HERE)).name


def prepare_metadata_for_build_editable(metadata_directory: str, config_settings: Settings | None = None) -> str:
    return _write_metadata(Path(metadata_directory), HERE, members.without_ours(HERE)).name


def build_wheel(
    wheel_directory: str, config_settings: Settings | None = None, metadata_directory: str | None = None
) -> str:
    # uv builds into its cache, and next time resolves from the wheel that it finds there.
    parents = () if "PIP_BUILD_TRACKER" in os.environ else Path(wheel_directory).resolve().parents
    cached = any((parent / "CACHEDIR.TAG").exists() for parent in parents)
    return _build(wheel_directory, members.by_url(HERE) if cached else members.by_version(HERE), "standard")


def build_editable(
    wheel_directory: str, config_settings: Settings | None = None, metadata_directory: str | None = None
) -> str:
    settings = members.without_ours(HERE)
    with tempfile.TemporaryDirectory() as directory:
        _bring_along(Path(directory), members.declared(HERE)["project"])
        wheel = settings["tool"]["hatch"]["build"]["targets"]["wheel"]
        wheel |= {"dev-mode-dirs": ["src"], "force-include": {directory: "/"}}
        return _build(wheel_directory, settings, "editable")


def build_sdist(sdist_directory: str, config_settings: Settings | None = None) -> str:
    """An sdist is apart from the other members, so plain hatchling builds it."""
    settings = members.by_version(HERE)
    with tempfile.TemporaryDirectory() as directory:
        plain, system = Path(directory, "plain.py"), settings["build-system"]
        plain.write_text("from hatchling.build import *\n")
        target = Path(*system["backend-path"], f"{system['build-backend']}.py").as_posix()
        sdist = {"only-include": ["src", "scripts"], "force-include": {str(plain): target}}
        settings["tool"]["hatch"]["build"]["targets"]["sdist"] = sdist
        return Path(next(SdistBuilder(str(HERE), config=settings).build(directory=sdist_directory))).name
