import hashlib
import runpy
from pathlib import Path

import pytest

from phonoglot import UnknownLanguageError, find_language, languages, read_tokenizer, script_of
from phonoglot_languages import catalogue, tables

HERE = Path(__file__).parent
BUILD = HERE.parents[1] / "plugins/languages/scripts/build_catalogue.py"


@pytest.mark.parametrize(
    ("asked", "tag"),
    [
        ("swh", "swa"), ("sw", "swa"), ("arb", "ara"), ("pes", "fas"), ("fil", "tgl"), ("ku", "kmr"), ("mol", "ron"),
        ("nb", "nob"), ("hr", "hrv"), ("sr-Cyrl", "srp"), ("eo", "epo"), ("aaa", "aaa"), ("und", "und"), ("qtz", "qtz"),
        ("pt", "por-BR"), ("pt_PT", "por-PT"), ("pt-AO", "por-PT"), ("es", "spa-419"), ("es-MX", "spa-419"),
        ("es-ES", "spa-ES"), ("hy", "hye-arevela"), ("hyw", "hye-arevmda"), ("vi-saigon", "vie-saigon"),
        ("bn", "ben"), ("bn-BD", "ben-dhaka"), ("cy-south", "cym-south"), ("la-eccles", "lat-eccles"),
    ],
)  # fmt: skip
def test_tags(asked, tag):
    assert find_language(asked).tag == tag


@pytest.mark.parametrize("code", ["qzz", "zxx", "", "deu\tGerman", "\udc80"])
def test_what_is_no_language(code):
    with pytest.raises(UnknownLanguageError):
        find_language(code)


def test_the_list_and_the_lookup_agree():
    listed = catalogue.everything()
    assert len({language.code for language in listed}) > 7546
    assert not {"eng", "cmn", "zho", "jpn"} & {code for entry in listed for code in (entry.code, *entry.aliases)}
    for language in listed[::40]:
        assert language.name in [entry.name for entry in catalogue.find(language.code)]
        assert language.inventory()


def test_folders_and_lenders_name_real_languages():
    named = {*(path.name for path in catalogue.FOLDERS.iterdir()), *tables.lent_scripts()}
    assert named - {language.code for language in catalogue.everything()} == set()


def test_every_script_has_one_reader_that_reads_it():
    lenders = {(script, language.code, language.scripts) for language in languages() for script in language.lends}
    assert all(not scripts or script in scripts for script, _, scripts in lenders)
    assert len(lenders) == len({script for script, _, _ in lenders})
    assert {script_of(chr(code)) for code in range(0x41, 0x1F000, 7)} - {""} <= {script for script, _, _ in lenders}


@pytest.mark.parametrize(
    ("language", "text", "readers"),
    [("rus", "новый phone", "rus eng"), ("hin", "नया phone", "hin eng"), ("aze", "Бакы Bakı", "aze aze"),
     ("deu", "nach Москва", "deu rus"), ("kaz", "тіл til", "kaz kaz")],
)  # fmt: skip
def test_who_reads_which_script(language, text, readers):
    assert [word.language for word in read_tokenizer(language).analyze(text).words] == readers.split()


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("tur", "IŞIK İZMİR'DE 'ev'", "ışık izmirde ev"),
        ("aze", "BAKI", "bakı"),
        ("deu", "İzmir STRAẞE", "izmir straße"),
        ("ell", "ΟΔΟΣ οδόσ ὁ τῶν", "οδος οδός ο τών"),
        ("gle", "nAthair tUisce TUISCE", "n-athair t-uisce tuisce"),
        ("ron", "Ştiinţă", "știință"),
        ("vie", "hòa hoà khỏe thủy hoàn của mùa Ðà", "hoà hoà khoẻ thuỷ hoàn của mùa đà"),
        ("fas", "كيف", "کیف"),
        ("ara", "کیف", "كيف"),
        ("urd", "هي", "ہی"),
        ("heb", "ג'ירפה", "ג׳ירפה"),
        ("hye", "ինչպե՞ս", "ինչպես"),
        ("che", "кIант КӀАНТ кlант Iуьйре", "кӏант кӏант кӏант ӏуьйре"),
        ("rus", "мoлoкo", "молоко"),
        ("ukr", "Украïна свiт", "україна світ"),
        ("oss", "æмæ", "ӕмӕ"),
        ("srp", "pace", "pace"),
        ("haw", "O'ahu O‘ahu ‘ōlelo 'mahalo'", "oʻahu oʻahu ʻōlelo mahalo"),
        ("uzb", "O'zbek tog‘ ma’no 'ota'", "oʻzbek togʻ ma'no ota"),
        ("afr", "'n 'boek'", "'n boek"),
        ("hau", "'ya'ya 'gida'", "'ya'ya gida"),
        ("mai", "कʼ", "क'"),
        ("quc", "q’aq’", "q'aq'"),
        ("cak", "q'aq' 'ya'", "q'aq' ya"),
        ("epo", "cxiuj auxto", "ĉiuj aŭto"),
        ("yor", "e\u0329ja", "ẹja"),
    ],
)
def test_spelling(language, text, words):
    lexicon = dict.fromkeys(words.split(), "a")
    assert read_tokenizer(language, lexicon=lexicon).tokenize_words(text) == words.split()


def test_thai_letters_typed_in_parts():
    assert find_language("tha").lower("น\u0e4d\u0e49าเเดง") == "น้ำแดง"


def test_inventories_still_begin_as_they_were_released():
    """Users' models depend on these ids. A new language may be missing from the list; no line of it may change."""
    for line in (HERE / "released_inventories.tsv").read_text(encoding="utf-8").splitlines():
        name, size, digest = line.split("\t")
        start = " ".join(tables.inventory(name)[: int(size)])
        assert hashlib.sha256(start.encode()).hexdigest().startswith(digest), name


def test_rebuilding_only_appends(tmp_path, monkeypatch):
    def rebuild(**lexicons):
        for path in tmp_path.glob("train/*"):
            path.unlink()
        for code, phonemes in lexicons.items():
            (tmp_path / f"train/{code}_latn.tsv").write_text(f"word\t{phonemes}\n", encoding="utf-8")
        runpy.run_path(str(BUILD), run_name="__main__")
        rows = (tmp_path / "inventories.tsv").read_text(encoding="utf-8").splitlines()
        return {row.split()[0]: row.split()[1:] for row in rows}

    (tmp_path / "train").mkdir()
    (tmp_path / "iso-639-3.tab").write_text("Id\tRef_Name\naaa\tOne\naab\tTwo\naac\tThree\n")
    (tmp_path / "iso-639-3_Retirements.tab").touch()
    (tmp_path / "empty").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.argv", "build --iso . --tree empty --train train --epitran empty --output .".split())
    first = rebuild(aaa="b b ˈa", aac="k")
    second = rebuild(aaa="u u u a", aab="a ʘʷ")
    assert (first["aaa"], second["aaa"]) == (["b", "a"], ["b", "a", "u"])
    assert second["aab"] == [*first["broad"], "ʘʷ"]  # a language that gains data keeps the ids that it had
    assert second["aac"] == ["k"]
