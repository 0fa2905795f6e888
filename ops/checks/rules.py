"""Holds a game's rules to the contract."""

import json
import random
from collections.abc import Iterator
from typing import Any

import msgspec

import rules
from cogs.looks import LOOKS
from ops.checks.kit import (
    NAMES,
    Facts,
    check,
    copy,
    positions,
    random_match,
    refuses,
    variants,
)
from rules import AnyGame
from ui.choices import follow, scene_of

JUNK = (None, "pass", 7, (), object())


def watchers(players: int) -> Any:
    return (None, *range(players))


@check("table")
def random_matches_end_and_conserve_their_parts(game: AnyGame, players: int, facts: Facts) -> None:
    """Random play must end, with `result` only at the end, a `turn` that never falls, and places that
    match `won`."""
    tried: list[dict[str, Any]] = [{}, {}, *variants(game)]
    for seed, options in enumerate(tried):
        turn = 0
        for state, seat, _ in random_match(game, players, seed, **options):
            facts.check_conserved(state)
            assert (game.result(state) is None) == (seat is not None)
            assert game.turn(state) >= turn
            turn = game.turn(state)
        result = game.result(state)
        assert result is not None
        assert turn > 0
        assert len(result.places) == len(result.scores) == len(result.won) == players
        assert all(place == 1 + sum(p < place for p in result.places) for place in result.places)
        if game.cooperative:
            assert len(set(result.won)) == 1
        else:
            assert result.won == tuple(place == 1 for place in result.places)


@check("table")
def a_match_is_the_same_saved_at_every_move_or_replayed(game: AnyGame, players: int, facts: Facts) -> None:
    """A state and a move must come back equal from `dump` and `load`, and all luck must come from
    `state.chance`."""
    seed = 2**255 + players
    reloaded, log = game.start(players, seed), []
    for state, seat, move in random_match(game, players, seed):
        reloaded = copy(game, reloaded)
        assert reloaded == state
        if seat is not None:
            log.append((seat, game.dump_move(move)))
            assert game.load_move(log[-1][1]) == move
            reloaded = game.apply(reloaded, seat, move)
    assert game.replay(players, seed, {}, log) == state
    assert game.start(players, seed + 1) != game.start(players, seed)


@check("table")
def a_sample_fits_its_view_and_can_be_played(game: AnyGame, players: int, facts: Facts) -> None:
    """`sample(view, seed)` must deal a playable state that gives that very view, and must not share
    anything with it."""
    for number, state in enumerate(positions(game, players, 11, 30, **variants(game)[-1])):
        for seat in watchers(players):
            view = game.view(state, seat)
            assert view.seat == seat
            assert msgspec.msgpack.decode(msgspec.msgpack.encode(view), type=game.view_type) == view
            sample = game.sample(view, number)
            assert sample == game.sample(view, number)
            assert game.view(sample, seat) == view
            assert game.to_act(sample) == game.to_act(state)
            assert game.turn(sample) == game.turn(state)
            assert game.result(sample) == game.result(state)
            facts.check_conserved(sample)
            if seat in game.to_act(state):
                assert list(game.moves(sample, seat)) == list(game.moves(state, seat))
                assert game.passing(sample, seat) == game.passing(state, seat)
                for order in game.orders:
                    assert game.standing(sample, seat, order) == game.standing(state, seat, order)
            rng = random.Random(number)
            for _ in range(12):
                if movers := game.to_act(sample):
                    sample = game.apply(sample, movers[0], rng.choice(game.moves(sample, movers[0])))
            facts.check_conserved(sample)
            assert view == game.view(state, seat), "playing on a sample changed its view or the state"


@check("table")
def a_view_is_a_snapshot(game: AnyGame, players: int, facts: Facts) -> None:
    """A view must not change when later moves are made. Copy what it takes from the state, with `clone`."""
    earlier: list[tuple[object, bytes]] = []
    for state, seat, _ in random_match(game, players, 5):
        assert all(msgspec.msgpack.encode(view) == packed for view, packed in earlier[-3:])
        view = game.view(state, seat)
        earlier.append((view, msgspec.msgpack.encode(view)))


