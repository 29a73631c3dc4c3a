"""Dates given by their place in the calendar: "3/4", "Fri 12th", "the first Monday in May", "Christmas Eve"."""

import re
from calendar import monthrange
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from slotwise.values.calendar_words import MONTHS, WEEKDAYS
from slotwise.values.holidays import HOLIDAYS, holiday, nth_weekday
from slotwise.values.outlook import Outlook, add_months

STEPS = {"last": -1, "this": 0, "next": 1}

_WEEKDAY = "|".join(WEEKDAYS)
_DAY = r"(?P<day>\d\d?)(?: ?(?:st|nd|rd|th))?"
_MONTH = rf"(?:(?:this|coming|(?P<side>next|last)) )?(?P<month>{'|'.join(MONTHS)})"
_YEAR = r"(?: (?:in )?(?P<year>\d{4}|(?:19|20) \d\d|\d\d|(?:this|next|last) year))?"
_PERIOD = rf"(?:in )?(?:{_MONTH}{_YEAR}|(?:(?P<step>this|next|last) )?month)"
# Each is compiled on first use, to keep the import quick.
_FORMS = (
    rf"{_DAY}(?: day)?(?: {_PERIOD})?",
    rf"{_MONTH} {_DAY}{_YEAR}",
    rf"(?P<step>this|next|last) month {_DAY}",
    rf"(?P<year>\d{{4}}) {_MONTH} {_DAY}",
    rf"(?P<edge>start|end|last day|last) {_PERIOD}",
    r"(?P<edge>end) (?:(?P<year>\d{4}|(?:this|next|last) year)|year)(?P<december>)",
    r"month (?P<edge>end)",
    rf"(?:(?P<nth>[1-5])(?:st|nd|rd|th)|last) (?P<weekday>{_WEEKDAY}) {_PERIOD}",
    rf"(?:(?:this|(?P<side>next|last)) )?(?P<holiday>{'|'.join(HOLIDAYS)})(?: day)?{_YEAR}",
)
_WITH_WEEKDAY = re.compile(rf"(?:(?:this|next|last|coming) )*({_WEEKDAY}) (.+)|(.+) ({_WEEKDAY})")
_YEAR_FIRST = re.compile(r"(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)|((?:19|20)\d\d)(\d\d)(\d\d)")
# Without a year or a leading zero, 12-14 is a range.
_YEAR_LAST = re.compile(
    r"(\d\d?)[-/. ](\d\d?)[-/. ](\d{4}|(?:19|20) \d\d|\d\d)|(\d\d?)(?:[/.]|(?<=0\d)-|-(?=0))(\d\d?)"
)
_DAY_OF_NTH = re.compile(r"(\d\d?)(?:st|nd|rd|th) (\d\d?)(?:st|nd|rd|th) (\d{4}|(?:19|20) \d\d|\d\d)")
_MONTH_AND_YEAR = re.compile(r"[a-z]+ (?:19|20) \d\d")


def read_named_date(text: str, outlook: Outlook) -> list[date]:
    if days := _read(text, outlook, None):
        return days
    if not (found := _WITH_WEEKDAY.fullmatch(text)):
        return []
    weekday = WEEKDAYS.index(found[1] or found[4])
    days = _read(found[2] or found[3], outlook, weekday)
    if len(days) == 1 and days[0].weekday() != weekday:  # One of the two is a slip, and we cannot tell which.
        return sorted((days[0], days[0] + timedelta((weekday - days[0].weekday() + 3) % 7 - 3)))
    return [day for day in days if day.weekday() == weekday] or days


def _read(text: str, outlook: Outlook, weekday: int | None) -> list[date]:
    with suppress(ValueError):  # There is no such day.
        if found := _YEAR_FIRST.fullmatch(text):
            return [date(*(int(part) for part in found.groups() if part))]
        if found := _DAY_OF_NTH.fullmatch(text):  # "the ninth of the fourth, eighty five"
            return _in_year(partial(date, month=int(found[2]), day=int(found[1])), found[3], outlook, weekday)
        if found := _YEAR_LAST.fullmatch(text):
            return _numeric(int(found[1] or found[4]), int(found[2] or found[5]), found[3], outlook, weekday)
        for form in _FORMS:
            if (found := re.fullmatch(form, text)) and not _MONTH_AND_YEAR.fullmatch(text):
                return _from_parts({k: v for k, v in found.groupdict().items() if v is not None}, outlook, weekday)
    return []


def _numeric(first: int, second: int, year: str | None, outlook: Outlook, weekday: int | None) -> list[date]:
    readings = []
    for day, month in dict.fromkeys(((first, second), (second, first))):
        with suppress(ValueError):
            readings += _in_year(partial(date, month=month, day=day), year, outlook, weekday)
    if len(readings) == 2 and outlook.day_first is not None:
        return [readings[0 if outlook.day_first else 1]]
    return sorted(readings)


def _from_parts(parts: dict[str, str], outlook: Outlook, weekday: int | None) -> list[date]:
    if "side" in parts:
        past = parts["side"] == "last"
        outlook = Outlook(outlook.today + timedelta(-1 if past else 1), past, outlook.day_first)
    if "holiday" in parts:
        return _in_year(partial(holiday, parts["holiday"]), parts.get("year"), outlook, weekday)
    make = partial(_day_of_month, parts)
    if "month" in parts or "december" in parts:
        month = MONTHS.index(parts.get("month", "december")) + 1
        return _in_year(lambda year: make(year, month), parts.get("year"), outlook, weekday)
    if "step" in parts:
        moved = add_months(outlook.today, STEPS[parts["step"]])
        return [make(moved.year, moved.month)]
    return outlook.monthly(make, weekday)


def _day_of_month(parts: dict[str, str], year: int, month: int) -> date:
    if "weekday" in parts:
        return nth_weekday(year, month, WEEKDAYS.index(parts["weekday"]), int(parts.get("nth", -1)))
    if "edge" in parts:
        return date(year, month, 1 if parts["edge"] == "start" else monthrange(year, month)[1])
    return date(year, month, int(parts["day"]))


def _in_year(make: Callable[[int], date], year: str | None, outlook: Outlook, weekday: int | None) -> list[date]:
    if year is None:
        return outlook.yearly(make, weekday)
    if year.endswith("year"):
        return [make(outlook.today.year + STEPS[year.split()[0]])]
    return [make(outlook.full_year(year.replace(" ", "")))]
