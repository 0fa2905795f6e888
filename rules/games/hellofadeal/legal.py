"""Which moves are legal.

Each rule is in one `why_not` check, which gives the refusal, or "" if there is none. `legal_moves` puts
those checks to every kind of move, and `why_not` to the move in hand.
"""

from collections.abc import Sequence
from operator import itemgetter

from rules.games.hellofadeal.cards import (
    CURSES,
    FAVOR_PRICE,
    FAVORS,
    FORESEE,
    POWERS,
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
    Salvage,
    Signal,
    Swap,
    UseFavor,
)
from rules.games.hellofadeal.words import _

# Listing the legal moves meets most of these, so they are made once.
NOT_HELD = _.later("You do not hold that card.")
ALL_SHOWN = _.later("All of the boss's cards are already face up.")
_AT_LIMIT = _.later("Your stake is already at its limit.")
_NO_SOUL = _.later("The team has no Soul left to stake.")
_NO_FOLDING = _.later("A twist or a Curse forbids you to fold.")
_NOTHING_TO_FORESEE = _.later("The river has been dealt, so there is no card to foresee.")
_NEXT_SEEN = _.later("You have already seen the next card.")
_ONE_FAVOR = _.later("You may use only one Favor a turn.")
_EVERY_CURSE = _.later("You already have every Curse.")
_TOO_TEMPTING = _.later("That much Temptation would lose the night.")
_BOARD_SEEN = _.later("You have already seen the whole board.")
_NO_TEAMMATE = _.later("You have no teammate to signal to.")
_ONE_SIGNAL = _.later("You may signal only once a turn.")
_FLIPPED = [_.later("Your {power} chip has flipped.", power=power.label) for power in Power]
_ALREADY_BET = [
    _.later("You have already bet your {power} chip in this hand.", power=power.label) for power in Power
]
_ALL_BARRED: list[str] = [_.later("A twist or a Curse forbids you to bet Power chips.")] * len(POWERS)
_OTHERS = [
    [[other for other in range(players) if other != seat] for seat in range(players)]
    for players in range(MOST_PLAYERS + 1)
]


def legal_moves(state: State, seat: int) -> Sequence[Move]:
    table = state.table
    for_each_card = itemgetter(*state.hands[seat])
    if table.swapper is not None:
        return list(for_each_card(GIVES))
    player = table.seats[seat]
    effects = table.effects(player)
    moves: list[Move] = [CHECK] if why_not_add(table, player, effects) else [CHECK, ADD_CHIP]
    if not _why_not_fold(effects):
        moves.append(FOLD)
    refusals = _why_not_chips(state, player, effects)
    if not refusals[REVEAL]:
        moves.append(USE_REVEAL)
    if not refusals[SALVAGE]:
        for take in table.discards:
            moves += for_each_card(SALVAGES[take])
    if not refusals[REPLACE]:
        moves += for_each_card(REPLACES)
    if not refusals[SWAP]:
        for teammate in swap_partners(table, seat):
            moves += for_each_card(SWAPS[teammate])
    if not refusals[FORESEE]:
        moves.append(USE_FORESEE)
    for favor in player.favors:
        moves += [use for use in USES[favor] if not _why_not_favor(table, player, use)]
    if not _why_not_signal(table):
        moves += OTHER_SIGNALS[player.mood]
    return moves


def swap_partners(table: Table, seat: int) -> Sequence[int | None]:
    partners, seats = [], table.seats
    for other in _OTHERS[len(seats)][seat]:
        if seats[other].status is IN:
            partners.append(other)
    return partners or (None,)


def why_not(state: State, seat: int, move: Move) -> str:
    table = state.table
    if table.swapper is not None:
        if type(move) is not Give:
            return _.later("A teammate is swapping with you. Choose a card to give them.")
        return "" if move.card in state.hands[seat] else NOT_HELD
    player = table.seats[seat]
    if type(move) is Signal:
        return _why_not_signal(table) or _why_not_mood(player, move)
    if type(move) is Check:
        return ""
    if (power := POWER_OF.get(type(move))) is not None:
        return _why_not_chips(state, player, table.effects(player))[power] or _why_not_pieces(
            state, seat, move
        )
    if type(move) is AddChip:
        return why_not_add(table, player, table.effects(player))
    if type(move) is Fold:
        return _why_not_fold(table.effects(player))
    if type(move) is UseFavor:
        return _why_not_favor(table, player, move)
    if type(move) is Give:
        return _.later("Nobody has asked you to swap.")
    return _.later("Check, add a chip, bet a Power chip, or fold.")


def why_not_add(table: Table, player: Seat, effects: Effects) -> str:
    if player.stake >= STAKE_LIMIT + effects.limit:
        return _AT_LIMIT
    return _NO_SOUL if not table.souls and table.big else ""


def _why_not_fold(effects: Effects) -> str:
    return _NO_FOLDING if effects.no_folding else ""


def _why_not_chips(state: State, player: Seat, effects: Effects) -> list[str]:
    """For each Power chip, whatever cards it is used on."""
    if effects.no_powers:
        return _ALL_BARRED
    refusals = [""] * len(POWERS)
    if not state.hidden:
        refusals[REVEAL] = ALL_SHOWN
    if state.table.street == RIVER:
        refusals[FORESEE] = _NOTHING_TO_FORESEE
    elif player.foreseen > len(state.table.board):
        refusals[FORESEE] = _NEXT_SEEN
    for power in player.powers:
        refusals[power] = _ALREADY_BET[power]
    for power in player.flipped:
        refusals[power] = _FLIPPED[power]
    return refusals


def _why_not_pieces(state: State, seat: int, move: Move) -> str:
    """A move must name pieces from the piles that `legal_moves` draws on."""
    if type(move) is Salvage and move.take not in state.table.discards:
        return _.later("That card is not among the discards.")
    if type(move) is Swap and move.teammate not in swap_partners(state.table, seat):
        return _.later("Swap with a teammate who is still in, or with the deck if there is none.")
    if type(move) is Salvage or type(move) is Swap or type(move) is Replace:
        return "" if move.card in state.hands[seat] else NOT_HELD
    return ""


def _why_not_favor(table: Table, player: Seat, move: UseFavor) -> str:
    if move.favor not in player.favors:
        return _.later("You do not hold that Favor.")
    if table.favored:
        return _ONE_FAVOR
    if move.cursed and len(player.curses) == len(CURSES):
        return _EVERY_CURSE
    if not move.cursed and table.temptation + FAVOR_PRICE >= table.limit:
        return _TOO_TEMPTING
    return _why_not_gift(table, player, move.favor)


def _why_not_gift(table: Table, player: Seat, favor: int) -> str:
    gift = FAVORS[favor].effects
    if gift.expose and len(table.shown) == table.boss.cards:
        return ALL_SHOWN
    if gift.foresee and max(player.foreseen, len(table.board)) == BOARD_SIZES[RIVER]:
        return _BOARD_SEEN
    return why_not_add(table, player, table.effects(player)) if gift.all_in else ""


def _why_not_signal(table: Table) -> str:
    if len(table.seats) == 1:
        return _NO_TEAMMATE
    return _ONE_SIGNAL if table.signalled else ""


def _why_not_mood(player: Seat, move: Signal) -> str:
    if type(move.mood) is not Mood:
        return _.later("A signal is strong, unsure or weak.")
    return "" if move in OTHER_SIGNALS[player.mood] else _.later("You are already showing that signal.")
