"""Users' and packs' files."""
