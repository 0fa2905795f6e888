"""Inuit's cards and occupations. A card is the number of its kind, and a seat's colour is the seat."""

from itertools import combinations

ANIMALS = range(3)
PEOPLE = range(3, 13)
ADULTS, CHILDREN = PEOPLE[:4], PEOPLE[4:]
SPIRITS = range(13, 20)
RITES = range(20, 27)
SHAMAN_CARDS = range(SPIRITS.start, RITES.stop)
KINDS = range(27)
NIGHTFALL = 27

SEAL, ORCA, BEAR = ANIMALS
PLENTY, TIDE, VALOUR, HEARTH, SKILL, UNITY, JOY = SPIRITS
DAWN, MENTOR, JOURNEY, THAW, VISIT, SHARING, CONTEST = RITES

COLOURS: dict[int, tuple[int, ...]] = dict(
    zip(PEOPLE, [*combinations(range(4), 1), *combinations(range(4), 2)], strict=True)
)
WORTH = (2, 3, 4, *[2] * len(ADULTS), *[1] * len(CHILDREN))
COPIES = (19, 13, 10, *[7] * len(ADULTS), *[4] * len(CHILDREN), *[1] * len(SPIRITS), *[2] * len(RITES))
DECK = tuple(card for card in KINDS for _ in range(COPIES[card]))
"""Every card but Nightfall."""

OCCUPATIONS = range(7)
ELDER, SHAMAN, WARRIOR, SCOUT, SEAL_HUNTER, ORCA_HUNTER, BEAR_HUNTER = OCCUPATIONS
HUNTERS = (SEAL_HUNTER, ORCA_HUNTER, BEAR_HUNTER)
"""By animal."""
TAKES = {
    ELDER: PEOPLE,
    SHAMAN: SHAMAN_CARDS,
    WARRIOR: PEOPLE,
    **{HUNTERS[animal]: range(animal, animal + 1) for animal in ANIMALS},
}
"""The kinds that each occupation takes from the middle."""

MIDDLE_SIZE = 5
NIGHTFALL_DEPTH = 11
