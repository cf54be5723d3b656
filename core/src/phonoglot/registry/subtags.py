"""Takes a language tag apart with langcodes. Plain tags do not come here, since importing it takes 20 ms."""

import itertools

from langcodes.data_dicts import LANGUAGE_REPLACEMENTS, MACROLANGUAGES
from langcodes.tag_parser import LanguageTagError, parse_tag


def preferred(tag: str) -> str:
    """The tag in lower case, with a start that is grandfathered (`no-nyn`) or redundant (`sgn-US`) replaced."""
    parts = tag.split("-")
    for size in (3, 2):
        start = "-".join(parts[:size])
        # langcodes makes `zh` of `zh-cmn`, which says less, and `und` of tags that have no heir.
        heir = LANGUAGE_REPLACEMENTS.get(start, "und").lower()
        if "-" in start and not heir.startswith("und") and not start.startswith("zh-cmn"):
            return "-".join([heir.partition("-x-")[0], *parts[size:]])
    return tag


def heir(code: str) -> str:
    """The code that took a deprecated one's place, or the code itself."""
    return code if "-" in code else LANGUAGE_REPLACEMENTS.get(code, code).partition("-")[0]


def is_member(code: str, macrolanguage: str) -> bool:
    """Whether a code may follow another as its extended language, as in `ar-arz`."""
    return macrolanguage == "sgn" or heir(MACROLANGUAGES.get(code, code)) == heir(macrolanguage)


def split(tag: str) -> list[str]:
    """The language, and the subtags that can choose a variety of it: no extensions, and of private use only names."""
    try:
        parts = parse_tag(preferred(tag))  # type: ignore[no-untyped-call]
    except LanguageTagError:  # people write zh-CN-Hans, and a pack may give a dialect any name
        code, *rest = preferred(tag).split("-")
        return [code, *itertools.takewhile(lambda subtag: len(subtag) > 1, rest)]
    private = [name for kind, value in parts if kind == "private" for name in value.split("-") if len(name) > 4]
    return [*(value.lower() for kind, value in parts if kind not in ("extension", "private")), *private]
