"""What a browser can ask for. Each goes through the host's own verbs, and is safe to send twice."""

from contextlib import suppress
from typing import Annotated, TypeAlias, cast

import msgspec

from host import Person, Refusal
from host.seating import is_asked, require_seat
from rules.words import READER, _
from storage.errors import Conflict
from storage.records import Match, Stance
from ui.choices import Draft, NotOffered
from ui.hints import find_hint
from ui.languages import LANGUAGES
from ui.layouts.controls import CONFIRMED, draft_at
from ui.presence import LASTS_SECONDS, NOBODY
from ui.replay import still, stops_in
from ui.reply import NOT_OFFERED
from ui.room import Room
from ui.router import complaint_about
from web import limits
from web.frames import more_buttons, replay_frame, side_buttons
from web.tab import BUSY, Tab
from web.tables import Tables

Number: TypeAlias = Annotated[int, msgspec.Meta(ge=0, lt=2**31)]

LINGER_SECONDS = 3
"""Long enough for a reload."""
TOO_LATE = _.later("That turn has already been played. This is the table as it is now.")
TOO_FAST = _.later(
    "You are sending more than {messages_a_second} taps a second, which is the limit.",
    messages_a_second=limits.MESSAGES_A_SECOND,
)


class Message(msgspec.Struct, tag_field="do", tag=str.lower):
    pass


class Hello(Message):
    key: str
    seen: bool = True


class Ping(Message):
    seen: bool


class Action(Message):
    number: Number
    """It comes back when the action is done."""


class Tap(Action):
    decision: Number
    code: str


class Back(Tap):
    pass


class Hint(Action):
    decision: Number


class Arrange(Action):
    arrangement: Number


class Order(Action):
    name: str


class Press(Action):
    id: str


class Replay(Action):
    position: Number | None


Said: TypeAlias = Ping | Tap | Back | Hint | Arrange | Order | Press | Replay


def _player(match: Match, user_id: int) -> Person:
    return Person(user_id, match.names[require_seat(match, user_id)])


