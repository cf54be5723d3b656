"""Users' vocabulary and inventory files."""

import os
import re
from collections.abc import Iterable, Mapping, Set

from phonoglot.errors import PhonoglotError
from phonoglot.files.streams import FilePath, atomic_write, read_file_lines
from phonoglot.sounds import ipa
from phonoglot.sounds.features import is_ipa

SPECIAL_TOKENS = ("<pad>", "<s>", "</s>", "<unk>")


def read_vocabulary(source: FilePath | Mapping[str, int]) -> dict[str, int]:
    """A flat map of tokens to ids, which is version 1 of the format."""
    import json

    name, found = "the vocabulary", source
    if isinstance(source, str | os.PathLike):
        name = os.fspath(source)
        try:
            found = json.loads("\n".join(read_file_lines(source)))
        except json.JSONDecodeError as error:
            raise PhonoglotError(f"{name}, line {error.lineno}: not JSON: {error.msg}") from None
    if not isinstance(found, Mapping) or not all(type(number) is int and number >= 0 for number in found.values()):
        raise PhonoglotError(f"{name} must map each token to a whole number")
    if len(set(found.values())) < len(found):
        raise PhonoglotError(f"{name} gives two tokens the same id")
    return dict(found)


def write_vocabulary(vocabulary: Mapping[str, int], path: FilePath) -> None:
    import json

    with atomic_write(path) as file:
        file.write((json.dumps(dict(vocabulary), ensure_ascii=False, indent=2) + "\n").encode())


def read_inventory(source: FilePath | Iterable[str]) -> list[str]:
    """The phonemes of a list, of a file, or of a phonepiece inventory folder. Ids and `<tokens>` are passed over."""
    if isinstance(source, str | os.PathLike):
        path = os.path.join(source, "phoneme.txt") if os.path.isdir(source) else os.fspath(source)
        rows = [(f"{path}, line {number}", line) for number, line in enumerate(read_file_lines(path), 1)]
        rows = [(place, line) for place, line in rows if not line.lstrip().startswith("#")]
        header = next((i for i, (_, line) in enumerate(rows) if re.match(r'"?(phone|ipa\b)', line, re.I)), -1)
        found = [(place, item) for place, line in rows[header + 1 :] for item in re.findall(r'[^\s,;"]+', line)]
    else:
        found = [("the inventory", str(item)) for item in (sorted(source) if isinstance(source, Set) else source)]
    phonemes = []
    for place, item in found:
        if (item.isdigit() and item.isascii()) or re.fullmatch("<.*>", item):
            continue
        if not is_ipa(ipa.canonical(item)):
            raise PhonoglotError(f"{place}: {item!r} is not an IPA phoneme")
        phonemes.append(item.lstrip(ipa.STRESS))
    if not any(not ipa.is_tone(phoneme) for phoneme in phonemes):
        raise PhonoglotError("the inventory has no phonemes")
    return phonemes
