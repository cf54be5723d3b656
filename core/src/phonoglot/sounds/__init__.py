"""Phonemes: IPA, features, inventories and X-SAMPA."""
