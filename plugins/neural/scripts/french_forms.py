"""Regular French forms that the lexicon lacks. Without them, a model takes "informations" for a verb."""

from collections.abc import Iterable, Mapping

from phonoglot import Phonemes


def _twin(word: str, known: Mapping[str, Phonemes]) -> str:
    """The shorter form that sounds the same, or an empty string."""
    if word.endswith("ents"):
        # A noun's or an adjective's plural, but the singular may be listed as a verb.
        return word[:-1] if known.get(word[:-1], ())[-1:] == ("ɑ̃",) else ""
    if word.endswith(("s", "aux", "eux", "ée")):
        return word[:-1]
    if word.endswith("aient"):
        return word[:-3] + "t"
    return word[:-2] if word.endswith("ent") and word[:-3] + "er" in known else ""


def regular_forms(known: Mapping[str, Phonemes], common: Iterable[str]) -> dict[str, Phonemes]:
    """Readings for those of the common words that are plurals, feminine participles or plural verbs."""
    found = dict(known)
    for word in sorted(common, key=len):
        if word not in found and len(word) > 3 and (said := found.get(_twin(word, found))):
            found[word] = said
    return {word: said for word, said in found.items() if word not in known}
