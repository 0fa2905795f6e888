"""`/history`, replays and downloads."""

from typing import Any

import discord
import msgspec
from discord import app_commands

from host import Refusal
from rules.words import _
from storage.records import LoggedMove, Match, PastMatch
from ui.layouts import scenes
from ui.layouts.lobby import title
from ui.layouts.match import small
from ui.layouts.status import places, status
from ui.page import GREY, Button, Download, Entry, Menu, Page, page, rows, turning
from ui.replay import still, stops_in
from ui.reply import NOT_OFFERED, Reply
from ui.room import IN_DMS_TOO, RoomCog
from ui.router import Router, whole_number
from ui.words import escape, ordinal

PER_PAGE, LAST_PAGE, LEAP = 10, 10**6, 10
SPECTATOR = 0
"""In a replay's controls, seats count from 1."""


class History(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(
            history=self.history_page,
            pick=self.pick,
            watch=self.watch,
            replay=self.step,
            replay_seat=self.change_seat,
            download=self.download,
        )

    @app_commands.command(description=_.later("Your past matches here, with their replays"))
    @IN_DMS_TOO
    async def history(self, interaction: discord.Interaction[Any]) -> None:
        async with self.answering(interaction) as reply:
            await self.history_page(reply, 0)

    def _name(self, past: PastMatch) -> str:
        return _("{game}, table {table}", game=self.room.looks[past.game].game.title, table=past.match_id)

    def _outcome(self, past: PastMatch) -> str:
        if past.uncounted:
            return _("practice") if past.uncounted == "practice" else _.within("a result", "void")
        if past.place is None:
            return _("ended early")
        if self.room.looks[past.game].game.cooperative:
            return _.within("a match", "won") if past.won else _.within("a match", "lost")
        return _("{place} of {players}", place=ordinal(past.place), players=past.players)

    async def history_page(self, reply: Reply, number: int) -> None:
        found = await self.host.history(reply.person, min(number, LAST_PAGE) * PER_PAGE, PER_PAGE + 1)
        if not found:
            raise Refusal(_("You have no past matches here yet. /play starts one."))
        shown = found[:PER_PAGE]
        entries = [
            f"{self.room.looks[past.game].emoji} {self._name(past)}: **{self._outcome(past)}**, "
            f"<t:{past.ended_at:.0f}:d>"
            for past in shown
        ]
        choices = tuple(Entry(self._name(past), str(past.match_id), self._outcome(past)) for past in shown)
        menu = Menu("pick", _("Watch a replay…"), choices)
        await reply.show(
            page(
                "### " + _("Your matches"),
                "\n".join(entries),
                menu,
                *turning("history", number, len(found) > PER_PAGE),
            )
        )

    async def pick(self, reply: Reply) -> None:
        await self.watch(reply, whole_number(reply.value))

    async def watch(self, reply: Reply, match_id: int) -> None:
        async with self.host.costly(reply.user_id):
            match, log = await self.host.replay(match_id, reply.person)
            seat = match.seat_of(reply.user_id)
            await reply.post(await self._frame(reply, match, log, 0, SPECTATOR if seat is None else seat + 1))

    async def step(self, reply: Reply, match_id: int, number: int, viewer: int, purpose: str) -> None:
        async with self.host.costly(reply.user_id):
            match, log = await self.host.replay(match_id, reply.person)
            await reply.show(await self._frame(reply, match, log, number, viewer))

    async def change_seat(self, reply: Reply, match_id: int, number: int) -> None:
        await self.step(reply, match_id, number, whole_number(reply.value), "")

    async def _frame(
        self, reply: Reply, match: Match, log: list[LoggedMove], number: int, viewer: int
    ) -> Page:
        last = len(stops_in(log)) - 1
        if number > last or viewer > len(match.seats):
            raise Refusal(NOT_OFFERED)
        look, seat = self.room.looks[match.game], viewer - 1 if viewer else None
        public, scene, news = still(look, match, log, number, seat)
        everyone = public.scene
        moves = {
            _.within("of a replay", "Start"): 0,
            f"−{LEAP}": number - LEAP,
            _.within("in a replay", "Back"): number - 1,
            _("Next"): number + 1,
            f"+{LEAP}": number + LEAP,
            _.within("of a replay", "End"): last,
        }
        buttons = [
            Button(
                label,
                f"replay:{match.id}:{to}:{viewer}:{index}",
                "primary" if label == _("Next") else "plain",
                disabled=to == number,
            )
            for index, (label, to) in enumerate((label, min(max(to, 0), last)) for label, to in moves.items())
        ]
        seats = [_("Seen by a spectator"), *(_("Seen by {name}", name=name) for name in match.names)]
        review = Button(_("Review"), f"review:{match.id}") if reply.user_id in match.people else None
        frame = page(
            f"{title(look, match)}\n-# " + _("Replay, move {number} of {last}.", number=number, last=last),
            *scenes.board(public, news),
            "-# " + _("**{name}**'s cards, as they saw them:", name=escape(match.names[seat]))
            if seat is not None
            else None,
            *(scenes.hand(look, scene, news) if viewer else ()),
            scenes.story(news),
            scenes.paragraph(places(look, match, public), small(look.ending(everyone)))
            if everyone.result
            else None,
            status(match, self.host.clock, None) if number == last and not match.outcome else None,
            places(look, match, public) if number == last and match.reason == "claimed" else None,
            *rows(*buttons[1:5]),
            Menu(
                f"replay:seat:{match.id}:{number}",
                _("Seen by"),
                tuple(Entry(s, str(i), picked=i == viewer) for i, s in enumerate(seats)),
            ),
            *rows(buttons[0], buttons[5], Button(_("Download"), f"download:{match.id}"), review),
            accent=GREY,
        )
        return frame.as_text() if await self.room.text_mode(reply) else frame

    async def download(self, reply: Reply, match_id: int) -> None:
        async with self.host.costly(reply.user_id):
            file = await self.host.download(match_id, reply.person)
            name = f"{file.game}-{file.match}.json"
            told = _("Anyone can check this match with `cardroom verify {name}`.", name=name)
            await reply.post(page(told, Download(name, msgspec.json.encode(file))))
