"""What a word owes to its neighbours: the ezafe, *o* between numbers, and a verb after a detached prefix."""

import functools
import re
from collections.abc import Sequence
from zlib import crc32

from phonoglot import Reading, Token, ipa
from phonoglot_packs import ranker
from phonoglot_packs.compiled import CompiledLexicon

from . import verbs
from .letters import SIGNS, SUKUN, TANWIN
from .reader import FOLDER, WRITTEN_EZAFE, add_ezafe
from .vowels import read_weights

SIZE = 1 << 19
EDGE = ""
_NUMBERS = (
    "صفر یک دو سه چهار پنج شش هفت هشت نه ده یازده دوازده سیزده چهارده پانزده شانزده هفده هجده هیجده هژده "
    "نوزده بیست سی چهل پنجاه شصت هفتاد هشتاد نود دوصد پنجصد "
    "صد یکصد دویست سیصد چهارصد پانصد ششصد هفتصد هشتصد نهصد هزار میلیون میلیارد تریلیون"
)
_CLOSED = {
    "number": _NUMBERS,
    "preposition": "از به در با بر تا جز",
    "conjunction": "که یا اما ولی اگر چون زیرا بلکه لذا وقتی آیا چه یعنی",
    "and": "و",
    "object": "را",
    "pronoun": "من تو او ما شما آنها آنان ایشان وی اینها خود خویش خودش خودم خودشان خودمان خودتان یکدیگر آنچه",
    "determiner": "این آن هر هیچ همین همان چند چنین چندین",
    "adverb": "هم نیز هنوز همچنین همچنان هرگز فقط حتی همیشه اکنون هماکنون حالا شاید البته همواره "
    "بلافاصله ناگهان گاهی گهگاه دوباره",
    "verb": "است هست نیست نیستند هستند هستم هستیم هستید نیستم نیستیم باید نباید می نمی میتوان نمیتوان بتوان",
    "ending": "ها های هایی ای ی تر ترین اند ام اش ایم اید",
    "linked": "برای توسط بدون درباره روی سوی طبق علیه جهت طی ضمن نزد",
}
_KIND = {word: kind for kind, words in _CLOSED.items() for word in words.split()}
_BREAKS = {"preposition", "conjunction", "and", "object", "mark"}
_NEVER, _NEVER_BEFORE = _BREAKS | {"number", "quote", "adverb"}, _BREAKS | {"ending"}
_OWN_GLIDE = frozenset("وای چای رای ای وی آی بای فای آهای شانگهای تای نای مای اسکای کوی هوی اوی".split())
_NUMERALS = ("نیم", "ربع", "سوم", "سومین", "سیام", "سیامین")
_AFFIXES = re.compile("^ن|[هن]$")
_ORDINAL = re.compile("(?:مین|م|می)$")
_SUFFIX = re.compile("(?:هایی|های|ها|ترین|تر|مین|[شمت]ان|ان|ات|انه|نده|[او]ی|یی|[یهاشت\u064b])$")
_FOLD = str.maketrans("كيىۀ", "کییه")
_NOH, _O = Reading(("n", "ˈo", "h")), Reading(("o",))


@functools.cache
def _verbs() -> tuple[frozenset[str], re.Pattern[str]]:
    """The past stems, and a pattern for finite forms."""
    rows = [row for row in verbs.table() if row[0] != "مرد"]  # mostly "man", and "people"
    stems = frozenset(row[0] for row in rows)
    past, present = "|".join(sorted(stems)), "|".join(row[2] + "ی?" for row in rows)
    finite = f"(?:{past})(?:م|یم|ید|ند|ها[نی][دم]|هام)|(?:{present})(?:د|یم|ید|ند)"
    return stems, re.compile(f"(?:بر|در|باز)?(?:ن?می(?:{past}|{present}).{{0,4}}|[بن]?(?:{finite}))")


@functools.lru_cache(maxsize=50_000)
def describe(text: str) -> tuple[str, str]:
    """A word without its signs, and its kind as far as its spelling shows."""
    word = SIGNS.sub("", text.translate(_FOLD))
    if word.isdigit():
        return "بیست", "number"
    if not word[:1].isalpha():
        return word, "quote" if word and word in '«"“' else "mark"
    if word.isascii():
        return "a", "foreign"
    stems, finite = _verbs()
    if kind := _KIND.get(word):
        return word, kind
    if text.endswith(TANWIN):
        return word, "adverb"
    if finite.fullmatch(word):
        return word, "verb"
    if word in stems or _AFFIXES.sub("", word) in stems or (word[:-1] in stems and word[-1] in "هن"):
        return word, "past" + word[-1] * (word[-1] in "هن")
    return word, suffix[0] if (suffix := _SUFFIX.search(text.replace("\u0654", ""))) else "other"


