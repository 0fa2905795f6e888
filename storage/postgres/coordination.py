"""PostgreSQL's own locks and notifications, as several processes use them. All go through the session."""

import zlib
from collections.abc import Callable, Collection, Iterable
from typing import Any

from storage.postgres.database import NEWS, SESSION, Postgres

LONGEST_NOTICE = 7900
"""PostgreSQL allows 8,000 bytes."""

_NOW = "extract(epoch FROM clock_timestamp())::float8"
_SET_FACT = "ON CONFLICT (name) DO UPDATE SET value = excluded.value"


def _key(name: str) -> int:
    return zlib.crc32(name.encode()) >> 1


class Coordination:
    """A lock has a name and a number, and lasts until it is released or the session ends."""

    def __init__(self, database: Postgres) -> None:
        self._session, self._fetch = database.session, database.session.fetch

    async def take(self, name: str, numbers: Iterable[int], most: int | None = None) -> set[int]:
        """Those of them that were free. Ask for none that is already held."""
        sql = "SELECT n FROM unnest($2::int[]) n WHERE pg_try_advisory_lock($1, n) LIMIT $3"
        return {number for (number,) in await self._fetch(sql, _key(name), list(numbers), most)}

    async def release(self, name: str, numbers: Iterable[int]) -> None:
        await self._fetch(
            "SELECT pg_advisory_unlock($1, n) FROM unnest($2::int[]) n", _key(name), list(numbers)
        )

    async def share(self, name: str, number: int) -> None:
        await self._fetch("SELECT pg_advisory_lock_shared($1, $2)", _key(name), number)

    async def held_by_others(self, *names: str) -> list[set[int]]:
        sql = """SELECT classid::int8, objid::int8 FROM pg_locks
            WHERE locktype = 'advisory' AND objsubid = 2 AND granted AND pid <> pg_backend_pid()
            AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""
        rows = await self._fetch(sql)
        return [{number for key, number in rows if key == _key(name)} for name in names]

    async def end_silent_sessions(self, seconds: float) -> int:
        sql = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
            WHERE application_name = $1 AND datname = current_database() AND pid <> pg_backend_pid()
            AND state_change < clock_timestamp() - make_interval(secs => $2)"""
        return len(await self._fetch(sql, SESSION, seconds))

    async def take_turn(self, name: str, seconds: float) -> bool:
        """Whether nobody has had one within `seconds`. It is remembered even if the process dies."""
        sql = f"""INSERT INTO facts VALUES ($1, to_jsonb({_NOW})) {_SET_FACT}
            WHERE abs(excluded.value::float8 - facts.value::float8) > $2 RETURNING 1"""
        return bool(await self._fetch(sql, name, seconds))

    async def host_time(self, stopped_at: float | None) -> float:
        """The first process gives the time at which the host stopped. The rest then get the same as it."""
        if stopped_at is not None:
            await self._fetch(
                f"INSERT INTO facts VALUES ('downtime', to_jsonb({_NOW} - $1)) {_SET_FACT}", stopped_at
            )
            return stopped_at
        return float(
            (await self._fetch(f"SELECT {_NOW} - value::float8 FROM facts WHERE name = 'downtime'"))[0][0]
        )

    async def add_shards(self, count: int, now: float) -> None:
        sql = "INSERT INTO shards SELECT n, $2, 0 FROM generate_series(0, $1 - 1) n ON CONFLICT DO NOTHING"
        await self._fetch(sql, count, now)

    async def shards(self) -> dict[int, tuple[float, float]]:
        """For each: when its clicks were last known to arrive, and how long they have not, in all."""
        return {row[0]: row[1:] for row in await self._fetch("SELECT id, reached_at, lost FROM shards")}

    async def save(self, now: float, shards: dict[int, tuple[float, float]]) -> None:
        sql = f"""WITH marked AS (
                UPDATE shards SET reached_at = new.at, lost = new.lost
                FROM unnest($2::int[], $3::float8[], $4::float8[]) AS new (id, at, lost)
                WHERE shards.id = new.id
            ) INSERT INTO facts VALUES ('time', $1) {_SET_FACT} WHERE facts.value < excluded.value"""
        await self._fetch(sql, now, list(shards), *([each[n] for each in shards.values()] for n in (0, 1)))

    async def send(self, channel: str, text: str) -> None:
        """A long one goes in parts, which arrive together and in order."""
        starts = range(0, len(text), LONGEST_NOTICE)
        parts = [f"{len(starts) - n - 1} {text[at : at + LONGEST_NOTICE]}" for n, at in enumerate(starts)]
        await self._fetch("SELECT pg_notify($1, part) FROM unnest($2::text[]) part", channel, parts)

    async def announce(self, news: str) -> None:
        await self._fetch("SELECT pg_notify($1, $2)", NEWS, news)

    async def listen_for_news(self, hear: Callable[[str], None]) -> None:
        """From the other processes alone."""

        def heard(connection: Any, sender: int, _: str, text: str) -> None:
            if sender != connection.get_server_pid():
                hear(text)

        async with self._session.using() as connection:
            await connection.add_listener(NEWS, heard)

    async def listen(self, channels: Collection[str], hear: Callable[[str, str], None]) -> None:
        """To what is given to `send`."""
        parts: list[str] = []

        def heard(connection: Any, sender: int, channel: str, text: str) -> None:
            left, _, part = text.partition(" ")
            parts.append(part)
            if left == "0":
                whole, parts[:] = "".join(parts), []
                hear(channel, whole)

        async with self._session.using() as connection:
            for channel in channels:
                await connection.add_listener(channel, heard)
