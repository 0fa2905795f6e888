"""What a person can do before a match."""

from collections.abc import Sequence

import rules
from host import lobby
from host.core import Core
from host.errors import Refusal
from host.lobbies import Lobbies
from host.places import Person
from storage.records import Match, Terms


class LobbyVerbs(Core):
    lobbies: Lobbies

    async def open_lobby(
        self, person: Person, game: rules.AnyGame, terms: Terms, computers: int = 0, origin: int = 0
    ) -> Match:
        """A lobby where the person is. `origin` names what they pressed, which opens one table at a time."""
        if person.at is None:
            raise Refusal("This works in a server's channel, not in a DM.")
        guild_id, channel_id, *_ = person.at
        return await self.lobbies.open(game, guild_id, channel_id, person, terms, computers, origin=origin)

    async def join(self, match_id: int, person: Person) -> None:
        await self.lobbies.join(match_id, person)

    async def leave_lobby(self, match_id: int, person: Person) -> None:
        async with self.lobbies.change(match_id) as match:
            lobby.leave(match, person.id)

    async def add_computer(self, match_id: int, person: Person) -> None:
        async with self.lobbies.change(match_id) as match:
            lobby.require_host(match, person)
            lobby.add_computer(match)

    async def invite(self, match_id: int, person: Person, user_ids: Sequence[int]) -> None:
        async with self.lobbies.change(match_id) as match:
            lobby.require_host(match, person)
            lobby.invite(match, user_ids)

    async def change_terms(self, match_id: int, person: Person, term: str, value: str) -> None:
        async with self.lobbies.change(match_id) as match:
            lobby.require_host(match, person)
            lobby.change(match, term, value)

    async def cancel(self, match_id: int, person: Person) -> None:
        async with self.lobbies.change(match_id) as match:
            lobby.cancel(match, person)

    async def rematch(self, match_id: int, person: Person) -> tuple[Match, bool]:
        """The lobby of the rematch, with the person seated in it; and whether it is new."""
        old = await self.match(match_id, person)
        # The new match gets a thread of its own, so its lobby is where the last one's was.
        channel_id = old.parent_id or old.channel_id
        if old.over and not old.parent_id and (await self.store.servers.settings(old.guild_id)).threads:
            place = await self.directory.find(old.guild_id, channel_id)
            channel_id = place.parent_id if place.made_for_a_match else place.channel_id
        return await self.lobbies.rematch(match_id, channel_id, person)