def _hashes(*found: str) -> list[int]:
    return [crc32(feature.encode()) for feature in found]


def word_features(word: str, kind: str, place: int) -> list[int]:
    """`place` is 0 for the word that may take the ezafe, 1 for the next, and so on."""
    found = [f"w{word}", f"k{kind}"]
    if place in (0, 1):
        found += [f"s{word[-n:]}" for n in (1, 2, 3, 4)] + [f"p{word[:n]}" for n in (1, 2, 3, 4, 5)]
        found += [f"l{len(word)}{word[-1:]}", f"t{_SUFFIX.sub('', word)}", "m" + re.sub("[^اویمته]", "-", word)]
    return _hashes(*(f"{place}{feature}" for feature in found))


def pair_features(window: Sequence[tuple[str, str]]) -> list[int]:
    (before, kind_before), (word, kind), (after, kind_after), (_, kind_then) = window
    return _hashes(
        f"a{word} {after}",
        f"b{before} {word}",
        f"c{word} {kind_after}",
        f"d{kind} {after}",
        f"e{kind_before} {word}",
        f"f{kind_before} {kind} {kind_after}",
        f"g{kind} {kind_after} {kind_then}",
        f"h{after} {kind_then}",
        f"i{before} {kind} {kind_after}",
        f"j{after} {window[3][0]}",
    )


def windows(texts: Sequence[str]) -> dict[int, Sequence[tuple[str, str]]]:
    """For each word that can take an ezafe: the word before it, itself and the next two."""
    words = list(map(describe, (EDGE, *texts, EDGE, EDGE)))
    return {
        index: words[index : index + 4]
        for index in range(len(texts))
        if words[index + 1][1] not in _NEVER and words[index + 2][1] not in _NEVER_BEFORE
    }


class Linker:
    def __init__(self) -> None:
        self._weights = read_weights(FOLDER / "ezafe.bin")
        self._lexicon = CompiledLexicon(FOLDER / "lexicon.bin")
        self._scores = functools.lru_cache(maxsize=50_000)(self._word_scores)
        self._linked = functools.lru_cache(maxsize=50_000)(add_ezafe)

    def _word_scores(self, word: tuple[str, str]) -> list[int]:
        return [ranker.hashed_score(self._weights, word_features(*word, place)) for place in range(-1, 3)]

    def _score(self, window: Sequence[tuple[str, str]]) -> int:
        own = sum([self._scores(word)[place] for place, word in enumerate(window)])
        return own + ranker.hashed_score(self._weights, pair_features(window))

    def __call__(self, tokens: Sequence[Token], indices: Sequence[int]) -> dict[int, Reading]:
        texts = [token.spoken for token in tokens]
        found, changes = windows(texts), {}
        for index in indices:
            text, reading = texts[index], tokens[index].reading
            if not reading or not reading.phonemes:
                continue
            if joined := self._joined(texts, index):
                changes[index] = reading._replace(phonemes=joined.phonemes, variants=())
            elif _settled(text, reading):
                continue
            elif _always(text, reading) or (index in found and self._score(found[index]) > 0):
                changes[index] = self._linked(reading)
        return changes

    def _joined(self, texts: Sequence[str], index: int) -> Reading | None:
        text, before = texts[index], texts[index - 1] if index else ""
        if text == "و":
            after = texts[index + 1] if index + 1 < len(texts) else ""
            counted = _is_number(after) or _is_number(_ORDINAL.sub("", after)) or after in _NUMERALS
            return _O if counted and _is_number(before) else None
        if text == "نه" and before == "و" and index > 1 and _is_number(texts[index - 2]):
            return _NOH
        if before in ("می", "نمی") and (whole := self._lexicon.get(before + text)):
            return Reading(ipa.strip(whole.phonemes[2 * len(before) - 2 :]))
        return None


def _is_number(text: str) -> bool:
    return _KIND.get(describe(text)[0]) == "number"


def _settled(text: str, reading: Reading) -> bool:
    """The writer has marked the word's end, or the reading has its ezafe already."""
    written = text.endswith((SUKUN, "ۀ", "\u064f")) or WRITTEN_EZAFE.search(text)
    return bool(written) or (text[-1] == "ی" and reading.phonemes[-2:] == ("j", "e"))


def _always(text: str, reading: Reading) -> bool:
    """A ی after a long vowel is mostly the ezafe's glide."""
    return text == "ی" or (reading.phonemes[-1] == "j" and text.endswith(("ای", "وی")) and text not in _OWN_GLIDE)
