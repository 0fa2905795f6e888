"""A move's control, as release 1 posted it, still makes that move."""

import gzip
import json
from pathlib import Path

import rules
from cogs.looks import LOOKS
from tests.kit import NAMES, every_game, recorded_states
from ui.layouts.controls import resolve

# For positions of each recorded match: the move's number, the seat, a control's code, and the moves it made.
POSTED = json.loads(gzip.decompress(Path(__file__).with_name("posted-moves-1.json.gz").read_bytes()))


@every_game
def test_a_released_control_does_what_its_label_said(game):
    game = rules.edition(game.id, 1)
    states = list(recorded_states(game))
    for number, seat, code, moves in POSTED[game.id]:
        draft = resolve(game, LOOKS[game.id], states[number], seat, NAMES[: game.players[-1]], code)
        assert [game.dump_move(move) for move in draft.moves] == moves
