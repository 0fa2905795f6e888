"""What a move is worth: its ability now, whom it leaves stuck, and the hand that it keeps."""

from ai.games.heroes.odds import Odds
from rules.games.heroes.cards import (
    ALL,
    ARCHER,
    BEATER,
    COURIER,
    FENCER,
    JAILER,
    MARINER,
    NUMBER,
    OF_NUMBER,
    OF_SIGN,
    PEDLAR,
    SEER,
    SIGNS,
    SLAYER,
    WARDEN,
    WIZARD,
    Cards,
    best_number,
    stronger_than,
    unpack,
)
from rules.games.heroes.model import Play, View
from rules.games.heroes.outlook import asked, goes_again, left_after

# The weights are rounded from a fit to rollouts of simulated positions.
STUCK = 0.7
"""A rival who cannot play."""
DRAW = 0.35
"""A card that an ability makes someone draw."""
FOLLOW = 0.45
"""Being able to play on the next turn."""
AGAIN = 0.15
"""Having that turn at once."""
VARIETY = 0.35
"""Each sign left in hand."""
SWAP, DISCARD = 0.3, 0.8
KEPT = {1: {COURIER: 0.15, ARCHER: 0.25, SLAYER: 0.15, WIZARD: 0.85}}
"""By version: what a hero is worth while it stays in hand, unless it is the last card."""
# These three are not fitted: a 4 is now a 2, a 10 is a sure follow-up, and a 12 sheds as a 13 does.
KEPT[2] = KEPT[1] | {SEER: 0.15, WARDEN: 0.3, SLAYER: 0.8}
WON = 100.0


def worth(view: View, odds: Odds, move: Play) -> float:
    table, seat = view.table, view.seat
    assert seat is not None
    hero = NUMBER[move.card] if table.abilities else 0
    rest = left_after(table, view.hand, move)
    if not rest and hero != PEDLAR:
        return WON
    value = _ability(view, odds, seat, hero, move, rest) + _lap(view, odds, seat, hero, move, rest)
    value += VARIETY * sum(bool(rest & cards) for cards in OF_SIGN)
    if table.abilities and rest.bit_count() > 1:
        value += sum(KEPT[table.version].get(NUMBER[card], 0) for card in unpack(rest))
    return value


def _threat(view: View, rival: int) -> float:
    """What it is worth to cost this rival a card: more as they near the end, and less in a crowd."""
    return (1 + 3 / view.hand_sizes[rival] ** 2) / (view.table.players - 1)


def _ability(view: View, odds: Odds, seat: int, hero: int, move: Play, rest: Cards) -> float:
    table = view.table
    if hero == ARCHER and not table.guarded(table.after(seat)):
        return DRAW * _threat(view, table.after(seat))
    if hero == SLAYER and table.version > 1:
        return DISCARD * ((view.hand ^ rest).bit_count() - 1)
    if hero == SLAYER and view.deck_size:
        stronger = stronger_than(SLAYER, table.low)
        return DRAW * sum(odds.holds(each, stronger) * _threat(view, each) for each in table.exposed(seat))
    if move.rival is None:
        return DISCARD if hero == WIZARD else 0.0
    if hero == FENCER:
        wins, loses = odds.duel(move.rival, best_number(rest, table.low), table.low)
        return DRAW * (wins * _threat(view, move.rival) - loses)
    if hero == SEER:
        # This only picks whom to look at: the next player, unless their hand is known.
        unknown = 1 - odds.known[move.rival].bit_count() / view.hand_sizes[move.rival]
        return 0.01 * unknown * (2 if move.rival == table.after(seat) else 1)
    return SWAP


def _lap(view: View, odds: Odds, seat: int, hero: int, move: Play, rest: Cards) -> float:
    """Follow the wanted sign round the table: who is likely to be stuck, this seat included."""
    table = view.table
    wanted = asked(table, move)
    twins = OF_NUMBER[NUMBER[move.card]]
    direction = -table.direction if hero == MARINER else table.direction
    rivals = [(seat + step * direction) % table.players for step in range(1, table.players)]
    if goes_again(table, seat, move.card):
        rivals = []
    elif hero == JAILER and not table.guarded(rivals[0]):
        del rivals[0]
    if not rivals:
        if not rest & (OF_SIGN[wanted] | twins):
            return -AGAIN
        return WON if rest.bit_count() == 1 else AGAIN + FOLLOW

    value, untouched = 0.0, 1.0
    chances = [0.0] * 3  # of each sign being wanted, once somebody has covered this card
    for rival in rivals:
        gift = 1 << move.extra if hero == PEDLAR and rival == move.rival and move.extra is not None else 0
        if table.version > 1 and table.guarded(rival):
            gift = ALL  # they may play any card
        first = OF_SIGN[wanted] | (0 if hero == MARINER and table.players == 2 else twins)
        covers = 1.0 if gift & first else odds.holds(rival, first)
        stuck = untouched * (1 - covers)
        onward = [0.0] * 3
        onward[BEATER[wanted]] = untouched * covers
        for each in SIGNS:
            if chances[each]:
                plays = 1.0 if gift & OF_SIGN[each] else odds.holds(rival, OF_SIGN[each])
                stuck += chances[each] * (1 - plays)
                onward[each] += chances[each] * (1 - plays)
                onward[BEATER[each]] += chances[each] * plays
        value += STUCK * stuck * _threat(view, rival)
        untouched, chances = untouched * (1 - covers), onward
    # A card that comes by a swap has the sign one time in three.
    luck = 1 / 3 if hero == PEDLAR and move.rival is not None else 0.0
    if hero == WARDEN and table.version > 1:
        # Any card can follow it, so a last card is out unless a rival is first.
        return value + (WON / 4 if rest.bit_count() == 1 else FOLLOW)
    follows = untouched * (1.0 if rest & (OF_SIGN[wanted] | twins) else luck)
    follows += sum(chances[each] * (1.0 if rest & OF_SIGN[each] else luck) for each in SIGNS)
    return value + FOLLOW * follows
