"""Every game's pictures, words, taps and lesson."""

import io
import itertools
import random

import pytest
from PIL import Image

from cogs.looks import LOOKS
from tests import kit
from tests.kit import NAMES, every_edition, every_game, every_table, positions, variants
from ui.art import fonts, paint, theme
from ui.art.canvas import Sprite, Text
from ui.choices import follow, path_to, scene_of, tree
from ui.look import Teach

AWKWARD_NAMES = ("W" * 32, "🎉" * 32, "مرحبا بالعالم", "@everyone", "**x", "Bartholomew Featherstonehaugh")


def texts(sprite, left=0, top=0):
    """Each line of text in a picture, with its place, after checking that every part is inside."""
    for x, y, shape in sprite.parts:
        slack = shape.size // 4 if isinstance(shape, Text) else 0
        assert x >= 0 and x + shape.width <= sprite.width, f"off the side: {shape}"
        assert y >= -slack and y + shape.height <= sprite.height + slack, f"off the top or foot: {shape}"
        if isinstance(shape, Sprite):
            yield from texts(shape, left + x, top + y)
        elif isinstance(shape, Text):
            yield left + x, top + y, shape


def check_legible(canvas):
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


def check_words(lines, most):
    assert all(line and "\n" not in line for line in lines)
    assert sum(map(len, lines)) <= most


def check_taps(branch):
    if not branch.next:
        assert len(branch.moves) == 1, f"these moves have the same steps: {branch.moves}"
        return
    assert sum(len(child.moves) for child in branch.next.values()) == len(branch.moves)
    assert len({(step.ask, step.label) for step in branch.next}) == len(branch.next)
    for step, child in branch.next.items():
        assert step.ask and 0 < len(step.label) <= 80 and len(step.note) <= 100
        check_taps(child)


@every_table
def test_every_position_can_be_shown_and_every_move_reached(game, players):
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
            after = kit.copy(game, state)
            for move in draft.moves:
                after = game.apply(after, seat, move)


@every_edition
def test_the_recorded_match_is_painted(game):
    look, states = LOOKS[game.id], list(kit.recorded_states(game))
    names, tables = NAMES[: game.players[-1]], set()
    for state in [*states[:: len(states) // 5], states[-1]]:
        table = look.table(scene_of(game, state, None, names))
        for canvas in (*table, look.hand(scene_of(game, state, 0, names))):
            picture = check_legible(canvas)
            data = paint.png(picture)
            image = Image.open(io.BytesIO(data))
            assert image.size == (picture.width, picture.height)
            assert len(image.getcolors()) > 8 and len(data) < 150_000
        tables.add(paint.png(table[0].sprite()))
    assert len(tables) >= 5


@every_game
def test_the_rules_and_blurb_suit_a_phone(game):
    look = LOOKS[game.id]
    assert look.game is game
    assert 300 < len(look.rules) <= 2000
    assert len(look.blurb) <= 90
    assert all(len(option.about) <= 100 for option in game.options)


@every_game
def test_the_lesson_is_legal_and_can_be_tapped(game):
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


@pytest.mark.parametrize(
    ("name", "drawn"), [("Zoë 🎉", "Zoë"), ("🎉🎉", "Player 1"), ("小明", "Player 1"), ("Олена", "Олена")]
)
def test_a_picture_draws_only_what_its_typeface_has(name, drawn):
    assert fonts.drawable(name, "Player 1") == drawn
