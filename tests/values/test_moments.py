from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from slotwise.schema import Slot
from slotwise.values import Context, resolve

WEDNESDAY = Context(datetime(2027, 3, 10, 14), None)
DATE, TIME, MOMENT = Slot(name="day", type="date"), Slot(name="at", type="time"), Slot(name="at", type="datetime")

DATES = {
    "2027-03-09": "yesterday; last Tuesday; last night; a day ago",
    "2027-03-10": "today; tonight; this Wednesday; this afternoon; later today; March 10",
    "2027-03-11": "tmrw; Thursday 11/3; tommorow morning; Thurs; by tomorrow; in 24 hours; tomorrow, the 11th",
    "2027-03-12": "Friday; on FRIDAY; firday; this coming Friday; Fri 12th; the 12th; the day after tomorrow;"
    " Friday at 7pm; 12-Mar-2027; 2027-03-12; March 12th, 2027; in a couple of days; Friday this week;"
    " 12 March '27; twelfth of march twenty twenty seven; 2027-03-12T10:00; Friday night; before Friday",
    "2027-03-08": "Monday the 8th; Monday 8 March; the day before yesterday",
    "2027-03-15": "next Monday; first thing Monday; Monday; Monday next week; in 3 working days",
    "2027-03-17": "Wednesday; in a week; a week today; St Patrick's Day",
    "2027-03-19": "next Friday; a week on Friday; Friday week; the Friday after next; Friday of next week",
    "2027-03-26": "Good Friday; the last Friday of the month; Friday in two weeks; Friday the week after next",
    "2027-03-31": "in three weeks; end of the month; 3 weeks from now; in three weeks' time; the last day of March",
    "2027-04-13": "13/4; 4/13; 13.04.2027; the 13th of next month",
    "2027-05-03": "the first Monday in May; May the third",
    "2027-05-23": "the twenty-third of May; may twenty three; 23May",
    "2027-12-24": "Christmas Eve; the Friday before Christmas; the night before xmas",
    "2028-02-29": "29 Febuary; Feb 29 next year",
    "1905-07-04": "July fourth nineteen oh five",
}
TIMES = {
    "19:30:00": "half past seven in the evening; 7.30pm; 19h30; seven thirty p.m.; 7:30 P.M.; 730pm; evening 7:30;"
    " half seven tonight; around 19:30-ish; nineteen thirty; Friday at 7:30pm; 1930 hrs; 19.30",
    "16:45:00": "quarter to five pm; quarter of 5 in the pm; a quarter to 5 in the afternoon; 15 minutes to 5pm",
    "16:15:00": "1615; 4:15p",
    "16:30:00": "16:30 CET",
    "12:00:00": "noon; 12pm; midday; twelve noon; 12:00",
    "00:00:00": "midnight; 12am; 12 at night; 24:00",
    "14:30:00": "in half an hour; in 30 mins; thirty minutes from now",
    "08:45:00": "08:45; 0845; oh eight forty five; 8:45am",
    "08:00:00": "oh eight hundred; 8 o'clock in the morning; eight a m",
    "07:05:00": "seven oh five am; five past seven in the morning",
    "10:30:00": "10:30",
    "11:45:00": "quarter to twelve in the morning; quarter to noon",
    "02:00:00": "2 at night",
}
MOMENTS = {
    "2027-03-11T19:00:00": "tomorrow at 7pm; 7pm tomorrow; tomorrow evening at seven; March 11 at 7 pm; 11 March 19:00;"
    " 2027-03-11 19:00; 7pm on the 11th; 11 March 2027 at 1900",
    "2027-03-11T09:00:00": "9am",
    "2027-03-11T00:00:00": "midnight tonight",
    "2027-03-10T15:30:00": "in an hour and a half; 3.30pm",
}


@pytest.mark.parametrize(
    ("slot", "text", "value"),
    [
        pytest.param(slot, text, value, id=text)
        for slot, table in ((DATE, DATES), (TIME, TIMES), (MOMENT, MOMENTS))
        for value, texts in table.items()
        for text in texts.split("; ")
    ],
)
def test_plain_wording_gets_its_value(slot, text, value):
    assert resolve(slot, text, WEDNESDAY) == (value, (), None)


