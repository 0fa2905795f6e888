"""Ratings, records and history."""

from collections.abc import Sequence

import msgspec

from storage.database import Database, Statement
from storage.records import PastMatch, Standing, TeamRecord

_ADD_TO_TEAM = """INSERT INTO teams VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
    names = excluded.names, played = played + excluded.played, won = won + excluded.won"""


def _json(values: Sequence[object]) -> str:
    return msgspec.json.encode(values).decode()


def recording(standings: Sequence[Standing], teams: Sequence[TeamRecord]) -> list[Statement]:
    """The statements that replace these standings, and add to these teams' records."""
    team_rows = [
        (
            t.guild_id,
            t.game,
            t.variant,
            _json(t.members),
            _json(t.names),
            t.computers,
            t.hints,
            t.played,
            t.won,
        )
        for t in teams
    ]
    return [
        (
            "INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [msgspec.structs.astuple(standing) for standing in standings],
        ),
        (_ADD_TO_TEAM, team_rows),
    ]


def renaming(old: Sequence[TeamRecord], new: Sequence[TeamRecord]) -> list[Statement]:
    sql = "DELETE FROM teams WHERE guild_id = ? AND game = ? AND variant = ? AND members = ?"
    return [(sql, [(t.guild_id, t.game, t.variant, _json(t.members)) for t in old]), *recording([], new)]


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def _standings(self, where: str, *parameters: object) -> list[Standing]:
        rows = await self._database.read(f"SELECT * FROM standings WHERE {where}", *parameters)
        return [Standing(*row) for row in rows]

    async def _teams(self, where: str, *parameters: object) -> list[TeamRecord]:
        rows = await self._database.read(f"SELECT * FROM teams WHERE {where}", *parameters)
        decode = msgspec.json.decode
        return [
            TeamRecord(
                guild, game, variant, decode(members), decode(names), computers, bool(hints), played, won
            )
            for guild, game, variant, members, names, computers, hints, played, won in rows
        ]

    async def standings_in(self, guild_id: int, user_id: int) -> dict[str, Standing]:
        found = await self._standings("user_id = ? AND guild_id = ?", user_id, guild_id)
        return {standing.game: standing for standing in found}

    async def standings_of(self, user_id: int) -> list[Standing]:
        return await self._standings("user_id = ?", user_id)

    async def leaderboard(self, guild_id: int, game: str, skip: int, limit: int) -> list[Standing]:
        where = "guild_id = ? AND game = ? AND rated > 0 ORDER BY rating DESC, user_id LIMIT ? OFFSET ?"
        return await self._standings(where, guild_id, game, limit, skip)

    async def teams(self, guild_id: int, game: str, variant: str, skip: int, limit: int) -> list[TeamRecord]:
        where = (
            "guild_id = ? AND game = ? AND variant = ? ORDER BY won DESC, played, members LIMIT ? OFFSET ?"
        )
        return await self._teams(where, guild_id, game, variant, limit, skip)

    async def teams_of(self, user_id: int) -> list[TeamRecord]:
        return await self._teams("EXISTS (SELECT 1 FROM json_each(members) WHERE value = ?)", user_id)

    async def history(self, guild_id: int, user_id: int, skip: int, limit: int) -> list[PastMatch]:
        sql = """SELECT match_id, game, ended_at, players, place, won FROM seats INDEXED BY seats_by_person
            WHERE user_id = ? AND guild_id = ? AND ended_at IS NOT NULL AND started
            ORDER BY ended_at DESC, match_id DESC LIMIT ? OFFSET ?"""
        return [PastMatch(*row) for row in await self._database.read(sql, user_id, guild_id, limit, skip)]

    async def ratings(self, guild_id: int, user_id: int, game: str, limit: int) -> list[int]:
        """The rating after each of the latest rated matches, oldest first."""
        sql = """SELECT rating FROM seats INDEXED BY seats_rated
            WHERE user_id = ? AND guild_id = ? AND game = ? AND rating IS NOT NULL
            ORDER BY ended_at DESC, match_id DESC LIMIT ?"""
        return [row[0] for row in await self._database.read(sql, user_id, guild_id, game, limit)][::-1]
