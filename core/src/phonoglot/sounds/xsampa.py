"""X-SAMPA."""

import functools
import re
import unicodedata
import zlib
from collections.abc import Sequence

from phonoglot.sounds import ipa

_PAIRS = r"""
ɡ g  ɑ A  β B  ç C  ð D  ɛ E  ɱ F  ɣ G  ɥ H  ɪ I  ɲ J  ɬ K  ʎ L  ɯ M  ŋ N  ɔ O  ʋ P  ɒ Q  ʁ R  ʃ S  θ T  ʊ U  ʌ V  ʍ W
χ X  ʏ Y  ʒ Z  ə @  æ {  ʉ }  ɨ 1  ø 2  ɜ 3  ɾ 4  ɫ 5  ɐ 6  ɤ 7  ɵ 8  œ 9  ɶ &  ʔ ?  ɚ @`  ɝ 3`  ɖ d`  ɭ l`  ɳ n`  ɽ r`
ʂ s`  ʈ t`  ʐ z`  ɻ r\`  ɦ h\  ʝ j\  ɺ l\  ɸ p\  ɹ r\  ɕ s\  ɧ x\  ʑ z\  ʙ B\  ɢ G\  ʜ H\  ᵻ I\  ɟ J\  ɮ K\  ʟ L\  ɰ M\
ɴ N\  ʘ O\  ʀ R\  ᵿ U\  ħ X\  ɘ @\  ɞ 3\  ʕ ?\  ʢ <\  ʡ >\  ǃ !\  ǀ |\  ǁ |\|\  ǂ =\  ɓ b_<  ɗ d_<  ɠ g_<  ʛ G\_<
ʄ J\_<  ᶑ d`_<  ƥ p_<  ƭ t_<  ƙ k_<  ꞎ K`  ⱱ v_X  ȵ n_j_-  ȶ t_j_-  ȡ d_j_-  ȴ l_j_-  ɿ 1_d  ʅ 1`  ˈ "  ˌ %  ː :  ˑ :\
ʲ '  ʰ _h  ʱ _h\  ʷ _w  ˠ _G  ˤ _?\  ˁ _?\  ˀ _?  ʼ _>  ⁿ _n  ˡ _l  ᵊ @_X  ˞ `  ꜛ ^  ꜜ !  ˥ _T  ˦ _H  ˧ _M  ˨ _L  ˩ _B
"""
_MARKS = r"""
303 ~  329 =  30d =  32f _^  311 _^  325 _0  30a _0  32c _v  324 _t  330 _k  32a _d  33a _a  33b _m  33c _N  31f _+
320 _-  308 _"  33d _x  339 _O  31c _c  318 _A  319 _q  31d _r  31e _o  334 _e  31a _}  306 _X  30b _T  301 _H  304 _M
300 _L  30f _B  30c _R  302 _F  1dc4 _H_T  1dc5 _B_L  1dc8 _R_F
"""
_TENSE = "\u0348"
_SUPERSCRIPTS = "ᵃᵇᶜᵈᵉᶠᶢⁱᵏᵐᵒᵖʳˢᵗᵘᵛˣʸᶻᵑᶮᶯᶬᶰᵝᵡᶴᶾᶿᶞᶲᶝᶽᶡʴʵʶᵋᵓᶦᶷᶤᶣᶹ"
# The CRC-32 of each inventory of the first release that holds a phoneme with a new token, with and without the phonemes
# that `foreign="keep"` puts before it. An inventory that is not listed gives its tokens their ids in plain order.
_RESPELLED = frozenset(int(checksum, 16) for checksum in """
01d83b08 0264920c 05ee6e36 06dcce36 06f9c39c 09e552b0 0adf782f 0cb701bf 13ad95e3 142f9a9c 16c68a20 171fdf0e 1840cd59
1851184a 1d9801a8 2117f283 23dce63a 23ea8dc1 26823934 277841d2 2795fbaa 2ab995d2 2b21f1e3 3080eb0f 32340a50 33f27634
40618104 421e8190 440efc03 4a3c73c9 4c21d94f 4efeb6c0 5261a3a0 54abb7af 5746858a 64407173 6690050e 697843ea 6ad976d1
6dc7bfea 71ba498e 82f1de85 8566142a 89dc9d4c 8d2bf7f3 9585b931 9d2ec422 a46adf0e a5e3cb02 a9edecf1 ac0ba5a1 ac66df9f
acb44e5c ae3dadc4 b4bde3f9 b5a86c0c b762c64a b7a6ea35 bf84e327 c50ba4c3 c7af1da4 ca624b74 ca862658 d3dd24e2 d95f7b19
db2b07bc dc359248 e7451eec e88de82c e9f53908 ebb17cfe f005bb30 f0803aca f0df3d1e f184e7fe f3dfefef f5cfce33 f6467800
f73c55bd fc80d323 fe9b6220 fedaa800
""".split())  # fmt: skip


