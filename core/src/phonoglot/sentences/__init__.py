"""Cutting a text, or a stream of its pieces, into sentences."""
