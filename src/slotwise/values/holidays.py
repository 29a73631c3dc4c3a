"""Days known by name, where English speakers agree on the date. Mother's Day, say, differs by country."""

from calendar import monthrange
from datetime import date, timedelta

_FIXED = {
    "christmas": (12, 25),
    "christmas eve": (12, 24),
    "boxing": (12, 26),
    "new years": (1, 1),
    "new year": (1, 1),
    "new years eve": (12, 31),
    "new year eve": (12, 31),
    "nye": (12, 31),
    "hogmanay": (12, 31),
    "valentines": (2, 14),
    "st valentines": (2, 14),
    "st patricks": (3, 17),
    "april fools": (4, 1),
    "halloween": (10, 31),
    "bonfire": (11, 5),
}
_FROM_EASTER = {"good friday": -2, "easter saturday": -1, "easter": 0, "easter sunday": 0, "easter monday": 1}
# Month, weekday, which of them, and days after that.
_BY_WEEKDAY = {"thanksgiving": (11, 3, 4, 0), "black friday": (11, 3, 4, 1), "memorial": (5, 0, -1, 0)}
_BY_WEEKDAY |= {"labor": (9, 0, 1, 0)}

HOLIDAYS = (*_FIXED, *_FROM_EASTER, *_BY_WEEKDAY)


def holiday(name: str, year: int) -> date:
    if name in _FIXED:
        return date(year, *_FIXED[name])
    if name in _FROM_EASTER:
        return _easter(year) + timedelta(_FROM_EASTER[name])
    month, weekday, which, later = _BY_WEEKDAY[name]
    return nth_weekday(year, month, weekday, which) + timedelta(later)


def nth_weekday(year: int, month: int, weekday: int, which: int) -> date:
    """`which` counts from 1, and -1 is the last. Raises ValueError if the month has no such day."""
    first, length = monthrange(year, month)
    day = 1 + (weekday - first) % 7
    return date(year, month, day + 7 * (which - 1 if which > 0 else (length - day) // 7))


def _easter(year: int) -> date:
    """The anonymous Gregorian algorithm."""
    golden, (century, rest) = year % 19, divmod(year, 100)
    moon = (19 * golden + century - century // 4 - (century - (century + 8) // 25 + 1) // 3 + 15) % 30
    to_sunday = (32 + 2 * (century % 4) + 2 * (rest // 4) - moon - rest % 4) % 7
    return date(year, 3, 22) + timedelta(moon + to_sunday - 7 * ((golden + 11 * moon + 22 * to_sunday) // 451))
