"""Ratings, records and history."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

import msgspec

from storage.database import Database, Statement, upsert
from storage.records import Finding, PastMatch, Standing, TeamRecord

_ADD_TO_TEAM = """INSERT INTO teams VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (guild_id, game, variant, members, computers, hints) DO UPDATE SET
    names = excluded.names, played = teams.played + excluded.played, won = teams.won + excluded.won"""
_STAND = upsert("standings", "guild_id, game, user_id", ", ".join(Standing.__struct_fields__[3:]))
_READABLE = "json_valid(members) AND json_valid(names)"
_MEMBERS = "replace(replace(members, '[', ','), ']', ',')"
"""Each between commas."""
_ON_THE_BOARD = "guild_id = ? AND game = ? AND rated > 0 AND NOT unlisted"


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
            _STAND,
            [msgspec.structs.astuple(standing) for standing in standings],
        ),
        (_ADD_TO_TEAM, team_rows),
    ]


DROP_EMPTY_TEAMS: Statement = ("DELETE FROM teams WHERE played <= 0", [()])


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
        rows = await self._database.read(f"SELECT * FROM teams WHERE {_READABLE} AND {where}", *parameters)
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
        where = f"{_ON_THE_BOARD} ORDER BY rating DESC, name, user_id LIMIT ? OFFSET ?"
        return await self._standings(where, guild_id, game, limit, skip)

    async def month(
        self, guild_id: int, game: str, span: tuple[float, float], skip: int, limit: int
    ) -> list[tuple[int, int, str, float, int]]:
        """Rank, id, name, shares of tables beaten, and rated matches, between two dates."""
        sql = """SELECT rank() OVER (ORDER BY round(sum(beaten) * 1000000) DESC),
                user_id, name, sum(beaten), count(*)
            FROM seats INDEXED BY seats_by_month JOIN standings USING (user_id, guild_id, game)
            WHERE guild_id = ? AND game = ? AND ended_at >= ? AND ended_at < ?
                AND beaten IS NOT NULL AND NOT unlisted
            GROUP BY user_id, name ORDER BY 1, name, user_id LIMIT ? OFFSET ?"""
        return await self._database.read(sql, guild_id, game, *span, limit, skip)

    async def rank(self, guild_id: int, game: str, rating: int) -> int:
        sql = f"SELECT 1 + count(*) FROM standings WHERE {_ON_THE_BOARD} AND rating > ?"
        return int((await self._database.read(sql, guild_id, game, rating))[0][0])

    async def unlisted(self, guild_id: int, game: str) -> list[Standing]:
        return await self._standings("guild_id = ? AND game = ? AND unlisted ORDER BY name", guild_id, game)

    async def set_unlisted(self, guild_id: int, user_id: int, unlisted: bool) -> None:
        sql = "UPDATE standings SET unlisted = ? WHERE user_id = ? AND guild_id = ?"
        await self._database.run(sql, unlisted, user_id, guild_id)

    async def rename(self, guild_id: int, names: Mapping[int, str]) -> None:
        sql = "UPDATE standings SET name = ? WHERE user_id = ? AND guild_id = ?"
        await self._database.write([(sql, [(name, user_id, guild_id) for user_id, name in names.items()])])

    async def teams(self, guild_id: int, game: str, variant: str, skip: int, limit: int) -> list[TeamRecord]:
        where = f"""guild_id = ? AND game = ? AND variant = ? AND NOT EXISTS (
            SELECT 1 FROM standings WHERE guild_id = teams.guild_id AND unlisted
            AND {_MEMBERS} LIKE '%,' || user_id || ',%'
        ) ORDER BY won DESC, played, members LIMIT ? OFFSET ?"""
        return await self._teams(where, guild_id, game, variant, limit, skip)

    async def teams_of(self, user_id: int) -> list[TeamRecord]:
        return await self._teams(f"{_MEMBERS} LIKE ?", f"%,{user_id},%")

    async def history(self, guild_id: int, user_id: int, skip: int, limit: int) -> list[PastMatch]:
        sql = """SELECT match_id, game, ended_at, players, place, won, uncounted
            FROM seats INDEXED BY seats_by_person
            WHERE user_id = ? AND guild_id = ? AND ended_at IS NOT NULL AND started
            ORDER BY ended_at DESC, match_id DESC LIMIT ? OFFSET ?"""
        return [PastMatch(*row) for row in await self._database.read(sql, user_id, guild_id, limit, skip)]

    async def counted(self, guild_id: int, user_id: int) -> list[tuple[int, str, bool]]:
        """Each match that is in a person's record, oldest first, with its game and whether they won."""
        sql = """SELECT match_id, game, won FROM seats INDEXED BY seats_by_person
            WHERE user_id = ? AND guild_id = ? AND place IS NOT NULL AND uncounted = ''
            ORDER BY ended_at, match_id"""
        return await self._database.read(sql, user_id, guild_id)

    async def against_computers(
        self, guild_ids: Sequence[int], user_id: int
    ) -> list[tuple[str, str, int, int]]:
        """For each game and level: how many matches a person has won alone, and finished."""
        sql = f"""SELECT game, against, CAST(sum(won) AS BIGINT), count(*)
            FROM seats INDEXED BY seats_by_person
            WHERE user_id = ? AND guild_id IN ({", ".join("?" * len(guild_ids))})
            AND against IS NOT NULL AND place IS NOT NULL AND uncounted = '' GROUP BY game, against"""
        return await self._database.read(sql, user_id, *guild_ids)

    async def review(self, match_id: int, user_id: int) -> list[Finding] | None:
        sql = "SELECT record FROM reviews WHERE user_id = ? AND match_id = ?"
        for (record,) in await self._database.read(sql, user_id, match_id):
            with suppress(msgspec.DecodeError):  # a damaged one is made again
                return msgspec.msgpack.decode(record, type=list[Finding])
        return None

    async def keep_review(self, match_id: int, user_id: int, findings: Sequence[Finding]) -> None:
        """Unless the person has been erased meanwhile."""
        sql = """INSERT INTO reviews SELECT match_id, user_id, ? FROM seats
            WHERE match_id = ? AND user_id = ?
            ON CONFLICT (user_id, match_id) DO UPDATE SET record = excluded.record"""
        await self._database.run(sql, msgspec.msgpack.encode(findings), match_id, user_id)

    async def ratings(self, guild_id: int, user_id: int, game: str, limit: int) -> list[int]:
        """The rating after each of the latest rated matches, oldest first."""
        sql = """SELECT rating FROM seats INDEXED BY seats_rated
            WHERE user_id = ? AND guild_id = ? AND game = ? AND rating IS NOT NULL
            ORDER BY ended_at DESC, match_id DESC LIMIT ?"""
        return [row[0] for row in await self._database.read(sql, user_id, guild_id, game, limit)][::-1]
