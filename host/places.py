"""Who is asking, from where, and what the host needs to know about the chat service."""

import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from host import limits

_JOINER = "\u200d"  # holds emoji together


class Place(NamedTuple):
    """A server's channel."""

    guild_id: int
    channel_id: int
    parent_id: int = 0
    """The channel that holds it, if it is a thread."""
    made_for_a_match: bool = False
    can_hold_threads: bool = False


NOWHERE = Place(0, 0)
"""A match there is held in its players' DMs."""


class Person(NamedTuple):
    id: int
    name: str
    moderator: bool = False
    manager: bool = False
    at: Place | None = None
    """The channel that they are acting from, and so can see. `None` in a DM."""
    roles: tuple[int, ...] = ()


class Directory:
    """The chat service's answers. This one serves a host with no service: every place exists, for anyone."""

    async def find(self, guild_id: int, channel_id: int) -> Place:
        """Refuses if the channel is gone."""
        return Place(guild_id, channel_id)

    async def require_access(self, place: Place, user_id: int) -> None:
        """Refuses unless this person, who is elsewhere, could open a table there, and it could be shown."""

    def existing(self, guild_id: int, channel_ids: Collection[int]) -> tuple[int, ...]:
        return tuple(channel_ids)

    async def can_see(self, user_id: int, guild_id: int, channel_id: int) -> bool:
        return False

    async def departed(self, guild_id: int, user_ids: Collection[int]) -> set[int]:
        """Those who are known to be members no longer."""
        return set()

    async def names(self, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
        """Today's names, of as many as can be had at once."""
        return {}


def plain_name(wanted: str) -> str:
    """One line with no invisible or direction-changing characters."""
    visible = "".join(c for c in wanted if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join(visible.split())[: limits.NAME_LENGTH].strip(f" {_JOINER}") or "Player"
