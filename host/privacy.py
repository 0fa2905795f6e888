"""Erasing a person's data, and a server's once the bot has left it."""

import secrets
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import Any

import msgspec

from host import export, limits, lobby, play, ratings
from host.core import Core
from host.errors import Lost, log, log_fault
from host.keeper import Change
from host.timing import Alarm, Tasks
from host.tournaments import course
from host.tournaments.director import Director
from storage import StorageError
from storage.errors import Conflict
from storage.records import ERASED_NAME, TeamRecord

SCRUB_RETRY_SECONDS = 30


class Privacy:
    def __init__(self, host: Core, director: Director) -> None:
        self._host, self._store, self._director = host, host.store, director
        self._tasks = Tasks()
        self._alarm = Alarm(host.clock.wall, lambda: self._tasks.spawn(self._erase_old_servers()))
        self._scrub_alarm = Alarm(host.clock.wall, lambda: self._tasks.spawn(self._scrub()))
        self.forgetters: list[Callable[[int], Awaitable[None]]] = []
        """Each is called with a match that someone was erased from, and drops what it has stored of them."""

    async def close(self) -> None:
        await self._tasks.close()
        self._alarm.cancel()
        self._scrub_alarm.cancel()

    async def export(self, user_id: int) -> dict[str, Any]:
        return await export.export(self._host, user_id)

    async def erase(self, user_id: int) -> None:
        """Take a person's name and id out of every match. A computer takes any seat still in play."""
        keeper, matches, done = self._host.keeper, self._store.matches, set[int]()
        events = await self._store.tournaments.naming(user_id)
        for event_id in events:  # first, so that no new round seats them
            try:
                async with self._director.change(event_id) as event:
                    course.forget(event, user_id)
            except Lost:
                await self._store.tournaments.delete(event_id)
        # Again until none is left, since they may take a seat, or be invited, meanwhile.
        while left := {*await matches.all_for(user_id), *await matches.lobbies_naming(user_id)} - done:
            for match_id in sorted(left):
                with suppress(Conflict):  # its own process moved first, so it is tried again
                    await self._erase_from(match_id, user_id)
                    done.add(match_id)
        async with keeper.results_lock:
            teams = await self._store.results.teams_of(user_id)
            # Teammates keep their record, with a number that means nothing in the person's place.
            alias = -secrets.randbits(62)
            kept = [_renamed(team, user_id, alias) for team in teams if sum(m > 0 for m in team.members) > 1]
            await self._store.people.erase(user_id, teams, kept)
        await self._scrub(rewrite=bool(done or events))

    async def _erase_from(self, match_id: int, user_id: int) -> None:
        try:
            try:
                await self._unseat(match_id, user_id, self._host.vacate)
            except (Lost, StorageError):
                raise
            except Exception as error:  # an erasure does not wait for a game to be mended
                log_fault("game failed", error, match=match_id)
                await self._unseat(match_id, user_id, self._vacate_unplayable)
        except Lost:
            await self._store.matches.delete(match_id)  # their name cannot be picked out of a damaged record
            return
        for forget in self.forgetters:
            await forget(match_id)

    async def _unseat(
        self, match_id: int, user_id: int, vacate: Callable[[Change, int], Awaitable[None]]
    ) -> None:
        async with self._host.keeper.change(match_id) as change:
            match = change.match
            lobby.forget(match, user_id)
            if (index := match.seat_of(user_id)) is None:
                return
            seat = match.seats[index]
            seat.user_id, seat.name = None, f"{ERASED_NAME} {index + 1}"
            seat.rating = seat.shift = None
            lobby.turn_away(match)  # the match now takes no latecomer
            if not match.over:
                if match.rated:
                    _, standing = await ratings.standings_of(self._store, match, user_id)
                    seat.strength = standing.mu, standing.sigma
                await vacate(change, index)

    async def _vacate_unplayable(self, change: Change, seat: int) -> None:
        change.match.seats[seat].away = "left"
        if change.match.people:
            play.pause(change.match, "fault", self._host.clock.now())
        else:
            lobby.close(change.match, "deserted")

    async def _scrub(self, *, rewrite: bool = True) -> None:
        try:
            done = await self._store.database.scrub(rewrite=rewrite)
        except StorageError as error:
            log.warning("scrub delayed", cause=str(error))
            done = False
        if not done:
            self._scrub_alarm.set(self._host.clock.wall() + SCRUB_RETRY_SECONDS)

    async def joined(self, guild_id: int) -> None:
        await self._store.servers.mark_present([guild_id])

    async def removed(self, guild_id: int) -> None:
        await self._store.servers.mark_removed([guild_id], self._host.clock.wall())
        await self._erase_old_servers()

    async def reconcile(self, present: Collection[int]) -> None:
        """Catch up with the servers that added or removed the bot while it was down."""
        hears = self._host.peers.hears  # another process's servers are not this one's to miss
        servers, known = self._store.servers, await self._store.servers.removals()
        await servers.mark_present([g for g in present if g not in known or known[g] is not None])
        await servers.mark_removed(
            [g for g in known if g not in present and hears(g)], self._host.clock.wall()
        )
        await self._erase_old_servers()

    async def _erase_old_servers(self) -> None:
        for guild_id, removed_at in (await self._store.servers.removals()).items():
            if removed_at is None or not self._host.peers.hears(guild_id):
                continue
            if (due := removed_at + limits.KEPT_AFTER_REMOVAL) > self._host.clock.wall() + 1:
                self._alarm.set(due)
                continue
            match_ids = await self._store.matches.in_server(guild_id)
            await self._store.servers.erase(guild_id)
            self._host.keeper.drop(match_ids)
            await self._scrub()


def _renamed(team: TeamRecord, user_id: int, alias: int) -> TeamRecord:
    place = team.members.index(user_id)
    members, names = list(team.members), list(team.names)
    members[place], names[place] = alias, ERASED_NAME
    return msgspec.structs.replace(team, members=members, names=names)