@pytest.mark.parametrize(
    ("slot", "text", "candidates"),
    [
        (DATE, "3/4", ("2027-04-03", "2028-03-04")),
        (DATE, "this weekend", ("2027-03-13", "2027-03-14")),
        (DATE, "Friday 13 March", ("2027-03-12", "2027-03-13")),
        *((TIME, text, ("07:00:00", "19:00:00")) for text in ("at 7", "7ish", "sevenish", "seven o'clock")),
        *((TIME, text, ("07:30:00", "19:30:00")) for text in ("half past seven", "7:30", "seven thirty")),
        (MOMENT, "tomorrow at 7", ("2027-03-11T07:00:00", "2027-03-11T19:00:00")),
        *(
            (DATE, text, ())
            for text in ("soon", "next week", "May", "May 2028", "31 April", "12-14 May", "", "not Friday")
        ),
        *((DATE, text, ()) for text in ("Monday to Friday", "Monday or Tuesday", "in a few days", "in 99999 years")),
        *((DATE, text, ()) for text in ("the week of 5 May", "bank holiday Monday", "may twenty twenty eight")),
        *((TIME, text, ()) for text in ("evening", "25:00", "7:75", "2 to 4pm", "7-8pm", "between 2 and 3", "later")),
        (MOMENT, "tomorrow", ()),
        (MOMENT, "12 May 2027", ()),
    ],
)
def test_unclear_wording_is_not_guessed(slot, text, candidates):
    resolved = resolve(slot, text, WEDNESDAY)
    assert resolved[:2] == (None, candidates)
    assert resolved.problem


@pytest.mark.parametrize(("day_first", "value"), [(True, "2027-04-03"), (False, "2028-03-04")])
def test_day_first_settles_the_order(day_first, value):
    assert resolve(DATE, "3/4", Context(WEDNESDAY.now, day_first)).value == value


@pytest.mark.parametrize(
    ("details", "text", "value"),
    [
        ({"name": "purchaseDate"}, "5 May", "2026-05-05"),
        ({"name": "day", "description": "When it happened"}, "Friday", "2027-03-05"),
        ({"name": "last_visit"}, "the 20th", "2027-02-20"),
        ({"name": "dob"}, "5 May 46", "1946-05-05"),
        ({"name": "last_day"}, "5 May", "2027-05-05"),
        ({"name": "day", "description": "Expected date of birth"}, "5 May", "2027-05-05"),
        ({"name": "day", "maximum": "2027-03-10"}, "5 May", "2026-05-05"),
        ({"name": "day", "minimum": "2027-01-01", "maximum": "2027-12-31"}, "3 Feb", "2027-02-03"),
    ],
)
def test_the_slot_says_whether_a_date_is_past(details, text, value):
    assert resolve(Slot(type="date", **details), text, WEDNESDAY) == (value, (), None)


@pytest.mark.parametrize(
    ("minimum", "maximum", "text", "value"),
    [("12:00", "23:00", "at 7", "19:00:00"), ("17:00", None, "10:30", "22:30:00"), ("18:00", "02:00", "1", "01:00:00")],
)
def test_bounds_leave_one_time(minimum, maximum, text, value):
    slot = Slot(name="at", type="time", minimum=minimum, maximum=maximum)
    assert resolve(slot, text, WEDNESDAY) == (value, (), None)


def test_a_date_out_of_bounds_keeps_its_value():
    slot = Slot(name="day", type="date", maximum="2027-06-30")
    assert resolve(slot, "5 July", WEDNESDAY) == ("2027-07-05", (), "2027-07-05 is after the maximum, 2027-06-30")


@pytest.mark.parametrize(
    ("slot", "text", "value"),
    [
        (TIME, "16:30 CET", "15:30:00"),
        (TIME, "4pm UTC+2", "14:00:00"),
        (MOMENT, "tomorrow at 9am", "2027-03-28T09:00:00+01:00"),
        (MOMENT, "in 3 hours", "2027-03-28T03:00:00+01:00"),
        (MOMENT, "2027-06-01T10:00Z", "2027-06-01T11:00:00+01:00"),
    ],
)
def test_zones_on_the_night_the_clocks_change(slot, text, value):
    assert (
        resolve(slot, text, Context(datetime(2027, 3, 27, 23, tzinfo=ZoneInfo("Europe/London")), None)).value == value
    )
