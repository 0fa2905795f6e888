"""People who press random controls finish every game, with restarts on the way."""

import pytest

from ops.verify import check_stored
from rules.chance import seed_hash
from tests.kit import every_game
from tests.messages import check_limits, text
from ui.choices import scene_of

RESTARTS = (7, 30)


async def play_out(club, table):
    opening = text(table.message)

    async def after_each(clicks):
        for message in (table.message, *map(table.panel, table.people)):
            check_limits(message)
        if clicks in RESTARTS:
            await club.restart()

    match = await table.finish(after_each)
    assert match.status == "finished"
    assert seed_hash(int(match.seed, 16)) in opening and match.seed not in opening
    assert match.seed in text(table.message)
    assert len(club.public()) == 1
    file, _ = await check_stored(club.room.store, table.id)
    assert file.result == match.outcome


@every_game
async def test_a_match_from_dms_alone(club, game):
    table = await club.start(game.id, computers=max(game.players[0] - 2, 0))
    await play_out(club, table)
    assert [len(club.dms(person)) for person in table.people] == [1, 1]


@every_game
@pytest.mark.one_in(4)
async def test_a_match_from_my_hand_alone(club, game):
    table = await club.start(game.id, [club.ada], computers=2)
    await table.my_hand(club.ada)
    await play_out(club, table)
    replay = club.answer(await club.press(club.ada, table.message, "Replay"))
    frames = [club.shown(replay)]
    for label in ("Next", "+10", "End"):
        await club.press(club.ada, replay, label)
        check_limits(replay)
        frames.append(club.shown(replay))
    assert frames[0] != frames[1] != frames[2] and frames[-1][1][0] == club.shown(table.message)[1][0]


@every_game
@pytest.mark.one_in(3)
async def test_a_match_in_text_mode(club, game):
    await club.prefer(club.ada, "Turn text mode on")
    table = await club.start(game.id, [club.ada], computers=game.players[-1] - 1, level="easy")

    async def after_each(clicks):
        panel = table.dm(club.ada)
        check_limits(panel)
        assert not panel.attachments
        if "Rematch" not in str(panel.components) and clicks % 5 == 0:
            scene = scene_of(game, await table.state(), 0, (await table.match()).names)
            assert all(line in text(panel) for line in club.room.looks[game.id].describe_table(scene))

    assert (await table.finish(after_each)).status == "finished"
