"""A user's model reads ahead of a folder's rules, and keeps its readings."""

from phonoglot import read_tokenizer


def test_accents_only_lend_their_stress(toy_model, tmp_path):
    (tmp_path / "accents.tsv").write_text("stems,endings\ntamí,∅\n", "utf-8")
    tokenizer = read_tokenizer("ita", model=toy_model, pack=tmp_path, stress=True)
    (word,) = tokenizer.analyze("tami").words
    assert (word.phonemes, word.source) == (["t", "a", "m", "ˈi"], "model")


def test_no_sound_changes_across_its_words(toy_model, tmp_path):
    (tmp_path / "sounds.tsv").write_text("spelling,ipa,before,after\n[across words]\na,u,,[# m]\n", "utf-8")
    assert read_tokenizer("ita", pack=tmp_path).tokenize("tama mita")[3] == "u"
    assert read_tokenizer("ita", pack=tmp_path, model=toy_model).tokenize("tama mita") == list("tamamita")
