"""What Discord's refusals mean."""

import aiohttp
import discord

from ui.words import clip

NETWORK_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE = 10003, 10008
TOO_MANY_EDITS, DMS_TOO_FAST, ALREADY_ANSWERED = 30046, 40003, 40060
MISSING_PERMISSION, THREAD_ARCHIVED, THREAD_EXISTS, THREAD_LOCKED = 50013, 50083, 160004, 160005
UPLOADS_LIMITED = 400001
PATIENT_TRIES = 3
"""After this many failures in a row, a DM or a thread is done without."""
CLOSED_DMS = (50007, 50278)
_NOT_THE_MESSAGES_FAULT = (
    TOO_MANY_EDITS,
    DMS_TOO_FAST,
    ALREADY_ANSWERED,
    THREAD_ARCHIVED,
    THREAD_LOCKED,
    *CLOSED_DMS,
)


def is_passing(error: discord.HTTPException) -> bool:
    return error.code != TOO_MANY_EDITS and (
        error.status >= 500 or error.status == 429 or error.code == DMS_TOO_FAST
    )


def is_of_content(error: BaseException) -> bool:
    """Whether Discord objects to what the message holds."""
    return isinstance(error, discord.HTTPException) and (
        error.code == UPLOADS_LIMITED
        or (error.status in (400, 413) and error.code not in _NOT_THE_MESSAGES_FAULT)
    )


def details(error: BaseException) -> dict[str, object]:
    """For the log. Discord's text names the field at fault, and the rule that it broke."""
    if not isinstance(error, discord.HTTPException):
        return {"error": type(error).__name__}
    return {"status": error.status, "code": error.code, "cause": clip(" ".join(error.text.split()), 400)}
