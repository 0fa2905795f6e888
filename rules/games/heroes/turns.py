"""Playing a card, its ability, and the turns that then take themselves."""

from rules.games.heroes.cards import (
    ARCHER,
    BEATEN,
    BEATER,
    COURIER,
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
    stronger_than,
    strongest,
    unpack,
)
from rules.games.heroes.model import Duelled, Passed, Play, Played, RanDry, Reshuffled, Seen, State, Swapped

_USUAL = tuple(
    (sign, BEATER[sign], OF_SIGN[BEATER[sign]] | OF_NUMBER[number])
    for sign, number in zip(SIGN, NUMBER, strict=True)
)
"""For each card, before its ability: its sign, the sign wanted, and what can be played on it."""


def play(state: State, seat: int, move: Play) -> None:
    """Make a legal move, and go on to the next player who has something to decide."""
    table, hands, card = state.table, state.hands, move.card
    hands[seat] ^= 1 << card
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
        table.mover = None


def begin_turn(state: State, seat: int) -> None:
    """A forced draw and a last card need no asking. Any other lone move does, or it would show."""
    table = state.table
    while table.turn < table.last_turn:
        if table.guards:
            table.guards &= ~(1 << seat)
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
    table.mover = None


def _act(state: State, seat: int, move: Play, following: int) -> int:
    """Carry out the ability of the card just played, and return whose turn is next."""
    table, hero, rival = state.table, NUMBER[move.card], move.rival
    low = table.low
    reached: tuple[int, ...] = ()
    owed: tuple[int, ...] = ()
    discard = None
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
