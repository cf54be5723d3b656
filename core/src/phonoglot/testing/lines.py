"""Checks of the stages that see a whole text. Each yields what to change."""

from collections.abc import Iterator, Sequence

from phonoglot.engine.spans import checked_spans
from phonoglot.errors import PhonoglotError, PluginError
from phonoglot.specs import Annotator, Language, Markup
from phonoglot.text.scripts import has_letter
from phonoglot.text.words import split_words
from phonoglot.tokenizer import PhonemeTokenizer
from phonoglot.types import Annotation, Token


def check_annotator(annotator: Annotator, language: Language, texts: Sequence[str]) -> Iterator[str]:
    annotate = annotator.load()
    cut = [[word for chunk in text.split() for word in split_words(chunk, language.letters)] for text in texts]
    lines = [[Token(word, language.lower(word), None, "", language.code) for word in words] for words in cut]
    lines = [line for line in lines if any(annotator.trigger(token) for token in line if has_letter(token.text))]
    answers = annotate(lines) if lines else []
    if len(answers) != len(lines):
        yield f"it gave {len(answers)} answers for {len(lines)} lines. Give one each, with {{}} for no change."
    for line, answer in zip(lines, answers, strict=True):
        text = " ".join(token.text for token in line)[:40]
        if not all(0 <= index < len(line) and isinstance(own, Annotation) for index, own in answer.items()):
            yield f"its answer for {text!r} is not a mapping from indices of that line to Annotations."
        if annotate([line])[0] != answer:
            yield f"{text!r} is annotated differently alone and in a batch. Make a note depend on its line only."


def check_markup(markup: Markup, language: Language, texts: Sequence[str]) -> Iterator[str]:
    parse, tokenizer = markup.load(), PhonemeTokenizer(language.tag, markup=markup.name)
    for text in texts:
        try:
            if checked_spans(parse(text), text) != checked_spans(parse(text), text):
                yield f"two calls parse {text[:40]!r} differently. Keep no state between calls."
            tokenizer.analyze(text)
        except PluginError:
            raise
        except PhonoglotError:
            continue  # it may refuse a broken document
