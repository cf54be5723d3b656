"""Caches of the models' readings of frequent words, which answer without numpy or onnxruntime being loaded."""

import json
from pathlib import Path

from xxhash import xxh3_128_hexdigest

from phonoglot import Language
from phonoglot_neural import variants
from phonoglot_neural.store import read_manifest
from phonoglot_packs.compiled import ReadingCache

METHOD = 1  # raise it when a change to the code changes what a model reads
SIZE = "cached_words"  # the fact, under [neural], that gives a variant its cache
_OUTSIDE = (SIZE, "clitics")  # facts on which no cached reading depends


def inputs(variant: str, language: Language) -> str:
    """A digest of all that the model's reading of a word depends on."""
    tables = variants.facts(variant), language.facts.get("neural", {}), language.facts.get("stress", {})
    facts = [{key: value for key, value in table.items() if key not in _OUTSIDE} for table in tables]
    described = json.dumps(
        [METHOD, variant, read_manifest(variants.folders()[variant]), facts], sort_keys=True, default=str
    )
    weights = variants.stress_file(variant)
    return xxh3_128_hexdigest(described.encode() + (weights.read_bytes() if weights.exists() else b""))


def frequent_file(variant: str) -> Path:
    return variants.DATA / "frequent" / f"{variant}.bin"


def frequent(variant: str, language: Language, marks: bool) -> ReadingCache | None:
    """The variant's cache, unless an input has changed since it was made."""
    if not frequent_file(variant).exists():
        return None
    # A model that writes stress always does, and a folder's rules may rest on it.
    cache = ReadingCache(frequent_file(variant), "neural", marks or bool(variants.facts(variant).get("marks_stress")))
    return cache if cache.inputs == inputs(variant, language) else None
