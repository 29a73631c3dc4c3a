"""Dates given from today or from another date: "next Monday", "in three weeks", "a week on Friday"."""

import re
from datetime import date, timedelta
from decimal import Decimal

from slotwise.values import durations
from slotwise.values.calendar_words import WEEKDAYS
from slotwise.values.named_dates import STEPS, read_named_date
from slotwise.values.outlook import Outlook, add_months, weekday_from

MAX_NESTING = 2
MAX_WORKDAYS = 1000

_NEAR = {"today": 0, "now": 0, "end day": 0, "eod": 0, "same day": 0, "tomorrow": 1, "yesterday": -1}
_DAY = f"({'|'.join(WEEKDAYS)}|weekend)"
_PLAIN = re.compile(
    rf"(?:(this|coming|this coming|next|this next|last|past|this past) )?{_DAY}(?: (coming|gone|next|last))?"
)
_IN_WEEK = re.compile(rf"{_DAY} (?:in )?(this|next|last|coming) week|(this|next|last) weeks? {_DAY}")
_WEEK_BEYOND = re.compile(rf"{_DAY} ((?:week )?(?:after next|before last))")
_BESIDE = re.compile(rf"({'|'.join(WEEKDAYS)}) (after|before) (.+)")
_FROM_TODAY = re.compile(r"(?:in|within|after) (.+?)(?: time| from now| from today)?|(.+) (?:time|later|ahead|out)")
_AGO = re.compile(r"(.+) (?:ago|back)(?: today)?")


def read_date(text: str, outlook: Outlook, depth: int = 0) -> list[date]:
    """Every reading of calendar text: none if it is unreadable, several if it is ambiguous."""
    if text in _NEAR:
        return [outlook.today + timedelta(_NEAR[text])]
    if days := _weekday(text, outlook) or read_named_date(text, outlook):
        return days
    if (found := _FROM_TODAY.fullmatch(text)) and (days := _moved([outlook.today], found[1] or found[2], 1)):
        return days
    if found := _AGO.fullmatch(text):
        return _moved([outlook.today], found[1], -1)
    return _from_other_date(text, outlook, depth + 1) if depth < MAX_NESTING else []


def _weekday(text: str, outlook: Outlook) -> list[date]:
    if found := _PLAIN.fullmatch(text):
        name, which = found[2], found[1] or found[3] or ""
    elif found := _IN_WEEK.fullmatch(text):
        name, which = found[1] or found[4], f"{found[2] or found[3]} week"
    elif found := _WEEK_BEYOND.fullmatch(text):
        name, which = found[1], found[2]
    else:
        return []
    if name == "weekend":
        sunday = _one_weekday(6, which or "this", outlook)
        return [sunday - timedelta(1), sunday]
    return [_one_weekday(WEEKDAYS.index(name), which, outlook)]


def _one_weekday(weekday: int, which: str, outlook: Outlook) -> date:
    today = outlook.today
    in_this_week = today + timedelta(weekday - today.weekday())
    match which.split():
        case ["next"] | ["coming", "week"]:
            return in_this_week + timedelta(7)
        case ["week", side, _]:
            return in_this_week + timedelta(14 if side == "after" else -14)
        case [step, "week"]:
            return in_this_week + timedelta(7 * STEPS[step])
        case ["after", "next"]:
            return weekday_from(today, weekday, 1) + timedelta(7)
        case ["before", "last"]:
            return weekday_from(today, weekday, -1) - timedelta(7)
        case [*_, "last" | "past" | "gone"]:
            return weekday_from(today, weekday, -1)
        case [*_, "coming" | "next"]:
            return weekday_from(today, weekday, 1)
        case ["this"] if in_this_week == today:
            return today
    return outlook.weekday(weekday)


def _from_other_date(text: str, outlook: Outlook, depth: int) -> list[date]:
    if found := _BESIDE.fullmatch(text):
        weekday, direction = WEEKDAYS.index(found[1]), 1 if found[2] == "after" else -1
        return [weekday_from(day, weekday, direction) for day in read_date(found[3], outlook, depth)]
    words = text.removeprefix("in ").split()
    for cut in range(len(words) - 1, 0, -1):
        length, (joint, *rest) = " ".join(words[:cut]), words[cut:]
        if not durations.read_duration(length):
            continue
        if joint in ("from", "after", "before", "ago"):
            start, direction = " ".join(rest), 1 if joint in ("from", "after") else -1
        elif "week" in length or "fortnight" in length:  # "a week on Friday", whose "on" is gone.
            start, direction = " ".join(words[cut:]), 1
            if start not in _NEAR and not _PLAIN.fullmatch(start):  # "the week of 5 May" is no single day.
                return []
        else:
            return []
        if joint == "ago" and start in WEEKDAYS:
            start = f"last {start}"
        return _moved(read_date(start, outlook, depth), length, direction)
    if len(words) > 1 and (words[0] in WEEKDAYS or words[0] in _NEAR):
        if words[1:] in (["week"], ["fortnight"]):  # "Friday week"
            return _moved(read_date(words[0], outlook, depth), words[1], 1)
        days = read_date(" ".join(words[1:]), outlook, depth)
        if words[0] in _NEAR:  # "tomorrow, the 11th"
            return [day for day in days if day == outlook.today + timedelta(_NEAR[words[0]])]
        if words[1] == "in" or words[-1] == "time":  # "Friday in two weeks"
            return [day + timedelta(WEEKDAYS.index(words[0]) - day.weekday()) for day in days]
        return [day for day in days if WEEKDAYS[day.weekday()] == words[0]]
    return []


def _moved(starts: list[date], length: str, direction: int) -> list[date]:
    parts = durations.read_duration(length)
    months, workdays = durations.total(parts, durations.MONTHS), parts.get("workday", Decimal(0))
    days = durations.total(parts, durations.SECONDS) / durations.SECONDS["day"]
    if not parts or months % 1 or days % 1 or workdays % 1 or workdays > MAX_WORKDAYS:
        return []
    moved = [add_months(start, direction * int(months)) + timedelta(direction * int(days)) for start in starts]
    return [_add_workdays(day, int(workdays), direction) for day in moved]


def _add_workdays(day: date, count: int, direction: int) -> date:
    while count:
        day += timedelta(direction)
        count -= day.weekday() < 5
    return day
