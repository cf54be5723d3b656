"""Abbreviations, and the words that go with numbers."""

from phonoglot_english import FOLDER
from phonoglot_packs.said import read_said


def _table(text: str) -> dict[str, str]:
    """From "short long form, short long form"."""
    return dict(entry.strip().split(" ", 1) for entry in text.split(","))


def _by_period(rows: dict[str, str]) -> tuple[dict[str, str], dict[str, str]]:
    """Those that need no period, and those that do, by their letters."""
    return (
        {short.lower(): said for short, said in rows.items() if short[-1] != "."},
        {short[:-1].lower(): said for short, said in rows.items() if short[-1] == "."},
    )


MONTHS = "January February March April May June July August September October November December".split()
SHORT_MONTHS = {month[:3].lower(): month for month in MONTHS if month != "May"} | {"sept": "September"}
SHORT_DAYS = _table(
    "mon Monday, tue Tuesday, tues Tuesday, wed Wednesday, thu Thursday, thur Thursday, thurs Thursday, fri Friday,"
    "sat Saturday, sun Sunday"
)
_ANYWHERE, _TITLES, _LABELS, _STREETS, STATES = read_said(
    FOLDER / "abbreviations.tsv", ("", "before names", "before numbers", "after names", "after towns")
)
ALWAYS, WITH_PERIOD = _by_period({short: said for short, said in _ANYWHERE.items() if short.rstrip(".").isalpha()})
DOTTED = {short.lower().rstrip("."): said for short, said in _ANYWHERE.items() if "." in short[:-1]}
SLASHED = {short.lower(): said for short, said in _ANYWHERE.items() if "/" in short}
TITLES, TITLES_WITH_PERIOD = _by_period(_TITLES)
BEFORE_NUMBER, BEFORE_NUMBER_WITH_PERIOD = _by_period(_LABELS)
STREETS = {short.lower().rstrip("."): said for short, said in _STREETS.items()}
TITLE_OR_STREET = {"st": ("Saint", "Street"), "dr": ("Doctor", "Drive")}
# The abbreviations that may be expanded in a line with no digit.
ON_THEIR_OWN: frozenset[str] = frozenset().union(
    ALWAYS, TITLES, STREETS, TITLE_OR_STREET, BEFORE_NUMBER, SHORT_MONTHS, SHORT_DAYS.keys() - {"sat", "sun"}
)
ONLY_WITH_PERIOD = frozenset([*WITH_PERIOD, *TITLES_WITH_PERIOD, "mr", "mrs", "ms"])
COMPASS = _table("N North, S South, E East, W West, NE Northeast, NW Northwest, SE Southeast, SW Southwest")
# These mean a state only before a ZIP code.
DOUBTFUL_STATES = frozenset("HI ID IN LA ME MD MS OH OK OR".split())

# A Roman numeral after one of these is a cardinal.
NUMBERED = frozenset(
    """act annex appendix article book bowl canto category chapter class division episode figure grade group level mark
    part phase psalm scene schedule section series stage table tier title type vatican version volume war""".split()
)
# After one of these it is an ordinal.
RULERS = frozenset(
    """Abdullah Albert Alexander Alfonso Amenhotep Baldwin Benedict Boniface Carlos Casimir Catherine Charles Christian
    Clement Cleopatra Conrad Constantine Darius David Edward Elizabeth Felipe Ferdinand Francis Frederick Friedrich
    George Gregory Gustav Harald Henri Henry Innocent Isabella Ivan James John Joseph Julius Leo Leopold Louis Ludwig
    Mary Maximilian Mehmed Michael Mohammed Murad Napoleon Nicholas Otto Paul Pedro Peter Philip Pius Ptolemy
    Rama Ramesses Ramses Richard Robert Sixtus Stephen Thutmose Urban Victor Wilhelm William Xerxes""".split()
)
