"""Write the part of langcodes that plain tags need, so that they can do without importing it."""

import pathlib

from langcodes.data_dicts import LANGUAGE_ALPHA3, LANGUAGE_ALPHA3_BIBLIOGRAPHIC, TERRITORY_REPLACEMENTS

PATH = pathlib.Path(__file__).parents[1] / "src/phonoglot/registry/data/codes.tsv"


def table() -> str:
    """Each ISO 639-3 code with its two-letter and bibliographic codes, and each region with its former codes."""
    codes = {short: code for short, code in LANGUAGE_ALPHA3.items() if len(short) == 2}
    codes |= {code: codes[short] for short, code in LANGUAGE_ALPHA3_BIBLIOGRAPHIC.items() if code != codes[short]}
    codes |= {old.upper(): new for old, new in TERRITORY_REPLACEMENTS.items() if len(old) == 2}
    rows: dict[str, list[str]] = {}
    for other, code in sorted(codes.items()):
        rows.setdefault(code, []).append(other)
    return "".join(f"{code}\t{' '.join(others)}\n" for code, others in sorted(rows.items()))


if __name__ == "__main__":
    PATH.write_text(table(), "utf-8", newline="\n")
