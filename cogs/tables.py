"""Finding one's tables, reading their cards, and leaving, pausing or ending them."""

from typing import Any

import discord
from discord import app_commands

from host import Refusal
from host.errors import log_fault
from host.host import is_asked, is_last_player, require_seat
from host.play import game_of
from storage.records import Match
from ui.choices import scene_of
from ui.layouts.lobby import title
from ui.layouts.match import link
from ui.look import AnyScene
from ui.page import MOST_TEXT, Button, Page, Story, page, rows, turning
from ui.reply import NOT_OFFERED, Reply
from ui.room import RoomCog
from ui.router import Router
from ui.words import escape, length

TABLES_PER_PAGE = 12


class Tables(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(
            more=self.more,
            cards=self.cards,
            cards_page=self.cards_page,
            leave=self.ask_to_leave,
            leave_yes=self.leave,
            leave_no=self.stay,
            vote=self.vote,
            end=self.end,
            fetch=self.fetch,
            turns=self.turns_page,
        )

    @app_commands.command(description="Bring your table down to the foot of this channel")
    @app_commands.guild_only()
    async def table(self, interaction: discord.Interaction[Any]) -> None:
        async with self.answering(interaction) as reply:
            mine = [
                m for m in await self.host.lobbies.tables_of(reply.user_id) if m.guild_id == reply.guild_id
            ]
            if not mine:
                raise Refusal("You have no table in this server. /games lists what you can open.")
            here = [match for match in mine if await self._can_post_here(reply, match)]
            if len(here) == 1:
                await self.fetch(reply, here[0].id)
            elif here:
                buttons = [
                    Button(f"{self.room.looks[m.game].game.title}, table {m.id}", f"fetch:{m.id}")
                    for m in here
                ]
                await reply.post(page("Which table?", *rows(*buttons[:25])))
            else:
                await self.turns_page(reply, 0)

    async def _can_post_here(self, reply: Reply, match: Match) -> bool:
        """A table stays in its channel, unless it can no longer be shown there."""
        return match.channel_id == reply.channel_id or bool(
            (await self.delivery.site(match.id)).board.table.trouble
        )

    async def fetch(self, reply: Reply, match_id: int) -> None:
        match = await self.room.match(reply, match_id)
        require_seat(match, reply.user_id)
        if match.over or reply.guild_id != match.guild_id or not await self._can_post_here(reply, match):
            raise Refusal("That table is over, or is in another channel.")
        async with self.delivery.holding_table(match_id):
            await self.host.relocate(match_id, reply.channel_id)
            await self.delivery.post_table(reply, match_id)

    @app_commands.command(description="Every table that is waiting for you")
    async def turns(self, interaction: discord.Interaction[Any]) -> None:
        async with self.answering(interaction) as reply:
            await self.turns_page(reply, 0)

    async def turns_page(self, reply: Reply, number: int) -> None:
        tables = await self.host.lobbies.tables_of(reply.user_id)
        waiting = {m.id for m in tables if is_asked(m, require_seat(m, reply.user_id))}
        tables.sort(key=lambda match: match.id not in waiting)
        shown = tables[number * TABLES_PER_PAGE : (number + 1) * TABLES_PER_PAGE]
        mine = [await self._entry(match, reply.user_id) for match in shown if match.id in waiting]
        others = [await self._entry(match, reply.user_id) for match in shown if match.id not in waiting]
        await reply.show(
            page(
                "\n".join(["### Waiting for you", *mine])
                if mine
                else ""
                if waiting
                else "No table is waiting for you.",
                "\n".join(["### Your other tables", *others]) if others else "",
                *turning("turns", number, len(tables) > (number + 1) * TABLES_PER_PAGE),
            )
        )

    async def _entry(self, match: Match, user_id: int) -> str:
        look, seat = self.room.looks[match.game], match.seats[require_seat(match, user_id)]
        url = link(match, (await self.delivery.site(match.id)).board.table.message_id)
        state: str = "you are away" if seat.away else match.status
        if seat.wait and not seat.wait.computer:
            state = f"time is up <t:{self.host.clock.date(seat.wait.due)}:R>"
        return f"{look.emoji} [{look.game.title}, table {match.id}]({url}) in <#{match.channel_id}>: {state}"

    async def _scene(self, reply: Reply, match: Match) -> AnyScene:
        """The match from this person's seat, or a spectator's."""
        if not match.seed:
            raise Refusal("This match has not started.")
        return scene_of(
            game_of(match), await self.host.state_of(match), match.seat_of(reply.user_id), match.names
        )

    async def cards(self, reply: Reply, match_id: int) -> None:
        await reply.post(await self._cards(reply, match_id, 0))

    async def cards_page(self, reply: Reply, match_id: int, number: int) -> None:
        await reply.show(await self._cards(reply, match_id, number))

    async def _cards(self, reply: Reply, match_id: int, number: int) -> Page:
        match = await self.room.match(reply, match_id)
        look, sheets = self.room.looks[match.game], [""]
        for name, text in look.glossary(await self._scene(reply, match)):
            entry = f"**{escape(name)}**: {escape(text)}\n"
            if length(sheets[-1] + entry) > MOST_TEXT // 2:
                sheets.append("")
            sheets[-1] += entry
        number = min(number, len(sheets) - 1)
        turns = turning(f"cards:page:{match_id}", number, number + 1 < len(sheets))
        return page(title(look, match), sheets[number].strip() or "No card in sight has any text.", *turns)

    async def more(self, reply: Reply, match_id: int) -> None:
        await reply.post(await self._more(reply, match_id))

    async def _more(self, reply: Reply, match_id: int) -> Page:
        match = await self.room.match(reply, match_id)
        look, index = self.room.looks[match.game], match.seat_of(reply.user_id)
        buttons = [Button("Rules", f"rules:{match.game}")]
        state = {
            "paused": "The match is paused.",
            "finished": "The match is over.",
            "closed": "The match has ended.",
        }
        told = state.get(match.status, "")
        if index is not None and not match.over:
            seat = match.seats[index]
            told += " Pausing or ending takes every player who is here."
            for motion in ("pause", "end")[match.status == "paused" :] if seat.present else ():
                asked = any(each.vote == motion for each in match.seats)
                verb = "Withdraw my request to" if seat.vote == motion else "Agree to" if asked else "Ask to"
                buttons.append(Button(f"{verb} {motion}", f"vote:{match_id}:{motion}"))
            if seat.away != "left":
                buttons.append(Button("Leave", f"leave:{match_id}"))
        if (reply.person.moderator or is_last_player(match, reply.user_id)) and not match.over:
            buttons.append(Button("End table", f"end:{match_id}", "danger"))
        try:
            story = tuple(look.story(await self._scene(reply, match))) if match.seed else ()
        except Exception as error:  # a match whose game is failing must still be able to be left or ended
            log_fault("layout failed", error, match=match.id, move=match.moves)
            story = ()
        return page(title(look, match), Story(story), told.strip(), *rows(*buttons))

    async def vote(self, reply: Reply, match_id: int, motion: str) -> None:
        await self.room.match(reply, match_id)
        if motion not in ("pause", "end"):
            raise Refusal(NOT_OFFERED)
        async with self.host.seated(match_id, reply.user_id) as (table, seat):
            table.vote(seat, "pause" if motion == "pause" else "end")
        await reply.show(await self._more(reply, match_id))

    async def end(self, reply: Reply, match_id: int) -> None:
        await self.room.match(reply, match_id)
        await self.host.end(match_id, reply.person)
        await reply.show(page("The table is closed."))

    async def ask_to_leave(self, reply: Reply, match_id: int) -> None:
        match = await self.room.match(reply, match_id)
        require_seat(match, reply.user_id)
        if match.over:
            raise Refusal("This match is over.")
        told = (
            "Leave this match? A computer takes your seat. Unless you come back before the end, "
            "you are placed last."
        )
        buttons = Button("Yes, leave", f"leave:yes:{match_id}", "danger"), Button("Stay", "leave:no")
        await reply.post(page(told, *rows(*buttons)))

    async def leave(self, reply: Reply, match_id: int) -> None:
        await self.room.match(reply, match_id)
        async with self.host.seated(match_id, reply.user_id) as (table, seat):
            table.leave(seat)
        await reply.show(
            page("You have left. **I'm back**, on the table or your hand, returns your seat and cards.")
        )

    async def stay(self, reply: Reply) -> None:
        await reply.show(page("You are still in the match."))
