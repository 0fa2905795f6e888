"""Lessons. A control carries the lesson's place, so one needs no storage and outlives a restart."""

from typing import Any

from cogs.panels import picked_code
from host import Refusal
from host.seating import COMPUTER_NAMES
from storage.records import Terms
from ui.choices import Draft, NotOffered, scene_of
from ui.layouts import scenes
from ui.layouts.controls import Cursor, resolve
from ui.look import AnyLook, Teach
from ui.page import GOLD, Block, Button, Page, lines, page, rows
from ui.reply import NOT_OFFERED, Reply
from ui.room import Room, RoomCog
from ui.router import Router
from ui.words import escape

LEARNER = "Learner"
START = Cursor()


class Position:
    """A lesson with its first `taught` ideas done."""

    def __init__(self, look: AnyLook, taught: int) -> None:
        self.look, lesson = look, look.lesson
        self.names = (LEARNER, *COMPUTER_NAMES)[: lesson.players]
        self.ideas = [beat for beat in lesson.script if isinstance(beat, Teach)]
        if taught > len(self.ideas):
            raise Refusal(NOT_OFFERED)
        self.idea = self.ideas[taught] if taught < len(self.ideas) else None
        self.state: Any = lesson.deal()
        for beat in lesson.script:
            if beat is self.idea:
                break
            moves = (
                [(0, move) for move in beat.moves] if isinstance(beat, Teach) else [(beat.seat, beat.move)]
            )
            for seat, move in moves:
                self.state = look.game.apply(self.state, seat, move)

    def draft(self, code: str) -> Draft:
        try:
            return resolve(self.look.game, self.look, self.state, 0, self.names, code)
        except NotOffered:
            raise Refusal(NOT_OFFERED) from None


async def lesson_page(
    room: Room, reply: Reply, look: AnyLook, taught: int = 0, cursor: Cursor = START, *, wrong: bool = False
) -> Page:
    game, position, text_mode = look.game, Position(look, taught), await room.text_mode(reply)
    public, idea = scenes.spectacle(game, look, position.state, position.names), position.idea
    progress = f"step {taught + 1} of {len(position.ideas)}" if idea else "done"
    blocks: list[Block | None] = [
        f"### {look.emoji} Learn {game.title} · {progress}\n{escape(public.headline)}",
        scenes.story(look, scene_of(game, position.state, 0, position.names)),
        *public.pictures,
        scenes.scores(public) if text_mode else None,
    ]
    rules = Button("Rules", f"rules:{game.id}")
    if idea is None:
        play = Button("Play against an easy computer", f"practice:{game.id}", "go")
        blocks += [f"🎓 {escape(look.lesson.closing)}", *rows(play, rules)]
    else:
        draft = position.draft(cursor.code)
        told = [lines(look.advice(draft.scene)), f"🎓 {escape(idea.say)}"]
        told += [f"**Not that one.** {escape(idea.otherwise)}"] * wrong
        blocks += [*scenes.hand(look, draft.scene, cursor.arrangement), "\n".join(filter(None, told))]
        blocks = scenes.with_controls(look, blocks, draft, f"learn:{game.id}:{taught}", cursor, [rules])
    whole = page(*blocks, accent=GOLD)
    return whole.as_text() if text_mode else whole


def _same_moves(made: tuple[Any, ...], wanted: list[Any]) -> bool:
    """Tentative moves may come in any order."""
    return len(made) == len(wanted) and all(made.count(move) == wanted.count(move) for move in wanted)


class Lessons(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(learn=self.begin, m_learn=self.choose, v_learn=self.look_around, practice=self.practice)

    async def begin(self, reply: Reply, game: str) -> None:
        await reply.post(await lesson_page(self.room, reply, self.room.look(game)))

    async def choose(self, reply: Reply, game: str, taught: int, arrangement: int, code: str) -> None:
        look, code = self.room.look(game), picked_code(reply, code)
        position = Position(look, taught)
        if position.idea is None:
            raise Refusal(NOT_OFFERED)
        made = position.draft(code).moves
        right = _same_moves(made, list(position.idea.moves))
        cursor = Cursor("" if made else code, 0, arrangement)
        await reply.show(
            await lesson_page(self.room, reply, look, taught + right, cursor, wrong=bool(made) and not right)
        )

    async def look_around(
        self, reply: Reply, game: str, taught: int, code: str, number: int, arrangement: int, purpose: str
    ) -> None:
        await reply.show(
            await lesson_page(
                self.room, reply, self.room.look(game), taught, Cursor(code, number, arrangement)
            )
        )

    async def practice(self, reply: Reply, game: str) -> None:
        rules = self.room.look(game).game
        terms, computers = Terms(pace="", level="easy"), max(rules.players[0] - 1, 1)
        match = await self.host.open_lobby(reply.person, rules, terms, computers, origin=reply.message_id)
        async with self.delivery.holding_table(match.id):
            await self.host.start(match.id, reply.person)
            await self.delivery.post_table(reply, match.id)
        await self.delivery.open_panel(reply, match.id)
