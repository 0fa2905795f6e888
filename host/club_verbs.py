"""What a person can do away from any table: read the records, and choose their own or a server's settings."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

import ai
import rules
from host import archive
from host.core import Core
from host.errors import Refusal
from host.lobby import NO_SUCH_CHOICE
from host.places import NOWHERE, Person, plain_name
from host.ratings import ALL_GAMES
from host.seating import is_sealed
from host.tournaments import calendar
from rules.tournament.scoring import WIN
from rules.words import _
from storage.records import LoggedMove, Match, PastMatch, Preferences, ServerSettings, Standing, TeamRecord

CHOSEN_BY_PEOPLE = ("hand_by_dm", "reminders", "text_mode", "confirm_moves", "every_turn")


class MonthRow(NamedTuple):
    rank: int
    user_id: int
    name: str
    points: float
    matches: int


def _server_of(person: Person) -> int:
    """In a DM, records are those of the matches with no channel."""
    return (person.at or NOWHERE).guild_id


class ClubVerbs(Core):
    async def tables_of(self, user_id: int) -> list[Match]:
        return await self.keeper.tables_of(user_id)

    async def history(self, person: Person, skip: int, limit: int) -> list[PastMatch]:
        return await self.store.results.history(_server_of(person), person.id, skip, limit)

    async def replay(self, match_id: int, person: Person) -> tuple[Match, list[LoggedMove]]:
        """A match that is over, and its moves, for its players and those who can see its channel."""
        match = await self.match(match_id, person)
        there = person.id in match.people or (person.at and person.at.channel_id == match.channel_id)
        if not there and not await self.directory.can_see(person.id, match.guild_id, match.channel_id):
            raise Refusal(_("That match was played in a channel that you cannot see."))
        archive.require_over(match)
        if is_sealed(match, self.clock.wall()):
            raise Refusal(_("Others can still play this daily deal, so it stays closed until midnight UTC."))
        return match, await self.store.matches.log(match_id)

    async def download(self, match_id: int, person: Person) -> archive.MatchFile:
        try:
            return archive.pack(*await self.replay(match_id, person))
        except archive.Unsound:
            raise Refusal(_("The record of this match's moves is damaged.")) from None

    async def _names(self, person: Person, user_ids: Collection[int]) -> dict[int, str]:
        names = await self.directory.names(_server_of(person), user_ids) | {person.id: person.name}
        return {user_id: plain_name(name) for user_id, name in names.items()}

    async def _rename(self, person: Person, standings: Sequence[Standing]) -> None:
        names = await self._names(person, {standing.user_id for standing in standings})
        changed = {s.user_id: names[s.user_id] for s in standings if names.get(s.user_id, s.name) != s.name}
        for standing in standings:
            standing.name = names.get(standing.user_id, standing.name)
        if changed:
            await self.store.results.rename(_server_of(person), changed)

    async def leaderboard(
        self, person: Person, game: str, skip: int, limit: int
    ) -> list[tuple[int, Standing]]:
        """Each standing with its rank, which equal ratings share."""
        guild_id, results = _server_of(person), self.store.results
        found = await results.leaderboard(guild_id, game, skip, limit)
        await self._rename(person, found)
        ranks = {found[0].rating: await results.rank(guild_id, game, found[0].rating)} if found else {}
        return [(ranks.setdefault(each.rating, rank), each) for rank, each in enumerate(found, skip + 1)]

    async def months(self, person: Person) -> list[int]:
        """The last two years', newest first, as `calendar.month_of` counts them."""
        zone = (await self.store.servers.settings(_server_of(person))).zone
        now = calendar.month_of(self.clock.wall(), zone)
        return list(range(now, now - 24, -1))

    async def month(self, person: Person, game: str, month: int, skip: int, limit: int) -> list[MonthRow]:
        if month not in await self.months(person):
            raise Refusal(_("The leaderboard goes back two years."))
        zone = (await self.store.servers.settings(_server_of(person))).zone
        start, end = (calendar.first_of(each, zone).timestamp() for each in (month, month + 1))
        rows = await self.store.results.month(_server_of(person), game, (start, end), skip, limit)
        names = await self._names(person, {row[1] for row in rows})
        return [
            MonthRow(rank, user_id, names.get(user_id, name), WIN * beaten, played)
            for rank, user_id, name, beaten, played in rows
        ]

    async def teams(self, person: Person, game: str, variant: str, skip: int, limit: int) -> list[TeamRecord]:
        found = await self.store.results.teams(_server_of(person), game, variant, skip, limit)
        names = await self._names(person, {member for team in found for member in team.members if member > 0})
        for team in found:
            team.names = [
                names.get(member, name) for member, name in zip(team.members, team.names, strict=True)
            ]
        return found

    async def profile(self, person: Person, user_id: int) -> dict[str, Standing]:
        standings = await self.store.results.standings_in(_server_of(person), user_id)
        await self._rename(person, list(standings.values()))
        return standings

    async def against_computers(self, person: Person, user_id: int) -> dict[str, tuple[int, int]]:
        """Wins and matches by level. One's own record takes in the matches with no channel."""
        servers = {_server_of(person), *[NOWHERE.guild_id] * (user_id == person.id)}
        found = await self.store.results.against_computers(list(servers), user_id)
        rows = [row for row in found if row[0] in rules.GAMES and not rules.GAMES[row[0]].cooperative]
        totals = {level: [(won, of) for __, each, won, of in rows if each == level] for level in ai.LEVELS}
        return {
            level: (sum(w for w, __ in each), sum(n for __, n in each))
            for level, each in totals.items()
            if each
        }

    async def past_ratings(self, person: Person, user_id: int, game: str, limit: int) -> list[int]:
        return await self.store.results.ratings(_server_of(person), user_id, game, limit)

    async def unlisted(self, person: Person) -> list[Standing]:
        """Those whom a moderator has taken off the leaderboards. Only a moderator is told."""
        return await self.store.results.unlisted(_server_of(person), ALL_GAMES) if person.moderator else []

    async def set_unlisted(self, person: Person, user_id: int, unlisted: bool) -> None:
        if not person.moderator:
            raise Refusal(_("Only a moderator can change who is on the leaderboards."))
        async with self.keeper.results_lock:
            await self.store.results.set_unlisted(_server_of(person), user_id, unlisted)

    async def preferences(self, user_id: int) -> Preferences:
        return await self.store.people.preferences(user_id)

    async def prefer(self, user_id: int, name: str, value: bool) -> None:
        if name not in CHOSEN_BY_PEOPLE:
            raise Refusal(NO_SUCH_CHOICE)
        await self.store.people.change(user_id, **{name: value})

    async def choose_language(self, user_id: int, language: str) -> None:
        """With none, they follow Discord's."""
        await self.store.people.change(user_id, language=language)

    async def note_languages(self, user_id: int, own: str, guild_id: int, servers: str) -> None:
        """What Discord says with each interaction, for the messages that follow none."""
        if (await self.preferences(user_id)).discord_language != own:
            await self.store.people.change(user_id, discord_language=own)
        if guild_id and (await self.store.servers.languages(guild_id))[1] != servers:
            async with self._changing_settings:
                settings = await self.store.servers.settings(guild_id)
                await self.store.servers.save(guild_id, replace(settings, discord_language=servers))

    async def settings(self, person: Person) -> tuple[ServerSettings, bool]:
        """The settings where the person is, less any deleted channel; and whether none is left."""
        if person.at is None:
            return ServerSettings(), False
        settings = await self.store.servers.settings(person.at.guild_id)
        channels = self.directory.existing(person.at.guild_id, settings.channels)
        return replace(settings, channels=channels), bool(settings.channels) and not channels

    async def managed_settings(self, person: Person) -> tuple[ServerSettings, bool]:
        _require_manager(person)
        return await self.settings(person)

    @cached_property
    def _changing_settings(self) -> asyncio.Lock:
        return asyncio.Lock()

    async def change_settings(
        self, person: Person, change: Callable[[ServerSettings], ServerSettings]
    ) -> None:
        _require_manager(person)
        async with self._changing_settings:
            settings = change(await self.store.servers.settings(_server_of(person)))
            await self.store.servers.save(_server_of(person), settings)


def _require_manager(person: Person) -> None:
    if not person.manager:
        raise Refusal(_("Only people with the Manage Server permission can see or change these settings."))
