"""What Power chips and Favors do. Each move here has already been found legal."""

from bisect import insort

from rules.games.hellofadeal.cards import FAVOR_PRICE, FAVORS
from rules.games.hellofadeal.effects import STAKE_LIMIT
from rules.games.hellofadeal.events import Favored, Powered, Swapped
from rules.games.hellofadeal.model import BOARD_SIZES, RIVER, Seat, State, Table
from rules.games.hellofadeal.moves import POWER_OF, PowerMove, Replace, Reveal, Salvage, Swap, UseFavor
from rules.games.hellofadeal.payouts import draw_curse
from rules.parts import record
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


def discard(state: State, card: Card) -> None:
    state.table.discards.append(card)
    for traces in state.traces:
        if traces:
            traces[:] = [trace for trace in traces if trace[0] != card]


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
    record(table.log, Favored(seat, move.favor, draw_curse(state, player) if move.cursed else None))


def bet_power(state: State, seat: int, move: PowerMove) -> None:
    table, hand = state.table, state.hands[seat]
    player, power = table.seats[seat], POWER_OF[type(move)]
    player.powers += (power,)
    cards: tuple[Card, ...] = ()
    teammate: int | None = None
    match move:
        case Salvage(take, card):
            cards = (take, card)
            table.discards.remove(take)
            discard(state, _exchange(hand, card, take))
            for other, traces in enumerate(state.traces):
                if other != seat:
                    traces.append((take, 1 << seat))
        case Swap(None, card):
            state.deck.append(_exchange(hand, card, state.deck.pop()))
        case Swap(teammate, card):
            table.swapper, table.mover, state.offered = seat, teammate, card
            table.turn += 1
        case Replace(card):
            cards = (card,)
            discard(state, _exchange(hand, card, state.deck.pop()))
        case Reveal():
            cards = (state.hidden[0],)
            show(state, 1)
        case _:
            player.foreseen = len(table.board) + 1
    record(table.log, Powered(seat, power, cards, teammate))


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
            traces[:] = [*(trace for trace in traces if trace[0] != gained), (lost, pair ^ 1 << other)]
        else:
            traces[:] = [(card, seats | pair if seats & pair else seats) for card, seats in traces]
    table.swapper = state.offered = None
    record(table.log, Swapped(swapper, seat))
    return swapper


def _exchange(hand: list[Card], out: Card, new: Card) -> Card:
    hand.remove(out)
    insort(hand, new)
    return out
