"""The effects that bosses, Favors and Curses are all made of."""

from operator import add

import msgspec
from msgspec.structs import astuple

from rules.poker import Card

ANTE = 1
STAKE_LIMIT = 4
BOSS_CARDS = 2
CARDS_COUNTED = 2


class Effects(msgspec.Struct, frozen=True):
    """Changes to the usual hand. Effects in force together add up, field by field."""

    # On the whole table.
    boss_hands: int = 0
    boss_cards: int = 0
    """More cards in each of the boss's hands."""
    face_up: int = 0
    jackpot: int = 0
    """Souls for each player, added to the jackpot at every deal."""
    spin_wild: int = 0
    spin_dead: int = 0
    hidden_river: int = 0

    # Once, as a Favor is used.
    expose: int = 0
    foresee: int = 0
    draw: int = 0
    all_in: int = 0

    # On a player's betting.
    ante: int = 0
    limit: int = 0
    no_folding: int = 0
    no_powers: int = 0

    # On a player's showdown.
    counted: int = 0
    dead: tuple[Card, ...] = ()
    four_flush: int = 0
    lowest_wild: int = 0
    wins_ties: int = 0
    no_minimum: int = 0
    winnings: int = 0
    forfeit: int = 0
    """Temptation for losing a showdown."""
    insured: int = 0

    def __add__(self, other: "Effects") -> "Effects":
        return Effects(*map(add, astuple(self), astuple(other)))


class Penalty(msgspec.Struct, frozen=True):
    """What a Power chip costs when it flips."""

    temptation: int = 0
    souls: int = 0
    curse: bool = False
    favor: bool = False
