"""Resigning, claiming, latecomers, and what a moderator can do to a table."""

from rules.words import _
from ui.layouts.more import BEFORE_RESIGNING
from ui.page import Button, page, rows
from ui.reply import Reply
from ui.room import RoomCog
from ui.router import Router, whole_number


class Seats(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(
            resign_ask=self.ask_to_resign,
            resign=self.resign,
            claim=self.claim,
            knock=self.knock,
            admit=self.admit,
            halt=self.pause,
            unseat=self.unseat,
            void_ask=self.ask_to_void,
            void=self.void,
        )

    async def _ask(self, reply: Reply, match_id: int, question: str, yes: Button, no: str) -> None:
        await reply.show(page(question, *rows(yes, Button(no, f"more:page:{match_id}:0"))))

    async def ask_to_resign(self, reply: Reply, match_id: int) -> None:
        await self._ask(
            reply,
            match_id,
            BEFORE_RESIGNING,
            Button(_("Yes, resign"), f"resign:{match_id}", "danger"),
            _("Play on"),
        )

    async def resign(self, reply: Reply, match_id: int) -> None:
        await self.room.match(reply, match_id)
        await self.host.resign(match_id, reply.person)
        await reply.show(page(_("You have resigned.")))

    async def claim(self, reply: Reply, match_id: int) -> None:
        await self.room.match(reply, match_id)
        await self.host.claim(match_id, reply.person)
        await reply.show(page(_("The win is yours.")))

    async def knock(self, reply: Reply, match_id: int, seat: int) -> None:
        await self.host.knock(match_id, reply.person, seat)
        told = _(
            "The players have been asked. If they all agree, you take over that seat's cards, "
            "and are not rated."
        )
        await reply.show(page(told))

    async def admit(self, reply: Reply, match_id: int, user_id: int, welcome: int) -> None:
        await self.room.match(reply, match_id)
        await self.host.answer_knock(match_id, reply.person, user_id, bool(welcome))
        await reply.show(page(_("You have agreed.") if welcome else _("They have been turned away.")))

    async def pause(self, reply: Reply, match_id: int) -> None:
        await self.host.pause(match_id, reply.person)
        await reply.show(
            page(_("The table is paused until a moderator presses **Resume** on it, or for 30 days."))
        )

    async def unseat(self, reply: Reply, match_id: int) -> None:
        await self.host.unseat(match_id, reply.person, whole_number(reply.value))
        await reply.show(page(_("A computer has their seat, and they are placed last.")))

    async def ask_to_void(self, reply: Reply, match_id: int) -> None:
        question = _(
            "Void this result? It is taken out of the ratings and records for good, and its players are told."
        )
        await self._ask(
            reply, match_id, question, Button(_("Yes, void it"), f"void:{match_id}", "danger"), _("Keep it")
        )

    async def void(self, reply: Reply, match_id: int) -> None:
        await self.host.void(match_id, reply.person)
        await reply.show(page(_("The result is void.")))
