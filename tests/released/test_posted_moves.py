"""A move's control, as a release posted it, still makes that move."""

import gzip
import json
from pathlib import Path

import pytest

import rules
from cogs.looks import LOOKS
from tests.kit import NAMES, recorded_states
from ui.layouts.controls import resolve

POSTED = [
    pytest.param(edition, moves, id=f"{path.name}-{edition}")
    for path in sorted(Path(__file__).parent.glob("posted-moves-*.json.gz"))
    for edition, moves in json.loads(gzip.decompress(path.read_bytes())).items()
]


@pytest.mark.parametrize(("edition", "posted"), POSTED)
def test_a_released_control_does_what_its_label_said(edition, posted):
    game_id, _, version = edition.partition(" ")
    game = rules.edition(game_id, int(version or 1))
    states = list(recorded_states(game))
    assert posted
    for number, seat, code, moves in posted:
        draft = resolve(game, LOOKS[game.id], states[number], seat, NAMES[: game.players[-1]], code)
        assert [game.dump_move(move) for move in draft.moves] == moves
