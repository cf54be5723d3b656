"""Turns the tables into `Language` entries."""

import functools
import itertools
import string
from pathlib import Path

from phonoglot import Language
from phonoglot_languages import spelling, tables

FOLDERS = Path(__file__).with_name("lang")
# The subtags that select each dialect, the default dialect first.
DIALECTS = {
    "ben": {"": "", "Dhaka": "dhaka BD", "Rarh": "rarh IN"},
    "cym": {"North Wales": "north", "South Wales": "south"},
    "hye": {"Eastern": "arevela AM", "Western": "arevmda"},
    "lat": {"Classical": "classic", "Ecclesiastical": "eccles VA"},
    "por": {"Brazil": "BR", "Portugal": "PT AO CH CV GQ GW LU MO MZ ST TL"},
    "spa": {
        "Latin America": "419 AR BO CL CO CR CU DO EC GT HN MX NI PA PE PR PY SV US UY VE",
        "Spain": "ES GQ PH",
    },
    "vie": {"Hanoi": "hanoi north", "Hue": "central hue", "Saigon": "saigon south"},
}
DIALECT_CODES = {"hyw": "arevmda"}  # aliases that name one dialect

# Who reads a script for other languages. English has Latn, Mandarin Hani, and Japanese the kana.
LENDERS = {
    "aii": "Syrc", "amh": "Ethi", "ara": "Arab", "ban": "Bali", "ben": "Beng", "blt": "Tavt", "bod": "Tibt",
    "chr": "Cher", "cop": "Copt", "div": "Thaa", "ell": "Grek", "ett": "Ital", "got": "Goth", "guj": "Gujr",
    "heb": "Hebr", "hin": "Deva", "hye": "Armn", "jav": "Java", "kan": "Knda", "kat": "Geor", "khb": "Talu",
    "khm": "Khmr", "kor": "Hang", "kyu": "Kali", "lao": "Laoo", "lif": "Limb", "mal": "Mlym", "mnc": "Mong",
    "mya": "Mymr", "ori": "Orya", "pan": "Guru", "rus": "Cyrl", "sin": "Sinh", "syl": "Sylo", "tam": "Taml",
    "tel": "Telu", "tha": "Thai", "tzm": "Tfng", "xpu": "Phnx",
    "ike": "Cans", "iii": "Yiii", "vai": "Vaii", "nqo": "Nkoo", "fuf": "Adlm", "sat": "Olck", "mni": "Mtei",
    "und": """Sund Bugi Batk Cakm Cham Lana Tale Lepc Saur Gran Runr Ogam Glag Bopo Lisu Plrd Hmng Rohg Osge Osma
        Tglg Hano Buhd Tagb Bamu Mand Samr Armi Avst Xpeo Xsux Egyp Linb Ugar Orkh Brah Khar Newa Tirh Kthi Takr Shrd
        Ahom Wara Sora Phag Tang Dsrt Shaw Bass Mend Mroo Rjng Wcho Hung Perm Sarb Lyci Lydi Cari Cprt Mani Phli Prti
        Sogd Zzzz""",
}  # fmt: skip

UNSPACED = frozenset("bod cjy dzo gan hsn khb khm kkh ksw lao lzh mnw mvi mya nod ryu shn tha wuu yue".split())
PRIVATE_USE = frozenset(map("".join, itertools.product("q", string.ascii_lowercase[:20], string.ascii_lowercase)))


def _entries(code: str, name: str, aliases: str, scripts: str, inventory: str) -> list[Language]:
    entries = []
    rules = spelling.rules(code, scripts)
    for place, subtags in DIALECTS.get(code, {"": ""}).items():
        dialect = tuple(subtags.split())
        entries.append(
            Language(
                code,
                f"{name} ({place})" if place else name,
                functools.partial(tables.inventory, inventory),
                scripts=tuple(scripts.split()),
                dialect=dialect,
                aliases=tuple(a for a in aliases.split() if a not in DIALECT_CODES or DIALECT_CODES[a] in dialect),
                lower=rules.lower,
                letters=rules.letters,
                spaced=code not in UNSPACED,
                lends=tuple(LENDERS.get(code, "").split()),
                generic=True,
                folders=(FOLDERS / code,),
            )
        )
    return entries


def find(code: str) -> list[Language]:
    """The entries for a code or an alias."""
    if code in PRIVATE_USE:
        return _entries(code, "Private use", "", "", "")
    if alias := tables.row("aliases", code):
        return [language for language in find(alias[1]) if code in language.aliases]
    row = tables.row("languages", code)
    return _entries(*row) if row else []


def lenders(script: str) -> list[Language]:
    return [language for code, scripts in LENDERS.items() if script in scripts.split() for language in find(code)]


def everything() -> list[Language]:
    """All entries but those of the private-use codes, which name no language until a user gives them one."""
    return [language for row in tables.rows("languages") for language in _entries(*row)]
