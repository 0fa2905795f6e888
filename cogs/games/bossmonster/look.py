"""Boss Monster's look."""

from collections.abc import Mapping, Sequence

from cogs.games.bossmonster import describe, hints, results, story, taps
from cogs.games.bossmonster.faces import GLYPHS
from cogs.games.bossmonster.hints import reasons
from cogs.games.bossmonster.lesson import LESSON
from cogs.games.bossmonster.names import (
    BossScene,
    card_piece,
    full_text,
    hero_pieces,
    labelled,
    row_pieces,
    souls_count,
    stage,
    wounds_count,
)
from cogs.games.bossmonster.pictures.hand import hand_picture
from cogs.games.bossmonster.pictures.table import table_picture
from rules.advice import Advice
from rules.games.bossmonster import GAME, model
from rules.games.bossmonster.cards import NAMES
from rules.games.bossmonster.heroes import TOURIST
from rules.games.bossmonster.model import Move, View
from rules.games.bossmonster.words import _
from ui.art.canvas import Canvas
from ui.look import Look, Passage, Step
from ui.story import Moment, Told
from ui.words import listed

TOURIST_TEXT = _.later(
    "Hero, 2 health, no class. Goes to whoever has the fewest souls. On a tie it stays in town."
)

RULES = _.later("""\
Build a dungeon that lures heroes, and kill them before they reach your boss. \
**10 souls win. With 5 wounds you are out.**

Discard 2 of your 7 cards and build a first room. Then, each turn:
1. **Town.** A hero arrives for each player, and everyone draws a room.
2. **Build.** All place a room face down at once: at the entrance (five rooms at most) or over another. \
An *advanced* room must cover one that shares a treasure with it. \
The first time you have five rooms, your boss levels up.
3. **Bait.** Each hero goes to whoever has the most of its treasure: \
cleric (chalice), fighter (sword), mage (hat) or thief (key). On a tie it waits in town. \
The tourist goes to whoever has the fewest souls.
4. **Adventure.** Heroes walk from the entrance, taking each room's damage. \
One that dies is a **soul**. One that gets through is a **wound**. Epic heroes come last, and count double.

**Spells and abilities** are used in *windows*: one before the rooms are revealed, \
and one after each room hits a hero. A rival can cancel a spell, and a cancel can be cancelled. \
Each ability works once a turn.

By default you are asked only if you can use something, and only at *key moments*: before the reveal, \
when a hero is about to die or to wound, and when a spell is cast. **More** changes that.

If the heroes run out, or several players win at once, the most souls less wounds wins, then the lowest XP.

Tap **Cards** to read any card in sight.""")


class BossMonsterLook(Look[View, Move]):
    game = GAME
    emoji = "👹"
    blurb = _.later("Build a dungeon that lures heroes, and kill them before they reach you.")
    minutes = 20
    turns_each = 19
    rules = RULES
    lesson = LESSON
    glyphs = GLYPHS
    story_lines = 2

    def table(self, scene: BossScene) -> Sequence[Canvas]:
        return [table_picture(scene)]

    def hand(self, scene: BossScene) -> Canvas:
        return hand_picture(scene)

    def describe_table(self, scene: BossScene) -> list[str]:
        return describe.describe_table(scene)

    def describe_hand(self, scene: BossScene) -> list[str]:
        return describe.describe_hand(scene)

    def headline(self, scene: BossScene) -> str:
        return labelled(*stage(scene.view.table))

    def standing(self, scene: BossScene, seat: int) -> str:
        dungeon = scene.view.table.dungeons[seat]
        out = [_.within("of the match", "out")] if dungeon.fell else []
        return listed([souls_count(dungeon.souls), wounds_count(dungeon.wounds), *out], last=",")

    def story(self, scene: BossScene) -> list[str]:
        return story.story(scene.view.table, scene.names)

    def tell(self, passage: Passage[View, Move]) -> Sequence[Told]:
        return story.tell(passage)

    def moments(self, passage: Passage[View, Move]) -> Sequence[Moment]:
        ended = (each for each in passage.events if isinstance(each, model.AdventureEnded))
        return [results.moment(each.table, passage.now) for each in ended]

    def ending(self, scene: BossScene) -> list[str]:
        return results.ending(scene)

    def steps(self, scene: BossScene, move: Move) -> Sequence[Step]:
        return taps.steps(scene, move)

    def reason(self, scene: BossScene, move: Move) -> str:
        return reasons.reason(scene, move)

    def explain(self, scene: BossScene, advice: Advice[Move]) -> str:
        return reasons.explain(scene, advice)

    def advice(self, scene: BossScene) -> list[str]:
        return hints.advice(scene)

    def glossary(self, scene: BossScene) -> list[tuple[str, str]]:
        view, table = scene.view, scene.view.table
        cards = [*(spell.card for spell in table.chain), *view.spells, *view.rooms]
        cards += [view.plan.card] if view.plan else []
        for dungeon in table.dungeons:
            cards += [dungeon.boss, *(chamber.card for chamber in dungeon.rooms)]
        cards += [chamber.below.card for each in table.dungeons for chamber in each.rooms if chamber.below]
        cards += [event.card for event in table.log if isinstance(event, model.Announced | model.Task)]
        texts = [(_(NAMES[card]), full_text(card)) for card in dict.fromkeys(cards)]
        return [*texts, (_("Tourist"), _(TOURIST_TEXT))] if TOURIST in table.town else texts

    def glossary_at(self, scene: BossScene) -> Mapping[str, Sequence[str]]:
        view, table = scene.view, scene.view.table
        found = {card_piece(card): [_(NAMES[card])] for card in view.rooms + view.spells}
        for seat, dungeon in enumerate(table.dungeons):
            found[f"boss:{seat}"] = [_(NAMES[dungeon.boss])]
            pieces = row_pieces(seat, [room.card for room in dungeon.rooms])
            found |= {piece: [_(NAMES[room.card])] for piece, room in zip(pieces, dungeon.rooms, strict=True)}
        if TOURIST in table.town:
            found[hero_pieces([TOURIST])[0]] = [_("Tourist")]
        return found
