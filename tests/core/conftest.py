"""Two invented languages, so that the core is tested without any real plugin."""

import contextlib
import re
import types

import pytest

from phonoglot import (
    Backend,
    ContextRule,
    Derived,
    Edit,
    Language,
    Normalizer,
    Option,
    Order,
    Reading,
    hookimpl,
    read_tokenizer,
)
from phonoglot.testing import installed

SOUNDS = "a e i o u aɪ p t k s z m n l t͡ʃ ˥".split()
WORDS = {"ten": "t ˈe n", "tie": "t ˈaɪ", "ma": "m ˈa ˥", "the": "t e"}


def lexicon(words):
    return [Reading(tuple(WORDS[word].split())) if word in WORDS else None for word in words]


def possessives(words):
    def build(stems):
        return Reading((*stems[0].phonemes, "z"))

    return [Derived((word[:-2],), build) if word.endswith("'s") else None for word in words]


def letters(words):
    return [Reading(tuple(word), confidence=0.5) if set(word) <= set(SOUNDS) else None for word in words]


def numbers(text):
    return [Edit(*m.span(), "ten tons" if m[1] else "ten") for m in re.finditer(r"(\$)?10", text)]


def article(tokens, indices):
    return {i: Reading(("t", "i")) for i in indices if tokens[i + 1 : i + 2] and tokens[i + 1].spoken[0] in "aeiou"}


class Toy:
    @hookimpl
    def phonoglot_languages(self):
        return [
            Language("qaa", "Toyish", lambda: SOUNDS, ("Latn",), ("US",), aliases=("qac",)),
            Language("qaa", "Toyish, southern", lambda: SOUNDS, ("Latn",), ("GB", "NZ")),
            Language("qab", "Runish", lambda: ["f", "u", "θ"], ("Runr",), lends=("Runr",)),
        ]

    @hookimpl
    def phonoglot_options(self):
        return [Option("articles", True, "Change the article before a vowel.", bool)]

    @hookimpl
    def phonoglot_normalizers(self, language):
        if language.code == "qaa":
            return [Normalizer("numbers", lambda: numbers, re.compile(r"\d").search)]

    @hookimpl
    def phonoglot_backends(self, language):
        if language.code == "qab":
            return [Backend("runes", lambda: lambda words: [Reading(("f", "u", "θ")) for _ in words], Order.ADDON)]
        if language.code == "qaa":
            return [
                Backend("letters", lambda: letters),
                Backend("possessive", lambda: possessives, Order.LEXICON + 1),
                Backend("words", lambda: lexicon, Order.LEXICON, lexicon=True, stress=True),
            ]

    @hookimpl
    def phonoglot_context_rules(self, language, options):
        if language.code == "qaa" and options.extra["articles"]:
            return [ContextRule("article", lambda: article, lambda token: token.spoken == "the")]


@pytest.fixture(autouse=True, scope="module")
def toy_plugin(core_alone):
    with installed("toy", Toy()):
        yield


@pytest.fixture(scope="module")
def core_alone():
    from phonoglot.registry.discovery import registry

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PHONOGLOT_DISABLE", " ".join(e.name for e, _ in registry().entries if e.name != "core"))
        registry.cache_clear()
        yield
    registry.cache_clear()


@pytest.fixture
def offer():
    """Install stages for one language."""
    with contextlib.ExitStack() as stack:

        def install(code="qaa", **hooks):
            def hook(specs):
                return hookimpl(lambda language: specs if language.code == code else None)

            members = {f"phonoglot_{name}": hook(specs) for name, specs in hooks.items()}
            stack.enter_context(installed(f"pack-{'-'.join(hooks)}", types.SimpleNamespace(**members)))

        yield install


@pytest.fixture
def say():
    return lambda text, **options: " ".join(read_tokenizer("qaa", **options).tokenize(text))
