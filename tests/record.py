"""Records a game's regression match: `python -m tests.record GAME`."""

import hashlib
import json
import sys

import msgspec

import rules
from bench.selfplay import play
from tests.kit import RECORDED

SEED = 2026


def fingerprint(game, state):
    return hashlib.sha256(game.dump(state)).hexdigest()


def record(game):
    players = game.players[-1]
    match = play(game, ["normal"] * players, SEED)
    head = {
        "version": game.version,
        "format": game.format,
        "players": players,
        "seed": SEED,
        "result": msgspec.to_builtins(match.result),
        "final_state": fingerprint(game, match.state),
    }
    moves = ",\n".join(f"[{seat},{game.dump_move(move)}]" for seat, move in match.log)
    (RECORDED / f"{game.id}.json").write_text(f'{json.dumps(head)[:-1]}, "moves": [\n{moves}\n]}}\n')


if __name__ == "__main__":
    record(rules.GAMES[sys.argv[1]])
