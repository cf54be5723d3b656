"""From WikiPron's rows to the entries of an installed lexicon."""

import difflib
import functools
import re
import unicodedata

from phonoglot import Inventory, Language, Phonemes, clean, ipa, is_ipa, read_tokenizer

Entries = dict[str, list[Phonemes]]

_CHANGED_TONE = re.compile("[¹²³⁴⁵][¹²³⁴⁵ ]*⁻")  # a tone, before the one that it changes to
_SPACE_IN_TONE = re.compile(f"(?<=[{ipa.TONE_LETTERS}]) +(?=[{ipa.TONE_LETTERS}])")
_SYLLABIC = "\u0329"


def _sounds(symbol: str, inventory: Inventory) -> Phonemes | None:
    """One of WikiPron's symbols in the language's phonemes, or None if it is not IPA."""
    if inventory.holds((symbol,)):
        return (symbol,)
    if _SYLLABIC in symbol and inventory.holds(("ə",)):
        return ("ə", *inventory.nearest(symbol.replace(_SYLLABIC, "")))
    parts = ipa.strip(ipa.segment(symbol.strip("*")))
    return parts if all(map(is_ipa, parts)) else None


def _read_rows(text: str, inventory: Inventory) -> Entries:
    sounds = functools.cache(functools.partial(_sounds, inventory=inventory))
    entries: Entries = {}
    for row in text.split("\n"):
        word, _, written = row.partition("\t")
        word = clean(word)
        # A letter's entry is mostly its name, which is not how the word of that one letter is said.
        if " " in word or (len(word) == 1 and unicodedata.category(word) in ("Ll", "Lu")):
            continue
        parts = list(map(sounds, _SPACE_IN_TONE.sub("", ipa.canonical(_CHANGED_TONE.sub("", written))).split()))
        phonemes = inventory.map([phoneme for part in parts for phoneme in part or ()])
        if word and phonemes and None not in parts and phonemes not in entries.setdefault(word, []):
            entries[word].append(phonemes)
    return entries


def _put_usual_first(entries: Entries, language: Language) -> None:
    """Wiktionary mixes dialects and styles. The reading nearest to the other backends' keeps a text in one voice."""
    words = [word for word, readings in entries.items() if len(readings) > 1]
    guesses = read_tokenizer(language.tag, use_lexicon=False).tokenize_many(words)
    for word, guess in zip(words, guesses, strict=True):
        entries[word].sort(key=functools.partial(_unlikeness, tuple(guess)))


def _unlikeness(guess: Phonemes, reading: Phonemes) -> float:
    return -1 if guess == reading else -difflib.SequenceMatcher(None, guess, reading).ratio()


def convert(text: str, language: Language) -> Entries:
    """Readings by word, the usual one first. A word is also entered in lower case, unless it is an acronym."""
    entries = _read_rows(text, Inventory(language.inventory()))
    _put_usual_first(entries, language)
    # Where two words have one lower-case form, it is that of the word which is not capitalized.
    for word in sorted((word for word in entries if not word.isupper()), key=lambda word: word != word.lower()):
        entries.setdefault(language.lower(word), entries[word])
    return entries
