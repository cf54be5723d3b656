"""From WikiPron's rows to the entries of an installed lexicon."""

import functools
import re
import unicodedata

from phonoglot import Language, Phonemes, clean, ipa, is_ipa

Entries = dict[str, list[Phonemes]]

_CHANGED_TONE = re.compile("[¹²³⁴⁵][¹²³⁴⁵ ]*⁻")  # a tone, before the one that it changes to
_SPACE_IN_TONE = re.compile(f"(?<=[{ipa.TONE_LETTERS}]) +(?=[{ipa.TONE_LETTERS}])")


@functools.cache
def _sounds(symbol: str) -> Phonemes | None:
    """One of WikiPron's symbols, or None if it is not IPA."""
    parts = ipa.strip(ipa.segment(symbol.strip("*")))
    return parts if all(map(is_ipa, parts)) else None


def _read_rows(text: str) -> Entries:
    entries: Entries = {}
    for row in text.split("\n"):
        word, _, written = row.partition("\t")
        word = clean(word)
        # A letter's entry is mostly its name, which is not how the word of that one letter is said.
        if " " in word or (len(word) == 1 and unicodedata.category(word) in ("Ll", "Lu")):
            continue
        parts = list(map(_sounds, _SPACE_IN_TONE.sub("", ipa.canonical(_CHANGED_TONE.sub("", written))).split()))
        phonemes = tuple(phoneme for part in parts for phoneme in part or ())
        if word and phonemes and None not in parts and phonemes not in entries.setdefault(word, []):
            entries[word].append(phonemes)
    return entries


def convert(text: str, language: Language) -> Entries:
    """Readings by word, in WikiPron's notation. A word is also entered in lower case, unless it is an acronym."""
    entries = _read_rows(text)
    # Where two words have one lower-case form, it is that of the word which is not capitalized.
    for word in sorted((word for word in entries if not word.isupper()), key=lambda word: word != word.lower()):
        entries.setdefault(language.lower(word), entries[word])
    return entries
