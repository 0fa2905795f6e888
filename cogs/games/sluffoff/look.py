"""Sluff Off! in words and taps."""

from collections.abc import Sequence

from cogs.games.sluffoff import hints, pictures, telling
from cogs.games.sluffoff.lesson import LESSON
from cogs.games.sluffoff.names import card_name, chip_list, points, stage
from cogs.games.sluffoff.pictures import Shown
from cogs.games.sluffoff.pieces import EMOJI
from rules.games.sluffoff import GAME
from rules.games.sluffoff.model import (
    COLOURS,
    Confirm,
    GiveBack,
    Move,
    Play,
    Sluff,
    Take,
    View,
    by_suit,
    rank_of,
    suit_of,
)
from ui.art.canvas import Canvas
from ui.look import Look, Step
from ui.words import clip, count, listed, signed

BID = "Take a chip for each trick to win"

RULES = """\
Win exactly the tricks that you bid for, in just those colours. Everyone gets 15 cards, and **blue is trump**.

**Bid**, once each: take a chip for each trick that you mean to win, in that trick's colour. If a colour has \
run out, take it from an earlier bidder, who gets a white chip instead (while there is one).
Or be the round's one **Sluffer**: take 4 black chips, and try to spoil the others' bids.

**Tricks:** follow suit if you can. The highest blue wins, or else the highest card of the suit led. \
The winner leads next, and gives back one chip:
- one of the colour led; or
- a blue one, if they won by trumping; or
- a white one.

With none of these they take a **black chip**, from the Sluffer while the Sluffer has one. \
The Sluffer's own tricks move no chips.

**After 15 tricks,** each chip that you still hold costs:
- coloured: 2
- black: 3, or 1 for the Sluffer
- white: 4

Play 6, 4 or 5 rounds with three, four or five players. **The total nearest to zero wins.**"""


class SluffOffLook(Look[View, Move]):
    game = GAME
    emoji = "🍒"
    blurb = "Bid with coloured chips, and win exactly those tricks, while the Sluffer spoils it."
    minutes = 35
    rules = RULES
    lesson = LESSON

    def table(self, scene: Shown) -> Sequence[Canvas]:
        return [pictures.table_picture(scene)]

    def hand(self, scene: Shown) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: Shown) -> list[str]:
        return telling.describe(scene.view.table, scene.names)

    def describe_hand(self, scene: Shown) -> list[str]:
        view = scene.view
        if not view.hand or view.seat is None:
            return ["You hold no cards."]
        suits = (
            f"{COLOURS[suit]} {listed(map(rank_of, cards))}"
            for suit, cards in enumerate(by_suit(view.hand))
            if cards
        )
        return [
            f"You hold {'; '.join(suits)}. Each suit runs from 1 to {view.table.top_rank}.",
            f"Your chips: {chip_list(view.table.chips[view.seat], 'none')}.",
        ]

    def headline(self, scene: Shown) -> str:
        table = scene.view.table
        if scene.result:
            return f"{count(table.rounds, 'round')} played, nearest to zero wins"
        return f"Round {table.round} of {table.rounds}, {stage(table).lower()}"

    def standing(self, scene: Shown, seat: int) -> str:
        table = scene.view.table
        score = count(table.scores[seat], "point").replace("-", "−")
        return f"{score}, Sluffer" if seat == table.sluffer and not scene.result else score

    def story(self, scene: Shown) -> list[str]:
        lines = telling.story(scene.view.table, scene.names)
        # A chip that a draft takes from a player has not been taken yet.
        unconfirmed = sum(isinstance(move, Take) and move.source is not None for move in scene.drafted)
        return lines[: len(lines) - unconfirmed]

    def ending(self, scene: Shown) -> list[str]:
        history, scores = scene.view.table.history, scene.view.table.scores
        return ["Round by round (a coloured chip costs 2, a black 3, a white 4, and the Sluffer's 1):"] + [
            f"{name}: {', '.join(points(each[seat]) for each in history)} = {signed(scores[seat])}"
            for seat, name in enumerate(scene.names)
        ]

    def steps(self, scene: Shown, move: Move) -> Sequence[Step]:
        table = scene.view.table
        match move:
            case Take(colour, source):
                label = COLOURS[colour].capitalize()
                if source is not None:
                    label += f" from {_short_name(scene.names, source)}"
                return [Step(BID, label, emoji=EMOJI[colour])]
            case Confirm():
                tricks = sum(table.chips[_seat(scene)])
                label = f"Confirm {count(tricks, 'trick')}" if tricks else "Bid no tricks"
                ask = "Is that your bid?" if tricks else "Or take none"
                return [Step(ask, label, tone="go" if tricks else "plain", confirm=True)]
            case Sluff():
                return [
                    Step("Or take none", "Be the Sluffer", emoji="😈"),
                    Step("Take 4 black chips, and make no bid?", "Confirm Sluffer", tone="go", confirm=True),
                ]
            case GiveBack(kind):
                return [Step("You won. Give back which chip?", COLOURS[kind].capitalize(), emoji=EMOJI[kind])]
            case Play(card):
                ask = "Play which card?" if table.trick else "Lead which card?"
                return [Step(ask, card_name(card).capitalize(), emoji=EMOJI[suit_of(card)])]

    def tentative(self, move: Move) -> bool:
        return isinstance(move, Take)

    def advice(self, scene: Shown) -> list[str]:
        return hints.advice(scene.view, _seat(scene)) if scene.moves else []

    def reason(self, scene: Shown, move: Move) -> str:
        return hints.reason(scene.view, _seat(scene), move)


def _seat(scene: Shown) -> int:
    assert scene.view.seat is not None
    return scene.view.seat


def _short_name(names: Sequence[str], seat: int) -> str:
    """A name that fits a button, and differs from every other."""
    short = [clip(name, 16) for name in names]
    return short[seat] if short.count(short[seat]) == 1 else f"{short[seat]} (seat {seat + 1})"
