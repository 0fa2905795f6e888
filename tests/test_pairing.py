"""Seating and scoring a tournament."""

import itertools
from collections import Counter
from random import Random

import pytest

import rules
from rules.tournament import pairing
from rules.tournament.pairing import grouped, seat_round, table_sizes
from rules.tournament.scoring import FORFEIT, WIN, Sitting, going_through, points, ranking, tally

RANGES = sorted({game.players for game in rules.GAMES.ours.values() if not game.cooperative})
TABLES = [(allowed, wanted) for allowed in RANGES for wanted in allowed]


def rounds(players, allowed, wanted, count):
    """Each round's tables, with the tallies from before it."""
    rng, sittings = Random(players), []
    for number in range(count):
        tallies = tally(sittings)
        tables = seat_round(ranking(range(players), tallies), tallies, allowed, wanted, number)
        yield tables, tallies
        sittings += [Sitting(table, rng.sample(range(1, len(table) + 1), len(table))) for table in tables]


@pytest.mark.parametrize(("allowed", "wanted"), [*TABLES, ((4,), 4), ((3, 6), 6)])
def test_tables_are_legal_and_even_for_every_number_of_players(allowed, wanted):
    for players in range(allowed[0], 257):
        sizes = table_sizes(players, allowed, wanted)
        assert set(sizes) <= set(allowed) and max(sizes) - min(sizes) <= 1
        assert 0 <= players - sum(sizes) < allowed[0]
        assert sum(sizes) == players or wanted == 2 or allowed not in RANGES
    with pytest.raises(rules.BadSetup, match="at least"):
        table_sizes(allowed[0] - 1, allowed, wanted)


@pytest.mark.parametrize("wanted", range(2, 7))
def test_everyone_is_seated_once_for_every_number_of_players(wanted, monkeypatch):
    monkeypatch.setattr(pairing, "PASSES", 1)
    for players in range(2, 257):
        rng = Random(players)
        before = [
            Sitting(t, range(1, len(t) + 1))
            for t in grouped(rng.sample(range(players), players), [2] * (players // 2) + [1] * (players % 2))
        ]
        tallies = tally(before)
        tables = seat_round(ranking(range(players), tallies), tallies, range(2, 7), wanted, 0)
        assert sorted(itertools.chain(*tables)) == list(range(players))
        assert sorted(len(t) for t in tables if len(t) > 1) == sorted(
            table_sizes(players, range(2, 7), wanted)
        )
        assert not any(tallies[t[0]].byes for t in tables if len(t) == 1)


@pytest.mark.parametrize(("allowed", "wanted"), [((2, 3), 2), ((4,), 4)])
@pytest.mark.parametrize("players", [5, 7, 11, 15])
def test_nobody_has_a_second_bye_before_all_have_had_one(allowed, wanted, players):
    byes = Counter(dict.fromkeys(range(players), 0))
    for tables, _ in rounds(players, allowed, wanted, players + 2):
        byes.update(table[0] for table in tables if len(table) == 1)
        assert max(byes.values()) - min(byes.values()) <= 1
    assert min(byes.values())


def pairings(players):
    if len(players) < 2:
        yield []
    for index in range(1, len(players)):
        for rest in pairings(players[1:index] + players[index + 1 :]):
            yield [(players[0], players[index]), *rest]


@pytest.mark.parametrize("players", [4, 6, 8, 10])
def test_with_two_seats_no_pairing_has_fewer_repeats(players):
    for tables, tallies in rounds(players, (2,), 2, players + 1):
        repeats = [
            sum(tallies[a].met[b] for a, b in each) for each in (tables, *pairings(list(range(players))))
        ]
        assert repeats[0] == min(repeats)


def test_larger_tables_avoid_repeats_and_share_first_moves():
    for tables, tallies in rounds(36, (4,), 4, 3):
        assert not any(tallies[a].met[b] for table in tables for a, b in itertools.combinations(table, 2))
        assert all(tallies[t[0]].first_moves == min(tallies[p].first_moves for p in t) for t in tables)


@pytest.mark.parametrize("seats", range(2, 6))
def test_every_table_averages_the_same_whatever_its_size_or_ties(seats):
    for places in itertools.product(range(1, seats + 1), repeat=seats):
        earned = [points(place, places) for place in places]
        assert 2 * sum(earned) == WIN * seats
        assert all(
            (a < b) == (x > y)
            for (a, x), (b, y) in itertools.permutations(zip(places, earned, strict=True), 2)
        )


def test_a_forfeit_earns_nothing_and_ties_break_by_opposition():
    assert [points(place, [1, FORFEIT, FORFEIT]) for place in (1, FORFEIT)] == [WIN, 0]
    sittings = [Sitting(pair, [1, 2]) for pair in ([3, 2], [1, 0], [3, 1], [2, 4], [0, 5])]
    assert ranking(range(6), tally(sittings)) == [3, 1, 2, 0, 4, 5]


def test_the_top_half_goes_through_with_enough_for_a_table():
    last = [Sitting([0, 1, 2], [2, 1, 3]), Sitting([3, 4, 5], [1, 1, FORFEIT])]
    assert going_through(last, [4, 1, 3, 0, 2, 5], 2) == [4, 1]
    assert going_through(last, [4, 1, 3, 0, 2, 5], 3) == [4, 1, 3]
    assert going_through(last, [4, 3, 0, 2, 5], 2) == [4, 0]
