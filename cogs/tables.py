"""What **Cards** and **More** lead to: reading, leaving, pausing and ending."""

import re
from typing import cast

from host import Refusal
from host.errors import log_fault
from host.seating import game_of, require_seat, require_started
from rules.words import _
from storage.records import Match, Stance
from ui.choices import scene_of
from ui.layouts.lobby import title
from ui.layouts.match import small_print
from ui.layouts.more import BEFORE_ENDING, before_leaving, more_page, sheets
from ui.look import AnyScene
from ui.page import Button, Page, page, rows, turning
from ui.recap import Recap
from ui.reply import NOT_OFFERED, Reply
from ui.room import RoomCog
from ui.router import Router
from ui.words import escape

_STANCES: dict[str, Stance] = {"Withdraw": "withdraw", "Agree": "agree", "Ask": "ask"}


class Tables(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(
            more=self.more,
            more_page=self.more_page,
            more_order=self.change_order,
            cards=self.cards,
            cards_page=self.cards_page,
            leave=self.ask_to_leave,
            leave_yes=self.leave,
            leave_no=self.stay,
            motion=self.vote,
            vote=self.vote_by_label,
            end=self.end,
            end_no=self.back_to_more,
            end_ask=self.ask_to_end,
        )

    async def _scene(self, reply: Reply, match: Match) -> AnyScene:
        """The match from this person's seat, or a spectator's."""
        require_started(match)
        return scene_of(
            game_of(match), await self.host.state_of(match), match.seat_of(reply.user_id), match.names
        )

    async def cards(self, reply: Reply, match_id: int) -> None:
        await reply.post(await self._cards(reply, match_id, 0))

    async def cards_page(self, reply: Reply, match_id: int, number: int) -> None:
        await reply.show(await self._cards(reply, match_id, number))

    async def _cards(self, reply: Reply, match_id: int, number: int) -> Page:
        match = await self.room.match(reply, match_id)
        look = self.room.looks[match.game]
        pages = sheets(
            [
                f"**{escape(name)}**: {escape(text)}"
                for name, text in look.glossary(await self._scene(reply, match))
            ]
        )
        number = min(number, len(pages) - 1)
        turns = turning(f"cards:page:{match_id}", number, number + 1 < len(pages))
        return page(title(look, match), pages[number] or _("No card in sight has any text."), *turns)

    async def more(self, reply: Reply, match_id: int) -> None:
        await reply.post(await self._more(reply, match_id))

    async def back_to_more(self, reply: Reply, match_id: int) -> None:
        await self.more_page(reply, match_id, 0)

    async def more_page(self, reply: Reply, match_id: int, number: int) -> None:
        await reply.show(await self._more(reply, match_id, number))

    async def change_order(self, reply: Reply, match_id: int) -> None:
        await self.room.match(reply, match_id)
        await self.host.set_order(match_id, reply.person, reply.value)
        await self.back_to_more(reply, match_id)

    async def _more(self, reply: Reply, match_id: int, number: int = 0) -> Page:
        match = await self.room.match(reply, match_id)
        look, seat = self.room.looks[match.game], match.seat_of(reply.user_id)
        recap, scoring, footnote = Recap(), [], ""
        try:
            if match.seed:
                position = await self.room.pages.position(match)
                recap, public = await position.recap(seat, whole=True), position.everyone
                scoring = look.ending(public) if public.result else []
                footnote = "" if match.has_table else small_print(look, match, public)
        except Exception as error:  # a match whose game is failing must still be able to be left or ended
            log_fault("layout failed", error, match=match.id, move=match.moves)
        whole = more_page(
            look, match, reply.person, recap, scoring, footnote, number, live=bool(self.room.web_url)
        )
        return whole.as_text() if await self.room.text_mode(reply) else whole

    async def vote(self, reply: Reply, match_id: int, motion: str, stance: str) -> None:
        await self.room.match(reply, match_id)
        if not re.fullmatch(r"pause|end|oust[0-9]{1,2}", motion) or stance not in _STANCES.values():
            raise Refusal(NOT_OFFERED)
        try:
            await self.host.vote(match_id, reply.person, motion, cast(Stance, stance))
        finally:
            await self.back_to_more(reply, match_id)

    async def vote_by_label(self, reply: Reply, match_id: int, motion: str) -> None:
        """Release 1 gave asking, agreeing and withdrawing one id, so only the label says which was meant."""
        await self.vote(reply, match_id, motion, _STANCES.get(reply.label.partition(" ")[0], "ask"))

    async def ask_to_end(self, reply: Reply, match_id: int) -> None:
        buttons = (
            Button(_("Yes, end it"), f"end:{match_id}", "danger"),
            Button(_("Keep it"), f"end:no:{match_id}"),
        )
        await reply.show(page(BEFORE_ENDING, *rows(*buttons)))

    async def end(self, reply: Reply, match_id: int) -> None:
        await self.room.match(reply, match_id)
        await self.host.end(match_id, reply.person)
        await reply.show(page(_("The table is closed.")))

    async def ask_to_leave(self, reply: Reply, match_id: int) -> None:
        match = await self.room.match(reply, match_id)
        require_seat(match, reply.user_id)
        if match.over:
            raise Refusal(_("This match is over."))
        buttons = Button(_("Yes, leave"), f"leave:yes:{match_id}", "danger"), Button(_("Stay"), "leave:no")
        await reply.post(page(before_leaving(match, reply.user_id), *rows(*buttons)))

    async def leave(self, reply: Reply, match_id: int) -> None:
        await self.room.match(reply, match_id)
        await self.host.leave(match_id, reply.person)
        await reply.show(
            page(_("You have left. **I'm back**, on the table or your hand, returns your seat and cards."))
        )

    async def stay(self, reply: Reply) -> None:
        await reply.show(page(_("Nothing has changed.")))
