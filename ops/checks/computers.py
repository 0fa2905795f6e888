"""Checks a game's computer player."""

import math
import random

import ai
from ai.advice import advise
from cogs.looks import LOOKS
from ops.checks.kit import (
    NAMES,
    Facts,
    check,
    copy,
    positions,
    variants,
)
from rules import AnyGame
from ui.choices import scene_of


@check("table")
def every_level_makes_legal_moves(game: AnyGame, players: int, facts: Facts) -> None:
    """The computer must make a legal move at every level, and leave its view as it was."""
    options = variants(game)[players % len(variants(game))]
    for number, state in enumerate(positions(game, players, 21, 12, **options)):
        for seat in game.to_act(state):
            view = game.view(state, seat)
            for level in ai.LEVELS:
                assert ai.choose(game, view, level, number, iterations=8) in game.moves(state, seat)
            assert view == game.view(state, seat)


@check("edition")
def a_move_depends_on_the_view_alone(game: AnyGame, players: int, facts: Facts) -> None:
    """The computer must choose from its view and its seed alone."""
    rng, differed = random.Random(1), 0
    for number, state in enumerate(positions(game, players, 22, 8)):
        for seat in game.to_act(state)[:1]:
            other = copy(game, state)
            facts.disguise(other, seat, rng)
            differed += other != state
            for level in ai.LEVELS:
                first, second = (
                    ai.choose(game, game.view(each, seat), level, number, iterations=24)
                    for each in (state, other)
                )
                assert first == second
    assert differed


@check("edition")
def advice_is_explained_from_facts_about_both_moves(game: AnyGame, players: int, facts: Facts) -> None:
    """`explain` must give one line of at most 240 characters for any two moves, and its facts must be
    finite."""
    look = LOOKS[game.id]
    for number, state in enumerate(positions(game, players, 23, 14)[:-1]):
        seat = game.to_act(state)[0]
        if len(moves := game.moves(state, seat)) < 2:
            continue
        view, scene = game.view(state, seat), scene_of(game, state, seat, NAMES[:players])
        for played in (None, moves[-1]):
            advice = advise(game, view, number, 24, played=played)
            pair = advice.best.move, advice.other.move
            assert pair[0] != pair[1] and all(move in moves for move in pair) and played in (None, *pair)
            assert all(math.isfinite(each.mean) for each in advice.best.facts.values())
            told = look.explain(scene, advice)
            assert 0 < len(told) <= 240 and told.endswith(".") and "\n" not in told
