"""A round of Sluff Off! with six cards each."""

from itertools import chain

from rules.games.sluffoff import GAME
from rules.games.sluffoff.model import (
    BLUE,
    CONFIRM,
    GREEN,
    PURPLE,
    RED,
    SLUFF,
    YELLOW,
    GiveBack,
    Move,
    Play,
    State,
    Take,
    by_suit,
    card_of,
)
from rules.games.sluffoff.words import _
from ui.look import Lesson, Scripted, Teach

_HANDS = (
    {BLUE: (4, 9), RED: (2, 9), GREEN: (3, 7)},
    {BLUE: (2,), RED: (5, 7), YELLOW: (6, 8), GREEN: (9,)},
    {RED: (1, 3), YELLOW: (3,), GREEN: (2, 5), PURPLE: (4,)},
)


def _deal() -> State:
    state = GAME.start(3, 0, rounds=1)
    table = state.table
    table.mover = table.leader = table.first = 0
    table.tricks = 6
    hands = [[card_of(suit, rank) for suit, ranks in hand.items() for rank in ranks] for hand in _HANDS]
    state.hands = [by_suit(hand) for hand in hands]
    state.unplayed = by_suit(chain(*hands))
    return state


def _play(suit: int, rank: int) -> Move:
    return Play(card_of(suit, rank))


LESSON = Lesson[Move](
    players=3,
    deal=_deal,
    script=(
        Teach(
            _.later(
                "You bid by taking a chip for each trick that you mean to win. Blue is trump, "
                "and 9 is the top "
                "card here. Your two 9s should win, and with no yellow you can trump a yellow trick. "
                "Take a blue chip, then a red, then a yellow, and confirm."
            ),
            [Take(BLUE), Take(RED), Take(YELLOW), CONFIRM],
            _.later(
                "This hand is good for three tricks. Tap Blue, Red and Yellow, in that order, "
                "and then confirm."
            ),
        ),
        Scripted(1, Take(YELLOW)),
        Scripted(1, Take(GREEN)),
        Scripted(1, CONFIRM),
        Scripted(2, SLUFF),
        Teach(
            _.later(
                "One rival bid for two tricks. The other is the Sluffer, who bids nothing and hopes to spoil "
                "your plans. Everyone must follow suit if they can. Lead your red 9."
            ),
            [_play(RED, 9)],
            _.later("Win your red trick now, before anyone runs out of red and can trump it."),
        ),
        Scripted(1, _play(RED, 5)),
        Scripted(2, _play(RED, 1)),
        Teach(
            _.later(
                "You won a red trick, so your red chip went back. "
                "Another red trick would now earn you a black "
                "chip, which costs 3. Give the lead away with your red 2."
            ),
            [_play(RED, 2)],
            _.later("Your red 2 is the card that is least likely to win."),
        ),
        Scripted(1, _play(RED, 7)),
        Scripted(2, _play(RED, 3)),
        Scripted(1, _play(GREEN, 9)),
        Scripted(2, _play(GREEN, 2)),
        Teach(
            _.later(
                "Your rival won that with no red chip, and took a black one from the Sluffer. Now green 9 is "
                "winning, and you have no green chip. Sluff off your dangerous green 7 under it."
            ),
            [_play(GREEN, 7)],
            _.later("If you keep the 7, it may win a trick that you have no chip for."),
        ),
        Scripted(1, _play(YELLOW, 8)),
        Scripted(2, _play(YELLOW, 3)),
        Teach(
            _.later(
                "You have no yellow, so you may play anything, and any blue beats every other suit. "
                "Trump this trick with your blue 4."
            ),
            [_play(BLUE, 4)],
            _.later("The blue 4 is enough to win, and the blue 9 can win a trick of its own."),
        ),
        Teach(
            _.later(
                "A trumped trick can be paid for with the colour that was led, or with blue. "
                "Give back your yellow chip, and keep the blue one for your blue 9."
            ),
            [GiveBack(YELLOW)],
            _.later("You might never win another yellow trick, and a chip left over costs 2."),
        ),
        Teach(
            _.later(
                "One chip to go. Lead your blue 9, which nothing can beat. The last trick then plays itself."
            ),
            [_play(BLUE, 9)],
            _.later("Win the trick for your blue chip while you have the lead."),
        ),
        Scripted(1, _play(BLUE, 2)),
        Scripted(2, _play(PURPLE, 4)),
    ),
    closing=_.later(
        "A perfect 0. Your rival lost 2 for a yellow chip and 3 for a black one, and the Sluffer 1 for "
        "each black chip left. A real round has 15 tricks. When a colour runs out, you can take it from an "
        "earlier bidder, who gets a white chip: it pays for any trick, but costs 4 if it is left over."
    ),
)
