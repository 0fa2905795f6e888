"""Takes one change at a time in each match, and commits it before anyone hears of it."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from cachetools import LRUCache

from host import notices, ratings
from host.errors import Lost, log
from host.outages import excuse
from host.peers import Peers
from host.timing import Clock
from rules.parts import clone
from rules.words import _
from storage import Store
from storage.database import Transaction
from storage.errors import DamagedMatch
from storage.matches import saving
from storage.records import LoggedMove, Match

CACHED_MATCHES = 1000


@dataclass
class Change:
    """A private copy of a match to alter, and the moves to add to its log."""

    match: Match
    moves: list[LoggedMove] = field(default_factory=list)


class Keeper:
    def __init__(self, store: Store, clock: Clock, peers: Peers) -> None:
        self._store, self._clock, self._peers = store, clock, peers
        self._cache: LRUCache[int, Match] = LRUCache(CACHED_MATCHES)
        """Only of the matches that this process keeps."""
        self._latest_moves: LRUCache[tuple[int, int], list[LoggedMove]] = LRUCache(CACHED_MATCHES)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.listeners: list[Callable[[Match], None]] = []
        """Each is called with a match after a change to it is committed."""
        self.moves_made: Counter[str] = Counter()

    @property
    def results_lock(self) -> AbstractAsyncContextManager[None]:
        """Held from reading standings to writing them, since two matches can share a player."""
        return self._peers.lock("results")

    def latest_moves(self, match: Match) -> list[LoggedMove]:
        """Those that made this revision, if they are still to hand."""
        return self._latest_moves.get((match.id, match.revision), [])

    def _remember(self, match: Match) -> None:
        if self._peers.keeps(match.guild_id):
            self._cache[match.id] = match

    def _telling(self, match: Match) -> Transaction:
        return (
            ()
            if self._peers.keeps(match.guild_id)
            else self._store.database.telling("match", match.id, match.guild_id)
        )

    async def reload(self, match_id: int) -> None:
        """Another process has changed it."""
        with suppress(Lost):
            async with self._lock(match_id):
                self._cache.pop(match_id, None)
                match = await self._load(match_id)
            self.announce(match)

    def _lock(self, match_id: int) -> asyncio.Lock:
        return self._locks.setdefault(match_id, asyncio.Lock())

    async def get(self, match_id: int) -> Match:
        """The match as last committed. It is shared, so it must not be altered."""
        if (match := self._cache.get(match_id)) is not None:
            return match
        async with self._lock(match_id):
            return await self._load(match_id)

    async def _load(self, match_id: int) -> Match:
        try:
            match = self._cache.get(match_id) or await self._store.matches.load(match_id)
        except DamagedMatch:
            log.error("match damaged", match=match_id)
            await self._store.matches.set_aside(match_id, self._clock.wall())
            raise Lost(
                _(
                    "The record of table {table} is damaged, so that match is lost. Others are not affected.",
                    table=match_id,
                )
            ) from None
        if match is None:
            raise Lost(_.later("That table no longer exists."))
        self._remember(match)
        return match

    async def tables_of(self, user_id: int) -> list[Match]:
        """The lobbies and unfinished matches in which a person has a seat, oldest first."""
        tables = []
        for match_id in await self._store.matches.open_for(user_id):
            with suppress(Lost):
                tables.append(await self.get(match_id))
        return [match for match in tables if not any(s.gone and s.user_id == user_id for s in match.seats)]

    async def add(self, match: Match, moves: Sequence[LoggedMove] = ()) -> None:
        await self.add_all([Change(match, list(moves))])

    async def add_all(self, changes: Sequence[Change], also: Transaction = ()) -> None:
        """In one transaction."""
        rows = list(also)
        for each in changes:
            each.match.excused = self._peers.seconds_lost(each.match.guild_id)
            rows += [*saving(each.match, None, each.moves), *self._telling(each.match)]
        await self._store.matches.commit(rows, self._clock.now())
        for each in changes:
            self._remember(each.match)

    def announce(self, match: Match) -> None:
        for listener in self.listeners:
            listener(match)

    @asynccontextmanager
    async def change(self, match_id: int, *, quietly: bool = False) -> AsyncIterator[Change]:
        """Commits what the block did. If the block or the commit fails, the match is as it was."""
        async with self._lock(match_id):
            before = await self._load(match_id)
            change = Change(clone(before))
            excuse(change.match, self._peers.seconds_lost(before.guild_id))
            yield change
            match = change.match
            if match == before:
                return
            if match.over and match.seed and not before.over:
                notices.owe_ending(match)
            notices.prune(match)
            match.revision += 1
            try:
                await self._commit(change, before)
            except BaseException:
                # A commit that was interrupted may still land, so only the database knows.
                self._cache.pop(match_id, None)
                raise
            self._remember(match)
            self._latest_moves[match_id, match.revision] = change.moves
        self.moves_made.update(move.mover for move in change.moves)
        if match.status != before.status:
            log.info(f"match {match.status}", match=match.id, game=match.game, moves=match.moves)
        if not quietly:
            self.announce(match)

    async def _commit(self, change: Change, before: Match) -> None:
        match, save, now = change.match, self._store.matches.save, self._clock.now()
        if (match.over, match.voided) == (before.over, before.voided):
            await save(match, before, change.moves, now, self._telling(match))
            return
        match.ended_at = match.ended_at or self._clock.wall()
        async with self.results_lock:
            records = await (ratings.void if match.voided else ratings.settle)(self._store, match)
            await save(match, before, change.moves, now, [*records, *self._telling(match)])

    def drop(self, match_ids: Iterable[int] | None = None) -> None:
        """By default, all of them."""
        for match_id in list(self._cache) if match_ids is None else match_ids:
            self._cache.pop(match_id, None)
