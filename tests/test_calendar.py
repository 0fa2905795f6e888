"""Days and times as people type them."""

from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest

from host import Refusal
from host.tournaments import calendar

BERLIN = ZoneInfo("Europe/Berlin")
FRIDAY_NOON = datetime(2027, 3, 19, 12, tzinfo=BERLIN).timestamp()


def local(moment):
    return f"{datetime.fromtimestamp(moment, BERLIN):%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(each, "20:00") for each in ("20:00", "8pm", " 8 PM ", "8 p.m.", "20", "20h", "2000", "8:00pm")],
        *[(each, "20:30") for each in ("20.30", "8.30pm", "20h30", "2030", "830pm")],
        ("12am", "00:00"),
        ("12pm", "12:00"),
        ("noon", "12:00"),
        ("0:05", "00:05"),
        ("08:00", "08:00"),
    ],
)
def test_a_time_is_read_as_people_type_it(typed, meant):
    assert f"{calendar.read_time(typed):%H:%M}" == meant


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("8", "8am or 8pm"),
        *[(each, "cannot read") for each in ("24:00", "20:60", "13pm", "soon", "8pm EST", "20:5")],
    ],
)
def test_a_doubtful_time_is_refused(typed, told):
    with pytest.raises(Refusal, match=told):
        calendar.read_time(typed)


@pytest.mark.parametrize(
    ("day", "hour", "meant"),
    [
        ("", 20, "03-19"),
        ("", 9, "03-20"),
        ("Tomorrow", 20, "03-20"),
        ("fri", 20, "03-19"),
        ("Friday", 9, "03-26"),
        ("2027-04-01", 9, "04-01"),
    ],
)
def test_a_day_is_the_next_that_fits(day, hour, meant):
    assert (
        local(calendar.read_start(day, time(hour), "Europe/Berlin", FRIDAY_NOON)) == f"{meant} {hour:02}:00"
    )


@pytest.mark.parametrize(
    ("day", "told"), [("today", "already passed"), ("3/4", "cannot read"), ("2028-01-01", "90 days")]
)
def test_a_doubtful_day_is_refused(day, told):
    with pytest.raises(Refusal, match=told):
        calendar.read_start(day, time(9), "Europe/Berlin", FRIDAY_NOON)


@pytest.mark.parametrize(
    ("at", "first", "following"),
    [
        (time(20), (3, 26), ["04-02 20:00", "04-09 20:00"]),
        (time(20), (10, 29), ["11-05 20:00", "11-12 20:00"]),
        (time(2, 30), (3, 21), ["03-28 03:30", "04-04 02:30"]),
    ],
)
def test_a_weekly_event_keeps_its_hour_when_the_clocks_change(at, first, following):
    moment = datetime(2027, *first, at.hour, at.minute, tzinfo=BERLIN).timestamp()
    for expected in following:
        moment = calendar.next_week(moment, at, "Europe/Berlin", moment - 60)
        assert local(moment) == expected
