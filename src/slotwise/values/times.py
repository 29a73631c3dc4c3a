"""Times on the clock: "half past seven", "7.30pm", "1615", "19h30", "noon"."""

import re
from datetime import timedelta

HOUR, DAY = timedelta(hours=1), timedelta(days=1)

DAY_PARTS = {"morning": 0, "breakfast": 0, "lunch": 10, "lunchtime": 10, "afternoon": 11}
DAY_PARTS |= {"evening": 13, "dinner": 13, "night": 17}
"""The hour from which the next twelve count as that part of the day. So "1 at night" is hour 25."""

_NOON = re.compile(r"\b(?:12(?:[:. ]00)? )?(?:oclock )?(noon|midnight|mid day|mid night)\b")
_OCLOCK = re.compile(r" (?:oclock|o clock|hours|hrs?|h)(?! \d)\b")
_CLOCK = re.compile(
    r"(?:(?P<offset>half|(?:a )?quarter|\d\d?)(?: minutes?| mins?)? (?P<side>past|after|to|till|before) "
    r"|(?P<half>half ))?"
    r"(?P<hour>\d\d?)(?:(?P<joint>[:. ]| h |)(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?)?"
    r"(?: (?P<meridiem>[ap])(?: ?m)?)?"
)


def read_clock(text: str, day_part: str | None) -> tuple[list[timedelta], bool]:
    """The readings as time since the day began, and whether the first stands unless the bounds rule it out."""
    text = _NOON.sub(lambda found: "24" if "night" in found[1] else "12 pm", text)
    marked_24 = bool(re.search(r"\d (?:h|hrs|hours)\b", text))
    if not (found := _CLOCK.fullmatch(_OCLOCK.sub("", text))):
        return [], False
    hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
    offset = _offset(found)
    if offset is None or minute > 59 or second > 59 or hour > 24 or (hour == 24 and minute):
        return [], False
    rest = timedelta(minutes=minute + offset, seconds=second)
    if hour > 12:
        return ([] if found["meridiem"] == "a" else [hour * HOUR + rest]), False
    if found["meridiem"]:
        hour = hour % 12 + (12 if found["meridiem"] == "p" else 0)
        return [hour * HOUR + rest + (DAY if day_part == "night" and hour < 5 else timedelta())], False
    if day_part:
        start = DAY_PARTS[day_part] * HOUR
        return [start + (hour * HOUR + rest - start) % (12 * HOUR)], False
    if found["hour"].startswith("0") or marked_24:
        return [hour * HOUR + rest], False
    written = hour * HOUR + rest
    if hour >= 10 and found["joint"] in (":", ""):  # The 24-hour clock has no other way to write 10:30.
        return [written, (written + 12 * HOUR) % DAY], True
    return [written % (12 * HOUR), written % (12 * HOUR) + 12 * HOUR], False


def _offset(found: re.Match[str]) -> int | None:
    """The minutes that "quarter to" and the like add; None if they make no time."""
    words = "half" if found["half"] else found["offset"]
    if not words:
        return 0
    minutes = int(words) if words.isdecimal() else 30 if words == "half" else 15
    backwards = found["side"] in ("to", "till", "before")
    # "2 to 4" is a range, and "ten to seven" a time.
    is_range = backwards and minutes not in (5, 10, 15, 20, 25) and "min" not in found[0]
    if found["minute"] or minutes > 59 or is_range or (backwards and 12 < int(found["hour"]) < 24):
        return None
    return -minutes if backwards else minutes