class Actions:
    def __init__(self, room: Room, tables: Tables) -> None:
        self._room, self._host, self._tables, self._presence = room, room.host, tables, room.pages.presence
        room.host.peers.errands |= {"rematch": self._rematch, "start": self._start}

    async def arrive(self, hello: Hello) -> Tab:
        link, match = await self._host.follow_link(hello.key)
        if not self._tables.visitor(link).spend(limits.REPLAY_COST):
            raise Refusal(TOO_FAST)
        self._tables.add(tab := Tab(link, await self._room.pages.language_of(link.user_id)), match)
        return tab

    async def greet(self, tab: Tab, hello: Hello) -> None:
        self._note(tab, hello.seen, tapped=hello.seen)
        tab.send(now=self._host.clock.wall())
        await self._tables.show(tab.link.match_id, tab.link.user_id)
        await self._tables.check_links(tab.link.user_id)  # it may have been replaced meanwhile

    def leave(self, tab: Tab) -> None:
        self._tables.remove(tab)
        self._note(tab, seen=False)

    def _note(self, tab: Tab, seen: bool, *, tapped: bool = False) -> None:
        link, was_seen, tab.is_seen = tab.link, tab.is_seen, seen and not tab.link.watching
        if tab.is_seen:
            self._presence.note(link.match_id, link.user_id, LASTS_SECONDS, tapped=tapped)
        elif was_seen and not self._tables.is_seen_by(link):
            self._presence.note(link.match_id, link.user_id, LINGER_SECONDS)
        else:
            self._presence.note(link.match_id, NOBODY)

    async def hear(self, tab: Tab, said: Said) -> None:
        READER.set(LANGUAGES[tab.language])
        if not self._tables.still_opens(tab):
            return
        if not self._tables.visitor(tab.link).spend(limits.REPLAY_COST if isinstance(said, Replay) else 1):
            tab.close(BUSY, TOO_FAST)
        elif isinstance(said, Ping):
            self._note(tab, said.seen)
            tab.send(now=self._host.clock.wall())
        else:
            self._note(tab, seen=True, tapped=True)
            tab.send(refusal=await self._try(tab, said), done=said.number)

    async def _try(self, tab: Tab, action: Action) -> str:
        """Why it was not done, if it was not."""
        try:
            if tab.link.watching:
                raise Refusal(_("This link is only for watching."))
            try:
                with suppress(Conflict):  # another process moved first, so it is judged again
                    await self._do(tab, action)
                    return ""
                await self._do(tab, action)
            finally:
                await self._tables.show(tab.link.match_id, tab.link.user_id)
        except Exception as error:
            return complaint_about(error)
        return ""

    async def _do(self, tab: Tab, action: Action) -> None:
        match, cursor = await self._host.keeper.get(tab.link.match_id), self._tables.visitor(tab.link).cursor
        if not self._tables.still_opens(tab, match):
            return
        person, seat = _player(match, tab.link.user_id), require_seat(match, tab.link.user_id)
        if isinstance(action, Tap | Hint):
            if not is_asked(match, seat, action.decision):
                raise Refusal(TOO_LATE)
            cursor.move_to(action.decision)
        match action:
            case Back(code=code):
                cursor.code = code
            case Tap(decision=decision, code=code):
                draft = await self._draft(match, seat, code.removesuffix(CONFIRMED))
                if draft.is_final(
                    code.endswith(CONFIRMED) or not (await self._host.preferences(person.id)).confirm_moves
                ):
                    await self._host.move(match.id, person.id, decision, draft.moves)
                else:
                    cursor.code = code.removesuffix(CONFIRMED)
            case Hint(decision=decision):
                position, draft = (
                    await self._room.pages.position(match),
                    await self._draft(match, seat, cursor.code),
                )
                if draft.moves:
                    raise Refusal(NOT_OFFERED)
                found = await find_hint(self._host, position, seat, draft)
                if cursor.decision == decision:
                    cursor.hint, cursor.code = found
            case Arrange(arrangement=arrangement):
                cursor.arrangement = arrangement
            case Order(name=name):
                await self._host.set_order(match.id, person, name)
            case Press(id=pressed):
                if pressed not in [
                    each.id for each in (*side_buttons(match, seat), *more_buttons(match, seat))
                ]:
                    raise Refusal(_("That is no longer on offer. This is the table as it is now."))
                await self._press(tab, match, person, pressed.split(":"))
            case Replay(position=number):
                await self._replay(tab, match, person, number)

    async def _draft(self, match: Match, seat: int, code: str) -> Draft:
        try:
            return draft_at((await self._room.pages.position(match)).choices(seat), code)
        except NotOffered:
            raise Refusal(NOT_OFFERED) from None

    async def _press(self, tab: Tab, match: Match, person: Person, words: list[str]) -> None:
        host = self._host
        plain = {
            "claim": host.claim,
            "end": host.end,
            "leave": host.leave,
            "resign": host.resign,
            "resume": host.unpause,
            "return": host.come_back,
        }
        match words:
            case ["undo", _, undos, own_moves]:
                await host.undo(match.id, person, int(undos), int(own_moves))
            case ["motion", _, motion, stance]:
                await host.vote(match.id, person, motion, cast(Stance, stance))
            case ["admit", _, user_id, welcome]:
                await host.answer_knock(match.id, person, int(user_id), welcome == "1")
            case ["start", _]:
                await host.peers.run_errand(match.guild_id, "start", match.id, person.id)
            case ["rematch", _]:
                sequel = await host.peers.run_errand(match.guild_id, "rematch", match.id, person.id)
                tab.send(key=(await host.new_link(sequel, person))[0])
            case [verb, *_]:
                await plain[verb](match.id, person)

    async def _rematch(self, match_id: int, user_id: int) -> int:
        sequel, __ = await self._host.rematch(
            match_id, _player(await self._host.keeper.get(match_id), user_id)
        )
        self._room.delivery.refresh(sequel.id)
        return sequel.id

    async def _start(self, match_id: int, user_id: int) -> int:
        await self._host.start(match_id, _player(await self._host.keeper.get(match_id), user_id))
        return match_id

    async def _replay(self, tab: Tab, match: Match, person: Person, number: int | None) -> None:
        if number is None:
            tab.is_replaying = False
            return
        async with self._host.costly(person.id):
            match, moves = await self._host.replay(match.id, person)
            look, last, seat = (
                self._room.looks[match.game],
                len(stops_in(moves)) - 1,
                require_seat(match, person.id),
            )
            number, tab.is_replaying = min(number, last), True
            tab.show(replay_frame(look, match, seat, still(look, match, moves, number, seat), number, last))
