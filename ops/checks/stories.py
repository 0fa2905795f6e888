"""Checks that a game tells what happened, shows its results, and can be played in words."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from cogs.looks import LOOKS
from ops.checks.kit import (
    AWKWARD_NAMES,
    NAMES,
    Facts,
    check,
    copy,
    positions,
    random_match,
    variants,
)
from ops.checks.looks import check_legible, check_words
from rules import AnyGame
from rules.undo import teaches_nothing
from storage.records import LoggedMove
from ui.art import glyphs, paint
from ui.art.canvas import Canvas
from ui.choices import follow, scene_of, tree
from ui.chronicle import Chronicle, last_turn
from ui.layouts.scenes import table_words
from ui.look import AnyLook
from ui.recap import recap, summary
from ui.story import Weight

MOST_MOVES = 250


def watched(game: AnyGame, players: int, seed: int, **options: Any) -> Iterator[Any]:
    """Yields a random match's chronicle, state before and state after, at each move."""
    chronicle = Chronicle(game, game.start(players, seed, **options), [])
    for _, seat, move in random_match(game, players, seed, **options):
        if seat is not None:
            before = game.load(chronicle.packed)
            chronicle.extend([LoggedMove(seat, game.dump_move(move), "person")])
            yield chronicle, before, game.load(chronicle.packed)


def drawn(canvas: Canvas) -> Any:
    """What it shows, in whatever order it was drawn."""
    return Counter(canvas.sprite().parts)


def canvases(look: AnyLook, public: Any, scene: Any) -> Any:
    return [*look.table(public), look.hand(scene)]


@check("table")
def each_event_is_told_to_each_seat_and_marks_what_it_changed(
    game: AnyGame, players: int, facts: Facts
) -> None:
    """`tell` or `story` must say something of every move to every reader, and mark only pieces that a
    picture has."""
    look, names = LOOKS[game.id], NAMES[:players]
    options, marked, changed = variants(game)[players % len(variants(game))], 0, 0
    for chronicle, before, after in watched(game, players, 41, **options):
        if (number := len(chronicle) - 1) > MOST_MOVES and game.to_act(after):
            continue
        public = scene_of(game, after, None, names)
        told = look.tell(chronicle.passage(number, public))
        check_words([line.text for line in told], 3000)
        assert all("{names}" in line.together and line.seat is not None for line in told if line.together)
        if game.passing(before, chronicle.seats[number]) is None:
            assert told, f"move {number + 1} is not told"
        for seat in range(players):
            mine = look.tell(chronicle.passage(number, scene_of(game, after, seat, names)))
            assert len(mine) >= len(told), "a seat is told less than a spectator"
        if pieces := {piece for line in told for piece in line.pieces}:
            changed += 1
            marked += any(pieces & canvas.pieces.keys() for canvas in look.table(public))
    assert marked > 0.6 * changed or not (changed or look.glyphs), (
        "too few of the marked pieces are in the table"
    )


@check("table")
def each_result_is_shown_to_each_seat_until_they_move(game: AnyGame, players: int, facts: Facts) -> None:
    """Each round that ends needs one `Moment`, legible and with words."""
    look, results = LOOKS[game.id], 0
    for chronicle, before, after in watched(game, players, 42):
        ended = facts.results_so_far(after) - facts.results_so_far(before)
        names = (AWKWARD_NAMES if results % 2 else NAMES)[:players]
        public = scene_of(game, after, None, names)
        moments = look.moments(chronicle.passage(len(chronicle) - 1, public))
        assert len(moments) == ended or not facts.counts_results or (public.result and len(moments) <= ended)
        for moment in moments:
            check_legible(moment.picture)
            check_words(moment.words, 1800)
        for seat in range(players) if moments else ():
            scene = scene_of(game, after, seat, names)
            start = last_turn(chronicle.seats, chronicle.movers, seat, own=True)
            since = recap(look, chronicle, start, scene, public)
            assert since.moments[-1].words == tuple(moments[-1].words)
            own = {
                line.text for line in since.lines if line.weight == Weight.OWN_RESULT and not line.together
            }
            assert own <= set(summary(since.lines, scene, look.story_lines)[0])
        results += bool(moments)
    assert results or not facts.results_so_far(after)


@check("table")
def what_is_told_keeps_secrets(game: AnyGame, players: int, facts: Facts) -> None:
    """What a reader is told of a move must not depend on what they cannot see. Announce only what is
    public."""
    """One move is made in two states that look the same. If they still look the same, so must the telling."""
    look, names, rng, compared = LOOKS[game.id], NAMES[:players], random.Random(players), 0
    for state in positions(game, players, 43, 40)[:-1]:
        mover = game.to_act(state)[0]
        for reader in (None, (mover + 1) % players):
            other, seen = copy(game, state), []
            facts.disguise(other, reader, rng)
            if not game.moves(other, mover):
                continue
            move = rng.choice(game.moves(state, mover))
            for each in (state, other):
                legal = game.moves(each, mover)
                made = LoggedMove(
                    mover, game.dump_move(move if move in legal else rng.choice(legal)), "person"
                )
                chronicle = Chronicle(game, copy(game, each), [made])
                after = game.load(chronicle.packed)
                told = recap(
                    look,
                    chronicle,
                    0,
                    scene_of(game, after, reader, names),
                    scene_of(game, after, None, names),
                )
                seen.append((game.view(after, reader), facts.results_so_far(after), told))
            if seen[0][:2] == seen[1][:2] and seen[0][1] == facts.results_so_far(state):
                compared += 1
                assert seen[0][2] == seen[1][2]


