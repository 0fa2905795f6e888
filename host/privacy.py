"""Exporting and erasing a person's data, and erasing a server's once the bot has left it."""

import secrets
from collections.abc import Collection
from typing import Any

import msgspec

from host import limits, lobby
from host.host import Host
from host.play import game_of
from host.timing import Alarm, Tasks
from rules.contract import forget
from storage.records import Match, TeamRecord

ERASED_NAME = "Former player"
EXPORTED_MATCHES = 5000
EXPORTED = ("id", "game", "guild_id", "channel_id", "status", "terms", "opened_at", "ended_at", "outcome")


class Privacy:
    def __init__(self, host: Host) -> None:
        self._host, self._store = host, host.store
        self._tasks = Tasks()
        self._alarm = Alarm(host.clock.wall, lambda: self._tasks.spawn(self._erase_old_servers()))

    async def close(self) -> None:
        self._alarm.cancel()
        await self._tasks.close()

    async def export(self, user_id: int) -> dict[str, Any]:
        match_ids = await self._store.matches.all_for(user_id)
        # Straight from the store, so that a long history does not push live matches out of the cache.
        matches = [await self._store.matches.load(match_id) for match_id in match_ids[-EXPORTED_MATCHES:]]
        return {
            "user_id": user_id,
            "preferences": msgspec.structs.asdict(await self._store.people.preferences(user_id)),
            "standings": await self._store.results.standings_of(user_id),
            "teams": [_without_members(team) for team in await self._store.results.teams_of(user_id)],
            "older_match_ids": match_ids[:-EXPORTED_MATCHES],
            "matches": [await self._part_in(match, user_id) for match in matches if match],
        }

    async def _part_in(self, match: Match, user_id: int) -> dict[str, Any]:
        seat = match.seat_of(user_id)
        part = {name: getattr(match, name) for name in EXPORTED} | {"players": match.names, "your_seat": seat}
        if match.over:
            part["seed"] = match.seed
        elif match.seed:
            part["your_view"] = _for_json(forget(game_of(match).view(await self._host.state_of(match), seat)))
        return part

    async def erase(self, user_id: int) -> None:
        """Take a person's name and id out of every match. A computer takes any seat still in play."""
        keeper = self._host.keeper
        matches = self._store.matches
        for match_id in {*await matches.all_for(user_id), *await matches.lobbies_naming(user_id)}:
            async with keeper.change(match_id) as change:
                match = change.match
                if match.status == "lobby":
                    lobby.forget(match, user_id)
                if (index := match.seat_of(user_id)) is None:
                    continue
                seat = match.seats[index]
                seat.user_id, seat.name, seat.rating = None, f"{ERASED_NAME} {index + 1}", None
                if not match.over:
                    await self._host.vacate(change, index)
        async with keeper.results_lock:
            teams = await self._store.results.teams_of(user_id)
            # Teammates keep their record, with a number that means nothing in the person's place.
            alias = -secrets.randbits(62)
            kept = [_renamed(team, user_id, alias) for team in teams if sum(m > 0 for m in team.members) > 1]
            await self._store.people.erase(user_id, teams, kept)

    async def joined(self, guild_id: int) -> None:
        await self._store.servers.mark_present([guild_id])

    async def removed(self, guild_id: int) -> None:
        await self._store.servers.mark_removed([guild_id], self._host.clock.wall())
        await self._erase_old_servers()

    async def reconcile(self, present: Collection[int]) -> None:
        """Catch up with the servers that added or removed the bot while it was down."""
        servers, known = self._store.servers, await self._store.servers.removals()
        await servers.mark_present([g for g in present if g not in known or known[g] is not None])
        await servers.mark_removed([g for g in known if g not in present], self._host.clock.wall())
        await self._erase_old_servers()

    async def _erase_old_servers(self) -> None:
        for guild_id, removed_at in (await self._store.servers.removals()).items():
            if removed_at is None:
                continue
            if (due := removed_at + limits.KEPT_AFTER_REMOVAL) > self._host.clock.wall() + 1:
                self._alarm.set(due)
                continue
            match_ids = await self._store.matches.in_server(guild_id)
            await self._store.servers.erase(guild_id)
            self._host.keeper.drop(match_ids)


def _without_members(team: TeamRecord) -> dict[str, Any]:
    return {name: value for name, value in msgspec.structs.asdict(team).items() if name != "members"}


def _renamed(team: TeamRecord, user_id: int, alias: int) -> TeamRecord:
    place = team.members.index(user_id)
    members, names = list(team.members), list(team.names)
    members[place], names[place] = alias, ERASED_NAME
    return msgspec.structs.replace(team, members=members, names=names)


def _for_json(value: Any) -> Any:
    """A view as plain values. Its fields are named, and its keys are text, whatever they were."""
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        return {str(key): _for_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [_for_json(item) for item in value]
    return value
