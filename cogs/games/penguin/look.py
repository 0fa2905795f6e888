"""Penguin in words and taps."""

from collections import Counter
from collections.abc import Sequence

from cogs.games.penguin import pictures
from cogs.games.penguin.lesson import LESSON
from cogs.games.penguin.names import card_name, rank_name, spot_letters, suit_name
from rules.games.penguin import GAME
from rules.games.penguin.model import Card, Event, Place, Placed, Scored, View, WentOut
from ui.art.canvas import Canvas
from ui.look import Look, Scene, Step
from ui.words import count, listed, signed

SUIT_SIGNS = "♠♥♦♣"
COLOUR_EMOJI = ("🟢", "❤️", "💧", "⭐", "🟣")

RULES = """\
Build one pyramid together, and be left with as little as you can.

**Your turn:** play one card. If you can play, you must.
- **On the base:** any card, at its left or right end. The base holds 8 cards, or 7 with two players.
- **Higher up:** on two cards side by side. At least one of them must have your card's suit or colour.

If you cannot play, you are out until the next round.

**Standard deck** (two players): each card left in your hand costs its number, and an ace 1. \
Play three rounds.

**Party deck** (three or more, or by choice): each card left costs 1. \
Empty your hand to take 2 off your total, down to 0. Play as many rounds as there are players.

**The lowest total wins.**"""


class PenguinLook(Look[View, Place]):
    game = GAME
    emoji = "🐧"
    blurb = "Build one pyramid together, and be left with as little as possible."
    minutes = 10
    rules = RULES
    lesson = LESSON

    def table(self, scene: Scene[View, Place]) -> Sequence[Canvas]:
        return [pictures.table_picture(scene)]

    def hand(self, scene: Scene[View, Place]) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: Scene[View, Place]) -> list[str]:
        table = scene.view.table
        pyramid = table.pyramid
        rows: dict[int, list[str]] = {}
        for (row, column), card in sorted(pyramid.cards.items()):
            if row in rows and (row, column - 1) not in pyramid.cards:
                rows[row].append("a gap")
            rows.setdefault(row, []).append(card_name(Card(*card)))
        lines = [
            f"{_row_name(row).capitalize()}, from the left: {', '.join(names)}."
            for row, names in rows.items()
        ]
        for (row, column), label in ({} if scene.result else spot_letters(table)).items():
            if row:
                below = [card_name(Card(*pyramid.cards[row - 1, column + side])) for side in (0, 1)]
                lines.append(f"Spot {label}, in {_row_name(row)}, rests on {listed(below)}.")
            else:
                end = "the start" if not rows else "the left end" if column < 0 else "the right end"
                lines.append(f"Spot {label} is {end} of the base, which holds {pyramid.base_limit}.")
        return lines

    def describe_hand(self, scene: Scene[View, Place]) -> list[str]:
        view = scene.view
        if view.table.party:
            held = [f"{number} {card_name(card)}" for card, number in Counter(view.hand).items()]
        else:
            held = [card_name(card) for card in view.hand]
        return [f"You hold {listed(held, 'no cards')}."]

    def headline(self, scene: Scene[View, Place]) -> str:
        table = scene.view.table
        return f"Round {table.round} of {table.rounds}, lowest total wins"

    def standing(self, scene: Scene[View, Place], seat: int) -> str:
        table = scene.view.table
        points = count(table.totals[seat], "point")
        if scene.result:
            return points
        return f"{points}, {count(scene.view.hand_sizes[seat], 'card')}{', out' if table.out[seat] else ''}"

    def story(self, scene: Scene[View, Place]) -> list[str]:
        return [_tell(event, scene.names) for event in scene.view.table.log]

    def ending(self, scene: Scene[View, Place]) -> list[str]:
        table = scene.view.table
        cost = "1 a card left, and up to 2 off for none" if table.party else "the numbers left in hand"
        return [f"Round by round ({cost}):"] + [
            f"{name}: {', '.join(signed(points[seat]) for points in table.history)} = {table.totals[seat]}"
            for seat, name in enumerate(scene.names)
        ]

    def steps(self, scene: Scene[View, Place], move: Place) -> Sequence[Step]:
        card = move.card
        if card.rank:
            pick = Step("Play which card?", f"{rank_name(card.rank)}{SUIT_SIGNS[card.suit]}")
        else:
            pick = Step("Play which colour?", card_name(card).capitalize(), emoji=COLOUR_EMOJI[card.suit])
        return pick, Step(
            "On which spot?", f"Spot {spot_letters(scene.view.table)[move.spot]}", tone="primary"
        )

    def ordered(self, scene: Scene[View, Place]) -> Sequence[Place]:
        letters = spot_letters(scene.view.table)
        return sorted(scene.moves, key=lambda move: (scene.view.hand.index(move.card), letters[move.spot]))

    def reason(self, scene: Scene[View, Place], move: Place) -> str:
        table, suit = scene.view.table, move.card.suit
        others = sum(card.suit == suit for card in scene.view.hand) - 1
        facts = [f"It sheds {count(move.card.points, 'point')}"]
        if others:
            facts.append(f"you hold {others} more in {suit_name(table, suit)}")
        if move.spot[0]:
            buried = table.pyramid.open[move.spot] & ~(1 << suit)
            if buried:
                facts.append(f"it takes a spot from {suit_name(table, buried.bit_length() - 1)}")
        return f"{listed(facts)}."


def _row_name(row: int) -> str:
    return f"row {row + 1}" if row else "the base"


def _tell(event: Event, names: Sequence[str]) -> str:
    match event:
        case Placed(seat, card, row):
            return f"{names[seat]} played {'the ' if card.rank else ''}{card_name(card)} on {_row_name(row)}."
        case WentOut(seat, 0):
            return f"{names[seat]} has played every card."
        case WentOut(seat, cards_left):
            return f"{names[seat]} cannot play, and is out with {count(cards_left, 'card')}."
        case Scored(number, points):
            changes = (f"{name} {signed(change)}" for name, change in zip(names, points, strict=True))
            return f"Round {number} scored: {', '.join(changes)}."
