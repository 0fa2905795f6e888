"""What the tests of every game share."""

import importlib
import json
from pathlib import Path

import pytest

import ai
import rules
from ops.checks.kit import NAMES, copy, positions, random_match, variants

__all__ = ["NAMES", "copy", "positions", "random_match", "variants"]

RECORDED = Path(__file__).parent / "recorded"

every_game = pytest.mark.parametrize("game", rules.GAMES.ours.values(), ids=list(rules.GAMES.ours))
EDITIONS = {
    game.id if game is latest else f"{game.id}-v{game.version}": game
    for latest in rules.GAMES.ours.values()
    for game in (latest, *latest.earlier)
}
every_edition = pytest.mark.parametrize("game", EDITIONS.values(), ids=list(EDITIONS))
every_table = pytest.mark.parametrize(
    ("game", "players"),
    [pytest.param(game, n, id=f"{name}-{n}") for name, game in EDITIONS.items() for n in game.players],
)


def facts(game):
    """The game's own `check_conserved(state)` and `disguise(state, seat, rng)`."""
    return importlib.import_module(f"tests.games.{game.id}.facts")


def planned(game, look, state, seat, rng):
    """What `normal` would do in one go: any tentative moves, and the one that confirms them."""
    state, moves = copy(game, state), []
    while not moves or look.tentative(moves[-1]):
        moves.append(ai.choose(game, game.view(state, seat), "normal", rng.getrandbits(64)))
        state = game.apply(state, seat, moves[-1])
    return moves


def recording(game):
    name = next(name for name, each in EDITIONS.items() if each is game)
    return json.loads((RECORDED / f"{name}.json").read_text())


def recorded_states(game):
    """A copy of each state of the game's recorded match."""
    match = recording(game)
    state = game.start(match["players"], match["seed"])
    yield copy(game, state)
    for seat, move in match["moves"]:
        state = game.apply(state, seat, game.load_move(json.dumps(move)))
        yield copy(game, state)


def reshuffle(piles, rng):
    """Deal the cards of these lists among them again, in place, keeping each one's size."""
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
