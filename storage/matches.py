"""Matches, their moves, and where their messages are."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import TypeAlias

import msgspec
from cachetools import LRUCache

from storage.database import Database, Statement, Transaction, upsert
from storage.decoding import MATCH_COLUMNS, checksum_of, read_match
from storage.records import LoggedMove, Match, Outcome

Keeps: TypeAlias = Callable[[int], bool] | None
"""Picks the servers whose matches are wanted."""

_SAVE = upsert(
    "matches", "id", "guild_id, status, revision, wake_at, stale, live, record, state, checksum, code"
)
_KEEP_TIME = """INSERT INTO facts VALUES ('time', ?)
    ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE facts.value < excluded.value"""
_KEEP_BOARD = """INSERT INTO boards SELECT id, ? FROM matches WHERE id = ?
    ON CONFLICT (match_id) DO UPDATE SET record = excluded.record"""


def _margin(outcome: Outcome, seat: int) -> int:
    rival = min(
        (other for other in range(len(outcome.places)) if other != seat), key=outcome.places.__getitem__
    )
    return abs(outcome.scores[seat] - outcome.scores[rival])


def _beaten(match: Match, seat: int) -> float | None:
    if match.outcome is None or match.voided or not match.seats[seat].rating:
        return None
    places, mine = match.outcome.places, match.outcome.places[seat]
    rivals = [
        places[n] for n, each in enumerate(match.seats) if n != seat and not (each.is_computer or each.late)
    ]
    return (
        0 if match.seats[seat].forfeited else fmean((mine < place) + (mine == place) / 2 for place in rivals)
    )


def _seat_rows(match: Match) -> list[tuple[object, ...]]:
    outcome, alone = match.outcome, 0 < sum(seat.is_computer for seat in match.seats) == len(match.seats) - 1
    table = (match.guild_id, match.game, len(match.seats), bool(match.seed), match.ended_at)
    return [
        (
            *(match.id, seat.user_id, *table),
            *((outcome.places[index], outcome.won[index]) if outcome else (None, False)),
            None if match.voided else seat.rating and seat.rating[1],
            "void" if match.voided else "practice" if match.practice else "",
            match.terms.level if alone else None,
            match.day,
            _margin(outcome, index) if outcome and match.day is not None else None,
            _beaten(match, index),
        )
        for index, seat in enumerate(match.seats)
        if seat.user_id is not None
    ]


def saving(match: Match, before: Match | None, moves: Sequence[LoggedMove]) -> list[Statement]:
    """The statements that store a match, which fail unless `before` is what is stored."""
    record = msgspec.json.encode(msgspec.structs.replace(match, state=b""))
    row = (
        *(match.id, match.guild_id, match.status, match.revision, match.wake_at, True, match.is_live),
        *(record.decode(), match.state, checksum_of(record, match.state), match.code or None),
    )
    kept = match.moves - len(moves)
    numbered = enumerate(moves, kept + 1)
    seats = _seat_rows(match)
    reseated = before is None or seats != _seat_rows(before)
    return [
        (_SAVE, [row]),
        (
            "DELETE FROM moves WHERE match_id = ? AND number > ?",
            [(match.id, kept)] if before and before.moves > kept else [],
        ),
        (
            "INSERT INTO moves VALUES (?, ?, ?, ?, ?)",
            [(match.id, n, m.seat, m.move, m.mover) for n, m in numbered],
        ),
        ("DELETE FROM seats WHERE match_id = ?", [(match.id,)] if reseated else []),
        ("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", seats if reseated else []),
    ]


class Matches:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._servers: LRUCache[int, int] = LRUCache(100_000)

    async def last_id(self) -> int:
        return await self._database.last_id("matches")

    async def next_id(self) -> int:
        return await self._database.next_id("matches")

    async def commit(self, statements: Transaction, now: float) -> None:
        """With the host's time. Several processes would all wait for that row, so they store it otherwise."""
        await self._database.write([*statements, (_KEEP_TIME, [] if self._database.shared else [(now,)])])

    async def save(
        self,
        match: Match,
        before: Match | None,
        moves: Sequence[LoggedMove],
        now: float,
        also: Transaction = (),
    ) -> None:
        await self.commit([*saving(match, before, moves), *also], now)

    async def load(self, match_id: int) -> Match | None:
        """Raises `DamagedMatch` if its record is not as it was written."""
        rows = await self._database.read(f"SELECT {MATCH_COLUMNS} FROM matches WHERE id = ?", match_id)
        return read_match(match_id, *rows[0]) if rows else None

    async def set_aside(self, match_id: int, moment: float) -> None:
        """Stop a damaged match from waking, or holding its players' seats. Its record is left as it is."""
        idle = (
            "UPDATE matches SET status = 'damaged', wake_at = NULL, stale = FALSE, live = FALSE WHERE id = ?"
        )
        unseat = "UPDATE seats SET ended_at = coalesce(ended_at, ?), started = FALSE WHERE match_id = ?"
        await self._database.write([(idle, [(match_id,)]), (unseat, [(moment, match_id)])])

    async def delete(self, match_id: int) -> None:
        await self._database.run("DELETE FROM matches WHERE id = ?", match_id)

    async def log(self, match_id: int, skip: int = 0) -> list[LoggedMove]:
        sql = (
            "SELECT seat, CAST(move AS BLOB), "
            "mover FROM moves WHERE match_id = ? AND number > ? ORDER BY number"
        )
        rows = await self._database.read(sql, match_id, skip)
        return [LoggedMove(seat, move.decode(errors="replace"), mover) for seat, move, mover in rows]

    async def _kept(self, keeps: Keeps, where: str, *parameters: object) -> list[int]:
        rows = await self._database.read(f"SELECT id, guild_id FROM matches {where}", *parameters)
        return [match_id for match_id, guild_id in rows if keeps is None or keeps(guild_id)]

    async def due(self, now: float, keeps: Keeps = None) -> list[int]:
        return await self._kept(keeps, "WHERE wake_at <= ? ORDER BY wake_at", now)

    async def server_of(self, match_id: int) -> int | None:
        """A match never changes server, so each is read once."""
        if match_id not in self._servers:
            self._servers.update(
                await self._database.read("SELECT id, guild_id FROM matches WHERE id = ?", match_id)
            )
        return self._servers.get(match_id)

    async def next_wake(self, after: float) -> float | None:
        rows = await self._database.read("SELECT min(wake_at) FROM matches WHERE wake_at > ?", after)
        moment: float | None = rows[0][0]
        return moment

    async def to_show(self, keeps: Keeps = None) -> list[int]:
        """The matches whose messages may be wrong after a restart."""
        return await self._kept(keeps, "INDEXED BY matches_to_show WHERE stale OR live")

    async def mark_open_stale(self) -> None:
        await self._database.run(
            "UPDATE matches SET stale = TRUE WHERE status IN ('lobby', 'playing', 'paused')"
        )

    async def running(self) -> list[int]:
        return await self._database.column("SELECT id FROM matches WHERE status IN ('playing', 'paused')")

    async def open_for(self, user_id: int) -> list[int]:
        sql = (
            "SELECT match_id FROM seats INDEXED BY seats_open WHERE user_id = ? "
            "AND ended_at IS NULL ORDER BY 1"
        )
        return await self._database.column(sql, user_id)

    async def all_for(self, user_id: int) -> list[int]:
        return await self._database.column("SELECT match_id FROM seats WHERE user_id = ? ORDER BY 1", user_id)

    async def lobbies_naming(self, user_id: int) -> list[int]:
        """The unfinished matches whose record has this number anywhere: seated, invited, barred or
        knocking."""
        sql = "SELECT id FROM matches WHERE status NOT IN ('finished', 'closed') AND record LIKE ?"
        return await self._database.column(sql, f"%{user_id}%")

    async def with_code(self, code: str) -> int | None:
        return next(iter(await self._database.column("SELECT id FROM matches WHERE code = ?", code)), None)

    async def newest_open_in(self, guild_id: int, status: str, limit: int) -> list[int]:
        sql = "SELECT id FROM matches WHERE guild_id = ? AND status = ? ORDER BY id DESC LIMIT ?"
        return await self._database.column(sql, guild_id, status, limit)

    async def in_server(self, guild_id: int) -> list[int]:
        return await self._database.column("SELECT id FROM matches WHERE guild_id = ?", guild_id)

    async def lobbies_in(self, guild_id: int) -> int:
        return len(
            await self._database.column(
                "SELECT id FROM matches WHERE guild_id = ? AND status = 'lobby'", guild_id
            )
        )

    async def count_by_status(self) -> dict[str, int]:
        return dict(await self._database.read("SELECT status, count(*) FROM matches GROUP BY status"))

    async def board(self, match_id: int) -> bytes | None:
        if pending := self._database.unhurried.get(match_id):
            return str(pending[0][1][0][0]).encode()
        sql = "SELECT CAST(record AS BLOB) FROM boards WHERE match_id = ?"
        rows = await self._database.read(sql, match_id)
        return rows[0][0] if rows else None

    async def save_board(
        self, match_id: int, record: bytes | None, shown_revision: int | None = None
    ) -> None:
        """Store where a match's messages are (`None` forgets), and which revision they all show."""
        self._database.unhurried.pop(match_id, None)
        shown = "UPDATE matches SET stale = FALSE WHERE id = ? AND revision = ? AND stale"
        await self._database.write(
            [
                (_KEEP_BOARD, [(record.decode(), match_id)] if record else []),
                ("DELETE FROM boards WHERE match_id = ?", [] if record else [(match_id,)]),
                (shown, [] if shown_revision is None else [(match_id, shown_revision)]),
            ]
        )

    def save_board_soon(self, match_id: int, record: bytes) -> None:
        self._database.unhurried[match_id] = [(_KEEP_BOARD, [(record.decode(), match_id)])]
