"""What SSML's elements and their attributes mean."""

import dataclasses
import re

from phonoglot import Language, Options, PhonoglotError, Span, UnknownLanguageError, find_language, stages

BLOCKS = {"speak", "p", "s", "paragraph", "sentence"}
SPOKEN = BLOCKS | {"break", "sub", "say-as", "phoneme", "lang"}  # the others' attributes stay on the words
SILENT = {"desc", "meta", "metadata"}

_STRENGTHS = {"none": 0.0, "x-weak": 0.1, "weak": 0.2, "medium": 0.3, "strong": 0.5, "x-strong": 1.0}
_TIME = re.compile(r"\s*\+?([0-9]{1,9}\.?[0-9]*|\.[0-9]+)\s*(m?)s\s*", re.I)
_KINDS = {"number": "cardinal", "number_digit": "digits", "letters": "characters", "phone": "telephone"}
_REQUIRED = {"sub": "alias", "say-as": "interpret-as", "phoneme": "ph", "lang": "xml:lang"}
_OWN_ALPHABETS = ("ipa", "arpabet", "pinyin", "kana", "yomigana")  # the core tells these apart by itself


def break_seconds(attributes: dict[str, str]) -> float:
    if "time" in attributes:
        if not (time := _TIME.fullmatch(attributes["time"])):
            raise PhonoglotError(f"the time of a <break> is like 500ms or 1.5s, not {attributes['time'][:40]!r}")
        return float(time[1]) / (1000 if time[2] else 1)
    if (strength := attributes.get("strength", "medium").lower()) not in _STRENGTHS:
        raise PhonoglotError(f"the strength of a <break> is one of {', '.join(_STRENGTHS)}")
    return _STRENGTHS[strength]


class Elements:
    def __init__(self, language: Language, options: Options) -> None:
        self._language, self._options = language, options

    def effect(self, name: str, attributes: dict[str, str], is_inner: bool) -> Span | None:
        """What an element does to its text, as a span that has no place yet."""
        if name in _REQUIRED and _REQUIRED[name] not in attributes:
            raise PhonoglotError(f"<{name}> needs the attribute {_REQUIRED[name]}")
        span = Span(0, 0, language=attributes.get("xml:lang", "").strip())
        if span.language and not is_inner and self._is_own(span.language, name):
            span = Span(0, 0)
        if name == "sub":
            span = span._replace(text=attributes["alias"])
        elif name == "say-as":
            kind, form = attributes["interpret-as"].strip().lower(), attributes.get("format", "").lower()
            kind = form if kind == "number" and form in ("ordinal", "digits", "telephone") else _KINDS.get(kind, kind)
            span = span._replace(say_as=kind, attributes={"format": form})
        elif name == "phoneme":
            span = self._phoneme(span, attributes["ph"].strip().strip("/[]"), attributes.get("alphabet", "ipa").lower())
        return None if span == Span(0, 0) else span

    def _is_own(self, tag: str, name: str) -> bool:
        """The dialect that the caller chose wins over that of the document."""
        try:
            other = find_language(tag)
        except UnknownLanguageError:
            return False
        return other.tag == self._language.tag or (other.code == self._language.code and name == "speak")

    def _phoneme(self, span: Span, written: str, alphabet: str) -> Span:
        if alphabet in ("x-sampa", "xsampa"):
            offered = stages(self._language, dataclasses.replace(self._options, alphabet="xsampa")).alphabets
            reading = next(spec for _, spec in offered if spec.name == "xsampa").load().parse(written.split())
            if not reading or not reading.phonemes:
                return span._replace(problem=f"{written[:80]!r} is not X-SAMPA; read as plain text")
            return span._replace(reading=" ".join(reading.phonemes))
        if not alphabet.endswith(_OWN_ALPHABETS):
            return span._replace(problem=f"the alphabet {alphabet[:40]!r} is not known; read as plain text")
        return span._replace(reading=written)

    def finish(self, span: Span, text: str) -> Span:
        """A date with a format goes to the language as ISO 8601, which has one meaning."""
        form = (span.attributes or {}).get("format", "")
        if span.say_as != "date" or not form or any(map(str.isalpha, text)):
            return span
        order, numbers = "".join(dict.fromkeys(re.findall("[dmy]", form))), re.findall("[0-9]+", text)
        if len(numbers) == 1 and len(order) > 1:  # as in 20240131
            fields = re.fullmatch("".join("(....)" if key == "y" else "(..)" for key in order), numbers[0])
            numbers = list(fields.groups()) if fields else []
        if len(numbers) != len(order) or sorted(order) == ["d", "y"]:
            return span._replace(say_as="", problem=f"not a date in the format {form[:40]!r}; read as plain text")
        parts = {key: number.zfill(2) for key, number in zip(order, numbers, strict=True)}
        iso = "-".join([parts.get("y", "-"), parts.get("m", ""), parts.get("d", "")]).rstrip("-")
        return span._replace(text=iso)
