"""Scripts that are written without spaces."""

import pytest

from phonoglot import MAX_WORD, read_tokenizer
from phonoglot_packs.word_breaks import break_words


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("th", "แมวกินปลา", "แมว กิน ปลา"),
        ("th", "😀แมวกินปลา", "แมว กิน ปลา"),
        ("th", "เดินช้าๆ", "เดิน ช้า ช้า"),
        ("th", "ช้า ๆ ๆ นะ", "ช้า ช้า ช้า นะ"),
        ("lo", "ແມວກິນປາ", "ແມວ ກິນ ປາ"),
        ("lo", "ຊ້າໆ", "ຊ້າ ຊ້າ"),
        ("km", "ខ្ញុំទៅផ្សារ", "ខ្ញុំ ទៅ ផ្សារ"),
        ("my", "ကြောင်ငါးစား", "ကြောင် ငါး စား"),
        ("my", "မက္ကဆီကို", "မက္က ဆီ ကို"),
        ("bo", "བོད་སྐད།", "བོད སྐད"),
    ],
)
def test_words(language, text, words):
    assert read_tokenizer(language).tokenize_words(text) == words.split()


@pytest.mark.parametrize("chunk", ["我哋今日去飲茶" * 100, "𠮷" * 500, "ก" * 900, "ꆈꌠ" * 300, "ᨠᨡ" * 300])
def test_long_runs_become_short_pieces(chunk):
    pieces = break_words(chunk)
    assert "".join(pieces) == chunk
    assert max(map(len, pieces)) <= MAX_WORD
