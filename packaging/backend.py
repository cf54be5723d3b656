"""The root's build backend: hatchling, but it tells the installer where the members are.

While pip resolves a clone, the members are named by path. A built wheel names them by version, so it holds no path
that can go stale.
"""

import pathlib
import re
import tempfile
import tomllib
import zipfile
from typing import Any

from hatchling.build import (
    build_editable,
    build_sdist,
    build_wheel,
    get_requires_for_build_editable,
)

__all__ = ["build_editable", "build_sdist", "build_wheel", "get_requires_for_build_editable"]


def _by_path(match: re.Match[str]) -> str:
    sources = tomllib.loads(pathlib.Path("pyproject.toml").read_text("utf-8"))["tool"]["uv"]["sources"]
    folder = pathlib.Path(sources[match["name"]]["path"]).resolve()
    return f"{match['head']} @ {folder.as_uri()} " if folder.is_dir() else match[0]


def prepare_metadata_for_build_wheel(metadata_directory: str, config_settings: dict[str, Any] | None = None) -> str:
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(pathlib.Path(folder, build_wheel(folder))) as wheel:
        wheel.extractall(metadata_directory)
    (path,) = pathlib.Path(metadata_directory).glob("*.dist-info/METADATA")
    requirement = r"(?m)^(?P<head>Requires-Dist: (?P<name>phonoglot-\w+)(\[\w+\])?)==[\w.]+"
    path.write_text(re.sub(requirement, _by_path, path.read_text("utf-8")), "utf-8")
    return path.parent.name


prepare_metadata_for_build_editable = prepare_metadata_for_build_wheel
