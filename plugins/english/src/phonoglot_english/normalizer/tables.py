"""Abbreviations, and the words that go with numbers."""


def _table(text: str) -> dict[str, str]:
    """From "short long form, short long form"."""
    return dict(entry.strip().split(" ", 1) for entry in text.split(","))


MONTHS = "January February March April May June July August September October November December".split()
SHORT_MONTHS = {month[:3].lower(): month for month in MONTHS if month != "May"} | {"sept": "September"}
SHORT_DAYS = _table(
    "mon Monday, tue Tuesday, tues Tuesday, wed Wednesday, thu Thursday, thur Thursday, thurs Thursday, fri Friday,"
    "sat Saturday, sun Sunday"
)
ALWAYS = _table(
    "jr Junior, sr Senior, etc et cetera, vs versus, approx approximately,"
    "dept department, govt government, inc Incorporated, ltd Limited, blvd Boulevard, hwy Highway, pkwy Parkway,"
    "expy Expressway, misc miscellaneous, attn attention, asst assistant, assn Association, intl international,"
    "bldg building, appt appointment, mgmt management, tbsp tablespoon, tsp teaspoon, viz namely"
)
WITH_PERIOD = _table(
    "co Company, corp Corporation, univ University, esp especially, incl including, cf compare, assoc Association,"
    "esq Esquire, calif California, fla Florida, tel telephone"
)
TITLES = _table(
    "prof Professor, sgt Sergeant, lt Lieutenant, capt Captain, cpl Corporal, pvt Private, cmdr Commander, mt Mount,"
    "ft Fort, supt Superintendent, msgr Monsignor, mme Madame, mlle Mademoiselle"
)
TITLES_WITH_PERIOD = _table(
    "gen General, col Colonel, maj Major, adm Admiral, brig Brigadier, rev Reverend, fr Father, hon Honorable,"
    "sen Senator, rep Representative, gov Governor, pres President, det Detective, insp Inspector, rt Right"
)
STREETS = _table("ave Avenue, rd Road, ln Lane, ct Court, pl Place, sq Square, cres Crescent, terr Terrace")
TITLE_OR_STREET = {"st": ("Saint", "Street"), "dr": ("Doctor", "Drive")}
BEFORE_NUMBER = _table(
    "vol volume, vols volumes, pp pages, pg page, ch chapter, chap chapter, figs figures, eq equation, apt apartment,"
    "ste suite, rm room, ext extension, rte Route, ver version"
)
BEFORE_NUMBER_WITH_PERIOD = _table(
    "no number, nos numbers, p page, fig figure, sec section, art article, op opus, para paragraph, ca circa, c circa,"
    "est established, ep episode, pt part, v version"
)
# The abbreviations that may be expanded in a line with no digit.
ON_THEIR_OWN: frozenset[str] = frozenset().union(
    ALWAYS, TITLES, STREETS, TITLE_OR_STREET, BEFORE_NUMBER, SHORT_MONTHS, SHORT_DAYS.keys() - {"sat", "sun"}
)
ONLY_WITH_PERIOD = frozenset([*WITH_PERIOD, *TITLES_WITH_PERIOD, "mr", "mrs", "ms"])
DOTTED = _table("e.g for example, i.e that is, ph.d PhD, a.k.a also known as")
SLASHED = _table("w/ with, w/o without, w/out without, b/c because, c/o care of, n/a N-A, y/o year old")
COMPASS = _table("N North, S South, E East, W West, NE Northeast, NW Northwest, SE Southeast, SW Southwest")
STATES = _table(
    "AL Alabama, AK Alaska, AZ Arizona, AR Arkansas, CA California, CO Colorado, CT Connecticut, DE Delaware,"
    "FL Florida, GA Georgia, HI Hawaii, ID Idaho, IL Illinois, IN Indiana, IA Iowa, KS Kansas, KY Kentucky,"
    "LA Louisiana, ME Maine, MD Maryland, MA Massachusetts, MI Michigan, MN Minnesota, MS Mississippi, MO Missouri,"
    "MT Montana, NE Nebraska, NV Nevada, NH New Hampshire, NJ New Jersey, NM New Mexico, NY New York,"
    "NC North Carolina, ND North Dakota, OH Ohio, OK Oklahoma, OR Oregon, PA Pennsylvania, RI Rhode Island,"
    "SC South Carolina, SD South Dakota, TN Tennessee, TX Texas, UT Utah, VT Vermont, VA Virginia, WA Washington,"
    "WV West Virginia, WI Wisconsin, WY Wyoming"
)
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

