"""Holds every game of ours to the shared suites, and to what only ours are asked for."""

import io
import json
from pathlib import Path

import msgspec
import pytest
from PIL import Image

import ai
import cogs.games
import rules
from ai.advice import advise
from cogs.looks import LOOKS
from ops.checks import Facts, trials
from ops.checks.looks import check_legible
from tests import kit
from tests.kit import EDITIONS, NAMES, every_edition, every_game, random_match
from tests.record import fingerprint
from ui.art import fonts, paint
from ui.choices import follow, scene_of
from ui.look import Look

FILES = {
    "__init__",
    "look",
    "names",
    "texts",
    "faces",
    "pictures",
    "describe",
    "story",
    "results",
    "taps",
    "hints",
    "lesson",
}
TRIALS = {
    f"{check.__name__}-{name}-{players}": (check, game, players)
    for latest in rules.GAMES.ours.values()
    for check, game, players in trials(latest)
    for name in EDITIONS
    if EDITIONS[name] is game
}


@pytest.mark.parametrize(("check", "game", "players"), TRIALS.values(), ids=list(TRIALS))
def test_check(check, game, players):
    check(game, players, Facts(game, kit.facts(game)))


@every_game
def test_it_has_all_that_the_contract_leaves_optional(game):
    look, facts = LOOKS[game.id], kit.facts(game)
    assert (
        look.glyphs and look.turns_each and facts.check_conserved and facts.disguise and facts.results_so_far
    )
    assert type(look).tell is not Look.tell and type(look).explain is not Look.explain
    state, seat, _ = next(each for each in random_match(game, 3, 1) if len(game.moves(*each[:2])) > 1)
    assert advise(game, game.view(state, seat), 1, 8).best.facts
    assert all(step.key for step in follow(game, look, state, seat, NAMES[:3]).offers)


@every_edition
def test_the_recorded_match_plays_as_it_did(game):
    match = kit.recording(game)
    log = [(seat, json.dumps(move)) for seat, move in match["moves"]]
    state = game.replay(match["players"], match["seed"], {}, log)
    assert (game.version, game.format) == (match["version"], match["format"])
    assert game.result(state) == msgspec.convert(match["result"], rules.Result)
    assert fingerprint(game, state) == match["final_state"]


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


@pytest.mark.parametrize(
    ("name", "drawn"), [("Zoë Ꮳ", "Zoë"), ("ᏣᎳᎩ", "Player 1"), ("小明 🎉", "小明 🎉"), ("Олена", "Олена")]
)
def test_a_picture_draws_only_what_its_fonts_have(name, drawn):
    assert fonts.drawable(name, "Player 1") == drawn


@every_edition
def test_a_bad_request_names_its_cause(game):
    state = game.start(game.players[0], 1)
    with pytest.raises(ValueError, match="easy, normal, hard"):
        ai.choose(game, game.view(state, game.to_act(state)[0]), "expert", 1)
    with pytest.raises(ValueError, match="no move"):
        ai.choose(game, game.view(state, None), "easy", 1)


@every_game
def test_the_same_job_has_the_same_file_name(game):
    folder = Path(cogs.games.__file__).with_name(game.id)
    assert {path.stem for path in folder.iterdir() if path.name != "__pycache__"} <= FILES
