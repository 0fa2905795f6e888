"""Opening a lobby, and its buttons."""

from contextlib import suppress

import discord

from host import Refusal, lobby
from host.errors import log
from rules import AnyGame
from storage.records import Match, Terms
from ui.delivery.board import Site
from ui.layouts.lobby import changes, title
from ui.layouts.match import link
from ui.page import Button, page, rows
from ui.reply import NETWORK_ERRORS, NOT_OFFERED, Reply
from ui.room import Room, RoomCog
from ui.router import Router, whole_number

_TRUTH = {"True": True, "False": False, "None": None}


async def require_allowed(
    room: Room, reply: Reply, guild_id: int, channel_id: int, game: AnyGame | None
) -> None:
    """The server's settings must allow this channel, or its parent, and the game if one is given."""
    settings, interaction = await room.store.servers.settings(guild_id), reply.interaction
    if game and game.id in settings.withheld_games:
        raise Refusal(f"This server does not offer {game.title}. /games lists those that it does.")
    channel = (
        interaction.channel if channel_id == reply.channel_id else interaction.client.get_channel(channel_id)
    )
    if settings.channels and not {channel_id, getattr(channel, "parent_id", None)} & set(settings.channels):
        raise Refusal("This server does not allow games in this channel. /games lists where they are played.")


async def open_lobby(room: Room, reply: Reply, game: AnyGame, terms: Terms, computers: int) -> Match:
    """A lobby here, with the server's defaults for whatever `terms` leaves out."""
    await require_allowed(room, reply, reply.guild_id, reply.channel_id, game)
    settings = await room.store.servers.settings(reply.guild_id)
    terms.pace = terms.pace or settings.pace
    terms.options = settings.options.get(game.id, {}) | terms.options
    return await room.host.lobbies.open(
        game, reply.guild_id, reply.channel_id, reply.person, terms, computers
    )


class Lobbies(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(
            play=self.open,
            join=self.join,
            unjoin=self.leave,
            computer=self.add_computer,
            terms=self.change_terms,
            invite=self.invite,
            start=self.start,
            cancel=self.cancel,
            rematch=self.rematch,
        )

    async def open(self, reply: Reply, game: str) -> None:
        match = await open_lobby(self.room, reply, self.room.look(game).game, Terms(pace=""), 0)
        await self.delivery.post_table(reply, match.id)

    async def join(self, reply: Reply, match_id: int) -> None:
        async with self.room.redrawing(reply, match_id):
            await self.host.lobbies.join(match_id, reply.person)

    async def leave(self, reply: Reply, match_id: int) -> None:
        async with self.room.redrawing(reply, match_id), self.host.lobbies.change(match_id) as match:
            lobby.leave(match, reply.user_id)

    async def add_computer(self, reply: Reply, match_id: int) -> None:
        async with self.room.redrawing(reply, match_id), self.host.lobbies.change(match_id) as match:
            lobby.require_host(match, reply.person, "add a computer")
            lobby.add_computer(match)

    async def invite(self, reply: Reply, match_id: int) -> None:
        async with self.room.redrawing(reply, match_id), self.host.lobbies.change(match_id) as match:
            lobby.require_host(match, reply.person, "invite people")
            lobby.invite(match, [whole_number(value) for value in reply.values])

    async def change_terms(self, reply: Reply, match_id: int) -> None:
        async with self.room.redrawing(reply, match_id), self.host.lobbies.change(match_id) as match:
            lobby.require_host(match, reply.person, "change its options")
            game = self.room.looks[match.game].game
            if reply.value not in (entry.value for entry in changes(game, match)):
                raise Refusal(NOT_OFFERED)
            term, _, value = reply.value.partition("=")
            if term == "remove":
                lobby.remove(match, None if value == "None" else int(value))
            elif term.startswith("option."):
                option = next(each for each in game.options if term == f"option.{each.name}")
                match.terms.options[option.name] = next(each for each in option.choices if str(each) == value)
            else:
                setattr(match.terms, term, _TRUTH.get(value, value))

    async def cancel(self, reply: Reply, match_id: int) -> None:
        async with self.room.redrawing(reply, match_id):
            lobby.require_open(await self.host.keeper.get(match_id))
            await self.host.end(match_id, reply.person)

    async def start(self, reply: Reply, match_id: int) -> None:
        match = await self.room.match(reply, match_id)
        in_text_channel = isinstance(reply.interaction.channel, discord.TextChannel)
        if not (in_text_channel and (await self.store.servers.settings(match.guild_id)).threads):
            async with self.room.redrawing(reply, match_id):
                await self.host.start(match_id, reply.person)
            return
        async with self.delivery.holding_table(match_id) as site:
            await self.host.start(match_id, reply.person)
            if not await self._move_to_thread(reply, match, site):
                async with self.room.redrawing(reply, match_id):
                    pass

    async def _move_to_thread(self, reply: Reply, match: Match, site: Site) -> bool:
        """The lobby becomes a signpost to the thread. Without one, the match stays in the channel."""
        look, message = self.room.looks[match.game], reply.interaction.message
        held = reply.interaction.app_permissions
        if message is None or not (held.create_public_threads and held.send_messages_in_threads):
            return False
        try:
            async with self.delivery.wire.slot("post", match.channel_id):
                thread = await message.create_thread(name=f"{look.game.title}, table {match.id}")
        except NETWORK_ERRORS as error:
            log.warning("thread not made", match=match.id, code=getattr(error, "code", None))
            return False
        with suppress(*NETWORK_ERRORS):  # a lobby that cannot become a signpost is deleted instead
            await reply.update(page(title(look, match), f"This match is being played in {thread.mention}."))
            site.board.table.message_id, site.board.table.token = 0, ""
        await self.host.relocate(match.id, thread.id)
        return True

    async def rematch(self, reply: Reply, match_id: int) -> None:
        old = await self.room.match(reply, match_id)
        await require_allowed(self.room, reply, old.guild_id, old.channel_id, self.room.looks[old.game].game)
        match, new = await self.host.lobbies.rematch(match_id, old.channel_id, reply.person)
        if new and reply.channel_id == match.channel_id:
            await self.delivery.post_table(reply, match.id)
            return
        self.delivery.refresh(match.id)
        lobby_id = (await self.delivery.site(match.id)).board.table.message_id
        there = Button("Go to the lobby", url=link(match, lobby_id))
        await reply.post(page(f"You have a seat in the rematch, in <#{match.channel_id}>.", *rows(there)))
