"""A model's folder: `model.json`, and the files whose checksums it lists. Imports nothing heavy."""

import json
import os
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from phonoglot import PhonoglotError, atomic_write

FORMAT = 2  # 1 is the same, but never has n-grams
MANIFEST = "model.json"
CHECKPOINT = "checkpoint.npz"
NGRAMS = "ngrams.npz"
SHIPPED = Path(__file__).parent / "data" / "models"


def find_model(name: str | os.PathLike[str]) -> Path:
    """A folder, or else the shipped model of that name."""
    shipped = {path.parent.name: path.parent for path in SHIPPED.glob(f"*/{MANIFEST}")}
    return Path(name) if Path(name).exists() else shipped.get(str(name), Path(name))


def read_manifest(folder: Path) -> dict[str, Any]:
    path = folder / MANIFEST
    if not path.is_file():
        if (folder / CHECKPOINT).is_file():
            raise PhonoglotError(
                f"{folder} holds an unfinished run. Run `phonoglot train` again to resume it, "
                "or `phonoglot export` to use it as it is."
            )
        raise PhonoglotError(f"{folder} is not a model: it has no {MANIFEST}. Make one with `phonoglot train`.")
    try:
        manifest: dict[str, Any] = json.loads(path.read_bytes())
        newer = manifest["format"] > FORMAT
        if not newer and manifest.pop("checksum") != _checksum(manifest):
            raise ValueError("its checksum is wrong")
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise PhonoglotError(f"{path} is damaged: {error}") from None
    if newer:
        raise PhonoglotError(
            f"{folder} has model format {manifest['format']}, and this phonoglot reads up to {FORMAT}. Upgrade it."
        )
    return manifest


def read_languages(folder: Path) -> list[str]:
    return list(read_manifest(folder)["languages"])


def read_file(folder: Path, manifest: Mapping[str, Any], name: str) -> bytes:
    try:
        content = (folder / name).read_bytes()
    except OSError as error:
        raise PhonoglotError(f"Cannot read {folder / name}: {error.strerror}") from None
    if zlib.crc32(content) != manifest["files"].get(name):
        raise PhonoglotError(f"{folder / name} is damaged: its checksum is wrong. Copy or export the model again.")
    return content


def write_model(folder: Path, manifest: Mapping[str, Any], files: Mapping[str, bytes]) -> None:
    """The manifest goes last, so a folder that has one is whole."""
    folder.mkdir(parents=True, exist_ok=True)
    whole = {"format": FORMAT, **manifest, "files": {name: zlib.crc32(content) for name, content in files.items()}}
    for name, content in files.items():
        write_atomically(folder / name, content)
    text = json.dumps(whole | {"checksum": _checksum(whole)}, ensure_ascii=False, indent=1)
    write_atomically(folder / MANIFEST, f"{text}\n".encode())


def write_atomically(path: Path, content: bytes) -> None:
    with atomic_write(path) as file:
        file.write(content)


def _checksum(manifest: Mapping[str, Any]) -> int:
    return zlib.crc32(json.dumps(manifest, sort_keys=True).encode())
