import json
from datetime import UTC, date, datetime
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from slotwise.schema import Slot, ValueType
from slotwise.values import Context, resolve

CONTEXT = Context(datetime(2027, 3, 10, 14), None)
SLOTS = [*(Slot(name="x", type=kind) for kind in get_args(ValueType)), Slot(name="x", choices=("Model 3", "Paris"))]
WORDS = (
    "0 1 7 12 31 99 2027 9999 1.234 3/4 7:30 - + . £ ² ٣ a and the of in on to past half quarter point oh one twenty"
    " hundred million first last next this week weeks days years hour ago after before end month May Friday weekend"
    " tomorrow night pm k me kids utc christmas"
)
quick = settings(derandomize=True, max_examples=150, deadline=None, database=None)


@quick
@given(
    st.text(max_size=30) | st.lists(st.sampled_from(WORDS.split()), max_size=6).map(" ".join),
    st.datetimes(timezones=st.sampled_from([None, UTC])),
)
def test_any_text_gives_a_json_value_or_a_problem(text, now):
    for slot in SLOTS:
        resolved = resolve(slot, text, Context(now, None))
        json.dumps(resolved, allow_nan=False)
        assert (resolved.value is None) == (resolved.problem is not None)


@quick
@given(st.dates(date(1900, 1, 1), date(2100, 1, 1)), st.sampled_from(["%Y-%m-%d", "%d %B %Y", "%a, %b %d, %Y"]))
def test_written_dates_come_back(day, form):
    assert resolve(Slot(name="x", type="date"), day.strftime(form), CONTEXT).value == day.isoformat()


@quick
@given(st.times(), st.sampled_from(["%H:%M", "%I:%M %p", "%H%M", "%Hh%M"]))
def test_written_times_come_back(clock, form):
    assert resolve(Slot(name="x", type="time"), clock.strftime(form), CONTEXT).value == f"{clock:%H:%M}:00"


@quick
@given(st.integers(-(10**12), 10**12), st.sampled_from(["{}", "{:,}", "about {} people"]))
def test_written_integers_come_back(number, form):
    assert resolve(Slot(name="x", type="integer"), form.format(number), CONTEXT).value == number


def test_very_long_text_is_refused():
    for slot in SLOTS[1:]:
        assert len(resolve(slot, "one 1 " * 200_000, CONTEXT).problem) < 120
