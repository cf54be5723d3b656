"""Rebuild the catalogue's tables. An inventory that exists is only ever appended to, since ids follow its order."""

import argparse
import collections
import csv
from collections.abc import Iterable, Mapping
from pathlib import Path

from phonoglot import ipa, is_ipa, script_of
from phonoglot_languages.tables import BROAD, DATA

OWN_PLUGIN = {"eng", "cmn", "zho", "jpn"}
NO_LANGUAGE = {"mis", "mul", "zxx"}

# Other codes for a language that has data: mostly the standard variety of a macrolanguage.
ALIASES = {
    "ara": "arb", "aze": "azj", "bcl": "bik", "bua": "bxr", "est": "ekk", "fas": "pes", "ful": "fuc", "grn": "gug",
    "hye": "hyw", "kmr": "kur", "kok": "gom knn", "kpv": "kom", "lav": "lvs", "mlg": "plt", "mon": "khk",
    "msa": "zlm zsm", "nep": "npi", "ori": "ory", "orm": "gaz", "pus": "pbu", "rom": "rmy", "san": "cls", "sqi": "als",
    "srd": "src", "swa": "swh", "tgl": "fil", "uzb": "uzn", "yid": "ydd", "zha": "zyb", "zza": "diq",
    "yue": "zho-hk zho-mo",  # what Chinese means in these regions
}  # fmt: skip
SHARED_DATA = {"bos": "hbs", "cnr": "hbs", "hrv": "hbs", "srp": "hbs"}
NAMES = {"ell": "Greek", "ori": "Odia", "pan": "Punjabi", "pus": "Pashto", "uig": "Uyghur", "yue": "Cantonese"}

# Scripts in which a language is written, beyond those of its data.
MORE_SCRIPTS = {
    "Latn": """aii ban bbl blt chr cop crx dng ett got jav kaz kgj kok lzz mnc mvi ryu san syl tru tzm uby uig xpu
        zgh ckb""",
    "Cyrl": "aze kmr krl lad lzz olo ron rom rup sjd tuk uig uzb vot",
    "Arab": "aze ful hau jav kaz kir kmr klj msa som swa tgk tuk tzm kab uzb wol cjm zza",
    "Hani": "cjy gan hak hsn jje kor ltc nan okm vie wuu zha",
    "Hira": "ain",
    "Deva": "hif lif snd",
    "Beng": "san syl",
    "Cans": "crk",
    "Hebr": "lad",
    "Syrc": "arc",
    "Armi": "arc",
    "Mong": "bua mon xal",
    "Tfng": "kab",
    "Knda": "kok san",
    "Gran": "san",
    "Newa": "new",
    "Tirh": "mai",
    "Kthi": "bho mai",
    "Adlm": "ful",
    "Nkoo": "bam",
    "Bass": "bsq",
    "Cham": "cjm",
    "Tglg": "tgl",
    "Bugi": "mak",
    "Hmng": "hmn mww",
    "Osma": "som",
    "Ethi": "orm sid",
    "Xsux": "akk",
    "Egyp": "egy",
    "Runr": "ang non",
    "Java": "kaw",
    "Bali": "kaw",
}
ONLY_SCRIPTS = {"hrv": ["Latn"], "yue": ["Hani"]}  # Latin letters in Cantonese text are English
SCRIPT_SHARE = 0.02  # of a file's words; fewer are loans and abbreviations
NOISE_SHARE = 1e-4  # of a file's phonemes; one that is rarer and occurs once or twice is a slip
BROAD_LANGUAGES = 3  # a phoneme of this many languages is in the broad inventory
CONSONANTS = "p b t d ʈ ɖ c ɟ k ɡ q ɢ t͡s d͡z t͡ʃ d͡ʒ t͡ɕ d͡ʑ ʈ͡ʂ t͡ɬ m n ɲ ŋ r f v θ s z ʃ ʒ x ɣ χ ʁ h ɬ l w j".split()
VOWELS = "iyɨʉɯuɪʏʊeøɘɵɤoəɛœɜɞʌɔæɐaɶɑɒ"
RARER_CONSONANTS = "ʔɱɳɴʙʀⱱɾɽɸβðʂʐçʝħʕɦɮʋɹɻɰɭʎʟʘǀǃǂǁɓɗʄɠʛʍɥʜʢʡɕʑɺɧ"

CANONICAL = {alias: code for code, aliases in ALIASES.items() for alias in aliases.split()}


def read_table(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()] if path.exists() else []


def write_table(path: Path, rows: Iterable[Iterable[str]]) -> None:
    path.write_text("".join(sorted("\t".join(row) + "\n" for row in rows)), encoding="utf-8", newline="\n")


