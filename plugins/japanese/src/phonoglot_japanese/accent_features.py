"""What the accent models look at. Features are grouped by the words they depend on, so that scores can be shared."""

from collections.abc import Iterator

from phonoglot_japanese.accent_rules import WEAK, Phrase, Word, contour
from phonoglot_japanese.morphemes import Tag

NOTHING = Word("", (), Tag(""), 0, False)

# A word between its neighbours in a phrase, a mora of it counted from 1, where that mora stands against the fall that
# the rules give, and whether an earlier word has an accent of its own.
Fall = tuple[Word, Word, Word, int, str, bool]


def pair_features(last: Word, word: Word) -> tuple[str, ...]:
    """Whether `word` starts a new phrase, by it and the word before."""
    a, b = last.kind, word.kind
    return (
        f"0:{a}",
        f"1:{b}",
        f"2:{a}|{b}",
        f"6:{last.lemma}",
        f"7:{word.lemma}",
        f"8:{last.lemma}|{b}",
        f"9:{a}|{word.lemma}",
        f"10:{last.text}|{word.lemma}",
        f"12:{last.tag.form}|{b}",
        f"18:{len(last.moras)}|{len(word.moras)}|{last.pos}|{word.pos}",
        f"19:{last.tag.origin}|{word.tag.origin}|{len(last.text)}|{len(word.text)}|{last.pos}|{word.pos}",
        f"20:{word.tag.joining[:2]}|{b}|{last.pos}",
    )


def wider_features(phrase: Phrase, word: Word, after: Word) -> tuple[str, ...]:
    """The same, by the whole phrase so far and the word after."""
    last, earlier = phrase.words[-1], phrase.words[-2] if len(phrase.words) > 1 else NOTHING
    left = contour(phrase.accent, len(phrase.moras))
    return (
        f"3:{last.kind}|{word.kind}|{after.pos}",
        f"4:{earlier.pos}|{last.kind}|{word.pos}",
        f"5:{word.kind}|{after.kind}",
        f"11:{word.text}|{after.text}",
        f"13:{left}|{word.contour}|{last.pos}|{word.pos}",
        f"14:{left}|{word.lemma}",
        f"15:{left}|{last.text}|{word.pos}",
        f"16:{left}|{word.kind}|{after.text}",
        f"17:{min(len(phrase.moras), 10)}|{last.pos}|{word.pos}|{bool(phrase.accent)}",
    )


def flat_features(phrase: Phrase) -> list[str]:
    """For a phrase with no fall. A fall after the last mora counts as none."""
    words, total = phrase.words, len(phrase.moras)
    first, flat = words[0], str(not phrase.accent % total)
    kinds, texts = "|".join([word.pos for word in words[:4]]), [word.text for word in words[:3]]
    return [
        f"flat|{flat}",
        f"flat{kinds}|{flat}",
        f"flat{kinds}|{total}|{first.known}|{flat}",
        f"flat{words[-1].text}|{first.pos}|{flat}",
        f"flat{first.text}|{flat}",
        f"flat{'|'.join(texts[1:])}|{flat}",
        f"flat{'|'.join(texts[:2])}|{flat}",
        *[f"flatw{word.lemma}|{word.pos}" for word in words],
        f"flatlisted{'0' in first.tag.accent.split(',')}|{first.known}|{flat}|{first.tag.origin}",
    ]


def falls(phrase: Phrase) -> Iterator[tuple[int, Fall]]:
    """Each accent but 0 that the phrase could have."""
    words, total = phrase.words, len(phrase.moras)
    ruled = phrase.accent % total
    at, earlier, beyond = 0, False, f"after{not ruled}"
    for before, word, after in zip((NOTHING, *words), words, (*words[1:], NOTHING), strict=False):
        for place, mora in enumerate(word.moras, 1):
            at += 1
            if at < total and (mora not in WEAK or at == 1):
                by_rule = "rule" if at == ruled else "before" if at < ruled else beyond
                yield at, (before, word, after, place, by_rule, earlier)
        earlier = earlier or (word.accent > 0 and word.pos != "接頭辞")


def mora_features(word: Word, place: int) -> tuple[str, tuple[str, ...]]:
    """For a fall after this mora, by the word alone: a summary that `fall_features` takes, and the features."""
    left = sum(mora not in WEAK for mora in word.moras[place:])
    listed = "own" if place == word.accent else "other" if str(place) in word.tag.accent.split(",") else "no"
    where = f"{listed}|{word.known}|{min(left, 3)}|{place == 1}|{bool(word.accent)}"
    return where, (
        f"5:{word.text}|{place}",
        f"13:{where}|{word.tag.origin}|{len(word.moras)}",
        f"14:{word.moras[place - 1]}|{min(left, 2)}|{word.pos}",
    )


def fall_features(fall: Fall, where: str) -> tuple[str, ...]:
    before, word, after, place, by_rule, accented = fall
    earlier, pos, mora = str(accented), word.pos, f"{word.text}|{place}"
    return (
        f"0:{by_rule}",
        f"1:{by_rule}|{where}|{earlier}",
        f"2:{by_rule}|{before.pos}|{pos}|{after.pos}",
        f"3:{by_rule}|{word.lemma}|{earlier}",
        f"4:{by_rule}|{after.text}|{pos}",
        f"6:{mora}|{earlier}|{before.pos}",
        f"7:{mora}|{after.text}",
        f"8:{before.text}|{mora}",
        f"9:{where}|{pos}|{after.text}",
        f"10:{where}|{pos}|{word.tag.form}|{after.pos}",
        f"11:{where}|{word.kind}|{after.pos}|{after.tag.joining[:2]}",
        f"12:{where}|{before.pos}|{word.tag.joining[:2]}|{earlier}",
        f"15:{word.moras[place - 1]}|{(word.moras[place:] or after.moras or [''])[0]}",
    )
