"""Each day's deal, and who has tried it. A try is a match whose seat has a `day`."""

from storage.database import Database, upsert
from storage.records import DailyDeal, DailyResult


class Daily:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def deal(self, proposed: DailyDeal) -> DailyDeal:
        """The day's deal: this one, unless the day already has one. Earlier days' deals and boards go."""
        day, sql = proposed.day, "SELECT * FROM daily_deals WHERE day = ?"
        if not (rows := await self._database.read(sql, day)):
            add = "INSERT INTO daily_deals VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
            await self._database.write(
                [
                    (add, [(day, proposed.game, proposed.seed, proposed.replies)]),
                    *(
                        (f"DELETE FROM {table} WHERE day < ?", [(day - 1,)])
                        for table in ("daily_deals", "daily_boards")
                    ),
                ]
            )
            rows = await self._database.read(sql, day)
        return DailyDeal(*rows[0])

    async def try_of(self, user_id: int, day: int) -> int | None:
        rows = await self._database.read(
            "SELECT match_id FROM seats WHERE user_id = ? AND day = ?", user_id, day
        )
        return rows[0][0] if rows else None

    async def open_tries(self) -> list[tuple[int, int]]:
        """Each unfinished try's match and day."""
        sql = (
            "SELECT match_id, day FROM seats INDEXED BY tries_open WHERE day IS NOT NULL AND ended_at IS NULL"
        )
        return await self._database.read(sql)

    async def days_finished(self, user_id: int) -> set[int]:
        sql = "SELECT day FROM seats WHERE user_id = ? AND day IS NOT NULL AND place IS NOT NULL"
        return {day for (day,) in await self._database.read(sql, user_id)}

    async def enter(self, guild_id: int, day: int, user_id: int, name: str) -> None:
        await self._database.run(
            upsert("daily_boards", "guild_id, day, user_id", "name"), guild_id, day, user_id, name
        )

    async def entries_of(self, user_id: int) -> list[dict[str, object]]:
        rows = await self._database.read(
            "SELECT guild_id, day, name FROM daily_boards WHERE user_id = ?", user_id
        )
        return [dict(zip(("guild_id", "day", "name"), row, strict=True)) for row in rows]

    async def board(self, guild_id: int, day: int) -> list[DailyResult]:
        sql = """SELECT user_id, name, place, margin FROM daily_boards JOIN seats USING (user_id, day)
            WHERE daily_boards.guild_id = ? AND day = ? AND place IS NOT NULL AND NOT EXISTS (
                SELECT 1 FROM standings
                WHERE user_id = seats.user_id AND guild_id = daily_boards.guild_id AND unlisted
            ) ORDER BY place, CASE place WHEN 1 THEN -margin ELSE margin END, ended_at"""
        return [DailyResult(*row) for row in await self._database.read(sql, guild_id, day)]
