"""The host: one verb for each thing that a person can do, which checks, changes and commits.

The verbs of a match are here; the others are in the classes that `Host` is made from.
"""

import secrets
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import rules
from host import codes, lobby, notices, play
from host.daily import DailyVerbs, Midnight
from host.errors import Lost, Refusal
from host.links import LinkVerbs
from host.lobbies import Lobbies
from host.lobby_verbs import LobbyVerbs
from host.peers import Peers
from host.places import Directory, Person
from host.play import game_of
from host.privacy import Privacy
from host.reviews import ReviewVerbs
from host.seat_verbs import SeatVerbs
from host.seating import is_asked, is_last_player, may_end_alone, may_undo, require_seat
from host.thinkers import NoAnswer
from host.timekeeper import Timekeeper
from host.tournaments.director import Director
from host.tournaments.verbs import TournamentVerbs
from rules.advice import Advice
from rules.words import _, cause_of
from storage import StorageError, Store
from storage.records import Match

__all__ = ["Host", "is_asked", "is_last_player", "require_seat"]


class Hint(NamedTuple):
    moves: list[Any]
    advice: Advice[Any] | None
    """For the first of them, unless there was no other move, or no time to search."""


class Host(LobbyVerbs, SeatVerbs, DailyVerbs, LinkVerbs, ReviewVerbs, TournamentVerbs):
    def __init__(
        self,
        store: Store,
        wall_clock: Callable[[], float],
        computer_pace: float,
        directory: Directory | None = None,
        peers: Peers | None = None,
    ) -> None:
        super().__init__(store, wall_clock, computer_pace, directory, peers)
        self._timekeeper = Timekeeper(self)
        self.lobbies = Lobbies(store, self.keeper, self.clock, self.admission, self._timekeeper.schedule)
        self.director = Director(self, self._play)
        self.privacy = Privacy(self, self.director)
        self._guesses, self._midnight = codes.Guesses(wall_clock), Midnight(self)
        self._hinting: set[int] = set()
        self._reviewing, self.link_listeners = set(), []
        self._open = False

    async def open(self) -> None:
        """Open the database. The clocks stand where they stopped, until `resume`."""
        await self.store.open()
        self._open = True
        self.clock.stop(await self.store.fact("time") or self.clock.wall())
        async with self.peers.lock("restoring"):
            if await self.store.fact("restored"):
                await self._unrate_restored()

    async def _unrate_restored(self) -> None:
        """Any of them may have ended since the backup was taken, and shown its seed."""
        for match_id in await self.store.matches.running():
            with suppress(Lost):
                async with self.keeper.change(match_id, quietly=True) as change:
                    if change.match.rated:
                        change.match.rated, change.match.restored = False, True
        await self.store.set_fact("restored", 0)

    def resume(self) -> None:
        self.clock.start()
        self._timekeeper.start()
        self._midnight.start()
        self.director.start()

    def suspend(self) -> None:
        self.clock.stop()
        self._timekeeper.stop()

    async def stop(self) -> None:
        """End all background work. The database stays open until `store.close`."""
        self.suspend()
        await self.privacy.close()
        await self._midnight.close()
        await self.director.close()
        await self._timekeeper.close()
        await self.thinkers.close()
        if self._open:
            self._open = False
            with suppress(StorageError):  # the time of the last move then stands, which is only kinder
                await self.store.set_fact("time", self.clock.now())

    async def start(self, match_id: int, person: Person) -> None:
        match = await self.keeper.get(match_id)
        lobby.require_open(match)
        lobby.require_in_charge(match, person, self.clock.now())
        game = rules.GAMES[match.game]
        place, settings = await self.admission.admit(person, game, match.guild_id, match.channel_id)
        async with self.keeper.change(match_id) as change:
            lobby.require_open(change.match)
            lobby.require_in_charge(change.match, person, self.clock.now())
            lobby.require_enough(change.match)
            match, state = change.match, play.deal(change.match, secrets.randbits(256))
            match.wants_thread = settings.threads and place.can_hold_threads and match.has_table
            if len(match.people) > 1:
                notices.owe_players(match, "started")
            self._play(change, state).settle()

    async def move(self, match_id: int, user_id: int, decision: int, moves: Sequence[Any]) -> None:
        """Make all of `moves` or none. If `decision` has already been made, nothing happens."""
        async with self.seated(match_id, user_id) as (table, seat):
            if not is_asked(table.match, seat, decision):
                return
            try:
                table.decide(seat, moves)
            except rules.IllegalMove as error:
                raise Refusal(cause_of(error)) from None

    async def undo(self, match_id: int, person: Person, undos: int, own_moves: int) -> None:
        """The counts say which move is meant, so that asking twice takes back just one."""
        async with self.seated(match_id, person.id) as (table, seat):
            match = table.match
            if (undos, own_moves) != (match.undos, match.seats[seat].own_moves):
                return
            if not may_undo(match, seat):
                raise Refusal(_("That move can no longer be taken back: play has gone on since."))
            table.undo(seat, await self.moves_of(match))

    async def hint(self, match: Match, seat: int, view: Any) -> Any:
        """The move that `hard` would make from a view of this seat's."""
        return (await self.hint_in_full(match, seat, view, lambda move: False)).moves[0]

    async def hint_in_full(self, match: Match, seat: int, view: Any, leads_on: Callable[[Any], bool]) -> Hint:
        """Likewise, and then the moves that complete it, for as long as one `leads_on` to another."""
        game, user_id, moves = game_of(match), match.seats[seat].user_id or 0, list[Any]()
        if not match.hints:
            raise Refusal(_("Hints are off at this table."))
        if user_id in self._hinting:
            raise Refusal(_("Your hint is on its way. You can ask for one at a time."))
        self._hinting.add(user_id)
        try:
            where = {"match": match.id, "move": match.moves + 1}
            has_choice = len(game.moves(game.sample(view, 0), seat)) > 1
            if advice := await self.thinkers.advise(game, view, **where) if has_choice else None:
                moves.append(advice.best.move)
            while not moves or leads_on(moves[-1]):
                if moves:
                    view = game.view(game.apply(game.sample(view, 0), seat, moves[-1]), seat)
                moves.append(
                    await self.thinkers.choose(game, view, "hard", share=0.25 if moves else 1, **where)
                )
        except NoAnswer:
            raise Refusal(_("The computer could not find a hint. Try again.")) from None
        finally:
            self._hinting.discard(user_id)
        if len(match.people) > 1:
            async with self.playing(match.id) as table:
                table.tell("hint", seat)
        return Hint(moves, advice)

    async def set_order(self, match_id: int, person: Person, order: str) -> None:
        async with self.seated(match_id, person.id) as (table, seat):
            table.set_order(seat, order)

    async def end(self, match_id: int, person: Person) -> None:
        """Close a table: a lobby, for its host; a match, for its last player; others', for a moderator."""
        async with self.keeper.change(match_id) as change:
            match = change.match
            if match.over:
                raise Refusal(_("This table has already closed."))
            if match.status == "lobby":
                lobby.cancel(match, person, self.clock.now())
            elif may_end_alone(match, person.id, person.moderator):
                if person.id not in match.people:
                    await self.require_impartial(match, person)
                lobby.close(match, "agreed" if person.id in match.people else "moderator")
            elif person.moderator:
                raise Refusal(
                    _("At your own table you are a player, so ending it takes the others' agreement.")
                )
            else:
                raise Refusal(_("Only a moderator can end a match alone. Its players can agree to end it."))

    async def bring_here(self, match_id: int, person: Person) -> None:
        """Move a table to where one of its players is."""
        match = await self.match(match_id, person)
        require_seat(match, person.id)
        if match.over or person.at is None or not match.has_table:
            raise Refusal(_("That table is over, or is in another channel."))
        if person.at.channel_id != match.channel_id:
            await self.admission.admit(person, None, match.guild_id, person.at.channel_id)
            await self.relocate(match_id, person.at.channel_id)

    async def relocate(self, match_id: int, channel_id: int, parent_id: int = 0) -> None:
        """`parent_id` says that the channel is the match's own thread, and where."""
        async with self.keeper.change(match_id) as change:
            match = change.match
            match.channel_id, match.parent_id, match.wants_thread = channel_id, parent_id, False
            for user_id in match.people:
                notices.owe(match, "thread", user_id)

    async def export(self, user_id: int) -> dict[str, Any]:
        return await self.privacy.export(user_id)

    async def erase(self, user_id: int) -> None:
        await self.privacy.erase(user_id)
        self.links_changed(user_id)

    async def note_release(self, release: int) -> None:
        """If the code that draws messages has changed, every open table's are out of date."""
        if (last := await self.store.fact("release")) != release:
            if last is not None:
                await self.store.matches.mark_open_stale()
            await self.store.set_fact("release", release)

    async def server_joined(self, guild_id: int) -> bool:
        """Returns whether that is news."""
        known = await self.store.servers.is_present(guild_id)
        await self.privacy.joined(guild_id)
        return not known

    async def server_left(self, guild_id: int) -> None:
        await self.privacy.removed(guild_id)

    async def servers_are(self, present: Collection[int]) -> None:
        await self.privacy.reconcile(present)
