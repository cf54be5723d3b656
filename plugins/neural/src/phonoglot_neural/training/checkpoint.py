"""A run's whole state in one file, written atomically: arrays and JSON, with no pickle."""

import io
import json
import zipfile
from pathlib import Path
from typing import Any

import numpy as np
import torch

from phonoglot import PhonoglotError
from phonoglot_neural.store import CHECKPOINT, write_atomically
from phonoglot_neural.tables import unpack

FORMAT = 2


def save_checkpoint(folder: Path, state: dict[str, Any]) -> None:
    """`state` holds tensors, and whatever JSON can hold."""
    arrays: dict[str, Any] = {}

    def set_aside(tensor: torch.Tensor) -> dict[str, str]:
        name = f"array{len(arrays)}"
        arrays[name] = tensor.cpu().numpy()
        return {"$array": name}

    text = json.dumps({"format": FORMAT, **state}, default=set_aside)
    buffer = io.BytesIO()
    np.savez(buffer, state=np.frombuffer(text.encode(), np.uint8), **arrays)
    write_atomically(folder / CHECKPOINT, buffer.getvalue())


def load_checkpoint(folder: Path) -> dict[str, Any]:
    path = folder / CHECKPOINT
    if not path.is_file():
        raise PhonoglotError(f"{folder} has no {CHECKPOINT}, which `phonoglot train` leaves.")

    def restore(item: dict[str, Any]) -> Any:
        return torch.from_numpy(arrays[item["$array"]]) if "$array" in item else item

    try:
        arrays = unpack(path.read_bytes())
        state: dict[str, Any] = json.loads(arrays["state"].tobytes(), object_hook=restore)
        newer = state["format"] > FORMAT
    except (ValueError, LookupError, TypeError, EOFError, zipfile.BadZipFile):
        raise PhonoglotError(f"{path} is damaged. Train with --reinit to start over.") from None
    if newer:
        raise PhonoglotError(f"{path} has format {state['format']}, and this phonoglot reads up to {FORMAT}.")
    if state["format"] == 1:
        state["options"]["ngrams"], state["ngrams"] = 0, torch.empty(0, dtype=torch.uint8)
    return state
