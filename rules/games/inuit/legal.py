"""Which moves are legal, and why the others are not."""

from itertools import compress, permutations

from rules.contract import IllegalMove
from rules.games.inuit.cards import (
    ANIMALS,
    CONTEST,
    COPIES,
    ELDER,
    HUNTERS,
    MENTOR,
    OCCUPATIONS,
    PEOPLE,
    SEAL,
    SHAMAN,
    SHAMAN_CARDS,
    TAKES,
    VISIT,
    WARRIOR,
)
from rules.games.inuit.model import (
    Arm,
    Call,
    Challenge,
    Done,
    Hunt,
    Move,
    Retrain,
    Scout,
    Settle,
    Table,
    Trade,
)
from rules.games.inuit.words import _

SCOUT_MOVE, DONE = Scout(), Done()
HUNTS = [[Hunt(animal, number + 1) for number in range(COPIES[animal])] for animal in ANIMALS]
SETTLES = {person: [Settle(person, occupation) for occupation in OCCUPATIONS] for person in PEOPLE}
ARMS = {person: Arm(person) for person in PEOPLE}
CALLS = {card: Call(card) for card in SHAMAN_CARDS}
RETRAINS = [Retrain(*pair) for pair in permutations(OCCUPATIONS, 2)]

_CATCHES = [[hunts[:most][::-1] for most in range(len(hunts) + 1)] for hunts in HUNTS]
"""For each animal, and the most that can be taken: its hunts, the largest first."""
_TAKING: dict[Move, tuple[int, int, int]] = {
    **{move: (HUNTERS[move.animal], move.animal, move.number) for moves in HUNTS for move in moves},
    **{move: (ELDER, person, 1) for person, moves in SETTLES.items() for move in moves},
    **{move: (WARRIOR, person, 1) for person, move in ARMS.items()},
    **{move: (SHAMAN, card, 1) for card, move in CALLS.items()},
}
_RITE_REFUSALS = {
    MENTOR: _.later(
        "Finish your Rite first. "
        "A Mentor moves a person from an occupation that has one to a different occupation."
    ),
    VISIT: _.later(
        "Finish your Rite first. A Visit swaps a person in your village for a different one in a rival's."
    ),
    CONTEST: _.later("Finish your Rite first. A Contest needs a rival who has a weapon or a seal."),
}


def taking(move: Move) -> tuple[int, int, int] | None:
    """For a move that takes from the middle: its occupation, the kind of card, and how many."""
    return _TAKING.get(move)


def on_offer(table: Table, occupation: int) -> int:
    """How many cards in the middle are of a kind that the occupation takes."""
    kinds = TAKES[occupation]
    return sum(table.middle[kinds.start : kinds.stop])


def legal_moves(table: Table) -> list[Move]:
    if table.rite is not None:
        choices = rite_moves(table, table.rite)
        return choices if table.rite == CONTEST else [*choices, DONE]
    middle, powers, using = table.middle, table.powers, table.using
    moves: list[Move] = [SCOUT_MOVE] if table.scouts and table.deck_size else []
    free = using is None
    if free:
        for animal in ANIMALS:
            if number := middle[animal]:
                power = powers[HUNTERS[animal]]
                moves += _CATCHES[animal][number if number < power else power]
    people = middle[PEOPLE.start : PEOPLE.stop]
    if using == ELDER or (free and powers[ELDER]):
        for settles in compress(SETTLES.values(), people):
            moves += settles
    if using == WARRIOR or (free and powers[WARRIOR]):
        moves += compress(ARMS.values(), people)
    if using == SHAMAN or (free and powers[SHAMAN]):
        moves += compress(CALLS.values(), middle[SHAMAN_CARDS.start :])
    if table.may_stop:
        moves.append(DONE)
    return moves


def rite_moves(table: Table, rite: int) -> list[Move]:
    """The ways for the mover to carry out a Rite that needs a choice."""
    own = table.villages[table.mover]
    if rite == MENTOR:
        return [move for move in RETRAINS if own.strengths[move.source] > 1]
    rivals = [(seat, village) for seat, village in enumerate(table.villages) if seat != table.mover]
    if rite == CONTEST:
        return [Challenge(seat) for seat, village in rivals if village.weapons or village.held[SEAL]]
    mine = [person for person in PEOPLE if own.held[person]]
    return [
        Trade(seat, take, give)
        for seat, village in rivals
        for take in PEOPLE
        if village.held[take]
        for give in mine
        if give != take
    ]


def check(table: Table, move: Move) -> None:
    """Refuse a move that is not among `legal_moves`, without listing them."""
    if table.rite is not None:
        if move not in legal_moves(table):
            raise IllegalMove(_RITE_REFUSALS[table.rite])
    elif type(move) in (Hunt, Settle, Arm, Call):
        _check_taking(table, move)
    elif type(move) is Scout:
        if table.may_stop:
            raise IllegalMove(_.later("Scouting comes before you take any card."))
        if not table.deck_size:
            raise IllegalMove(_.later("The deck is empty."))
        if not table.scouts:
            raise IllegalMove(_.later("Your Scout has turned up all that its strength allows."))
    elif type(move) is Done:
        if not table.may_stop:
            raise IllegalMove(_.later("You must take at least one card."))
    elif type(move) in (Retrain, Trade, Challenge):
        raise IllegalMove(_.later("Only a Rite lets you do that."))
    else:
        raise IllegalMove(_.later("A turn is scouting, and then using one occupation."))


def _check_taking(table: Table, move: Move) -> None:
    if (taken := taking(move)) is None:
        raise IllegalMove(_.later("No occupation can take cards in that way."))
    occupation, card, number = taken
    if table.using is None:
        if not table.powers[occupation]:
            raise IllegalMove(_.later("You have already used that occupation this turn."))
        if number > table.powers[occupation]:
            raise IllegalMove(
                _.later(
                    "That hunter's strength is only {strength} this turn.", strength=table.powers[occupation]
                )
            )
    elif table.using != occupation:
        raise IllegalMove(_.later("You are already using a different occupation."))
    if not table.middle[card]:
        raise IllegalMove(_.later("That card is not in the middle."))
    if number > table.middle[card]:
        raise IllegalMove(_.later("The middle has only {number} of those.", number=table.middle[card]))
