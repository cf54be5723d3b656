"""`PhonemeTokenizer.sentences`."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from phonoglot.engine.pipeline import Pipeline
from phonoglot.engine.spans import Parsed
from phonoglot.engine.turns import Turn
from phonoglot.errors import UnreadTextError
from phonoglot.sentences.ends import Ends, Fate
from phonoglot.sentences.fit import HIDDEN, fit
from phonoglot.sentences.sources import Marked, Plain, Written
from phonoglot.types import Sentence, Utterance, Word, as_sentence, with_attributes

# A long piece is read in steps: a small one for a quick first sentence, then larger ones for speed.
_FIRST_STEP, _LAST_STEP = 1_000, 200_000


class _Normalizers:
    """Asks a language's normalizers which periods belong to a word."""

    def __init__(self, pipeline: Pipeline, turn: Turn) -> None:
        self._pipeline, self._turn = pipeline, turn

    def notice(self, chunks: Sequence[str]) -> bool:
        with self._turn.lock:
            return self._pipeline.notices(chunks)

    def fate(self, text: str, index: int) -> Fate:
        with self._turn.lock:
            history = self._pipeline.edits(text)
        fate: Fate = "untouched"
        for edits in history:
            shift = 0
            for start, end, new in edits:
                if start > index:
                    break
                if end > index and not (end == index + 1 and new.rstrip().endswith(".")):
                    return "consumed"
                shift += len(new) - (end - start)
                fate = "kept" if end >= index else fate
            index += shift
        return fate


def _steps(pieces: Iterable[str]) -> Iterator[tuple[str, bool]]:
    size = _FIRST_STEP
    for piece in pieces:
        if not isinstance(piece, str):
            raise TypeError(f"a piece of text must be a string, not {type(piece).__name__}")
        start = 0
        while start < len(piece):
            yield piece[start : start + size], False
            start += size
            size = min(8 * size, _LAST_STEP) if start < len(piece) else size
    yield "", True


def read_sentences(
    pieces: Iterable[str],
    pipeline: Pipeline,
    turn: Turn,
    analyze: Callable[[list[str], int], list[Utterance]],
    max_tokens: int | None,
    separator: str | None,
) -> Iterator[Sentence]:
    ends, done = Ends(_Normalizers(pipeline, turn)), 0
    source = Marked(ends, pipeline.parser) if pipeline.parser else Plain(ends)
    for piece, last in _steps(pieces):
        if not (found := list(source.feed(piece, last))):
            continue
        texts, failure = [written.text for written in found], None
        try:
            utterances = analyze(texts, done)
        except UnreadTextError as error:  # the sentences before it still come out, however the pieces fell
            utterances, failure = analyze(texts[: error.index - done], done), error
        for written, utterance in zip(found, utterances, strict=False):
            sentence = _placed(utterance, written)
            if max_tokens and len(sentence.tokens) > max_tokens:
                yield from fit(sentence, _shown(written.text), max_tokens, separator)
            else:
                yield sentence
        if failure:
            raise failure
        done += len(found)


def _placed(utterance: Utterance, written: Written) -> Sentence:
    """The utterance, with offsets that count from the start of the whole text."""
    shift, new = written.start, tuple.__new__
    words = [new(Word, (word[0], word[1] + shift, word[2] + shift, *word[3:])) for word in utterance.words]
    for index, word in enumerate(utterance.words):
        if type(word) is not Word:
            words[index] = with_attributes(words[index], word.attributes)
    problems = [each._replace(start=each.start + shift, end=each.end + shift) for each in utterance.problems]
    return as_sentence(str(written.text), words, problems, utterance.tokens, shift)


def _shown(text: str) -> str:
    chars = list(text)
    for span in text.spans if isinstance(text, Parsed) else ():
        if span.text is not None:
            chars[span.start : span.end] = span.text[: span.end - span.start].ljust(span.end - span.start, HIDDEN)
    return "".join(chars)
