"""The course of a night: deals, betting points, showdowns, and the end."""

from functools import cache

from rules.games.hellofadeal.actions import show, stake
from rules.games.hellofadeal.cards import BOSSES, OPPONENTS
from rules.games.hellofadeal.effects import ANTE
from rules.games.hellofadeal.events import (
    IN,
    SITTING_OUT,
    Dealt,
    NobodyWon,
    Showdown,
    Showed,
    Turned,
)
from rules.games.hellofadeal.model import (
    BIG_TABLE,
    BIG_TABLE_HANDS,
    BOARD_SIZES,
    BOSSES_A_NIGHT,
    HANDS_A_BOSS,
    PREFLOP,
    RIVER,
    Ending,
    HandEnded,
    Seat,
    State,
    Table,
)
from rules.games.hellofadeal.payouts import lose, win
from rules.games.hellofadeal.strengths import boss_strength, player_strength, to_beat
from rules.parts import clone, publish
from rules.poker import DECK, RANKS, SUITS, Card
from rules.witness import announce, witnessed

HAND_SIZE = 3
NO_WINNER_PRICE = 1


def begin_hand(state: State) -> None:
    table, chance = state.table, state.chance
    _meet_opponent(state)
    boss, players = table.boss, len(table.seats)
    twist = boss.effects
    table.seats = [Seat(player.favors, player.curses, player.flipped) for player in table.seats]
    for seat in _in_order(table.lead, players):
        player = table.seats[seat]
        stake(table, player, ANTE + table.effects(player).ante)
        player.ante = player.stake
        if not player.stake:
            player.status = SITTING_OUT

    deck = chance.shuffled(DECK)
    state.hands, state.traces = [], []
    for player in table.seats:
        state.hands.append(sorted(_take(deck, HAND_SIZE)) if player.stake else [])
        state.traces.append({})
    table.shown, state.hidden = _take(deck, twist.face_up), _take(deck, boss.cards - twist.face_up)
    state.coming, table.discards, state.deck = _take(deck, BOARD_SIZES[RIVER]), _take(deck, 1), deck
    table.street, table.board = PREFLOP, []
    table.wild_rank = chance.pick(RANKS) if twist.spin_wild else 0
    table.dead_suit = chance.pick(SUITS) if twist.spin_dead else 0
    table.jackpot += twist.jackpot * players
    publish(table.log, Dealt(table.met[-1], table.hand))
    _give_turn(table, table.lead)


def end_turn(state: State, seat: int) -> None:
    """Pass the turn on, turning the next cards or ending the hand where that is due."""
    table = state.table
    if table.temptation >= table.limit:
        table.mover, table.ending = None, Ending.TEMPTED
        return
    seats = table.seats
    while (seat := (seat + 1) % len(seats)) != table.lead:
        if seats[seat].status is IN:
            _give_turn(table, seat)
            return
    if table.street < RIVER:
        for seat in _in_order(table.lead, len(seats)):
            if seats[seat].status is IN:
                _next_street(state)
                _give_turn(table, seat)
                return
    _show_down(state)
    table.ending = _ending(table)
    if table.ending is None:
        table.lead = (table.lead + 1) % len(seats)
        begin_hand(state)
    else:
        table.mover = None


def bets_last(table: Table, seat: int) -> bool:
    """Whether the end of this seat's turn will turn up cards: the next street's, or the showdown's."""
    order = _in_order(table.lead, len(table.seats))
    return all(table.seats[other].status is not IN for other in order[order.index(seat) + 1 :])


def _take(pile: list[Card], number: int) -> list[Card]:
    cards = pile[:number]
    del pile[:number]
    return cards


@cache
def _in_order(lead: int, players: int) -> tuple[int, ...]:
    return (*range(lead, players), *range(lead))


def _give_turn(table: Table, seat: int) -> None:
    table.mover = seat
    table.favored = table.signalled = False
    table.turn += 1


def _meet_opponent(state: State) -> None:
    """The same boss again, a new one, or the Devil with a new twist."""
    table = state.table
    if not table.big and table.hand in (0, HANDS_A_BOSS):
        table.round += 1
        table.big = table.round == BIG_TABLE
        table.hand = table.jackpot = 0
        for player in table.seats:
            player.flipped = ()
            if player.curses:
                player.curses = tuple([curse for curse in player.curses if curse[1] >= table.round])
    table.hand += 1
    if table.big or table.hand == 1:
        pool = range(len(BOSSES), len(OPPONENTS)) if table.big else range(len(BOSSES))
        table.met.append(state.chance.pick([boss for boss in pool if boss not in table.met]))
    else:
        table.met.append(table.met[-1])


def _next_street(state: State) -> None:
    table = state.table
    table.street += 1
    table.discards.append(state.deck.pop())
    hidden = table.street == RIVER and table.boss.effects.hidden_river
    number = 0 if hidden else BOARD_SIZES[table.street] - len(table.board)
    cards = _take(state.coming, number)
    table.board += cards
    publish(table.log, Turned(table.street, tuple(cards)))


def _show_down(state: State) -> None:
    table = state.table
    still_in = [seat for seat, player in enumerate(table.seats) if player.status is IN]
    house, winners = 0, []
    if still_in:
        table.board += state.coming
        state.coming = []
        show(state, len(state.hidden))
        house = boss_strength(table, table.shown, table.board)
        publish(table.log, Showed(table.met[-1], house))
    for seat in still_in:
        effects = table.effects(table.seats[seat])
        strength = player_strength(table, effects, state.hands[seat], table.board)
        if strength > to_beat(table, effects, house):
            winners.append((seat, strength))
        else:
            lose(state, seat, strength)
    # Losses come first, so the Devil's stack is empty only if it stays empty.
    for seat, strength in winners:
        win(state, seat, strength)
    if not winners and not table.big:
        table.temptation += NO_WINNER_PRICE
        publish(table.log, NobodyWon())

    hands = [tuple(hand) if seat in still_in else () for seat, hand in enumerate(state.hands)]
    table.last = Showdown(
        len(table.met),
        table.met[-1],
        tuple(table.board),
        tuple(table.shown),
        house,
        tuple(hands),
        tuple([player.status for player in table.seats]),
        table.wild_rank,
        table.dead_suit,
    )
    if witnessed():
        announce(HandEnded(clone(table)))


def _ending(table: Table) -> Ending | None:
    if table.temptation >= table.limit:
        return Ending.TEMPTED
    if table.big and table.shortfall(table.souls, table.stack) <= 0:
        return Ending.DEVIL_BEATEN
    if not table.souls and len(table.met) >= BOSSES_A_NIGHT * HANDS_A_BOSS:
        return Ending.NO_SOULS
    return Ending.NO_HANDS if table.hand == BIG_TABLE_HANDS else None
