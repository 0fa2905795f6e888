"""The second half of a match of The Menorah Game."""

from rules.games.menorah import GAME
from rules.games.menorah.model import (
    Auction,
    Bid,
    Buy,
    Fetch,
    Holdings,
    Move,
    Pass,
    PayOff,
    Sell,
    State,
    TurnUp,
)
from rules.games.menorah.tiles import (
    BLUE,
    GREEN,
    KIND,
    ORANGE,
    PURPLE,
    RED,
    SOLDIER,
    TEAL,
    TILES,
    WILD,
    YELLOW,
    tile_of,
)
from rules.games.menorah.words import _
from rules.parts import without
from ui.look import Lesson, Scripted, Teach

MINE = ((RED, 5), (RED, 6), (YELLOW, 3), (GREEN, 4), (PURPLE, 6))
THEIRS = ((RED, 3), (GREEN, 2), (BLUE, 5), (PURPLE, 8), (TEAL, 7))
DRAWS = ((BLUE, 3), (ORANGE, 7), (GREEN, 6), (TEAL, 5), (YELLOW, 6), (SOLDIER, 4), (WILD, 9))


def _deal() -> State:
    mine, theirs, draws = ([tile_of(*tile) for tile in tiles] for tiles in (MINE, THEIRS, DRAWS))
    state = GAME.start(2, 0)
    table = state.table
    table.active = table.mover = 0
    table.soldiers = [tile for tile in TILES if KIND[tile] == SOLDIER]
    state.deck = without(TILES, mine + theirs + draws) + draws[::-1]
    table.offer = state.deck.pop()
    state.held = Holdings([tuple(mine), tuple(theirs)], [12, 3])
    state.counted = state.held.copy()
    return state


LESSON = Lesson[Move](
    players=2,
    deal=_deal,
    script=(
        Teach(
            _.later(
                "The first player with a candle of all eight colours wins. You have four, and nobody else "
                "can see them or your coins. You have turned up the blue 3, which you lack. Buy it for 3."
            ),
            [Buy()],
            _.later("You need a blue, and 3 coins is a low price for one."),
        ),
        Scripted(1, Auction()),
        Teach(
            _.later(
                "Your rival is auctioning the orange 7. Each player speaks once, the seller last, "
                "so a low bid is easily beaten. Bid 4."
            ),
            [Bid(4)],
            _.later("You need an orange. At 4 it is a bargain, and too dear for your rival to top."),
        ),
        Scripted(1, Pass()),
        Teach(
            _.later(
                "It is yours, and your 4 coins went to the seller. Now you have turned up the green 6, "
                "but you have a green already. Sell it to the bank for half its value."
            ),
            [Sell()],
            _.later("A second green fills no place, and selling it brings you 3 coins."),
        ),
        Scripted(1, TurnUp()),
        Scripted(1, Sell()),
        Teach(
            _.later(
                "Sold candles go on discard piles. In place of turning up a tile, you may fetch the top one "
                "of any pile, paying with coins or with a tile worth as much. "
                "Fetch the teal 5, and pay with your spare red 5."
            ),
            [Fetch(1, tile_of(RED, 5))],
            _.later("You lack a teal, and the spare red 5 pays for it without costing a coin or a colour."),
        ),
        Scripted(1, TurnUp()),
        Scripted(1, Buy()),
        Teach(
            _.later("Seven are lit, and only pink is missing. Neither pile shows one, so turn up a tile."),
            [TurnUp()],
            _.later("The piles hold only colours that you have."),
        ),
        Teach(
            _.later(
                "A soldier! He wants 4 coins, or a tile worth at least 4. Keep your candles, "
                "and pay in coins."
            ),
            [PayOff()],
            _.later("You have no spare left, so a tile would cost you a colour."),
        ),
        Teach(
            _.later("The soldier leaves for good, and you take your turn again. Turn up another tile."),
            [TurnUp()],
            _.later("There is still no pink on the piles."),
        ),
        Teach(
            _.later(
                "A wild candle stands for any colour that you lack. It costs 9 and you have 4, "
                "but your rival "
                "has just spent 6 and may be poorer still. Auction it."
            ),
            [Auction()],
            _.later("This candle would win you the match, and an auction is your only way to get it now."),
        ),
        Scripted(1, Bid(3)),
        Teach(
            _.later(
                "Your rival bid 3, and as the seller you have the last word. Bid 4, and light your menorah."
            ),
            [Bid(4)],
            _.later("Passing would earn you 3 coins, but bidding wins the match."),
        ),
    ),
    closing=_.later(
        "All eight are lit, and you win. A real match starts with an empty menorah and 12 coins each. "
        "Watch what your rivals take and spend: the time to auction is when they cannot afford to bid."
    ),
    options={"scoring": "basic"},
)
