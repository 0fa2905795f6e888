"""Boss Monster in words and taps."""

from collections import Counter
from collections.abc import Sequence

from cogs.games.bossmonster import advice, pictures, story, text
from cogs.games.bossmonster.advice import BossScene
from cogs.games.bossmonster.lesson import LESSON
from rules.games.bossmonster import GAME, model
from rules.games.bossmonster import effects as do
from rules.games.bossmonster.cards import BOSSES, NAMES, ROOMS, SPELLS
from rules.games.bossmonster.model import SOULS_TO_WIN, WOUNDS_TO_LOSE, Move, View
from ui.art.canvas import Canvas
from ui.look import Look, Step, Tone
from ui.words import capital, clip, count, listed

MOST_TEXTS = 7
"""The designs in a hand that are read out in full. **Cards** has the rest."""
WINDOW = "Use something, or pass?"

RULES = """\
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

You are asked whenever you hold any spell, so being asked gives nothing away. \
By default that is only at *key moments*: before the reveal, when a hero is about to die or to wound, \
and when a spell is cast.

If the heroes run out, or several players win at once, the most souls less wounds wins, then the lowest XP.

Tap **Cards** to read any card in sight."""


class BossMonsterLook(Look[View, Move]):
    game = GAME
    emoji = "👹"
    blurb = "Build a dungeon that lures heroes, and kill them before they reach you."
    minutes = 20
    rules = RULES
    lesson = LESSON

    def table(self, scene: BossScene) -> Sequence[Canvas]:
        return [pictures.table_picture(scene)]

    def hand(self, scene: BossScene) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: BossScene) -> list[str]:
        table = scene.view.table
        lines = story.raid_line(table, scene.names) + story.pending(table, scene.names)
        lines.append(f"In town: {text.hero_list(table.town)}. {table.heroes_left} still to come.")
        return lines + [_describe_dungeon(scene, seat) for seat in range(len(scene.names))]

    def describe_hand(self, scene: BossScene) -> list[str]:
        view = scene.view
        held = {
            card: NAMES[card] + (f" ×{copies}" if copies > 1 else "")
            for card, copies in Counter(view.rooms + view.spells).items()
        }
        if 0 < len(held) <= MOST_TEXTS:
            lines = ["You hold:", *(f"{name}. {text.full_text(card)}" for card, name in held.items())]
        else:
            lines = [f"You hold {listed(held.values(), 'no cards')}."]
        if plan := view.plan:
            lines.append(f"Face down: {NAMES[plan.card]}. {advice.site_name(view, plan.slot)}.")
        return lines

    def headline(self, scene: BossScene) -> str:
        title, phase = pictures.stage(scene.view.table)
        return f"{title}: {phase if scene.view.table.chain else phase.lower()}"

    def standing(self, scene: BossScene, seat: int) -> str:
        dungeon = scene.view.table.dungeons[seat]
        return (
            f"{count(dungeon.souls, 'soul')}, {count(dungeon.wounds, 'wound')}{', out' * bool(dungeon.fell)}"
        )

    def story(self, scene: BossScene) -> list[str]:
        return story.story(scene.view.table, scene.names)

    def ending(self, scene: BossScene) -> list[str]:
        table = scene.view.table
        rich = [seat for seat in table.order if table.dungeons[seat].souls >= SOULS_TO_WIN]
        rivals = (
            rich or table.order or [s for s, each in enumerate(table.dungeons) if each.fell == table.turn]
        )
        names = listed(scene.names[seat] for seat in rivals)
        if rich:
            why = f"{names} reached {SOULS_TO_WIN} souls in turn {table.turn}."
        elif not table.order:
            why = f"{names} went out together, on {WOUNDS_TO_LOSE} wounds or more."
        else:
            why = "The heroes ran out." if len(rivals) > 1 else f"{names} is the last boss standing."
        if len(rivals) == 1:
            return [why]
        return [why, "The most souls less wounds wins, and then the lowest XP:"] + [
            f"{scene.names[seat]}: {each.souls} − {each.wounds}, with {BOSSES[each.boss].xp} XP"
            for seat, each in enumerate(table.dungeons)
            if seat in rivals
        ]

    def steps(self, scene: BossScene, move: Move) -> Sequence[Step]:
        view, table = scene.view, scene.view.table
        assert view.seat is not None
        match move:
            case model.Build(card, slot):
                _, killed, survivors = advice.fates(view, move)
                tone: Tone = "danger" if survivors else "go" if killed else "primary"
                # The second tap is kept even for a single place, since it is where the preview shows.
                where = Step("Where?", advice.site_name(view, slot), tone=tone, confirm=bool(table.turn))
                return _card_step("Build which room?", card), where
            case model.BuildNothing():
                return [Step("Build which room?", "Build nothing")]
            case model.Discard(card):
                return [_card_step("Discard which card?", card)]
            case model.Choose(aim) if isinstance(table.agenda[0].effect, do.Raze):
                return [Step("Destroy which room?", story.room_name(table, view.seat, aim), tone="danger")]
            case model.Choose(aim):
                return [Step("Take which room?", NAMES[aim], clip(text.full_text(aim), 100))]
            case model.Cast(card, aim):
                return [_card_step(WINDOW, card), *_aim_steps(scene, SPELLS[card].effects[0], aim)]
            case model.Use():
                return _use_steps(scene, view.seat, move)
        ask = WINDOW if advice.can_act(scene) else "Go on?"
        return [Step(ask, "Pass", tone="primary") if move == model.PASS else Step(ask, "Not again this turn")]

    def reason(self, scene: BossScene, move: Move) -> str:
        return advice.reason(scene, move)

    def advice(self, scene: BossScene) -> list[str]:
        return advice.advice(scene)

    def glossary(self, scene: BossScene) -> list[tuple[str, str]]:
        view, table = scene.view, scene.view.table
        cards = [*(spell.card for spell in table.chain), *view.spells, *view.rooms]
        cards += [view.plan.card] if view.plan else []
        for dungeon in table.dungeons:
            cards += [dungeon.boss, *(chamber.card for chamber in dungeon.rooms)]
        cards += [chamber.below.card for each in table.dungeons for chamber in each.rooms if chamber.below]
        cards += [event.card for event in table.log if isinstance(event, model.Announced | model.Task)]
        return [(NAMES[card], text.full_text(card)) for card in dict.fromkeys(cards)]


