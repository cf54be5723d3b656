"""Hebrew vowel points for phonoglot. The folder `heb` of phonoglot-languages reads the pointed words."""

import re

from phonoglot import Annotator, Language, hookimpl
from phonoglot_packs.folders import lazily

THREAD_SAFE = True
_LETTER = re.compile("[א-ת]")


@hookimpl
def phonoglot_annotators(language: Language) -> list[Annotator] | None:
    if language.code != "heb" or language.stray:
        return None
    load = lazily("phonoglot_hebrew.points", "Points", language)
    return [Annotator("vowel-points", load, lambda token: _LETTER.match(token.spoken))]
