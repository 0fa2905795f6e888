"""The bosses, Power chips, Favors and Curses. A state refers to each by its place in its list."""

from enum import IntEnum
from functools import cached_property

import msgspec

from rules.games.hellofadeal.effects import BOSS_CARDS, Effects, Penalty
from rules.games.hellofadeal.words import _
from rules.poker import ACE, DECK, HEARTS, JACK, Category, kickerless, rank_of, suits_of

FAVOR_PRICE = 2
"""In Temptation. It is also the price of a Curse to a player who already has every one."""
FAVORS_HELD = 2
NO_FAVOR_PRICE = 1
"""The Temptation that stands in for discarding a Favor."""


class Boss(msgspec.Struct, frozen=True, dict=True):
    name: str
    minimum: int
    effects: Effects

    @cached_property
    def hand_size(self) -> int:
        return BOSS_CARDS + self.effects.boss_cards

    @cached_property
    def cards(self) -> int:
        return self.hand_size * (1 + self.effects.boss_hands)


class Pact(msgspec.Struct, frozen=True):
    """A Favor or a Curse."""

    name: str
    effects: Effects


def _pair(rank: int) -> int:
    return kickerless(Category.PAIR, rank)


BOSSES = (
    # Translators: a boss; a pun on "deadly allure". Jack Potts and Roul-ette are puns too.
    Boss(_.later("Dedly Aloor"), _pair(4), Effects(boss_cards=1, face_up=1)),
    Boss(_.later("Jack Potts"), _pair(JACK), Effects(jackpot=1)),
    Boss(_.later("The Brothers Dreadful"), _pair(2), Effects(boss_hands=1)),
    Boss(_.later("Roul-ette"), kickerless(Category.TWO_PAIR, 3, 2), Effects(spin_wild=1)),
    Boss(_.later("The Ferryman"), _pair(7), Effects(hidden_river=1)),
    Boss(_.later("Widow Blight"), _pair(5), Effects(spin_dead=1)),
    Boss(_.later("Baron Usury"), _pair(3), Effects(ante=1, no_folding=1)),
    Boss(_.later("The Auditor"), _pair(10), Effects(face_up=2, no_powers=1)),
    Boss(_.later("Count Mammon"), kickerless(Category.TWO_PAIR, 4, 3), Effects(boss_cards=-1, winnings=2)),
    Boss(_.later("Cerberus"), _pair(6), Effects(boss_hands=2, boss_cards=-1)),
)
DEVIL = Boss(_.later("The Devil"), _pair(6), Effects(boss_cards=1))
DEVILS_TWISTS = (
    Effects(face_up=1),
    Effects(spin_wild=1),
    Effects(spin_dead=1),
    Effects(hidden_river=1),
    Effects(ante=1),
    Effects(no_powers=1),
    Effects(winnings=1, forfeit=1),
)
OPPONENTS = (*BOSSES, *(Boss(DEVIL.name, DEVIL.minimum, DEVIL.effects + twist) for twist in DEVILS_TWISTS))

FAVORS = (
    Pact(_.later("Near Enough"), Effects(four_flush=1)),
    Pact(_.later("Up the Sleeve"), Effects(counted=1)),
    Pact(_.later("Forger's Ink"), Effects(lowest_wild=1)),
    Pact(_.later("Loaded Scales"), Effects(wins_ties=1, winnings=1)),
    Pact(_.later("Small Print"), Effects(no_minimum=1, winnings=1)),
    Pact(_.later("Marked Deck"), Effects(expose=1)),
    Pact(_.later("Crystal Ball"), Effects(foresee=1)),
    Pact(_.later("Light Fingers"), Effects(draw=2)),
    Pact(_.later("Silver Tongue"), Effects(winnings=3)),
    Pact(_.later("Soft Landing"), Effects(insured=1)),
    Pact(_.later("Late Bet"), Effects(all_in=1, winnings=1)),
)
CURSES = (
    Pact(_.later("Pride"), Effects(no_folding=1)),
    Pact(_.later("Greed"), Effects(ante=1)),
    Pact(_.later("Sloth"), Effects(no_powers=1)),
    Pact(_.later("Envy"), Effects(winnings=-1)),
    Pact(_.later("Wrath"), Effects(forfeit=1)),
    Pact(_.later("Short Leash"), Effects(limit=-1)),
    Pact(_.later("Butterfingers"), Effects(counted=-1)),
    Pact(_.later("Heartless"), Effects(dead=tuple(card for card in DECK if suits_of(card) == HEARTS))),
    Pact(_.later("Fallen Aces"), Effects(dead=tuple(card for card in DECK if rank_of(card) == ACE))),
)


class Power(IntEnum):
    REVEAL = 0
    SALVAGE = 1
    REPLACE = 2
    SWAP = 3
    FORESEE = 4

    @property
    def label(self) -> str:
        return _POWER_NAMES[self]


_POWER_NAMES = (
    _.later_within("a Power chip", "Reveal"),
    _.later_within("a Power chip", "Salvage"),
    _.later_within("a Power chip", "Replace"),
    _.later_within("a Power chip", "Swap"),
    _.later_within("a Power chip", "Foresee"),
)


POWERS = REVEAL, SALVAGE, REPLACE, SWAP, FORESEE = tuple(Power)
PENALTIES = {
    REVEAL: Penalty(temptation=2),
    SALVAGE: Penalty(curse=True),
    REPLACE: Penalty(souls=2),
    SWAP: Penalty(favor=True),
    FORESEE: Penalty(temptation=1),
}
