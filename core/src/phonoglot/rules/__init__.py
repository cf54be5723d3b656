"""Spelling rules, from a table."""
