"""Make one ensemble of models that were trained apart, on the same data and in the same size.

python join_models.py OUTPUT MODEL...
"""

import argparse
from dataclasses import asdict, replace
from pathlib import Path

from phonoglot_neural.model import Model
from phonoglot_neural.store import NGRAMS, write_model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("output", type=Path)
    parser.add_argument("models", type=Model.load, nargs="+")
    args = parser.parse_args()
    first: Model = args.models[0]
    if len({(model.tables.to_bytes(), replace(model.shape, members=1, forward=0)) for model in args.models}) > 1:
        parser.error("the models differ in their data or their shape")
    members = [(model, number) for model in args.models for number in range(model.shape.members)]
    members.sort(key=lambda member: not member[0].shape.is_backward(member[1]))
    files = {"tables.npz": first.read("tables.npz")}
    if counted := [model for model in args.models if NGRAMS in model.manifest["files"]]:
        files[NGRAMS] = counted[0].read(NGRAMS)
    for place, (model, number) in enumerate(members):
        for name in ("embeddings-{}.npz", "encoder-{}.onnx", "decoder-{}.onnx"):
            files[name.format(place)] = model.read(name.format(number))
    shape = replace(first.shape, members=len(members), forward=sum(model.shape.forward for model in args.models))
    manifest = {"shape": asdict(shape), "beam": first.manifest["beam"], "languages": first.languages}
    write_model(args.output, manifest, files)


if __name__ == "__main__":
    main()
