"""The names of symbols, units and currencies."""

from phonoglot_english import FOLDER
from phonoglot_packs.said import read_said

SYMBOLS, ADDRESS_MARKS, UNITS, CURRENCIES, PLURALS, SCALES = read_said(
    FOLDER / "symbols.tsv", ("", "address", "unit", "currency", "plural", "scale")
)
