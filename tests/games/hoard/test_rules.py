from collections import Counter

import pytest

from rules import IllegalMove
from rules.contract import forget
from rules.games.hoard import GAME
from rules.games.hoard.items import COLOURS, ERAS, KINDS, POINTS, TRAITS, tally
from rules.games.hoard.model import Keep, Salvage, Save, Steal, Turn
from tests.games.hoard.positions import LEVEL, finished, item, items, position, run
from tests.kit import random_match

DISPLAYS = (
    "red vase I, blue ring III",
    "red sword II, green bell III, green mask V",
    "yellow key II, blue book III",
)
SAVE, STEAL, KEEP = Save(item("red vase I")), Steal(1, item("red sword II")), Keep(item("red bell I"))


def opening(displays=DISPLAYS, **more):
    return position(displays, draws="red bell I, yellow mask II", **more)


def test_the_deck_has_three_of_each_kind_and_colour_and_21_of_each_era():
    assert len(set(TRAITS)) == 105
    assert Counter(traits[:2] for traits in TRAITS) == {(k, c): 3 for k in KINDS for c in COLOURS}
    assert list(tally(range(105))) == [15] * 7 + [21] * 10


@pytest.mark.parametrize(
    ("kind", "colour", "eras"), [(0, 0, [0, 1, 2]), (2, 1, [3, 4, 0]), (6, 3, [4, 0, 1])]
)
def test_an_era_follows_from_the_kind_the_colour_and_the_copy(kind, colour, eras):
    assert [ERAS.index(e) for k, c, e in TRAITS if (k, c) == (KINDS[kind], COLOURS[colour])] == eras


def test_kinds_pay_three_and_colours_and_eras_four():
    assert [[POINTS[c] for c in group] for group in (KINDS, COLOURS, ERAS)] == [[3] * 7, [4] * 5, [4] * 5]


@pytest.mark.parametrize(("players", "deck"), [(2, 100), (3, 98), (4, 96), (5, 94)])
def test_the_set_up(players, deck):
    state = GAME.start(players, 1)
    assert list(map(len, state.table.displays)) == [2] * players
    assert (state.hoards, len(state.discards), len(state.deck)) == ([[]] * players, 1, deck)
    assert {GAME.to_act(GAME.start(players, seed))[0] for seed in range(40)} == set(range(players))


def test_a_turn_saves_steals_and_draws_two():
    state = opening()
    assert GAME.moves(state, 0) == [SAVE, Save(item("blue ring III"))]
    state = run(state, SAVE)
    assert (state.hoards[0], state.table.displays[0]) == (items("red vase I"), items("blue ring III"))
    state = run(state, STEAL)
    assert state.table.displays[1] == items("green bell III, green mask V")
    assert list(GAME.moves(state, 0)) == [KEEP, Keep(item("yellow mask II"))]
    assert GAME.turn(state) == 0
    state = run(state, KEEP)
    assert state.table.displays[0] == items("blue ring III, red sword II, red bell I")
    assert state.discards == items("purple book I, yellow mask II")
    assert (GAME.to_act(state), GAME.turn(state)) == ((1,), 1)


def test_salvaging_takes_the_top_discard_and_uncovers_the_next():
    state = run(opening(discard="blue vase II, purple book I"), SAVE, Salvage())
    assert state.table.displays[0] == items("blue ring III, purple book I")
    assert GAME.view(state, None).top_discard == item("blue vase II")


def test_only_a_display_of_three_or_more_can_be_stolen_from():
    assert GAME.moves(run(opening(), SAVE), 0) == [
        Salvage(),
        *(Steal(1, each) for each in items(DISPLAYS[1])),
    ]


