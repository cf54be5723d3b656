"""phonoglot under the voices that people already have."""

import functools
import pkgutil
from typing import TYPE_CHECKING, Any

from phonoglot import Alphabet, Command, Language, Options, hookimpl
from phonoglot_packs.folders import lazily

if TYPE_CHECKING:
    from phonoglot_voices.phonemizer.replace import replace_phonemizer
    from phonoglot_voices.piper import Voice, VoiceWarning, read_voice

__all__ = ["Voice", "VoiceWarning", "read_voice", "replace_phonemizer"]

THREAD_SAFE = True
# Those that Kokoro speaks, but for English, whose plugin has the alphabet.
_KOKORO = ("spa", "fra", "hin", "ita", "por", "jpn", "cmn")
_COMMANDS = {
    "speak": ("Speak text with a Piper voice, into a WAV file.", "speak"),
    "phonemize": ("Write espeak's notation, with the flags of phonemizer's command.", "phonemizer.command"),
}


def __getattr__(name: str) -> Any:
    """Every start imports this module, so the rest is imported when it is asked for."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return pkgutil.resolve_name(
        f"{__name__}.{'phonemizer.replace' if name == 'replace_phonemizer' else 'piper'}:{name}"
    )


@hookimpl
def phonoglot_alphabets(language: Language, options: Options) -> list[Alphabet]:
    names = ["espeak", "kokoro"] if language.code in _KOKORO else ["espeak"]
    return [Alphabet(name, lazily(f"{__name__}.alphabets", name.title(), language, options)) for name in names]


@hookimpl
def phonoglot_commands() -> list[Command]:
    return [
        Command(name, text, functools.partial(pkgutil.resolve_name, f"{__name__}.{module}:{name}"))
        for name, (text, module) in _COMMANDS.items()
    ]
