import pytest

import ai
from ai.games.bossmonster.outlook import chance_of_winning
from rules.games.bossmonster import GAME
from rules.games.bossmonster.effects import CLERIC, THIEF
from rules.games.bossmonster.model import PASS
from tests.games.bossmonster.staging import build, cast, position, to_room


def choice(state, seat, level):
    return ai.choose(GAME, GAME.view(state, seat), level, 1, 120)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_builds_the_room_that_kills_what_it_lures(level):
    state = position(["Ghoul Choir"], [], hands=[["Spike Stairs"]], town=[(CLERIC, 4), (THIEF, 4)])
    assert choice(state, 0, level) == build("Spike Stairs")


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("health", "move"), [(11, cast("Ember Blast")), (13, PASS)])
def test_it_casts_a_spell_only_when_that_turns_the_raid(level, health, move):
    state = position(["Doom Organ"] * 2, [], hands=[["Ember Blast"]], town=[(CLERIC, health)])
    assert choice(to_room(state, 0, 2), 0, level) == move


def test_souls_help_and_wounds_hurt_and_the_order_of_the_heroes_to_come_is_not_read():
    state = position(["Doom Organ"], ["Ogre Kitchen"], ["Slime Vat"])
    even = chance_of_winning(state, 0)
    assert sum(chance_of_winning(state, seat) for seat in range(3)) == pytest.approx(1)
    state.heroes[-17:] = state.heroes[-17:][::-1]
    assert chance_of_winning(state, 0) == pytest.approx(even)
    state.table.dungeons[0].wounds = 1
    assert chance_of_winning(state, 0) < even
    state.table.dungeons[0].souls = 2
    assert chance_of_winning(state, 0) > even
