"""Telling the user that a language is guessed."""

import warnings
from collections.abc import Iterable

from phonoglot import Order, PhonemeTokenizer, PluginWarning, Utterance


class GuessNotice:
    """Warns at the first word that a tokenizer guesses from other languages."""

    def __init__(self, tokenizer: PhonemeTokenizer) -> None:
        backends = [stage.spec for stage in tokenizer.stages.backends]
        self._language = tokenizer.language
        self._sources = {backend.name for backend in backends if backend.approximate}
        # A language with a reader of its own is not guessed. The user's model or pack may leave any number of words.
        readers = (each for each in backends if each.approximate or (each.order >= Order.DEFAULT and not each.lexicon))
        first = next(readers, None)
        if first and not first.approximate and not any(map(tokenizer.options.extra.get, ("model", "pack"))):
            self._sources.clear()

    def check(self, utterances: Iterable[Utterance]) -> None:
        """A lazy iterable costs nothing if there is nothing left to say."""
        if self._sources and any(word.source in self._sources for each in utterances for word in each.words):
            self._sources.clear()
            name = f"{self._language.name} ({self._language.tag})"
            message = f"{name} is guessed from related languages (zero-shot), so its readings are approximate."
            warnings.warn(message, PluginWarning, stacklevel=1)
