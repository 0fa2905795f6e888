"""All that differs between the versions of the rules."""

import msgspec

from rules.games.decko.designs import JOKERS


class Edition(msgspec.Struct, frozen=True):
    starting_chips: int
    antes: tuple[int, ...]
    """For each round."""
    winners_buy: bool
    """If so, half price is for those who lost the hand. If not, it is for those who are behind."""
    jokers: tuple[str, ...]


def _four_rounds_each(*antes: int) -> tuple[int, ...]:
    return tuple(ante for ante in antes for _ in range(4))


def _jokers_but(left_out: str) -> tuple[str, ...]:
    return tuple(design.name for design in JOKERS if design.name != left_out)


FIRST = Edition(
    starting_chips=40, antes=_four_rounds_each(1, 2, 3), winners_buy=True, jokers=_jokers_but("Broker")
)
SECOND = Edition(
    starting_chips=100, antes=_four_rounds_each(1, 2, 4), winners_buy=False, jokers=_jokers_but("Banker")
)
