"""What abilities pay. It all comes from the bank."""

from rules.games.decko import abilities as a
from rules.games.decko.designs import DESIGNS, face_of
from rules.games.decko.model import Earning, Shown, Table
from rules.games.decko.powers import readings, specials_in
from rules.poker import WILD, Card, category_of, rank_of

PAYERS = {
    when: {
        name: ability
        for name, design in DESIGNS.items()
        for ability in design.abilities
        if (isinstance(ability, a.Pay) and ability.when is when)
        or (isinstance(ability, a.Refund) and when is a.When.FOLD)
    }
    for when in a.When
}
"""For each occasion, the designs that pay on it. A design pays at most once on each."""


def belongs(group: a.Group, jokers: tuple[str, ...], card: Card) -> bool:
    return (
        rank_of(face_of(card)) in group.ranks
        and bool(readings(jokers, card)[0][0] & group.suits)
        and (card > WILD or not group.special)
    )


def owed(table: Table, seat: int, when: a.When, shown: Shown | None = None) -> list[Earning]:
    player = table.seats[seat]
    names = player.jokers + specials_in(shown.cards) if shown else player.jokers
    earnings, payers = [], PAYERS[when]
    for name in names:
        if (ability := payers.get(name)) is None:
            continue
        if isinstance(ability, a.Refund):
            chips = min(player.paid, ability.antes * table.ante)
        else:
            chips = ability.chips * _times(ability.per, table, seat, shown)
        if chips:
            earnings.append(Earning(seat, name, chips))
    return earnings


def collect(table: Table, seat: int, when: a.When, shown: Shown | None = None) -> tuple[Earning, ...]:
    if not shown and PAYERS[when].keys().isdisjoint(table.seats[seat].jokers):
        return ()
    earnings = owed(table, seat, when, shown)
    for earning in earnings:
        table.seats[seat].chips += earning.chips
        table.seats[seat].earned += earning.chips
    return tuple(earnings)


def _times(per: a.Measure | None, table: Table, seat: int, shown: Shown | None) -> int:
    player = table.seats[seat]
    match per:
        case a.Held(group) if shown:
            return sum([belongs(group, player.jokers, card) for card in shown.cards])
        case a.AtLeast(category) if shown:
            return category_of(shown.strength) >= category
        case a.OnBoard(suit):
            return sum([bool(card & suit) for card in table.board])
        case a.OtherJokers():
            return len(player.jokers) - 1
        case a.Savings(chips, most):
            return min(player.chips // chips, most)
    return 1
