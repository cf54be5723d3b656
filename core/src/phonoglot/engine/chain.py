"""The backend chain: a batch of distinct words in, their readings out."""

from collections.abc import Callable, Sequence

from phonoglot.engine.guard import Failures, Guarded
from phonoglot.engine.phones import Phones
from phonoglot.files.lexicon import Lexicon
from phonoglot.registry.discovery import Stage
from phonoglot.sounds import ipa
from phonoglot.specs import Backend, Language, Order, Read
from phonoglot.types import Derived, Piece, Reading

_MAX_DEPTH = 4  # of words derived from derived words

Step = tuple[Backend, Guarded[Read]]
# Reads the words that are in another script: by index, the reading and the code of the language that gave it.
ReadForeign = Callable[[Sequence[str]], dict[int, tuple[Reading, str]]]


class Chain:
    def __init__(
        self,
        language: Language,
        backends: Sequence[Stage[Backend]],
        phones: Phones,
        lexicon: Lexicon | None,
        read_foreign: ReadForeign | None,
        stress: bool,
        failures: Failures,
    ) -> None:
        self._language, self._phones, self._lexicon, self._read_foreign = language, phones, lexicon, read_foreign
        steps = [(spec, Guarded(plugin, spec.name, spec.load, failures)) for plugin, spec in backends]
        self._addons = [step for step in steps if step[0].order < Order.LEXICON]
        self._own = [step for step in steps if step[0].order >= Order.LEXICON]
        self._stressing = [step for step in steps if step[0].stress and stress]

    def read(
        self, pieces: Sequence[str | Piece], lowered: Sequence[str], depth: int = 0
    ) -> tuple[list[Reading | None], dict[int, str]]:
        """Each word's reading and, by index, the language of those that another language read."""
        words = [piece if isinstance(piece, str) else piece.text for piece in pieces]
        readings: list[Reading | None] = self._lexicon(words) if self._lexicon else [None] * len(words)
        self._fill(readings, words, lowered, self._addons, depth)
        for index, piece in enumerate(pieces):
            if not isinstance(piece, str) and piece.reading and not readings[index]:
                readings[index] = self._phones.conform(piece.reading, "lexicon")
        guests = {}
        if self._read_foreign:
            pending = [index for index, reading in enumerate(readings) if not reading]
            for number, (reading, code) in self._read_foreign([words[index] for index in pending]).items():
                readings[pending[number]], guests[pending[number]] = reading, code
        self._fill(readings, words, lowered, self._own, depth)
        return readings, guests

    def _lower(self, words: Sequence[str]) -> list[str]:
        return list(map(self._language.lower, words))

    def _fill(
        self,
        readings: list[Reading | None],
        words: Sequence[str],
        lowered: Sequence[str],
        steps: Sequence[Step],
        depth: int,
        lend: bool = True,
    ) -> None:
        """Ask each backend in turn about the words that still have no reading."""
        pending: Sequence[int] = range(len(words))
        for spec, backend in steps:
            pending = [index for index in pending if not readings[index]]
            if not pending:
                return
            keys = list(map((words if spec.cased else lowered).__getitem__, pending))
            if answers := self._ask(backend, list(dict.fromkeys(keys)), depth):
                if lend and self._stressing and not spec.stress:
                    self._lend_stress(answers, depth)
                for index, key in zip(pending, keys, strict=True):
                    readings[index] = answers.get(key)

    def _ask(self, backend: Guarded[Read], words: list[str], depth: int) -> dict[str, Reading]:
        readings, derived, conform = {}, {}, self._phones.conform
        try:
            answers = backend.get()(words)
            if len(answers) != len(words):
                raise ValueError(f"it gave {len(answers)} answers for {len(words)} words")
            for word, answer in zip(words, answers, strict=True):
                if answer is None:
                    continue
                if isinstance(answer, Reading):
                    readings[word] = conform(answer, backend.name)
                elif isinstance(answer, Derived):
                    derived[word] = answer
                else:
                    raise TypeError(f"an answer must be a Reading, a Derived or None, not {type(answer).__name__}")
            if derived and depth < _MAX_DEPTH:
                parts = list(dict.fromkeys(part for answer in derived.values() for part in answer.words if part))
                known = dict(zip(parts, self.read(parts, self._lower(parts), depth + 1)[0], strict=True))
                for word, answer in derived.items():
                    found = [reading for part in answer.words if (reading := known.get(part))]
                    if len(found) == len(answer.words) and (built := answer.build(found)):
                        readings[word] = conform(built, backend.name)
        except Exception as error:
            backend.fail(error)
            return {}
        return readings

    def _lend_stress(self, answers: dict[str, Reading], depth: int) -> None:
        words = [word for word, reading in answers.items() if "ˈ" not in "".join(reading.phonemes)]
        models: list[Reading | None] = [None] * len(words)
        self._fill(models, words, self._lower(words), self._stressing, depth, lend=False)
        for word, model in zip(words, models, strict=True):
            if model:
                reading = answers[word]
                first, *others = (ipa.copy_stress(model.phonemes, p) for p in (reading.phonemes, *reading.variants))
                answers[word] = reading._replace(phonemes=first, variants=tuple(others))
