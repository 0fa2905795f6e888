"""Dealing a round, playing a card, its ability, and the turns that then take themselves."""

from rules.games.heroes.cards import (
    ALL,
    ARCHER,
    BEATEN,
    BEATER,
    COURIER,
    DECK,
    FENCER,
    JAILER,
    JESTER,
    MARINER,
    MIMIC,
    NUMBER,
    OF_NUMBER,
    OF_SIGN,
    PEDLAR,
    REBEL,
    SEER,
    SIGN,
    SLAYER,
    WARDEN,
    WIZARD,
    Card,
    Cards,
    pack,
    stronger_than,
    strongest,
    unpack,
)
from rules.games.heroes.model import (
    Dealt,
    Duelled,
    Passed,
    Play,
    Played,
    RanDry,
    Reshuffled,
    RoundEnded,
    Seen,
    Slew,
    State,
    Swapped,
    Table,
)

HAND_SIZES = {2: 9, 3: 6, 4: 5, 5: 5, 6: 5}
TURNS_A_SEAT = 40

_USUAL = tuple(
    (sign, BEATER[sign], OF_SIGN[BEATER[sign]] | OF_NUMBER[number])
    for sign, number in zip(SIGN, NUMBER, strict=True)
)
"""For each card, before its ability: its sign, the sign wanted, and what can be played on it."""


def deal_hands(deck: list[Card], players: int, size: int, opener: int, extra: int) -> list[Cards]:
    """Takes them out of `deck`."""
    hands = [pack(deck[start : start + size]) for start in range(0, size * players, size)]
    dealt = size * players + extra
    hands[opener] |= pack(deck[size * players : dealt])
    del deck[:dealt]
    return hands


def openers_extra(table: Table) -> int:
    """A card offsets the lead. In a plain race of two, it would only hand the edge to the rival."""
    return int(table.abilities or table.players > 2)


def begin_round(state: State, opener: int) -> None:
    table = state.table
    state.deck, state.pile = state.chance.shuffled(DECK), 0
    extra = openers_extra(table)
    state.hands = deal_hands(state.deck, table.players, HAND_SIZES[table.players], opener, extra)
    table.mover = table.opener = opener
    table.top, table.sign, table.wanted, table.playable = None, 0, 0, ALL
    table.barred, table.low, table.direction, table.guards = False, False, 1, 0
    table.began, table.last_turn = table.turn, table.turn + TURNS_A_SEAT * table.players
    state.history.append(Dealt(table.round, opener))


def _end_round(state: State) -> None:
    table = state.table
    table.mover = None
    if table.rounds == 1:
        return
    table.scores += (tuple(map(int.bit_count, state.hands)),)
    totals = tuple(map(table.total, range(table.players)))
    state.history.append(RoundEnded(len(table.scores), table.turn, tuple(state.hands), totals))
    if len(table.scores) < table.rounds:
        begin_round(state, (table.opener + 1) % table.players)


def play(state: State, seat: int, move: Play) -> None:
    """Make a legal move, and go on to the next player who has something to decide."""
    table, hands, card = state.table, state.hands, move.card
    hands[seat] ^= 1 << card
    if table.top is not None:
        state.pile |= 1 << table.top
    table.top, table.barred = card, False
    table.sign, table.wanted, table.playable = _USUAL[card]
    following = (seat + table.direction) % table.players
    if table.abilities and hands[seat]:
        following = _act(state, seat, move, following)
    else:
        state.history.append(Played(table.turn, seat, card, False, table.low))
    table.turn += 1
    if hands[seat]:
        begin_turn(state, following)
    else:
        _end_round(state)


def begin_turn(state: State, seat: int) -> None:
    """A forced draw and a last card need no asking. Any other lone move does, or it would show."""
    table = state.table
    while table.turn < table.last_turn:
        if table.guards >> seat & 1:
            table.guards ^= 1 << seat
            if table.version > 1:
                table.playable = ALL
        hand, playable = state.hands[seat], table.playable
        if hand & playable:
            table.mover = seat
            if hand.bit_count() == 1:
                play(state, seat, Play(hand.bit_length() - 1))
            return
        _draw(state, seat)
        state.history.append(Passed(seat, playable))
        if table.barred:
            table.ask_for(table.wanted)
        table.turn += 1
        seat = table.after(seat)
    _end_round(state)


