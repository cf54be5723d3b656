from phonoglot_voices.phonemizer.command import phonemize

phonemize()
