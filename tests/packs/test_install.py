"""End to end, in new environments. These need a package index for third-party dependencies."""

import pathlib
import shutil

TUTORIAL = pathlib.Path(__file__).parents[2] / "docs/tutorial.md"
HELLO = 'phonoglot tokenize -l en "hello world"'


def test_a_missing_plugin_is_named_installed_and_removed(small_install):
    run = small_install.run
    assert run(HELLO).stdout == "h ə l oʊ w ɝ l d\n"
    assert "phonoglot plugins install japanese" in run("phonoglot tokenize -l ja 猫", status=1).stderr
    assert "phonoglot plugins install neural" in run("phonoglot tokenize -l tur bal", status=1).stderr
    run("phonoglot plugins install epitran")
    assert run("phonoglot tokenize -l tur şu").stdout == "ʃ u\n"
    run("phonoglot plugins uninstall epitran languages")
    assert "epitran" not in run("phonoglot plugins list").stdout


def test_the_tutorial(with_our_packages, follow_page):
    assert follow_page(TUTORIAL, with_our_packages.folder, with_our_packages.run) > 10
    assert "niuean" not in with_our_packages.run("phonoglot plugins list").stdout


def test_a_generated_pack_installs_and_passes_its_checks(small_install):
    run = small_install.run
    run("phonoglot plugins new phonoglot-clinic -l eng --addon && phonoglot plugins install -e phonoglot-clinic")
    with (small_install.folder / "phonoglot-clinic/words.tsv").open("a") as words:
        words.write("stat\tS T AA1 T\n")
    assert run("phonoglot tokenize -l en 'stat 2'").stdout == "s t ɑ t t u\n"
    assert run("phonoglot plugins check phonoglot-clinic").stdout.endswith("keeps the contract\n")
    run("phonoglot plugins uninstall clinic")
    assert "clinic" not in run("phonoglot plugins list").stdout


def test_wheels_built_from_a_clone_work_without_it(clone, empty_install):
    run, source = empty_install.run, empty_install.folder / "source"
    shutil.copytree(clone, source)
    run("pip wheel ./source --wheel-dir wheels")
    shutil.rmtree(source)
    run("pip install --no-compile --no-index --find-links wheels wheels/phonoglot-0*.whl")
    assert run(HELLO).stdout == "h ə l oʊ w ɝ l d\n"
    for language, text in {"ja": "猫", "zh": "猫", "de": "3 Katzen", "aaa": "ama", "th": "แมวดำ"}.items():
        assert run(f"phonoglot tokenize --strict -l {language} '{text}'").stdout.strip()
    assert "torch" not in run("pip list").stdout
