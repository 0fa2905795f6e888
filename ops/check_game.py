"""`cardroom check-game`: runs the shared suites on an installed game."""

import importlib
import importlib.util
import traceback
from importlib import metadata
from pathlib import Path
from types import ModuleType

from cogs.looks import LOOKS, left_out
from ops import checks
from ops.report import Report
from rules import AnyGame
from rules.registry import GROUP


def _facts_of(game: AnyGame) -> ModuleType | None:
    for point in metadata.entry_points(group=GROUP, name=game.id):
        if game.id not in LOOKS.ours and importlib.util.find_spec(f"{point.value}.facts"):
            return importlib.import_module(f"{point.value}.facts")
    return None


def _cause(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    if isinstance(error, AssertionError):
        return str(error)[:400] or f"This does not hold: {frame.line}"
    return f"{type(error).__name__}: {str(error)[:300]} (in {Path(frame.filename).name}, line {frame.lineno})"


def check_game(game_id: str) -> int:
    report = Report()
    for package, cause in left_out().items():
        if package.partition(" ")[0] == game_id:
            report.fail(package, f"it is left out, because {cause}.")
    if game_id not in LOOKS and not report.failed:
        report.fail(game_id, f"no such game is installed. Run pip install ./cardroom-{game_id} first.")
    if report.failed:
        return 1
    module = _facts_of(latest := LOOKS[game_id].game)
    failures = dict.fromkeys(checks.CHECKS, "")
    for check, game, players in checks.trials(latest):
        try:
            if not failures[check]:
                check(game, players, checks.Facts(game, module))
        except Exception as error:
            failures[check] = f"With {players} seats, under version {game.version}: {_cause(error)}"
    for check, failure in failures.items():
        if failure:
            report.fail(game_id, f"{' '.join((check.__doc__ or '').split())}\n      {failure}")
        else:
            report.ok(game_id, check.__name__.replace("_", " "))
    return int(report.failed)
