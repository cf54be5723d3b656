import pathlib
import runpy
import subprocess
import sys

import pytest
from langcodes.registry_parser import parse_registry

from phonoglot import UnknownLanguageError, find_language

MEANINGS = {
    "yue": "zh-HK zh_MO zh-yue zh-Hant-HK zh_HK.UTF-8 zho-HK chi-HK zh-yue-Hant-HK zh-HK-Hant yue-CN",
    "cmn": "zh zh-CN zh-TW zh-SG zh-Hant cmn-HK zh-cmn-HK zh-cmn-Hant-HK zh-guoyu zh-x-hk zh-u-rg-hkzzzz zh-CN-Hans",
    "nan": "zh-min-nan zh-nan nan-tw zh-min-nan-TW",
    "hak": "zh-hakka i-hak zh-hak",
    "nno": "no-nyn nn-NO no-nynorsk no_NYN_NO",
    "nob": "no-bok nb-NO no-bokmal",
    "arz": "ar-arz ar-arz-EG",
    "ara": "ar-arb ar-EG",
    "ase": "sgn-US sgn-ase",
    "eng-GB": "en-GB-oed en-UK en-gb-x-rp en-GB-u-va-posix en-Latn-GB",
    "eng-US": "en-US-x-gb en-t-en-gb en-US-POSIX en-eng",
    "por-PT": "pt-TP pt_PT@euro pt-PT-x-br",
    "vie-central": "vi-hue vi-VN-x-central",
    "hye-arevmda": "hy-arevmda hyw",
    "ben-rarh": "bn-rarh bn-IN",
    "ron": "mo mo-MD rum",
    "hbs": "sh sh-Cyrl hbs-Latn",
    "tgl": "tl fil-PH tl-Latn-PH",
    "cnr": "cnr-Latn",
    "swc": "swc-CD sw-swc",
    # Common Voice's locales that are more than a code.
    "roh": "rm-sursilv rm-vallader",
    "fry": "fy-NL",
    "gle": "ga-IE",
    "hye-arevela": "hy-AM",
    "nep": "ne-NP",
    "pan": "pa-IN",
    "swe": "sv-SE",
}


@pytest.mark.parametrize(("meaning", "tags"), MEANINGS.items())
def test_tags(meaning, tags):
    assert {tag: find_language(tag).tag for tag in tags.split()} == dict.fromkeys(tags.split(), meaning)


def test_every_tag_that_the_registry_replaces_reads_as_its_heir():
    pairs = [
        ("-".join([*entry.get("Prefix", ()), entry.get("Subtag") or entry["Tag"]]), entry["Preferred-Value"])
        for entry in parse_registry()
        if "Preferred-Value" in entry and entry["Type"] in ("extlang", "grandfathered", "redundant")
    ]
    assert len(pairs) > 250
    # CLDR and the registry disagree on which of Norway's sign languages sgn-NO is.
    assert {tag for tag, heir in pairs if code_of(tag) != code_of(heir)} <= {"sgn-NO"}


def test_every_deprecated_code_with_a_known_heir_is_read():
    old = [entry for entry in parse_registry() if entry["Type"] == "language" and "Preferred-Value" in entry]
    assert [
        entry["Subtag"] for entry in old if code_of(entry["Preferred-Value"]) and not code_of(entry["Subtag"])
    ] == []


def code_of(tag):
    try:
        return find_language(tag).code
    except UnknownLanguageError:
        return None


@pytest.mark.parametrize("tag", ["hi-t-en-latn", "hi-u-nu-latn", "hi-x-latn"])
def test_an_extension_names_no_script(tag):
    assert find_language(tag).scripts == find_language("hi").scripts != find_language("hi-Latn").scripts


@pytest.mark.parametrize("tag", ["en-USA", "pt-PRT", "x-klingon", "i-enochian", "", "-", "é-é"])
def test_what_names_no_language_is_refused(tag):
    with pytest.raises(UnknownLanguageError, match="Cannot read the language"):
        find_language(tag)


def test_plain_tags_do_without_the_library():
    code = "import phonoglot, sys; [*map(phonoglot.find_language, ['en', 'en_CA', 'zh-HK'])]; print(*sys.modules)"
    assert "langcodes" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_cantonese_is_not_read_as_mandarin_when_its_plugin_is_off(monkeypatch):
    monkeypatch.setenv("PHONOGLOT_DISABLE", "languages")
    code = "import phonoglot; phonoglot.find_language('zh-HK')"
    assert "phonoglot-languages" in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr


def test_the_table_of_codes_is_the_librarys():
    script = runpy.run_path(pathlib.Path(__file__).parents[2] / "core/scripts/build_codes.py")
    assert script["PATH"].read_text("utf-8") == script["table"]()
