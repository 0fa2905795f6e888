"""A short run of the crowd. `python -m tests.crowd` is a long one."""

from collections import Counter

from tests.crowd.machine import run

WORTH_REACHING = ("rated matches finished", "pauses", "votes", "erasures", "rematches", "restarts")


def test_nobody_can_spoil_a_table():
    """Any new control changes the crowd's path, so it goes on until it has been everywhere."""
    reached = Counter()
    for seed in range(1, 7):
        reached += run(seed, examples=5, steps=100)
        if all(reached[each] for each in WORTH_REACHING):
            return
    raise AssertionError(reached)
