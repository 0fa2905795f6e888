"""Days and times as people type them, in a server's time zone."""

import re
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import get_day_names

from host import limits
from host.errors import Refusal
from rules.words import READER, _

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_TIME = re.compile(r"([0-9]{1,2})(?:([:.h]?)([0-9]{2})?)(?:([ap])\.?m?\.?)?")
_WORDS = {"noon": "12:00", "midnight": "0:00"}


@cache
def zones() -> dict[str, str]:
    """Each zone's name, by that name in lower case."""
    return {name.lower(): name for name in sorted(available_timezones())}


def read_zone(typed: str) -> str:
    if (name := zones().get("_".join(typed.lower().split()))) is None:
        raise Refusal(_("I do not know that time zone. Pick one from the list, such as Europe/London."))
    return name


def read_time(typed: str) -> time:
    plain = "".join(typed.lower().split())
    if found := _TIME.fullmatch(_WORDS.get(plain, plain)):
        hour, minute, half = int(found[1]), int(found[3] or 0), found[4]
        if not (half or found[2] or found[3]) and 1 <= hour <= 12:
            raise Refusal(_("Is that {hour}am or {hour}pm? Type one of those.", hour=hour))
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return time(hour % 12 + 12 * (half == "p") if half else hour, minute)
    raise Refusal(_("I cannot read that time. Type it as 20:00, 20.30 or 8pm."))


def _days(typed: str, today: date) -> list[date]:
    """Those that it could mean, earliest first."""
    plain, week = typed.strip().lower(), [today + timedelta(days) for days in range(8)]
    local = {
        _.within("typed as a day", "today").lower(): "today",
        _.within("typed as a day", "tomorrow").lower(): "tomorrow",
    }
    local |= {name.lower(): WEEKDAYS[day] for day, name in get_day_names(locale=READER.get().code).items()}
    plain = local.get(plain, plain)
    if plain in ("", "today", "tonight", "tomorrow"):
        return week[plain == "tomorrow" : 1 if plain in ("today", "tonight") else 2]
    if len(plain) >= 3 and (days := [day for day in week if WEEKDAYS[day.weekday()].startswith(plain)]):
        return days
    try:
        return [date.fromisoformat(plain)]
    except ValueError:
        raise Refusal(
            _(
                "I cannot read that day. Type today, tomorrow, a weekday, or a date such as {date}.",
                date=week[7].isoformat(),
            )
        ) from None


def read_start(day: str, at: time, zone: str, now: float) -> float:
    """The next such moment. One that the clocks skip comes an hour later."""
    local = ZoneInfo(zone)
    days = _days(day, datetime.fromtimestamp(now, local).date())
    moments = [datetime.combine(each, at, local).timestamp() for each in days]
    if (moment := next((each for each in moments if each > now), None)) is None:
        raise Refusal(_("That time has already passed in this server's time zone, {zone}.", zone=zone))
    if moment > now + limits.FURTHEST_START:
        raise Refusal(
            _(
                "A tournament can be planned at most {furthest_start} days ahead.",
                furthest_start=limits.FURTHEST_START // limits.DAY,
            )
        )
    return moment


def next_week(last: float, at: time, zone: str, now: float) -> float:
    """The same weekday and hour by the local clock, after both `last` and `now`."""
    local = ZoneInfo(zone)
    day, moment = datetime.fromtimestamp(last, local).date(), last
    while moment <= max(last, now):
        day += timedelta(weeks=1)
        moment = datetime.combine(day, at, local).timestamp()
    return moment


def month_of(moment: float, zone: str) -> int:
    """Months are counted from January of the year 0."""
    local = datetime.fromtimestamp(moment, ZoneInfo(zone))
    return local.year * 12 + local.month - 1


def first_of(month: int, zone: str) -> datetime:
    return datetime(month // 12, month % 12 + 1, 1, tzinfo=ZoneInfo(zone))
