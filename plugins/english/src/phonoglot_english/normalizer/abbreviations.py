"""Abbreviations, each expanded only where its neighbours bear it out."""

import re
from collections.abc import Iterator

from phonoglot import Edit, Normalize
from phonoglot_english.normalizer import tables
from phonoglot_english.normalizer.place import SENTENCE_OPENERS, before, closing_period, word_after, words_before
from phonoglot_english.normalizer.signs import UNITS
from phonoglot_packs.scanner import any_of

_KNOWN = (
    tables.ON_THEIR_OWN
    | tables.ONLY_WITH_PERIOD
    | {key.lower() for key in (*tables.BEFORE_NUMBER_WITH_PERIOD, *tables.SHORT_DAYS, *tables.COMPASS, *tables.STATES)}
)
_LONGEST = max(map(len, _KNOWN))
_CANDIDATE = re.compile(
    rf"""(?<![\w'&])(?=[A-Za-z])(?:
        (?=[A-Za-z]++\.)(?P<dotted>[A-Za-z](?:\.[A-Za-z](?![^\W\d_])){{1,9}}
            |(?i:ph\.\ d|{any_of(tables.DOTTED)})(?![^\W\d_]))
      | (?=[A-Za-z]++/)(?P<slashed>(?<!/)(?i:{any_of(tables.SLASHED)}))(?!(?<!/)[\w/]|\d)
      | (?P<word>[A-Za-z]{{1,{_LONGEST}}}+)(?![\w&]|'(?!s\b)\w)
    )(?P<period>\.(?!\.)|\ \.(?=\ ))?""",
    re.X,
)
_NUMBER_NEXT = re.compile(r" ?#?(?:\d|[IVX]{2,5}\b)")
_DATE_NEXT = re.compile(r"[ ,/-]{0,2}'?\d")
_DAY_BEFORE = re.compile(r"\d(?:st|nd|rd|th)?(?: of)?[ /-]?$")
_DAY_NEXT = re.compile(
    rf",? (?:\d|{'|'.join(tables.SHORT_MONTHS)}|may)| ?[-–/] ?(?:{'|'.join(tables.SHORT_DAYS)})", re.I
)
_DAYS_BEFORE = re.compile(rf"\b(?:{'|'.join(tables.SHORT_DAYS)})\.? ?[-–/] ?$", re.I)
_STREET_NEXT = re.compile(r" (?:[A-Z\d]\w{1,20} ){1,2}(?i:st|street|ave|avenue|rd|road|blvd|dr|drive|way|lane)\b")
_ZIP_NEXT = re.compile(r",? {1,2}\d{5}\b")
_STATE_END = re.compile(r" ?(?:[,.:;)]|$)")
_NOT_STREETS = frozenset(["Mount", "Fort", "Port", "Lake", *tables.SHORT_DAYS.values()])
_ALSO_WORDS = frozenset("jan mar jun jul mon wed sat sun".split())


def _is_name(chunk: str) -> bool:
    return chunk[:1].isupper() and chunk[-1].isalnum() and chunk not in SENTENCE_OPENERS


def _is_street_name(chunk: str) -> bool:
    return _is_name(chunk) or bool(re.fullmatch(r"\d+(?:st|nd|rd|th)", chunk))


def _title_or_street(key: str, text: str, start: int, end: int) -> tuple[str, bool]:
    """The word, and whether it is a title. "St." may be Saint or Street, and "Dr." Doctor or Drive."""
    title, street = tables.TITLE_OR_STREET[key]
    earlier, following = words_before(text, start), word_after(text, end)
    name_follows = _is_name(following) and following not in tables.COMPASS
    if _is_street_name(earlier[0]):
        numbered = earlier[0][0].isdigit() or any(chunk.isdigit() and len(chunk) != 4 for chunk in earlier[1:3])
        numbered |= earlier[1].isdigit() and key == "st"
        numbered |= earlier[1] in ("on", "along", "down") and earlier[0] not in _NOT_STREETS
        if numbered or not (name_follows or (key == "dr" and following == "Who")):
            return street, False
    return (title, True) if name_follows or key == "dr" else (street, False)


def _calendar_word(word: str, text: str, start: int, end: int) -> str | None:
    key = word.lower()
    unmistakable = word.istitle() and key not in _ALSO_WORDS
    if key in tables.SHORT_MONTHS:
        dated = _DATE_NEXT.match(text, end) or (word[0].isupper() and _DAY_BEFORE.search(before(text, start)))
        return tables.SHORT_MONTHS[key] if unmistakable or (dated and word != "mar") else None
    dated = word[0].isupper() and (_DAY_NEXT.match(text, end) or _DAYS_BEFORE.search(before(text, start)))
    return tables.SHORT_DAYS[key] if unmistakable or (dated and words_before(text, start)[0].lower() != "the") else None


