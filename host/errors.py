"""Refusals, which are for players, and faults, which are for the log."""

import traceback
from pathlib import PurePath

import structlog

from rules.words import _

log = structlog.get_logger("cardroom")

NOT_INSTALLED = _.later(
    "This game is no longer installed here. The match is kept, and can go on once the game is back."
)
NO_CHANNEL_LEFT = _.later(
    "Every channel that this server allows games in has been deleted. "
    "Someone with the Manage Server permission can choose others in /settings."
)


class Refusal(Exception):
    """A request that changed nothing. The message says why, in plain text."""


class Full(Refusal):
    """The lobby has no seat for this person."""


class Lost(Refusal):
    """The match is gone, or cannot be read."""


def trace(error: BaseException) -> str:
    """An error's type and frames. Its message is left out, since it could quote a hand or a token."""
    frames = traceback.extract_tb(error.__traceback__)
    places = (f"{'/'.join(PurePath(f.filename).parts[-3:])}:{f.lineno} {f.name}" for f in frames[-8:])
    return f"{type(error).__name__} at {' > '.join(places)}"


def log_fault(event: str, error: BaseException, **where: object) -> None:
    log.error(event, error=trace(error), **where)
