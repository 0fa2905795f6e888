"""What a seat can work out about the other hands, and deals that agree with it."""

from dataclasses import dataclass, field

from rules.chance import Chance
from rules.games.heroes.cards import (
    ALL,
    NUMBER,
    OF_SIGN,
    PEDLAR,
    SIGN,
    SLAYER,
    Card,
    Cards,
    pack,
    stronger_than,
    unpack,
)
from rules.games.heroes.model import (
    Dealt,
    Duelled,
    Passed,
    Played,
    Reshuffled,
    Secret,
    Seen,
    Slew,
    Swapped,
    View,
)
from rules.parts import redeal


@dataclass(slots=True)
class Clues:
    """About one hand."""

    known: Cards = 0
    lacks: dict[Cards, int] = field(default_factory=dict)
    """Cards that its unknown part once had none of, and the most that can have joined it since."""

    def gain(self, unknown: int = 1) -> None:
        for cards in self.lacks:
            self.lacks[cards] += unknown

    def lose(self, card: Card) -> None:
        if self.known >> card & 1:
            self.known ^= 1 << card
            return
        for cards in self.lacks:
            self.lacks[cards] -= cards >> card & 1

    def unknowns(self, hand_size: int) -> list[Cards]:
        """For each unknown card, the longest held first, the cards that it cannot be."""
        barred = [0] * (hand_size - self.known.bit_count())
        for cards, since in self.lacks.items():
            for place in range(len(barred) - since):
                barred[place] |= cards
        return barred


def gather(view: View) -> list[Clues]:
    """Clues for each seat. Those for the view's own are its hand."""
    clues = [Clues() for _ in view.hand_sizes]
    secrets = {secret.turn: secret for secret in view.secrets}
    for event in (*view.memory.earlier, *view.log):
        if type(event) is Played:
            _follow(clues, event, secrets.get(event.turn), view.table.version)
        elif type(event) is Slew:
            for card in (event.card, *unpack(event.cards)):
                clues[event.seat].lose(card)
            clues[event.seat].lacks[OF_SIGN[SIGN[event.card]]] = 0
        elif type(event) is Dealt:
            clues = [Clues() for _ in clues]
        elif type(event) is Passed:
            clues[event.seat].lacks[event.lacked] = 0
            clues[event.seat].gain()
        elif type(event) is Reshuffled:
            for each in clues:
                each.lacks[event.cards] = 0
    if view.seat is not None:
        clues[view.seat] = Clues(view.hand)
    return clues


def _follow(clues: list[Clues], event: Played, secret: Secret | None, version: int) -> None:
    hero = NUMBER[event.card]
    clues[event.seat].lose(event.card)
    if event.discard is not None:
        clues[event.seat].lose(event.discard)
        if version == 1:
            clues[event.seat].lacks[stronger_than(NUMBER[event.discard], not event.low)] = 0
    match secret:
        case Seen(_, rival, hand):
            clues[rival] = Clues(hand)
        case Duelled(_, rival, _, theirs):
            clues[rival].lose(theirs)
            clues[rival].known |= 1 << theirs
            clues[rival].lacks[stronger_than(NUMBER[theirs], event.low)] = 0
        case Swapped(_, rival, gave, got):
            clues[rival].lose(got)
            clues[rival].known |= 1 << gave
        case None if hero == PEDLAR and event.reached:
            # Any card that was known in either hand may have crossed to the other.
            for seat in (event.seat, *event.reached):
                clues[seat].gain(clues[seat].known.bit_count() + 1)
                clues[seat].known = 0
    if hero == SLAYER:
        for seat in event.reached:
            if seat not in event.owed:
                clues[seat].lacks[stronger_than(SLAYER, event.low)] = 0
    for seat in event.owed:
        clues[seat].gain()


def unplaced(view: View, clues: list[Clues]) -> Cards:
    """The cards that may be in the deck, or unknown in a hand."""
    top = 0 if view.table.top is None else 1 << view.table.top
    return ALL & ~(sum(each.known for each in clues) | view.memory.pile | top)


def deal_to_fit(view: View, chance: Chance) -> tuple[list[Cards], list[Card]]:
    """Every hand, and the cards that are left over."""
    table = view.table
    clues = [Clues(hand) for hand in view.shown] or gather(view)
    places = [
        (seat, barred) for seat, size in enumerate(view.hand_sizes) for barred in clues[seat].unknowns(size)
    ]
    cards = unpack(unplaced(view, clues))
    while True:
        *dealt, rest = redeal(
            chance, cards, [1] * len(places), lambda at, card: not places[at][1] >> card & 1
        )
        hands = [each.known for each in clues]
        for (seat, _), card in zip(places, dealt, strict=True):
            hands[seat] |= pack(card)
        # Whoever is asked has shown that they can play.
        if table.mover is None or hands[table.mover] & table.playable:
            return hands, rest
