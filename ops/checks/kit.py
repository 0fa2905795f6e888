"""What the checks share: random matches, and what a game can tell them about itself."""

import itertools
import random
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any, Literal, TypeAlias

import msgspec

from rules import AnyGame
from rules.registry import MOST_SEATS

NAMES = ("Ada", "Bo", "Cleo", "Dev", "Esme", "Finn", *(f"Player {seat}" for seat in range(7, MOST_SEATS + 1)))
AWKWARD_NAMES = (
    "W" * 32,
    "🎉" * 32,
    "مرحبا بالعالم",
    "@everyone",
    "**x",
    "Bartholomew Featherstonehaugh",
    *NAMES[6:],
)
MOST_MOVES = 20_000


class Facts:
    """A game's module `facts` may have any of these three functions. Without them, less can be checked."""

    def __init__(self, game: AnyGame, module: ModuleType | None = None) -> None:
        self._game, self._module = game, module

    def check_conserved(self, state: Any) -> None:
        """Asserts that no card or chip has been lost or made up."""
        if given := getattr(self._module, "check_conserved", None):
            given(state)

    def disguise(self, state: Any, seat: int | None, rng: random.Random) -> None:
        """Scrambles, in place, all that the seat may not know."""
        if given := getattr(self._module, "disguise", None):
            given(state, seat, rng)
            return
        other = self._game.sample(self._game.view(state, seat), rng.getrandbits(32))
        for name, value in msgspec.structs.asdict(other).items():
            setattr(state, name, value)

    @property
    def counts_results(self) -> bool:
        return hasattr(self._module, "results_so_far")

    def results_so_far(self, state: Any) -> int:
        """How many rounds, hands or adventures have ended."""
        return int(getattr(self._module, "results_so_far", lambda _: 0)(state))


Check: TypeAlias = Callable[[AnyGame, int, Facts], None]
Scope: TypeAlias = Literal["game", "edition", "table"]
"""A check is run once, or for each edition of the rules, or for each of those at each number of seats."""
CHECKS: dict[Check, Scope] = {}


def check(scope: Scope) -> Callable[[Check], Check]:
    """Its docstring tells a game's author what it asks for."""

    def register(function: Check) -> Check:
        CHECKS[function] = scope
        return function

    return register


@contextmanager
def refuses(kind: type[Exception], match: str) -> Iterator[None]:
    try:
        yield
    except kind as error:
        assert re.search(match, str(error)), f"the refusal {str(error)!r} does not say why"
    else:
        raise AssertionError(f"{kind.__name__} was not raised")


def variants(game: AnyGame) -> Any:
    """The defaults, and then each other value of each option."""
    others = [{o.name: value} for o in game.options for value in o.choices if value != o.default]
    return [{}, *others]


def copy(game: AnyGame, state: Any) -> Any:
    return game.load(game.dump(state))


def random_match(game: AnyGame, players: int, seed: int, **options: Any) -> Iterator[Any]:
    """Yields (state, seat, move) before each move, and at last (state, None, None)."""
    rng = random.Random(seed)
    state = game.start(players, seed, **options)
    for number in itertools.count():
        assert number < MOST_MOVES, "the match does not end"
        if not (movers := game.to_act(state)):
            break
        seat = rng.choice(movers)
        move = rng.choice(game.moves(state, seat))
        yield state, seat, move
        state = game.apply(state, seat, move)
    yield state, None, None


def positions(game: AnyGame, players: int, seed: int, most: int, **options: Any) -> Any:
    """Copies of about `most` states, spread over a random match, with its first and last."""
    saved = [game.dump(state) for state, _, _ in random_match(game, players, seed, **options)]
    picked = random.Random(seed).sample(range(len(saved)), min(most, len(saved)))
    return [game.load(saved[index]) for index in sorted({0, *picked, len(saved) - 1})]