@check("table")
def positions_whose_pictures_differ_differ_in_words(game: AnyGame, players: int, facts: Facts) -> None:
    """`describe_table` and `describe_hand` must say all that the pictures show, since text mode has
    nothing else."""
    look, names, rng = LOOKS[game.id], NAMES[:players], random.Random(players)
    tables: dict[Any, Any] = {}
    hands: dict[Any, Any] = {}
    for state in positions(game, players, 44, 14)[:-1]:
        seat = game.to_act(state)[0]
        moves = list(game.moves(state, seat))
        siblings = [game.apply(copy(game, state), seat, m) for m in rng.sample(moves, min(5, len(moves)))]
        for each in (state, *siblings, game.sample(game.view(state, None), 1)):
            public, scene = (scene_of(game, each, reader, names) for reader in (None, seat))
            words, pictures = tuple(table_words(look, public)), [drawn(c) for c in look.table(public)]
            assert tables.setdefault(words, pictures) == pictures, words
            offered = [step.label for move in scene.moves for step in look.steps(scene, move)]
            words = (*words, *look.describe_hand(scene), *look.advice(scene), *offered)
            picture = drawn(look.hand(scene))
            assert hands.setdefault(words, picture) == picture, words


@check("table")
def steps_have_keys_targets_and_glyphs(game: AnyGame, players: int, facts: Facts) -> None:
    """Each step's key must be its own and hold no name, its target a piece of a picture, and its glyph
    one of the look's."""
    look, names, rng = LOOKS[game.id], NAMES[:players], random.Random(players)
    known, used, targeted = {glyph.name for glyph in look.glyphs}, set(), 0
    for state in positions(game, players, 45, 20)[:-1]:
        seat = rng.choice(game.to_act(state))
        public, draft = scene_of(game, state, None, names), follow(game, look, state, seat, names)
        renamed = scene_of(game, state, seat, AWKWARD_NAMES[:players])
        assert [step.key for step in tree(look, renamed).next] == [
            step.key for step in tree(look, draft.scene).next
        ]
        while not draft.moves:
            pieces = {name for canvas in canvases(look, public, draft.scene) for name in canvas.pieces}
            assert len({(step.key or (step.ask, step.label)) for step in draft.offers}) == len(draft.offers)
            assert {step.target for step in draft.offers if step.target} <= pieces
            assert len({(step.ask, step.glyph, step.short or step.label) for step in draft.offers}) == len(
                draft.offers
            )
            targeted += any(step.target for step in draft.offers)
            used |= {step.glyph for step in draft.offers if step.glyph}
            draft = follow(game, look, state, seat, names, (*draft.path, rng.randrange(len(draft.offers))))
    assert used <= known and (not known or (targeted and used)), (
        "its glyphs are unused, or no step has a target"
    )


@check("game")
def glyphs_are_fit_to_be_emoji(game: AnyGame, players: int, facts: Facts) -> None:
    """A look may have up to 40 glyphs, each at most 128 pixels square, named in lower-case words."""
    found = LOOKS[game.id].glyphs
    assert len({glyph.name for glyph in found}) == len(found) <= 40
    for name, sprite in found:
        assert re.fullmatch(r"[a-z][a-z0-9_]{1,27}", name) and max(sprite.width, sprite.height) <= glyphs.SIDE
        assert len(paint.cutout(sprite)) < 256 * 1024


@check("table")
def a_move_that_can_be_taken_back_shows_the_same_on_many_more_deals(
    game: AnyGame, players: int, facts: Facts
) -> None:
    """This move could be undone, yet it can show its maker a secret. Name it in `may_expose`, or raise
    `undo_deals`."""
    rng, orders = random.Random(players), [next(iter(game.orders), "")] * players
    for state in positions(game, players, 46, 12)[:-1]:
        seat = rng.choice(game.to_act(state))
        view, move = game.view(state, seat), rng.choice(game.moves(state, seat))
        after = game.apply(copy(game, state), seat, move)
        if teaches_nothing(game, view, [move], after, orders):
            assert teaches_nothing(game, view, [move], after, orders, deals=150), move


@check("table")
def a_move_is_plainly_forced_only_where_every_deal_forces_it(
    game: AnyGame, players: int, facts: Facts
) -> None:
    """`forced` must give a legal move, and `plainly_forced` must hold only if a spectator can be sure of
    it."""
    order = next(iter(game.orders), "")
    for state, seat, _ in random_match(game, players, 47):
        if seat is None:
            break
        forced = game.forced(state, seat, order)
        assert forced is None or forced in game.moves(state, seat)
        if game.plainly_forced(public := game.view(state, None), seat):
            deals = [state, *(game.sample(public, seed) for seed in range(20))]
            assert all(game.forced(each, seat, order) is not None for each in deals)


@check("game")
def a_lesson_leads_into_a_match_that_can_be_dealt(game: AnyGame, players: int, facts: Facts) -> None:
    """The lesson's `players` and `options` must be ones that the game has."""
    look = LOOKS[game.id]
    assert look.game.to_act(look.game.start(look.lesson.players, 1, **look.lesson.options))
