"""The codes that friends join a lobby with no channel by."""

import re
import secrets
from collections.abc import Callable

from cachetools import TTLCache

from host import limits
from host.errors import Refusal
from rules.words import _

LETTERS, LENGTH = "23456789ABCDEFGHJKMNPQRSTVWXYZ", 8
"""None is easily taken for another. There are 6 × 10^11 codes."""


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for __ in range(LENGTH))


def as_stored(typed: str) -> str:
    """Whatever its case, and with any spaces, dashes, backticks or words around it."""
    squeezed = re.sub(r"[\W_]", "", typed[-100:]).upper()
    return squeezed[-LENGTH:]


class Guesses:
    def __init__(self, now: Callable[[], float]) -> None:
        self._wrong: TTLCache[int, int] = TTLCache(100_000, limits.WRONG_CODES_SECONDS, now)

    def make(self, user_id: int) -> None:
        """It counts as wrong until it is `forgiven`, so that a burst cannot pass the limit."""
        if self._wrong.get(user_id, 0) >= limits.WRONG_CODES:
            raise Refusal(
                _(
                    (
                        "You have tried {wrong_codes} wrong codes, which is the limit. "
                        "Try again in {wrong_codes_seconds} minutes."
                    ),
                    wrong_codes=limits.WRONG_CODES,
                    wrong_codes_seconds=limits.WRONG_CODES_SECONDS // limits.MINUTE,
                )
            )
        self._wrong[user_id] = self._wrong.get(user_id, 0) + 1

    def forgive(self, user_id: int) -> None:
        self._wrong[user_id] = max(self._wrong.get(user_id, 1) - 1, 0)