def _act(state: State, seat: int, move: Play, following: int) -> int:
    """Carry out the ability of the card just played, and return whose turn is next."""
    table, hero, rival = state.table, NUMBER[move.card], move.rival
    low = table.low
    reached: tuple[int, ...] = ()
    owed: tuple[int, ...] = ()
    discard = None
    if hero == SEER and table.version > 1:
        following = seat
    if rival is not None:
        reached = (rival,)
        if hero == SEER:
            state.secrets[seat].append(Seen(table.turn, rival, state.hands[rival]))
        elif hero == FENCER:
            owed = _duel(state, seat, rival)
        elif hero == PEDLAR and move.extra is not None:
            _swap(state, seat, rival, move.extra)
    elif hero == JESTER:
        table.low = not low
    elif hero == COURIER:
        following = seat
    elif hero == JAILER and not table.guarded(following):
        reached, following = (following,), table.after(following)
    elif hero == MIMIC and move.sign is not None:
        table.sign = move.sign
        table.ask_for(BEATER[move.sign])
    elif hero == MARINER and table.players == 2:
        if table.version == 1 or not table.guarded(following):
            reached = (following,)
            table.ask_for(table.wanted, barred=True)
    elif hero == MARINER:
        table.direction = -table.direction
        following = table.after(seat)
    elif hero == REBEL:
        table.ask_for(BEATEN[table.sign])
    elif hero == WARDEN:
        table.guards |= 1 << seat
    elif hero == ARCHER and not table.guarded(following):
        reached = owed = (following,)
    elif hero == SLAYER and table.version > 1:
        shed = state.hands[seat] & OF_SIGN[SIGN[move.card]]
        state.hands[seat] ^= shed
        state.pile |= shed
        state.history.append(Slew(table.turn, seat, move.card, True, low, cards=shed))
        return following
    elif hero == SLAYER:
        reached, stronger = table.exposed(seat), stronger_than(SLAYER, low)
        owed = tuple([each for each in reached if state.hands[each] & stronger])
    elif hero == WIZARD and move.extra is not None:
        discard = move.extra
        state.hands[seat] ^= 1 << discard
        state.pile |= 1 << discard
    for each in owed:
        # If a 12 could remake the deck, two of them could be drawn and played in turn for ever.
        _draw(state, each, remake=hero != SLAYER)
    state.history.append(Played(table.turn, seat, move.card, True, low, reached, owed, move.sign, discard))
    return following


def _duel(state: State, seat: int, rival: int) -> tuple[int, ...]:
    """Returns the loser, if there is one."""
    table = state.table
    mine = _any_of(state, strongest(state.hands[seat], table.low))
    theirs = _any_of(state, strongest(state.hands[rival], table.low))
    state.secrets[seat].append(Duelled(table.turn, rival, mine, theirs))
    state.secrets[rival].append(Duelled(table.turn, seat, theirs, mine))
    if NUMBER[mine] == NUMBER[theirs]:
        return ()
    return (rival,) if (mine < theirs) == table.low else (seat,)


def _swap(state: State, seat: int, rival: int, gift: Card) -> None:
    taken = _any_of(state, state.hands[rival])
    both = 1 << gift | 1 << taken
    state.hands[seat] ^= both
    state.hands[rival] ^= both
    state.secrets[seat].append(Swapped(state.table.turn, rival, gift, taken))
    state.secrets[rival].append(Swapped(state.table.turn, seat, taken, gift))


def _any_of(state: State, cards: Cards) -> Card:
    return cards.bit_length() - 1 if cards.bit_count() == 1 else state.chance.pick(unpack(cards))


def _draw(state: State, seat: int, remake: bool = True) -> None:
    if not state.deck:
        if not (remake and state.pile):
            state.history.append(RanDry(seat))
            return
        state.history.append(Reshuffled(state.pile))
        state.deck, state.pile = state.chance.shuffled(unpack(state.pile)), 0
    state.hands[seat] |= 1 << state.deck.pop()
