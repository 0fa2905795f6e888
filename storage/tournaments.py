"""Tournaments: their records, and an index of the people in each. Fields may be added, as in `records`."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

import msgspec

from storage.database import Database, Statement, upsert
from storage.records import Setting

System: TypeAlias = Literal["swiss", "final", "knockout"]
"""The second is Swiss, and then a final table."""
Stage: TypeAlias = Literal["draft", "signup", "checkin", "round", "break", "finished", "cancelled"]


class Plan(msgspec.Struct, omit_defaults=True):
    games: list[str]
    """Played in turn, one a round."""
    system: System = "swiss"
    rounds: int = 0
    """Of Swiss. 0 leaves it to the number of players."""
    seats: int = 0
    pace: str = ""
    cap: int = 0
    options: dict[str, dict[str, Setting]] = {}
    weekly: tuple[int, int] | None = None
    """The local hour and minute at which it repeats."""


class Entrant(msgspec.Struct, omit_defaults=True):
    name: str
    user_id: int | None
    seen_at: float = 0
    """When they signed up or checked in."""
    out: Literal["", "withdrew", "absent", "dropped", "invited"] = ""


class Table(msgspec.Struct, omit_defaults=True):
    players: list[int]
    """Places in `entrants`. One alone has a bye, and no match."""
    match_id: int = 0
    places: list[int] = []
    corrected: bool = False


class Round(msgspec.Struct, omit_defaults=True):
    game: str
    tables: list[Table]
    final: bool = False
    called: bool = False


class Announcement(msgspec.Struct, omit_defaults=True):
    """Something to be said once in the channel."""

    serial: int
    occasion: Literal[
        "checkin",
        "invited",
        "dropped",
        "bye",
        "absent",
        "promoted",
        "corrected",
        "champion",
        "cancelled",
        "few",
    ]
    people: list[int] = []
    table: int = 0


class Tournament(msgspec.Struct, omit_defaults=True):
    id: int
    guild_id: int
    channel_id: int
    organiser: int | None
    plan: Plan
    stage: Stage
    due: float
    """When the stage ends, in the host's time."""
    starts_at: float | None = None
    """A date."""
    rests_until: float | None = None
    """The date at which a break ends. The host's time would fall back at each crash."""
    revision: int = 0
    entrants: list[Entrant] = []
    """Before the start, those past the cap are the waiting list. At the start they are shuffled."""
    roll_call: float = 0
    """Whoever has been seen since is checked in."""
    rounds: list[Round] = []
    paused: bool = False
    champion: int | None = None
    empty_weeks: int = 0
    owed: list[Announcement] = []
    announcements: int = 0
    message_id: int = 0
    posts: int = 0
    settled: bool = False
    """It is over, and its message says so."""
    excused: float = 0
    """As a match's."""

    @property
    def over(self) -> bool:
        return self.stage in ("finished", "cancelled")

    @property
    def gathering(self) -> bool:
        return self.stage in ("signup", "checkin")

    def number_of(self, user_id: int) -> int | None:
        return next((n for n, each in enumerate(self.entrants) if each.user_id == user_id), None)


def saving(event: Tournament) -> list[Statement]:
    people = {event.organiser: False} | {e.user_id: n == event.champion for n, e in enumerate(event.entrants)}
    people = {user_id: False for each in event.owed for user_id in each.people} | people
    row = event.id, event.guild_id, event.over, event.settled, msgspec.json.encode(event).decode()
    return [
        (upsert("tournaments", "id", "guild_id, over, settled, record"), [row]),
        ("DELETE FROM entrants WHERE tournament_id = ?", [(event.id,)]),
        (
            "INSERT INTO entrants VALUES (?, ?, ?, ?)",
            [(event.id, user_id, event.guild_id, won) for user_id, won in people.items() if user_id],
        ),
    ]


class Tournaments:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def next_id(self) -> int:
        return await self._database.next_id("tournaments")

    async def load(self, event_id: int) -> Tournament | None:
        """`None` also if its record is damaged."""
        rows = await self._database.read(
            "SELECT CAST(record AS BLOB) FROM tournaments WHERE id = ?", event_id
        )
        try:
            return msgspec.json.decode(rows[0][0], type=Tournament) if rows else None
        except (msgspec.DecodeError, UnicodeError):
            return None

    async def save(self, events: Sequence[Tournament], *, tell: bool = False) -> None:
        """With `tell`, the process that keeps them hears of it."""
        told = [each for event in events if tell for each in self._database.telling("tournament", event.id)]
        await self._database.write([*(statement for event in events for statement in saving(event)), *told])

    async def delete(self, event_id: int) -> None:
        await self._database.run("DELETE FROM tournaments WHERE id = ?", event_id)

    async def unsettled(self) -> list[int]:
        return await self._database.column("SELECT id FROM tournaments WHERE NOT settled")

    async def newest_in(self, guild_id: int, limit: int) -> list[int]:
        """Those that are not over come first."""
        return await self._database.column(
            "SELECT id FROM tournaments WHERE guild_id = ? ORDER BY over, id DESC LIMIT ?", guild_id, limit
        )

    async def naming(self, user_id: int) -> list[int]:
        return await self._database.column(
            "SELECT tournament_id FROM entrants WHERE user_id = ? ORDER BY 1", user_id
        )

    async def won_by(self, guild_id: int, user_id: int) -> int:
        return len(
            await self._database.column(
                "SELECT 1 FROM entrants WHERE user_id = ? AND guild_id = ? AND won = 1", user_id, guild_id
            )
        )