@check("edition")
def what_messages_are_made_from_has_no_memory(game: AnyGame, players: int, facts: Facts) -> None:
    """A view's `memory` must never reach a message, and its type, called bare, must be empty."""
    remembered = 0
    for state in positions(game, game.players[-1], 5, 40):
        for seat in watchers(game.players[-1]):
            view = game.view(state, seat)
            blank = type(view.memory)()
            remembered += view.memory != blank
            shown = scene_of(game, state, seat, NAMES[: game.players[-1]]).view
            assert shown.memory == blank and msgspec.structs.replace(shown, memory=view.memory) == view
            assert (
                seat is None
                or follow(game, LOOKS[game.id], state, seat, NAMES[: game.players[-1]]).scene.view == shown
            )
    assert remembered or not getattr(blank, "__struct_fields__", blank), (
        "its memory is never used, so nothing was shown"
    )


@check("table")
def just_the_listed_moves_are_legal_and_a_refusal_changes_nothing(
    game: AnyGame, players: int, facts: Facts
) -> None:
    """`apply` must take every move in `moves`, and refuse any other with `IllegalMove` before it changes
    anything."""
    rng = random.Random(players)
    states = positions(game, players, 7, 25)
    seen = [move for state in states for seat in game.to_act(state) for move in game.moves(state, seat)]
    for state in states:
        before = game.dump(state)
        for seat in (-1, *range(players), players):
            legal = list(game.moves(state, seat))
            assert bool(legal) == (seat in game.to_act(state))
            assert len(set(map(game.dump_move, legal))) == len(legal)
            if legal:
                automatic = [game.passing(state, seat), *(game.standing(state, seat, o) for o in game.orders)]
                assert all(move is None or move in legal for move in automatic)
            for move in rng.sample(legal, min(8, len(legal))):
                facts.check_conserved(game.apply(game.load(before), seat, move))
            for move in [*rng.sample(seen, min(40 if legal else 3, len(seen))), *JUNK]:
                if move not in legal:
                    with refuses(rules.IllegalMove, match=r"\w+ \w+"):
                        game.apply(state, seat, move)
            assert game.dump(state) == before


def altered(value: Any) -> Iterator[Any]:
    """A stored move with one of its numbers changed, as in a file that someone has edited."""
    if type(value) is int:
        yield from (-1, value + 1, 10**6)
    for index, part in enumerate(value if isinstance(value, list) else ()):
        yield from ([*value[:index], other, *value[index + 1 :]] for other in altered(part))


@check("edition")
def an_altered_move_is_played_or_refused_and_never_crashes(game: AnyGame, players: int, facts: Facts) -> None:
    """A move from an edited file must be played, or refused with `IllegalMove`. Check each number before
    using it."""
    refused = 0
    for state, seat, move in random_match(game, game.players[-1], 9):
        for other in altered(json.loads(game.dump_move(move))) if seat is not None else ():
            try:
                facts.check_conserved(game.apply(copy(game, state), seat, game.load_move(json.dumps(other))))
            except (rules.IllegalMove, msgspec.ValidationError):
                refused += 1
    assert refused


@check("table")
def views_keep_secrets(game: AnyGame, players: int, facts: Facts) -> None:
    """A view must be the same whatever its seat cannot see: other hands, the deck, and `state.chance`."""
    rng, changed = random.Random(players), 0
    for state in positions(game, players, 3, 30)[:-1]:
        for seat in watchers(players):
            other = copy(game, state)
            facts.disguise(other, seat, rng)
            changed += other != state
            other.chance = game.start(players, 999).chance
            assert game.view(other, seat) == game.view(state, seat)
    assert changed > 10, "the disguise hides nothing"


@check("edition")
def a_bad_setup_names_its_cause(game: AnyGame, players: int, facts: Facts) -> None:
    """`start` must refuse a wrong number of players, seed or option with `BadSetup`. Override `deal`,
    not `start`."""
    players = game.players[0]
    with refuses(rules.BadSetup, match="players, not 99"):
        game.start(99, 1)
    with refuses(rules.BadSetup, match="seed"):
        game.start(players, -1)
    with refuses(rules.BadSetup, match="no option called 'wings'"):
        game.start(players, 1, wings=2)
    for option in game.options:
        with refuses(rules.BadSetup, match=option.name):
            game.start(players, 1, **{option.name: "sideways"})
