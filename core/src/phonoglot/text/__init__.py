"""Text before it has sounds: cleaning, edits and their offsets, scripts and words."""
