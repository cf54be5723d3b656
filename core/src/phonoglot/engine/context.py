"""What happens to a line once its words are read: context rules, and an alphabet that sees the whole of it."""

from collections.abc import Collection, Mapping, Sequence
from itertools import compress

from phonoglot.engine.guard import Guarded
from phonoglot.engine.output import Output
from phonoglot.engine.phones import Phones
from phonoglot.engine.pins import FIXED
from phonoglot.engine.slots import Row, Slots
from phonoglot.registry.discovery import Stage
from phonoglot.specs import ContextRule, Revise
from phonoglot.types import Reading, Token, respelled


class Context:
    """It fills the slots, since each new one must be written out and shown to the rules' triggers."""

    def __init__(
        self,
        code: str,
        rules: Sequence[Stage[ContextRule]],
        phones: Phones,
        output: Output,
        correcting: Collection[str],
        keep_foreign: bool,
    ) -> None:
        self._code, self._phones, self._output = code, phones, output
        self._correcting, self._keep_foreign = correcting, keep_foreign
        self._rules = [(spec, Guarded(plugin, spec, code)) for plugin, spec in rules]
        self.forget()

    def forget(self) -> None:
        self.slots = Slots(len(self._rules))

    def fill(self, tokens: list[Token]) -> None:
        slots, first = self.slots, len(self.slots.tokens)
        slots.outputs += self._output.write(tokens)
        slots.tokens += tokens
        slots.problems.update([slot for slot, t in enumerate(tokens, first) if t.reading and t.reading.problem])
        if self._rules:
            words = {slot: token for slot, token in enumerate(tokens, first) if token.reading}
            for triggering, (spec, rule) in zip(slots.triggering, self._rules, strict=True):
                triggering.update(compress(words, rule.ask(spec.trigger, words.values())))
            if names := self._correcting:
                slots.settled.update([slot for slot, t in words.items() if t.reading and t.reading.source in names])

    def run(self, rows: list[Row]) -> None:
        for triggering, (spec, rule) in zip(self.slots.triggering, self._rules, strict=True):
            due = [n for n, row in enumerate(rows) if not triggering.isdisjoint(row)] if triggering else None
            if due and any(answers := rule.run(self._ask, rule, triggering, rows, due)):
                rule.use(self._take, answers, spec, rows, due)
        if self._output.sees_lines:
            self._write_lines(rows)

    def _ask(
        self, rule: Guarded[Revise], triggering: set[int], rows: list[Row], due: list[int]
    ) -> list[Mapping[int, Reading]]:
        revise, token_of = rule.get(), self.slots.tokens.__getitem__
        return [
            revise(list(map(token_of, row)), [index for index, slot in enumerate(row) if slot in triggering])
            for row in map(rows.__getitem__, due)
        ]

    def _take(self, answers: list[Mapping[int, Reading]], rule: ContextRule, rows: list[Row], due: list[int]) -> None:
        settled = self.slots.settled if rule.chooses else ()
        for number, changes in compress(zip(due, answers, strict=True), answers):
            row = list(rows[number])
            for index, reading in changes.items():
                if row[index] not in settled:
                    row[index] = self._revise(row[index], reading, rule.name)
            rows[number] = tuple(row)

    def _revise(self, slot: int, reading: Reading, rule: str) -> int:
        """The slot of a word with the reading that a rule gave it."""
        change, numbers = (slot, reading, rule), self.slots.numbers
        if (known := numbers.get(change)) is not None:
            return known
        token, is_settled = self.slots.tokens[slot], slot in self.slots.settled
        old = token.reading or Reading(())
        if reading == token.reading or old.source in FIXED or (self._keep_foreign and token.language != self._code):
            return slot
        if old.detail and (is_settled or token.spelling != token.text):  # it still names its row or its spelling
            own = reading.detail.removeprefix(old.detail).lstrip("; ")
            reading = reading._replace(detail=f"{old.detail}; {own or f'changed by {rule}'}")
        elif reading.source and not reading.detail:
            reading = reading._replace(detail=f"changed by {rule}")
        if is_settled:
            reading = reading._replace(problem=reading.problem or old.problem)
        self.fill([respelled(token._replace(reading=self._phones.conform(reading, rule)), token.spelling)])
        if is_settled:
            self.slots.settled.add(numbers[change])
        return numbers[change]

    def _write_lines(self, rows: list[Row]) -> None:
        token_of = self.slots.tokens.__getitem__
        for number, outputs in enumerate(self._output.write_lines(list(map(token_of, row)) for row in rows)):
            if outputs:
                row = list(rows[number])
                for index, output in outputs.items():
                    row[index] = self.slots.rewritten(row[index], output)
                rows[number] = tuple(row)
