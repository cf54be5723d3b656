"""Vowelled words, and the article before a sun letter."""

from phonoglot import Backend, ContextRule, Order

from . import article, vowelled


def phonoglot_backends() -> list[Backend]:
    return [Backend("vowelled", lambda: vowelled.read, Order.LEXICON - 10)]


def phonoglot_context_rules() -> list[ContextRule]:
    return [ContextRule("assimilation", lambda: article.assimilate, article.notices)]
