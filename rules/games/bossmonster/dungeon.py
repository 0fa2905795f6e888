"""One player's row of rooms, and whom the rows lure."""

from collections.abc import Iterator, Sequence

import msgspec

from rules.games.bossmonster.cards import BOSSES, ROOMS
from rules.games.bossmonster.effects import Rally
from rules.games.bossmonster.heroes import HEROES
from rules.parts import clone

MOST_ROOMS = 5
ENTRANCE = -1

_SHARES_TREASURE = [[bool({*a.treasures} & {*b.treasures}) for b in ROOMS] for a in ROOMS]
ORDINARY_SITES = [
    (*([ENTRANCE] if rooms < MOST_ROOMS else []), *range(rooms)) for rooms in range(MOST_ROOMS + 1)
]
"""Where an ordinary room may go, by the number of rooms built."""


class Chamber(msgspec.Struct, array_like=True, gc=False):
    """A room that has been built, and whatever it covers."""

    card: int
    below: "Chamber | None" = None
    off: bool = False
    spent: bool = False

    def stack(self) -> Iterator["Chamber"]:
        layer: Chamber | None = self
        while layer:
            yield layer
            layer = layer.below


class Dungeon(msgspec.Struct, array_like=True):
    boss: int
    rooms: list[Chamber] = []
    """From the entrance to the boss."""
    souls: int = 0
    wounds: int = 0
    levelled: bool = False
    fell: int = 0
    """The turn in which it went out, if it has."""
    queue: list[int] = []
    """The heroes waiting at the entrance."""
    riches: tuple[int, ...] = ()
    fortified: int = 0
    lures: tuple[int, ...] = ()
    rallies: tuple[Rally, ...] = ()
    altered: bool = False
    """Whether anything in it will lapse at the end of the turn."""

    # Worked out by `survey`.
    damage: list[int] = []
    treasure: list[int] = []
    powers: list[int] = []
    """The slots with an ability to use that is neither spent nor switched off."""

    def survey(self) -> None:
        """Bring the totals up to date, after any change."""
        treasure = [0, 0, 0, 0]
        treasure[BOSSES[self.boss].treasure] = 1
        for each in self.riches + self.lures:
            treasure[each] += 1
        damage, powers, plain = [], [], not (self.rallies or self.fortified)
        for slot, chamber in enumerate(self.rooms):
            if chamber.off:
                damage.append(0)
                continue
            room = ROOMS[chamber.card]
            damage.append(room.damage)
            for each in room.treasures:
                treasure[each] += 1
            if room.power and not chamber.spent:
                powers.append(slot)
            if room.aura or room.per:
                plain = False
        self.damage, self.treasure, self.powers = damage, treasure, powers
        if not plain:
            self._add_bonuses()

    def _add_bonuses(self) -> None:
        damage = self.damage
        working = {slot: ROOMS[each.card] for slot, each in enumerate(self.rooms) if not each.off}
        for slot, room in working.items():
            if room.per:
                damage[slot] += room.damage * (sum(other.kind == room.per for other in working.values()) - 1)
            if aura := room.aura:
                for place in (slot - 1, slot + 1) if aura.reach == "neighbours" else working:
                    if place != slot and place in working and aura.kind in (None, working[place].kind):
                        damage[place] += aura.damage
            for rally in self.rallies:
                if rally.kind == room.kind:
                    damage[slot] += rally.damage
        if len(damage) - 1 in working:
            damage[-1] += self.fortified

    def sites(self, card: int) -> Sequence[int]:
        """The slots where a room may be built."""
        if not ROOMS[card].advanced:
            return ORDINARY_SITES[len(self.rooms)]
        shares = _SHARES_TREASURE[card]
        return [slot for slot, chamber in enumerate(self.rooms) if shares[chamber.card]]

    def build(self, card: int, slot: int) -> None:
        if slot == ENTRANCE:
            self.rooms.insert(0, Chamber(card))
        else:
            self.rooms[slot] = Chamber(card, self.rooms[slot])
        self.survey()

    def with_room(self, card: int, slot: int) -> "Dungeon":
        """How it would be after a build. The two share their other parts, so change neither."""
        after = msgspec.structs.replace(self, rooms=self.rooms.copy())
        after.build(card, slot)
        return after

    def next_turn(self) -> "Dungeon":
        """How it will be once this turn's effects have lapsed."""
        after = clone(self)
        after.lapse()
        return after

    def lapse(self) -> None:
        self.lures, self.rallies, self.altered = (), (), False
        for top in self.rooms:
            for chamber in top.stack():
                chamber.off = chamber.spent = False
        self.survey()


def lured_by(hero: int, dungeons: Sequence[Dungeon], seats: Sequence[int]) -> int | None:
    """The one of `seats` that a hero goes to, or `None` on a tie."""
    treasure = HEROES[hero].treasure
    most, leader = -1000, None
    for seat in seats:
        pull = -dungeons[seat].souls if treasure is None else dungeons[seat].treasure[treasure]
        if pull > most:
            most, leader = pull, seat
        elif pull == most:
            leader = None
    return leader
