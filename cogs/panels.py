"""The controls of a hand panel."""

from host import Refusal
from host.seating import is_asked, require_seat, require_started
from storage.records import Match
from ui.choices import Draft, NotOffered
from ui.hints import find_hint
from ui.layouts.controls import CONFIRMED, Cursor, draft_at
from ui.reply import NOT_OFFERED, Reply
from ui.room import RoomCog
from ui.router import Router


def picked_code(reply: Reply, code: str) -> str:
    """A button carries its code in its id, and a menu in the value picked."""
    picked = reply.value if code.startswith("menu") else code
    if not picked:
        raise Refusal(NOT_OFFERED)
    return picked


class Panels(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(
            m=self.choose,
            v=self.look_around,
            hand=self.open,
            hint=self.hint,
            undo=self.undo,
            wake=self.wake,
            order=self.order,
            resume=self.resume,
            back=self.back_or_resume,
            **{"return": self.come_back},
        )

    async def _seated(self, reply: Reply, match_id: int) -> tuple[Match, int]:
        match = await self.room.match(reply, match_id)
        seat = require_seat(match, reply.user_id)
        require_started(match)
        return match, seat

    async def _draft(self, match: Match, seat: int, code: str) -> Draft:
        try:
            return draft_at((await self.room.pages.position(match)).choices(seat), code)
        except NotOffered:
            raise Refusal(NOT_OFFERED) from None

    async def open(self, reply: Reply, match_id: int) -> None:
        match = await self.room.match(reply, match_id)
        require_seat(match, reply.user_id)
        if match.has_table:
            require_started(match)
        await self.delivery.open_panel(reply, match_id)

    async def choose(self, reply: Reply, match_id: int, decision: int, arrangement: int, code: str) -> None:
        match, seat = await self._seated(reply, match_id)
        async with self.room.redrawing(reply, match_id) as messages:
            if decision > match.seats[seat].decision:
                raise Refusal(NOT_OFFERED)
            if not is_asked(match, seat, decision):
                return
            code = picked_code(reply, code)
            code, confirmed = code.removesuffix(CONFIRMED), code.endswith(CONFIRMED)
            draft = await self._draft(match, seat, code)
            if draft.is_final(confirmed or not (await self.host.preferences(reply.user_id)).confirm_moves):
                await self.host.move(match_id, reply.user_id, decision, draft.moves)
            else:
                messages.board.player(reply.user_id).point(decision, Cursor(code, 0, arrangement))

    async def look_around(
        self, reply: Reply, match_id: int, decision: int, code: str, page: int, arrangement: int, purpose: str
    ) -> None:
        match, seat = await self._seated(reply, match_id)
        async with self.room.redrawing(reply, match_id) as messages:
            player, current = messages.board.player(reply.user_id), match.seats[seat].decision
            cursor = Cursor(code, page) if decision == current else player.cursor_at(current)
            player.point(current, cursor._replace(arrangement=arrangement))

    async def hint(self, reply: Reply, match_id: int, decision: int, code: str) -> None:
        match, seat = await self._seated(reply, match_id)
        async with self.room.redrawing(reply, match_id) as messages:
            if not is_asked(match, seat, decision):
                return
            draft = await self._draft(match, seat, code)
            await reply.acknowledge()
            hint, code = await find_hint(self.host, await self.room.pages.position(match), seat, draft)
            player = messages.board.player(reply.user_id)
            if player.decision <= decision:
                player.point(decision, Cursor(code, 0, player.cursor.arrangement))
                player.advised = hint

    async def wake(self, reply: Reply, match_id: int) -> None:
        """Any press wakes a panel that is resting, so this one has nothing more to do."""
        async with self.room.redrawing(reply, match_id):
            pass

    async def undo(self, reply: Reply, match_id: int, undos: int, own_moves: int) -> None:
        async with self.room.redrawing(reply, match_id):
            await self.host.undo(match_id, reply.person, undos, own_moves)

    async def order(self, reply: Reply, match_id: int) -> None:
        async with self.room.redrawing(reply, match_id):
            await self.host.set_order(match_id, reply.person, reply.value)

    async def come_back(self, reply: Reply, match_id: int) -> None:
        async with self.room.redrawing(reply, match_id):
            await self.host.come_back(match_id, reply.person)

    async def resume(self, reply: Reply, match_id: int) -> None:
        async with self.room.redrawing(reply, match_id):
            await self.host.unpause(match_id, reply.person)

    async def back_or_resume(self, reply: Reply, match_id: int) -> None:
        """Release 1 gave both buttons this id, so only the label says which was meant."""
        match, seat = await self._seated(reply, match_id)
        resuming = reply.label == "Resume" if reply.label else match.seats[seat].present
        await (self.resume if resuming else self.come_back)(reply, match_id)
