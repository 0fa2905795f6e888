"""The parts that cards are made of. `resolve` gives each its behaviour, and the look its text."""

from typing import Literal, TypeAlias

import msgspec

from rules.parts import Tagged

CLERIC, FIGHTER, MAGE, THIEF = TREASURES = range(4)

Kind: TypeAlias = Literal["monster", "trap"]
Deck: TypeAlias = Literal["room", "spell"]
Timing: TypeAlias = Literal["build", "adventure", "either"]


class Draw(Tagged, frozen=True):
    deck: Deck
    cards: int = 1


class Strike(Tagged, frozen=True):
    """Damage to the hero in your dungeon."""

    damage: int
    per_room: bool = False


class Bless(Tagged, frozen=True):
    """Health for the hero in a rival's dungeon, until it leaves."""

    health: int


class Rally(Tagged, frozen=True):
    """Damage for your rooms of one kind, this turn."""

    kind: Kind
    damage: int


class Lure(Tagged, frozen=True):
    """A treasure of your choice, this turn."""

    amount: int


class Heal(Tagged, frozen=True):
    wounds: int = 1


class Reap(Tagged, frozen=True):
    souls: int


class Fortify(Tagged, frozen=True):
    """Damage for your last room, for good."""

    damage: int


class Enrich(Tagged, frozen=True):
    """One more of a treasure, for good."""

    treasure: int


class SwitchOff(Tagged, frozen=True):
    """Any room has no damage, treasure or ability this turn."""


class SendHome(Tagged, frozen=True):
    """The hero in any dungeon goes back to town."""


class SendBack(Tagged, frozen=True):
    """The hero in your dungeon goes back to the first room."""


class Summon(Tagged, frozen=True):
    """A hero in town comes to your dungeon."""


class Cancel(Tagged, frozen=True):
    """The pending spell does nothing."""


class BuildMore(Tagged, frozen=True):
    """One more room, face up, once this turn's rooms are revealed."""


class Salvage(Tagged, frozen=True):
    """A room of your choice from the discards."""


class Shed(Tagged, frozen=True):
    """Discard a card of your choice."""

    deck: Deck


class Raze(Tagged, frozen=True):
    """Destroy a room of yours, of your choice."""


class EachRival(Tagged, frozen=True):
    must: Shed | Raze


Effect: TypeAlias = (
    Draw | Strike | Bless | Rally | Lure | Heal | Reap | Fortify | Enrich | SwitchOff | SendHome | SendBack
    | Summon | Cancel | BuildMore | Salvage | Shed | Raze | EachRival
)  # fmt: skip
Cost: TypeAlias = Literal["nothing", "this room", "another room", "room", "spell"]  # not for players
"""A room of the dungeon to destroy, or the deck of a card to discard."""


class Power(msgspec.Struct, frozen=True):
    """An ability that its owner uses in a window, once a turn."""

    timing: Timing
    cost: Cost
    effect: Effect


class Aura(msgspec.Struct, frozen=True):
    """A standing bonus to the damage of other rooms: of one kind, or of both."""

    reach: Literal["neighbours", "dungeon"]
    kind: Kind | None
    damage: int = 1


class Room(msgspec.Struct, frozen=True):
    name: str
    copies: int
    kind: Kind
    damage: int
    treasures: tuple[int, ...]
    advanced: bool = False
    per: Kind | None = None
    """It deals `damage` for each room of this kind in its dungeon."""
    built: Effect | None = None
    kill: Effect | None = None
    power: Power | None = None
    aura: Aura | None = None


class Spell(msgspec.Struct, frozen=True):
    name: str
    copies: int
    timing: Timing
    effects: tuple[Effect, ...]
    """The first decides when it can be cast, and at what."""


class Boss(msgspec.Struct, frozen=True):
    name: str
    xp: int
    treasure: int
    level_up: tuple[Effect, ...]
