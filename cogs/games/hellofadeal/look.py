"""Hell of a Deal in words and taps."""

from collections.abc import Sequence

from cogs.games.hellofadeal import counsel, pictures, wording
from cogs.games.hellofadeal.cardtext import boss_text, effects_text, power_text
from cogs.games.hellofadeal.lesson import LESSON
from cogs.poker import card_label, card_name, card_names
from rules.games.hellofadeal import GAME
from rules.games.hellofadeal.cards import CURSES, FAVOR_PRICE, FAVORS, POWERS
from rules.games.hellofadeal.events import IN, Showdown
from rules.games.hellofadeal.model import BIG_TABLE, BIG_TABLE_HANDS, PREFLOP, Ending, Seat, View
from rules.games.hellofadeal.moves import (
    POWER_OF,
    AddChip,
    Check,
    Fold,
    Give,
    Mood,
    Move,
    Replace,
    Salvage,
    Signal,
    Swap,
    UseFavor,
)
from rules.poker import hand_name
from ui.art.canvas import Canvas
from ui.look import Look, Scene, Step
from ui.words import count, listed

BET = "Your bet?"
MOOD_EMOJI = {Mood.STRONG: "💪", Mood.UNSURE: "🤔", Mood.WEAK: "😬"}

RULES = """\
Hold'em in Hell's casino. You win or lose as a team: get past three bosses, two hands each, \
then beat the Devil.

**A hand:** you get three cards and ante a chip. Before the flop, and after the flop, turn and river, \
you check, add a chip (up to 4), bet a Power chip, or fold.

**Showdown:** your best five from the board and **at most two** of your cards. Each player faces only the \
boss, who has a twist, wins ties, and never plays less than a **minimum hand**.
- **Win:** a Soul for each chip, and a Favor (hold up to two).
- **Lose:** a Temptation for each chip.
- **Fold:** a Temptation for each chip beyond the ante.
- If nobody wins the hand: 1 more Temptation.

**If Temptation reaches its limit, the team loses.**

**Power chips** act at once. If you then lose or fold, they flip: you pay their penalties, and they are out \
until the next boss.

**Favors** let you cheat for one hand. Use one before your bet, for 2 Temptation or a **Curse**, which \
hampers you until the end of the next boss.

**The Big Table:** up to five hands against the Devil. Every chip is now one of the team's Souls. A win \
takes as many from his stack; a loss or a fold adds your stake to it. Power chips flip for good. \
**Empty his stack to win.** You lose if the Souls or the hands run out.

**Talk:** never name your cards. On your turn you may signal strong, unsure or weak."""


