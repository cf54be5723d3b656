"""Write the table from two-letter and bibliographic language codes to ISO 639-3. Needs langcodes."""

import pathlib

from langcodes.data_dicts import LANGUAGE_ALPHA3, LANGUAGE_ALPHA3_BIBLIOGRAPHIC

WITHDRAWN = {"iw": "heb", "in": "ind", "ji": "yid", "jw": "jav", "mo": "ron", "sh": "hbs", "tl": "tgl"}


def main() -> None:
    codes = {short: code for short, code in LANGUAGE_ALPHA3.items() if len(short) == 2} | WITHDRAWN
    codes |= {code: codes[short] for short, code in LANGUAGE_ALPHA3_BIBLIOGRAPHIC.items() if code != codes[short]}
    rows: dict[str, list[str]] = {}
    for other, code in sorted(codes.items()):
        rows.setdefault(code, []).append(other)
    path = pathlib.Path(__file__).parents[1] / "src/phonoglot/registry/data/codes.tsv"
    path.write_text("".join(f"{code}\t{' '.join(others)}\n" for code, others in sorted(rows.items())), "utf-8")


if __name__ == "__main__":
    main()
