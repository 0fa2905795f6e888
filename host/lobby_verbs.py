"""What a person can do before a match."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress

import rules
from host import codes, lobby
from host.core import Core
from host.errors import NOT_INSTALLED, Lost, Refusal
from host.lobbies import Lobbies
from host.places import NOWHERE, Person
from host.seating import host_of, is_full
from rules.words import _
from storage.records import Match, Terms

SEARCHED = 100
"""How many of a server's newest tables are looked through for those in one channel."""


class LobbyVerbs(Core, ABC):
    lobbies: Lobbies
    _guesses: codes.Guesses

    @abstractmethod
    async def start(self, match_id: int, person: Person) -> None: ...

    async def open_lobby(
        self,
        person: Person,
        game: rules.AnyGame,
        terms: Terms,
        computers: int = 0,
        origin: int = 0,
        invited: Sequence[int] = (),
    ) -> Match:
        """A lobby where the person is. `origin` names what they pressed, which opens one table at a time."""
        guild_id, channel_id, *__ = person.at or NOWHERE
        if invited and not guild_id:
            raise Refusal(
                _("A lobby in a DM cannot invite anyone. Open it alone, and give your friend its code.")
            )
        match = await self.lobbies.open(game, guild_id, channel_id, person, terms, computers, invited, origin)
        await self._start_if_full(match.id, person)
        return await self.keeper.get(match.id)

    async def _start_if_full(self, match_id: int, person: Person) -> None:
        match = await self.keeper.get(match_id)
        if match.status == "lobby" and match.terms.auto_start and is_full(match):
            host = host_of(match)
            with suppress(Refusal):  # it has changed meanwhile, or may no longer be played; it stays a lobby
                await self.start(match_id, Person(host.user_id or 0, host.name, at=person.at))

    async def join(self, match_id: int, person: Person) -> None:
        """From the lobby's own server, or by invitation."""
        match = await self.keeper.get(match_id)
        if person.id not in (*match.invited, *match.people) and (
            person.at is None or person.at.guild_id != match.guild_id
        ):
            lobby.require_open(match)
            raise Refusal(_("You are not invited to that table."))
        if not self.can_play(match):
            raise Refusal(NOT_INSTALLED)
        await self.lobbies.join(match_id, person)
        await self._start_if_full(match_id, person)

    async def join_by_code(self, code: str, person: Person) -> Match:
        self.peers.require(NOWHERE.guild_id)  # so that one process counts the wrong guesses
        self._guesses.make(person.id)
        if (match_id := await self.store.matches.with_code(codes.as_stored(code))) is None:
            raise Refusal(
                _(
                    "No open lobby has that code. Check it: "
                    "a code stops working when its lobby starts or closes."
                )
            )
        self._guesses.forgive(person.id)
        if not self.can_play(match := await self.keeper.get(match_id)):
            raise Refusal(NOT_INSTALLED)
        if person.id not in match.people:
            await self.lobbies.join(match_id, person)
            await self._start_if_full(match_id, person)
        return await self.keeper.get(match_id)

    async def second_table(self, match_id: int, person: Person) -> tuple[Match, bool]:
        await self.match(match_id, person)
        match, new = await self.lobbies.second_table(match_id, person)
        await self._start_if_full(match.id, person)
        return match, new

    async def open_tables(self, person: Person, status: str, most: int) -> list[Match]:
        """The newest public tables in the person's channel, and its threads."""
        found: list[Match] = []
        if (here := person.at) is None:
            return found
        for match_id in await self.store.matches.newest_open_in(here.guild_id, status, SEARCHED):
            with suppress(Lost):
                match = await self.keeper.get(match_id)
                if (
                    self.can_play(match)
                    and match.has_table
                    and {match.channel_id, match.parent_id}
                    & {
                        here.channel_id,
                        here.parent_id or -1,
                    }
                ):
                    found.append(match)
            if len(found) == most:
                break
        return found

    async def leave_lobby(self, match_id: int, person: Person) -> None:
        async with self.lobbies.change(match_id, person) as match:
            lobby.leave(match, person.id)

    async def add_computer(self, match_id: int, person: Person) -> None:
        async with self.lobbies.change(match_id, person) as match:
            lobby.require_host(match, person)
            lobby.add_computer(match)
        await self._start_if_full(match_id, person)

    async def invite(self, match_id: int, person: Person, user_ids: Sequence[int]) -> None:
        async with self.lobbies.change(match_id, person) as match:
            lobby.require_host(match, person)
            if not match.guild_id:
                raise Refusal(lobby.NO_SUCH_CHOICE)
            lobby.invite(match, user_ids)

    async def change_terms(self, match_id: int, person: Person, term: str, value: str) -> None:
        async with self.lobbies.change(match_id, person) as match:
            lobby.require_host(match, person)
            lobby.change(match, term, value)
        await self._start_if_full(match_id, person)

    async def cancel(self, match_id: int, person: Person) -> None:
        async with self.lobbies.change(match_id, person) as match:
            lobby.cancel(match, person, self.clock.now())

    async def rematch(self, match_id: int, person: Person) -> tuple[Match, bool]:
        """The lobby of the rematch, with the person seated in it; and whether it is new."""
        old = await self.match(match_id, person)
        # The new match gets a thread of its own, so its lobby is where the last one's was.
        channel_id = old.parent_id or old.channel_id
        if (
            old.over
            and old.guild_id
            and not old.parent_id
            and (await self.store.servers.settings(old.guild_id)).threads
        ):
            place = await self.directory.find(old.guild_id, channel_id)
            channel_id = place.parent_id if place.made_for_a_match else place.channel_id
        match, new = await self.lobbies.rematch(match_id, channel_id, person)
        if new and old.private:
            await self.start(match.id, person)
        await self._start_if_full(match.id, person)
        return await self.keeper.get(match.id), new