class HellOfADealLook(Look[View, Move]):
    game = GAME
    emoji = "😈"
    blurb = "Team up at hold'em, cheat a little, and beat the Devil at his own table."
    minutes = 20
    rules = RULES
    lesson = LESSON

    def table(self, scene: Scene[View, Move]) -> Sequence[Canvas]:
        return [pictures.table_picture(scene)]

    def hand(self, scene: Scene[View, Move]) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: Scene[View, Move]) -> list[str]:
        table = scene.view.table
        boss, spun = table.boss, wording.twist_now(table)
        face_down = boss.cards - len(table.shown)
        held = [*map(card_name, table.shown), *[f"{count(face_down, 'card')} face down"] * bool(face_down)]
        lines = [
            f"{boss.name}. {boss_text(boss)}{f' {spun}.' if spun else ''}",
            f"The boss has {listed(held)}.",
            f"The board: {card_names(table.board, 'no cards yet')}.",
            f"The discards: {card_names(table.discards)}.",
            f"Temptation is {table.temptation} of {table.limit}. The team has {count(table.souls, 'Soul')}, "
            f"and the Devil's stack is {table.stack}.",
        ]
        for name, player in zip(scene.names, table.seats, strict=True):
            if facts := [*_chips_spent(player), *wording.pacts(player)]:
                lines.append(f"{name}. {'. '.join(facts)}.")
        if table.last and table.last.strength and table.street == PREFLOP:
            lines.append(_recall(table.last))
        return lines

    def describe_hand(self, scene: Scene[View, Move]) -> list[str]:
        view = scene.view
        assert view.seat is not None
        if not view.hand:
            return ["No Soul was left for your ante, so you sit this hand out."]
        player = view.table.seats[view.seat]
        held = [
            card_name(card) + (f" ({mark})" if mark else "") for card, mark in wording.marks(view).items()
        ]
        verdict = "beats" if wording.clears_minimum(view) else "is below"
        ready = [power.label for power in POWERS if power not in player.powers + player.flipped]
        barred = view.table.effects(player).no_powers
        lines = [
            f"You hold {listed(held)}.",
            f"Your best hand is {hand_name(wording.made(view))}, which {verdict} the minimum.",
            "You cannot bet Power chips now." if barred else f"Power chips ready: {listed(ready, 'none')}.",
        ]
        if view.foreseen:
            lines.append(f"Coming to the board: {card_names(view.foreseen)}.")
        return lines

    def headline(self, scene: Scene[View, Move]) -> str:
        table = scene.view.table
        return wording.progress(table) + ("" if scene.result else f": {wording.STREETS[table.street]}")

    def standing(self, scene: Scene[View, Move], seat: int) -> str:
        table = scene.view.table
        player = table.seats[seat]
        if scene.result:
            return "beat the Devil" if scene.won(seat) else "lost to the house"
        if player.status is not IN:
            return wording.STATUSES[player.status]
        signal = "" if player.mood is None else f", signals {player.mood.name.lower()}"
        return f"{count(player.stake, 'Soul' if table.big else 'chip')} staked{signal}"

    def story(self, scene: Scene[View, Move]) -> list[str]:
        return [wording.tell(event, scene.names) for event in scene.view.table.log]

    def ending(self, scene: Scene[View, Move]) -> list[str]:
        table = scene.view.table
        stack, where = (
            count(table.stack, "Soul"),
            f"hand {table.hand} against {wording.called(table.met[-1])}",
        )
        causes = {
            Ending.DEVIL_BEATEN: f"The team emptied the Devil's stack in hand {table.hand}, and walks free.",
            Ending.TEMPTED: f"Temptation reached its limit in {where}.",
            Ending.NO_SOULS: f"The team had no Soul left to stake, and the Devil kept {stack}.",
            Ending.NO_HANDS: f"After all {BIG_TABLE_HANDS} hands, the Devil still had {stack}.",
        }
        assert table.ending is not None
        return [
            causes[table.ending],
            f"The team faced {listed(dict.fromkeys(map(wording.called, table.met)))}.",
            f"It ended with {count(table.souls, 'Soul')}, "
            f"and Temptation at {table.temptation} of {table.limit}.",
        ]

    def steps(self, scene: Scene[View, Move], move: Move) -> Sequence[Step]:
        match move:
            case Check():
                return [Step(BET, "Check", tone="primary")]
            case AddChip():
                return [Step(BET, "Add a Soul" if scene.view.table.big else "Add a chip", tone="go")]
            case Fold():
                return [Step(BET, "Fold", tone="danger")]
            case Give(card):
                return [Step("Give which card?", card_label(card))]
            case Signal(mood):
                signal = Step("How is your hand?", mood.name.capitalize(), emoji=MOOD_EMOJI[mood])
                return [Step(BET, "Signal…", emoji="💬"), signal]
            case UseFavor(favor, cursed):
                pact, price = FAVORS[favor], "Draw a Curse" if cursed else f"{FAVOR_PRICE} Temptation"
                return [
                    Step(BET, "Favor…", emoji="🤝"),
                    Step("Use which Favor?", pact.name, effects_text(pact.effects), confirm=True),
                    Step(f"Pay for {pact.name} with what?", price, tone="danger", confirm=True),
                ]
        power = POWER_OF[type(move)]
        chip = Step("Bet which Power chip?", power.label, power_text(power), confirm=True)
        return [Step(BET, "Power chip…", emoji="⚡"), chip, *_card_steps(scene, move)]

    def reason(self, scene: Scene[View, Move], move: Move) -> str:
        return counsel.reason(scene.view, move)

    def advice(self, scene: Scene[View, Move]) -> list[str]:
        return counsel.advice(scene)

    def glossary(self, scene: Scene[View, Move]) -> list[tuple[str, str]]:
        table = scene.view.table
        favors = sorted({favor for player in table.seats for favor in player.favors + player.used})
        entries = [(table.boss.name, boss_text(table.boss))]
        entries += [(f"{power.label} (Power chip)", power_text(power)) for power in POWERS]
        entries += [(f"{FAVORS[each].name} (Favor)", effects_text(FAVORS[each].effects)) for each in favors]
        for curse, last in sorted({curse for player in table.seats for curse in player.curses}):
            until = "for the night" if last == BIG_TABLE else f"until the end of boss {last}"
            entries.append((f"{CURSES[curse].name} (Curse, {until})", effects_text(CURSES[curse].effects)))
        return entries


def _card_steps(scene: Scene[View, Move], move: Move) -> list[Step]:
    match move:
        case Salvage(take, card):
            ask = f"Discard which card for the {card_label(take)}?"
            return [Step("Take which discard?", card_label(take)), Step(ask, card_label(card))]
        case Replace(card):
            return [Step("Replace which card?", card_label(card))]
        case Swap(None, card):
            return [Step("Swap which card with the deck?", card_label(card))]
        case Swap(int(teammate), card):
            name = scene.names[teammate]
            # Two people may share a name.
            label = name if scene.names.count(name) == 1 else f"{name} (seat {teammate + 1})"
            return [Step("Swap with whom?", label), Step(f"Give {name} which card?", card_label(card))]
    return []


def _chips_spent(player: Seat) -> list[str]:
    groups = (("Bet", player.powers), ("Flipped", player.flipped))
    return [f"{title}: {', '.join(power.label for power in powers)}" for title, powers in groups if powers]


def _recall(last: Showdown) -> str:
    return (
        f"In the last hand, the board was {card_names(last.board)}, "
        f"and {wording.called(last.boss)} held {card_names(last.boss_cards)}."
    )