def _pairs(table: str) -> list[tuple[str, str]]:
    items = table.split()
    return list(zip(items[::2], items[1::2], strict=True))


_SYMBOLS = dict(_pairs(_PAIRS)) | {chr(int(code, 16)): symbol for code, symbol in _pairs(_MARKS)}
_LETTERS = {symbol: letter for letter, symbol in reversed(_SYMBOLS.items())} | {"_j": "ʲ", "_~": "\u0303", "_": ipa.TIE}


def _plain(char: str) -> str:
    """The standard symbol, or `_` and the letter for a superscript. Empty if there is neither."""
    if char in _SYMBOLS or char.isascii():
        return _SYMBOLS.get(char, char)
    letter = unicodedata.normalize("NFKC", char)
    return "_" + plain_xsampa(letter) if letter != char else ""


def _symbol(char: str, leading: bool) -> str:
    """A symbol that no other sound has. One that leads its phoneme cannot be taken for a diacritic."""
    symbol = _plain(char)
    if char in _SYMBOLS or char.isascii() or char == ipa.TIE:
        return symbol
    if char == _TENSE:
        return "_f"
    if char in _SUPERSCRIPTS:
        return "_" + symbol if not leading and (symbol in _LETTERS or symbol == "_f") else symbol
    return f"_u{ord(char):06x}"


def _characters(phoneme: str) -> str:
    return unicodedata.normalize("NFD", phoneme).replace("c\u0327", "ç")


def plain_xsampa(phoneme: str) -> str:
    """The phoneme without what X-SAMPA lacks. The first release wrote these tokens, so they keep their ids."""
    return "".join(map(_plain, _characters(phoneme)))


@functools.lru_cache(maxsize=5_000)
def to_xsampa(phoneme: str) -> str:
    """The phoneme in X-SAMPA, without tie bars. Two sounds never get the same token."""
    chars = _characters(phoneme)
    lead = len(chars) - len(chars.lstrip(ipa.STRESS))
    return "".join(_symbol(char, place == lead < len(chars) - 1) for place, char in enumerate(chars))


@functools.cache
def _readings(leading: bool) -> tuple[re.Pattern[str], dict[str, str]]:
    raised = {_symbol(char, leading): char for char in _SUPERSCRIPTS}
    letters = _LETTERS | {"_f": _TENSE} | raised
    return re.compile(
        "|".join(["_u0[0-9a-f]{5}", *map(re.escape, sorted(letters, key=len, reverse=True)), "."])
    ), letters


def from_xsampa(symbol: str) -> str:
    found, place = "", 0
    while True:
        pattern, letters = _readings(False)
        if not found.strip(ipa.STRESS):
            first = _readings(True)[0].match(symbol, place)
            if first and symbol[first.end() : first.end() + 1] not in "_":  # a letter follows
                pattern, letters = _readings(True)
        if not (match := pattern.match(symbol, place)):
            return found + symbol[place:]
        part, place = match[0], match.end()
        found += chr(int(part[2:], 16)) if part.startswith("_u0") else letters.get(part, part)


def first_release(inventory: Sequence[str]) -> Sequence[str]:
    """The start of the inventory, if that is a list in which the first release wrote some phoneme otherwise."""
    checksum = size = 0
    for number, phoneme in enumerate(inventory, 1):
        checksum = zlib.crc32(f"{phoneme} ".encode(), checksum)
        size = number if checksum in _RESPELLED else size
    return inventory[:size]
