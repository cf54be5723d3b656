"""The API for programs that read text."""

from phonoglot.errors import PhonoglotError, PluginError, PluginWarning, UnknownLanguageError, UnreadTextError
from phonoglot.limits import MAX_RUN, MAX_SENTENCE, MAX_TEXT, MAX_WORD
from phonoglot.registry.discovery import Plugin, plugins
from phonoglot.registry.tags import find_language, languages
from phonoglot.tokenizer import PhonemeTokenizer, read_tokenizer
from phonoglot.types import Problem, Sentence, Span, Utterance, Word

__all__ = [
    "MAX_RUN",
    "MAX_SENTENCE",
    "MAX_TEXT",
    "MAX_WORD",
    "PhonemeTokenizer",
    "PhonoglotError",
    "Plugin",
    "PluginError",
    "PluginWarning",
    "Problem",
    "Sentence",
    "Span",
    "UnknownLanguageError",
    "UnreadTextError",
    "Utterance",
    "Word",
    "find_language",
    "languages",
    "plugins",
    "read_tokenizer",
]
