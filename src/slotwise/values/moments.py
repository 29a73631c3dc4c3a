"""Dates, times and both. A span for one often carries the other, so all three are read alike."""

import re
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from slotwise.schema import Slot
from slotwise.values import durations
from slotwise.values.bounds import out_of_bounds
from slotwise.values.calendar_words import calendar_text
from slotwise.values.dates import read_date
from slotwise.values.outcome import Context
from slotwise.values.outlook import Outlook
from slotwise.values.times import DAY, DAY_PARTS, read_clock
from slotwise.values.words import fold
from slotwise.values.zones import take_zone

MAX_WORDS = 16

_ISO = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[-+]\d\d:?\d\d)?")
_DAY_PART = re.compile(rf"(?:\bin )?\b({'|'.join(DAY_PARTS)})\b")
_FROM_NOW = re.compile(r"(?:in|within|after) (.+?)(?: time| from now)?|(.+) (from now|later|time|ago)")
_LIMIT = re.compile(r"^(?:before|after) ")


@dataclass(frozen=True)
class _Parts:
    days: list[date] = field(default_factory=list)
    clocks: list[timedelta] = field(default_factory=list)
    first_stands: bool = False


def read_moment(slot: Slot, text: str, context: Context) -> list[str]:
    """Every reading, as ISO text of the slot's type."""
    if _ISO.fullmatch(stamp := text.strip().upper()):
        moment = datetime.fromisoformat(stamp)
        return [_iso(slot, _local(moment, moment.tzinfo, context.now))]
    text, zone = take_zone(fold(text))
    text, outlook = calendar_text(text), Outlook.of(slot, context)
    if exact := _from_now(text, context.now):
        return [_iso(slot, exact)]
    parts = _parts(slot, text, outlook)
    if slot.type == "date":
        return [day.isoformat() for day in parts.days]
    moments = []
    for clock in parts.clocks:
        for day in parts.days or [outlook.today]:
            moment = _local(datetime.combine(day, time()) + clock, zone, context.now)
            if not parts.days and slot.type == "datetime":
                moment = _nearest(moment, context.now, past=outlook.past)
            moments.append(_iso(slot, moment))
    if parts.first_stands:
        usual, other = moments[: len(moments) // 2], moments[len(moments) // 2 :]
        ruled_out = all(out_of_bounds(slot, moment) for moment in usual)
        moments = other if ruled_out and not all(out_of_bounds(slot, moment) for moment in other) else usual
    return sorted(set(moments))


def _parts(slot: Slot, text: str, outlook: Outlook) -> _Parts:
    named = _DAY_PART.search(text)
    day_part = named[1] if named else None
    words = _DAY_PART.sub("", text, count=1).split()
    if not 0 < len(words) <= MAX_WORDS:
        return _Parts()
    whole = " ".join(words)
    if slot.type == "date":
        if days := read_date(whole, outlook) or read_date(_LIMIT.sub("", whole), outlook):
            return _Parts(days)
    elif (clock := read_clock(_LIMIT.sub("", whole), day_part))[0]:
        return _Parts([], *clock)
    elif re.search(r"\d{4}$", whole) and read_date(whole, outlook):  # In "12 May 2027" there is no 20:27.
        return _Parts()
    for cut in range(1, len(words)):
        for day_words, clock_words in ((words[:cut], words[cut:]), (words[-cut:], words[:-cut])):
            # A bare number is no date here, or "7 30" would be the 7th at some hour.
            if "".join(day_words).isdecimal():
                continue
            clock = read_clock(_LIMIT.sub("", " ".join(clock_words)), day_part)
            if clock[0] and (days := read_date(" ".join(day_words), outlook)):
                return _Parts(days, *clock)
    return _Parts()


def _from_now(text: str, now: datetime) -> datetime | None:
    if text == "now":
        return now
    found = _FROM_NOW.fullmatch(text)
    parts = durations.read_duration(found[1] or found[2]) if found else {}
    if not found or not parts.keys() & {"hour", "minute", "second"} or not parts.keys() <= durations.SECONDS.keys():
        return None
    length = timedelta(seconds=float(durations.total(parts, durations.SECONDS))) * (-1 if found[3] == "ago" else 1)
    # Through UTC, so that an hour is an hour on the night when the clocks change.
    return (now.astimezone(UTC) + length).astimezone(now.tzinfo) if now.tzinfo else now + length


def _local(moment: datetime, zone: tzinfo | None, now: datetime) -> datetime:
    """In the user's zone. If that is unknown, the clock time stays as it was said."""
    if zone and now.tzinfo:
        return moment.replace(tzinfo=zone).astimezone(now.tzinfo)
    return moment.replace(tzinfo=now.tzinfo)


def _nearest(moment: datetime, now: datetime, *, past: bool) -> datetime:
    """The next time that the clock shows this, or the last."""
    now = now.replace(second=0, microsecond=0)
    return now - (now - moment) % DAY if past else now + (moment - now) % DAY


def _iso(slot: Slot, moment: datetime) -> str:
    if slot.type == "date":
        return moment.date().isoformat()
    return (moment.time() if slot.type == "time" else moment).isoformat(timespec="seconds")
