"""Which chips may be taken or given back, and what those left over cost."""

from collections.abc import Sequence

from rules.contract import IllegalMove
from rules.games.sluffoff.model import BLACK, BLUE, SUITS, WHITE, Picked, Table, Take, Took
from rules.games.sluffoff.names import CHIP_NAMES
from rules.games.sluffoff.words import _
from rules.parts import publish
from rules.witness import announce, witnessed

SUPPLY = (5, 3, 3, 3, 3, 4)
COSTS = (2, 2, 2, 2, 2, 4, 3)
SLUFFER_CHIPS = 4

_FROM_SUPPLY = tuple(Take(colour) for colour in SUITS)


def takes(table: Table, seat: int) -> list[Take]:
    """Every chip that a bidder may add. Only earlier bidders hold any."""
    if sum(table.chips[seat]) == table.tricks:
        return []
    found = []
    for colour in SUITS:
        if table.supply[colour]:
            found.append(_FROM_SUPPLY[colour])
        elif table.supply[WHITE]:
            found += [
                Take(colour, other)
                for other, held in enumerate(table.chips)
                if held[colour] and other != seat
            ]
    return found


def take(table: Table, seat: int, move: Take) -> None:
    colour, source = move.colour, move.source
    if colour not in SUITS:
        raise IllegalMove(_.later("A bid is made of blue, red, yellow, green and purple chips."))
    if sum(table.chips[seat]) == table.tricks:
        raise IllegalMove(
            _.later_plural(
                "There is only {number} trick to bid for.",
                "There are only {number} tricks to bid for.",
                table.tricks,
            )
        )
    chip = CHIP_NAMES[colour]
    if source is None:
        if not table.supply[colour]:
            raise IllegalMove(_.later("The supply has no {chip} left.", chip=chip))
        table.supply[colour] -= 1
        if witnessed():
            announce(Picked(seat, colour))
    else:
        if table.supply[colour]:
            raise IllegalMove(
                _.later("The supply still has a {chip}, so you cannot take one from a player.", chip=chip)
            )
        if source == seat or source not in range(table.players) or not table.chips[source][colour]:
            raise IllegalMove(_.later("Choose an earlier bidder who has a {chip}.", chip=chip))
        if not table.supply[WHITE]:
            raise IllegalMove(
                _.later("No white chip is left to give in return, so you cannot take a player's chip.")
            )
        table.supply[WHITE] -= 1
        table.chips[source][WHITE] += 1
        table.chips[source][colour] -= 1
        publish(table.log, Took(seat, source, colour))
    table.chips[seat][colour] += 1


def returnable(held: Sequence[int], led: int, won_with: int) -> list[int]:
    """The kinds of chip in `held` that pay for a trick, given the suits that led it and won it."""
    kinds = [led] if held[led] else []
    if won_with != led and held[BLUE]:
        kinds.append(BLUE)
    if held[WHITE]:
        kinds.append(WHITE)
    return kinds


def take_black(table: Table, seat: int) -> None:
    table.chips[seat][BLACK] += 1
    if table.sluffer is not None and table.chips[table.sluffer][BLACK]:
        table.chips[table.sluffer][BLACK] -= 1


def penalty(table: Table, seat: int) -> int:
    """What the seat's chips would cost if the round ended now."""
    held = table.chips[seat]
    if seat == table.sluffer:
        return held[BLACK]
    return sum(number * cost for number, cost in zip(held, COSTS, strict=True))