# The singular. The plural adds -s to the first word, or is in PLURALS.
UNITS = _table(
    "km kilometer, m meter, cm centimeter, mm millimeter, μm micrometer, µm micrometer, nm nanometer, mi mile, yd yard,"
    "yds yard, ft foot, in inch, ha hectare, kg kilogram, kgs kilogram, g gram, mg milligram, μg microgram,"
    "µg microgram, mcg microgram, lb pound, lbs pound, oz ounce, l liter, L liter, ml milliliter, mL milliliter,"
    "ozs ounce, dl deciliter, dL deciliter, cl centiliter, gal gallon, qt quart, tbsp tablespoon, tsp teaspoon,"
    "ms millisecond,"
    "μs microsecond, µs microsecond, ns nanosecond, s second, sec second, secs second, min minute, mins minute, h hour,"
    "hr hour, hrs hour, wk week, wks week, mo month, mos month, yr year, yrs year, mph mile per hour,"
    "kph kilometer per hour, kmh kilometer per hour, mpg mile per gallon, rpm revolution per minute,"
    "bpm beat per minute, fps frame per second, ppm part per million, psi pound per square inch, Hz hertz,"
    "kHz kilohertz, MHz megahertz, GHz gigahertz, W watt, kW kilowatt, MW megawatt, GW gigawatt, mW milliwatt,"
    "V volt, kV kilovolt, mV millivolt, mA milliamp, Ω ohm, kΩ kilohm, kJ kilojoule, MJ megajoule, cal calorie,"
    "kcal kilocalorie, kN kilonewton, Pa pascal, hPa hectopascal, kPa kilopascal, MPa megapascal, dB decibel,"
    "hp horsepower, Wh watt hour, kWh kilowatt hour, MWh megawatt hour, GWh gigawatt hour, mAh milliamp hour,"
    "KB kilobyte, MB megabyte, GB gigabyte, TB terabyte, PB petabyte, KiB kibibyte, MiB mebibyte, GiB gibibyte,"
    "kbps kilobit per second, Mbps megabit per second, Gbps gigabit per second, px pixel, pts point, mol mole,"
    "mmol millimole, ° degree, º degree, deg degree, °C degree Celsius, °F degree Fahrenheit, °K degree Kelvin,"
    "% percent, ‰ per mille, ¢ cent"
)
PLURALS = _table(
    "foot feet, inch inches, hertz hertz, kilohertz kilohertz, megahertz megahertz, gigahertz gigahertz,"
    "horsepower horsepower, percent percent, per per,"
    "penny pence, yen yen, naira naira, won won, dong dong, baht baht, yuan yuan, paisa paise, real reais"
)
# The unit, and its hundredth.
CURRENCIES = _table(
    "$ dollar/cent, £ pound/penny, € euro/cent, ¥ yen/, ₹ rupee/paisa, ₩ won/, ₽ ruble/kopek, ₺ lira/, ₪ shekel/,"
    "₫ dong/, ₴ hryvnia/, ฿ baht/,"
    "₱ peso/centavo, ₦ naira/, ₿ bitcoin/, US$ US dollar/cent, A$ Australian dollar/cent, AU$ Australian dollar/cent,"
    "C$ Canadian dollar/cent, CA$ Canadian dollar/cent, NZ$ New Zealand dollar/cent, HK$ Hong Kong dollar/cent,"
    "S$ Singapore dollar/cent, R$ real/centavo, Rs rupee/paisa, USD US dollar/cent, EUR euro/cent, GBP pound/penny,"
    "JPY yen/, INR rupee/paisa, CNY yuan/, RMB yuan/, CHF Swiss franc/centime, CAD Canadian dollar/cent,"
    "AUD Australian dollar/cent"
)
SCALES = _table(
    "k thousand, m million, mm million, mn million, mil million, b billion, bn billion, t trillion, tn trillion"
)
