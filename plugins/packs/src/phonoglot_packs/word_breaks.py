"""Word breaking for scripts that are written without spaces."""

import functools

import regex
from icu4py.breakers import WordBreaker

from phonoglot import Split, split_words

_LONGEST = 12  # in clusters of a letter and its marks
_FIRST_UNSPACED = "\u0e00"
_WITH_DICTIONARY = regex.compile(r"[\p{Thai}\p{Lao}\p{Khmer}]|[\u1000-\u1059]+\Z|\p{Han}{5}")  # not Shan, Mon or Karen
_UNSPACED = regex.compile(
    r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Han}\p{Yi}\p{Tai_Tham}\p{Tai_Viet}\p{Tai_Le}\p{New_Tai_Lue}"
    r"\p{Javanese}\p{Balinese}\p{Tibetan}]"
)
# A consonant that is alone (but the Thai word ณ), silenced or marked as a final.
_ENDS_SYLLABLE = regex.compile(r"[ก-ฒด-ฮກ-ສອຮក-អ]\Z|[ก-ฮ]{1,2}[ิุ]?\u0e4c|.\u1037?[\u1039\u103a]|.[\u17cb\u17cd]")
_STARTS_SYLLABLE = regex.compile(r"[\u1039\u17d2เ-ไເ-ໄ]\Z|\Aຫ\Z")
# A leading vowel, a stacked letter and a Burmese final each stay with their syllable.
_SHORT = regex.compile(
    rf"(?:[เ-ไເ-ໄ]?\X(?:(?<=[\u1039\u17d2\u1a60\ua9c0\u1b44])\X|\p{{M}}|.\u103a){{0,6}}){{1,{_LONGEST}}}"
)


def _by_dictionary(run: str) -> list[str]:
    """ICU's words. It cuts a word that it does not know anywhere, so parts of a syllable are put back together."""
    words: list[list[str]] = []
    for part in WordBreaker(run, "und"):
        if words and (_ENDS_SYLLABLE.match(part) or _STARTS_SYLLABLE.search(words[-1][-1])):
            words[-1].append(part)
        else:
            words.append([part])
    return ["".join(parts) for parts in words]


def break_words(chunk: str, letters: str = "") -> list[str]:
    """Cut as the core does, then by ICU's dictionaries, and what is still long into short pieces."""
    runs = split_words(chunk, letters)
    if max(chunk) < _FIRST_UNSPACED:
        return runs
    pieces = []
    for run in runs:
        if not _UNSPACED.match(run):
            pieces.append(run)
            continue
        for word in _by_dictionary(run) if _WITH_DICTIONARY.match(run) else (run,):
            pieces += _SHORT.findall(word) if len(word) > 2 * _LONGEST else [word]
    return pieces


def load(letters: str) -> Split:
    return functools.partial(break_words, letters=letters)
