"""Freeze a torch network as a model's folder, and thaw a folder back into torch."""

from dataclasses import asdict
from pathlib import Path

import torch
from filelock import FileLock

from phonoglot_neural.store import NGRAMS, write_model
from phonoglot_neural.tables import Floats, Ints, Tables, pack, unpack
from phonoglot_neural.training.graphs import decoder_graph, encoder_graph, quantize, read_weights
from phonoglot_neural.training.network import Ensemble
from phonoglot_neural.weights import Weights

EMBEDDINGS = ("letters", "languages", "sounds", "answers")


@torch.no_grad()
def freeze(network: Ensemble, folder: Path, beam: int = 1, ngrams: bytes = b"") -> None:
    files = {"tables.npz": network.tables.to_bytes()} | ({NGRAMS: ngrams} if ngrams else {})
    for number, member in enumerate(network.transducers):
        weights = {name: value.cpu().numpy() for name, value in member.state_dict().items()}
        arrays: dict[str, Ints | Floats] = {}
        for name in EMBEDDINGS:
            table = getattr(member, name)
            vectors = table(torch.arange(len(table.weight), device=table.weight.device))
            arrays[name], arrays[f"{name}.scale"] = quantize(vectors.cpu().numpy())
        files[f"embeddings-{number}.npz"] = pack(**arrays)
        files[f"encoder-{number}.onnx"] = encoder_graph(weights, network.shape)
        files[f"decoder-{number}.onnx"] = decoder_graph(weights)
    manifest = {"shape": asdict(network.shape), "beam": beam, "languages": network.tables.languages}
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".export.lock"):  # a run may end while `export` writes to its folder
        write_model(folder, manifest, files)


@torch.no_grad()
def thaw(model: Weights, network: Ensemble) -> None:
    """Copy a model's weights into a network of its shape. Symbols that the model lacks keep their first vectors."""
    for number, member in enumerate(network.transducers):
        weights: dict[str, Floats] = {}
        for part in ("encoder", "decoder"):
            weights |= read_weights(model.read(f"{part}-{number}.onnx"))
        for name, parameter in member.named_parameters():
            if name.endswith(".shared"):
                parameter.zero_()  # freezing added these into each symbol's own vector
            elif not name.startswith(EMBEDDINGS):
                parameter.copy_(torch.tensor(weights[name]))
        arrays = unpack(model.read(f"embeddings-{number}.npz"))
        for name in EMBEDDINGS:
            vectors = torch.from_numpy(arrays[name] * arrays[f"{name}.scale"][:, None])
            old, new = _symbols(model.tables, name), _symbols(network.tables, name)
            table = getattr(member, name).weight
            if name == "languages":
                table[:] = vectors.mean(0)
            shared = [symbol for symbol in new if symbol in old]
            table[[new[symbol] for symbol in shared]] = vectors[[old[symbol] for symbol in shared]]


def _symbols(tables: Tables, embedding: str) -> dict[object, int]:
    symbols = getattr(tables, embedding if embedding in ("letters", "languages") else "chunks")
    return {symbol: number for number, symbol in enumerate(symbols)}
