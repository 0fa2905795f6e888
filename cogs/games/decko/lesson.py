"""One round of DECKO, lost at the showdown so that the learner may shop."""

from rules.games.decko import GAME
from rules.games.decko.model import CALL, RAISE, Buy, Keep, Move, State
from rules.games.decko.words import _
from rules.poker import Card, parse_cards
from ui.look import Lesson, Scripted, Teach


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(parse_cards(text))


def _deal() -> State:
    state = GAME.start(2, 0)
    table = state.table
    table.dealer, table.waiting = 1, [0, 1]
    table.seats[0].jokers = ("Corners",)
    table.shop_cards, table.shop_jokers = ["Nugget", "Twins", "Scout"], ["Nurse", "Blush", "Oracle"]
    state.hands = [_cards("3s Th Ah"), _cards("2s 7c 9h")]  # not for players
    state.stock = _cards("Ah 7d 2c 9s 7h Kc Qs")  # not for players
    return state


LESSON: Lesson[Move] = Lesson(
    players=2,
    deal=_deal,
    script=(
        Scripted(1, Keep(_cards("7c 9h"))),
        Teach(
            _.later(
                "You draw three cards from your own deck, and keep two. The third goes back, or is burnt "
                "for good. Keep the A♥ and 10♥, and burn the 3♠, so that you never draw it again."
            ),
            [Keep(_cards("Th Ah"), *_cards("3s"))],  # not for players
            _.later(
                "The ace and ten are your highest cards, and burning low ones makes every later draw better."
            ),
        ),
        Teach(
            _.later(
                "Everyone has paid 1 chip into the pot. Five shared cards will come, with betting as "
                "they do. Nobody has bet, so you can stay in for nothing: check."
            ),
            [CALL],
            _.later("Checking costs nothing, and shows you the first three shared cards."),
        ),
        Scripted(1, CALL),
        Teach(
            _.later(
                "The board has its own deck, so here is a second A♥. With yours it makes a pair of aces, "
                "the best pair there is. Bet, and your rival must pay to stay in."
            ),
            [RAISE],
            _.later("When you are probably ahead, bet: it grows the pot that you hope to win."),
        ),
        Scripted(1, CALL),
        Teach(
            _.later(
                "That fourth card is the turn, and from here on bets are doubled. You still have "
                "your aces. Bet again."
            ),
            [RAISE],
            _.later("A pair of aces is usually the best hand, so keep your rival paying."),
        ),
        Scripted(1, RAISE),
        Teach(
            _.later(
                "A raise! Folding would earn you a free card for your deck. But you have a joker, Corners: "
                "four cards of a suit make you a flush, and you have three hearts. Call."
            ),
            [CALL],
            _.later(
                "Your rival may be ahead, so a raise is risky. But 2 chips is cheap for a chance at this pot."
            ),
        ),
        Teach(
            _.later(
                "The river is a fourth heart, so you have a flush. That beats any straight, three of a kind "
                "or pairs. Bet."
            ),
            [RAISE],
            _.later("This is the last chance to bet, and your flush is likely the best hand."),
        ),
        Scripted(1, RAISE),
        Teach(
            _.later(
                "Raised again, so you may be beaten after all. But the pot is large, and a player who loses "
                "a showdown may shop, while one who folds may not. Call."
            ),
            [CALL],
            _.later("A flush is too good to fold for 2 chips, and a rival who raises twice may have better."),
        ),
        Teach(
            _.later(
                "A full house beat your flush. The winner gets only the pot, but you may buy, and at half "
                "price because you are behind. Buy Blush: with Corners, any two hearts on the board "
                "make you a flush."
            ),
            [Buy("Blush")],
            _.later(
                "Jokers are best when they combine, and Blush makes every card you hold a heart for Corners."
            ),
        ),
    ),
    closing=_.later(
        "That was one round of twelve. In a real match you start with no jokers, and can hold three. "
        "Chips spent are chips off your score, so buy early. The most chips wins."
    ),
)
