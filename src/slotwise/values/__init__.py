from dataclasses import dataclass
from datetime import datetime

@dataclass(frozen=True, kw_only=True)
class Context:
    now: datetime
    day_first: bool | None = None

def resolve(slot, text, context):
    return text, (), None

def out_of_bounds(slot, value):
    return None
