"""Writing a new language pack from the templates."""

import pathlib
import re
import string

import phonoglot
from phonoglot import PhonoglotError, own_plugins

_TEMPLATES = pathlib.Path(__file__).with_name("templates")


def write_pack(folder: pathlib.Path, tag: str, addon: bool) -> None:
    distribution = folder.name.lower().replace("_", "-")
    if not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", distribution):
        raise PhonoglotError(f"{folder.name!r} cannot name a pack; use letters, digits and hyphens: phonoglot-toki")
    plugin = distribution.removeprefix("phonoglot-")
    if plugin in (*own_plugins(), "phonoglot", "core", "cli"):
        raise PhonoglotError(f"{plugin!r} is the name of a part of phonoglot; choose another")
    if folder.exists() and any(folder.iterdir()):
        raise PhonoglotError(f"{folder} already exists")
    language = phonoglot.find_language(tag)
    values = {
        "distribution": distribution,
        "plugin": plugin,
        "package": "phonoglot_" + plugin.replace("-", "_"),
        "needs": "phonoglot-languages" if language.generic else "phonoglot-packs",
        "code": language.code,
        "name": language.name.replace('"', "'"),
        "rules_row": ""
        if addon
        else "| `rules.tsv` | Spelling rules. A word that they do not cover goes on to the next reader |\n",
    }
    folder.mkdir(parents=True, exist_ok=True)
    for template in _TEMPLATES.glob("*.tmpl"):
        if not (addon and template.stem == "rules.tsv"):
            (folder / template.stem).write_text(
                string.Template(template.read_text("utf-8")).substitute(values), "utf-8"
            )
