"""What Power chips and Favors do. Each move here has already been found legal."""

from bisect import insort

from rules.games.hellofadeal.cards import FAVOR_PRICE, FAVORS
from rules.games.hellofadeal.effects import STAKE_LIMIT
from rules.games.hellofadeal.events import Favored, Powered, Swapped
from rules.games.hellofadeal.model import BOARD_SIZES, RIVER, Seat, State, Table
from rules.games.hellofadeal.moves import POWER_OF, Move, Replace, Reveal, Salvage, Swap, UseFavor
from rules.games.hellofadeal.payouts import draw_curse
from rules.parts import publish
from rules.poker import Card


def stake(table: Table, player: Seat, chips: int) -> None:
    """Add plain chips. At the Big Table they are the team's Souls, as far as those go."""
    if table.big:
        chips = min(chips, table.souls)
        table.souls -= chips
    player.stake += chips


def show(state: State, number: int) -> None:
    state.table.shown += state.hidden[:number]
    del state.hidden[:number]


def _discard(state: State, card: Card) -> None:
    state.table.discards.append(card)
    for traces in state.traces:
        traces.pop(card, None)


def use_favor(state: State, seat: int, move: UseFavor) -> None:
    table = state.table
    player, gift = table.seats[seat], FAVORS[move.favor].effects
    table.favored = True
    player.favors = tuple(favor for favor in player.favors if favor != move.favor)
    player.used += (move.favor,)
    if gift.expose:
        show(state, len(state.hidden))
    if gift.foresee:
        player.foreseen = BOARD_SIZES[RIVER]
    if gift.all_in:
        stake(table, player, STAKE_LIMIT + table.effects(player).limit - player.stake)
    for _ in range(gift.draw):
        insort(state.hands[seat], state.deck.pop())
    if not move.cursed:
        table.temptation += FAVOR_PRICE
    publish(table.log, Favored(seat, move.favor, draw_curse(state, player) if move.cursed else None))


def bet_power(state: State, seat: int, move: Move) -> None:
    table, hand = state.table, state.hands[seat]
    player, power = table.seats[seat], POWER_OF[type(move)]
    player.powers += (power,)
    cards: tuple[Card, ...] = ()
    teammate: int | None = None
    if type(move) is Salvage:
        cards = (move.take, move.card)
        table.discards.remove(move.take)
        _discard(state, _exchange(hand, move.card, move.take))
        for other, traces in enumerate(state.traces):
            if other != seat:
                traces[move.take] = 1 << seat
    elif type(move) is Swap and move.teammate is None:
        state.deck.append(_exchange(hand, move.card, state.deck.pop()))
        # Any card seen going into this hand may be the one that has left it.
        for traces in state.traces:
            for card in [card for card, holders in traces.items() if holders >> seat & 1]:
                del traces[card]
    elif type(move) is Swap:
        table.mover = teammate = move.teammate
        table.swapper, state.offered = seat, move.card
        table.turn += 1
    elif type(move) is Replace:
        cards = (move.card,)
        _discard(state, _exchange(hand, move.card, state.deck.pop()))
    elif type(move) is Reveal:
        cards = (state.hidden[0],)
        show(state, 1)
    else:
        player.foreseen = len(table.board) + 1
    publish(table.log, Powered(seat, power, cards, teammate))


def finish_swap(state: State, seat: int, given: Card) -> int:
    """The teammate's half of a swap. Returns the seat whose turn it was."""
    table, swapper, offered = state.table, state.table.swapper, state.offered
    assert swapper is not None and offered is not None
    _exchange(state.hands[swapper], offered, given)
    _exchange(state.hands[seat], given, offered)
    pair = 1 << seat | 1 << swapper
    for other, traces in enumerate(state.traces):
        if pair >> other & 1:
            lost, gained = (given, offered) if other == seat else (offered, given)
            traces.pop(gained, None)
            traces[lost] = pair ^ 1 << other
            continue
        for card, holders in traces.items():
            if holders & pair:
                traces[card] = holders | pair
    table.swapper = state.offered = None
    publish(table.log, Swapped(swapper, seat))
    return swapper


def _exchange(hand: list[Card], out: Card, new: Card) -> Card:
    hand.remove(out)
    insort(hand, new)
    return out
