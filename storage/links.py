"""Links to the live table. Only a hash of each key is stored."""

from typing import NamedTuple

from storage.database import Database


class Link(NamedTuple):
    digest: bytes
    match_id: int
    user_id: int
    expires_at: float | None
    """`None` for a link to a seat."""

    @property
    def watching(self) -> bool:
        return self.expires_at is not None


class Links:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, link: Link, kept: int, now: float) -> None:
        """Of the person's links to that match, the newest `kept` stay, this one included."""
        theirs, who = "FROM links WHERE user_id = ? AND match_id = ?", (link.user_id, link.match_id)
        add = f"INSERT INTO links SELECT ?, ?, ?, coalesce(max(serial), 0) + 1, ? {theirs}"
        await self._database.write(
            [
                ("DELETE FROM links WHERE expires_at <= ?", [(now,)]),
                (add, [(*link, *who)]),
                (f"DELETE {theirs} AND serial + ? <= (SELECT max(serial) {theirs})", [(*who, kept, *who)]),
                *self._database.telling("links", link.user_id),
            ]
        )

    async def _where(self, condition: str, value: object) -> list[Link]:
        sql = (
            "SELECT digest, match_id, user_id, "
            f"expires_at FROM links WHERE {condition} ORDER BY match_id, serial"
        )
        return [Link(*row) for row in await self._database.read(sql, value)]

    async def find(self, digest: bytes) -> Link | None:
        return next(iter(await self._where("digest = ?", digest)), None)

    async def of(self, user_id: int) -> list[Link]:
        return await self._where("user_id = ?", user_id)
