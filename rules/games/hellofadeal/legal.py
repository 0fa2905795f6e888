"""Which moves are legal. Each `why_not` gives the refusal, or "" if there is none."""

from itertools import product, starmap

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
    POWER_OF,
    SIGNALS,
    AddChip,
    Check,
    Fold,
    Foresee,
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
OTHER_SIGNALS = {mood: [signal for signal in SIGNALS if signal.mood != mood] for mood in (None, *Mood)}


def legal_moves(state: State, seat: int) -> list[Move]:
    table, hand = state.table, state.hands[seat]
    if table.swapper is not None:
        return [Give(card) for card in hand]
    player = table.seats[seat]
    effects = table.effects(player)
    moves: list[Move] = [CHECK]
    if not why_not_add(table, player, effects):
        moves.append(ADD_CHIP)
    if not effects.no_folding:
        moves.append(FOLD)
    if not effects.no_powers:
        spent = player.powers + player.flipped
        if REVEAL not in spent and state.hidden:
            moves.append(Reveal())
        if SALVAGE not in spent:
            moves += starmap(Salvage, product(table.discards, hand))
        if REPLACE not in spent:
            moves += map(Replace, hand)
        if SWAP not in spent:
            moves += starmap(Swap, product(swap_partners(table, seat), hand))
        if FORESEE not in spent and not _why_not_foresee(table, player):
            moves.append(Foresee())
    if not table.favored:
        for favor in player.favors:
            for use in (UseFavor(favor, True), UseFavor(favor, False)):
                if not _why_not_favor(table, player, use):
                    moves.append(use)
    if not table.signalled and len(table.seats) > 1:
        moves += OTHER_SIGNALS[player.mood]
    return moves


def swap_partners(table: Table, seat: int) -> list[int | None]:
    teammates: list[int | None] = [
        other for other, player in enumerate(table.seats) if player.status is IN and other != seat
    ]
    return teammates or [None]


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
        return _why_not_bet(table, player, power) or _why_not_power(state, seat, move)
    match move:
        case AddChip():
            return why_not_add(table, player, table.effects(player))
        case Fold():
            return "A twist or a Curse forbids you to fold." if table.effects(player).no_folding else ""
        case UseFavor():
            return _why_not_favor(table, player, move)
        case Signal():
            return _why_not_signal(table, player, move)
        case Give():
            return "Nobody has asked you to swap."
    return "Check, add a chip, bet a Power chip, or fold."


def why_not_add(table: Table, player: Seat, effects: Effects) -> str:
    if player.stake >= STAKE_LIMIT + effects.limit:
        return "Your stake is already at its limit."
    return "The team has no Soul left to stake." if not table.souls and table.big else ""


def _why_not_bet(table: Table, player: Seat, power: Power) -> str:
    if table.effects(player).no_powers:
        return "A twist or a Curse forbids you to bet Power chips."
    if power in player.flipped:
        return f"Your {power.label} chip has flipped."
    return f"You have already bet your {power.label} chip in this hand." if power in player.powers else ""


def _why_not_power(state: State, seat: int, move: Move) -> str:
    table = state.table
    match move:
        case Salvage() if move.take not in table.discards:
            return "That card is not among the discards."
        case Swap() if move.teammate not in swap_partners(table, seat):
            return "Swap with a teammate who is still in, or with the deck if there is none."
        case Salvage() | Replace() | Swap():
            return "" if move.card in state.hands[seat] else NOT_HELD
        case Reveal():
            return "" if state.hidden else ALL_SHOWN
    return _why_not_foresee(table, table.seats[seat])


def _why_not_foresee(table: Table, player: Seat) -> str:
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
    gift = FAVORS[move.favor].effects
    if gift.expose and len(table.shown) == table.boss.cards:
        return ALL_SHOWN
    if gift.foresee and max(player.foreseen, len(table.board)) == BOARD_SIZES[RIVER]:
        return "You have already seen the whole board."
    return why_not_add(table, player, table.effects(player)) if gift.all_in else ""


def _why_not_signal(table: Table, player: Seat, move: Signal) -> str:
    if len(table.seats) == 1:
        return "You have no teammate to signal to."
    if move not in SIGNALS:
        return "A signal is strong, unsure or weak."
    if table.signalled:
        return "You may signal only once a turn."
    return "You are already showing that signal." if move.mood == player.mood else ""
