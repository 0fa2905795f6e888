"""`/play`, `/join`, and the welcome."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.looks import picks_a_game
from host.errors import NO_CHANNEL_LEFT
from rules.words import _
from storage.records import Match, Terms
from ui.languages import nearest, reading
from ui.layouts.front import front_page, welcome
from ui.layouts.match import link
from ui.refusals import NETWORK_ERRORS
from ui.reply import Reply
from ui.room import IN_DMS_TOO, RoomCog
from ui.router import Router, whole_number

LISTED = 4
USUAL_SEATS = 3


class Front(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(
            front=self.show,
            front_page=self.turn_to,
            front_players=self.narrow,
            now=self.play_now,
            gather=self.gather,
        )

    @app_commands.command(
        description=_.later("Play a card game: now, with friends, or at a table that is open here")
    )
    @app_commands.describe(game=_.later("Open a lobby for this game"))
    @picks_a_game()
    @IN_DMS_TOO
    async def play(self, interaction: discord.Interaction[Any], game: str | None = None) -> None:
        async with self.answering(interaction) as reply:
            await (self._open(reply, game) if game else self.show(reply, 0))

    @app_commands.command(description=_.later("Join a friend's lobby by its code"))
    @app_commands.describe(code=_.later("The code that their lobby shows"))
    @IN_DMS_TOO
    async def join(self, interaction: discord.Interaction[Any], code: str) -> None:
        async with self.answering(interaction) as reply:
            await self.delivery.present(reply, await self.host.join_by_code(code, reply.person))

    async def _linked(self, reply: Reply, status: str) -> list[tuple[Match, str]]:
        found = await self.host.open_tables(reply.person, status, LISTED)
        return [(match, link(match, await self.delivery.table_id(match.id))) for match in found]

    async def show(self, reply: Reply, players: int) -> None:
        await self.turn_to(reply, players, 0)

    async def turn_to(self, reply: Reply, players: int, number: int) -> None:
        settings, nowhere = await self.host.settings(reply.person)
        lobbies, tables = await self._linked(reply, "lobby"), await self._linked(reply, "playing")
        await reply.show(
            front_page(
                self.room.looks,
                settings,
                players,
                lobbies,
                tables,
                reply.user_id,
                _(NO_CHANNEL_LEFT) * nowhere,
                number,
            )
        )

    async def narrow(self, reply: Reply) -> None:
        await self.show(reply, whole_number(reply.value))

    async def _open(self, reply: Reply, game: str) -> None:
        rules = self.room.look(game).game
        await self.delivery.present(
            reply, await self.host.open_lobby(reply.person, rules, Terms(pace=""), origin=reply.message_id)
        )

    async def gather(self, reply: Reply) -> None:
        await self._open(reply, reply.value)

    async def play_now(self, reply: Reply, players: int) -> None:
        game = self.room.look(reply.value).game
        seats = min(game.players, key=lambda each: abs(each - (players or USUAL_SEATS)))
        match = await self.host.open_lobby(
            reply.person, game, Terms(pace="", private=True), seats - 1, reply.message_id
        )
        await self.delivery.start_and_show(reply, match, self.host.start(match.id, reply.person))

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if not await self.host.server_joined(guild.id):
            return
        for channel in filter(None, (guild.system_channel, *guild.text_channels)):
            held = channel.permissions_for(guild.me)
            if held.view_channel and held.send_messages:
                with suppress(*NETWORK_ERRORS), reading(nearest(guild.preferred_locale.value)):
                    await self.delivery.greet(channel.id, welcome())
                return
