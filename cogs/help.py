"""`/help` and `/games`."""

from typing import Any

import discord
from discord import app_commands

from host.errors import NO_CHANNEL_LEFT
from rules.words import _
from ui.layouts.help import games_page, help_page, rules_page
from ui.reply import Reply
from ui.room import IN_DMS_TOO, RoomCog
from ui.router import Router


class Help(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(rules=self.rules, about=self.about, games=self.games_page)

    @app_commands.command(description=_.later("How Cardroom works"))
    @IN_DMS_TOO
    async def help(self, interaction: discord.Interaction[Any]) -> None:
        async with self.answering(interaction) as reply:
            settings, __ = await self.host.settings(reply.person)
            await reply.post(help_page(self.room.looks.values(), settings, self.room.has_dms))

    @app_commands.command(description=_.later("The games that you can play"))
    @IN_DMS_TOO
    async def games(self, interaction: discord.Interaction[Any]) -> None:
        async with self.answering(interaction) as reply:
            await self.games_page(reply, 0)

    async def games_page(self, reply: Reply, number: int) -> None:
        settings, nowhere = await self.host.settings(reply.person)
        await reply.show(games_page(self.room.looks.values(), settings, _(NO_CHANNEL_LEFT) * nowhere, number))

    async def rules(self, reply: Reply, game: str) -> None:
        await reply.post(rules_page(self.room.look(game)))

    async def about(self, reply: Reply) -> None:
        await self.rules(reply, reply.value)
