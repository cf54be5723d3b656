"""espeak-ng's names for languages, which voices and phonemizer's clients use."""

import functools

from phonoglot import PhonoglotError, UnknownLanguageError, find_language

_SAME = """
af am an ar as az ba be bg bn bpy bs ca cmn cs cv cy da de el en-029 en-gb en-us eo es-419 et eu fa fi fo fr-be fr-ch
fr-fr ga gd gn grc gu hak haw he hi hr ht hu hy hyw ia id io is it ja jbo ka kaa kk kl kn ko kok ku ky la lb lfn lt
ltg lv mi mk ml mr ms mt mto my nb nci ne nl nog om or pa pap pl pt-br qu quc ro ru sd shn si sk sl smj sq sr sv sw ta
te th ti tk tn tr tt ug uk ur uz vi yue
""".split()
_TAGS = (
    {name: name for name in _SAME}
    | dict.fromkeys(("en", "en-029", "en-gb-scotland", "en-gb-x-gbclan", "en-gb-x-gbcwmd", "en-gb-x-rp"), "en-GB")
    | dict.fromkeys(("ca-ba", "ca-nw", "ca-va"), "ca")
    | dict.fromkeys(("vi-vn-x-central", "vi-vn-x-south"), "vi")
    | {"en-us-nyc": "en-US", "es": "es-ES", "fr": "fr", "no": "nb", "pt": "pt-PT", "ru-cl": "ru", "ru-lv": "ru"}
)


def tag_of(name: str) -> str:
    """Our tag for a name, which may have a voice's variant after a plus. Any other tag of ours stands for itself."""
    name = name.partition("+")[0].lower().replace("_", "-")
    if name in ("py", "en-shaw", "fa-latn", "cmn-latn-pinyin"):  # as tags, these would mean something else
        raise UnknownLanguageError(f"phonoglot does not read espeak-ng's language {name!r}.")
    return _TAGS.get(name, name)


@functools.cache
def supported() -> dict[str, str]:
    """Each name that an installed plugin serves, with the language's own."""
    found = {}
    for name, tag in sorted(_TAGS.items()):
        try:
            found[name] = find_language(tag).name
        except PhonoglotError:
            continue
    return found
