"""`/daily`."""

from datetime import UTC, datetime
from typing import Any

import discord
from cachetools import LRUCache
from discord import app_commands

from host import Refusal
from host.daily import Today
from host.limits import DAY
from storage.records import DailyResult
from ui.page import Button, Page, notice, page, rows
from ui.reply import Reply
from ui.room import IN_DMS_TOO, RoomCog
from ui.router import Router
from ui.words import count, escape, ordinal

LISTED = 15


def _result(each: DailyResult) -> str:
    return f"won by {each.margin}" if each.place == 1 else f"{ordinal(each.place)}, {each.margin} behind"


class Daily(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(daily=self.results, daily_share=self.share)
        self._shared: LRUCache[tuple[int, int], int] = LRUCache(10_000)

    @app_commands.command(description="Today's deal: the same cards for everyone, one try, in private")
    @IN_DMS_TOO
    async def daily(self, interaction: discord.Interaction[Any]) -> None:
        async with self.answering(interaction) as reply:
            today = await self.host.daily(reply.person)
            await (
                reply.post(self._page(reply, today))
                if today.mine.over
                else self.delivery.present(reply, today.mine)
            )

    async def results(self, reply: Reply, day: int) -> None:
        await reply.post(self._page(reply, await self.host.daily(reply.person, day)))

    def _shareable(self, today: Today) -> str:
        """It tells nothing of the cards, or of what score is to be had."""
        match, look = today.mine, self.room.looks[today.mine.game]
        if match.outcome is None:
            raise Refusal("Only a finished try can be shared.")
        place = ordinal(match.outcome.places[match.seat_of(match.people[0]) or 0])
        date = datetime.fromtimestamp(today.day * DAY, UTC).date()
        return (
            f"Cardroom daily {date} · {look.emoji} {look.game.title} · {place} of {len(match.seats)} · "
            f"streak {today.streak}"
        )

    def _page(self, reply: Reply, today: Today) -> Page:
        look, ranks, lines = self.room.looks[today.mine.game], dict[tuple[int, int], int](), []
        for number, each in enumerate(today.board, 1):
            rank = ranks.setdefault((each.place, each.margin), number)
            if number <= LISTED or each.user_id == reply.user_id:
                lines.append(f"{rank}\\. {escape(each.name)}: {_result(each)}")
        finished = today.mine.outcome is not None
        return page(
            f"### {look.emoji} The daily deal: {look.game.title}",
            f"`{self._shareable(today)}`" if finished else "Your try ended with no result.",
            f"Your streak is {count(today.streak, 'day')}. The next deal is <t:{(today.day + 1) * DAY}:R>.",
            "\n".join(["**This server**", *lines, "-# Results are taken on trust."]) if lines else None,
            *rows(
                Button("Share here", f"daily:share:{today.day}", "primary")
                if finished and reply.in_server
                else None
            ),
        )

    async def share(self, reply: Reply, day: int) -> None:
        told = f"{escape(reply.person.name)}: {self._shareable(await self.host.daily(reply.person, day))}"
        if self._shared.get((reply.user_id, reply.channel_id)) == day:
            raise Refusal("You have already shared it here.")
        self._shared[reply.user_id, reply.channel_id] = day
        if not await reply.post(notice(told), private=False):
            del self._shared[reply.user_id, reply.channel_id]
            await reply.say("That took too long. Try again.")
