"""The arithmetic of ratings."""

import itertools
from random import Random

from bench.ratings import order_found, plackett_luce
from host.skill import Skill, after_match, shown


def patterns(seats):
    for ties in itertools.product((False, True), repeat=seats - 1):
        yield list(
            itertools.accumulate(enumerate(ties, 2), lambda last, t: last if t[1] else t[0], initial=1)
        )


def test_f1_equal_newcomers_gain_in_the_order_of_their_places():
    every = [places for seats in range(2, 7) for places in patterns(seats)]
    assert len(every) == 62
    for places in every:
        gains = [shown(*skill) for skill in after_match([Skill()] * len(places), places)]
        for (place, gain), (other_place, other_gain) in itertools.permutations(
            zip(places, gains, strict=True), 2
        ):
            assert (place < other_place) == (gain > other_gain), places


def test_six_swing_no_further_than_plackett_luce_did():
    ours, old = (
        max(abs(shown(*s) - 1000) for s in rate([Skill()] * 6, [1, 2, 3, 4, 5, 6]))
        for rate in (after_match, plackett_luce)
    )
    assert ours <= old


def test_a_tie_draws_two_ratings_together():
    high, low = after_match([Skill(30, 4), Skill(20, 4)], [1, 1])
    assert 30 > high.mu > low.mu > 20


def test_ratings_find_the_stronger_player():
    assert order_found(after_match, 4, 30, Random(1)) > 0.8
