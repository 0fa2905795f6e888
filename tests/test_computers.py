"""Every game's computer players."""

import random

import pytest

import ai
from tests.kit import copy, every_game, every_table, facts, positions, variants


@every_table
def test_every_level_makes_legal_moves(game, players):
    options = variants(game)[players % len(variants(game))]
    for number, state in enumerate(positions(game, players, 21, 12, **options)):
        for seat in game.to_act(state):
            view = game.view(state, seat)
            for level in ai.LEVELS:
                assert ai.choose(game, view, level, number, iterations=8) in game.moves(state, seat)
            assert view == game.view(state, seat)


@every_game
def test_a_move_depends_on_the_view_alone(game):
    rng, differed = random.Random(1), 0
    for number, state in enumerate(positions(game, game.players[1], 22, 8)):
        for seat in game.to_act(state)[:1]:
            other = copy(game, state)
            facts(game).disguise(other, seat, rng)
            differed += other != state
            for level in ai.LEVELS:
                first, second = (
                    ai.choose(game, game.view(each, seat), level, number, iterations=24)
                    for each in (state, other)
                )
                assert first == second
    assert differed


@every_game
def test_a_bad_request_names_its_cause(game):
    state = game.start(game.players[0], 1)
    with pytest.raises(ValueError, match="easy, normal, hard"):
        ai.choose(game, game.view(state, game.to_act(state)[0]), "expert", 1)
    with pytest.raises(ValueError, match="no move"):
        ai.choose(game, game.view(state, None), "easy", 1)
