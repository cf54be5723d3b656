"""The models alone, for single words: no normalizer, lexicon or context rule."""

import os
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from phonoglot import Inventory, Language, Phonemes, PhonoglotError, clean, find_language, ipa, script_of
from phonoglot_neural import variants
from phonoglot_neural.model import Model
from phonoglot_neural.reader import Reader, shipped
from phonoglot_neural.zero_shot import ZeroShot

OTHER_LANGUAGE = 3


class Guess(NamedTuple):
    phonemes: Phonemes
    probability: float


class G2P:
    """What `read_g2p` returns."""

    def __init__(
        self,
        model: str | os.PathLike[str] | None = None,
        device: str = "cpu",
        relatives: int = variants.RELATIVES,
        approximate: bool = False,
    ) -> None:
        self.model = None if model is None else Model.load(model, device)
        self.device, self.relatives, self.approximate = device, relatives, approximate

    def inference(self, word: str, language: str | None = None) -> list[str]:
        """The phonemes of one word."""
        (guesses,) = self.predict([word], language)
        if not guesses and word.strip():
            raise PhonoglotError(f"The model cannot read {word[:80]!r}.")
        return list(guesses[0].phonemes) if guesses else []

    def predict(self, words: Iterable[str], language: str | None = None, nbest: int = 1) -> list[list[Guess]]:
        """Up to `nbest` readings of each word, best first, and none for a word that cannot be read.

        `language` may be left out for a model of one language. A zero-shot word gets one reading.
        """
        if isinstance(words, str):
            raise PhonoglotError("predict takes a list of words, not one string.")
        words = [clean(word).strip() for word in words]
        if self.model is not None:
            return _guesses(self.users_reader(language), words, nbest)
        if language is None:
            raise PhonoglotError("Name a language, or a model of your own.")
        return self._predict_shipped(words, find_language(language), nbest)

    def users_reader(self, language: Language | str | None) -> Reader:
        """The part of the user's model that reads the language. A model of one language reads any."""
        assert self.model is not None
        names = self.model.languages
        if len(names) == 1 or language is None:
            return Reader(self.model, None, romanizing=False)
        name = language if isinstance(language, str) else language.tag
        if name not in names:
            with suppress(LookupError):
                wanted = find_language(language) if isinstance(language, str) else language
                name = min(names, key=lambda each: _mismatch(each, wanted))
                name = name if _mismatch(name, wanted) < OTHER_LANGUAGE else wanted.tag
        return Reader(self.model, name, romanizing=False)

    def _predict_shipped(self, words: list[str], language: Language, nbest: int) -> list[list[Guess]]:
        own = {} if self.approximate else variants.own(language)
        if not own and not self.approximate and not variants.is_guessed(language):
            raise PhonoglotError(f"{language.name} is read by its own plugin, not by a model. Use `tokenize`.")
        words = list(map(language.lower, words))
        # A digit or a symbol has no sound until a normalizer has spelled it out.
        left = dict.fromkeys(word for word in words if not any(c.isnumeric() and not c.isalpha() for c in word))
        found: dict[str, list[Guess]] = {}
        for script, variant in own.items():
            if group := [word for word in left if script_of(word) == script]:
                guesses = _guesses(shipped(variant, self.device), group, nbest)
                if variants.facts(variant).get("plain_guesses"):
                    guesses = list(map(_unstressed, guesses))
                found.update(zip(group, guesses, strict=True))
        if group := [word for word in left if word not in found]:
            inventory = Inventory(language.inventory())
            votes = ZeroShot(language, self.relatives, self.device, self.approximate)(group)
            for word, vote in zip(group, votes, strict=True):
                found[word] = [Guess(inventory.map(vote.phonemes), vote.confidence)] if vote else []
        return [found.get(word, []) for word in words]


def _guesses(reader: Reader, words: list[str], nbest: int) -> list[list[Guess]]:
    found = reader.predict(list(map(reader.fit, words)), nbest)
    return [[Guess(each.phonemes, each.probability) for each in predictions] for predictions in found]


def _unstressed(guesses: list[Guess]) -> list[Guess]:
    """Guesses that differ only in stress become one."""
    shares: dict[Phonemes, float] = {}
    for guess in guesses:
        plain = ipa.strip(guess.phonemes)
        shares[plain] = shares.get(plain, 0) + guess.probability
    return sorted(map(Guess._make, shares.items()), key=lambda guess: -guess.probability)


def _mismatch(name: str, language: Language) -> int:
    """How badly a model's name for a language fits: the same variant, the same tag, another dialect, or not at all."""
    if name in variants.own(language).values():
        return 0
    for tag in (name, name.partition("_")[0]):
        with suppress(LookupError):
            named = find_language(tag)
            return 1 if named.tag == language.tag else 2 if named.code == language.code else OTHER_LANGUAGE
    return OTHER_LANGUAGE


def read_g2p(
    model: str | os.PathLike[str] | None = None,
    device: str = "cpu",
    relatives: int = variants.RELATIVES,
    approximate: bool = False,
) -> G2P:
    """The shipped models, or the model in a folder of your own."""
    return G2P(model, device, relatives, approximate)
