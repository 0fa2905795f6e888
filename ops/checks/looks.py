"""Checks a game's pictures, words, taps and lesson."""

import itertools
import random
from collections.abc import Iterator, Sequence
from typing import Any

from cogs.looks import LOOKS
from ops.checks.kit import (
    AWKWARD_NAMES,
    NAMES,
    Facts,
    check,
    copy,
    positions,
    variants,
)
from rules import AnyGame
from ui.art import fonts, theme
from ui.art.canvas import Canvas, Sprite, Text
from ui.choices import follow, path_to, scene_of, tree
from ui.look import Teach


def texts(sprite: Sprite, left: int = 0, top: int = 0) -> Iterator[Any]:
    """Each line of text in a picture, with its place, after checking that every part is inside."""
    for x, y, shape in sprite.parts:
        slack = shape.size // 4 if isinstance(shape, Text) else 0
        assert x >= 0 and x + shape.width <= sprite.width, f"off the side: {shape}"
        assert y >= -slack and y + shape.height <= sprite.height + slack, f"off the top or foot: {shape}"
        if isinstance(shape, Sprite):
            yield from texts(shape, left + x, top + y)
        elif isinstance(shape, Text):
            yield left + x, top + y, shape


def check_legible(canvas: Canvas) -> Any:
    picture = canvas.sprite()
    assert picture.width == theme.WIDTH and picture.height <= theme.TALLEST
    lines = list(texts(picture))
    for _, _, text in lines:
        assert text.size >= theme.SMALL, f"too small for a phone: {text}"
        assert all(map(fonts.has_glyph, text.text)), f"the typeface cannot draw {text.text!r}"
    for (x, y, a), (x2, y2, b) in itertools.combinations(lines, 2):
        across = min(x + a.width, x2 + b.width) - max(x, x2)
        apart = abs(y + a.height / 2 - y2 - b.height / 2)
        assert across <= 1 or apart >= (a.size + b.size) * 0.33, f"{a.text!r} overlaps {b.text!r}"
    return picture


def check_words(lines: Sequence[str], most: int) -> None:
    assert all(line and "\n" not in line for line in lines)
    assert sum(map(len, lines)) <= most


def check_taps(branch: Any) -> None:
    if not branch.next:
        assert len(branch.moves) == 1, f"these moves have the same steps: {branch.moves}"
        return
    assert sum(len(child.moves) for child in branch.next.values()) == len(branch.moves)
    assert len({(step.ask, step.label) for step in branch.next}) == len(branch.next)
    for step, child in branch.next.items():
        assert step.ask and 0 < len(step.label) <= 80 and len(step.note) <= 100
        check_taps(child)


@check("table")
def every_position_can_be_shown_and_every_move_reached(game: AnyGame, players: int, facts: Facts) -> None:
    """Every position must be drawn inside its picture, with no text under 22 or overlapping, and each
    move needs taps of its own."""
    look, rng = LOOKS[game.id], random.Random(players)
    options = variants(game)[players % len(variants(game))]
    for number, state in enumerate(positions(game, players, 31, 24, **options)):
        names = (AWKWARD_NAMES if number % 2 else NAMES)[:players]
        public = scene_of(game, state, None, names)
        assert 1 <= len([check_legible(canvas) for canvas in look.table(public)]) <= 5
        check_words(look.describe_table(public), 2400)
        check_words([look.headline(public), *(look.standing(public, s) for s in range(players))], 500)
        check_words(look.story(public), 4000)
        check_words([text for _, text in look.glossary(public)], 12_000)
        if public.result:
            assert look.ending(public)
            check_words(look.ending(public), 2400)
        for seat in range(players):
            draft = follow(game, look, state, seat, names)
            scene = draft.scene
            check_words([*look.describe_hand(scene), *look.advice(scene)], 1600)
            check_words(look.story(scene), 4000)
            check_legible(look.hand(scene))
            if not scene.moves:
                continue
            check_taps(tree(look, scene))
            for move in rng.sample(list(scene.moves), min(6, len(scene.moves))):
                check_words([look.reason(scene, move)], 250)
            while not draft.moves:
                path = (*draft.path, rng.randrange(len(draft.offers)))
                draft = follow(game, look, state, seat, names, path)
                check_legible(look.hand(draft.scene))
            assert path_to(game, look, state, seat, names, draft.moves) == draft.path
            after = copy(game, state)
            for move in draft.moves:
                after = game.apply(after, seat, move)


@check("game")
def the_rules_and_blurb_suit_a_phone(game: AnyGame, players: int, facts: Facts) -> None:
    """`rules` must have 300 to 2,000 characters, `blurb` at most 90, and each option's `about` at most
    100."""
    look = LOOKS[game.id]
    assert look.game is game
    assert 300 < len(look.rules) <= 2000
    assert len(look.blurb) <= 90
    assert all(len(option.about) <= 100 for option in game.options)


@check("game")
def the_lesson_is_legal_and_can_be_tapped(game: AnyGame, players: int, facts: Facts) -> None:
    """The lesson must have 4 to 10 ideas, the same deal every time, and only legal moves."""
    look = LOOKS[game.id]
    lesson = look.lesson
    state, names = lesson.deal(), NAMES[: lesson.players]
    assert state == lesson.deal()
    assert 4 <= sum(isinstance(beat, Teach) for beat in lesson.script) <= 10
    for beat in lesson.script:
        if isinstance(beat, Teach):
            check_words([beat.say, beat.otherwise], 600)
            path = path_to(game, look, state, 0, names, beat.moves)
            assert list(follow(game, look, state, 0, names, path).moves) == list(beat.moves)
            for canvas in look.table(scene_of(game, state, None, names)):
                check_legible(canvas)
            for move in beat.moves:
                state = game.apply(state, 0, move)
        else:
            state = game.apply(state, beat.seat, beat.move)
    assert lesson.closing
