"""Which shipped model reads which language. Imports nothing heavy.

A variant is one language in one script and dialect, named as in WikiPron: `por_latn_bz`.
"""

import functools
import json
import zlib
from pathlib import Path

from phonoglot import Language
from phonoglot_neural.store import MANIFEST, SHIPPED, read_languages, read_manifest

DATA = SHIPPED.parent
RELATIVES = 10
NEVER_GUESSED = ("cmn", "eng", "jpn")  # their plugins know better than any relative
SHARED_DATA = {"bos": "hbs", "cnr": "hbs", "hrv": "hbs", "srp": "hbs"}
SELF_STRESSING = ("en-GB", "en-US", "rus_cyrl")  # their models write stress marks
# The variant for each name in `Language.dialect`, the default first.
DIALECTS = {
    "ben": {"": "ben_beng", "dhaka": "ben_beng_dhaka", "rarh": "ben_beng_rarh"},
    "cym": {"north": "cym_latn_nw", "south": "cym_latn_sw"},
    "eng": {"US": "en-US", "GB": "en-GB"},
    "hye": {"arevela": "hye_armn_e", "arevmda": "hye_armn_w"},
    "lat": {"classic": "lat_latn_clas", "eccles": "lat_latn_eccl"},
    "por": {"BR": "por_latn_bz", "PT": "por_latn_po"},
    "spa": {"419": "spa_latn_la", "ES": "spa_latn_ca"},
    "vie": {"hanoi": "vie_latn_hanoi", "central": "vie_latn_hue", "saigon": "vie_latn_saigon"},
}


@functools.cache
def _models() -> dict[Path, list[str]]:
    return {path.parent: read_languages(path.parent) for path in sorted(SHIPPED.glob(f"*/{MANIFEST}"))}


@functools.cache
def folders(widest: bool = False) -> dict[str, Path]:
    """The folder of each shipped variant. Of two models that hold one, that with fewer variants, or with more."""
    models = _models()
    ordered = sorted(models, key=lambda folder: len(models[folder]), reverse=not widest)
    return {variant: folder for folder in ordered for variant in models[folder]}


def fingerprint(folder: Path) -> int:
    """A number that changes whenever the model does."""
    return zlib.crc32(json.dumps(read_manifest(folder), sort_keys=True).encode())


def script(variant: str) -> str:
    return variant.split("_")[1].title() if "_" in variant else "Latn"


@functools.cache
def defaults() -> dict[str, dict[str, str]]:
    """By language and script, the variant of the default dialect."""
    found: dict[str, dict[str, str]] = {}
    for variant in folders():
        if variant.count("_") == 1:
            found.setdefault(variant[:3], {})[script(variant)] = variant
    for code, dialects in DIALECTS.items():
        if (variant := next(iter(dialects.values()))) in folders():
            found[code] = {script(variant): variant}
    return found


def own(language: Language) -> dict[str, str]:
    """The language's variants by script; none if it was not trained."""
    variant = DIALECTS.get(language.code, {}).get("".join(language.dialect[:1]), "")
    if variant in folders():
        return {script(variant): variant}
    return defaults().get(SHARED_DATA.get(language.code, language.code), {})


def common_file(variant: str) -> Path | None:
    """Our list of the variant's common words that are easy to get wrong, if it has one."""
    return next(filter(Path.exists, (DATA / "common" / f"{name}.tsv" for name in (variant, variant[:3]))), None)


def stress_file(variant: str) -> Path:
    """Dialects share their weights."""
    return DATA / "stress" / f"{variant[:8]}.bin"


def has_stress(variant: str) -> bool:
    return variant in SELF_STRESSING or variant.startswith("spa_") or stress_file(variant).exists()
