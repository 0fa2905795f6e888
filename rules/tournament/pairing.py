"""Who sits with whom: people of like score, who have not met."""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence

import rustworkx

from rules.chance import Chance
from rules.contract import BadSetup
from rules.tournament.scoring import WIN, Tally

REPEAT = 1.5
"""At a larger table, meeting someone again is as bad as a gap of this many wins, squared."""
NEVER = 10_000
"""Likewise with two seats, where any gap is better."""
PASSES, REACH = 24, 8
"""How often one player of each table is seated afresh, and within how many tables."""


def table_sizes(players: int, allowed: Sequence[int], wanted: int) -> list[int]:
    """As even as can be, and as near `wanted` as the game allows. Whoever is left over has a bye."""
    sizes = {wanted} if wanted == 2 else set(allowed) - {1}
    for seated in range(players, 1, -1):
        usual = math.ceil(seated / wanted)
        for tables in sorted(range(1, seated), key=lambda each: abs(each - usual)):
            small, larger = divmod(seated, tables)
            if {small, small + bool(larger)} <= sizes:
                return [small + 1] * larger + [small] * (tables - larger)
    raise BadSetup(f"A table needs at least {min(sizes)} players, and there are {players}.")


def _cheapest_pairs(nodes: int, costs: Iterable[tuple[int, int, float]]) -> list[tuple[int, int]]:
    graph: rustworkx.PyGraph[None, float] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * nodes)
    graph.add_edges_from(list(costs))
    found = rustworkx.max_weight_matching(graph, True, lambda cost: 10**13 - round(cost * 10**6))
    return sorted((min(pair), max(pair)) for pair in found)


class _Field:
    def __init__(self, ranked: Sequence[int], tallies: Mapping[int, Tally], repeat: float) -> None:
        self._ranked, self._repeat = ranked, repeat
        self._scores = [float(tallies[player].points) / WIN for player in ranked]
        self._met = [tallies[player].met for player in ranked]

    def cost(self, one: int, other: int) -> float:
        """Of seating two ranks together. Among equal scores, near ranks are slightly better."""
        gap = self._scores[one] - self._scores[other]
        again = self._met[one].get(self._ranked[other], 0)
        return gap * gap + self._repeat * again + abs(one - other) / 10_000


def _in_twos(ranked: Sequence[int], tallies: Mapping[int, Tally]) -> list[list[int]]:
    """A bye is a match with nobody, so that it too goes where it spares a repeat."""
    field, nobody = _Field(ranked, tallies, NEVER), len(ranked)
    costs = [(a, b, field.cost(a, b)) for a, b in itertools.combinations(range(nobody), 2)]
    if nobody % 2:
        fewest = min(tallies[player].byes for player in ranked)
        costs += [
            (rank, nobody, nobody - rank) for rank in range(nobody) if tallies[ranked[rank]].byes == fewest
        ]
    pairs = _cheapest_pairs(nobody + nobody % 2, costs)
    return [[ranked[rank] for rank in pair if rank != nobody] for pair in pairs]


def grouped(ranked: Sequence[int], sizes: Sequence[int]) -> list[list[int]]:
    waiting = iter(ranked)
    return [list(itertools.islice(waiting, size)) for size in sizes]


def _in_groups(
    ranked: Sequence[int], tallies: Mapping[int, Tally], sizes: Sequence[int], chance: Chance
) -> list[list[int]]:
    """Begins with plain grouping. Each pass lifts one player from each table, and finds the best way to
    put them back."""
    byes = sorted(ranked, key=lambda player: -tallies[player].byes)[::-1][: len(ranked) - sum(sizes)]
    seated = [player for player in ranked if player not in byes]
    field, tables, count = _Field(seated, tallies, REPEAT), grouped(range(len(seated)), sizes), len(sizes)
    for _ in range(PASSES if count > 1 else 0):
        lifted = [table.pop(chance.below(len(table))) for table in tables]
        costs = (
            (home, count + there, sum(field.cost(rank, other) for other in tables[there]))
            for home, rank in enumerate(lifted)
            for there in range(max(home - REACH, 0), min(home + REACH + 1, count))
        )
        for home, there in _cheapest_pairs(2 * count, costs):
            tables[there - count].append(lifted[home])
    return [
        *([seated[rank] for rank in table] for table in sorted(tables, key=min)),
        *([each] for each in byes),
    ]


def seat_round(
    ranked: Sequence[int], tallies: Mapping[int, Tally], allowed: Sequence[int], wanted: int, seed: int
) -> list[list[int]]:
    """The tables, best first, each led by whoever has had the fewest first moves. A table of one is a bye."""
    chance, sizes = Chance.from_seed(seed), table_sizes(len(ranked), allowed, wanted)
    tables = _in_twos(ranked, tallies) if wanted == 2 else _in_groups(ranked, tallies, sizes, chance)
    return [
        sorted(chance.shuffled(table), key=lambda player: tallies[player].first_moves) for table in tables
    ]
