"""Takes one change at a time in each tournament, and does all that follows with nobody clicking."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import rules
from host import limits, lobby, notices, play
from host.core import Core
from host.errors import NOT_INSTALLED, Lost, Refusal, log, log_fault
from host.keeper import Change
from host.places import Place
from host.timing import SLACK, Alarm, Tasks
from host.tournaments import course
from host.tournaments.standings import fewest, next_field, next_game, seats_for, tallies
from rules.parts import clone
from rules.tournament.pairing import seat_round
from rules.words import _
from storage import StorageError
from storage.records import Match, Seat, Terms
from storage.tournaments import Round, Table, Tournament, saving

RETRY_SECONDS = 60
UNREACHED_SECONDS = 3
"""While its players' clicks have not been arriving for this long, a tournament waits."""


class Director:
    def __init__(self, core: Core, settled: Callable[[Change, Any], play.Play]) -> None:
        self._core, self._clock, self._store = core, core.clock, core.store.tournaments
        self._peers, self._play = core.peers, settled
        self._tasks, self._alarm = Tasks(), Alarm(core.clock.now, self.start)
        self._queued: set[int] = set()
        self._tables: dict[int, tuple[object, ...]] = {}
        """What last mattered of each running table, so that its moves alone wake nothing here."""
        self.obstacles: dict[int, str] = {}
        """Why a tournament's next round cannot be dealt just now."""
        self.listeners: list[Callable[[int], None]] = []
        """Each is called with a tournament whose message may have to change."""
        core.keeper.listeners.append(self._heard)

    def start(self) -> None:
        self._tasks.spawn(self._tend_all())

    async def close(self) -> None:
        await self._tasks.close()
        self._alarm.cancel()

    async def get(self, event_id: int) -> Tournament:
        if (event := await self._store.load(event_id)) is None:
            raise Lost(_("That tournament no longer exists, or its record is damaged."))
        return event

    async def add(self, event: Tournament) -> None:
        event.id, event.excused = await self._store.next_id(), self._peers.seconds_lost(event.guild_id)
        await self._store.save([event])

    def _heard(self, match: Match) -> None:
        state = match.channel_id, match.awaiting_hands, match.over
        if match.tournament and self._tables.get(match.id) != state:
            self._tables[match.id] = state
            if match.over:
                del self._tables[match.id]
            self.tend_soon(match.tournament)

    @asynccontextmanager
    async def change(self, event_id: int, *, quietly: bool = False) -> AsyncIterator[Tournament]:
        """Commits what the block did; and next week's, if this week's sign-up has just ended."""
        async with self._peers.lock(f"tournament {event_id}"):
            before = await self.get(event_id)
            event = clone(before)
            self._excuse(event)
            yield event
            if event == before:
                return
            changed = [event]
            if not quietly:
                event.revision, event.settled = event.revision + 1, event.settled and not event.posts
            if before.gathering and (
                event.stage == "break" or any(each.occasion == "few" for each in event.owed)
            ):
                zone = (await self._core.store.servers.settings(event.guild_id)).zone
                if sequel := course.sequel(event, before.plan, zone, self._clock.wall()):
                    sequel.id, sequel.excused = await self._store.next_id(), event.excused
                    changed.append(sequel)
            kept = self._peers.keeps(event.guild_id)
            await self._store.save(changed, tell=not kept)
        for each in () if quietly else changed:
            self.tend_soon(each.id)

    def _is_reached(self, event: Tournament) -> bool:
        return self._peers.reachable_until(event.guild_id) > self._clock.now() - UNREACHED_SECONDS

    def _excuse(self, event: Tournament) -> None:
        if self._is_reached(event) and not event.over:
            lost = self._peers.seconds_lost(event.guild_id)
            event.due, event.excused = event.due + max(lost - event.excused, 0), lost

    def tend_soon(self, event_id: int) -> None:
        if event_id not in self._queued:
            self._queued.add(event_id)
            self._tasks.spawn(self._tend(event_id))

    async def _tend_all(self) -> None:
        try:
            for event_id in await self._store.unsettled():
                self.tend_soon(event_id)
        except StorageError as error:
            self._retry_later(error)

    def _retry_later(self, error: StorageError) -> None:
        log.error("database refused", cause=str(error))
        self._alarm.set(self._clock.now() + RETRY_SECONDS)

    async def _tend(self, event_id: int) -> None:
        self._queued.discard(event_id)
        try:
            if not self._peers.keeps((event := await self.get(event_id)).guild_id):
                return
            if self._clock.running and not self._is_reached(event):
                self._alarm.set(self._clock.now() + UNREACHED_SECONDS)
            elif self._clock.running:
                async with self.change(event_id) as event:
                    await self._go_on(event)
                if event.stage == "break" and not event.paused and self._is_due(event):
                    await self._deal_round(event_id)
                elif not event.over and self._core.enforces_deadlines:
                    self._alarm.set(self._wake_at(event))
        except StorageError as error:
            self._retry_later(error)
        except Lost:
            return
        except Exception as error:
            log_fault("tournament failed", error, tournament=event_id)
            self._wait_for_obstacle(
                event_id, _.later("Something went wrong, and it has been logged. I will try again.")
            )
        for listener in self.listeners:
            listener(event_id)

    def _wait_for_obstacle(self, event_id: int, cause: str) -> None:
        self.obstacles[event_id] = cause
        self._alarm.set(self._clock.now() + RETRY_SECONDS)

    def _wake_at(self, event: Tournament) -> float:
        if event.stage == "signup" and event.starts_at:
            return event.starts_at - course.check_in_seconds(event) - self._clock.wall() + self._clock.now()
        if event.stage == "break" and event.rests_until and not event.paused:
            return min(event.due, event.rests_until - self._clock.wall() + self._clock.now())
        return event.due + limits.TOURNAMENT_IDLE * (event.stage == "break" and event.paused)

    def _is_due(self, event: Tournament) -> bool:
        return self._wake_at(event) <= self._clock.now() + SLACK

    async def _go_on(self, event: Tournament) -> None:
        now, due = self._clock.now(), self._is_due(event)
        if event.stage == "signup" and event.starts_at and due:
            course.open_check_in(event, now, event.starts_at - self._clock.wall())
        elif event.stage in ("draft", "signup") and due:
            course.cancel(event)
        elif event.stage == "checkin":
            all_here = (
                not event.starts_at and course.present(event) == course.in_line(event)[: event.plan.cap]
            )
            if due or (all_here and len(course.present(event)) >= fewest(event)):
                course.begin(event, now)
        elif event.stage == "round":
            await self._watch_round(event, due)
        elif event.stage == "break" and now + SLACK >= event.due + limits.TOURNAMENT_IDLE:
            course.cancel(event)
        if event.stage == "break":
            course.settle_rounds(event)
            course.finish_if_done(event)

    async def _watch_round(self, event: Tournament, due: bool) -> None:
        played, keeper = event.rounds[-1], self._core.keeper
        for table in (each for each in played.tables if not each.places):
            try:
                if due and played.called:
                    async with keeper.change(table.match_id) as change:
                        if not change.match.over:
                            lobby.close(change.match, "time")
                elif due:
                    with suppress(Refusal):  # it is over or broken, or its game is gone
                        async with self._core.playing(table.match_id) as running:
                            running.call_time()
                if (match := await keeper.get(table.match_id)).over:
                    course.record(event, table, match)
            except Lost:
                course.record(event, table, None)
        if all(table.places for table in played.tables):
            event.stage, event.due = "break", self._clock.now() + limits.BREAK * self._core.enforces_deadlines
            event.rests_until = self._clock.date(event.due)
        elif due:
            played.called, event.due = True, self._clock.now() + limits.FINISHING

    async def _deal_round(self, event_id: int) -> None:
        """The round and all of its tables are one transaction, so it is dealt just once."""
        seen = await self.get(event_id)
        try:
            if next_game(seen) not in self._core.games:
                raise Refusal(NOT_INSTALLED)
            game = rules.GAMES[next_game(seen)]
            place, __ = await self._core.admission.admit(None, game, seen.guild_id, seen.channel_id)
            staying = [each.user_id for each in seen.entrants if each.user_id and not each.out]
            departed = await self._core.directory.departed(seen.guild_id, staying)
        except Refusal as refusal:
            self._wait_for_obstacle(event_id, refusal.args[0])
            return
        self.obstacles.pop(event_id, None)
        async with self._peers.lock(f"tournament {event_id}"):
            event, changes = await self.get(event_id), []
            if event.stage != "break" or event.paused or len(event.rounds) != len(seen.rounds):
                return
            for entrant in event.entrants:
                entrant.out = entrant.out or ("withdrew" if entrant.user_id in departed else "")
            course.settle_rounds(event)
            course.finish_if_done(event)
            if not event.over:
                changes = await self._seat(event, game, place)
            event.revision += 1
            await self._core.keeper.add_all(changes, saving(event))
        for change in changes:
            self._core.keeper.announce(change.match)
        self.tend_soon(event_id)

    async def _seat(self, event: Tournament, game: rules.AnyGame, place: Place) -> list[Change]:
        plan, field = event.plan, next_field(event)
        final = plan.system == "final" and len(event.rounds) >= plan.rounds
        seats = seats_for(game, len(field) if final else plan.seats)
        seating = await asyncio.to_thread(
            seat_round,
            field[: seats if final else None],
            tallies(event),
            game.players,
            seats,
            secrets.randbits(64),
        )
        tables, changes = [Table(players, places=[1] * (len(players) == 1)) for players in seating], []
        for table in (each for each in tables if not each.places):
            table.match_id = await self._core.store.matches.next_id()
            changes.append(self._deal_table(event, table, game, place))
            await asyncio.sleep(0)
        event.rounds.append(Round(game.id, tables, final or (plan.system == "knockout" and len(tables) == 1)))
        event.stage, event.due = "round", self._clock.now() + limits.PACES[plan.pace].round
        course.announce(event, "bye", [event.entrants[each.players[0]] for each in tables if each.places])
        return changes

    def _deal_table(self, event: Tournament, table: Table, game: rules.AnyGame, place: Place) -> Change:
        options = game.settle_options(event.plan.options.get(game.id, {}))
        match = Match(
            table.match_id,
            game.id,
            event.guild_id,
            event.channel_id,
            Terms(options, event.plan.pace, hints=False),
            [],
            self._clock.wall(),
        )
        for entrant in (event.entrants[number] for number in table.players):
            match.seats.append(Seat(lobby.seat_name(match, entrant.name), entrant.user_id))
        opener, state = match.seats[0], play.deal(match, secrets.randbits(256))
        match.seats.remove(opener)
        match.seats.insert(game.to_act(state)[0], opener)
        match.tournament, match.awaiting_hands, match.wants_thread = event.id, True, place.can_hold_threads
        notices.owe_players(match, "started")
        change = Change(match)
        self._play(change, state).settle()
        return change
