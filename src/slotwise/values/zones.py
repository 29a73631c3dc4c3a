"""A time zone named beside a time."""

import re
from datetime import UTC, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

# By region and not by offset, because people write EST and CET all year round.
_REGIONS = {
    "Europe/London": "bst uk london",
    "Europe/Paris": "cet cest",
    "Europe/Athens": "eet eest",
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "Asia/Kolkata": "ist",
    "Asia/Singapore": "sgt",
    "Asia/Tokyo": "jst",
    "Australia/Sydney": "aest aedt",
}
_ZONES = {name: region for region, names in _REGIONS.items() for name in names.split()}
_NAMED = re.compile(rf"(?<![a-z])({'|'.join(_ZONES)}|utc|gmt|z|zulu|local|my)\b(?: standard| daylight)?(?: time)?")
_OFFSET = re.compile(r"(?:utc|gmt) ?([-+])(\d\d?)(?::?([0-5]\d))?\b")


def take_zone(text: str) -> tuple[str, tzinfo | None]:
    """Folded text without its zone, and the zone."""
    zone: tzinfo | None = None
    if found := _OFFSET.search(text):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        zone = timezone(offset if found[1] == "+" else -offset)
    elif not (found := _NAMED.search(text)):
        return text, None
    elif found[1] not in ("local", "my"):
        zone = ZoneInfo(_ZONES[found[1]]) if found[1] in _ZONES else UTC
    return f"{text[: found.start()]} {text[found.end() :]}", zone
