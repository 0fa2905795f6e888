"""The last hand against a boss, and one against a Devil who is nearly caught."""

from rules.chance import Chance
from rules.games.hellofadeal import GAME
from rules.games.hellofadeal.cards import BOSSES, FAVORS
from rules.games.hellofadeal.events import Dealt
from rules.games.hellofadeal.model import Seat, State
from rules.games.hellofadeal.moves import ADD_CHIP, CHECK, Move, Salvage, UseFavor
from rules.games.hellofadeal.words import _
from rules.parts import without
from rules.poker import DECK, parse_cards
from ui.look import Lesson, Teach

_BOSS_NAMES = [boss.name for boss in BOSSES]
ALOOR, POTTS = map(_BOSS_NAMES.index, ("Dedly Aloor", "Jack Potts"))  # not for players
FERRYMAN = _BOSS_NAMES.index("The Ferryman")  # not for players
NEAR_ENOUGH = [favor.name for favor in FAVORS].index("Near Enough")  # not for players
SEED = 13773
"""It draws Near Enough, and then deals four spades against the Devil."""


def _deal() -> State:
    state = GAME.start(1, 0)
    table = state.table
    table.round, table.hand, table.met = 3, 2, [POTTS, POTTS, FERRYMAN, FERRYMAN, ALOOR, ALOOR]
    table.souls, table.temptation, table.stack = 3, 4, 15
    table.seats = [Seat(stake=1, ante=1)]
    table.wild_rank = table.dead_suit = table.jackpot = 0
    table.log = [Dealt(ALOOR, table.hand)]
    piles = [
        parse_cards(text) for text in ("3c 9d Ks", "8h", "8s 2d", "Kd 6c Jh 4s Js", "Kh")
    ]  # not for players
    hand, table.shown, state.hidden, state.coming, table.discards = piles
    state.hands = [hand]
    state.deck = without(DECK, [card for pile in piles for card in pile])
    state.chance = Chance.from_seed(SEED)
    return state


LESSON: Lesson[Move] = Lesson(
    players=1,
    deal=_deal,
    script=(
        Teach(
            _.later(
                "This is hold'em against a boss, who never plays less than a minimum hand: here, a pair of "
                "fours. Power chips bend the rules. Tap Power chip, pick Salvage, and trade your 3♣ for the "
                "discarded K♥."
            ),
            [Salvage(*parse_cards("Kh 3c"))],  # not for players
            _.later("The K♥ pairs your king, and the 3♣ is the card that you need least."),
        ),
        Teach(
            _.later(
                "The flop gives you three kings. "
                "Your hand is the best five from the board and at most two of "
                "your own cards. Each chip that you win with earns a Soul, so add a chip."
            ),
            [ADD_CHIP],
            _.later("Three kings will usually win, and only plain chips earn Souls."),
        ),
        Teach(
            _.later(
                "Each chip that you lose with brings a Temptation, and at 10 the night is lost. A loss would "
                "also flip Salvage, and curse you. With a poor hand you would check, or fold. With this one, "
                "add a chip."
            ),
            [ADD_CHIP],
            _.later("You can add only one chip a turn, so a strong hand should not miss one."),
        ),
        Teach(
            _.later("The river makes you a full house. A stake is at most four chips: add the last."),
            [ADD_CHIP],
            _.later("A full house is worth the full stake."),
        ),
        Teach(
            _.later(
                "You won 4 Souls and a Favor, and reached the Big Table. "
                "Here you stake the team's Souls, and "
                "have five hands to match the Devil's stack: with your ante, you have 7 to his 15. "
                "Your cards "
                "make nothing yet, and looking is free: check."
            ),
            [CHECK],
            _.later("Three more turns are enough to fill your stake, so see the flop first."),
        ),
        Teach(
            _.later(
                "Two spades in your hand and two on the board: one short of a flush, unless you cheat. A "
                "Favor costs a Curse or 2 Temptation, and you can spare the Temptation. Use Near Enough, and "
                "pay that way."
            ),
            [UseFavor(NEAR_ENOUGH, cursed=False)],
            _.later(
                "Near Enough makes four spades a flush. Pay with Temptation, "
                "as a Curse could spoil this hand."
            ),
        ),
        Teach(
            _.later(
                "Now you have a flush, and it is still your turn. "
                "A win takes as many Souls from the Devil as "
                "you staked, so a stake of 4 would make it 11 each. Add a Soul."
            ),
            [ADD_CHIP],
            _.later("You need a stake of 4 to catch him up in this hand."),
        ),
        Teach(
            _.later(
                "If you lost, your stake would join his stack. But a flush is hard to beat: add another."
            ),
            [ADD_CHIP],
            _.later("You need a Soul on this turn and the next to reach 4."),
        ),
        Teach(
            _.later("One more Soul, and a win draws you level with him. Add it."),
            [ADD_CHIP],
            _.later("A stake of 3 would leave you 10 to his 12."),
        ),
    ),
    closing=_.later(
        "Your flush beat his aces, and your Souls match his stack. A real night is three bosses, two "
        "hands each, and a much richer Devil. Teammates share the Souls and the Temptation. They may not "
        "name their cards, but can signal strong, unsure or weak."
    ),
    options={"difficulty": "normal"},
)
