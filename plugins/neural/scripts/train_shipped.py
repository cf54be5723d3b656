"""Train one of the shipped models.

    python train_shipped.py NAME DATA RUN [--minutes N] [--from MODEL]

DATA is the output of `multilingual_data.py` or, for en-US and en-GB, of the English plugin's script. The run lives
in the folder RUN, from which `phonoglot export` copies it into the package.
"""

import argparse
from dataclasses import replace
from functools import partial
from pathlib import Path

from phonoglot_neural.model import Model
from phonoglot_neural.options import Options
from phonoglot_neural.tables import Example, spell
from phonoglot_neural.training.run import fit

# Languages share a model with those whose spelling is most like theirs.
EUROPEAN = """
    afr ang arg ast bar bre cat ces cor cos csb cym dan deu dlm dsb dum egl enm fao fax fra frm fro frr fry gla gle
    glg glv gml goh gsw hrx hsb isl ita lad lat lij lim lmo ltz mga nap nds nld nno nob non nor nrf oci ofs osp osx
    pdc pms pol por pox rgn ron rup scn sco sdc sga slk spa srd stq swe szl vec wlm wln
""".split()
# Much text is read in these, so they also have small, fast models of their own.
OWN_MODELS = {"deu": "german", "fra": "french", "spa": "spanish"}
ALPHABETS = "armn copt cyrl geor goth grek ital mong tfng".split()

COMMON = Options(
    members=1,
    batch_size=128,
    learning_rate=0.005,
    smoothing=0.02,
    max_steps=10**9,
    patience=20,
    balance=0.6,
    weight_decay=0.1,
)
RECIPES = {
    "en-US": replace(COMMON, size=160, dropout=0.15, max_minutes=13),
    "en-GB": replace(COMMON, size=160, dropout=0.25, learning_rate=0.004, max_minutes=6),
    "latin-european": replace(COMMON, size=128, dropout=0.1, max_minutes=17),
    "latin-world": replace(COMMON, size=128, dropout=0.2, max_minutes=7),
    "alphabets": replace(COMMON, size=128, dropout=0.2, balance=0.8, max_minutes=8),
    "asian": replace(COMMON, size=128, dropout=0.3, balance=0.8, max_minutes=11),
    "han": replace(COMMON, size=48, layers=1, dropout=0.1, max_minutes=1),
    "german": replace(COMMON, size=80, dropout=0.15, learning_rate=0.007, max_steps=20_000),
    "french": replace(COMMON, size=80, dropout=0.2, learning_rate=0.007, max_steps=16_000),
    "spanish": replace(COMMON, size=48, dropout=0.1, learning_rate=0.007, max_steps=12_000),
}


def model_for(variant: str) -> str:
    code, script, *_ = variant.split("_")
    if script == "latn":
        return "latin-european" if code in EUROPEAN else "latin-world"
    return "han" if script == "hani" else "alphabets" if script in ALPHABETS else "asian"


def read_examples(path: Path) -> list[Example]:
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").split("\n") if line)
    return [Example(spell(word), tuple(said.split()), *map(float, weight)) for word, said, *weight in rows]


def read_part(name: str, data: Path, part: str) -> dict[str, list[Example]]:
    if name.startswith("en-"):
        return {name: read_examples(data / f"{name}.{part}.tsv")}
    paths = sorted(data.glob(f"{part}/*.tsv"))
    return {
        path.stem: read_examples(path)
        for path in paths
        if name in (model_for(path.stem), OWN_MODELS.get(path.stem[:3]))
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("name", choices=RECIPES)
    parser.add_argument("data", type=Path)
    parser.add_argument("run", type=Path)
    parser.add_argument("--minutes", type=float)
    parser.add_argument("--from", dest="base", type=Model.load)
    args = parser.parse_args()
    options = replace(RECIPES[args.name], max_minutes=args.minutes or RECIPES[args.name].max_minutes)
    train, valid = (read_part(args.name, args.data, part) for part in ("train", "dev"))
    fit(train, valid, args.run, options, args.base, log=partial(print, flush=True))


if __name__ == "__main__":
    main()
