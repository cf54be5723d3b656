"""Packs that extend a language, and packs written for the first release's hooks."""

import dataclasses
import functools
import re
import types

import pytest

from phonoglot import (
    Alphabet,
    Backend,
    ContextRule,
    Derived,
    Edit,
    Extension,
    Language,
    Lexicon,
    Normalizer,
    Order,
    Piece,
    Reading,
    RuleTable,
    Tokenizer,
    hookimpl,
    read_tokenizer,
    split_words,
)
from phonoglot.testing import check_plugin, installed


def extension(**changes):
    return Extension("changes", functools.partial(dataclasses.replace, **changes))


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"without": ("words",)}, "t i e t e n"),
        ({"without": ("numbers",)}, "t aɪ"),
        ({"first": ("last",)}, "t aɪ t e n o"),
    ],
)
def test_an_extension_changes_one_thing_and_the_rest_stays(offer, say, changes, expected):
    last = Backend("last", lambda: Lexicon({"ka": "o"}), Order.LAST)
    offer(extensions=[extension(**changes)], backends=[last])
    assert say("tie 10 ka") == expected + " k a" * ("first" not in changes)


def test_extensions_apply_in_order(offer, tmp_path):
    def add(name, order):
        def extend(language):
            return dataclasses.replace(language, folders=(*language.folders, tmp_path / name), facts={"by": name})

        return Extension(name, extend, order)

    offer(extensions=[add("late", Order.LAST), add("early", Order.ADDON)])
    language = read_tokenizer("qaa").language
    assert ([folder.name for folder in language.folders], language.facts) == (["early", "late"], {"by": "late"})


def test_a_stage_takes_the_place_of_the_one_that_it_replaces(offer, say):
    offer(backends=[Backend("mine", lambda: Lexicon({"ten": "o"}), Order.LAST, replaces="words")])
    assert say("10 tie ten's") == "o t i e o z"


def test_a_pack_that_only_extends_is_checked_on_the_stages_that_it_brings(offer):
    def words(language):
        return [
            Backend("rows", functools.partial(Lexicon, rows), corrections=True)
            for rows in language.facts.get("rows", ())
        ]

    offer(extensions=[extension(facts={"rows": [{"tie": "ʃ o"}]})])
    with installed("loader", types.SimpleNamespace(phonoglot_backends=hookimpl(words))):
        assert "'tie': the language has no phoneme ʃ" in " ".join(check_plugin("pack-extensions"))


def test_a_pack_for_a_lender_still_lends(say):
    def entries(code, script):
        return [Language("qae", "Oghamish", lambda: "o", ("Ogam",), lends=("Ogam",), generic=True)]

    class Pack:
        @hookimpl
        def phonoglot_languages(self):
            return [Language("qae", "Mine", lambda: "ou")]

        @hookimpl
        def phonoglot_backends(self, language):
            return [Backend("mine", lambda: Lexicon({"ᚁ": "u"}))] * (language.code == "qae")

    with installed("all", types.SimpleNamespace(phonoglot_languages=hookimpl(entries))), installed("mine", Pack()):
        assert say("a ᚁ") == "a u"


class FirstRelease:
    """Every field is given and taken by position."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "rules.tsv").write_text("spelling,ipa\n" + "".join(f"{c},{c}\n" for c in "aeiouptksmn"))
        (folder / "words.tsv").write_text("word,phonemes\nMu,m u u\n")

    @hookimpl
    def phonoglot_languages(self):
        rules = self.folder / "rules.tsv"
        return [Language("qaf", "Old", lambda: RuleTable(rules).inventory, ("Latn",), (), (), str.lower, "", True)]

    @hookimpl
    def phonoglot_normalizers(self):
        def numbers(text):
            return [Edit(match.start(), match.end(), "tu") for match in re.finditer("2", text)]

        return [Normalizer("numbers", lambda: numbers, re.compile("2").search, 100)]

    @hookimpl
    def phonoglot_tokenizers(self):
        def split(chunk):
            return [Piece(word, Reading(("o",)), "tag") if word == "x" else word for word in split_words(chunk)]

        return [Tokenizer("own", lambda: split, 300, False)]

    @hookimpl
    def phonoglot_backends(self):
        def plurals(words):
            def build(stems):
                phonemes, _, confidence, variants, native, detail, problem = stems[0]
                return Reading((*phonemes, "i"), "", confidence, variants, native, detail, problem)

            return [Derived((word[:-1],), build) if word.endswith("z") else None for word in words]

        return [
            Backend("words", lambda: Lexicon(self.folder / "words.tsv"), 200, True, False, True, False, None),
            Backend("plurals", lambda: plurals, 210),
            Backend("rules", lambda: RuleTable(self.folder / "rules.tsv")),
        ]

    @hookimpl
    def phonoglot_context_rules(self):
        def revise(tokens, indices):
            return {index: Reading(("e",)) for index, (_, _, _, tag, _) in enumerate(tokens) if tag}

        return [ContextRule("tags", lambda: revise, lambda token: token[3], 300)]

    @hookimpl
    def phonoglot_alphabets(self):
        upper = types.SimpleNamespace(
            write=lambda reading: map(str.upper, reading[0]),
            symbols=lambda own: map(str.upper, own),
            parse=lambda _: None,
        )
        return [Alphabet("upper", lambda: upper, 300)]


def test_a_pack_for_the_first_release_still_works(tmp_path):
    with installed("old", FirstRelease(tmp_path)):
        _, words, problems, tokens = read_tokenizer("qaf", alphabet="upper").analyze("2 muz x")
    assert ("".join(tokens), problems) == ("TUMUUIE", [])
    text, start, end, spoken, language, phonemes, source, confidence, variants, _ = words[0]
    assert (text, start, end, spoken, language, phonemes) == ("2", 0, 1, "tu", "qaf", ["T", "U"])
    assert (source, confidence, variants) == ("rules", 1.0, [])
