"""Emoji by their CLDR names, from the `emoji` package. They are found before cleaning, which drops their joiners."""

import functools
import re
from collections.abc import Iterator

from phonoglot import Parse, Span

_LOCALES = {
    "ara": "ar", "cmn": "zh", "deu": "de", "eng": "en", "fas": "fa", "fra": "fr", "ind": "id",
    "ita": "it", "jpn": "ja", "kor": "ko", "por": "pt", "rus": "ru", "spa": "es", "tur": "tr",
}  # fmt: skip
# The likes of © and ™ are ordinary symbols, unless a selector asks for the picture.
_RUN = re.compile(
    "(?:[#*0-9©®‼⁉™ℹ↔-↪](?=[\ufe0f\u20e3])|[\u2300-\u2bff〰〽㊗㊙\U0001f000-\U0001faff])"
    "[\u200d\ufe0e\ufe0f\u20e3↔↕\u2300-\u2bff\U0001f000-\U0001faff\U000e0020-\U000e007f]{0,200}"
)


def load(code: str) -> Parse:
    def parse(text: str) -> Iterator[Span]:
        for run in _RUN.finditer(text) if code in _LOCALES and not text.isascii() else ():
            for start, end, name in _names(run[0], _LOCALES[code]):
                yield Span(run.start() + start, run.start() + end, text=f" {name} ")

    return parse


@functools.lru_cache(maxsize=4096)
def _names(run: str, locale: str) -> list[tuple[int, int, str]]:
    import emoji

    emoji.config.load_language(locale)
    found = [(each, emoji.EMOJI_DATA[each["emoji"]].get(locale)) for each in emoji.emoji_list(run)]
    return [(at["match_start"], at["match_end"], name.strip(":").replace("_", " ")) for at, name in found if name]
