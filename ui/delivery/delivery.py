"""Decides when each message is brought up to date, and hands interactions' tokens to their messages."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Mapping
from contextlib import asynccontextmanager, suppress
from copy import copy
from weakref import WeakValueDictionary

import discord
import msgspec
from cachetools import LRUCache

from host import Host, Refusal
from host.errors import Lost, log, log_fault
from host.seating import is_asked
from host.timing import SLACK, Alarm, Tasks
from storage import StorageError
from storage.decoding import read_or_default
from storage.records import Match
from ui.delivery.board import TOKEN_SECONDS, Board, Kind, Line, Place, Site
from ui.delivery.courier import MOST_REFUSALS, TROUBLE_SECONDS, Courier, writing
from ui.delivery.gate import Ticket
from ui.delivery.notifier import UNSENT, untold
from ui.delivery.pages import Pages
from ui.delivery.wire import Wire
from ui.look import AnyLook
from ui.page import Page
from ui.page import page as make_page
from ui.refusals import NETWORK_ERRORS, details
from ui.render import Renderer
from ui.reply import Reply

COMPUTER_GRACE = 0.8
"""While a computer is about to move, a redraw waits this long for its move."""
UNWATCHED_SECONDS = 60
"""The DM of someone who is playing in the channel, or is away, is redrawn at most this often."""
LONGEST_BACKOFF = 60
PATIENCE = {"turn": 0, "table": 0.5, "signpost": 0.5, "waiting": 60, "litter": 120}
"""Under pressure: the player whose turn it is, then tables, then other panels, then tidying."""


def _patience(line: Line, match: Match) -> float:
    if not line.user_id:
        return PATIENCE.get(line.kind, 0)
    seat = match.seat_of(line.user_id)
    urgent = line.kind == "notice" or not line.place.message_id or match.over
    return PATIENCE["turn" if urgent or (seat is not None and is_asked(match, seat)) else "waiting"]


def _sweep(board: Board, match: Match) -> None:
    """Let go of what the match has outlived: erased people, an old channel, and notices that are no longer
    true."""
    if board.table.channel_id != match.channel_id or not match.has_table:
        if board.table.channel_id == match.parent_id and board.table.message_id == match.channel_id:
            for field in ("channel_id", "message_id", "token", "token_at", "followup"):
                setattr(board.signpost, field, getattr(board.table, field))
            board.table.message_id = 0
        board.discard(board.table)
    for user_id, desk in list(board.desks.items()):
        board.discard(desk.notice)
        if user_id not in match.people:
            if not match.seed:
                board.discard(desk.dm)  # a lobby that they are no longer in
            del board.desks[user_id]
    owed = {notice.serial for notice in match.owed}
    for serial in board.told.keys() - owed:
        if (message := board.told.pop(serial))[1] and message not in board.told.values():
            board.litter.append(message)


def _kept_of(board: Board) -> Board:
    """What a finished match needs in case its result is voided: its table, and what has been told."""
    return Board(
        Place(board.table.channel_id, board.table.message_id, board.table.posts),
        told=board.told,
        retired_at=board.retired_at,
    )


class Delivery:
    def __init__(
        self,
        client: discord.Client,
        host: Host,
        looks: Mapping[str, AnyLook],
        renderer: Renderer,
        *,
        wire: Wire | None = None,
        pages: Pages | None = None,
    ) -> None:
        self._host, self._now = host, host.clock.wall
        self.wire, self._renderer = wire or Wire(client, self._now), renderer
        self._pages = pages or Pages(host, looks, lambda *_: {})
        self._courier = Courier(host, self._pages, renderer, self.wire)
        self._tasks = Tasks()
        # A site lives while it has work or is among the recent; it can always be loaded again.
        self._sites: WeakValueDictionary[int, Site] = WeakValueDictionary()
        self._recent: LRUCache[int, Site] = LRUCache(1000)
        self._first_new_id = 2**63
        host.keeper.listeners.append(lambda match: self.refresh(match.id))
        host.privacy.forgetters.append(self._forget)

    async def close(self, grace: float) -> None:
        await self._tasks.close(grace)
        self.wire.close()
        for site in list(self._sites.values()):
            for line in site.lines.values():
                if line.alarm:
                    line.alarm.cancel()
            await self._save(site)

    async def site(self, match_id: int) -> Site:
        if (site := self._sites.get(match_id)) is None:
            match, saved = (
                await self._host.keeper.get(match_id),
                await self._host.store.matches.board(match_id),
            )
            board = read_or_default(saved, Board)
            loaded = Site(
                match_id,
                board,
                saved,
                match_id < self._first_new_id,
                retired=match.over and (not saved or board.retired_at is not None),
            )
            site = self._sites.setdefault(match_id, loaded)
        self._recent[match_id] = site
        return site

    async def table_id(self, match_id: int) -> int:
        """The id of the table's message, or 0 while it has none."""
        return (await self.site(match_id)).board.table.message_id

    async def greet(self, channel_id: int, welcome: Page) -> None:
        async with self.wire.slot("post", channel_id):
            await self.wire.post(channel_id, await self._renderer.render(welcome), f"hello{channel_id}")

    def live_panels(self, user_id: int) -> list[int]:
        """The ids of a person's private panels that are being kept current."""
        desks = (site.board.desks.get(user_id) for site in self._sites.values() if not site.retired)
        return [desk.private.message_id for desk in desks if desk]

    def refresh(self, match_id: int) -> None:
        """Bring a match's messages up to date, in the background."""
        self._tasks.spawn(self._refresh(match_id))

    def catch_up(self) -> None:
        """After downtime, redraw what was left stale, and the deadlines that have moved."""
        self._tasks.spawn(self._catch_up())

    async def _catch_up(self) -> None:
        self._first_new_id = min(self._first_new_id, await self._host.store.matches.last_id() + 1)
        for match_id in await self._host.store.matches.to_show():
            await self._refresh(match_id)
            # One table at a time, so that new moves are not kept waiting behind every table's pictures.
            await asyncio.sleep(0)
            async with self._courier.easel.slot(Ticket(PATIENCE["table"])):
                pass

    async def _forget(self, match_id: int) -> None:
        await self._refresh(match_id)
        await self._save(await self.site(match_id))

    async def _refresh(self, match_id: int) -> None:
        with suppress(Lost):
            site = await self.site(match_id)
            self._mark_stale(site, await self._host.keeper.get(match_id))
            await self._save_if_idle(site)

    def _mark_stale(self, site: Site, match: Match) -> None:
        site.revision = match.revision
        _sweep(site.board, match)
        site.retired = site.retired and match.notices == (site.board.retired_at or 0)
        if not site.retired:
            site.board.retired_at = None
            lines = [site.line("table"), site.line("signpost"), site.line("litter")]
            kinds: tuple[Kind, ...] = ("dm", "private") if match.seed or not match.has_table else ()
            lines += [site.line(kind, user_id) for user_id in match.people for kind in kinds]
            lines += [site.line("notice", to) for to in {*match.people, *(each.to for each in match.owed)}]
            for line in lines:
                if self._has_work(site, line, match):
                    line.stale = True
                    line.ticket.change(_patience(line, match))
                    self._wake(site, line, self._delay(site, line, match))

    def _has_work(self, site: Site, line: Line, match: Match) -> bool:
        if line.kind == "litter":
            return bool(site.board.litter or site.board.old_panels)
        if line.kind == "signpost":
            return bool(line.place.message_id)
        if line.kind == "private":
            return line.place.has_token(self._now())
        if line.kind == "notice":
            desk = site.board.desks.get(line.user_id)
            closed = desk is not None and bool(desk.dm.trouble) and not desk.told_of_closed_dm
            return line.stale or closed or bool(untold(site, match, line.user_id))
        return line.kind == "dm" or match.has_table

    def _delay(self, site: Site, line: Line, match: Match) -> float:
        if not line.place.message_id or line.kind == "notice" or match.status != "playing":
            return 0
        if line.kind == "dm" and not line.place.has_token(self._now()):
            desk, seat = site.board.desk(line.user_id), match.seats[match.seat_of(line.user_id) or 0]
            if seat.away != line.away:
                line.away, line.sent_at = seat.away, 0  # losing the seat is shown at once
            reminded = seat.wait is not None and seat.wait.opened == desk.pinged[0]  # it links to the DM
            if seat.away or (desk.plays_in_channel and desk.private.has_token(self._now()) and not reminded):
                return line.sent_at + UNWATCHED_SECONDS - self._now()
        soon = self._host.clock.now() + SLACK
        return (
            COMPUTER_GRACE
            if any(s.wait and s.wait.computer and s.wait.due <= soon for s in match.seats)
            else 0
        )

    def _wake(self, site: Site, line: Line, delay: float = 0) -> None:
        if delay > 0:
            line.alarm = line.alarm or Alarm(self._now, lambda: self._start(site, line))
            line.alarm.set(self._now() + delay)
        elif not (line.failures and line.alarm and line.alarm.is_set):
            self._start(site, line)

    def _start(self, site: Site, line: Line) -> None:
        if line.alarm:
            line.alarm.cancel()
            line.alarm = None
        if line.stale and not line.running and not line.holds:
            line.running = True
            self._tasks.spawn(self._run(site, line))

    async def _run(self, site: Site, line: Line) -> None:
        """Send until the message is current. Changes that come meanwhile share one more send."""
        try:
            while line.stale and not line.holds and line.alarm is None:
                line.stale, posts = False, line.place.posts
                moved = await self._courier.attempt(site, line)
                line.failures = 0
                if line.place.posts != posts or (moved and line.kind == "notice"):
                    await self._save(site)
                if line.not_before:
                    line.stale = True
                    self._wake(site, line, max(line.not_before - self._now(), 1))
                if moved or (line.place.posts != posts and line.kind == "dm"):
                    self.refresh(site.match_id)
                if line.place.trouble in ("forbidden", "locked") and line.place.refusals < MOST_REFUSALS:
                    line.stale = True
                    self._wake(site, line, max(line.place.trouble_at + TROUBLE_SECONDS - self._now(), 1))
        except (*NETWORK_ERRORS, StorageError) as error:
            log.warning("delivery delayed", match=site.match_id, kind=line.kind, **details(error))
            line.stale, line.failures = True, line.failures + 1
            backoff = min(2 ** (line.failures - 1), LONGEST_BACKOFF)
            self._wake(site, line, error.retry_after if isinstance(error, discord.RateLimited) else backoff)
        except Refusal:
            line.stale = False  # its server's data has been erased
        except asyncio.CancelledError:
            line.stale = True
            raise
        except Exception as error:
            log_fault("delivery failed", error, match=site.match_id, kind=line.kind)
        finally:
            line.running = False
        await self._save_if_idle(site)

    async def _start_clocks(self, site: Site) -> None:
        """Once a new table and its hands have each been posted, or refused."""
        lines = [line for line in site.lines.values() if line.kind in ("table", "dm")]
        with suppress(Refusal, StorageError):
            match = await self._host.keeper.get(site.match_id)
            sent = all(line.place.message_id or not (line.stale or line.running) for line in lines)
            if match.awaiting_hands and sent and site.revision == match.revision and not match.wants_thread:
                await self._host.hands_are_out(match.id)

    async def _save_if_idle(self, site: Site) -> None:
        await self._start_clocks(site)
        if not any(line.running or line.holds for line in site.lines.values()):
            await self._save(site)

    async def _save(self, site: Site) -> None:
        """Store the board, and clear the match's stale mark if every message is current."""
        try:
            async with site.saving:
                match = await self._host.keeper.get(site.match_id)
                busy = any(line.stale or line.running or line.holds for line in site.lines.values())
                shown = site.revision if not busy and site.revision == match.revision else None
                if match.over and shown is not None and not site.retired:
                    site.retired, site.board.retired_at = True, match.notices
                kept = _kept_of(site.board) if site.retired else site.board
                record = msgspec.json.encode(kept) if not site.retired or match.notices else None
                if record == site.saved and shown in (None, site.shown_revision):
                    return
                await self._host.store.matches.save_board(site.match_id, record, shown)
                site.saved, site.shown_revision = record, shown
        except (StorageError, Refusal) as error:
            log.warning("board not saved", match=site.match_id, cause=str(error))

    @asynccontextmanager
    async def _holding(self, site: Site, line: Line) -> AsyncIterator[None]:
        line.holds += 1
        try:
            yield
        finally:
            line.holds -= 1
            self.refresh(site.match_id)

    def _adopt(
        self, site: Site, line: Line, reply: Reply, message_id: int, *, followup: bool = False
    ) -> None:
        """Make a message the line's own, with the token of the interaction that can now edit it."""
        place = line.place
        if place.message_id != message_id:
            if line.kind != "private":
                site.board.discard(place)
            elif place.has_token(self._now()):
                site.board.old_panels.append(copy(place))
        place.channel_id, place.message_id, place.followup = reply.channel_id, message_id, followup
        place.token, place.token_at = reply.interaction.token, self._now()
        place.trouble, place.refusals, line.failures = "", 0, 0

    def _saw(self, site: Site, match: Match, reply: Reply) -> None:
        if reply.user_id in match.people:
            site.board.desk(reply.user_id).seen_at = self._now()
            # They have the table before them, so whatever was being held back for them has been seen.
            if (line := site.lines.get(("notice", reply.user_id))) and line.not_before:
                held = untold(site, match, reply.user_id)
                site.board.told |= {
                    each.serial: UNSENT for each in held if each.occasion not in ("turn", "nudge", "thread")
                }

    async def saw(self, match: Match, reply: Reply) -> None:
        """Someone has pressed something of this match."""
        if not match.over:
            self._saw(await self.site(match.id), match, reply)

    def _note_permissions(self, site: Site, reply: Reply) -> None:
        if reply.in_server:
            site.board.pictures = reply.interaction.app_permissions.attach_files

    @asynccontextmanager
    async def redrawing(self, reply: Reply, match_id: int) -> AsyncIterator[Site]:
        """Runs the block, and then answers the click by redrawing its message: the table or a panel.

        A panel is redrawn after a refusal too, since its player may have been looking at an old one.
        """
        site = await self.site(match_id)
        line = (
            site.line("table")
            if reply.on_public_message
            else site.line("private" if reply.in_server else "dm", reply.user_id)
        )
        async with self._holding(site, line):
            try:
                yield site
            except Refusal:
                if line.user_id:
                    await self._answer(site, line, reply)
                raise
            await self._answer(site, line, reply)

    async def _answer(self, site: Site, line: Line, reply: Reply) -> None:
        match = await self._host.keeper.get(site.match_id)
        self._saw(site, match, reply)
        leaver = line.user_id and line.user_id not in match.people
        if leaver and line.kind == "private":
            await reply.update(make_page("You have left this lobby."))
            return
        if leaver or self._is_replaced(site, line, reply) or not (line.user_id or match.has_table):
            await reply.acknowledge()
            return
        self._note_permissions(site, reply)
        page = await self._pages.current(match, site.board, line)
        async with writing(line, page):
            await reply.update(page, match=match.id, move=match.moves)
        if self._is_replaced(site, line, reply):
            line.shown = None
            return
        self._adopt(site, line, reply, reply.message_id)
        if line.user_id:
            site.board.desk(line.user_id).plays_in_channel = line.kind == "private"

    def _is_replaced(self, site: Site, line: Line, reply: Reply) -> bool:
        """Whether the click was on a copy that has given way to another. If so, it is seen to be deleted."""
        board, clicked = site.board, (reply.channel_id, reply.message_id)
        if line.kind == "private":
            return any(old.message_id == reply.message_id for old in board.old_panels)
        if reply.message_id == board.signpost.message_id or clicked in board.litter:
            return True
        if line.place.message_id in (0, reply.message_id) or line.place.trouble:
            return False
        board.litter.append(clicked)
        line.shown = None  # the copy that we know of may be the one that is gone
        return True

    async def open_panel(self, reply: Reply, match_id: int) -> None:
        """Answer with the person's panel, privately, and keep it up with the match."""
        site = await self.site(match_id)
        table = site.line("table")
        if not reply.in_server:
            if not await self._post(site, site.line("dm", reply.user_id), reply):
                site.board.discard(site.board.desk(reply.user_id).dm)
                await self._on_its_way(site, reply)
            return
        if (
            reply.message_id
            and reply.message_id == table.place.message_id
            and not table.place.has_token(self._now() + TOKEN_SECONDS / 2)
        ):
            # Answering in two parts wins a fresh token for the table as well.
            await reply.acknowledge()
            self._adopt(site, table, reply, reply.message_id)
        await self._post(site, site.line("private", reply.user_id), reply)

    async def post_table(self, reply: Reply, match_id: int) -> None:
        """Answer with the table or lobby, which replaces any earlier message of it."""
        site = await self.site(match_id)
        if not await self._post(site, site.line("table"), reply):
            site.board.discard(site.board.table)
            site.board.table.trouble = ""
            await self._on_its_way(site, reply)

    async def _on_its_way(self, site: Site, reply: Reply) -> None:
        self.refresh(site.match_id)
        if not reply.is_click:
            await reply.say("It is on its way.")

    async def start_and_show(self, reply: Reply, lobby: Match, starting: Awaitable[None]) -> None:
        """Answer with a match that starts at once, and its panel. Nothing of it is posted in between."""
        site = await self.site(lobby.id)
        async with self._holding(
            site, site.line("table" if reply.in_server else "dm", 0 if reply.in_server else reply.user_id)
        ):
            await starting
            if (await self._host.keeper.get(lobby.id)).has_table:
                await self.post_table(reply, lobby.id)
            await self.open_panel(reply, lobby.id)

    async def present(self, reply: Reply, match: Match) -> None:
        """Answer with a table that the person has just opened or joined: in public if it has a place
        there."""
        await (self.post_table if match.has_table else self.open_panel)(reply, match.id)

    async def _post(self, site: Site, line: Line, reply: Reply) -> bool:
        async with self._holding(site, line):
            match = await self._host.keeper.get(site.match_id)
            self._saw(site, match, reply)
            self._note_permissions(site, reply)
            page = await self._pages.current(match, site.board, line)
            async with writing(line, page):
                unanswered = not reply.answered
                try:
                    posted = await reply.post(
                        page, private=line.kind == "private", match=match.id, move=match.moves
                    )
                except NETWORK_ERRORS:
                    if unanswered and reply.answered:  # it may be there, with no way to learn its id
                        site.board.old_panels.append(Place(token=reply.interaction.token))
                    raise
            if posted:
                self._adopt(site, line, reply, posted[0], followup=posted[1])
                await self._save(site)
            return posted is not None

    @asynccontextmanager
    async def holding_table(self, match_id: int) -> AsyncIterator[Site]:
        """Keeps the table's message still while the block moves it."""
        site = await self.site(match_id)
        async with self._holding(site, site.line("table")):
            yield site
