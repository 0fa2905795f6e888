"""A short run of the crowd. `python -m tests.crowd` is a long one."""

import pytest

from tests.crowd.machine import run

WORTH_REACHING = ("rated matches finished", "pauses", "votes", "erasures", "rematches", "restarts")


@pytest.mark.parametrize("seed", [1, 2])
def test_nobody_can_spoil_a_table(seed):
    reached = run(seed, examples=8, steps=100)
    assert all(reached[each] for each in WORTH_REACHING), reached
