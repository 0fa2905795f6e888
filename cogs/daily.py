"""`/daily`."""

from datetime import UTC, datetime
from typing import Any

import discord
from cachetools import LRUCache
from discord import app_commands

from host import Refusal
from host.daily import Today
from host.limits import DAY
from rules.words import _
from storage.records import DailyResult
from ui.page import Button, Page, notice, page, rows
from ui.reply import Reply
from ui.room import IN_DMS_TOO, RoomCog
from ui.router import Router
from ui.words import escape, ordinal

LISTED = 15


def _result(each: DailyResult) -> str:
    return (
        _("won by {margin}", margin=each.margin)
        if each.place == 1
        else _("{place}, {margin} behind", place=ordinal(each.place), margin=each.margin)
    )


class Daily(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(daily=self.results, daily_share=self.share)
        self._shared: LRUCache[tuple[int, int], int] = LRUCache(10_000)

    @app_commands.command(
        description=_.later("Today's deal: the same cards for everyone, one try, in private")
    )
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
        assert match.outcome
        place = ordinal(match.outcome.places[match.seat_of(match.people[0]) or 0])
        date = datetime.fromtimestamp(today.day * DAY, UTC).date()
        return _(
            "Cardroom daily {date} · {emoji} {game} · {place} of {seats} · streak {streak}",
            date=date,
            emoji=look.emoji,
            game=look.game.title,
            place=place,
            seats=len(match.seats),
            streak=today.streak,
        )

    def _page(self, reply: Reply, today: Today) -> Page:
        look, ranks, lines = self.room.looks[today.mine.game], dict[tuple[int, int], int](), []
        for number, each in enumerate(today.board, 1):
            rank = ranks.setdefault((each.place, each.margin), number)
            if number <= LISTED or each.user_id == reply.user_id:
                lines.append(f"{rank}\\. {escape(each.name)}: {_result(each)}")
        finished = today.mine.outcome is not None
        return page(
            "### " + _("{emoji} The daily deal: {game}", emoji=look.emoji, game=look.game.title),
            f"`{self._shareable(today)}`" if finished else _("Your try ended with no result."),
            _.plural(
                "Your streak is {number} day. The next deal is <t:{date}:R>.",
                "Your streak is {number} days. The next deal is <t:{date}:R>.",
                today.streak,
                date=(today.day + 1) * DAY,
            ),
            "\n".join([_("**This server**"), *lines, "-# " + _("Results are taken on trust.")])
            if lines
            else None,
            *rows(
                Button(_("Share here"), f"daily:share:{today.day}", "primary")
                if finished and reply.in_server
                else None
            ),
        )

    async def share(self, reply: Reply, day: int) -> None:
        today = await self.host.daily(reply.person, day)
        if today.mine.outcome is None:
            raise Refusal(_("Only a finished try can be shared."))
        with await self.room.in_public(reply):
            told = f"{escape(reply.person.name)}: {self._shareable(today)}"
        if self._shared.get((reply.user_id, reply.channel_id)) == day:
            raise Refusal(_("You have already shared it here."))
        self._shared[reply.user_id, reply.channel_id] = day
        if not await reply.post(notice(told), private=False):
            del self._shared[reply.user_id, reply.channel_id]
            await reply.say(_("That took too long. Try again."))
