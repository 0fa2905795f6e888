"""The heroes. Each is known by its number in `HEROES`."""

import msgspec

from rules.games.bossmonster.effects import TREASURES

EPIC_HEALTH = 11


class Hero(msgspec.Struct, frozen=True):
    treasure: int | None
    health: int
    worth: int = 1
    """The souls or the wounds that it counts for."""


HEROES = (
    Hero(None, 2),
    *(
        Hero(treasure, health, 2 if health >= EPIC_HEALTH else 1)
        for treasure in TREASURES
        for health in (4, 6, 8, 11, 13)
    ),
)
HERO = {(hero.treasure, hero.health): number for number, hero in enumerate(HEROES)}
TOURIST = HERO[None, 2]


def _of_every_class(*healths: int) -> tuple[int, ...]:
    return tuple(HERO[treasure, health] for treasure in TREASURES for health in healths)


ORDINARY = {
    2: (TOURIST, *_of_every_class(4, 6, 8)),
    3: (TOURIST, *_of_every_class(4, 6, 6, 8)),
    4: (TOURIST, *_of_every_class(4, 4, 6, 6, 8, 8)),
}
EPIC = {2: _of_every_class(11, 13), 3: _of_every_class(11, 11, 13), 4: _of_every_class(11, 11, 13, 13)}
