"""The geresh and gershayim as people type them, with quotation marks."""

import re

from phonoglot import Edit, Normalizer, Order

_LETTER = "[א-ת\u05b0-\u05bd\u05c1\u05c2]"
# Gershayim stand before an acronym's last letter, or before its ending.
_GERSHAYIM = re.compile("(?:[\"”“]|'')(?=[א-ת](?:ים|ית|יות|ות|י)?(?![א-ת]))")
_GERESH = re.compile("['’](?=[א-ת])")
_WORD = re.compile(f"(?P<opening>(?<!{_LETTER})['‘‚](?={_LETTER}))|{_LETTER}+(?:(?:''|[\"”“'’]){_LETTER}+)*['’]?")


def _marks(line: str) -> list[Edit]:
    edits, is_quoted = [], False
    for found in _WORD.finditer(line):
        word = _GERESH.sub("׳", _GERSHAYIM.sub("״", found[0]))
        if found["opening"]:
            is_quoted = True
        elif word.endswith(("'", "’")):
            word, is_quoted = word if is_quoted else word[:-1] + "׳", False
        if word != found[0]:
            edits.append(Edit(*found.span(), word))
    return edits


def phonoglot_normalizers() -> list[Normalizer]:
    return [Normalizer("geresh", lambda: _marks, re.compile(f"{_LETTER}[\"”“'’]").search, Order.WORDS)]
