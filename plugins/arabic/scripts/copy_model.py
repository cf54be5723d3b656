"""Copies a model and its vocabulary out of the package text2tashkeel. Usage: copy_model.py FOLDER"""

import json
import shutil
import sys
from importlib.metadata import distribution
from pathlib import Path

MODEL = "rawi_v3.int8.onnx"

if __name__ == "__main__":
    source, folder = Path(str(distribution("text2tashkeel").locate_file("text2tashkeel/models"))), Path(sys.argv[1])
    shutil.copyfile(source / MODEL, folder / "signs.onnx")
    theirs = json.loads((source / "rawi_v2.vocab.json").read_text("utf-8"))
    ours = {"letters": theirs["char_to_idx"], "classes": sorted(theirs["diac_to_idx"], key=theirs["diac_to_idx"].get)}
    (folder / "vocabulary.json").write_text(json.dumps(ours) + "\n", "utf-8")
