"""What must hold of every language folder that we ship. A language's own tests are its cases.tsv."""

import pytest

from phonoglot import ipa, languages, read_dictionary, read_tokenizer
from phonoglot_packs.cases import failures
from phonoglot_packs.folders import files


def having(name):
    """Each file of this name, with the first language that ends its list of folders nearest to it."""
    found = {}
    for language in languages():
        for path in files(language, name):
            rank = len(language.folders) - language.folders.index(path.parent)
            found[path] = min(found.get(path, (9, None)), (rank, language), key=lambda pair: pair[0])
    return [
        pytest.param(path, language, id=f"{language.tag}:{path.parent.name}") for path, (_, language) in found.items()
    ]


@pytest.mark.parametrize(("path", "language"), having("cases.tsv"))
def test_cases(path, language):
    assert list(failures(path, language.tag)) == []


@pytest.mark.parametrize(("path", "language"), having("words.tsv"))
def test_each_correction_comes_out_as_written(path, language):
    later = [other for other in files(language, "words.tsv") if len(other.parts) > len(path.parts)]
    replaced = {entry.word for other in later for entry in read_dictionary(other)}
    rows = {}
    for word, phonemes, *_ in read_dictionary(path):
        if word not in replaced:
            rows.setdefault(word, phonemes)
    tokenizer = read_tokenizer(language.tag)
    inventory = set(language.inventory())
    for word, utterance in zip(rows, tokenizer.analyze_many(rows), strict=True):
        assert [found.source for found in utterance.words] == ["words"] and not utterance.problems, word
        plain = list(ipa.strip(rows[word]))
        if inventory.issuperset(plain) and "changed by" not in utterance.words[0].detail:
            assert utterance.tokens == plain, word


def test_stages_give_only_phonemes_that_have_a_fixed_id():
    """A phoneme that a shipped table adds belongs in `phonemes`, since otherwise its id would follow the row order."""
    for language in languages():
        if files(language, "words.tsv") or files(language, "rules.tsv"):
            extended = read_tokenizer(language.tag).language
            assert list(extended.inventory()) == list(language.inventory()), language.tag
