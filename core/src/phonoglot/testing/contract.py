"""Checking a plugin against the contract. Each check yields what to change."""

import pickle
import subprocess
import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from phonoglot.engine.phones import Phones
from phonoglot.errors import PhonoglotError, PluginWarning
from phonoglot.files.lexicon import Lexicon
from phonoglot.limits import MAX_WORD
from phonoglot.options import Options
from phonoglot.registry.discovery import (
    BY_LANGUAGE,
    Stage,
    Stages,
    collect,
    describe,
    extended,
    registry,
    stages,
    with_defaults,
)
from phonoglot.registry.tags import languages
from phonoglot.sounds.features import is_ipa
from phonoglot.sounds.inventory import Inventory
from phonoglot.specs import Alphabet, Annotator, Backend, Extension, Language, Markup, Normalizer, Tokenizer
from phonoglot.testing.lines import check_annotator, check_markup
from phonoglot.testing.samples import ALIEN_WORDS, ODD_TEXTS, made_up_words
from phonoglot.text.clean import clean
from phonoglot.text.scripts import has_letter
from phonoglot.text.words import split_words
from phonoglot.tokenizer import PhonemeTokenizer
from phonoglot.types import Derived, Piece, Reading

Spec = TypeVar("Spec", Normalizer, Tokenizer, Annotator, Markup, Backend, Alphabet)

_LANGUAGES = 5  # a plugin that serves more is checked on a sample
_IMPORT_PROBE = """
import sys, phonoglot
before = set(sys.modules)
__import__(sys.argv[1])
print(*{name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names, file=sys.stderr)
"""


def check_plugin(name: str, texts: Iterable[str] = ()) -> list[str]:
    """What the plugin must change to keep the contract; nothing if it does. `texts` are samples of its languages."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", PluginWarning)
        name, module, error = _find(name)
        if error:
            return [f"It does not load: {error}"]
        faults = list(_check_import(module)) if module else []
        texts = list(texts)
        try:
            served = _served(name)
        except PhonoglotError as cause:
            return [*faults, str(cause)]
        for language in served:
            try:
                faults += (f"{language.tag}: {fault}" for fault in _check_language(name, language, texts))
            except Exception as cause:
                faults.append(f"{language.tag}: {describe(cause)}. Decline or pass over odd input; never raise.")
    faults += (str(w.message) for w in caught if str(w.message).startswith(f"plugin {name!r}"))
    return list(dict.fromkeys(faults))


def _find(name: str) -> tuple[str, str, str]:
    """The plugin's entry-point name, module and load error."""
    for entry, error in registry().entries:
        if name.replace("_", "-") in (entry.name.replace("_", "-"), entry.dist and entry.dist.name.replace("_", "-")):
            return entry.name, entry.module, error
    if registry().manager.has_plugin(name):
        return name, "", ""
    names = ", ".join(entry.name for entry, _ in registry().entries)
    raise PhonoglotError(f"no plugin named {name!r} is installed; there are {names}")


def _check_import(module: str) -> Iterator[str]:
    probe = subprocess.run([sys.executable, "-P", "-c", _IMPORT_PROBE, module], capture_output=True, text=True)
    heavy = set(probe.stderr.rstrip("\n").rpartition("\n")[2].split()) - {module.split(".")[0], "phonoglot_packs"}
    if probe.returncode == 0 and heavy:
        yield f"Importing {module} imports {', '.join(sorted(heavy))}. Move such imports into a `load` function."
    if probe.stdout:
        yield f"Importing {module} prints to stdout, which is for results. Remove the print."


def _offers(name: str, language: Language, options: Options) -> bool:
    """Whether the plugin has a stage for the language, or extends it."""
    return any(
        any(collect(hook, kind, only=name, language=language, options=options)) for hook, kind in BY_LANGUAGE.items()
    )


