"""What a model's folder holds. `Model` reads words with it, and training starts from it."""

from functools import cached_property
from pathlib import Path

from phonoglot_neural.store import read_file, read_manifest
from phonoglot_neural.tables import Shape, Tables


class Weights:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.manifest = read_manifest(folder)
        self.languages: list[str] = self.manifest["languages"]
        self.shape = Shape(**self.manifest["shape"])

    def read(self, name: str) -> bytes:
        return read_file(self.folder, self.manifest, name)

    @cached_property
    def tables(self) -> Tables:
        return Tables.from_bytes(self.read("tables.npz"))
