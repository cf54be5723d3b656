"""Getting a lexicon's file, from upstream, a mirror or a folder, and checking that it is the one we know."""

import codecs
import hashlib
import http.client
import os
import shutil
import subprocess
import urllib.error
import urllib.request

from phonoglot import PhonoglotError
from phonoglot_lexicons.manifest import Source

UPSTREAM = "https://raw.githubusercontent.com/CUNY-CL/wikipron"
TIMEOUT = 30  # seconds of silence from a server


def _layouts(source: Source) -> list[str]:
    """Where the file is in a copy of upstream's addresses, in a clone of its repository, and in a plain folder."""
    return [f"{source.commit}/{source.path}", source.path, source.path.rpartition("/")[2]]


def _limit(source: Source) -> int:
    """How much to read: enough for the file with CRLF line ends."""
    return 2 * source.size


def _is_clone(origin: str) -> bool:
    return os.path.exists(os.path.join(os.path.expanduser(origin), ".git"))


def _advice(source: Source, origin: str) -> str:
    return (
        f" The clone lacks the file's commit: run `git fetch origin {source.commit}` in it."
        if _is_clone(origin)
        else ""
    )


def _from_history(source: Source, clone: str) -> bytes:
    """The file as of its commit, if the clone has that. Since then, it may have changed or gone."""
    git = shutil.which("git")
    command = [git or "", "-C", clone, "cat-file", "blob", f"{source.commit}:{source.path}"]
    return subprocess.run(command, capture_output=True).stdout if git else b""


def _read_local(source: Source, origin: str) -> tuple[bytes, str]:
    origin = os.path.expanduser(origin)
    if not os.path.exists(origin):
        raise PhonoglotError(f"{origin} does not exist. Give a folder, a file, or an http or https address.")
    if _is_clone(origin) and (content := _from_history(source, origin)):
        return content, origin
    for path in (origin, *(os.path.join(origin, layout) for layout in _layouts(source))):
        if os.path.isfile(path):
            with open(path, "rb") as file:
                return file.read(_limit(source)), path
    raise PhonoglotError(f"{origin} has no file {_layouts(source)[-1]}, nor {source.path}.{_advice(source, origin)}")


def _get(url: str, limit: int) -> bytes | None:
    """The body at an address, or None if nothing is there."""
    try:
        with urllib.request.urlopen(url, timeout=TIMEOUT) as response:
            body: bytes = response.read(limit)
            if response.length and len(body) < limit:
                raise http.client.IncompleteRead(body)
            return body
    except urllib.error.HTTPError as error:
        error.close()
        if error.code == http.HTTPStatus.NOT_FOUND:
            return None
        raise PhonoglotError(f"Cannot download {url}: the server answered {error.code}.") from None
    except (http.client.IncompleteRead, ConnectionResetError):
        raise PhonoglotError(f"The download of {url} was cut short. Try again.") from None
    except (OSError, ValueError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise PhonoglotError(f"Cannot download {url}: {reason}. --from takes a mirror or a local folder.") from None


def _download(source: Source, origin: str) -> tuple[bytes, str]:
    if "@" in origin.split("/")[2]:
        raise PhonoglotError("A mirror's address cannot hold a password. Download the file and give it to --from.")
    urls = [f"{origin.rstrip('/')}/{layout}" for layout in _layouts(source)]
    for url in [origin] if origin.endswith(".tsv") else urls:
        if (body := _get(url, _limit(source))) is not None:
            return body, url
    raise PhonoglotError(f"{origin} does not have {_layouts(source)[0]}: the server answered 404.")


def fetch(source: Source, origin: str) -> str:
    """The text of the lexicon's file."""
    remote = origin.lower().startswith(("http://", "https://"))
    content, place = (_download if remote else _read_local)(source, origin)
    content = content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")  # as a checkout on Windows has it
    digest = hashlib.sha256(content).hexdigest()
    if digest != source.sha256:
        raise PhonoglotError(
            f"{place} is not WikiPron's file of commit {source.commit[:10]}: its SHA-256 is {digest} "
            f"({len(content):,} bytes), not {source.sha256} ({source.size:,} bytes). It was not installed."
            + _advice(source, origin)
        )
    return content.decode()
