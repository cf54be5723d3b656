import pytest

from phonoglot import read_tokenizer


@pytest.mark.parametrize("text", ["۱۴۰۲/۰۵/۱۳", "13/5/1402"])
def test_a_solar_date_has_its_month(text):
    assert read_tokenizer("fa").normalize(text) == "سیزدهم مرداد هزار و چهارصد و دو"


def test_a_line_reads_the_same_in_any_batch():
    lines = ["دانشگاه تهران", "دانشگاه", "به دانشگاه رفت."]
    together = [utterance.words for utterance in read_tokenizer("fa").analyze_many(lines)]
    assert together == [read_tokenizer("fa").analyze(line).words for line in lines]


def test_signs_win_in_a_word_that_no_table_has():
    assert "".join(read_tokenizer("fa").tokenize("شُمِرْگَل")) == "ʃomeɾɡæl"


def test_a_long_run_of_letters_is_read_whole():
    assert read_tokenizer("fa").tokenize("بَر" * 40).count("b") >= 40
