"""What a search found about one decision, as facts. A computer makes them, and a look puts them in words."""

from typing import Any, Generic, NamedTuple

import msgspec

from rules.contract import AnyGame, M

SURE = 3
"""Standard errors."""
SMALL = 0.06
"""A gain under this share of what luck alone moves the outcome by is not worth a word."""


class Estimate(NamedTuple):
    mean: float
    error: float
    """The standard error of the mean."""


class Line(msgspec.Struct, Generic[M], frozen=True):
    move: M
    facts: dict[str, Estimate]
    """The averages of `Player.measure` and `Player.study`."""

    def __getitem__(self, name: str) -> float:
        return self.facts[name].mean


class Advice(msgspec.Struct, Generic[M], frozen=True):
    """Two moves, tried on the same deals. These are fresh deals, so choosing the two has not flattered
    them."""

    best: Line[M]
    other: Line[M]
    """The next best; or in a review, the move that was made."""
    edges: dict[str, Estimate]
    """For each fact that both have, `best` less `other`. Its error is far less than theirs."""
    gain: Estimate
    """Likewise for `Player.evaluate`."""
    spread: float
    """The standard deviation of `Player.evaluate` from deal to deal."""
    deals: int

    @property
    def close(self) -> bool:
        return self.gain.mean <= max(2 * self.gain.error, SMALL * self.spread)

    def differs(self, name: str, by: float = 0) -> bool:
        """Whether the two moves surely differ in this fact, by more than `by`."""
        mean, error = self.edges.get(name, (0, 0))
        return abs(mean) > max(2 * error, by)


def load_advice(game: AnyGame, packed: bytes) -> Advice[Any]:
    kind: Any = Advice
    advice: Advice[Any] = msgspec.msgpack.decode(packed, type=kind[game.move_type])
    return advice
