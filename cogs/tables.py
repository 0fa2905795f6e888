"""What **Cards** and **More** lead to: reading, leaving, pausing and ending."""

from host import Refusal
from host.errors import log_fault
from host.seating import game_of, is_last_player, may_end_alone, require_seat, require_started
from storage.records import Match, Motion, Seat, Stance
from ui.choices import scene_of
from ui.layouts.lobby import title
from ui.look import AnyScene
from ui.page import MOST_TEXT, Button, Page, Story, page, rows, turning
from ui.reply import NOT_OFFERED, Reply
from ui.room import RoomCog
from ui.router import Router
from ui.words import escape, length

_STATES = {
    "paused": "The match is paused.",
    "finished": "The match is over.",
    "closed": "The match has ended.",
}


_STANCES: dict[str, Stance] = {"Withdraw": "withdraw", "Agree": "agree"}
_VOTES: dict[tuple[Motion, Stance], str] = {
    ("pause", "ask"): "Ask to pause",
    ("pause", "agree"): "Agree to pause",
    ("pause", "withdraw"): "Withdraw my request to pause",
    ("end", "ask"): "Ask to end",
    ("end", "agree"): "Agree to end",
    ("end", "withdraw"): "Withdraw my request to end",
}


def _motions(match: Match, seat: Seat, alone: bool) -> list[Button]:
    buttons = []
    for (motion, stance), label in _VOTES.items() if seat.present else ():
        asked = any(each.vote == motion for each in match.seats)
        moot = match.status == "paused" if motion == "pause" else alone
        if not moot and stance == ("withdraw" if seat.vote == motion else "agree" if asked else "ask"):
            buttons.append(Button("Pause" if alone else label, f"motion:{match.id}:{motion}:{stance}"))
    return buttons


class Tables(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(
            more=self.more,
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

    async def back_to_more(self, reply: Reply, match_id: int) -> None:
        await reply.show(await self._more(reply, match_id))

    async def _more(self, reply: Reply, match_id: int) -> Page:
        match = await self.room.match(reply, match_id)
        look, index = self.room.looks[match.game], match.seat_of(reply.user_id)
        buttons, alone = [Button("Rules", f"rules:{match.game}")], is_last_player(match, reply.user_id)
        told = _STATES.get(match.status, "")
        if index is not None and not match.over:
            if not alone:
                told += (
                    " Pausing or ending takes every player who has not left."
                    if match.rated
                    else " Pausing or ending takes every player who is here."
                )
            buttons += _motions(match, match.seats[index], alone)
            if match.seats[index].away != "left":
                buttons.append(Button("Leave", f"leave:{match_id}"))
        if may_end_alone(match, reply.user_id, reply.person.moderator) and not match.over:
            buttons.append(Button("End table", f"end:ask:{match_id}", "danger"))
        try:
            story = tuple(look.story(await self._scene(reply, match))) if match.seed else ()
        except Exception as error:  # a match whose game is failing must still be able to be left or ended
            log_fault("layout failed", error, match=match.id, move=match.moves)
            story = ()
        return page(title(look, match), Story(story), told.strip(), *rows(*buttons))

    async def vote(self, reply: Reply, match_id: int, motion: str, stance: str) -> None:
        await self.room.match(reply, match_id)
        known = next((vote for vote in _VOTES if vote == (motion, stance)), None)
        if known is None:
            raise Refusal(NOT_OFFERED)
        try:
            await self.host.vote(match_id, reply.person, *known)
        finally:
            await self.back_to_more(reply, match_id)

    async def vote_by_label(self, reply: Reply, match_id: int, motion: str) -> None:
        """Release 1 gave asking, agreeing and withdrawing one id, so only the label says which was meant."""
        await self.vote(reply, match_id, motion, _STANCES.get(reply.label.partition(" ")[0], "ask"))

    async def ask_to_end(self, reply: Reply, match_id: int) -> None:
        buttons = Button("Yes, end it", f"end:{match_id}", "danger"), Button("Keep it", f"end:no:{match_id}")
        await reply.show(page("End this match, with no result? It cannot be resumed.", *rows(*buttons)))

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
        await self.host.leave(match_id, reply.person)
        await reply.show(
            page("You have left. **I'm back**, on the table or your hand, returns your seat and cards.")
        )

    async def stay(self, reply: Reply) -> None:
        await reply.show(page("You are still in the match."))
