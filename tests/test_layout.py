import ast
import pathlib

from phonoglot import authors, users

ROOT = pathlib.Path(__file__).parents[1]


def imports(path):
    nodes = ast.walk(ast.parse(path.read_text("utf-8")))
    return [(n.module, a.name) for n in nodes if isinstance(n, ast.ImportFrom) and n.module for a in n.names]


def test_plugins_and_the_cli_use_only_the_declared_api():
    declared = {("phonoglot", name) for name in (*users.__all__, *authors.__all__)}
    beyond = [
        (path.name, module, name)
        for path in (*ROOT.glob("plugins/*/s*/**/*.py"), *ROOT.glob("cli/src/**/*.py"))
        for module, name in imports(path)
        if module.split(".")[0] == "phonoglot" and module != "phonoglot.testing" and (module, name) not in declared
    ]
    assert beyond == []


def test_a_part_of_the_core_imports_only_the_parts_below_it():
    layers = ["text", "sounds", "files", "rules", "registry", "engine", "sentences", "testing"]
    upward = [
        (path.name, module)
        for rank, layer in enumerate(layers)
        for path in (ROOT / "core/src/phonoglot" / layer).glob("*.py")
        for module, _ in imports(path)
        if module.startswith(tuple(f"phonoglot.{above}" for above in layers[rank + 1 :]))
    ]
    assert upward == []


def test_training_does_not_import_the_model_that_imports_it():
    paths = ROOT.glob("plugins/neural/src/*/training/*.py")
    assert [path.name for path in paths if "phonoglot_neural.model" in dict(imports(path))] == []
