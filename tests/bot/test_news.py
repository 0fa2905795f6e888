"""A player can tell what happened, and why."""

import pytest

from host.seating import game_of
from ops.verify import check_stored, summary
from tests.kit import every_game
from tests.messages import alt_texts, labels, move_controls, text
from ui.chronicle import Chronicle, last_turn
from ui.look import Scene
from ui.positions import scene_at
from ui.recap import summary as sum_up
from ui.story import Told, Weight


@every_game
async def test_t1_all_since_ones_last_move_is_on_the_panel_or_one_tap_away(club, game):
    table, look, checked = (
        await club.start(game.id, [club.ada], computers=game.players[-1] - 1),
        club.room.looks[game.id],
        0,
    )
    for _ in range(6):
        if (match := await table.match()).over:
            break
        await table.move()
        match, panel = await table.match(), table.dm(club.ada)
        chronicle = Chronicle(game, game.start(len(match.seats), int(match.seed, 16)), await table.log())
        scene = scene_at(match, await table.state(), 0)
        since = range(last_turn(chronicle.seats, chronicle.movers, 0, own=True), len(chronicle))
        told = [line for number in since for line in look.tell(chronicle.passage(number, scene))]
        if any(line.text not in text(panel) and not line.together for line in told):
            assert "**More** has it all" in text(panel)
        more = text(club.answer(await club.press(club.ada, panel, "More")))
        assert all(line.text in more for line in told) or len(more) > 1800
        checked += len(told)
    assert checked


def test_the_summary_merges_ranks_and_never_cuts_ones_own_result():
    class View:
        seat = 0

    scene = Scene(View, ("Ada", "Bo", "Cleo"), (), None)
    checks = [
        Told(f"{name} checked.", seat=seat, together="{names} checked.")
        for seat, name in enumerate(scene.names)
    ]
    assert sum_up([*checks, Told("Bo won.", Weight.RESULT)], scene, 6) == (
        ["Bo won.", "Ada, Bo and Cleo checked."],
        False,
    )
    crowd = [Told("You lost 3.", Weight.OWN_RESULT), *(Told(f"Event {n}.", Weight.RESULT) for n in range(9))]
    assert sum_up(crowd, scene, 6) == (["You lost 3.", "Event 7.", "Event 8."], True)


async def test_t2_a_result_stays_for_each_player_until_they_move(club):
    table = await club.start(deck="party", people=[club.ada, club.bo, club.cleo])
    while not (await table.state()).table.history:
        await table.move()
    await club.restart()
    assert "Round 1 ended" in alt_texts(table.message)
    waiting = list(table.people)
    while waiting:
        assert [
            person for person in table.people if "Round 1 ended" in alt_texts(table.dm(person))
        ] == waiting
        waiting.remove(await table.move())


async def test_the_picture_marks_each_rivals_last_card_with_their_initial(club):
    table = await club.start(people=[club.ada, club.bo, club.cleo])
    movers = [await table.move() for _ in range(5)]
    match = await table.match()
    lap = await (await club.room.pages.position(match)).recap(None)
    assert list(lap.marks.values()) == [match.seat_of(person.id) for person in movers[-2:]]


async def test_a_forced_move_is_made_and_told_against_computers_but_not_in_front_of_people(club):
    alone, told = await club.start("sluffoff", [club.ada], computers=2), 0
    while (await alone.match()).moves < 70:
        assert len(game_of(await alone.match()).moves(await alone.state(), 0)) > 1
        await alone.move()
        told += "You had no choice" in text(alone.dm(club.ada))
    together, asked = await club.start("heroes"), 0
    while not (match := await together.match()).over:
        seat = match.seat_of((await together.asked())[0].id)
        asked += len(game_of(match).moves(await together.state(), seat)) == 1
        await together.move()
    assert told and asked


async def test_t8_a_replay_and_verify_give_the_tables_own_result(club):
    table = await club.start("heroes")
    await club.leave(club.bo, table)
    await table.finish()
    replay = club.answer(await club.press(club.ada, table.message, "Replay"))
    await club.press(club.ada, replay, "End")
    await club.choose(club.ada, replay, "Seen by Bo")
    assert (
        "Ada wins!" in text(replay)
        and "2nd **Bo** (left)" in text(replay)
        and "**Bo**'s cards" in text(replay)
    )
    assert "placed last" in summary(*await check_stored(club.room.store, table.id)).splitlines()[3]


async def test_t10_a_new_private_panel_removes_the_old_one(club):
    table = await club.start()
    first, second = await table.my_hand(club.ada), await table.my_hand(club.ada)
    assert first not in club.messages() and second in club.messages()


@pytest.mark.parametrize(
    ("others", "told"), [(0, "it pauses. It closes in an hour"), (1, "A computer takes your seat")]
)
async def test_t11_leaving_says_what_will_happen(club, others, told):
    table = await club.start(people=[club.ada, club.bo][: 1 + others], computers=1)
    assert told in text(club.answer(await club.more(club.ada, table, "Leave")))


async def test_t13_a_lapse_is_told_once_and_in_its_place(club):
    table = await club.start(people=[club.ada, club.bo, club.cleo])
    late, _ = await table.mover_and_other()
    await club.env.advance_time(121)
    await table.move()
    more = text(club.answer(await club.press(late, table.message, "More")))
    assert more.count("ran out of time") == 1 and more.index("ran out") < more.index(f"{late.name} played")


async def test_a_panel_has_one_row_of_side_buttons_and_the_rest_is_under_more(club):
    table = await club.start("menorah", [club.ada], computers=1)
    panel = table.dm(club.ada)
    assert [each["label"] for each in panel.components[-1]["components"]][-2:] in (
        ["Hint", "More"],
        ["Cards", "More"],
    )
    more = club.answer(await club.press(club.ada, panel, "More"))
    order, label = list(game_of(await table.match()).orders.items())[-1]
    await club.choose(club.ada, more, label)
    assert (await table.match()).seats[0].order == order and "Leave" in labels(more) and move_controls(panel)


async def test_an_upgrade_redraws_even_a_sleeping_matchs_panels(club, monkeypatch):
    table = await club.start(pace="slow")
    monkeypatch.setattr("ops.client._release_digest", lambda: 1)
    monkeypatch.setattr(type(club.room.looks["penguin"]), "emoji", "🧊")
    await club.restart()
    assert all("🧊" in text(message) for message in (table.message, table.dm(club.ada), table.dm(club.bo)))
