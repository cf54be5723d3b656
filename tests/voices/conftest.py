import runpy
from pathlib import Path

import pytest

TINY = runpy.run_path(str(Path(__file__).with_name("tiny_voice.py")))


@pytest.fixture
def symbols():
    return TINY["SYMBOLS"]


@pytest.fixture
def make_voice(tmp_path):
    return lambda **settings: TINY["write_voice"](tmp_path / "voice.onnx", **settings)
