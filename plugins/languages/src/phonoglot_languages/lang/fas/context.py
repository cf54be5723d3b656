"""Persian's unwritten vowels, and the ezafe."""

from phonoglot import Backend, ContextRule, Order, Token

from .ezafe import Linker
from .reader import Reader


def _notices(token: Token) -> bool:
    return "\u0620" < token.spoken[:1] < "\u06ff"


def phonoglot_backends() -> list[Backend]:
    return [Backend("vowels", Reader, Order.DEFAULT, stress=True)]


def phonoglot_context_rules() -> list[ContextRule]:
    return [ContextRule("ezafe", Linker, _notices)]
