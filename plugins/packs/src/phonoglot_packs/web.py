"""Web addresses, e-mail addresses and file names."""

import re
from collections.abc import Callable, Mapping

# Endings that are also words count only after "www." or "@", since "done.it" may just lack a space.
_ENDINGS = (
    "com|org|net|edu|gov|mil|info|biz|io|ai|app|dev|tv|co|uk|ca|au|nz|de|fr|jp|cn|ru|eu|nl|ch|br|ly|"
    "txt|pdf|docx?|xlsx?|pptx?|csv|json|xml|yaml|html?|php|py|js|exe|zip|jpe?g|png|gif|svg|wav|mp[34]|md|"
    "COM|ORG|NET|PDF"
)
_PATH = r"[\w!#-/:;=?@\[-`{-~]*[\w#$%&*+/=@~-]"  # it leaves the punctuation after it to the sentence
# Where words are not spaced, match with `re.ASCII`.
ADDRESS = (
    rf"(?<![\w.+%-])(?:(?i:[a-z]{{2,9}}://|www\.|mailto:){_PATH}"
    r"|[\w.+%-]++@[\w-]++(?:\.[\w-]++)++"
    rf"|(?:[\w-]++\.)+(?:{_ENDINGS})\b(?![-'@]|\.\w)(?::\d{{2,5}})?(?:/(?:{_PATH})?)?)"
)
_PART = re.compile(r"[^\W\d_]+|\d+|.")


def say_address(address: str, marks: Mapping[str, str], say_digits: Callable[[str], str]) -> list[str]:
    """Its runs of letters as they are, and the words for its marks and its runs of digits."""
    return [say_digits(part) if part.isdecimal() else marks.get(part, part) for part in _PART.findall(address)]
