"""Three turns of Arboretum, with a very short deck."""

from rules.games.arboretum import GAME
from rules.games.arboretum.garden import card_of, spot_at
from rules.games.arboretum.model import Discard, Draw, Move, Plant, State
from rules.games.arboretum.words import _
from ui.look import Lesson, Scripted, Teach

APPLE, BIRCH, FIR, LEMON, ELDER, CHERRY = range(6)


def _cards(*pairs: tuple[int, int]) -> list[int]:
    return [card_of(*pair) for pair in pairs]


def _deal() -> State:
    state = GAME.start(2, 0)
    state.table.mover = state.table.log[-1].seat = 0
    state.hands = [
        _cards((FIR, 2), (FIR, 8), (APPLE, 6), (APPLE, 7), (LEMON, 1), (BIRCH, 2), (CHERRY, 3))
        + _cards((ELDER, 5), (FIR, 3)),
        _cards((APPLE, 2), (APPLE, 4), (APPLE, 8), (FIR, 5), (FIR, 7), (BIRCH, 6), (LEMON, 3)),
    ]
    drawn = _cards((ELDER, 7), (CHERRY, 6), (LEMON, 4), (BIRCH, 5), (LEMON, 8), (CHERRY, 1), (ELDER, 2))
    state.deck = drawn[::-1]
    return state


def _rival_turn(plant: tuple[int, int], x: int, discard: tuple[int, int]) -> list[Scripted[Move]]:
    moves = Draw(), Draw(), Plant(card_of(*plant), spot_at(x, 0)), Discard(card_of(*discard))
    return [Scripted(1, move) for move in moves]


LESSON: Lesson[Move] = Lesson(
    players=2,
    deal=_deal,
    script=(
        Teach(
            _.later(
                "Each turn you draw two cards, plant one and discard one. Your first two are drawn already. "
                "Paths rise in value, so start low: plant Fir 2, discard Lemon 1, and confirm."
            ),
            [Plant(card_of(FIR, 2), 0), Discard(card_of(LEMON, 1))],
            _.later(
                "You hold three Firs, and the 2 can start a path. Lemon 1 is the card you will miss least."
            ),
        ),
        *_rival_turn((APPLE, 2), 0, (FIR, 5)),
        Teach(
            _.later("You may draw from the top of any discard pile. Your rival threw away Fir 5. Take it."),
            [Draw(1)],
            _.later("Fir 5 can lengthen your path, and the deck is a gamble."),
        ),
        Teach(
            _.later("You see your first card before you choose your second. Draw this one from the deck."),
            [Draw()],
            _.later("You threw Lemon 1 away for a reason. Try the deck."),
        ),
        Teach(
            _.later(
                "A path is touching cards of rising value, with the same species at both ends. "
                "Tap Fir 3, and plant it on spot C, to the right of Fir 2. Then discard Birch 2."
            ),
            [Plant(card_of(FIR, 3), spot_at(1, 0)), Discard(card_of(BIRCH, 2))],
            _.later("Plant the 3 now, and the 5 can follow it. Use spot C, and let Birch 2 go."),
        ),
        *_rival_turn((APPLE, 4), 1, (LEMON, 3)),
        Teach(
            _.later(
                "You each have a path worth 4. But only the player with the highest sum of a species in hand "
                "may score it, so your Apple 6 and 7 are a threat. Draw from the deck."
            ),
            [Draw()],
            _.later("Neither discard is a Fir or an Apple. Draw from the deck."),
        ),
        Teach(
            _.later("The match ends after the turn in which the deck runs out. Take its last card."),
            [Draw()],
            _.later("Ending the match now leaves your rival no turn to answer."),
        ),
        Teach(
            _.later(
                "A path scores 1 a card, or 2 a card if it is all one species. Plant Fir 5 on spot D. "
                "Keep Fir 8 and both Apples, to win the right to those species, and discard Cherry 1."
            ),
            [Plant(card_of(FIR, 5), spot_at(2, 0)), Discard(card_of(CHERRY, 1))],
            _.later(
                "Fir 5 goes on spot D, after the 3. Discard Cherry 1, since you need Fir 8 and the Apples."
            ),
        ),
    ),
    closing=_.later(
        "Your Fir 8 beat your rival's Fir 7, so your path scored 6. "
        "Your 13 in Apple beat their 8, so theirs scored nothing. Paths may also turn corners, "
        "share cards, and pass through other species: Fir 2, Lemon 4, Fir 5 is a Fir path worth 3."
    ),
    options={"scoring": "simple"},
)
