import doctest
import re

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def private_folders(tmp_path_factory):
    """Keep the tests away from the user's installed lexicons and cache."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("PHONOGLOT_DATA", "XDG_DATA_HOME", "XDG_CACHE_HOME"):
            patch.setenv(name, str(tmp_path_factory.mktemp(name.lower())))
        yield


FENCE = re.compile(r"(?ms)^( *)(`{3,}|~{3,})(\w*)([^\n]*)\n(.*?)^ *\2 *$")
DATA = ("text", "csv", "tsv", "json", "jsonl", "toml", "xml", "yaml", "markdown")
CODE = re.compile(
    r"(?m)^\s*(\$ |>>> |import \w|from \S+ import |def \w+\(|(\w+ = )?[\w.]+\(.*\)$"
    r"|(\S*/)?(phonoglot|pipx?|python3?|uv|git) [a-z-])"
)


@pytest.fixture
def blocks():
    """The kind, title and body of each block of a page. Fails on one that would be neither run nor plainly data."""

    def read(path):
        found = []
        for indent, _, kind, rest, body in FENCE.findall(path.read_text("utf-8")):
            title, body = re.fullmatch(r'(?: title="(.*)")?', rest), re.sub(f"(?m)^{indent}", "", body)
            starts = {"console": "$ ", "python": ">>> ", "sh": ""}
            runs = kind in starts and body.startswith(starts[kind])
            is_data = kind in DATA and not CODE.search(body)
            assert title and (title[1] or runs or is_data), f"{path.name} has code that no test runs:\n{body}"
            found.append((kind, title[1], body))
        return found

    return read


@pytest.fixture
def follow_page(blocks):
    """Follow a page of the docs in a folder: write its titled blocks as files, and run its examples in order.

    `run` gets each command of a `console` block. It gets `sh` blocks too, whole, unless there is a `run_script`.
    Returns the number of examples whose output was compared.
    """

    def follow(path, folder, run, run_script=None):
        names, count = {}, 0
        for kind, title, body in blocks(path):
            if title:
                (folder / title).parent.mkdir(parents=True, exist_ok=True)
                (folder / title).write_text(body, "utf-8")
            elif kind == "sh":
                (run_script or run)(f"set -e\n{body}")
            elif kind == "console":
                for command, output in re.findall(r"(?ms)^\$ (.*?(?<!\\))\n(.*?)(?=^\$ |\Z)", body):
                    assert run(command).stdout == output, command
                    count += 1
            elif kind == "python":
                example = doctest.DocTestParser().get_doctest(body, names, path.name, str(path), 0)
                results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example, clear_globs=False)
                assert results.attempted and not results.failed, body
                names, count = example.globs, count + 1
        return count

    return follow
