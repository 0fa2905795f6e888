"""Boss Monster's moves, events, state and view."""

from typing import Literal, TypeAlias

import msgspec

from rules.chance import Chance
from rules.games.bossmonster.dungeon import Dungeon
from rules.games.bossmonster.effects import Deck, Effect
from rules.games.bossmonster.heroes import EPIC, ORDINARY
from rules.parts import Tagged
from rules.witness import HEARD

SOULS_TO_WIN, WOUNDS_TO_LOSE = 10, 5
OPENING_HAND = 5
"""The cards kept of the seven dealt."""

Phase: TypeAlias = Literal["opening", "placing", "build", "revealed", "adventure", "over"]
"""`build` is the window between placing rooms and revealing them."""


class Build(Tagged, frozen=True):
    card: int
    slot: int
    """The room to cover, counted from the entrance; or `ENTRANCE`."""


class BuildNothing(Tagged, frozen=True):
    pass


class Discard(Tagged, frozen=True):
    card: int


class Cast(Tagged, frozen=True):
    card: int
    aim: int = 0
    """One of the effect's `resolve.aims`."""


class Use(Tagged, frozen=True):
    slot: int
    pay: int = 0
    """The other room's slot, or the card to discard, where the cost has one."""
    aim: int = 0


class Choose(Tagged, frozen=True):
    aim: int


class Pass(Tagged, frozen=True):
    pass


class Rest(Tagged, frozen=True):
    """Pass, here and in every other window of this turn."""


Move: TypeAlias = Build | BuildNothing | Discard | Cast | Use | Choose | Pass | Rest
PASS, REST, BUILD_NOTHING = Pass(), Rest(), BuildNothing()


class Arrived(Tagged, frozen=True):
    turn: int
    heroes: tuple[int, ...]


class Built(Tagged, frozen=True):
    seat: int
    card: int
    covered: int | None


class Misfit(Tagged, frozen=True):
    """A face-down room lost its place, and went back to its owner's hand."""

    seat: int


class Levelled(Tagged, frozen=True):
    seat: int


class Announced(Tagged, frozen=True):
    seat: int
    card: int
    aim: int


class Cancelled(Tagged, frozen=True):
    seat: int
    card: int


class Discarded(Tagged, frozen=True):
    seat: int
    card: int


class Destroyed(Tagged, frozen=True):
    seat: int
    card: int


class Task(Tagged, frozen=True):
    """An effect of a card: in the agenda, still to act; in the log, done."""

    seat: int
    card: int
    effect: Effect
    aim: int = 0


class Slain(Tagged, frozen=True):
    seat: int
    hero: int
    room: int | None


class Wounded(Tagged, frozen=True):
    seat: int
    hero: int


class Fell(Tagged, frozen=True):
    seat: int


Event: TypeAlias = (
    Arrived | Built | Misfit | Levelled | Announced | Cancelled | Discarded | Destroyed | Task | Slain
    | Wounded | Fell
)  # fmt: skip


class Raid(msgspec.Struct, array_like=True, gc=False):
    """The hero that is in a dungeon now."""

    seat: int
    hero: int
    health: int
    damage: int = 0
    ahead: int = 0
    """The slot of the next room that it will enter."""
    inside: bool = False
    """Whether it stands in the room before that one."""

    @property
    def dying(self) -> bool:
        return self.damage >= self.health


class Table(msgspec.Struct, array_like=True):
    """What everyone can see."""

    dungeons: list[Dungeon]
    order: list[int]
    """The seats still in, highest XP first."""
    waiting: tuple[int, ...]
    phase: Phase = "opening"
    turn: int = 0
    """0 is the set-up."""
    questions: int = 0
    town: list[int] = []
    met: list[int] = []
    """Every hero turned up so far."""
    raid: Raid | None = None
    laid: list[int] = []
    """In the build window, the seats with a face-down room."""
    unasked: list[int] = []
    """The seats that have yet to pass in this window, or on the pending spell."""
    resting: list[int] = []
    chain: list[Announced] = []
    """The pending spell, and then each cancel of the one before."""
    agenda: list[Task] = []
    """Effects still to act, the next first. While there is one, it is waiting on a choice."""
    after_reveal: list[Task] = []
    discards: list[int] = []
    fresh_discards: list[int] = []
    """This turn's, which no new deck may take."""
    log: list[Event] = []
    """This turn; and until its rooms are placed, the whole of the last."""

    def publish(self, event: Event) -> None:
        """Log and announce it. The shared `publish` would cut the log, which must hold a whole turn."""
        self.log.append(event)
        if (heard := HEARD.get()) is not None:
            heard.append(event)

    @property
    def heroes_left(self) -> int:
        players = len(self.dungeons)
        return len(ORDINARY[players]) + len(EPIC[players]) - len(self.met)

    @property
    def window_open(self) -> bool:
        return self.phase == "build" or self.raid is not None

    @property
    def about_to_wound(self) -> bool:
        raid = self.raid
        return raid is not None and not raid.dying and raid.ahead >= len(self.dungeons[raid.seat].rooms)


# These are announced to a witness, and never stored.


class Revealed(msgspec.Struct, frozen=True):
    idle: tuple[int, ...]
    """The seats that had placed no room."""


class Sited(msgspec.Struct, frozen=True):
    """Where the room that was just `Built` stands, in its dungeon's row of cards."""

    seat: int
    row: tuple[int, ...]
    slot: int


class Baited(msgspec.Struct, frozen=True):
    """The heroes of one class chose a dungeon, or with no `seat`, stayed in town."""

    heroes: tuple[int, ...]
    seat: int | None
    pulls: tuple[tuple[int, int], ...]
    """Each seat still in, with its treasure of that class; or for the tourist, its souls."""


class RaidEnded(msgspec.Struct, frozen=True):
    """The totals of the hero whose `Slain` or `Wounded` comes next."""

    damage: int
    health: int


class AdventureEnded(msgspec.Struct, frozen=True):
    table: Table
    """Before this turn's effects lapse, and with this turn's log."""


class State(msgspec.Struct):
    table: Table
    chance: Chance
    rooms: list[list[int]]
    spells: list[list[int]]
    """Like `rooms`, a sorted hand for each seat."""
    room_deck: list[int]
    spell_deck: list[int]
    heroes: list[int]
    """Like the other decks, drawn from its end."""
    plans: list[Build | None]
    """The face-down rooms. Each stays in its hand until all have placed, so that counts tell nothing."""
    known: list[list[int]]
    """For each seat, the rooms that it was seen to take and has not been seen to part with."""

    def hand(self, seat: int, deck: Deck) -> list[int]:
        return self.rooms[seat] if deck == "room" else self.spells[seat]


class View(msgspec.Struct, frozen=True):
    seat: int | None
    table: Table
    rooms: tuple[int, ...]
    spells: tuple[int, ...]
    plan: Build | None
    room_counts: tuple[int, ...]
    spell_counts: tuple[int, ...]
    memory: tuple[tuple[int, ...], ...]
    """`State.known`."""
