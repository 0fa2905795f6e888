"""Lessons. A control carries the lesson's place, so one needs no storage and outlives a restart."""

from itertools import islice
from typing import Any

from cogs.panels import picked_code
from host import Refusal
from host.seating import computer_names
from rules.words import _
from storage.records import LoggedMove, Terms
from ui.choices import Draft, NotOffered, scene_of
from ui.chronicle import Chronicle, last_turn
from ui.layouts import scenes
from ui.layouts.controls import Cursor, arrange_button, back_button, resolve
from ui.layouts.match import small
from ui.look import AnyLook, Teach
from ui.page import GOLD, Block, Button, Page, page, rows
from ui.recap import recap
from ui.reply import NOT_OFFERED, Reply
from ui.room import Room, RoomCog
from ui.router import Router
from ui.words import escape, sentences

LEARNER = _.later("Learner")
START = Cursor()
_PLAY = {
    (False, 1): _.later("Play it"),
    (False, 2): _.later("Play against an easy computer"),
    (False, 3): _.later("Play against easy computers"),
    (True, 1): _.later("Play it"),
    (True, 2): _.later("Play with a computer"),
    (True, 3): _.later("Play with computers"),
}
"""By whether the game is co-operative, and the lesson's number of players."""


class Position:
    """A lesson with its first `taught` ideas done."""

    def __init__(self, look: AnyLook, taught: int) -> None:
        self.look, lesson = look, look.lesson
        self.names = (_(LEARNER), *islice(computer_names(), lesson.players - 1))
        self.ideas = [beat for beat in lesson.script if isinstance(beat, Teach)]
        if taught > len(self.ideas):
            raise Refusal(NOT_OFFERED)
        self.idea = self.ideas[taught] if taught < len(self.ideas) else None
        log: list[LoggedMove] = []
        for beat in lesson.script:
            if beat is self.idea:
                break
            if isinstance(beat, Teach):
                log += [LoggedMove(0, look.game.dump_move(move), "person") for move in beat.moves]
            else:
                log.append(LoggedMove(beat.seat, look.game.dump_move(beat.move), "computer"))
        self.chronicle = Chronicle(look.game, lesson.deal(), log)
        self.state: Any = look.game.load(self.chronicle.packed)

    def draft(self, code: str) -> Draft:
        try:
            return resolve(self.look.game, self.look, self.state, 0, self.names, code)
        except NotOffered:
            raise Refusal(NOT_OFFERED) from None


async def lesson_page(
    room: Room, reply: Reply, look: AnyLook, taught: int = 0, cursor: Cursor = START, *, wrong: bool = False
) -> Page:
    game, position, text_mode = look.game, Position(look, taught), await room.text_mode(reply)
    idea, chronicle = position.idea, position.chronicle
    everyone, mine = (scene_of(game, position.state, seat, position.names) for seat in (None, 0))
    start = last_turn(chronicle.seats, chronicle.movers, 0, own=True)
    public = scenes.public_view(look, everyone, recap(look, chronicle, start, everyone, everyone))
    news = recap(look, chronicle, start, mine, everyone)
    progress = (
        _("step {taught} of {ideas}", taught=taught + 1, ideas=len(position.ideas))
        if idea
        else _.within("a lesson", "done")
    )
    blocks: list[Block | None] = [
        f"### {look.emoji} {_(game.title)} · {progress}",
        *scenes.board(public, news),
    ]
    rules, told = Button(_("Rules"), f"rules:{game.id}"), scenes.news(look, mine, news, more="")
    if idea is None:
        play = Button(_PLAY[game.cooperative, min(look.lesson.players, 3)], f"practice:{game.id}", "go")
        blocks += [scenes.paragraph(told, f"🎓 {escape(look.lesson.closing)}"), *rows(play, rules)]
    else:
        draft, address = position.draft(cursor.code), f"learn:{game.id}:{taught}"
        told = scenes.paragraph(
            told,
            small(look.advice(draft.scene)),
            f"🎓 {escape(idea.say)}",
            sentences(_("**Not that one.**"), escape(idea.otherwise)) * wrong,
        )
        blocks += scenes.hand(look, draft.scene, news, cursor.arrangement)
        buttons = back_button(draft, address, cursor), arrange_button(look, address, cursor), rules
        glyphs = {} if text_mode else room.emoji.of(game.id)
        blocks = scenes.with_controls(blocks, told, draft, address, cursor, buttons, glyphs)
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
        rules, lesson = self.room.look(game).game, self.room.look(game).lesson
        # A teammate had better be good. The options are all given, so a server's defaults change nothing
        # taught.
        terms = Terms(rules.settle_options(lesson.options), "", "normal" if rules.cooperative else "easy")
        match = await self.host.open_lobby(reply.person, rules, terms, lesson.players - 1, reply.message_id)
        await self.delivery.start_and_show(reply, match, self.host.start(match.id, reply.person))
