"""A model that a pack keeps in its language folder, as `model/`."""

import dataclasses
from pathlib import Path

from phonoglot import Language, Options, ipa, is_ipa
from phonoglot_neural import backend, variants


def _naming(folder: Path, options: Options) -> Options:
    return dataclasses.replace(options, extra={**options.extra, "model": folder})


def load(folder: Path, language: Language, options: Options) -> backend.ReadWords:
    return backend.load_model(language, _naming(folder, options))


def marks_stress(folder: Path, language: Language) -> bool:
    return backend.model_marks_stress(language, _naming(folder, Options()))


def with_its_phonemes(language: Language) -> Language:
    def inventory() -> list[str]:
        options = [_naming(folder, Options()) for folder in variants.folder_models(language)]
        own = ipa.strip(phone for each in options for phone in backend.model_phones(language, each))
        return list(dict.fromkeys([*language.inventory(), *filter(is_ipa, own)]))

    return dataclasses.replace(language, inventory=inventory)
