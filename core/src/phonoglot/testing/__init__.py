"""Helpers for testing plugins."""

import contextlib
from collections.abc import Iterable, Iterator

from phonoglot.registry.discovery import registry
from phonoglot.testing.contract import check_plugin

__all__ = ["assert_plugin", "check_plugin", "installed"]


@contextlib.contextmanager
def installed(name: str, plugin: object) -> Iterator[None]:
    """Use a module or an object with hooks as a plugin, without installing it."""
    registry().register(name, plugin)
    try:
        yield
    finally:
        registry().manager.unregister(name=name)


def assert_plugin(name: str, texts: Iterable[str] = ()) -> None:
    """Fail a test, saying what to change, unless the plugin keeps the contract on `texts` and on made-up input."""
    faults = check_plugin(name, texts)
    if faults:
        raise AssertionError("\n".join(faults))
