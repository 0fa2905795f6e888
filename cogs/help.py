"""`/help` and `/games`."""

from typing import Any

import discord
from discord import app_commands

from storage.records import ServerSettings
from ui.layouts.help import games_page, help_page, rules_page
from ui.reply import Reply
from ui.room import RoomCog
from ui.router import Router


class Help(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(rules=self.rules, about=self.about)

    @app_commands.command(description="How Cardroom works")
    async def help(self, interaction: discord.Interaction[Any]) -> None:
        async with self.answering(interaction) as reply:
            await reply.post(help_page(self.room.looks.values(), await self._settings(reply)))

    @app_commands.command(description="The games that you can play")
    async def games(self, interaction: discord.Interaction[Any]) -> None:
        async with self.answering(interaction) as reply:
            await reply.post(games_page(self.room.looks.values(), await self._settings(reply)))

    async def _settings(self, reply: Reply) -> ServerSettings:
        return await self.store.servers.settings(reply.guild_id) if reply.in_server else ServerSettings()

    async def rules(self, reply: Reply, game: str) -> None:
        await reply.post(rules_page(self.room.look(game)))

    async def about(self, reply: Reply) -> None:
        await self.rules(reply, reply.value)
