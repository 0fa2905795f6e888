"""Every game's computer players."""

import math
import random

import pytest

import ai
from ai.advice import advise
from cogs.looks import LOOKS
from tests.kit import NAMES, copy, every_edition, every_table, facts, positions, variants
from ui.choices import scene_of


@every_table
def test_every_level_makes_legal_moves(game, players):
    options = variants(game)[players % len(variants(game))]
    for number, state in enumerate(positions(game, players, 21, 12, **options)):
        for seat in game.to_act(state):
            view = game.view(state, seat)
            for level in ai.LEVELS:
                assert ai.choose(game, view, level, number, iterations=8) in game.moves(state, seat)
            assert view == game.view(state, seat)


@every_edition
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


@every_edition
def test_a_bad_request_names_its_cause(game):
    state = game.start(game.players[0], 1)
    with pytest.raises(ValueError, match="easy, normal, hard"):
        ai.choose(game, game.view(state, game.to_act(state)[0]), "expert", 1)
    with pytest.raises(ValueError, match="no move"):
        ai.choose(game, game.view(state, None), "easy", 1)


@every_edition
def test_advice_is_explained_from_facts_about_both_moves(game):
    look, players, explained = LOOKS[game.id], game.players[1], set()
    for number, state in enumerate(positions(game, players, 23, 14)[:-1]):
        seat = game.to_act(state)[0]
        if len(moves := game.moves(state, seat)) < 2:
            continue
        view, scene = game.view(state, seat), scene_of(game, state, seat, NAMES[:players])
        for played in (None, moves[-1]):
            advice = advise(game, view, number, 24, played=played)
            pair = advice.best.move, advice.other.move
            assert pair[0] != pair[1] and all(move in moves for move in pair) and played in (None, *pair)
            assert advice.best.facts and all(math.isfinite(each.mean) for each in advice.best.facts.values())
            explained.add(told := look.explain(scene, advice))
            assert 0 < len(told) <= 240 and told.endswith(".") and "\n" not in told
    assert len(explained) > 1
