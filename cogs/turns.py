"""Finding one's tables: `/table` and `/turns`."""

from typing import Any

import discord
from discord import app_commands

from host import Refusal
from host.seating import is_asked, require_seat
from rules.words import _
from storage.records import Match
from ui.layouts.match import link
from ui.page import Button, page, rows, turning
from ui.reply import Reply
from ui.room import IN_DMS_TOO, RoomCog
from ui.router import Router

TABLES_PER_PAGE = 12
_STATES = {"lobby": _.later("lobby"), "playing": _.later("playing"), "paused": _.later("paused")}


class Turns(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(fetch=self.fetch, turns=self.turns_page)

    @app_commands.command(description=_.later("Bring your table down to the foot of this channel"))
    @app_commands.guild_only()
    async def table(self, interaction: discord.Interaction[Any]) -> None:
        async with self.answering(interaction) as reply:
            mine = [
                m
                for m in await self.host.tables_of(reply.user_id)
                if m.guild_id == interaction.guild_id and m.has_table
            ]
            if not mine:
                raise Refusal(
                    _("You have no table in this server. /play opens one, and /turns lists any private ones.")
                )
            here = [match for match in mine if await self._can_post_here(reply, match)]
            if len(here) == 1:
                await self.fetch(reply, here[0].id)
            elif here:
                buttons = [
                    Button(
                        _("{game}, table {table}", game=self.room.looks[m.game].game.title, table=m.id),
                        f"fetch:{m.id}",
                    )
                    for m in here
                ]
                await reply.post(page(_("Which table?"), *rows(*buttons[:25])))
            else:
                await self.turns_page(reply, 0)

    async def _can_post_here(self, reply: Reply, match: Match) -> bool:
        """A table stays in its channel, unless it can no longer be shown there."""
        guild = reply.interaction.guild
        gone = (
            guild is not None and not guild.unavailable and not guild.get_channel_or_thread(match.channel_id)
        )
        troubled = (await self.delivery.site(match.id)).board.table.trouble
        return match.channel_id == reply.channel_id or gone or bool(troubled)

    async def fetch(self, reply: Reply, match_id: int) -> None:
        match = await self.room.match(reply, match_id)
        require_seat(match, reply.user_id)
        if not await self._can_post_here(reply, match):
            raise Refusal(_("That table is over, or is in another channel."))
        async with self.delivery.holding_table(match_id):
            await self.host.bring_here(match_id, reply.person)
            await self.delivery.post_table(reply, match_id)

    @app_commands.command(description=_.later("Every table that is waiting for you"))
    @IN_DMS_TOO
    async def turns(self, interaction: discord.Interaction[Any]) -> None:
        async with self.answering(interaction) as reply:
            await self.turns_page(reply, 0)

    async def turns_page(self, reply: Reply, number: int) -> None:
        tables = await self.host.tables_of(reply.user_id)
        waiting = {m.id for m in tables if is_asked(m, require_seat(m, reply.user_id))}
        tables.sort(key=lambda match: match.id not in waiting)
        shown = tables[number * TABLES_PER_PAGE : (number + 1) * TABLES_PER_PAGE]
        mine = [await self._entry(match, reply.user_id) for match in shown if match.id in waiting]
        others = [await self._entry(match, reply.user_id) for match in shown if match.id not in waiting]
        await reply.show(
            page(
                "" if waiting else _("No table is waiting for you."),
                "\n".join(["### " + _("Waiting for you"), *mine]) if mine else "",
                "\n".join(["### " + _("Your other tables"), *others]) if others else "",
                *rows(
                    *(
                        Button(_("Open table {table}", table=m.id), f"hand:{m.id}")
                        for m in shown
                        if not m.has_table and m.guild_id in (0, reply.interaction.guild_id or m.guild_id)
                    )
                ),
                *turning("turns", number, len(tables) > (number + 1) * TABLES_PER_PAGE),
            )
        )

    async def _entry(self, match: Match, user_id: int) -> str:
        look, seat = self.room.looks[match.game], match.seats[require_seat(match, user_id)]
        url = link(match, await self.delivery.table_id(match.id))
        state = _("you are away") if seat.away else _(_STATES[match.status])
        if seat.wait and seat.wait.endless:
            state = _("your turn")
        elif seat.wait and not seat.wait.computer:
            state = _("time is up <t:{date}:R>", date=self.host.clock.date(seat.wait.due))
        name = _("{game}, table {table}", game=look.game.title, table=match.id)
        if match.has_table:
            name = _("{table} in <#{channel_id}>", table=f"[{name}]({url})", channel_id=match.channel_id)
        return f"{look.emoji} {name}: {state}"