def _place_word(word: str, text: str, start: int, end: int) -> str | None:
    """A state after a town, or a compass point in an address."""
    earlier = words_before(text, start)
    if word in tables.COMPASS:
        in_address = earlier[0].isdigit() and _STREET_NEXT.match(text, end)
        if in_address or earlier[0].rstrip(".,") in ("St", "Street", "Ave", "Avenue"):
            return tables.COMPASS[word]
    if word in tables.STATES:
        town = earlier[1] if earlier[0] == "," else earlier[0]
        after_town = earlier[0].endswith(",") and town[:1].isupper() and not town.isupper()
        ends = _STATE_END.match(text, start + len(word)) and word not in tables.DOUBTFUL_STATES
        if (town[:1].isupper() and _ZIP_NEXT.match(text, end)) or (after_town and ends):
            return tables.STATES[word]
    return None


def _leading_word(word: str, period: bool, text: str, start: int, end: int) -> str | None:
    """A word that leads up to a name or a number, so that its period cannot end the sentence."""
    key, following = word.lower(), word_after(text, end)
    earlier = words_before(text, start)[0]
    after_number = earlier[-1:].isdigit()
    # These have no longer spelling, and only lose their period.
    if period and following and key in ("mr", "mrs", "ms") and not (key == "ms" and after_number):
        return key.title()
    if following[:1].isupper() and not after_number:
        if word.istitle() and (found := tables.TITLES.get(key) or (period and tables.TITLES_WITH_PERIOD.get(key))):
            return found
        if word == "v" and _is_name(earlier):
            return "versus"
    if _NUMBER_NEXT.match(text, end) and (len(word) > 1 or word.islower()):
        if key in tables.BEFORE_NUMBER and not (word.isupper() and len(word) == 2):
            return tables.BEFORE_NUMBER[key]
        if period or (word in ("No", "NO", "Fig") and _is_name(earlier)):
            return tables.BEFORE_NUMBER_WITH_PERIOD.get(key)
    return None


def _expand(word: str, period: bool, text: str, start: int, end: int) -> str | None:
    """What to say for text[start:end], which is the word and its period, if it has one."""
    key = word.lower()
    if found := _leading_word(word, period, text, start, end):
        return found
    earlier = words_before(text, start)[0]
    if (
        key in tables.TITLE_OR_STREET
        and (not word.isupper() or (period and earlier == earlier.upper()))
        and not earlier.isdigit()
    ):
        found, is_title = _title_or_street(key, text, start, end)
        if is_title and word_after(text, end):
            return found
    elif key in tables.TITLE_OR_STREET and word.istitle() and _is_name(word_after(text, end)):
        return tables.TITLE_OR_STREET[key][0]
    elif key in tables.SHORT_MONTHS or key in tables.SHORT_DAYS:
        found = _calendar_word(word, text, start, end)
    elif word in tables.COMPASS or word in tables.STATES:
        found = _place_word(word, text, start, end)
    elif key in tables.STREETS:
        found = tables.STREETS[key] if not word.isupper() and _is_street_name(earlier) else None
    elif not (key in UNITS and earlier[-1:].isnumeric()) and (period or not word.isupper() or len(word) > 2):
        found = tables.ALWAYS.get(key) or (tables.WITH_PERIOD.get(key) if period and not word.isupper() else None)
    return found + (closing_period(text, end) if key != "vs" else "") if found else None


def _edits(text: str) -> Iterator[Edit]:
    for match in _CANDIDATE.finditer(text):
        dotted, slashed, word, period = match.groups()
        if word and word.lower() not in _KNOWN and not (period and len(word) == 1):
            continue
        start, end = match.span()
        if slashed:
            yield Edit(start, match.end("slashed"), tables.SLASHED[slashed.lower()])
        elif dotted:
            key = dotted.lower().replace(" ", "")
            said = (not dotted.isupper() and tables.DOTTED.get(key)) or " ".join(dotted.upper().split("."))
            yield Edit(start, end, said + (closing_period(text, end) if key not in ("e.g", "i.e") else ""))
        elif said := _expand(word, bool(period), text, start, end) or "":
            yield Edit(start, end, said)
        elif period == "." and len(word) == 1 and word in "BCDEFGHJKLMNOPQRSTUWYZ" and _is_name(word_after(text, end)):
            yield Edit(start, end, word)


def load(dialect: str) -> Normalize:
    return _edits