def _served(name: str) -> list[Language]:
    """The languages that the plugin defines, extends or has a stage for."""
    defined = {stage.spec.tag for stage in collect("phonoglot_languages", Language, only=name)}
    options = with_defaults(Options())
    served = [language for language in languages() if language.tag in defined or _offers(name, language, options)]
    return served[:: len(served) // _LANGUAGES or 1][:_LANGUAGES]


def _check_language(name: str, plain: Language, texts: list[str]) -> Iterator[str]:
    options = with_defaults(Options())
    before, language = stages(plain, options), extended(plain, options)
    offered = stages(language, options)
    extends = any(collect("phonoglot_extensions", Extension, only=name, language=plain, options=options))
    known = {(stage.plugin, stage.spec.name) for kind in before for stage in kind}

    def own(kind: Sequence[Stage[Spec]]) -> list[Spec]:
        """The plugin's stages, and those that others make of what it added to the language."""
        return [spec for plugin, spec in kind if plugin == name or (extends and (plugin, spec.name) not in known)]

    words = made_up_words(language)
    texts = [*texts, *ODD_TEXTS, " ".join(words), *words[:5]]
    cleaned = [clean(text) for text in texts]
    chunks = [chunk for text in cleaned for chunk in text.split()]
    words += (w for chunk in chunks for w in split_words(chunk) if has_letter(w) and len(w) <= MAX_WORD)
    definitions = collect("phonoglot_languages", Language, code=language.code)
    owner = not language.generic and any(plugin == name and spec.tag == language.tag for plugin, spec in definitions)
    if wrong := [phoneme for phoneme in language.inventory() if owner and not is_ipa(phoneme)]:
        yield f"The inventory holds {wrong[0]!r}, which is not IPA. Respell it."
    for normalizer in own(offered.normalizers):
        yield from _first(normalizer.name, _check_normalizer(normalizer, cleaned))
    for tokenizer in own(offered.tokenizers):
        yield from _first(tokenizer.name, _check_tokenizer(tokenizer, chunks))
    for annotator in own(offered.annotators):
        yield from _first(annotator.name, check_annotator(annotator, language, cleaned))
    for markup in own(offered.markups):
        yield from _first(markup.name, check_markup(markup, language, texts))
    for backend in own(offered.backends):
        if not backend.corrections:
            yield from _first(backend.name, _check_backend(backend, language, offered, words, owner))
    for plugin, backend in offered.backends:
        if backend.corrections and (plugin == name or extends):
            yield from _first(backend.name, _check_corrections(backend, language, offered))
    if offered.backends:
        for alphabet in dict.fromkeys(["ipa", *(spec.name for spec in own(offered.alphabets))]):
            yield from _first(alphabet, _check_whole(PhonemeTokenizer(language.tag, alphabet=alphabet), texts))


def _first(stage: str, faults: Iterator[str]) -> Iterator[str]:
    if fault := next(faults, None):
        yield f"{stage}: {fault}"


def _check_normalizer(normalizer: Normalizer, texts: Sequence[str]) -> Iterator[str]:
    normalize = normalizer.load()
    for text in texts:
        edits = list(normalize(text))
        for start, end, _ in edits:
            if not 0 <= start <= end <= len(text):
                yield f"its edit {start}:{end} lies outside {text[:40]!r}. Give offsets into the text that it got."
        if edits != list(normalize(text)):
            yield f"two calls edit {text[:40]!r} differently. Keep no state between calls."
        if edits and not normalizer.says and not any(map(normalizer.trigger, text.split())):
            yield f"it edits {text[:40]!r}, but no chunk of that triggers it, so it would not run. Widen `trigger`."


def _check_tokenizer(tokenizer: Tokenizer, chunks: Sequence[str]) -> Iterator[str]:
    split = tokenizer.load()
    for chunk in chunks:
        texts = [piece.text if isinstance(piece, Piece) else piece for piece in split(chunk)]
        if "".join(texts) != chunk or "" in texts:
            yield f"it cut {chunk[:40]!r} into {texts[:8]}. Keep every character, and return no empty piece."


def _check_backend(
    backend: Backend, language: Language, offered: Stages, words: Sequence[str], owner: bool
) -> Iterator[str]:
    read = backend.load()
    words = [*words, *ALIEN_WORDS, *(read.words if isinstance(read, Lexicon) else ())]
    words = list(dict.fromkeys(words if backend.cased else map(language.lower, words)))
    for batch in ([], words[:1], words):
        answers = read(batch)
        if len(answers) != len(batch):
            yield f"it gave {len(answers)} answers for {len(batch)} words. Give one each, with None to decline."
    phones = Phones(Inventory(language.inventory()), offered.alphabets, "ipa", language.code)
    for number, (word, answer) in enumerate(zip(words, answers, strict=True)):
        if not isinstance(answer, Reading | Derived | None):
            yield f"it answered {word!r} with a {type(answer).__name__}. Return a Reading, a Derived or None."
        if not isinstance(answer, Reading):
            continue
        if not isinstance(answer.phonemes, tuple):
            yield f"the phonemes of {word!r} are a {type(answer.phonemes).__name__}. Make them a tuple of strings."
        if not answer.phonemes and not answer.problem and word in ALIEN_WORDS[:2]:
            yield f"it read {word!r} as silence. Return None for a word that it cannot read."
        if not answer.problem and phones.conform(answer, backend.name).problem:
            yield f"it read {word!r} as {' '.join(answer.phonemes)!r}, not IPA. Decline a word with an unknown letter."
        if owner and (outside := [phoneme for phoneme in answer.phonemes if not phones.knows(phoneme)]):
            yield f"{outside[0]!r}, in {word!r}, is not in the inventory. Append it there, or respell it."
        if number < 100 and getattr(read([word])[0], "phonemes", None) != answer.phonemes:
            yield f"{word!r} is read differently alone and in a batch. Make a reading depend on its word only."


def _check_corrections(backend: Backend, language: Language, offered: Stages) -> Iterator[str]:
    if not isinstance(lexicon := backend.load(), Lexicon):
        yield "a backend with `corrections` must load a Lexicon."
        return
    phones = Phones(Inventory(language.inventory()), offered.alphabets, "ipa", language.code)
    for row, symbols in enumerate(lexicon.entries.readings):
        try:
            problem = phones.parse(symbols.split()).problem
        except PhonoglotError as error:
            problem = str(error)
        if problem:
            yield f"{lexicon.entries.place(row)}: {problem}. Respell it, or append the phoneme to the inventory."


def _check_whole(tokenizer: PhonemeTokenizer, texts: Sequence[str]) -> Iterator[str]:
    copy, vocabulary = pickle.loads(pickle.dumps(tokenizer)), tokenizer.vocabulary
    for text, again in zip(texts, copy.tokenize_many(texts), strict=True):
        utterance = tokenizer.analyze(text)
        if utterance.tokens != again:
            yield f"a pickled copy reads {text[:40]!r} differently. Keep no state between calls, and use no chance."
        if missing := [token for token in again if token not in vocabulary]:
            yield f"the token {missing[0]!r} has no id. Add it to the alphabet's `symbols`."
        if [token for word in utterance.words for token in word.phonemes] != utterance.tokens:
            yield f"the words of {text[:40]!r} do not add up to its tokens. Keep no state between calls."
        if not all(0 <= word.start <= word.end <= len(text) for word in utterance.words):
            yield f"a word of {text[:40]!r} has offsets outside it. Check the normalizer's edits."
