"""The repository's distributions, what each needs of the others, and where an installer finds them."""

import re
import subprocess
import tomllib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
_OURS = re.compile(r"(?P<name>phonoglot-\w+)(?:\[(?P<extras>.*)\])?")


def read(folder: Path) -> dict[str, Any]:
    return tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))


FOLDERS = {
    f"phonoglot-{path.parent.name}": path.parent
    for pattern in ("core", "cli", "plugins/*")
    for path in sorted(ROOT.glob(f"{pattern}/pyproject.toml"))
}


def declared(folder: Path) -> dict[str, Any]:
    """A distribution's settings. The root needs every member, and says which Python they need."""
    settings = read(folder)
    del settings["project"]["dynamic"]
    settings["project"]["requires-python"] = read(ROOT)["project"]["requires-python"]
    if folder == ROOT:
        settings["project"]["dependencies"] = list(FOLDERS)
    return settings


def rewritten(folder: Path, rewrite: Callable[[str], Iterable[str]]) -> dict[str, Any]:
    """A distribution's settings, with each requirement replaced by what `rewrite` gives for it."""
    settings = declared(folder)
    project = settings["project"]
    for requirements in (project["dependencies"], *project.get("optional-dependencies", {}).values()):
        requirements[:] = dict.fromkeys(new for old in requirements for new in rewrite(old))
    return settings


def with_needs(requirement: str) -> Iterator[str]:
    """A requirement, or for one of ours its name and all that it needs in turn."""
    if not (ours := _OURS.fullmatch(requirement)):
        yield requirement
        return
    yield ours["name"]
    project = read(FOLDERS[ours["name"]])["project"]
    extras = [project["optional-dependencies"][extra] for extra in re.findall(r"\w+", ours["extras"] or "")]
    for requirements in (project["dependencies"], *extras):
        for needed in requirements:
            yield from with_needs(needed)


def _git(*arguments: str) -> str:
    return subprocess.check_output(["git", "-C", ROOT, *arguments], encoding="utf-8").strip()


def _pips_checkout() -> str:
    """The URL and commit of the source, if it is a checkout that pip made and will delete."""
    made_by_pip = re.search(r"/pip-(req-build-\w+|(install|wheel|download)-\w+/[^/]+)$", ROOT.as_posix())
    if not (made_by_pip and (ROOT / ".git").exists()):
        return ""
    commit = _git("rev-parse", "HEAD")
    # pip would cache a commit's wheel, then skip this backend and seek the members on an index. It caches no tag's.
    _git("update-ref", f"refs/tags/{commit}", "HEAD")
    url = _git("config", "remote.origin.url").replace("file:///", "file://localhost/")  # older pips want a host
    return f"git+{url}@{commit}"


def by_version(folder: Path) -> dict[str, Any]:
    version = read(folder)["project"]["version"]
    return rewritten(folder, lambda needed: [f"{needed}=={version}" if _OURS.fullmatch(needed) else needed])


def by_url(folder: Path) -> dict[str, Any]:
    checkout = _pips_checkout()

    def locate(needed: str) -> list[str]:
        if not (ours := _OURS.fullmatch(needed)):
            return [needed]
        member = FOLDERS[ours["name"]]
        url = f"{checkout}#subdirectory={member.relative_to(ROOT).as_posix()}" if checkout else member.as_uri()
        return [f"{needed} @ {url}"]

    settings = rewritten(folder, locate)
    settings["tool"]["hatch"]["metadata"] = {"allow-direct-references": True}
    return settings


def without_ours(folder: Path) -> dict[str, Any]:
    return rewritten(folder, lambda needed: (other for other in with_needs(needed) if other not in FOLDERS))
