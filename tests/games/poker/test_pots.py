import random

from rules.poker import Pot, build_pots, split_pots


def test_each_larger_stake_makes_a_side_pot_and_unmatched_chips_go_back():
    pots, returned = build_pots([2, 5, 9, 4], still_in=[0, 1, 2])
    assert pots == [Pot(8, (0, 1, 2)), Pot(8, (1, 2))]
    assert returned == [0, 0, 4, 0]


def test_odd_chips_start_on_the_dealers_left():
    merits = {0: 1, 1: 1, 2: 1}
    assert split_pots([2, 2, 2, 2], merits, first=0) == [3, 3, 2, 0]
    assert split_pots([2, 2, 2, 2], merits, first=2) == [3, 2, 3, 0]


def test_no_chip_is_made_or_lost_and_nobody_wins_more_than_they_matched():
    rng = random.Random(1)
    for _ in range(2000):
        paid = [rng.randrange(9) for _ in range(rng.randint(1, 5))]
        merits = {seat: rng.randrange(3) for seat in rng.sample(range(len(paid)), rng.randint(1, len(paid)))}
        received = split_pots(paid, merits, rng.randrange(len(paid)))
        assert sum(received) == sum(paid)
        for seat, chips in enumerate(received):
            assert (
                0
                <= chips
                <= (sum(min(stake, paid[seat]) for stake in paid) if seat in merits else paid[seat])
            )
