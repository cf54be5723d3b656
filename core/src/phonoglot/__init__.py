"""phonoglot turns text into phonemes. Start with `read_tokenizer`.

Import everything from here. `users` declares the names for programs that read text, and `authors` those for plugins.
"""

from typing import TYPE_CHECKING

from phonoglot import authors, users
from phonoglot.authors import *  # noqa: F403
from phonoglot.users import *  # noqa: F403

if not TYPE_CHECKING:  # or `import *` would bring `types` and the other modules too
    __all__ = [*authors.__all__, *users.__all__]

__version__ = "0.1.0"
