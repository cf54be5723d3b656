"""Standing in for the package `phonemizer`."""

import importlib.machinery
import importlib.util
import sys
from pathlib import Path
from types import ModuleType

from phonoglot import PhonoglotError
from phonoglot_voices.phonemizer import phonemize
from phonoglot_voices.phonemizer.backend import BACKENDS, EspeakBackend, EspeakWrapper, get_logger
from phonoglot_voices.phonemizer.text import Punctuation, Separator, default_separator

_MODULES: dict[str, dict[str, object]] = {
    "phonemizer": {"__version__": "3.3.0"},
    "phonemizer.backend": {"BACKENDS": BACKENDS, "EspeakBackend": EspeakBackend},
    "phonemizer.backend.base": {"BaseBackend": EspeakBackend},
    "phonemizer.backend.espeak": {},
    "phonemizer.backend.espeak.espeak": {"EspeakBackend": EspeakBackend},
    "phonemizer.backend.espeak.wrapper": {"EspeakWrapper": EspeakWrapper},
    "phonemizer.logger": {"get_logger": get_logger},
    "phonemizer.phonemize": {"phonemize": phonemize},
    "phonemizer.punctuation": {"Punctuation": Punctuation},
    "phonemizer.separator": {"Separator": Separator, "default_separator": default_separator},
}


def _add(name: str, members: dict[str, object]) -> None:
    spec = importlib.machinery.ModuleSpec(name, None, origin=__file__, is_package=True)
    module: ModuleType = importlib.util.module_from_spec(spec)
    vars(module).update(members, __file__=__file__)
    sys.modules[name] = module
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, module)


def _any_library() -> str:
    """kokoro-onnx checks that this file loads, though it calls nothing in it."""
    return str(importlib.import_module("numpy.random.mtrand").__file__)


def replace_phonemizer() -> None:
    """From now on, `import phonemizer` gives ours. Call it before you import the packages that use it."""
    if present := sys.modules.get("phonemizer"):
        if getattr(present, "__file__", None) == __file__:
            return
        raise PhonoglotError("phonemizer is already imported: call replace_phonemizer() before whatever imports it")
    for name, members in _MODULES.items():
        _add(name, members)
    vars(sys.modules["phonemizer"])["phonemize"] = phonemize  # the function hides the module of its name
    if not importlib.util.find_spec("espeakng_loader"):
        paths = {"get_library_path": _any_library, "get_data_path": lambda: str(Path(__file__).parent)}
        _add("espeakng_loader", {**paths, "load_library": lambda: None, "make_library_available": lambda: None})
    # transformers remembers that it found none.
    if cached := getattr(sys.modules.get("transformers.utils.import_utils"), "is_phonemizer_available", None):
        getattr(cached, "cache_clear", lambda: None)()
