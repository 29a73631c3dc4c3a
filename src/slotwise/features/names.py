"""A schema's names as text for an encoder."""

import re

_NAME_JOINT = re.compile(r"_+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


def as_words(name: str) -> str:
    """`pickupDate` and `pickup_date` as people would write them."""
    return _NAME_JOINT.sub(" ", name).strip()
