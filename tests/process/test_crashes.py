"""A short run of the crash benchmark."""

from bench.crashes import survive


async def test_d1_no_answered_move_is_lost_or_made_twice(tmp_path):
    told = await survive(tmp_path, ["bossmonster", "decko", "heroes", "sluffoff"], 4, seed=1, finish=False)
    assert "4 kills" in told and " 0 moves" not in told
