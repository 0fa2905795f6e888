"""What is shown and told in a match of several rounds."""

import pytest

from cogs.games.heroes import LOOK
from ops.checks.kit import AWKWARD_NAMES
from ops.checks.looks import check_legible, check_words
from ops.checks.stories import watched
from rules.games.heroes import GAME
from tests.games.heroes.facts import results_so_far
from tests.games.heroes.positions import move, position
from tests.games.heroes.test_story import own, scene, since
from ui.choices import scene_of


def test_a_rounds_end_is_a_moment_and_the_new_hand_is_not_called_drawn():
    told = since(position("R4", "P1 R2", "S11", "R6 R7", rounds=3), move("P1"), 2)
    assert told.moments[-1].words[1:] == (
        "Ada was left with rock 2: 0 + 1 = 1.",
        "Bo was left with no cards: 0 + 0 = 0.",
        "Cleo was left with rock 6 and rock 7: 0 + 2 = 2.",
    )
    assert own(told) == ["Bo played their last card, scissors 11."]
    assert [line.text for line in told.lines][-2:] == ["Bo went out in round 1.", "Bo leads round 2."]


def test_what_was_seen_in_an_earlier_round_is_no_longer_shown():
    state = GAME.apply(position("R5", "P4 S1", "R6 R7", rounds=3), 0, move("P4", rival=1))
    assert state.table.round == 2 and state.secrets[0]
    assert "secret" not in str(LOOK.describe_hand(scene(state, 0))) and "🔒" not in str(
        LOOK.glossary(scene(state, 0))
    )


@pytest.mark.parametrize("players", [2, 6])
def test_every_round_has_a_legible_moment(players):
    shown = 0
    for chronicle, before, after in watched(GAME, players, 5, rounds=3):
        public = scene_of(GAME, after, None, AWKWARD_NAMES[:players])
        moments = LOOK.moments(chronicle.passage(len(chronicle) - 1, public))
        assert len(moments) == results_so_far(after) - results_so_far(before)
        check_legible(LOOK.table(public)[0])
        for moment in moments:
            check_legible(moment.picture)
            check_words(moment.words, 1800)
            shown += 1
    assert shown == 3 and "round by round" in LOOK.ending(public)[0]
