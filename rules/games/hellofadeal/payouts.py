"""What winning, losing and folding bring."""

from collections.abc import Sequence

from rules.games.hellofadeal.cards import (
    CURSES,
    FAVOR_PRICE,
    FAVORS,
    FAVORS_HELD,
    NO_FAVOR_PRICE,
    PENALTIES,
)
from rules.games.hellofadeal.effects import STAKE_LIMIT, Effects
from rules.games.hellofadeal.events import FOLDED, LOST, WON, Settled
from rules.games.hellofadeal.model import BIG_TABLE, Payout, Seat, State, Table
from rules.parts import clone, publish
from rules.witness import announce, witnessed


def prize(effects: Effects, stake: int) -> int:
    """The Souls that a win earns, the jackpot aside."""
    return max(0, stake + effects.winnings)


def jackpot_for(table: Table, effects: Effects, stake: int) -> int:
    return table.jackpot if stake >= STAKE_LIMIT + effects.limit else 0


def chips_lost(table: Table, player: Seat, effects: Effects, stake: int, *, folding: bool = False) -> int:
    """The plain chips that count: as Temptation, or at the Big Table as Souls for the Devil."""
    if effects.insured:
        return 0
    return stake - player.ante if folding and not table.big else stake


def _draw_new(state: State, kinds: int, held: Sequence[int]) -> int:
    pool = list(range(kinds))
    for each in held:
        pool.remove(each)
    return state.chance.pick(pool)


def draw_curse(state: State, player: Seat) -> int | None:
    """One that the player does not have; or, if there is none, Temptation in its place."""
    held = [curse for curse, _ in player.curses]
    if len(held) == len(CURSES):
        state.table.temptation += FAVOR_PRICE
        return None
    curse = _draw_new(state, len(CURSES), held)
    player.curses += ((curse, min(state.table.round + 1, BIG_TABLE)),)
    return curse


def win(state: State, seat: int, strength: int) -> None:
    table = state.table
    player = table.seats[seat]
    effects = table.effects(player)
    before = clone(player) if witnessed() else None
    souls, jackpot = prize(effects, player.stake), jackpot_for(table, effects, player.stake)
    if table.big:
        souls = min(souls, table.stack)
        table.stack -= souls
        table.souls += player.stake
    table.souls += souls + jackpot
    table.jackpot -= jackpot
    favor = None
    if len(player.favors) < FAVORS_HELD:
        favor = _draw_new(state, len(FAVORS), player.favors)
        player.favors += (favor,)
    player.status, player.stake, player.powers = WON, 0, ()
    settled = Settled(seat, WON, strength, souls, favor=favor, jackpot=jackpot)
    publish(table.log, settled)
    if before is not None:
        announce(Payout(settled, table.met[-1], before))


def lose(state: State, seat: int, strength: int = 0, *, folding: bool = False) -> None:
    table = state.table
    player = table.seats[seat]
    effects = table.effects(player)
    before = clone(player) if witnessed() else None
    souls, temptation = table.souls + player.stake * table.big, table.temptation
    chips = chips_lost(table, player, effects, player.stake, folding=folding)
    if table.big:
        table.stack += chips
        table.souls += player.stake - chips
    else:
        table.temptation += chips
    if effects.jackpot:
        table.jackpot += chips
    if not folding:
        table.temptation += effects.forfeit

    curse = favor = None
    for power in player.powers:
        penalty = PENALTIES[power]
        table.temptation += penalty.temptation
        table.souls = max(0, table.souls - penalty.souls)
        if penalty.curse:
            curse = draw_curse(state, player)
        if penalty.favor and player.favors:
            favor, player.favors = player.favors[0], player.favors[1:]
        elif penalty.favor:
            table.temptation += NO_FAVOR_PRICE

    player.status = FOLDED if folding else LOST
    souls, temptation = table.souls - souls, table.temptation - temptation
    settled = Settled(seat, player.status, strength, souls, temptation, player.powers, curse, favor)
    publish(table.log, settled)
    if before is not None:
        announce(Payout(settled, table.met[-1], before, chips))
    player.flipped += player.powers
    player.stake, player.powers = 0, ()
