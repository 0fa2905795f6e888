"""The suites that every game must pass. `cardroom check-game` runs them, and so do the project's tests."""

from collections.abc import Iterator

from ops.checks import computers, looks, rules, stories
from ops.checks.kit import CHECKS, Check, Facts
from rules import AnyGame

__all__ = ["CHECKS", "Facts", "computers", "looks", "rules", "stories", "trials"]


def trials(latest: AnyGame) -> Iterator[tuple[Check, AnyGame, int]]:
    """Each check, with each edition and number of seats that it is for."""
    for check, scope in CHECKS.items():
        for game in (latest,) if scope == "game" else (latest, *latest.earlier):
            for players in game.players if scope == "table" else game.players[:2][-1:]:
                yield check, game, players
