"""One number grammar for all languages, driven by each folder's `numbers.toml`. `docs/numbers.md` lists its keys."""
