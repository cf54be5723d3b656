"""Keeping a command from writing over a file that it reads, or writing one file twice."""

import os
import stat
import sys
from collections.abc import Iterable
from typing import IO, Any

from phonoglot.errors import PhonoglotError
from phonoglot.files.streams import FilePath

File = FilePath | IO[Any]


class OverlapError(PhonoglotError):
    """A command was told to write where it reads, or twice to one file."""


def _identity(file: File) -> object:
    """What all the names of a file share. None for a pipe or a device, in which nothing can be lost."""
    if isinstance(file, str | os.PathLike) and not os.path.exists(path := os.path.realpath(file)):
        if os.path.exists(file):  # such as /dev/stdout, where it leads to a pipe
            return None
        return path.casefold() if sys.platform in ("win32", "darwin") else path
    try:
        found = os.stat(path if isinstance(file, str | os.PathLike) else file.fileno())
    except (OSError, ValueError):
        return None
    return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) or stat.S_ISDIR(found.st_mode) else None


def same_file(first: File, second: File) -> bool:
    """Whether two paths or open files are one file, by any link or spelling. It need not exist yet."""
    identity = _identity(first)
    return identity is not None and identity == _identity(second)


def check_outputs(outputs: Iterable[tuple[str, File]], inputs: Iterable[tuple[str, File]] = ()) -> None:
    """Refuse an output that is an input or another output. Each file comes after the flag that names it."""
    taken = {_identity(file): f"{flag} reads" for flag, file in inputs}
    for flag, file in outputs:
        identity = _identity(file)
        if identity is not None and identity in taken:
            name = os.fspath(file) if isinstance(file, str | os.PathLike) else "the file"
            raise OverlapError(f"{flag} would overwrite {name}, which {taken[identity]}. Write to another file.")
        taken[identity] = f"{flag} writes too"
