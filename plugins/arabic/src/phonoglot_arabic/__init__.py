"""Arabic vowel signs for phonoglot. The folder `ara` of phonoglot-languages reads the pointed words."""

import re

from phonoglot import Annotator, Language, hookimpl
from phonoglot_packs.folders import lazily

THREAD_SAFE = True
_LETTER = re.compile("[ء-ي]")


@hookimpl
def phonoglot_annotators(language: Language) -> list[Annotator] | None:
    if language.code != "ara" or language.stray:
        return None
    load = lazily("phonoglot_arabic.signs", "Signs", language)
    return [Annotator("vowel-signs", load, lambda token: _LETTER.match(token.spoken))]
