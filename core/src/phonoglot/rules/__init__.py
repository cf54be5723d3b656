"""Rule tables: spelling, sound changes and stress. `docs/rules.md` is their reference.

`rows` reads a file into rules, whose cells `patterns` parses. A batch of words is one string with a line for each word
and a character for each symbol (`letters`, `sounds`), and each rule is one scan of it (`spelling`, `rewrite`).
"""
