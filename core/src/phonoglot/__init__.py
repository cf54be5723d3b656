"""phonoglot turns text into phonemes. Start with `read_tokenizer`.

Import everything from here. `users` declares the names for programs that read text, and `authors` those for plugins.
"""

from phonoglot.authors import *  # noqa: F403
from phonoglot.users import *  # noqa: F403

__version__ = "0.1.0"
