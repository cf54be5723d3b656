"""Limits on input, in characters."""

MAX_TEXT = 2_000_000  # a longer text is refused
MAX_RUN = 2_000  # a longer run of ASCII without a space is reported, not read
MAX_WORD = 200  # a longer word is reported, not read
MAX_SENTENCE = 10_000  # `sentences` cuts a longer one at a pause
