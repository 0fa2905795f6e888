"""`/privacy`, and the notes of which servers still have the bot."""

import asyncio
import gzip
from typing import Any

import discord
import msgspec
from discord import app_commands
from discord.ext import commands

from rules.words import _
from ui.page import Button, Download, page, rows
from ui.reply import Reply
from ui.room import IN_DMS_TOO, RoomCog
from ui.router import Router

LARGEST_PLAIN_EXPORT = 8 * 2**20
"""Discord takes files of up to 10 MiB."""
STORED = _.later("""\
### Your data
Cardroom stores:
- your Discord id, and your display name as it was at each table
- the matches that you sat at, with their moves, results, server and channel, and your reviews of them
- your wins, streaks and ratings in each server, and whether a moderator took you off its boards
- your daily deals, and the servers on whose board for the day you are
- the tournaments that you organise or sign up for, and your places in them
- tables that you are invited to or have asked to join, and what you are still to be told
- a hash of each of your links to a live table
- your preferences and language
- where your hand's messages are, and when you last pressed one of their buttons

It cannot read what anyone writes in chat. A server's data is erased 30 days after the bot is removed \
from it. The bot's own backups keep erased data for up to a week.""")
WARNING = _.later("""\
### Erase your data?
This cannot be undone. Your ratings, records and preferences go, in every server. In other people's \
histories you become "Former player". A computer takes any seat that you still hold, and is placed last. \
Messages already posted on Discord stay.""")


def _packed(export: dict[str, Any]) -> Download:
    data = msgspec.json.encode(export)
    if len(data) <= LARGEST_PLAIN_EXPORT:
        return Download("cardroom-data.json", data)
    return Download("cardroom-data.json.gz", gzip.compress(data))


class Privacy(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(
            privacy_show=self.show, privacy_export=self.export, privacy_ask=self.ask, privacy_erase=self.erase
        )

    @app_commands.command(description=_.later("What is stored about you; export it or erase it"))
    @IN_DMS_TOO
    async def privacy(self, interaction: discord.Interaction[Any]) -> None:
        async with self.answering(interaction) as reply:
            await self.show(reply)

    async def show(self, reply: Reply) -> None:
        buttons = (
            Button(_("Export my data"), "privacy:export"),
            Button(_("Erase my data"), "privacy:ask", "danger"),
        )
        await reply.show(page(STORED, *rows(*buttons)))

    async def export(self, reply: Reply) -> None:
        async with self.host.costly(reply.user_id):
            file = await asyncio.to_thread(_packed, await self.host.export(reply.user_id))
            told = _("Here is your data. Of an unfinished match, it has only what your seat can see.")
            await reply.post(page(told, file))

    async def ask(self, reply: Reply) -> None:
        await reply.show(
            page(
                WARNING,
                *rows(
                    Button(_("Yes, erase it"), "privacy:erase", "danger"),
                    Button(_("Keep it"), "privacy:show"),
                ),
            )
        )

    async def erase(self, reply: Reply) -> None:
        async with self.host.costly(reply.user_id):
            await self.host.erase(reply.user_id)
        await reply.show(page(_("Your data has been erased.")))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.host.server_left(guild.id)
