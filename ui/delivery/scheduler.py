"""Decides when each message is brought up to date."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress

import discord

from host import Host, Refusal
from host.errors import Lost, log, log_fault
from host.peers import Elsewhere
from host.seating import is_asked
from host.timing import SLACK, Alarm, Tasks
from storage import StorageError
from storage.errors import PassingError
from storage.records import Match
from ui.delivery.gate import Ticket
from ui.delivery.message import MatchMessages, Message
from ui.delivery.sender import MOST_REFUSALS, TROUBLE_SECONDS, Sender
from ui.delivery.tracker import Tracker
from ui.refusals import NETWORK_ERRORS, details

COMPUTER_GRACE = 0.8
"""While a computer is about to move, a redraw waits this long for its move."""
UNWATCHED_SECONDS = 60
"""The DM of someone who is playing in the channel, or is away, is redrawn at most this often."""
LONGEST_BACKOFF = 60
PATIENCE = {"turn": 0, "table": 0.5, "signpost": 0.5, "waiting": 60, "to_delete": 120}
"""Under pressure: the player whose turn it is, then tables, then other panels, then tidying."""


def _patience(message: Message, match: Match) -> float:
    if not message.user_id:
        return PATIENCE.get(message.kind, 0)
    seat = match.seat_of(message.user_id)
    urgent = message.kind == "notice" or not message.address.message_id or match.over
    return PATIENCE["turn" if urgent or (seat is not None and is_asked(match, seat)) else "waiting"]


class Scheduler:
    def __init__(self, host: Host, tracker: Tracker, sender: Sender) -> None:
        self._host, self._now, self._tracker, self._sender = host, host.clock.wall, tracker, sender
        self._tasks = Tasks()
        self._to_look_at: set[int] = set()

    async def close(self, grace: float) -> None:
        await self._tasks.close(grace)
        for messages in self._tracker:
            self.silence(messages)
            await self._tracker.save(messages)

    def silence(self, messages: MatchMessages) -> None:
        for message in messages.by_kind.values():
            if message.alarm:
                message.alarm.cancel()

    def refresh(self, match_id: int) -> None:
        if match_id not in self._to_look_at:
            self._to_look_at.add(match_id)
            self._tasks.spawn(self.look_at(match_id))

    def catch_up(self, guilds: Callable[[int], bool]) -> None:
        self._tasks.spawn(self._catch_up(guilds))

    async def _catch_up(self, guilds: Callable[[int], bool]) -> None:
        matches = self._host.store.matches
        with suppress(StorageError):  # whatever lost the database catches up again when it is back
            self._tracker.first_own_id = await matches.last_id() + 1
            for match_id in await matches.to_show(guilds):
                await self.look_at(match_id)
                # One table at a time, so that new moves are not kept waiting behind every table's pictures.
                await asyncio.sleep(0)
                async with self._sender.drawing.slot(Ticket(PATIENCE["table"])):
                    pass

    async def look_at(self, match_id: int) -> None:
        self._to_look_at.discard(match_id)
        with suppress(Lost, Elsewhere, PassingError):  # it stays marked stale
            messages = await self._tracker.get(match_id)
            self._mark_stale(messages, await self._host.keeper.get(match_id))
            await self._save_if_idle(messages)

    @asynccontextmanager
    async def holding(self, messages: MatchMessages, message: Message) -> AsyncIterator[None]:
        """Nothing else writes the message meanwhile."""
        message.holds += 1
        try:
            yield
        finally:
            message.holds -= 1
            self.refresh(messages.match_id)

    def _mark_stale(self, messages: MatchMessages, match: Match) -> None:
        messages.revision, messages.awaiting_hands = match.revision, match.awaiting_hands
        messages.board.sweep(match)
        messages.retired = messages.retired and match.notices == (messages.board.retired_at or 0)
        if not messages.retired:
            messages.board.retired_at = None
            for message in self._with_work(messages, match):
                message.stale = True
                message.ticket.change(_patience(message, match))
                self._wake(messages, message, self._delay(messages, message, match))

    def _with_work(self, messages: MatchMessages, match: Match) -> Iterator[Message]:
        board, people = messages.board, match.people

        def is_behind(message: Message) -> bool:
            return message.stale or not self._sender.is_current(messages, message, match)

        if match.wants_thread or (match.has_table and is_behind(messages.of("table"))):
            yield messages.of("table")
        if board.signpost.message_id:
            yield messages.of("signpost")
        if board.to_delete or board.old_panels:
            yield messages.of("to_delete")
        for user_id in people if match.seed or not match.has_table else ():
            if is_behind(dm := messages.of("dm", user_id)):
                yield dm
            private = board.player(user_id).private
            if private.token and private.has_token(self._now()):
                yield from filter(is_behind, [messages.of("private", user_id)])
        untold = {each.to for each in match.owed if each.serial not in board.told}
        unreached = {
            to for to, each in board.players.items() if each.dm.trouble and not each.told_of_closed_dm
        }
        held = {each.user_id for each in messages.by_kind.values() if each.kind == "notice" and each.stale}
        for user_id in untold | unreached | held:
            yield messages.of("notice", user_id)

    def _delay(self, messages: MatchMessages, message: Message, match: Match) -> float:
        if not message.address.message_id or message.kind == "notice" or match.status != "playing":
            return 0
        if message.kind == "dm" and not message.address.has_token(self._now()):
            player, seat = (
                messages.board.player(message.user_id),
                match.seats[match.seat_of(message.user_id) or 0],
            )
            if seat.away != message.away:
                message.away, message.sent_at = seat.away, 0  # losing the seat is shown at once
            reminded = seat.wait is not None and seat.wait.opened == player.pinged[0]  # it links to the DM
            if seat.away or (
                player.plays_in_channel and player.private.has_token(self._now()) and not reminded
            ):
                return message.sent_at + UNWATCHED_SECONDS - self._now()
        soon = self._host.clock.now() + SLACK
        return (
            COMPUTER_GRACE
            if any(s.wait and s.wait.computer and s.wait.due <= soon for s in match.seats)
            else 0
        )

    def _wake(self, messages: MatchMessages, message: Message, delay: float = 0) -> None:
        if delay > 0:
            message.alarm = message.alarm or Alarm(self._now, lambda: self._start(messages, message))
            message.alarm.set(self._now() + delay)
        elif not (message.failures and message.alarm and message.alarm.is_set):
            self._start(messages, message)

    def _start(self, messages: MatchMessages, message: Message) -> None:
        if message.alarm:
            message.alarm.cancel()
            message.alarm = None
        if message.stale and not (message.running or message.holds or messages.given_up):
            message.running = True
            self._tasks.spawn(self._run(messages, message))

    async def _run(self, messages: MatchMessages, message: Message) -> None:
        """Send until the message is current. Changes that come meanwhile share one more send."""
        try:
            while message.stale and not (message.holds or message.alarm or messages.given_up):
                message.stale, posts = False, message.address.posts
                moved = await self._sender.attempt(messages, message)
                message.failures = 0
                if message.address.posts != posts or (moved and message.kind == "notice"):
                    await self._tracker.save(messages)
                if message.not_before:
                    message.stale = True
                    self._wake(messages, message, max(message.not_before - self._now(), 1))
                if moved or (message.address.posts != posts and message.kind == "dm"):
                    self.refresh(messages.match_id)
                if (
                    message.address.trouble in ("forbidden", "locked")
                    and message.address.refusals < MOST_REFUSALS
                ):
                    message.stale = True
                    self._wake(
                        messages, message, max(message.address.trouble_at + TROUBLE_SECONDS - self._now(), 1)
                    )
        except (*NETWORK_ERRORS, StorageError) as error:
            log.warning("delivery delayed", match=messages.match_id, kind=message.kind, **details(error))
            message.stale, message.failures = True, message.failures + 1
            backoff = min(2 ** (message.failures - 1), LONGEST_BACKOFF)
            self._wake(
                messages, message, error.retry_after if isinstance(error, discord.RateLimited) else backoff
            )
        except (Refusal, Elsewhere):
            message.stale = False  # its server's data has been erased
        except asyncio.CancelledError:
            message.stale = True
            raise
        except Exception as error:
            log_fault("delivery failed", error, match=messages.match_id, kind=message.kind)
        finally:
            message.running = False
        await self._save_if_idle(messages)

    async def _start_clocks(self, messages: MatchMessages) -> None:
        """Once a new table and its hands have each been posted, or refused."""
        with suppress(Refusal, StorageError):
            match = await self._host.keeper.get(messages.match_id)
            if match.awaiting_hands and messages.revision == match.revision and not match.wants_thread:
                first = (each for each in messages.by_kind.values() if each.kind in ("table", "dm"))
                if all(each.address.message_id or not (each.stale or each.running) for each in first):
                    await self._host.hands_are_out(match.id)

    async def _save_if_idle(self, messages: MatchMessages) -> None:
        if messages.awaiting_hands:
            await self._start_clocks(messages)
        if not messages.is_writing:
            await self._tracker.save(messages, soon=True)
