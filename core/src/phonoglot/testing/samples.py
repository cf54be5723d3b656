"""Made-up input on which plugins are checked."""

import random

import regex

from phonoglot.specs import Language

ODD_TEXTS = (
    "",
    " \t\r\n",
    "a\0b \ud800 \ufffc \ufeffa\u00adb\u200d",
    "e\u0301 \u0301\u0301 İIıi ẞ ﬁ Ａ１ ｶﾞ",
    "👩‍👩‍👧 𝔘𐌰 ٣٫٥ Ⅶ ½ m² ①",
    "0 007 12 1,000.50 -3% $4 5:06 7/8/2009 3rd & x@y.z",
    "9" * 400,
    "a" * 400,
    "'a' (b) - -- c-d e'f ...",
    "да 中文 かな 한글 ไทย عربي",
    "[a](/a/) [b](/?!/) [c](/",
)
ALIEN_WORDS = ("ᚠᚢᚦ", "𐎀𐎁", "aᚠ", "ʬ")


def made_up_words(language: Language, count: int = 40) -> list[str]:
    """Seeded strings of the first letters of the language's main script."""
    script = language.scripts[0] if language.scripts else "Latn"
    alphabet = "".join(map(chr, range(0x20000)))
    letters = regex.findall(rf"[\p{{Script={script}}}&&[\p{{Ll}}\p{{Lo}}]]", alphabet, regex.V1)[:26] or ["a"]
    chance = random.Random(0)
    return ["".join(chance.choices(letters, k=chance.randint(1, 6))) for _ in range(count)]
