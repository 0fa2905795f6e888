"""Keys to the live table: each is to one seat of one match, or lets someone watch for a while."""

import hashlib
import secrets
from collections.abc import Callable

from host import limits
from host.core import Core
from host.errors import NOT_INSTALLED, Lost, Refusal
from host.places import Person
from rules.words import _
from storage.links import Link
from storage.records import Match

DEAD_LINK = _.later(
    "This link has expired, or has been replaced. Live table, on Discord, gives you a new one."
)


def _has_seat(match: Match, user_id: int) -> bool:
    return any(seat.user_id == user_id and not seat.gone for seat in match.seats)


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()


class LinkVerbs(Core):
    link_listeners: list[Callable[[int], None]]
    """Each is called with a person, some of whose links may have died."""

    async def new_link(self, match_id: int, person: Person, *, replacing: bool = False) -> tuple[str, Link]:
        """A key, which cannot be had again: to their seat if they have one, and otherwise to watch."""
        match, now = await self.match(match_id, person), self.clock.wall()
        link = Link(_digest(key := secrets.token_urlsafe(32)), match_id, person.id, None)
        if not _has_seat(match, person.id):
            here = person.at is not None and person.at.channel_id in (match.channel_id, match.parent_id)
            if not match.has_table or not (
                here or await self.directory.can_see(person.id, match.guild_id, match.channel_id)
            ):
                raise Refusal(_("Only those who can see that table's channel can watch it."))
            link = link._replace(expires_at=now + limits.WATCH_LINK)
        if not self.opens(link, match):
            raise Refusal(_("That match is long over, so it has no live table. /history has its replay."))
        await self.store.links.add(link, 1 if replacing else limits.LINKS_PER_SEAT, now)
        self.links_changed(person.id)
        return key, link

    def links_changed(self, user_id: int) -> None:
        for listener in self.link_listeners:
            listener(user_id)

    def opens(self, link: Link, match: Match) -> bool:
        now = self.clock.wall()
        if link.expires_at is not None:
            return now < link.expires_at and match.has_table
        return _has_seat(match, link.user_id) and now < (match.ended_at or now) + limits.LINK_AFTER_THE_END

    async def follow_link(self, key: str) -> tuple[Link, Match]:
        if (link := await self.store.links.find(_digest(key))) is None:
            raise Lost(DEAD_LINK)
        if not self.opens(link, match := await self.keeper.get(link.match_id)):
            raise Lost(DEAD_LINK)
        if not self.can_play(match):
            raise Refusal(NOT_INSTALLED)
        return link, match

    async def links_of(self, user_id: int) -> list[Link]:
        return await self.store.links.of(user_id)
