"""Opening a lobby, and its buttons."""

from host.errors import Full
from rules.words import _, cause_of
from storage.records import Match, Terms
from ui.layouts.lobby import second_table_button
from ui.layouts.match import link
from ui.page import Button, page, rows
from ui.reply import Reply
from ui.room import RoomCog
from ui.router import Router, whole_number
from ui.words import escape


class Lobbies(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(
            play=self.open,
            join=self.join,
            enter=self.enter,
            second=self.second_table,
            unjoin=self.leave,
            computer=self.add_computer,
            terms=self.change_terms,
            terms_more=self.change_more_terms,
            invite=self.invite,
            start=self.start,
            cancel=self.cancel,
            rematch=self.rematch,
        )

    async def open(self, reply: Reply, game: str) -> None:
        rules = self.room.look(game).game
        match = await self.host.open_lobby(reply.person, rules, Terms(pace=""), origin=reply.message_id)
        await self.delivery.present(reply, match)

    async def join(self, reply: Reply, match_id: int) -> None:
        try:
            async with self.room.redrawing(reply, match_id):
                await self.host.join(match_id, reply.person)
        except Full as full:
            second = second_table_button(await self.room.match(reply, match_id))
            await reply.post(page(escape(cause_of(full)), *rows(second)))

    async def enter(self, reply: Reply, match_id: int) -> None:
        """Join from somewhere other than the lobby itself: a notice, or a list."""
        await self.host.join(match_id, reply.person)
        await self._lead_to(reply, await self.room.match(reply, match_id), new=False)

    async def second_table(self, reply: Reply, match_id: int) -> None:
        match, new = await self.host.second_table(match_id, reply.person)
        await self._lead_to(reply, match, new=new)

    async def leave(self, reply: Reply, match_id: int) -> None:
        async with self.room.redrawing(reply, match_id):
            await self.host.leave_lobby(match_id, reply.person)

    async def add_computer(self, reply: Reply, match_id: int) -> None:
        async with self.room.redrawing(reply, match_id):
            await self.host.add_computer(match_id, reply.person)

    async def invite(self, reply: Reply, match_id: int) -> None:
        async with self.room.redrawing(reply, match_id):
            await self.host.invite(match_id, reply.person, [whole_number(value) for value in reply.values])

    async def change_terms(self, reply: Reply, match_id: int) -> None:
        term, __, value = reply.value.partition("=")
        async with self.room.redrawing(reply, match_id):
            await self.host.change_terms(match_id, reply.person, term, value)

    async def change_more_terms(self, reply: Reply, match_id: int, menu: int) -> None:
        await self.change_terms(reply, match_id)

    async def cancel(self, reply: Reply, match_id: int) -> None:
        async with self.room.redrawing(reply, match_id):
            await self.host.cancel(match_id, reply.person)

    async def start(self, reply: Reply, match_id: int) -> None:
        async with self.room.redrawing(reply, match_id):
            await self.host.start(match_id, reply.person)
        hidden = not (await self.room.match(reply, match_id)).has_table
        if reply.on_public_message and (
            hidden or not (await self.host.preferences(reply.user_id)).hand_by_dm
        ):
            await self.delivery.open_panel(reply, match_id)

    async def rematch(self, reply: Reply, match_id: int) -> None:
        match, new = await self.host.rematch(match_id, reply.person)
        await self._lead_to(reply, match, new=new)

    async def _lead_to(self, reply: Reply, match: Match, *, new: bool) -> None:
        if not match.has_table or (new and reply.channel_id == match.channel_id):
            await self.delivery.present(reply, match)
            return
        await self.delivery.saw(match, reply)
        self.delivery.refresh(match.id)
        label = _("Go to the table") if match.seed else _("Go to the lobby")
        there = Button(label, url=link(match, await self.delivery.table_id(match.id)))
        await reply.post(
            page(
                _(
                    "You have a seat at table {table}, in <#{channel_id}>.",
                    table=match.id,
                    channel_id=match.channel_id,
                ),
                *rows(there),
            )
        )