def read_iso(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def read_codes(iso: Path, tree: Path, trained: set[str]) -> tuple[dict[str, str], dict[str, str]]:
    """Each language's name, and each alias's language. A retired code stays a language if it has data or no heir."""
    names = {row["Id"]: row["Ref_Name"] for row in read_iso(iso / "iso-639-3.tab")}
    in_tree = {line.split()[0] for line in tree.read_text(encoding="utf-8").splitlines()}
    aliases = dict(CANONICAL)
    for row in read_iso(iso / "iso-639-3_Retirements.tab"):
        code, heir = row["Id"], row["Change_To"]
        if code in trained or (code in in_tree and heir not in in_tree | trained):
            names.setdefault(code, row["Ref_Name"])
        elif code not in names and heir:
            aliases[code] = CANONICAL.get(heir, heir)
    names |= {code: name for code, name in NAMES.items() if code in names}
    left_out = OWN_PLUGIN | NO_LANGUAGE | set(aliases)
    names = {code: name.removesuffix(" (macrolanguage)") for code, name in names.items() if code not in left_out}
    return names, {alias: code for alias, code in aliases.items() if code in names}


def read_lexicon(path: Path) -> tuple[list[str], list[str]]:
    """The scripts and the phonemes of a training file, each the commonest first."""
    rows = read_table(path)
    sample = [row[0] for row in rows[:: max(1, len(rows) // 2000)]]
    scripts = collections.Counter(map(script_of, sample))
    counts: collections.Counter[str] = collections.Counter()
    for phoneme, count in collections.Counter(" ".join(row[1] for row in rows).split()).items():
        counts[phoneme.lstrip(ipa.STRESS)] += count
    noise = min(2, NOISE_SHARE * counts.total())
    return (
        [script for script, count in scripts.most_common() if script and count >= SCRIPT_SHARE * len(sample)],
        [phoneme for phoneme, count in counts.most_common() if phoneme and count > noise],
    )


def merge(*lists: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(item for items in lists for item in items))


def plain_ipa() -> list[str]:
    """The IPA's letters, with the diacritics that most often tell phonemes apart."""
    consonants = [letter + mark for mark in ("", *"ːʰʷʲʼ") for letter in CONSONANTS]
    vowels = [letter + mark for mark in ("", "ː", "\u0303", "\u0303ː") for letter in VOWELS]
    return list(map(ipa.canonical, [*consonants, *RARER_CONSONANTS, *vowels, *ipa.TONE_LETTERS]))


def grow(old: Mapping[str, list[str]], new: Mapping[str, list[str]], users: Mapping[str, str]) -> dict[str, list[str]]:
    """The new inventories, each starting with the one that its language had; `users` names those by language."""
    return dict(old) | {name: merge(old.get(users.get(name, name), []), found) for name, found in new.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--iso", type=Path, required=True, help="the folder with iso-639-3.tab and its companions")
    parser.add_argument("--tree", type=Path, required=True, help="phonepiece's tree.txt")
    parser.add_argument("--train", type=Path, required=True, help="the multilingual model's training files")
    parser.add_argument("--epitran", type=Path, required=True, help="phonoglot-epitran's modes.tsv")
    parser.add_argument("--output", type=Path, default=DATA)
    args = parser.parse_args()

    names, aliases = read_codes(args.iso, args.tree, {path.name[:3] for path in args.train.glob("*.tsv")})
    scripts: dict[str, list[str]] = collections.defaultdict(list)
    phonemes: dict[str, list[str]] = collections.defaultdict(list)

    def add(code: str, new_scripts: Iterable[str], new_phonemes: Iterable[str]) -> None:
        code = aliases.get(code, code)
        code = SHARED_DATA.get(code, code)
        if code in names:
            scripts[code] = merge(scripts[code], new_scripts)
            phonemes[code] = merge(phonemes[code], new_phonemes)

    for path in sorted(args.train.glob("*.tsv"), key=lambda path: (-path.stat().st_size, path.name)):
        add(path.name[:3], *read_lexicon(path))
    spread = collections.Counter(phoneme for found in phonemes.values() for phoneme in found)
    broad = merge(plain_ipa(), (p for p, count in spread.most_common() if count >= BROAD_LANGUAGES and is_ipa(p)))
    for code, script, _, _, emitted in read_table(args.epitran):
        add(code, [script], emitted.split())
    for script, codes in MORE_SCRIPTS.items():
        for code in scripts.keys() & codes.split():
            add(code, [script], [])

    old = {name: found.split() for name, found in read_table(args.output / "inventories.tsv")}
    users = {row[0]: row[4] or BROAD for row in read_table(args.output / "languages.tsv")}
    inventories = grow(old, phonemes | {BROAD: broad}, users)
    rows = []
    for code, name in names.items():
        source = SHARED_DATA.get(code, code)
        others = sorted(alias for alias, target in aliases.items() if target == code)
        written = ONLY_SCRIPTS.get(code, scripts.get(source, []))
        rows.append([code, name, " ".join(others), " ".join(written), source if source in inventories else ""])
    write_table(args.output / "languages.tsv", rows)
    write_table(args.output / "aliases.tsv", aliases.items())
    write_table(args.output / "inventories.tsv", ([name, " ".join(found)] for name, found in inventories.items()))


if __name__ == "__main__":
    main()
