"""Passing hooks on to the `context.py` of language folders."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from phonoglot import Language, Options, hookimpl
from phonoglot_packs.folders import files, import_file, sounding

_HOOKS = ("normalizers", "tokenizers", "annotators", "backends", "word_rules", "context_rules", "alphabets")
_OF_TEXT = ("phonoglot_normalizers", "phonoglot_tokenizers")


class FolderCode:
    """A plugin that serves the stages of each `context.py` that it `owns`, so that a failure names the right plugin."""

    def __init__(self) -> None:
        for name in _HOOKS:
            setattr(self, f"folder_{name}", self._hook(f"phonoglot_{name}"))

    def owns(self, path: Path) -> bool:
        raise NotImplementedError

    def _hook(self, name: str) -> Any:
        def hook(language: Language, options: Options) -> Iterator[Any]:
            given = {"language": language, "options": options}
            layers = language if name in _OF_TEXT else sounding(language)
            for path in filter(self.owns, files(layers, "context.py")):
                if function := getattr(import_file(path), name, None):
                    wanted = function.__code__.co_varnames[: function.__code__.co_argcount]
                    yield from function(*(given[argument] for argument in wanted)) or ()

        return hookimpl(hook, specname=name)
