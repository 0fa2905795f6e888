"""The parts of the host, and the ways into a match that every verb shares."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Container
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakValueDictionary

import rules
from host import limits, play
from host.admission import Admission
from host.errors import NOT_INSTALLED, Refusal, log_fault
from host.keeper import Change, Keeper
from host.peers import Peers
from host.places import Directory, Person
from host.play import Play, game_of
from host.seating import is_sealed, may_moderate, require_seat
from host.thinkers import Thinkers
from host.timing import Clock
from rules.words import _
from storage import StorageError, Store
from storage.records import LoggedMove, Match

FAULT = _.later("Something went wrong in this game's code. The match is kept as it was, and paused.")


class Core:
    def __init__(
        self,
        store: Store,
        wall_clock: Callable[[], float],
        computer_pace: float,
        directory: Directory | None,
        peers: Peers | None,
    ) -> None:
        self.store, self.directory = store, directory or Directory()
        self.peers = peers or Peers()
        self.clock = Clock(wall_clock)
        self.keeper = Keeper(store, self.clock, self.peers)
        self.admission = Admission(store, self.keeper, self.directory, self.peers)
        self.thinkers = Thinkers()
        self.enforces_deadlines = True
        self.games: Container[str] = rules.GAMES
        """The ids of those that can be played."""
        self._computer_pace = computer_pace
        self._working: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._waiting: Counter[int] = Counter()

    async def match(self, match_id: int, person: Person) -> Match:
        """A match that this person can see from where they are: in its server, or from a seat.

        It is shared, so it must not be altered.
        """
        match = await self.keeper.get(match_id)
        if match.guild_id and person.at is not None and person.at.guild_id != match.guild_id:
            raise Refusal(_("That table is not in this server."))
        if (person.at is None or not match.has_table) and person.id not in match.people:
            raise Refusal(_("You have no seat at that table."))
        if not self.can_play(match):
            raise Refusal(NOT_INSTALLED)
        return match

    async def require_impartial(self, match: Match, person: Person) -> None:
        """Before a moderator's power is used on a table."""
        if not may_moderate(match, person.id, person.moderator):
            raise Refusal(
                _("At your own table you are only a player.")
                if person.moderator
                else _("Only a moderator can do that.")
            )
        event = await self.store.tournaments.load(match.tournament) if match.tournament else None
        if event and event.number_of(person.id) is not None:
            raise Refusal(_("In a tournament that you play in, you are only a player."))

    def can_play(self, match: Match) -> bool:
        return match.game in self.games

    async def state_of(self, match: Match) -> Any:
        """A private copy of the match's state."""
        game = game_of(match)
        if match.state_format == game.format:
            return game.load(match.state)
        moves = await self.moves_of(match)
        return game.replay(
            len(match.seats), int(match.seed, 16), match.terms.options, [(m.seat, m.move) for m in moves]
        )

    async def moves_of(self, match: Match, skip: int = 0) -> list[LoggedMove]:
        """With every seat's secrets, like `state_of`: only what is made from views may be shown."""
        latest = self.keeper.latest_moves(match)
        if 0 < match.moves - skip <= len(latest):
            return latest[skip - match.moves :]
        return (await self.store.matches.log(match.id, skip))[: match.moves - skip]

    def _play(self, change: Change, state: Any) -> Play:
        return Play(change, state, self.clock.now(), self._computer_pace, timed=self.enforces_deadlines)

    async def _take_up(self, change: Change) -> Play:
        match = change.match
        if not match.tallied:
            match.tallied = True
            for move in await self.store.matches.log(match.id):
                play.tally(match.seats[move.seat], move.mover)
        return self._play(change, await self.state_of(match))

    @asynccontextmanager
    async def playing(self, match_id: int) -> AsyncIterator[Play]:
        """A running or paused match to alter. If its game's code fails, it is paused as it was."""
        try:
            async with self.keeper.change(match_id) as change:
                if change.match.status not in ("playing", "paused"):
                    raise Refusal(
                        _("This match is over.") if change.match.over else _("This match has not started.")
                    )
                if change.match.day is not None and not is_sealed(change.match, self.clock.wall()):
                    raise Refusal(_("That day's deal has closed. There is a new one."))
                table = await self._take_up(change)
                yield table
                table.settle()
        except (Refusal, StorageError):
            raise
        except Exception as error:
            async with self.keeper.change(match_id) as change:
                log_fault("game failed", error, match=match_id, move=change.match.moves + 1)
                if not change.match.over:
                    play.pause(change.match, "fault", self.clock.now())
            raise Refusal(FAULT) from None

    @asynccontextmanager
    async def seated(self, match_id: int, user_id: int) -> AsyncIterator[tuple[Play, int]]:
        """Like `playing`, with the seat of the person who asks."""
        async with self.playing(match_id) as table:
            yield table, require_seat(table.match, user_id)

    async def vacate(self, change: Change, seat: int) -> None:
        """Give a seat to a computer, as part of a change that is under way."""
        table = await self._take_up(change)
        table.leave(seat)
        table.settle()

    @asynccontextmanager
    async def costly(self, user_id: int) -> AsyncIterator[None]:
        """Work that takes real time runs one at a time for each person."""
        if self._waiting[user_id] >= limits.COSTLY_PER_PERSON:
            raise Refusal(
                _(
                    (
                        "You have {costly_per_person} requests under way, which is the limit. "
                        "Wait for them first."
                    ),
                    costly_per_person=limits.COSTLY_PER_PERSON,
                )
            )
        self._waiting[user_id] += 1
        try:
            async with self._working.setdefault(user_id, asyncio.Lock()):
                yield
        finally:
            self._waiting -= Counter([user_id])
