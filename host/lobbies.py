"""Opening and changing lobbies, within the limits."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

import rules
from host import limits, lobby
from host.errors import Refusal
from host.keeper import Keeper
from host.lobby import Person
from host.timing import Clock
from rules.parts import clone
from storage import Store
from storage.records import Match, Terms


class Lobbies:
    def __init__(self, store: Store, keeper: Keeper, clock: Clock, opened: Callable[[Match], None]) -> None:
        self._store, self._keeper, self._clock, self._opened = store, keeper, clock, opened
        self._ids = itertools.count(1)
        self._opening = asyncio.Lock()

    async def load(self) -> None:
        self._ids = itertools.count(await self._store.matches.last_id() + 1)

    async def tables_of(self, user_id: int) -> list[Match]:
        """The lobbies and unfinished matches in which a person has a seat, oldest first."""
        return [await self._keeper.get(match_id) for match_id in await self._store.matches.open_for(user_id)]

    async def _require_free(self, person: Person) -> None:
        tables = await self.tables_of(person.id)
        if sum(table.status == "lobby" for table in tables) >= limits.LOBBIES_PER_PERSON:
            raise Refusal(
                f"You are already in {limits.LOBBIES_PER_PERSON} lobbies, which is the limit. "
                "Start, leave or cancel one first: /turns lists them."
            )
        if len(tables) >= limits.TABLES_PER_PERSON:
            raise Refusal(
                f"You already sit at {limits.TABLES_PER_PERSON} tables, which is the limit. "
                "Finish or end one first: /turns lists them."
            )

    async def open(
        self,
        game: rules.AnyGame,
        guild_id: int,
        channel_id: int,
        person: Person,
        terms: Terms,
        computers: int = 0,
        invited: Sequence[int] = (),
    ) -> Match:
        """A new lobby. The keeper's listeners are not told: whoever opens it shows it."""
        terms = lobby.checked(game, terms)
        # One at a time, or a burst of commands could all pass the limits together.
        async with self._opening:
            await self._require_free(person)
            if await self._store.matches.lobbies_in(guild_id) >= limits.LOBBIES_PER_SERVER:
                raise Refusal(
                    f"This server already has {limits.LOBBIES_PER_SERVER} open lobbies, which is the limit. "
                    "Join one, or wait for one to start or close."
                )
            match = Match(next(self._ids), game.id, guild_id, channel_id, terms, [], self._clock.wall())
            lobby.join(match, person)
            lobby.invite(match, invited)
            for _ in range(computers):
                lobby.add_computer(match)
            self._keep_open(match)
            await self._keeper.add(match)
        self._opened(match)
        return match

    def _keep_open(self, match: Match) -> None:
        if match.status == "lobby":
            match.closes_at = self._clock.now() + limits.PACES[match.terms.pace].lobby

    @asynccontextmanager
    async def change(self, match_id: int) -> AsyncIterator[Match]:
        """A lobby to alter with the functions of `host.lobby`."""
        async with self._keeper.change(match_id) as change:
            match = change.match
            lobby.require_open(match)
            yield match
            lobby.checked(rules.GAMES[match.game], match.terms)
            self._keep_open(match)

    async def join(self, match_id: int, person: Person) -> None:
        if person.id not in (await self._keeper.get(match_id)).people:
            await self._require_free(person)
        async with self.change(match_id) as match:
            lobby.join(match, person)

    async def rematch(self, match_id: int, channel_id: int, person: Person) -> tuple[Match, bool]:
        """A lobby on the same terms, and whether it is new. Those who ask later join the same one."""
        async with self._keeper.change(match_id) as change:
            old = change.match
            if not old.over or not old.seed:
                raise Refusal("This match is not over yet.")
            if person.id not in old.people:
                raise Refusal(
                    f"Only those who played can ask for a rematch. Open your own with /{old.game} play."
                )
            waiting = await self._keeper.get(old.rematch_id) if old.rematch_id else None
            if waiting is None or waiting.status != "lobby":
                terms = clone(old.terms)
                if terms.hints == (len(old.people) == 1):
                    terms.hints = None
                others = [user_id for user_id in old.people if user_id != person.id]
                computers = len(old.seats) - len(old.people)
                new = await self.open(
                    rules.GAMES[old.game], old.guild_id, channel_id, person, terms, computers, others
                )
                old.rematch_id = new.id
                return new, True
        await self.join(waiting.id, person)
        return await self._keeper.get(waiting.id), False
