"""The one spot that decides who may play what, where. Every way into a lobby or a match comes here."""

from contextlib import AbstractAsyncContextManager

import rules
from host import limits
from host.errors import NO_CHANNEL_LEFT, Refusal
from host.keeper import Keeper
from host.peers import Peers
from host.places import NOWHERE, Directory, Person, Place
from rules.words import _
from storage import Store
from storage.records import ServerSettings


class Admission:
    def __init__(self, store: Store, keeper: Keeper, directory: Directory, peers: Peers) -> None:
        self._store, self._keeper, self._directory, self._peers = store, keeper, directory, peers

    @property
    def seating(self) -> AbstractAsyncContextManager[None]:
        """Seats are given one at a time, or a burst could pass the limits. Take it before a match's lock."""
        return self._peers.lock("seating")

    async def admit(
        self, person: Person | None, game: rules.AnyGame | None, guild_id: int, channel_id: int
    ) -> tuple[Place, ServerSettings]:
        """Refuses unless this may be played there now. It can ask the chat service, so hold no lock.

        With no `game`, it judges the place alone, for a match that is already running. With no `person`,
        it is for a tournament's round.
        """
        if not guild_id:
            return NOWHERE, ServerSettings()
        settings = await self._store.servers.settings(guild_id)
        if game and game.id in settings.withheld_games:
            raise Refusal(
                _.later(
                    "This server does not offer {game}. /games lists those that it does.", game=game.title
                )
            )
        place = person.at if person else None
        if place is None or place.channel_id != channel_id:
            place = await self._directory.find(guild_id, channel_id)
            if person:
                await self._directory.require_access(place, person.id)
        if settings.channels and not {place.channel_id, place.parent_id} & set(settings.channels):
            if not self._directory.existing(guild_id, settings.channels):
                raise Refusal(NO_CHANNEL_LEFT)
            raise Refusal(
                _.later(
                    "This server does not allow games in this channel. /games lists where they are played."
                )
            )
        return place, settings

    async def require_free(self, person: Person, *, lobby: bool = True) -> None:
        tables = [each for each in await self._keeper.tables_of(person.id) if each.game in rules.GAMES]
        if lobby and sum(table.status == "lobby" for table in tables) >= limits.LOBBIES_PER_PERSON:
            raise Refusal(
                _.later(
                    (
                        "You are already in {lobbies_per_person} lobbies, which is the limit. Start, "
                        "leave or cancel one first: /turns lists them."
                    ),
                    lobbies_per_person=limits.LOBBIES_PER_PERSON,
                )
            )
        if len(tables) >= limits.TABLES_PER_PERSON:
            raise Refusal(
                _.later(
                    (
                        "You already sit at {tables_per_person} tables, which is the limit. "
                        "Finish or end one first: /turns lists them."
                    ),
                    tables_per_person=limits.TABLES_PER_PERSON,
                )
            )

    async def require_space(self, guild_id: int) -> None:
        if guild_id and await self._store.matches.lobbies_in(guild_id) >= limits.LOBBIES_PER_SERVER:
            raise Refusal(
                _.later(
                    (
                        "This server already has {lobbies_per_server} open lobbies, which is the limit. "
                        "Join one, or wait for one to start or close."
                    ),
                    lobbies_per_server=limits.LOBBIES_PER_SERVER,
                )
            )
