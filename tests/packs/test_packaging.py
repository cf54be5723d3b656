"""What each distribution declares."""

import ast
import pathlib
import re
import runpy

import pytest

from phonoglot import own_plugins

ROOT = pathlib.Path(__file__).parents[2]
MEMBERS = runpy.run_path(ROOT / "packaging/members.py")
FOLDERS = MEMBERS["FOLDERS"]
NOTICE = re.compile(r"(?i)(^|/)(licen[cs]es?|notice|copying|legal)\b")
# What a notice says, as one line, and the licence that this shows.
WORDINGS = {
    "Permission is hereby granted, free of charge, to any person obtaining a copy of this software": "MIT",
    "Apache License,? Version 2.0": "Apache-2.0",
    "Redistribution and use in source and binary forms(?!.*to endorse or promote)": "BSD-2-Clause",
    "Redistribution and use in source and binary forms.*to endorse or promote": "BSD-3-Clause",
    "UNICODE LICENSE V3": "Unicode-3.0",
    r"licenses/by/4\.0|Attribution 4\.0 International": "CC-BY-4.0",
    r"licenses/by-sa/3\.0": "CC-BY-SA-3.0",
    r"licenses/by-sa/4\.0|Attribution-ShareAlike 4\.0": "CC-BY-SA-4.0",
}
each_member = pytest.mark.parametrize("folder", FOLDERS.values(), ids=FOLDERS)


def licences(notice):
    text = " ".join(notice.read_text("utf-8").replace(">", "").split())
    found = {licence for wording, licence in WORDINGS.items() if re.search(wording, text)}
    found.update(re.findall(r"SPDX-License-Identifier: (\S+)", text))
    assert found, f"{notice}: add an SPDX-License-Identifier line"
    return found


@each_member
def test_every_notice_is_declared_with_its_licence(folder):
    project = MEMBERS["read"](folder)["project"]
    files = [path for path in (folder / "src").rglob("*") if path.is_file() and not path.suffix.startswith(".py")]
    notices = {folder / "LICENSE", *(path for path in files if NOTICE.search(path.relative_to(folder).as_posix()))}
    patterns = project.get("license-files", ["LICENSE"])
    assert not any("**" in pattern for pattern in patterns), "hatchling reads ** as *"
    assert {path for pattern in patterns for path in folder.glob(pattern)} == notices
    assert set(project["license"].split(" AND ")) == set().union(*map(licences, notices))


def test_the_table_of_plugins_names_every_folder():
    assert own_plugins() == sorted(path.parent.name for path in ROOT.glob("plugins/*/pyproject.toml"))


@each_member
def test_a_member_is_built_by_our_backend(folder):
    settings = MEMBERS["read"](folder)
    assert FOLDERS[settings["project"]["name"]] == folder
    assert settings["build-system"]["build-backend"] == "_backend"
    assert settings["project"]["dynamic"] == ["requires-python"]
    assert (folder / re.search('insert.0, "(.*)"', (folder / "_backend.py").read_text())[1] / "backend.py").exists()


@each_member
def test_a_member_needs_each_member_that_it_imports(folder):
    needed = set(MEMBERS["with_needs"](f"phonoglot-{folder.name}"))
    nodes = [node for path in folder.glob("src/**/*.py") for node in ast.parse(path.read_text("utf-8")).body]
    modules = {node.module.split(".")[0] for node in nodes if isinstance(node, ast.ImportFrom) and node.module}
    assert {module.replace("_", "-") for module in modules} & FOLDERS.keys() <= needed
