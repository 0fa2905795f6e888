"""All that happens with nobody clicking: clocks that end, computers' moves, and idle tables."""

import math
import secrets

from host import lobby, notices
from host.core import Core
from host.errors import Refusal, log
from host.play import level_for, pause
from host.seating import host_of
from host.thinkers import NoAnswer
from host.timing import SLACK, Alarm, Tasks
from rules.chance import Chance
from storage import StorageError
from storage.errors import Conflict
from storage.records import Match

RETRY_SECONDS = 15
UNREACHED_SECONDS = 0.5
"""How often a deadline is looked at again, until its players' clicks are known to have been arriving."""


def _passes(match: Match, now: float) -> bool:
    return any(seat.wait and (seat.wait.passes_at or math.inf) <= now for seat in match.seats)


def _luck(match: Match) -> int | None:
    """In a daily deal, the same moves get the same replies."""
    return Chance(bytes.fromhex(match.replies), match.moves).numbers(1)[0] if match.replies else None


class Timekeeper:
    def __init__(self, core: Core) -> None:
        self._core, self._clock = core, core.clock
        self._tasks = Tasks()
        self._alarm = Alarm(self._clock.now, self.start)
        self._tending: set[int] = set()
        core.keeper.listeners.append(self.schedule)

    def start(self) -> None:
        self._tasks.spawn(self._wake_due())

    def stop(self) -> None:
        self._alarm.cancel()

    async def close(self) -> None:
        await self._tasks.close()

    def schedule(self, match: Match) -> None:
        wake_at = match.wake_at
        if wake_at is None or not self._clock.running or not self._core.peers.keeps(match.guild_id):
            return
        if wake_at <= self._clock.now() + SLACK:
            self._tend_soon(match.id)
        elif self._core.enforces_deadlines:
            self._alarm.set(wake_at)

    def _tend_soon(self, match_id: int) -> None:
        if match_id not in self._tending:
            self._tending.add(match_id)
            self._tasks.spawn(self._tend(match_id))

    def _retry_later(self, error: StorageError) -> None:
        log.error("database refused", cause=str(error))
        if self._clock.running:
            self._alarm.set(self._clock.now() + RETRY_SECONDS)

    async def _wake_due(self) -> None:
        now = self._clock.now() + SLACK
        try:
            for match_id in await self._core.store.matches.due(now, self._core.peers.keeps):
                self._tend_soon(match_id)
            if (later := await self._core.store.matches.next_wake(now)) is not None and self._clock.running:
                self._alarm.set(later)
        except StorageError as error:
            self._retry_later(error)

    async def _tend(self, match_id: int) -> None:
        """Do whatever is due in a match, until nothing is."""
        peers = self._core.peers
        try:
            while self._clock.running:
                match, now = await self._core.keeper.get(match_id), self._clock.now() + SLACK
                if match.wake_at is None or match.wake_at > now or not peers.keeps(match.guild_id):
                    self.schedule(match)
                    break
                due = [
                    i for i, s in enumerate(match.seats) if s.wait and s.wait.computer and s.wait.due <= now
                ]
                if match.seed and not self._core.can_play(match):
                    async with self._core.keeper.change(match_id) as change:
                        pause(change.match, "missing", self._clock.now())
                elif due:
                    await self._move_computer(match, due[0])
                elif match.wake_at > peers.reachable_until(match.guild_id) and not _passes(match, now):
                    self._alarm.set(now + UNREACHED_SECONDS)
                    break
                elif match.status == "playing":
                    async with self._core.playing(match_id) as table:
                        table.run_clocks()
                else:
                    await self._close_if_idle(match_id)
        except Conflict:
            self._alarm.set(self._clock.now())  # another process changed it first, so look again
        except StorageError as error:
            self._retry_later(error)
        except Refusal:
            pass  # it ended, or was paused for a fault, meanwhile
        finally:
            self._tending.discard(match_id)

    async def _close_if_idle(self, match_id: int) -> None:
        async with self._core.keeper.change(match_id) as change:
            closes_at = change.match.closes_at
            if closes_at is not None and closes_at <= self._clock.now() + SLACK:
                lobby.close(change.match, "idle")
            elif (change.match.warn_at or math.inf) <= self._clock.now() + SLACK:
                change.match.warn_at = None
                notices.owe(change.match, "closing", host_of(change.match).user_id)

    async def _move_computer(self, match: Match, seat: int) -> None:
        """Think outside the match's lock, so that people's clicks never wait for a computer."""
        level = level_for(match, seat)
        async with self._core.playing(match.id) as table:
            game, match, view = table.game, table.match, table.game.view(table.state, seat)
        if (wait := match.seats[seat].wait) is None or not wait.computer:
            return
        try:
            move = await self._core.thinkers.choose(
                game, view, level, seed=_luck(match), match=match.id, move=match.moves + 1
            )
        except NoAnswer:
            move = None
        async with self._core.playing(match.id) as table:
            now = table.match.seats[seat]
            if now.wait is None or now.decision != match.seats[seat].decision:
                return
            legal = game.moves(table.state, seat)
            if move not in legal:
                if move is not None and table.match.moves != match.moves:
                    return  # someone else's move made it illegal, so think again
                move = secrets.choice(legal)
                table.tell("stumble", seat)
            table.move(seat, move, "computer")
