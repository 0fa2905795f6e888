"""The end of a small round of Penguin."""

from rules.games.penguin import GAME
from rules.games.penguin.model import STANDARD_DECK, Card, Place, State
from rules.games.penguin.words import _
from rules.parts import without
from ui.look import Lesson, Scripted, Teach

SPADES, HEARTS, DIAMONDS, CLUBS = range(4)


def _deal() -> State:
    state = GAME.start(2, 0)
    state.table.mover = state.table.lead = 0
    state.table.rounds = 1
    state.hands = [
        [Card(SPADES, 2), Card(SPADES, 8), Card(HEARTS, 3), Card(HEARTS, 9), Card(CLUBS, 7)],
        [Card(SPADES, 4), Card(DIAMONDS, 5), Card(DIAMONDS, 6), Card(DIAMONDS, 9), Card(CLUBS, 1)],
    ]
    state.table.pyramid.base_limit = 4
    state.aside = without(STANDARD_DECK, state.hands[0] + state.hands[1])
    return state


LESSON = Lesson(
    players=2,
    deal=_deal,
    script=(
        Teach(
            _.later(
                "Cards left in your hand count against you, so high ones should go early. "
                "Any card can start the base. Play your 9 of hearts."
            ),
            [Place(Card(HEARTS, 9), (0, 0))],
            _.later("That is legal, but the 9 would cost you the most if you were stuck with it."),
        ),
        Scripted(1, Place(Card(DIAMONDS, 9), (0, 1))),
        Teach(
            _.later(
                "A card can rest on two others, if one of them has its suit. "
                "Spot B rests on a heart and a diamond. Put your 3 of hearts there."
            ),
            [Place(Card(HEARTS, 3), (1, 0))],
            _.later("Spot B takes only a heart or a diamond. Fill it before your rival does."),
        ),
        Scripted(1, Place(Card(CLUBS, 1), (0, -1))),
        Teach(
            _.later(
                "The base has room for one more card here (in a real match it holds 7). After that, a suit "
                "that is not in the pyramid is shut out. Put your 8 of spades on spot C, beside the diamond."
            ),
            [Place(Card(SPADES, 8), (0, 2))],
            _.later(
                "Your spades need a place in the base, and on spot C they also crowd your rival's diamonds."
            ),
        ),
        Scripted(1, Place(Card(SPADES, 4), (1, 1))),
        Teach(
            _.later(
                "Your rival covered the only diamond, and a covered suit can never be played again. "
                "You have two cards left. Shed the dearer one, the 7 of clubs."
            ),
            [Place(Card(CLUBS, 7), (1, -1))],
            _.later("The 7 costs more than the 2, and only one spot still takes a club."),
        ),
        Teach(
            _.later(
                "Your rival holds only diamonds and cannot play, so is out for the round. "
                "You play on while you can: finish with your 2 of spades."
            ),
            [Place(Card(SPADES, 2), (2, 0))],
            _.later("A player who can play must."),
        ),
    ),
    closing=_.later(
        "You were left with nothing, and your rival with 11 points. A real match is three rounds of "
        "14 cards each, and the lowest total wins. With three or more players, the cards have only colours."
    ),
)
