"""What the seven Rites do."""

from rules.games.inuit import cards
from rules.games.inuit.cards import ANIMALS, KINDS, MIDDLE_SIZE, SEAL
from rules.games.inuit.deck import supply, turn_up
from rules.games.inuit.legal import rite_moves
from rules.games.inuit.model import (
    Challenge,
    Contested,
    Journeyed,
    Retrain,
    Shared,
    State,
    Table,
    Thawed,
    Trade,
    Village,
)
from rules.parts import publish

JOURNEY_LENGTH = 3
PUPILS = 2
CONTEST_PRIZE = 2


def perform(state: State, rite: int) -> None:
    """Carry out a Rite, or begin one that needs a choice. With nothing to act on, it does nothing."""
    table = state.table
    state.gone.append(rite)
    if rite == cards.DAWN:
        table.extras += 1
    elif rite == cards.JOURNEY:
        _journey(state)
    elif rite == cards.THAW:
        _thaw(state)
    elif rite == cards.SHARING:
        _share(table)
    else:
        table.rite, table.rite_uses = rite, PUPILS if rite == cards.MENTOR else 1
        choices = rite_moves(table, rite)
        if not choices:
            table.rite, table.rite_uses = None, 0
        elif len(choices) == 1 and isinstance(choices[0], Challenge):
            choose(table, choices[0])


def is_idle(table: Table, rite: int) -> bool:
    """Whether the Rite would have nothing to act on, if the mover took it now."""
    if rite == cards.SHARING:
        return not gifts(table)
    if rite == cards.JOURNEY:
        return not table.deck_size
    return rite in (cards.MENTOR, cards.VISIT, cards.CONTEST) and not rite_moves(table, rite)


def choose(table: Table, move: Retrain | Trade | Challenge) -> None:
    own = table.villages[table.mover]
    match move:
        case Retrain(source, target):
            own.strengths[source] -= 1
            own.strengths[target] += 1
        case Trade(rival, take, give):
            for village, leaving, coming in ((own, give, take), (table.villages[rival], take, give)):
                village.held[leaving] -= 1
                village.held[coming] += 1
        case Challenge(rival):
            loser = table.villages[rival]
            if weapons := weapons_at_stake(loser):
                loser.weapons -= weapons
                own.weapons += weapons
            else:
                loser.held[SEAL] -= 1
                own.held[SEAL] += 1
            publish(table.log, Contested(table.mover, rival, weapons))
    table.rite_uses -= 1
    if not table.rite_uses:
        table.rite = None


def weapons_at_stake(loser: Village) -> int:
    """What a Contest takes from a village. With none, it takes a seal."""
    return min(CONTEST_PRIZE, loser.weapons)


def gifts(table: Table) -> tuple[tuple[int, int], ...]:
    """Who would give the mover which animal in a Sharing."""
    own = sum(table.villages[table.mover].animals)
    return tuple(
        (seat, next(animal for animal in ANIMALS if village.held[animal]))
        for seat, village in enumerate(table.villages)
        if sum(village.animals) > own
    )


def _share(table: Table) -> None:
    given = gifts(table)
    for rival, animal in given:
        table.villages[rival].held[animal] -= 1
        table.villages[table.mover].held[animal] += 1
    publish(table.log, Shared(table.mover, given))


def _journey(state: State) -> None:
    table = state.table
    found = turn_up(state, JOURNEY_LENGTH)
    for card in found:
        if card in ANIMALS:
            table.middle[card] -= 1
            table.fresh.remove(card)
            table.villages[table.mover].held[card] += 1
    publish(table.log, Journeyed(table.mover, found))


def _thaw(state: State) -> None:
    table = state.table
    publish(table.log, Thawed(table.mover, sum(table.middle)))
    state.gone += [card for card in KINDS for _ in range(table.middle[card])]
    table.middle, table.fresh = [0] * len(KINDS), []
    supply(state, MIDDLE_SIZE)
    table.extras += 1