def test_with_nothing_to_steal_the_salvage_is_made_without_asking():
    state = run(opening(DISPLAYS[::2]), SAVE)
    assert (state.table.step, state.table.displays[0]) == ("keep", items("blue ring III, purple book I"))


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        ([], STEAL, "First save"),
        ([], Save(item("red sword II")), "not in your display"),
        ([SAVE], Save(item("blue ring III")), "Now steal"),
        ([SAVE], Steal(2, item("yellow key II")), "last two"),
        ([SAVE], Steal(1, item("yellow key II")), "not in their display"),
        ([SAVE], Steal(0, item("blue ring III")), "another player"),
        ([SAVE], Steal(-2, item("red sword II")), "another player"),
        ([SAVE], Steal(3, item("red sword II")), "another player"),
        ([SAVE, STEAL], Salvage(), "Now keep"),
        ([SAVE, STEAL], Keep(item("blue ring III")), "did not draw"),
    ],
)
def test_a_refusal_says_why(before, move, why):
    with pytest.raises(IllegalMove, match=why):
        run(opening(), *before, move)


def test_in_the_last_round_only_the_next_player_can_be_stolen_from():
    displays, far = (*DISPLAYS[:2], f"{DISPLAYS[2]}, red key IV"), Steal(2, item("red key IV"))
    assert far in GAME.moves(run(opening(displays, rounds=2), SAVE), 0)
    state = run(opening(displays, rounds=1), SAVE)
    assert GAME.moves(state, 0) == [Salvage(), *(Steal(1, each) for each in items(DISPLAYS[1]))]
    with pytest.raises(IllegalMove, match="only from the next player"):
        run(state, far)


@pytest.mark.parametrize(("players", "saves", "deck"), [(2, 12, 54), (3, 12, 28), (4, 12, 2), (5, 9, 6)])
def test_the_match_ends_with_the_last_save(players, saves, deck):
    for state, seat, _ in random_match(GAME, players, 4):
        if seat is not None and state.table.step == "save":
            assert len(GAME.moves(state, seat)) >= 2 and state.discards
    assert list(map(len, state.hoards)) == [saves] * players
    assert (GAME.turn(state), len(state.deck)) == (saves * players, deck)


def test_the_most_of_a_category_wins_it_and_tied_leaders_get_one():
    result = GAME.result(
        finished(
            "red vase I, red vase II",  # vases 3, red 4, a tie in era I
            "blue vase II, blue sword III",  # swords 3, ties in blue and era III
            "blue ring I, blue ring III",  # rings 3, ties in blue and eras I and III
        )
    )
    # The first two also tie in era II. Nobody has a mask, a key, green or era IV.
    assert (result.scores, result.places) == ((9, 6, 6), (1, 2, 2))


def test_displays_do_not_score():
    state = position(["red vase I, red vase II", "blue ring III, red sword II"], rounds=1)
    state = run(state, SAVE, Keep(state.deck[-1]), Save(item("blue ring III")))
    assert GAME.result(state).scores == (11, 11)
    assert GAME.result(state).won == (True, True)


def test_a_tie_goes_to_the_most_bonuses_won_outright():
    result = GAME.result(finished(*LEVEL))
    assert (result.scores, result.places) == ((12, 12, 10), (1, 2, 3))


def test_a_hoard_and_a_draw_are_their_owners_secret():
    state = run(opening(), SAVE, STEAL)
    mine, theirs, public = (forget(GAME.view(state, seat)) for seat in (0, 1, None))
    assert (list(mine.hoard), list(mine.drawn)) == (items("red vase I"), items("red bell I, yellow mask II"))
    for view in (theirs, public):
        assert (view.hoard, view.drawn, view.revealed, view.hoard_sizes) == ((), (), (), (1, 0, 0))


def test_a_save_is_in_the_history_until_that_players_next_turn_and_then_only_in_memory():
    state = run(opening(), SAVE, STEAL, KEEP)
    while state.table.mover != 0:
        assert GAME.view(state, None).table.latest[0].saved == SAVE.item
        state = run(state, GAME.moves(state, state.table.mover)[0])
    view = GAME.view(state, 1)
    assert view.table.latest[0] == Turn()
    assert view.memory.hoards[0] == (SAVE.item,)


def test_a_sample_keeps_what_was_seen_and_deals_the_rest_afresh():
    state = run(opening(), SAVE, STEAL)
    samples = [GAME.sample(GAME.view(state, 1), seed) for seed in range(5)]
    assert all((each.hoards, each.discards) == (state.hoards, state.discards) for each in samples)
    assert len({tuple(each.drawn) for each in samples}) == 5
