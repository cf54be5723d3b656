import subprocess
import sys
import types

import pytest

from phonoglot import (
    Alphabet,
    Backend,
    ContextRule,
    Edit,
    Extension,
    Language,
    Normalizer,
    Order,
    PhonoglotError,
    PluginError,
    Reading,
    Tokenizer,
    hookimpl,
    read_tokenizer,
)
from phonoglot.testing import check_plugin, installed


def plugin(**hooks):
    return types.SimpleNamespace(
        **{f"phonoglot_{name}": hookimpl(lambda specs=specs: specs) for name, specs in hooks.items()}
    )


def boom(*_):
    raise RuntimeError("boom")


def backend(read):
    return plugin(backends=[Backend("bad", lambda: read, Order.ADDON)])


BROKEN = {
    "hook result": plugin(backends=["nonsense"]),
    "load": plugin(backends=[Backend("bad", boom, Order.ADDON)]),
    "read": backend(boom),
    "count": backend(lambda words: []),
    "type": backend(lambda words: ["x" for _ in words]),
    "normalizer": plugin(normalizers=[Normalizer("bad", lambda: boom)]),
    "trigger": plugin(normalizers=[Normalizer("bad", lambda: boom, boom)]),
    "offsets": plugin(normalizers=[Normalizer("bad", lambda: lambda text: [Edit(0, 9999, "a")])]),
    "tokenizer": plugin(tokenizers=[Tokenizer("bad", lambda: lambda chunk: [chunk[1:]])]),
    "rule": plugin(context_rules=[ContextRule("bad", lambda: boom)]),
    "rule's answer": plugin(context_rules=[ContextRule("bad", lambda: lambda tokens, indices: {0: "a"})]),
    "extension": plugin(extensions=[Extension("bad", boom)]),
    "corrections": plugin(backends=[Backend("bad", lambda: boom, corrections=True)]),
    "alphabet": plugin(alphabets=[Alphabet("ipa", boom)]),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_failing_plugin_stops_the_call_and_is_named(say, fault):
    with installed("broken", BROKEN[fault]):
        with pytest.raises(PluginError, match=r"'broken'.*PHONOGLOT_DISABLE=broken"):
            say("10 tie")
        assert check_plugin("broken")


@pytest.mark.parametrize("error", [TimeoutError, MemoryError, KeyboardInterrupt, RuntimeError])
@pytest.mark.parametrize("moment", ["load", "read"])
def test_an_error_is_raised_as_itself_and_leaves_the_tokenizer_usable(error, moment):
    errors = {moment: error}

    def pass_by(now, result):
        if now in errors:
            raise errors.pop(now)
        return result

    def load():
        return pass_by("load", lambda words: pass_by("read", [Reading(("o",)) for _ in words]))

    with installed("broken", plugin(backends=[Backend("bad", load, Order.ADDON)])):
        tokenizer = read_tokenizer("qaa")
        with pytest.raises(PluginError if error is RuntimeError else error):
            tokenizer.tokenize("a 10")
        assert tokenizer.tokenize("a 10") == ["o", "o"]


def test_a_timeout_is_not_taken_for_a_bad_file(say):
    def load():
        try:
            raise TimeoutError
        except OSError:
            raise PhonoglotError("cannot read the model") from None

    with installed("broken", plugin(backends=[Backend("bad", load, Order.ADDON)])), pytest.raises(TimeoutError):
        say("a")


def test_a_pack_replaces_a_generic_language():
    with installed("a", plugin(languages=[Language("qaa", "Generic", lambda: "a", generic=True)])):
        assert read_tokenizer("qaa").language.name == "Toyish"


def test_stress_is_lent_to_a_backend_without_it(say):
    with installed("addon", backend(lambda words: [Reading(("s", "o")) for _ in words])):
        assert say("ten", stress=True) == "s ˈo"


def test_a_model_with_its_own_phones_reads_alone():
    spec = Backend("model", lambda: lambda words: [Reading(("P1",)) for _ in words], phones=lambda: ["P1", "P2"])
    with installed("model", plugin(backends=[spec])):
        tokenizer = read_tokenizer("qaa")
        assert tokenizer.tokenize("the ant ᚠ") == ["P1"] * 3
        assert list(tokenizer.vocabulary)[4:] == ["P1", "P2"]


@pytest.mark.parametrize(
    ("broken", "advice"),
    [
        (backend(lambda words: [Reading((word,)) for word in words]), "Decline a word"),
        (backend(lambda words: [Reading(()) for _ in words]), "as silence"),
        (backend(lambda words: [Reading(("a",) * len(words)) for _ in words]), "alone and in a batch"),
        (plugin(normalizers=[Normalizer("n", lambda: lambda t: [Edit(0, 0, "a")], str.isdigit)]), "Widen `trigger`"),
    ],
)
def test_the_check_says_what_to_change(broken, advice):
    with installed("broken", broken):
        assert advice in " ".join(check_plugin("broken"))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("raise RuntimeError('boom')", "boom"),
        ("raise SystemExit(3)", "SystemExit"),
        ("from phonoglot import hookimpl\n@hookimpl\ndef phonoglot_backends(lang): ...", "lang"),
        ("from phonoglot import hookimpl\n@hookimpl\ndef phonoglot_backend(): ...", "no hook named"),
        ("import numpy", "imports numpy"),
    ],
)
def test_installed_plugins_that_load_badly(tmp_path, source, expected):
    (tmp_path / "bad.py").write_text(source)
    info = tmp_path / "bad-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: bad\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[phonoglot]\nbad = bad\n")
    code = (
        "import os, phonoglot.testing as t, phonoglot as p; os.environ['PYTHONPATH'] = '.';"
        "print(t.check_plugin('bad'), [x.name for x in p.plugins() if not x.error])"
    )
    result = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert expected in result.stdout
    assert "'core'" in result.stdout
