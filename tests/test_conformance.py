"""Holds every game, at every number of seats, to the contract."""

import json
import random

import msgspec
import pytest

import rules
from cogs.looks import LOOKS
from tests import kit
from tests.kit import copy, every_edition, every_table, facts, positions, random_match, variants
from tests.record import fingerprint
from ui.choices import follow, scene_of

JUNK = (None, "pass", 7, (), object())


def watchers(players):
    return (None, *range(players))


@every_table
def test_random_matches_end_and_conserve_their_parts(game, players):
    for seed, options in enumerate([{}, {}, *variants(game)]):
        turn = 0
        for state, seat, _ in random_match(game, players, seed, **options):
            facts(game).check_conserved(state)
            assert (game.result(state) is None) == (seat is not None)
            assert game.turn(state) >= turn
            turn = game.turn(state)
        result = game.result(state)
        assert turn > 0
        assert len(result.places) == len(result.scores) == len(result.won) == players
        assert all(place == 1 + sum(p < place for p in result.places) for place in result.places)
        if game.cooperative:
            assert len(set(result.won)) == 1
        else:
            assert result.won == tuple(place == 1 for place in result.places)


@every_table
def test_a_match_is_the_same_saved_at_every_move_or_replayed(game, players):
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


@every_table
def test_a_sample_fits_its_view_and_can_be_played(game, players):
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
            facts(game).check_conserved(sample)
            if seat in game.to_act(state):
                assert list(game.moves(sample, seat)) == list(game.moves(state, seat))
                assert game.passing(sample, seat) == game.passing(state, seat)
                for order in game.orders:
                    assert game.standing(sample, seat, order) == game.standing(state, seat, order)
            rng = random.Random(number)
            for _ in range(12):
                if movers := game.to_act(sample):
                    sample = game.apply(sample, movers[0], rng.choice(game.moves(sample, movers[0])))
            facts(game).check_conserved(sample)
            assert view == game.view(state, seat), "playing on a sample changed its view or the state"


@every_table
def test_a_view_is_a_snapshot(game, players):
    earlier = []
    for state, seat, _ in random_match(game, players, 5):
        assert all(msgspec.msgpack.encode(view) == packed for view, packed in earlier[-3:])
        view = game.view(state, seat)
        earlier.append((view, msgspec.msgpack.encode(view)))


@every_edition
def test_what_messages_are_made_from_has_no_memory(game):
    remembered = 0
    for state in positions(game, game.players[-1], 5, 40):
        for seat in watchers(game.players[-1]):
            view = game.view(state, seat)
            blank = type(view.memory)()
            remembered += view.memory != blank
            shown = scene_of(game, state, seat, kit.NAMES[: game.players[-1]]).view
            assert shown.memory == blank and msgspec.structs.replace(shown, memory=view.memory) == view
            assert (
                seat is None
                or follow(game, LOOKS[game.id], state, seat, kit.NAMES[: game.players[-1]]).scene.view
                == shown
            )
    assert remembered or not getattr(blank, "__struct_fields__", blank), (
        "its memory is never used, so nothing was shown"
    )


@every_table
def test_just_the_listed_moves_are_legal_and_a_refusal_changes_nothing(game, players):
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
                facts(game).check_conserved(game.apply(game.load(before), seat, move))
            for move in [*rng.sample(seen, min(40 if legal else 3, len(seen))), *JUNK]:
                if move not in legal:
                    with pytest.raises(rules.IllegalMove, match=r"\w+ \w+"):
                        game.apply(state, seat, move)
            assert game.dump(state) == before


def altered(value):
    """A stored move with one of its numbers changed, as in a file that someone has edited."""
    if type(value) is int:
        yield from (-1, value + 1, 10**6)
    for index, part in enumerate(value if isinstance(value, list) else ()):
        yield from ([*value[:index], other, *value[index + 1 :]] for other in altered(part))


@every_edition
def test_an_altered_move_is_played_or_refused_and_never_crashes(game):
    refused = 0
    for state, seat, move in random_match(game, game.players[-1], 9):
        for other in altered(json.loads(game.dump_move(move))) if seat is not None else ():
            try:
                facts(game).check_conserved(
                    game.apply(copy(game, state), seat, game.load_move(json.dumps(other)))
                )
            except (rules.IllegalMove, msgspec.ValidationError):
                refused += 1
    assert refused


@every_table
def test_views_keep_secrets(game, players):
    rng, changed = random.Random(players), 0
    for state in positions(game, players, 3, 30)[:-1]:
        for seat in watchers(players):
            other = copy(game, state)
            facts(game).disguise(other, seat, rng)
            changed += other != state
            other.chance = game.start(players, 999).chance
            assert game.view(other, seat) == game.view(state, seat)
    assert changed > 10, "the disguise hides nothing"


@every_edition
def test_the_recorded_match_plays_as_it_did(game):
    match = kit.recording(game)
    log = [(seat, json.dumps(move)) for seat, move in match["moves"]]
    state = game.replay(match["players"], match["seed"], {}, log)
    assert (game.version, game.format) == (match["version"], match["format"])
    assert game.result(state) == msgspec.convert(match["result"], rules.Result)
    assert fingerprint(game, state) == match["final_state"]


@every_edition
def test_a_bad_setup_names_its_cause(game):
    players = game.players[0]
    with pytest.raises(rules.BadSetup, match="players, not 9"):
        game.start(9, 1)
    with pytest.raises(rules.BadSetup, match="seed"):
        game.start(players, -1)
    with pytest.raises(rules.BadSetup, match="no option called 'wings'"):
        game.start(players, 1, wings=2)
    for option in game.options:
        with pytest.raises(rules.BadSetup, match=option.name):
            game.start(players, 1, **{option.name: "sideways"})
