"""Runs the matches: people's moves, clocks and computers, one thing at a time in each."""

import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import rules
from host import lobby, play
from host.errors import Refusal, log, log_fault
from host.keeper import Change, Keeper
from host.lobbies import Lobbies
from host.lobby import Person
from host.play import Play, game_of
from host.thinkers import NoAnswer, Thinkers
from host.timing import SLACK, Alarm, Clock, Tasks
from storage import StorageError, Store
from storage.records import Match

RETRY_SECONDS = 15
FAULT = "Something went wrong in this game's code. The match is kept as it was, and paused."


class Host:
    def __init__(self, store: Store, wall_clock: Callable[[], float], computer_pace: float) -> None:
        self.store = store
        self.clock = Clock(wall_clock)
        self.keeper = Keeper(store, self.clock)
        self.lobbies = Lobbies(store, self.keeper, self.clock, self._schedule)
        self.thinkers = Thinkers()
        self.enforces_deadlines = True
        self._computer_pace = computer_pace
        self._tasks = Tasks()
        self._alarm = Alarm(self.clock.now, lambda: self._tasks.spawn(self._wake_due()))
        self._tending: set[int] = set()
        self._open = False
        self.keeper.listeners.append(self._schedule)

    async def open(self) -> None:
        """Open the database. The clocks stand where they stopped, until `resume`."""
        await self.store.open()
        self._open = True
        self.clock.stop(await self.store.fact("time") or self.clock.wall())
        await self.lobbies.load()

    def resume(self) -> None:
        self.clock.start()
        self._tasks.spawn(self._wake_due())

    def suspend(self) -> None:
        self.clock.stop()
        self._alarm.cancel()

    async def stop(self) -> None:
        """End all background work. The database stays open until `store.close`."""
        self.suspend()
        await self._tasks.close()
        await self.thinkers.close()
        if self._open:
            self._open = False
            with suppress(StorageError):  # the time of the last move then stands, which is only kinder
                await self.store.set_fact("time", self.clock.now())

    async def state_of(self, match: Match) -> Any:
        """A private copy of the match's state."""
        game = game_of(match)
        if match.state_format == game.format:
            return game.load(match.state)
        moves = (await self.store.matches.log(match.id))[: match.moves]
        return game.replay(
            len(match.seats), int(match.seed, 16), match.terms.options, [(m.seat, m.move) for m in moves]
        )

    def _play(self, change: Change, state: Any) -> Play:
        return Play(change, state, self.clock.now(), self._computer_pace)

    @asynccontextmanager
    async def playing(self, match_id: int) -> AsyncIterator[Play]:
        """A running or paused match to alter. If its game's code fails, it is paused as it was."""
        try:
            async with self.keeper.change(match_id) as change:
                if change.match.status not in ("playing", "paused"):
                    raise Refusal(
                        "This match is over." if change.match.over else "This match has not started."
                    )
                table = self._play(change, await self.state_of(change.match))
                yield table
                table.settle()
        except (Refusal, StorageError):
            raise
        except Exception as error:
            async with self.keeper.change(match_id) as change:
                log_fault("game failed", error, match=match_id, move=change.match.moves + 1)
                if not change.match.over:
                    lobby.halt(change.match, "paused", "fault")
            raise Refusal(FAULT) from None

    @asynccontextmanager
    async def seated(self, match_id: int, user_id: int) -> AsyncIterator[tuple[Play, int]]:
        """Like `playing`, with the seat of the person who asks."""
        async with self.playing(match_id) as table:
            yield table, require_seat(table.match, user_id)

    async def start(self, match_id: int, person: Person) -> None:
        async with self.keeper.change(match_id) as change:
            lobby.require_open(change.match)
            lobby.require_host(change.match, person, "start the match")
            lobby.require_enough(change.match)
            self._play(change, play.deal(change.match, secrets.randbits(256))).settle()

    async def move(self, match_id: int, user_id: int, decision: int, moves: Sequence[Any]) -> None:
        """Make all of `moves` or none. If `decision` has already been made, nothing happens."""
        async with self.seated(match_id, user_id) as (table, seat):
            if not is_asked(table.match, seat, decision):
                return
            try:
                for move in moves:
                    table.move(seat, move, "person")
            except rules.IllegalMove as error:
                raise Refusal(str(error)) from None

    async def hint(self, match: Match, seat: int, view: Any) -> Any:
        """The move that `hard` would make from a view of this seat's."""
        if not match.hints:
            raise Refusal("Hints are off at this table.")
        try:
            move = await self.thinkers.choose(
                game_of(match), view, "hard", match=match.id, move=match.moves + 1
            )
        except NoAnswer:
            raise Refusal("The computer could not find a hint. Try again.") from None
        if len(match.people) > 1:
            async with self.playing(match.id) as table:
                table.tell("hint", seat)
        return move

    async def end(self, match_id: int, person: Person) -> None:
        """Close a table: a lobby, for its host; a match, for its last player; or any, for a moderator."""
        async with self.keeper.change(match_id) as change:
            match = change.match
            if match.over:
                raise Refusal("This table has already closed.")
            if match.status == "lobby" and lobby.host_of(match).user_id == person.id:
                lobby.close(match, "cancelled")
            elif is_last_player(match, person.id):
                lobby.close(match, "agreed")
            elif person.moderator:
                lobby.close(match, "moderator")
            elif match.status == "lobby":
                raise Refusal(
                    f"Only the lobby's host, {lobby.host_of(match).name}, or a moderator can cancel it."
                )
            else:
                raise Refusal("Only a moderator can end a match alone. Its players can agree to end it.")

    async def vacate(self, change: Change, seat: int) -> None:
        """Give a seat to a computer, as part of a change that is under way."""
        table = self._play(change, await self.state_of(change.match))
        table.leave(seat)
        table.settle()

    async def relocate(self, match_id: int, channel_id: int) -> None:
        async with self.keeper.change(match_id) as change:
            change.match.channel_id = channel_id

    def _schedule(self, match: Match) -> None:
        wake_at = match.wake_at
        if wake_at is None or not self.clock.running:
            return
        if wake_at <= self.clock.now() + SLACK:
            self._tend_soon(match.id)
        elif self.enforces_deadlines:
            self._alarm.set(wake_at)

    def _tend_soon(self, match_id: int) -> None:
        if match_id not in self._tending:
            self._tending.add(match_id)
            self._tasks.spawn(self._tend(match_id))

    def _retry_later(self, error: StorageError) -> None:
        log.error("database refused", cause=str(error))
        if self.clock.running:
            self._alarm.set(self.clock.now() + RETRY_SECONDS)

    async def _wake_due(self) -> None:
        now = self.clock.now() + SLACK
        try:
            for match_id in await self.store.matches.due(now):
                self._tend_soon(match_id)
            if (later := await self.store.matches.next_wake(now)) is not None and self.clock.running:
                self._alarm.set(later)
        except StorageError as error:
            self._retry_later(error)

    async def _tend(self, match_id: int) -> None:
        """Do whatever is due in a match, until nothing is."""
        try:
            while self.clock.running:
                match, now = await self.keeper.get(match_id), self.clock.now() + SLACK
                if match.wake_at is None or match.wake_at > now:
                    self._schedule(match)
                    break
                due = [
                    i for i, s in enumerate(match.seats) if s.wait and s.wait.computer and s.wait.due <= now
                ]
                if due:
                    await self._move_computer(match, due[0])
                elif match.status == "playing":
                    async with self.playing(match_id) as table:
                        table.run_clocks()
                else:
                    await self._close_if_idle(match_id)
        except StorageError as error:
            self._retry_later(error)
        except Refusal:
            pass  # it ended, or was paused for a fault, meanwhile
        finally:
            self._tending.discard(match_id)

    async def _close_if_idle(self, match_id: int) -> None:
        async with self.keeper.change(match_id) as change:
            closes_at = change.match.closes_at
            if closes_at is not None and closes_at <= self.clock.now() + SLACK:
                lobby.close(change.match, "idle")

    async def _move_computer(self, match: Match, seat: int) -> None:
        """Think outside the match's lock, so that people's clicks never wait for a computer."""
        level = match.terms.level if match.seats[seat].user_id is None else "normal"
        async with self.playing(match.id) as table:
            game, match, view = table.game, table.match, table.game.view(table.state, seat)
        if (wait := match.seats[seat].wait) is None or not wait.computer:
            return
        try:
            move = await self.thinkers.choose(game, view, level, match=match.id, move=match.moves + 1)
        except NoAnswer:
            move = None
        async with self.playing(match.id) as table:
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


def require_seat(match: Match, user_id: int) -> int:
    seat = match.seat_of(user_id)
    if seat is None:
        raise Refusal(
            f"Only the players at this table can do that: {', '.join(match.names)}. "
            f"Open your own with /{match.game} play."
        )
    return seat


def is_last_player(match: Match, user_id: int) -> bool:
    """Whether every other person at the table has left it."""
    return user_id in match.people and all(
        s.away == "left" or s.user_id in (None, user_id) for s in match.seats
    )


def is_asked(match: Match, seat: int, decision: int | None = None) -> bool:
    """Whether the table is waiting for the person in this seat; and for `decision`, if given."""
    place = match.seats[seat]
    return place.wait is not None and not place.wait.computer and decision in (None, place.decision)
