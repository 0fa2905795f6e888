"""Which moves are legal. Each `why_not` gives the refusal, or "" if there is none."""

from collections.abc import Sequence
from operator import itemgetter

from rules.games.hellofadeal.cards import (
    CURSES,
    FAVOR_PRICE,
    FAVORS,
    FORESEE,
    REPLACE,
    REVEAL,
    SALVAGE,
    SWAP,
    Power,
)
from rules.games.hellofadeal.effects import STAKE_LIMIT, Effects
from rules.games.hellofadeal.events import IN
from rules.games.hellofadeal.model import BOARD_SIZES, RIVER, Seat, State, Table
from rules.games.hellofadeal.moves import (
    ADD_CHIP,
    CHECK,
    FOLD,
    GIVES,
    MOST_PLAYERS,
    OTHER_SIGNALS,
    POWER_OF,
    REPLACES,
    SALVAGES,
    SWAPS,
    USE_FORESEE,
    USE_REVEAL,
    USES,
    AddChip,
    Check,
    Fold,
    Give,
    Mood,
    Move,
    Replace,
    Reveal,
    Salvage,
    Signal,
    Swap,
    UseFavor,
)

NOT_HELD = "You do not hold that card."
ALL_SHOWN = "All of the boss's cards are already face up."
_SITUATIONAL = {
    index
    for index, favor in enumerate(FAVORS)
    if favor.effects.expose or favor.effects.foresee or favor.effects.all_in
}
"""The Favors that at times have nothing to give."""
_OTHERS = [
    [[other for other in range(players) if other != seat] for seat in range(players)]
    for players in range(MOST_PLAYERS + 1)
]


def legal_moves(state: State, seat: int) -> Sequence[Move]:
    table = state.table
    for_each_card = itemgetter(*state.hands[seat])
    if table.swapper is not None:
        return list(for_each_card(GIVES))
    seats = table.seats
    player = seats[seat]
    effects = table.effects(player)
    moves: list[Move] = [CHECK] if why_not_add(table, player, effects) else [CHECK, ADD_CHIP]
    if not effects.no_folding:
        moves.append(FOLD)
    if not effects.no_powers:
        spent = player.powers + player.flipped
        if REVEAL not in spent and state.hidden:
            moves.append(USE_REVEAL)
        if SALVAGE not in spent:
            for take in table.discards:
                moves += for_each_card(SALVAGES[take])
        if REPLACE not in spent:
            moves += for_each_card(REPLACES)
        if SWAP not in spent:
            for teammate in swap_partners(table, seat):
                moves += for_each_card(SWAPS[teammate])
        if FORESEE not in spent and table.street < RIVER and player.foreseen <= len(table.board):
            moves.append(USE_FORESEE)
    if player.favors and not table.favored:
        for favor in player.favors:
            if favor not in _SITUATIONAL or not _why_not_gift(table, player, favor):
                by_curse, by_temptation = USES[favor]
                if len(player.curses) < len(CURSES):
                    moves.append(by_curse)
                if table.temptation + FAVOR_PRICE < table.limit:
                    moves.append(by_temptation)
    if not table.signalled and len(seats) > 1:
        moves += OTHER_SIGNALS[player.mood]
    return moves


def swap_partners(table: Table, seat: int) -> Sequence[int | None]:
    partners, seats = [], table.seats
    for other in _OTHERS[len(seats)][seat]:
        if seats[other].status is IN:
            partners.append(other)
    return partners or (None,)


def why_not(state: State, seat: int, move: Move) -> str:
    table, hand = state.table, state.hands[seat]
    player = table.seats[seat]
    if table.swapper is not None:
        if type(move) is not Give:
            return "A teammate is swapping with you. Choose a card to give them."
        return "" if move.card in hand else NOT_HELD
    if type(move) is Check:
        return ""
    if (power := POWER_OF.get(type(move))) is not None:
        return _why_not_power(state, seat, move, power)
    if type(move) is Signal:
        return _why_not_signal(table, player, move)
    if type(move) is AddChip:
        return why_not_add(table, player, table.effects(player))
    if type(move) is Fold:
        return "A twist or a Curse forbids you to fold." if table.effects(player).no_folding else ""
    if type(move) is UseFavor:
        return _why_not_favor(table, player, move)
    if type(move) is Give:
        return "Nobody has asked you to swap."
    return "Check, add a chip, bet a Power chip, or fold."


def why_not_add(table: Table, player: Seat, effects: Effects) -> str:
    if player.stake >= STAKE_LIMIT + effects.limit:
        return "Your stake is already at its limit."
    return "The team has no Soul left to stake." if not table.souls and table.big else ""


def _why_not_power(state: State, seat: int, move: Move, power: Power) -> str:
    table = state.table
    player = table.seats[seat]
    if table.effects(player).no_powers:
        return "A twist or a Curse forbids you to bet Power chips."
    if power in player.flipped:
        return f"Your {power.label} chip has flipped."
    if power in player.powers:
        return f"You have already bet your {power.label} chip in this hand."
    if type(move) is Salvage and move.take not in table.discards:
        return "That card is not among the discards."
    if type(move) is Swap and move.teammate not in swap_partners(table, seat):
        return "Swap with a teammate who is still in, or with the deck if there is none."
    if type(move) is Salvage or type(move) is Swap or type(move) is Replace:
        return "" if move.card in state.hands[seat] else NOT_HELD
    if type(move) is Reveal:
        return "" if state.hidden else ALL_SHOWN
    if table.street == RIVER:
        return "The river has been dealt, so there is no card to foresee."
    return "You have already seen the next card." if player.foreseen > len(table.board) else ""


def _why_not_favor(table: Table, player: Seat, move: UseFavor) -> str:
    if move.favor not in player.favors:
        return "You do not hold that Favor."
    if table.favored:
        return "You may use only one Favor a turn."
    if move.cursed and len(player.curses) == len(CURSES):
        return "You already have every Curse."
    if not move.cursed and table.temptation + FAVOR_PRICE >= table.limit:
        return "That much Temptation would lose the night."
    return _why_not_gift(table, player, move.favor)


def _why_not_gift(table: Table, player: Seat, favor: int) -> str:
    gift = FAVORS[favor].effects
    if gift.expose and len(table.shown) == table.boss.cards:
        return ALL_SHOWN
    if gift.foresee and max(player.foreseen, len(table.board)) == BOARD_SIZES[RIVER]:
        return "You have already seen the whole board."
    return why_not_add(table, player, table.effects(player)) if gift.all_in else ""


def _why_not_signal(table: Table, player: Seat, move: Signal) -> str:
    if len(table.seats) == 1:
        return "You have no teammate to signal to."
    if type(move.mood) is not Mood:
        return "A signal is strong, unsure or weak."
    if table.signalled:
        return "You may signal only once a turn."
    return "You are already showing that signal." if move.mood == player.mood else ""
