"""**Live table**, which gives a link."""

from host import Refusal, limits
from host.seating import require_started
from rules.words import _
from ui.layouts.lobby import title
from ui.page import Button, Page, page, rows
from ui.reply import Reply
from ui.room import RoomCog
from ui.router import Router

TO_A_SEAT = _.later(
    "This link opens your seat, with your cards, so keep it to yourself. "
    "You can switch back here at any time."
)
REPLACED = _.later("Your earlier links to this table no longer work.")


class Live(RoomCog):
    def add_routes(self, router: Router) -> None:
        router.add(live=self.give, live_replace=self.replace)

    async def give(self, reply: Reply, match_id: int) -> None:
        await reply.post(await self._page(reply, match_id, replacing=False))

    async def replace(self, reply: Reply, match_id: int) -> None:
        await reply.show(await self._page(reply, match_id, replacing=True))

    async def _page(self, reply: Reply, match_id: int, *, replacing: bool) -> Page:
        if not self.room.web_url:
            raise Refusal(_("The live table has been turned off. The match goes on here."))
        match = await self.room.match(reply, match_id)
        require_started(match)
        async with self.host.costly(reply.user_id):
            key, link = await self.host.new_link(match_id, reply.person, replacing=replacing)
        to_watch = _(
            "This link lets anyone watch this table for {watch_link} hours.",
            watch_link=limits.WATCH_LINK // limits.HOUR,
        )
        buttons = (
            # A browser sends what follows the # to no server, so it is in no log and no referrer.
            Button(_("Watch") if link.watching else _("Open my seat"), url=f"{self.room.web_url}/#{key}"),
            Button(_("Replace my link"), f"live:replace:{match_id}"),
        )
        told = to_watch if link.watching else TO_A_SEAT
        return page(title(self.room.looks[match.game], match), _(REPLACED) * replacing, told, *rows(*buttons))
