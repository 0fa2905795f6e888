"""A short round of DNUP that uses each action."""

from rules.games.dnup import GAME
from rules.games.dnup.deck import DECKS, LOW_END_UP, card_of, parse
from rules.games.dnup.model import Add, Dealt, Move, Play, Rotate, State, Take
from rules.games.dnup.words import _
from rules.parts import without
from ui.look import Lesson, Scripted, Teach

HANDS = (
    "1/5 1/7 2/9 3/9",
    "2/5 2/6 3/8 4/7 4/8 5/7 5/8 8/1 9/1",
    "2/8 3/4 3/5 4/2 6/1 6/3 7/3 10/2",
)


def _deal() -> State:
    state = GAME.start(len(HANDS), 0)
    table = state.table
    table.mover = table.lead = table.area = 0
    table.log = [Dealt(1, 0)]
    state.hands = [parse(hand) for hand in HANDS]
    state.discards = without(DECKS[len(HANDS)], (LOW_END_UP[card] for hand in state.hands for card in hand))
    return state


def _play(cards: str) -> Move:
    return Play(tuple(parse(cards)))


LESSON = Lesson[Move](
    players=len(HANDS),
    deal=_deal,
    script=(
        Teach(
            _.later(
                "Be the first to empty your hand. Each card has two ends, and only the large number counts. "
                "A set is any number of cards of one value. Play your two 1s."
            ),
            [_play("1/5 1/7")],
            _.later("Play both 1s together: that sheds two cards in one turn."),
        ),
        Scripted(1, _play("4/7 4/8")),
        Scripted(2, _play("6/3")),
        Teach(
            _.later(
                "A higher set of the same size beat yours, so your 1s came back revolved, as a 5 and a 7. "
                "Sets of different sizes do not compete. Beat the single 6 with your 7."
            ),
            [_play("7/1")],
            _.later("Only your 7 is higher than the 6, and beating it sends it back to your rival."),
        ),
        Scripted(1, _play("5/7 5/8")),
        Scripted(2, _play("3/4 3/5 3/6")),
        Teach(
            _.later(
                "Your 7 lasted until your turn, so it is gone for good. You may also add one card to a "
                "rival's set of the same value. Add your 5 to the two 5s: three 5s will beat the three 3s."
            ),
            [Add(card_of(5, 1), 1)],
            _.later(
                "Add your 5 to the two 5s. A card that you add never comes back to you if the set is beaten."
            ),
        ),
        Scripted(1, _play("9/1")),
        Scripted(2, _play("6/1 6/3")),
        Teach(
            _.later(
                "The 9 blocks your single cards, but you may take a rival's whole set, revolved. It will "
                "come to you as a 1 with a 9 at its other end, "
                "and both your cards have a 9 there too. Take it."
            ),
            [Take(1)],
            _.later(
                "Try taking the 9. It is one more card, but it will make a larger set, "
                "which is harder to block."
            ),
        ),
        Scripted(1, _play("8/1")),
        Scripted(2, _play("4/2 4/3")),
        Teach(
            _.later(
                "There is no pass, but you can always spend a turn to rotate, "
                "which revolves your whole hand. "
                "The small numbers show what you would get. Rotate now."
            ),
            [Rotate()],
            _.later("Your 1, 2 and 3 would take three turns to play. Rotating makes them one set."),
        ),
        Scripted(1, _play("3/8")),
        Scripted(2, _play("7/3")),
        Teach(
            _.later(
                "There is no set of three on the table, so nothing blocks you. Play your three 9s and go out."
            ),
            [_play("9/1 9/2 9/3")],
            _.later("Play all three together, and your hand is empty."),
        ),
    ),
    closing=_.later(
        "Going out first scores 2 points, and second scores 1, which ends the round. The match ends "
        "after a round that takes someone to 4. With only two players it is a duel, which Rules explains."
    ),
    options={"rules": "standard"},
)
