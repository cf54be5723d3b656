"""`phonoglot explain`."""

from typing import Any

import click

from phonoglot import PhonemeTokenizer, Stage, Utterance, Word, clean, read_tokenizer
from phonoglot_cli.console import one_line, table
from phonoglot_cli.guesses import GuessNotice
from phonoglot_cli.options import TokenizerCommand, input_options, language_or_model
from phonoglot_cli.streams import open_source

HEADINGS = ("Text", "Spoken", "Phonemes", "Source", "Confidence", "Detail")


@click.command(cls=TokenizerCommand, without=["strict", "vocabulary", "word_separator", "punctuation"])
@input_options
def explain(
    language: str | None,
    text: tuple[str, ...],
    input_paths: tuple[str | None, ...],
    encoding: str,
    options: dict[str, Any],
) -> None:
    """Show the stages in running order, and how each word of TEXT, a file or stdin got its reading."""
    tokenizer = read_tokenizer(language_or_model(language, options), **options)
    notice = GuessNotice(tokenizer)
    for number, path in enumerate(input_paths):
        with open_source(text, path, encoding) as source:
            if not number:
                click.echo("\n".join(stage_table(tokenizer)))
            for line in filter(str.strip, source.lines()):
                utterance = tokenizer.analyze(line)
                notice.check([utterance])
                click.echo("\n".join(["", *word_table(utterance, tokenizer)]))


def stage_table(tokenizer: PhonemeTokenizer) -> list[str]:
    stages, language = tokenizer.stages, tokenizer.language
    kinds: dict[str, list[Stage[Any]]] = {
        "Normalizers": [stage for stage in stages.normalizers if not stage.spec.says],
        "Tokenizer": stages.tokenizers[:1],
        **({"Annotators": stages.annotators} if stages.annotators else {}),
        "Backends": stages.backends,
        **({"Word rules": stages.word_rules} if stages.word_rules else {}),
        "Context rules": stages.context_rules,
        "Alphabet": [stage for stage in stages.alphabets if stage.spec.name == tokenizer.options.alphabet][:1],
    }
    lines = [f"{'Language:':15}{language.name} ({language.tag})"]
    for kind, found in kinds.items():
        lines.append(f"{kind + ':':15}" + (" > ".join(f"{s.spec.name} ({s.plugin})" for s in found) or "none"))
    return list(map(one_line, lines))


def _detail(word: Word, tokenizer: PhonemeTokenizer) -> str:
    """The word's detail. What its backend explains on demand takes the place of the first part."""
    own = [spec.explain for _, spec in tokenizer.stages.backends if spec.name == word.source and spec.explain]
    if own and word.language == tokenizer.language.code and (more := own[0](word.spoken)):
        return "; ".join([more, *word.detail.split("; ")[1:]])
    return word.detail


def _rewritten(text: str, tokenizer: PhonemeTokenizer) -> dict[str, str]:
    """By what was written, the reason that a normalizer gives for rewriting it."""
    line = clean(text)
    found = (pair for _, spec in tokenizer.stages.normalizers if spec.explain for pair in spec.explain(line))
    return {line[edit.start : edit.end]: reason for edit, reason in found if reason}


def word_table(utterance: Utterance, tokenizer: PhonemeTokenizer) -> list[str]:
    """A row for each word and each problem, in the order of the text."""
    notes = {(problem.start, problem.end): problem for problem in utterance.problems}
    rows: list[tuple[int, tuple[str, ...]]] = []
    previous, reasons = None, _rewritten(utterance.text, tokenizer)
    for word in utterance.words:
        span = word.start, word.end
        details = [_detail(word, tokenizer)]
        if span != previous and (reason := reasons.get(clean(word.text))):
            details.insert(0, f"written out by {reason}")
        if word.variants:
            details.append("also " + ", ".join(" ".join(variant) for variant in word.variants))
        if problem := notes.pop(span, None):
            details.append(f"problem: {problem.message}")
        source = word.source if word.language == tokenizer.language.code else f"{word.source} ({word.language})"
        written = "" if span == previous else word.text  # once for all the words of "$3.50"
        phonemes, detail = " ".join(word.phonemes), "; ".join(filter(None, details))
        rows.append((word.start, (written, word.spoken, phonemes, source, f"{word.confidence:.2f}", detail)))
        previous = span
    for problem in notes.values():
        rows.append((problem.start, (problem.text, "", "", "", "", f"problem: {problem.message}")))
    return table([HEADINGS, *(row for _, row in sorted(rows, key=lambda row: row[0]))])
