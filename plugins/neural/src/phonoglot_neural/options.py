"""The options of a training run, and defaults that suit the amount of data. Imports nothing heavy."""

import math
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any

from phonoglot import PhonoglotError

CHOICES = {"encoder": ("lstm", "transformer"), "direction": ("backward", "forward", "both")}
SHAPE = ("encoder", "size", "layers", "heads", "members", "max_length")
LIMITS = ("max_steps", "max_minutes", "patience", "beam", "device")
"""Options that may change when a run resumes."""


def _option(kind: type, text: str, low: float = 1, high: float = math.inf) -> Any:
    return field(default=None, metadata={"kind": kind, "help": text, "range": (low, high)})


@dataclass(frozen=True)
class Options:
    """Keyword arguments of `train`. One left as None is chosen by `suited_to`."""

    encoder: str = _option(str, "lstm (the default) or transformer.")
    size: int = _option(int, "Units in each direction of an LSTM. A transformer is twice as wide.", 4, 4096)
    layers: int = _option(int, "Encoder layers.", 1, 64)
    heads: int = _option(int, "Attention heads of a transformer.")
    members: int = _option(int, "Networks in the ensemble. Each adds its own time to training and reading.", 1, 64)
    max_length: int = _option(int, "Longer words are left out of training and read in pieces (default 64).", 2, 1024)
    direction: str = _option(str, "Decode backward from the last letter, forward, or both: half the members each.")
    ngrams: int = _option(int, "Also count runs of up to this many letters with their sounds (default 0: none).", 0, 12)
    dropout: float = _option(float, "The share of units dropped in training.", 0, 0.9)
    weight_decay: float = _option(float, "Weight decay.", 0, 10)
    smoothing: float = _option(float, "Label smoothing, towards each letter's usual sounds.", 0, 1)
    learning_rate: float = _option(float, "The peak learning rate.", 1e-9, 1)
    batch_size: int = _option(int, "Words in a step.")
    balance: float = _option(float, "Draw a language in proportion to its size raised to this (default 0.6).", 0, 1)
    max_steps: int = _option(int, "The length of the run in steps.")
    max_minutes: float = _option(float, "Fit the run into this many minutes of training.", 1e-6)
    patience: int = _option(int, "Stop after this many validations without a gain. A full run has 20.")
    beam: int = _option(int, "The beam with which the model will read (default 1: greedy).", 1, 1000)
    seed: int = _option(int, "The random seed (default 0).", 0, 2**32)
    device: str = _option(str, "cpu (the default) or cuda.")

    def __post_init__(self) -> None:
        for option in fields(self):
            value, (low, high) = getattr(self, option.name), option.metadata["range"]
            if value is not None and option.metadata["kind"] is not str and not low <= value <= high:
                wanted = f"at least {low}" if high == math.inf else f"between {low} and {high}"
                raise PhonoglotError(f"{option.name} must be {wanted}, not {value}.")
        for name, choices in CHOICES.items():
            if (value := getattr(self, name)) not in (None, *choices):
                raise PhonoglotError(f"{name} must be {' or '.join(choices)}, not {value!r}.")
        if self.encoder == "transformer" and self.size and self.heads and 2 * self.size % self.heads:
            raise PhonoglotError(f"{self.heads} heads do not divide the transformer's width, {2 * self.size}.")

    def given(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value is not None}

    def suited_to(self, words: int, fine_tuning: bool = False) -> "Options":
        """These options, with each gap filled for a training set of this many entries."""
        passes, tier = next((passes, tier) for most, passes, tier in BY_AMOUNT if words <= most)
        steps = max(100, math.ceil(passes * words / (self.batch_size or tier.batch_size)))
        pace = {"max_steps": steps // 2, "learning_rate": 0.002} if fine_tuning else {"max_steps": steps}
        return replace(DEFAULTS, **tier.given() | pace | self.given())


DEFAULTS = Options(
    encoder="lstm",
    layers=2,
    heads=4,
    max_length=64,
    direction="both",
    ngrams=0,
    weight_decay=0.15,
    smoothing=0.05,
    learning_rate=0.005,
    balance=0.6,
    max_minutes=math.inf,
    patience=8,
    beam=1,
    seed=0,
    device="cpu",
)
# The most entries, passes over the data, and the options that suit them.
BY_AMOUNT = [
    (3_000, 40, Options(size=64, members=6, dropout=0.4, batch_size=32, learning_rate=0.007)),
    (30_000, 35, Options(size=128, members=2, dropout=0.35, batch_size=64)),
    (math.inf, 25, Options(size=160, members=1, dropout=0.2, batch_size=128)),
]
