"""Hoard in words and taps."""

from collections.abc import Sequence

from cogs.games.hoard import finale, pictures
from cogs.games.hoard.lesson import LESSON
from cogs.games.hoard.names import KIND_EMOJI, category_name, item_name, item_names, item_title
from rules.games.hoard import GAME
from rules.games.hoard.game import victims
from rules.games.hoard.items import COLOURS, ERAS, KINDS, TRAITS, tally
from rules.games.hoard.model import Keep, Move, Salvage, Save, Steal, Turn, View
from ui.art.canvas import Canvas
from ui.look import Look, Scene, Step, Tone
from ui.words import count, listed

MOST_STEALS_AT_ONCE = 10
"""With more items to steal than this, the player picks a rival first."""

RULES = """\
Build a secret hoard that has the most of as many things as you can. Every item has a **kind**, \
a **colour** and an **era** (I to V), and counts toward all three.

**Your turn** has three steps:
1. **Save** one item from your display into your hoard, where it is safe.
2. **Steal** an item from a rival's display, or **salvage** the top discard. It joins your display. \
A display's last two items cannot be stolen, and in the last round you can steal only from the next player.
3. **Draw two.** Keep one in your display, and discard the other.

Everyone sees what you save, but the table shows it only until your next turn. \
After that, your rivals must remember. You can always count your own hoard.

**The end** comes when everyone has saved 12 items, or 9 with five players. Displays do not count. \
Each of 17 bonuses goes to whoever hoarded the most of its category:
- each of the 7 kinds: **3 points**
- each of the 5 colours: **4 points**
- each of the 5 eras: **4 points**

Tied leaders get 1 point each instead.

**The most points wins.** A tie goes to the most bonuses won outright."""


class HoardLook(Look[View, Move]):
    game = GAME
    emoji = "🏺"
    blurb = "Save treasures in a secret hoard, before your rivals steal them from your display."
    minutes = 15
    rules = RULES
    lesson = LESSON

    def table(self, scene: Scene[View, Move]) -> Sequence[Canvas]:
        return [finale.picture(scene) if scene.result else pictures.table_picture(scene)]

    def hand(self, scene: Scene[View, Move]) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: Scene[View, Move]) -> list[str]:
        if scene.result:
            return finale.describe(scene)
        view = scene.view
        top = view.top_discard
        pile = "The discard pile is empty" if top is None else f"The top discard is {item_name(top)}"
        displays = zip(scene.names, view.table.displays, strict=True)
        return [
            f"{pile}, and the deck has {count(view.deck_size, 'item')}.",
            *(f"{name} displays {item_names(display)}." for name, display in displays),
        ]

    def describe_hand(self, scene: Scene[View, Move]) -> list[str]:
        view, counts = scene.view, tally(scene.view.hoard)
        lines = [f"Your hoard has {count(len(view.hoard), 'item')}."]
        if view.hoard:
            for name, group in (("kind", KINDS), ("colour", COLOURS), ("era", ERAS)):
                lines.append(f"By {name}: {'; '.join(f'{category_name(c)}, {counts[c]}' for c in group)}.")
        return [*lines, f"You drew {item_names(view.drawn)}."] if view.drawn else lines

    def headline(self, scene: Scene[View, Move]) -> str:
        table = scene.view.table
        if scene.result:
            return "The hoards are revealed"
        return f"Round {table.round} of {table.rounds}" + ", the last" * (table.round == table.rounds)

    def standing(self, scene: Scene[View, Move], seat: int) -> str:
        if scene.result:
            return count(scene.result.scores[seat], "point")
        return f"{scene.view.hoard_sizes[seat]} hoarded, {len(scene.view.table.displays[seat])} on display"

    def story(self, scene: Scene[View, Move]) -> list[str]:
        if scene.result:
            return []
        table, players = scene.view.table, len(scene.names)
        seats = ((table.opener + table.turn + ahead) % players for ahead in range(1, players + 1))
        return [line for seat in seats if (line := _tell(table.latest[seat], seat, scene.names))]

    def ending(self, scene: Scene[View, Move]) -> list[str]:
        return finale.reveal(scene)

    def advice(self, scene: Scene[View, Move]) -> list[str]:
        table = scene.view.table
        if not scene.moves:
            return []
        if table.round < table.rounds:
            latest = table.latest[scene.to_act[0]]
            # With two or fewer in every rival's display, the salvage was made without asking.
            unasked = table.step == "keep" and latest.victim is None and not victims(table)
            return ["There was nothing to steal, so you salvaged the top discard."] * unasked
        if table.step == "save":
            return ["This is your last save."]
        if table.step == "take":
            return [
                "Your hoard is complete, but you can still steal from the next player, who has one save left."
            ]
        return ["Your hoard is complete, so either will do."]

    def steps(self, scene: Scene[View, Move], move: Move) -> Sequence[Step]:
        match move:
            case Save(item):
                return [_pick("Save which item in your hoard?", item, "go")]
            case Keep(item):
                return [_pick("Keep which in your display? The other is discarded.", item, "primary")]
            case Salvage():
                assert scene.view.top_discard is not None
                return [_pick("Salvage the top discard", scene.view.top_discard, "plain")]
            case Steal(victim, item):
                name = scene.names[victim]
                if scene.names.count(name) > 1:
                    name += f" (seat {victim + 1})"
                if len(scene.moves) - 1 <= MOST_STEALS_AT_ONCE or len(scene.names) == 2:
                    return [_pick(f"Or steal from {name}", item, "primary")]
                whose = Step("Or steal from", f"{name}…", tone="primary")
                return [whose, _pick(f"Steal which from {name}?", item, "primary")]

    def reason(self, scene: Scene[View, Move], move: Move) -> str:
        view = scene.view
        item = view.top_discard if isinstance(move, Salvage) else move.item
        assert item is not None
        counts = tally(view.hoard)
        grown = listed(f"{counts[category] + 1} in {category_name(category)}" for category in TRAITS[item])
        if isinstance(move, Save):
            return f"It brings your hoard to {grown}."
        complete = len(view.hoard) == view.table.rounds
        if isinstance(move, Steal):
            denial = f"It keeps that item from {scene.names[move.victim]}"
            return f"{denial}." if complete else f"{denial}, and saving it would bring you to {grown}."
        if complete:
            return "Your hoard is complete, so this costs you nothing."
        return f"Saving it would bring your hoard to {grown}."


def _pick(ask: str, item: int, tone: Tone) -> Step:
    return Step(ask, item_title(item), emoji=KIND_EMOJI[TRAITS[item][0]], tone=tone)


def _tell(turn: Turn, seat: int, names: Sequence[str]) -> str:
    """One line for a turn. Its discard is left out, since it is either on show or out of play."""
    if turn.saved is None:
        return ""
    deeds = [f"saved {item_name(turn.saved)}"]
    if turn.taken is not None:
        how = "salvaged" if turn.victim is None else f"stole {names[turn.victim]}'s"
        deeds.append(f"{how} {item_name(turn.taken)}")
    if turn.kept is not None:
        deeds.append(f"drew {item_name(turn.kept)}")
    return f"{names[seat]} {listed(deeds)}."
