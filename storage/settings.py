"""What people and servers have chosen, and the removal of their data."""

from collections.abc import Collection, Sequence

import msgspec
from cachetools import LRUCache

from storage.database import Database, upsert
from storage.decoding import read_or_default
from storage.records import Preferences, ServerSettings, TeamRecord
from storage.results import renaming


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Every redraw of a panel asks for these.
        self._cache: LRUCache[int, Preferences] = LRUCache(10_000)

    async def preferences(self, user_id: int) -> Preferences:
        if user_id not in self._cache:
            sql = "SELECT CAST(record AS BLOB) FROM people WHERE user_id = ?"
            rows = await self._database.read(sql, user_id)
            self._cache.setdefault(user_id, read_or_default(rows[0][0] if rows else None, Preferences))
        return self._cache[user_id]

    async def change(self, user_id: int, **changes: object) -> Preferences:
        patch = msgspec.json.encode(changes).decode()
        sql = """INSERT INTO people VALUES (?, ?) ON CONFLICT (user_id) DO UPDATE SET record = json_patch(
            CASE WHEN json_valid(people.record) THEN people.record ELSE '{}' END, excluded.record)"""
        before = await self.preferences(user_id)
        await self._database.write([(sql, [(user_id, patch)]), *self._database.telling("person", user_id)])
        self._cache[user_id] = msgspec.structs.replace(self._cache.get(user_id, before), **changes)
        return self._cache[user_id]

    async def erase(self, user_id: int, teams: Sequence[TeamRecord], renamed: Sequence[TeamRecord]) -> None:
        await self._database.write(
            [
                ("DELETE FROM people WHERE user_id = ?", [(user_id,)]),
                ("DELETE FROM standings WHERE user_id = ?", [(user_id,)]),
                ("DELETE FROM daily_boards WHERE user_id = ?", [(user_id,)]),
                ("DELETE FROM reviews WHERE user_id = ?", [(user_id,)]),
                ("DELETE FROM links WHERE user_id = ?", [(user_id,)]),
                *renaming(teams, renamed),
                *self._database.telling("links", user_id),
                *self._database.telling("person", user_id),
            ]
        )
        self.forget(user_id)

    def forget(self, user_id: int | None) -> None:
        """Read one person's preferences afresh; or with `None`, everyone's."""
        if user_id is None:
            self._cache.clear()
        else:
            self._cache.pop(user_id, None)


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._languages: LRUCache[int, tuple[str, str]] = LRUCache(10_000)

    async def languages(self, guild_id: int) -> tuple[str, str]:
        """The one that was chosen, if any, and Discord's. Every redraw of a table asks."""
        if guild_id not in self._languages:
            settings = await self.settings(guild_id)
            self._languages.setdefault(guild_id, (settings.language, settings.discord_language))
        return self._languages[guild_id]

    def forget(self, guild_id: int | None) -> None:
        for each in list(self._languages) if guild_id is None else [guild_id]:
            self._languages.pop(each, None)

    async def settings(self, guild_id: int) -> ServerSettings:
        sql = "SELECT CAST(record AS BLOB) FROM servers WHERE guild_id = ?"
        rows = await self._database.read(sql, guild_id)
        return read_or_default(rows[0][0] if rows else None, ServerSettings)

    async def save(self, guild_id: int, settings: ServerSettings) -> None:
        sql = upsert("servers", "guild_id", "record")
        record = msgspec.json.encode(settings).decode()
        await self._database.write([(sql, [(guild_id, record)]), *self._database.telling("server", guild_id)])
        self._languages[guild_id] = settings.language, settings.discord_language

    async def is_present(self, guild_id: int) -> bool:
        return bool(
            await self._database.read(
                "SELECT 1 FROM servers WHERE guild_id = ? AND removed_at IS NULL", guild_id
            )
        )

    async def mark_present(self, guild_ids: Collection[int]) -> None:
        sql = (
            "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT (guild_id) DO UPDATE SET removed_at = NULL"
        )
        await self._database.write([(sql, [(guild_id,) for guild_id in guild_ids])])

    async def mark_removed(self, guild_ids: Collection[int], moment: float) -> None:
        sql = """INSERT INTO servers (removed_at, guild_id) VALUES (?, ?)
            ON CONFLICT (guild_id) DO UPDATE
            SET removed_at = coalesce(servers.removed_at, excluded.removed_at)"""
        await self._database.write([(sql, [(moment, guild_id) for guild_id in guild_ids])])

    async def removals(self) -> dict[int, float | None]:
        """Every known server, and when the bot was removed from it."""
        return dict(await self._database.read("SELECT guild_id, removed_at FROM servers"))

    async def erase(self, guild_id: int) -> None:
        tables = ("matches", "standings", "teams", "daily_boards", "tournaments", "servers")
        await self._database.write([(f"DELETE FROM {t} WHERE guild_id = ?", [(guild_id,)]) for t in tables])
        self.forget(guild_id)
