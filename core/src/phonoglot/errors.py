"""The errors and the warning that phonoglot raises."""


class PhonoglotError(ValueError):
    """Bad input or a bad option. The message names the cause and is fit to show to a user."""


class UnknownLanguageError(PhonoglotError, LookupError):
    """No installed plugin reads the language."""


class UnreadTextError(PhonoglotError):
    """Under `strict`, part of the text could not be read."""

    index = 0  # which of the call's texts


class PluginError(PhonoglotError):
    """A plugin's hook or stage failed. Its own error is the `__cause__`."""


class PluginWarning(UserWarning):
    """A plugin could not be loaded, and the others went on without it."""
