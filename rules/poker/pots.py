"""Main and side pots. No chip is made or lost here."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import msgspec


class Pot(msgspec.Struct, frozen=True):
    chips: int
    seats: tuple[int, ...]
    """Those still in who paid it in full."""

    def winners(self, merits: Mapping[int, Any]) -> list[int]:
        best = max([merits[seat] for seat in self.seats])
        return [seat for seat in self.seats if merits[seat] == best]


def build_pots(paid: Sequence[int], still_in: Collection[int]) -> tuple[list[Pot], list[int]]:
    """The pots, the main one first; and for each seat, the unmatched chips that go back to it."""
    matched = min(max([paid[seat] for seat in still_in]), sorted([0, *paid])[-2])
    pots, floor = [], 0
    for level in sorted({min(paid[seat], matched) for seat in still_in} - {0}):
        chips = sum([(stake if stake < level else level) - floor for stake in paid if stake > floor])
        pots.append(Pot(chips, tuple([seat for seat in sorted(still_in) if paid[seat] >= level])))
        floor = level
    return pots, [stake - matched if stake > matched else 0 for stake in paid]


def split_pots(paid: Sequence[int], merits: Mapping[int, Any], first: int = 0) -> list[int]:
    """The chips that each seat receives, those that go back included.

    `merits` holds a strength (or a tuple, to break ties) for each seat still in. `first` is the
    seat on the dealer's left, where odd chips start.
    """
    pots, returned = build_pots(paid, merits)
    return [
        won + back for won, back in zip(share_pots(pots, merits, len(paid), first), returned, strict=True)
    ]


def share_pots(pots: Sequence[Pot], merits: Mapping[int, Any], players: int, first: int = 0) -> list[int]:
    """The chips that each seat wins from the pots."""
    won = [0] * players
    for pot in pots:
        if len(pot.seats) == 1:
            won[pot.seats[0]] += pot.chips
            continue
        winners = sorted(pot.winners(merits), key=lambda seat: (seat - first) % players)
        share, odd = divmod(pot.chips, len(winners))
        for place, seat in enumerate(winners):
            won[seat] += share + (place < odd)
    return won
