"""Fills in the week, month or year that a date leaves out."""

import re
from calendar import monthrange
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from slotwise.schema import Slot
from slotwise.values.bounds import date_bound
from slotwise.values.outcome import Context
from slotwise.values.words import wording

_PAST = re.compile(
    r"\b(?:birth|birthday|birthdate|dob|born|purchased?|bought|incident|accident|crash|theft|loss|damaged?|death|died"
    r"|since|happen(?:ed)?|occurred|began|started|noticed|issued|received|arrived|spent|failed|transaction|txn"
    r"|was|were|did|took|went|previous|recent|onset|came)\b"
    # The last day of a stay is still to come; the last visit is not.
    r"|\blast\b(?!(?: \w+)? (?:day|night|date)\b)|\blast \w+ date\b(?<!possible date)"
)
_FUTURE = re.compile(
    r"\b(?:due|expected|will|should|must|next|planned|party|wanted|needed|preferred|to be|to happen)\b"
)


@dataclass(frozen=True)
class Outlook:
    """Where a slot's dates lie, seen from today."""

    today: date
    past: bool
    day_first: bool | None
    first: date | None = None
    last: date | None = None

    @classmethod
    def of(cls, slot: Slot, context: Context) -> "Outlook":
        today, first, last = context.now.date(), date_bound(slot.minimum), date_bound(slot.maximum)
        if last and last <= today:
            past = True
        elif first and first >= today:
            past = False
        else:
            words = " , ".join(wording(slot))
            past = bool(_PAST.search(words)) and not _FUTURE.search(words)
        return cls(today, past, context.day_first, first, last)

    def weekday(self, weekday: int) -> date:
        """The nearest such day other than today."""
        return weekday_from(self.today, weekday, -1 if self.past else 1)

    def yearly(self, make: Callable[[int], date], weekday: int | None = None) -> list[date]:
        """The date in the year that is meant. Eight years either way always hold a 29 February."""
        return self._nearest(_existing(make, range(self.today.year - 8, self.today.year + 9)), weekday, 183)

    def monthly(self, make: Callable[[int, int], date], weekday: int | None = None) -> list[date]:
        now = self.today.year * 12 + self.today.month - 1
        days = _existing(lambda months: make(months // 12, months % 12 + 1), range(now - 4, now + 5))
        return self._nearest(days, weekday, 45)

    def full_year(self, digits: str) -> int:
        if len(digits) > 2:
            return int(digits)
        latest = self.today.year + (0 if self.past else 20)
        return latest - (latest - int(digits)) % 100

    def _nearest(self, days: list[date], weekday: int | None, reach: int) -> list[date]:
        ahead = [day for day in days if (day <= self.today if self.past else day >= self.today)]
        if not ahead:
            return []
        best = ahead[-1 if self.past else 0]
        if weekday is not None and best.weekday() != weekday:
            # "Monday the 8th", said on Wednesday the 10th, can only be the one just gone.
            fitting = [day for day in days if day.weekday() == weekday and abs((day - self.today).days) <= reach]
            best = min(fitting, key=lambda day: (day not in ahead, abs(day - self.today)), default=best)
        if self.first and self.last and not self.first <= best <= self.last:
            allowed = [day for day in days if self.first <= day <= self.last]
            return allowed if len(allowed) == 1 else [best]
        return [best]


def weekday_from(start: date, weekday: int, direction: int) -> date:
    return start + timedelta(direction * ((direction * (weekday - start.weekday()) - 1) % 7 + 1))


def add_months(start: date, count: int) -> date:
    year, month = divmod(start.year * 12 + start.month - 1 + count, 12)
    return date(year, month + 1, min(start.day, monthrange(year, month + 1)[1]))


def _existing(make: Callable[[int], date], numbers: Iterable[int]) -> list[date]:
    days = []
    for number in numbers:
        with suppress(ValueError):
            days.append(make(number))
    return days
