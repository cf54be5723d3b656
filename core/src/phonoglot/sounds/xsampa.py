"""X-SAMPA."""

import functools
import re
import unicodedata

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


def _pairs(table: str) -> list[tuple[str, str]]:
    items = table.split()
    return list(zip(items[::2], items[1::2], strict=True))


_SYMBOLS = dict(_pairs(_PAIRS)) | {chr(int(code, 16)): symbol for code, symbol in _pairs(_MARKS)}
_LETTERS = {symbol: letter for letter, symbol in reversed(_SYMBOLS.items())} | {"_j": "ʲ", "_~": "\u0303", "_": ipa.TIE}


def _symbol(char: str) -> str:
    if char in _SYMBOLS or char.isascii():
        return _SYMBOLS.get(char, char)
    plain = unicodedata.normalize("NFKC", char)
    return "_" + to_xsampa(plain) if plain != char else ""


@functools.lru_cache(maxsize=5_000)
def to_xsampa(phoneme: str) -> str:
    """The phoneme in X-SAMPA, without tie bars and the few diacritics that X-SAMPA lacks."""
    return "".join(map(_symbol, unicodedata.normalize("NFD", phoneme).replace("c\u0327", "ç")))


def from_xsampa(symbol: str) -> str:
    pattern = "|".join(map(re.escape, sorted(_LETTERS, key=len, reverse=True)))
    return re.sub(pattern, lambda match: _LETTERS[match[0]], symbol)
