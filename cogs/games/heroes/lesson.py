"""A short match of 13 Heroes."""

from rules.games.heroes import GAME
from rules.games.heroes.cards import ALL, PAPER, ROCK, SCISSORS, card_of, pack, unpack
from rules.games.heroes.model import Dealt, Play, State
from rules.games.heroes.words import _
from ui.look import Lesson, Scripted, Teach


def _cards(sign: int, *numbers: int) -> int:
    return pack(card_of(sign, number) for number in numbers)


def _deal() -> State:
    state = GAME.start(2, 0)
    state.table.mover = state.table.opener = 0
    state.hands = [
        _cards(ROCK, 10) | _cards(PAPER, 4, 6, 7, 8, 12) | _cards(SCISSORS, 1, 5, 13),
        _cards(ROCK, 1, 3, 7, 8) | _cards(PAPER, 9) | _cards(SCISSORS, 11),
    ]
    draws = [card_of(ROCK, 2), card_of(ROCK, 9), card_of(PAPER, 11), card_of(ROCK, 6)]
    state.deck = [*unpack(ALL & ~(sum(state.hands) | pack(draws))), *draws]
    state.history = [Dealt(1, 0)]
    return state


LESSON = Lesson(
    players=2,
    deal=_deal,
    script=(
        Teach(
            _.later(
                "Be the first to empty your hand. You lead, so any card will do. Every hero has an ability: "
                "play your rock 10, the Warden, who guards you and lets you play any card on your next turn."
            ),
            [Play(card_of(ROCK, 10))],
            _.later("Any card is legal here, but the 10 is about to be useful."),
        ),
        Scripted(1, Play(card_of(PAPER, 9))),
        Teach(
            _.later(
                "A card must beat the sign in play, as that paper beat your rock, or match its number. "
                "Your Warden "
                "frees you this once. Play your 4, the Seer, to look at your rival's hand and go again."
            ),
            [Play(card_of(PAPER, 4), rival=1)],
            _.later("That is legal, but knowing your rival's cards will let you leave them stuck."),
        ),
        Teach(
            _.later(
                "Scissors beat paper. Under your hand is what you saw: your rival has no paper. "
                "Play your 5, the Mimic, and name it rock, so that it asks for paper."
            ),
            [Play(card_of(SCISSORS, 5), sign=ROCK)],
            _.later("Your rival has no paper, and you have. Only a 5 that counts as rock asks for it."),
        ),
        Teach(
            _.later(
                "Whoever cannot play draws a card, as your rival just did. "
                "The table always shows what is wanted. "
                "Play your 12, the Slayer, who takes all your other paper with it."
            ),
            [Play(card_of(PAPER, 12))],
            _.later("That would shed one card. The Slayer sheds four."),
        ),
        Scripted(1, Play(card_of(SCISSORS, 11))),
        Teach(
            _.later(
                "That Archer made you draw. You have no rock to beat scissors, "
                "but you may always match the number. "
                "Play the 11 that you drew."
            ),
            [Play(card_of(PAPER, 11))],
            _.later("With no rock, only another 11 will do."),
        ),
        Teach(
            _.later(
                "Your rival drew for your Archer, and again for being stuck. The 13, the Wizard, "
                "also discards a card "
                "of your choice. You have only one other. Finish the match!"
            ),
            [Play(card_of(SCISSORS, 13), extra=card_of(SCISSORS, 1))],
            _.later("That would leave you a card. The Wizard sheds both."),
        ),
    ),
    closing=_.later(
        "You emptied your hand, and won. A real match deals five to ten cards each. Every card says what "
        "its hero does, and the Cards button explains all 13."
    ),
    options={"abilities": "on"},
)
