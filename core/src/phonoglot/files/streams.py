"""Reading and writing users' files."""

import contextlib
import io
import os
import re
import stat
from collections.abc import Iterator
from typing import IO, BinaryIO

from phonoglot.errors import PhonoglotError
from phonoglot.limits import MAX_TEXT

FilePath = str | os.PathLike[str]
_UNDECODED = re.compile("[\udc80-\udcff]")


def read_lines(
    file: IO[bytes] | io.BufferedIOBase, name: str, encoding: str = "utf-8-sig", *, keep_boms: bool = False
) -> Iterator[str]:
    """The lines of a binary file, without their ends: LF and CRLF, or CR in a file that has no others.

    Where files were joined, a BOM may start any line. With `keep_boms`, those after the first stay.
    """
    text = io.TextIOWrapper(file, encoding, errors="surrogateescape", newline="\n")  # type: ignore[type-var]
    number = 1
    try:
        while line := text.readline(MAX_TEXT + 3):
            body = line.removesuffix("\n").rstrip("\r")
            if len(body) > MAX_TEXT or len(line) > MAX_TEXT + 2:
                advice = "; save the file with LF or CRLF line ends" if "\r" in body else ""
                raise PhonoglotError(f"{name}, line {number}: longer than {MAX_TEXT:,} characters{advice}")
            if not body.isascii():
                if _UNDECODED.search(body):
                    raise UnicodeError
                body = body if keep_boms else body.removeprefix("\ufeff")
            if number == 1 and line[-1] != "\n":
                yield from line.removesuffix("\r").split("\r")
            else:
                yield body
            number += 1
    except UnicodeError:
        wanted = encoding.upper().removesuffix("-SIG")
        raise PhonoglotError(f"{name}, line {number}: not {wanted} text; save the file in that encoding") from None
    finally:
        if not text.closed:
            text.detach()


def read_file_lines(path: FilePath, encoding: str = "utf-8-sig") -> Iterator[str]:
    try:
        with open(path, "rb") as file:
            yield from read_lines(file, os.fspath(path), encoding)
    except OSError as error:
        raise PhonoglotError(f"cannot read {os.fspath(path)}: {error.strerror}") from None


@contextlib.contextmanager
def atomic_write(path: FilePath) -> Iterator[BinaryIO]:
    """A binary file that replaces `path` whole or not at all. Links and permissions are kept."""
    is_stream = os.path.abspath(path).startswith(("/dev/std", "/dev/fd/", "/proc/"))
    if is_stream or (os.path.exists(path) and not os.path.isfile(path)):  # these cannot be replaced
        with open(path, "ab") as file:
            yield file
        return
    target = os.path.realpath(path)
    temporary = os.path.join(os.path.dirname(target), f".phonoglot-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if os.path.exists(target):
                os.chmod(temporary, stat.S_IMODE(os.stat(target).st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    except OSError as error:
        if error.filename == temporary:
            error.filename = os.fspath(path)
        raise
    finally:
        with contextlib.suppress(FileNotFoundError, NotADirectoryError):
            os.unlink(temporary)
