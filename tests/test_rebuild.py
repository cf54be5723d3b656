import re
import runpy
import shlex
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parents[1]
rebuild = SimpleNamespace(**runpy.run_path(str(ROOT / "packaging/rebuild.py")))
RECIPES = rebuild.recipes(ROOT)


def is_binary(path):
    built = any(
        part.startswith(".") or part in ("__pycache__", "build", "dist") for part in path.relative_to(ROOT).parts
    )
    if built or not path.is_file():
        return False
    content = path.read_bytes()
    return b"\0" in content or content.decode(errors="ignore").encode() != content


def test_every_binary_has_one_recipe():
    written = [path for recipe in RECIPES.values() for path in recipe.outputs()]
    files = (path for top in ("cli", "core", "docs", "plugins", "tests") for path in (ROOT / top).rglob("*"))
    assert set(filter(is_binary, files)) - set(written) == set()
    assert len(written) == len(set(written))


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_names_real_files_and_pins_its_inputs(name):
    recipe = RECIPES[name]
    assert all(any(recipe.folder.glob(pattern)) for pattern in recipe.files)
    assert bool(recipe.steps) != bool(recipe.kept)
    assert all(re.fullmatch(r"[\w-]+==[\w.]+", pin) for pin in [*recipe.packages, *recipe.wheels])
    assert all(re.fullmatch("[0-9a-f]{16}", digest) for digest in recipe.data.values())
    assert bool(recipe.data) == any("{data}" in step for step in recipe.steps)
    for script, *arguments in map(shlex.split, recipe.steps):
        assert script == "-m" or (recipe.folder / script).is_file()
        assert not any("minutes" in argument for argument in arguments)


@pytest.fixture
def toy(tmp_path):
    """A project with one recipe, which copies a data file."""
    folder, source = tmp_path / "plugins/toy", tmp_path / "my data/in.txt"
    for made in (folder, source.parent):
        made.mkdir(parents=True)
    source.write_text("rows")
    (folder / "make.py").write_text("import shutil, sys; shutil.copy(*sys.argv[1:])")
    (folder / "rebuild.toml").write_text(
        '[toy]\neach = ["a"]\nfiles = ["{each}.bin"]\nsteps = ["make.py {data}/in.txt {each}.bin"]\n'
        f'data = {{ "in.txt" = "{rebuild.digest([source])}" }}'
    )
    return SimpleNamespace(
        source=source,
        output=folder / "a.bin",
        run=lambda: rebuild.main(["toy-a", "--data", str(source.parent)], tmp_path),
    )


def test_a_rebuild_says_whether_it_changed_the_file(toy, capsys):
    toy.run()
    toy.run()
    toy.output.write_text("other")
    toy.run()
    assert re.findall(r"(?m)^(\w+) +a.bin", capsys.readouterr().out) == ["new", "same", "changed"]
    assert toy.output.read_text() == "rows"


def test_other_data_than_the_pinned_is_refused(toy):
    toy.source.write_text("other rows")
    with pytest.raises(SystemExit, match="has the digest"):
        toy.run()
    toy.source.unlink()
    with pytest.raises(SystemExit, match=r"needs in\.txt"):
        toy.run()
    assert not toy.output.exists()
