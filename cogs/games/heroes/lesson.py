"""A short match of 13 Heroes."""

from rules.games.heroes import GAME
from rules.games.heroes.cards import ALL, PAPER, ROCK, SCISSORS, card_of, pack, unpack
from rules.games.heroes.model import Play, State, TurnedUp
from ui.look import Lesson, Scripted, Teach


def _deal() -> State:
    state = GAME.start(2, 0)
    table = state.table
    table.mover, table.turn, table.top, table.sign = 0, 0, card_of(ROCK, 6), ROCK
    table.ask_for(PAPER)
    state.hands = [
        pack([*(card_of(PAPER, n) for n in (2, 4, 10, 11)), *(card_of(SCISSORS, n) for n in (1, 5, 13))]),
        pack([*(card_of(ROCK, n) for n in (1, 3, 7)), *(card_of(SCISSORS, n) for n in (9, 11))]),
    ]
    draws = [card_of(ROCK, n) for n in (10, 12, 8)]
    state.deck = [*unpack(ALL & ~(sum(state.hands) | pack([table.top, *draws]))), *draws]
    state.history = [TurnedUp(table.top, 0)]
    return state


LESSON = Lesson(
    players=2,
    deal=_deal,
    script=(
        Teach(
            "Be the first to empty your hand. Play a card whose sign beats the card in play. "
            "That is a rock, and paper beats rock, so play your paper 10.",
            [Play(card_of(PAPER, 10))],
            "Any paper is legal here, but the 10 is about to be useful.",
        ),
        Scripted(1, Play(card_of(SCISSORS, 11))),
        Teach(
            "Every hero has an ability: your Warden guarded you from that Archer, who makes the next player "
            "draw. You have no rock to beat scissors, but you may always match the number. Play your 11.",
            [Play(card_of(PAPER, 11))],
            "With no rock, only another 11 will do.",
        ),
        Scripted(1, Play(card_of(SCISSORS, 9))),
        Teach(
            "The Rebel asks for the sign that it beats, so this time paper goes on scissors. "
            "The table always shows what is wanted. Play your 4, the Seer, to look at your rival's hand.",
            [Play(card_of(PAPER, 4), rival=1)],
            "That is legal, but knowing your rival's cards will let you leave them stuck.",
        ),
        Teach(
            "Whoever cannot play draws a card, as your rival just did. Under your hand is what you saw: "
            "nothing but rocks. Play your 5, the Mimic, and name it rock, so that it asks for paper.",
            [Play(card_of(SCISSORS, 5), sign=ROCK)],
            "Your rival seems to have no paper, and you have. Only a 5 that counts as rock asks for it.",
        ),
        Teach(
            "Stuck again! Now play your 2, the Courier, for another turn. It is good only when you can "
            "follow it yourself, and you hold scissors to beat its paper.",
            [Play(card_of(PAPER, 2))],
            "The Mimic counts as rock, so it takes paper.",
        ),
        Teach(
            "The 13, the Wizard, also discards your weakest card. You have only one other. Finish the match!",
            [Play(card_of(SCISSORS, 13), extra=card_of(SCISSORS, 1))],
            "That would leave you a card. The Wizard sheds both.",
        ),
    ),
    closing="You emptied your hand, and won. A real match deals five or six cards each. Every card says what "
    "its hero does, and the Cards button explains all 13.",
    options={"abilities": "on"},
)