def _card_step(ask: str, card: int) -> Step:
    emoji = "✨" if card in SPELLS else "👹" if ROOMS[card].kind == "monster" else "⚙️"
    return Step(ask, NAMES[card], emoji=emoji)


def _aim_steps(scene: BossScene, effect: do.Effect, aim: int) -> list[Step]:
    # Two players may share a name, but never a boss.
    names = [clip(name, 16) for name in scene.names]
    if len(set(names)) < len(names):
        names = [NAMES[dungeon.boss] for dungeon in scene.view.table.dungeons]
    target = story.aim_name(scene.view.table, names, effect, aim)
    return [Step("On what?", capital(target))] if target else []


def _use_steps(scene: BossScene, seat: int, move: model.Use) -> list[Step]:
    table = scene.view.table
    power = ROOMS[table.dungeons[seat].rooms[move.slot].card].power
    assert power is not None
    steps = [Step(WINDOW, story.room_name(table, seat, move.slot), emoji="⚡")]
    if power.cost == "another room":
        steps.append(Step("Destroy which room?", story.room_name(table, seat, move.pay), tone="danger"))
    elif power.cost in ("room", "spell"):
        steps.append(_card_step("Discard which card?", move.pay))
    return steps + _aim_steps(scene, power.effect, move.aim)


def _describe_dungeon(scene: BossScene, seat: int) -> str:
    view, name = scene.view, scene.names[seat]
    dungeon = view.table.dungeons[seat]
    if dungeon.fell:
        return f"{name} is out."
    rooms = [
        f"{NAMES[each.card]} {'off' if each.off else damage}{' (used)' * each.spent}"
        for each, damage in zip(dungeon.rooms, dungeon.damage, strict=True)
    ]
    treasure = ", ".join(
        f"{kind} {number}" for kind, number in zip(text.CLASSES, dungeon.treasure, strict=True)
    )
    queue = f" Waiting to enter: {text.hero_list(dungeon.queue, most=3)}." if dungeon.queue else ""
    rank = f"{BOSSES[dungeon.boss].xp} XP{', levelled up' * dungeon.levelled}"
    return (
        f"{name}, as {NAMES[dungeon.boss]} ({rank}), "
        f"deals {sum(dungeon.damage)}. From the entrance: {listed(rooms, 'no rooms')}. Treasure: {treasure}. "
        f"Holds {pictures.holding(view, seat).replace(' ·', ';')}.{queue}"
    )
