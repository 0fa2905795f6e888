"""Opening lobbies and taking seats in them."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace

import rules
from host import codes, limits, lobby
from host.admission import Admission
from host.errors import Lost, Refusal
from host.keeper import Change, Keeper
from host.places import Person, Place
from host.seating import host_of, is_full
from host.timing import Clock
from rules.parts import clone
from rules.words import _
from storage import Store
from storage.records import Match, Occasion, Terms


class Lobbies:
    def __init__(
        self,
        store: Store,
        keeper: Keeper,
        clock: Clock,
        admission: Admission,
        opened: Callable[[Match], None],
    ) -> None:
        self._store, self._keeper, self._clock = store, keeper, clock
        self._admission, self._opened = admission, opened

    async def load(self) -> None:
        """Nothing needs loading now. Programs written for release 1 may call it."""

    async def tables_of(self, user_id: int) -> list[Match]:
        return await self._keeper.tables_of(user_id)

    async def open(
        self,
        game: rules.AnyGame,
        guild_id: int,
        channel_id: int,
        person: Person,
        terms: Terms,
        computers: int = 0,
        invited: Sequence[int] = (),
        origin: int = 0,
    ) -> Match:
        """A new lobby, with the server's defaults for what `terms` leaves out. Whoever opens it shows it.

        Refuses while the person has a table from the same `origin`.
        """
        place, settings = await self._admission.admit(person, game, guild_id, channel_id)
        terms.pace = terms.pace or settings.pace
        terms.options = settings.options.get(game.id, {}) | terms.options
        async with self._admission.seating:
            for table in await self.tables_of(person.id) if origin else ():
                if (table.origin, table.game) == (origin, game.id):
                    raise Refusal(
                        _(
                            "You have already opened table {table} from there. /turns has a link to it.",
                            table=table.id,
                        )
                    )
            match = await self._draw_up(game, place, person, terms, computers)
            match.origin = origin
            self._keep_seats(match, invited, "invited")
            return await self._add(match)

    async def _draw_up(
        self, game: rules.AnyGame, place: Place, person: Person, terms: Terms, computers: int
    ) -> Match:
        await self._admission.require_free(person)
        await self._admission.require_space(place.guild_id)
        match = Match(
            0, game.id, place.guild_id, place.channel_id, lobby.checked(game, terms), [], self._clock.wall()
        )
        lobby.join(match, person)
        for __ in range(computers):
            lobby.add_computer(match)
        return match

    async def _add(self, match: Match) -> Match:
        match.code, match.host_acted_at = "" if match.guild_id else codes.new_code(), self._clock.now()
        self._keep_open(match)
        return await self.add(Change(match))

    async def add(self, change: Change) -> Match:
        """Give a new table its number, and store it."""
        change.match.id = await self._store.matches.next_id()
        await self._keeper.add(change.match, change.moves)
        self._opened(change.match)
        return change.match

    def _keep_seats(self, match: Match, user_ids: Sequence[int], occasion: Occasion) -> None:
        match.kept = [each for each in user_ids if each not in match.people]
        match.kept_until = self._clock.now() + limits.PACES[match.terms.pace].patience
        lobby.invite(match, match.kept, occasion)

    def _keep_open(self, match: Match) -> None:
        if match.status == "lobby":
            seconds = limits.PACES[match.terms.pace].lobby
            match.closes_at = self._clock.now() + seconds
            match.warn_at = match.closes_at - seconds * limits.LAST_SHARE

    @asynccontextmanager
    async def change(self, match_id: int, by: Person | None = None) -> AsyncIterator[Match]:
        """A lobby to alter with the functions of `host.lobby`."""
        async with self._keeper.change(match_id) as change:
            match = change.match
            lobby.require_open(match)
            host = host_of(match).user_id
            yield match
            if match.people and (host != host_of(match).user_id or (by and by.id == host)):
                match.host_acted_at = self._clock.now()
            lobby.checked(rules.GAMES[match.game], match.terms)
            self._keep_open(match)

    async def join(self, match_id: int, person: Person) -> None:
        match = await self._keeper.get(match_id)
        lobby.require_open(match)
        await self._admission.admit(person, rules.GAMES[match.game], match.guild_id, match.channel_id)
        async with self._admission.seating:
            await self._seat(match_id, person)

    async def _seat(self, match_id: int, person: Person) -> None:
        if person.id not in (await self._keeper.get(match_id)).people:
            await self._admission.require_free(person)
        async with self.change(match_id) as match:
            lobby.join(match, person, self._clock.now())

    async def _sequel(self, old: Match) -> Match | None:
        with suppress(Lost):
            if old.rematch_id and not (sequel := await self._keeper.get(old.rematch_id)).over:
                return sequel
        return None

    async def rematch(self, match_id: int, channel_id: int, person: Person) -> tuple[Match, bool]:
        """A lobby on the same terms, and whether it is new. Those who ask later join the same one."""
        old = await self._keeper.get(match_id)
        _require_played(old, person)
        sequel = await self._sequel(old)
        if sequel and person.id in sequel.people:
            return sequel, False
        where = sequel.channel_id if sequel and sequel.status == "lobby" else channel_id
        place, __ = await self._admission.admit(person, rules.GAMES[old.game], old.guild_id, where)
        async with self._admission.seating:
            old = await self._keeper.get(match_id)
            _require_played(old, person)
            sequel = await self._sequel(old)
            if sequel and sequel.status == "lobby" and person.id not in sequel.people:
                await self._seat(sequel.id, person)
                sequel = await self._keeper.get(sequel.id)
            if sequel and person.id in sequel.people:
                return sequel, False
            new = await self._add(await self._same_again(old, place, person))
            async with self._keeper.change(match_id) as change:
                change.match.rematch_id = new.id
            return new, True

    async def second_table(self, match_id: int, person: Person) -> tuple[Match, bool]:
        """Beside a full lobby, on its terms; and whether it is new. Those who ask later join the same one."""
        first = await self._keeper.get(match_id)
        if person.id in (*first.people, *first.barred) or (
            first.terms.invite_only and person.id not in first.invited
        ):
            raise Refusal(_("A second table is for those who could find no seat at the first."))
        game = rules.GAMES[first.game]
        place, __ = await self._admission.admit(person, game, first.guild_id, first.channel_id)
        async with self._admission.seating:
            first, second = await self._keeper.get(match_id), None
            with suppress(Lost):
                second = await self._keeper.get(first.second_id) if first.second_id else None
            if second and not second.over and person.id in second.people:
                return second, False
            if second and second.status == "lobby" and not is_full(second):
                await self._seat(second.id, person)
                return await self._keeper.get(second.id), False
            terms = replace(
                clone(first.terms),
                invite_only=False,
                hints=None if first.hints_by_default else first.terms.hints,
            )
            new = await self._add(await self._draw_up(game, place, person, terms, 0))
            async with self._keeper.change(match_id) as change:
                change.match.second_id = new.id
            return new, True

    async def _same_again(self, old: Match, place: Place, person: Person) -> Match:
        terms = clone(old.terms)
        if old.hints_by_default:
            terms.hints = None
        computers = sum(seat.is_computer for seat in old.seats)
        new = await self._draw_up(rules.GAMES[old.game], place, person, terms, computers)
        self._keep_seats(new, old.people, "rematch")
        new.vacated = len(old.seats) - len(old.people) - computers
        return new


def _require_played(old: Match, person: Person) -> None:
    if not old.over or not old.seed:
        raise Refusal(_("This match is not over yet."))
    if old.day is not None:
        raise Refusal(_("The daily deal has one try. There is another tomorrow."))
    if person.id not in old.people:
        raise Refusal(
            _("Only those who played can ask for a rematch. Open your own with /{game} play.", game=old.game)
        )
