"""What a person can do about a tournament."""

from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager, suppress

import rules
from host import limits
from host.core import Core
from host.errors import Lost, Refusal
from host.lobby import NO_SUCH_CHOICE
from host.places import Person
from host.tournaments import calendar, course
from host.tournaments.director import Director
from host.tournaments.standings import fewest, may_run
from rules.words import _
from storage.tournaments import Plan, Tournament


def _require_enough(event: Tournament, players: int) -> None:
    if players < fewest(event):
        raise Refusal(
            _(
                "This tournament needs at least {fewest} players, and has {players}.",
                fewest=fewest(event),
                players=players,
            )
        )


class TournamentVerbs(Core):
    director: Director

    async def tournament(self, event_id: int, person: Person) -> Tournament:
        event = await self.director.get(event_id)
        if person.at is None or person.at.guild_id != event.guild_id:
            raise Refusal(_("That tournament is not in this server."))
        if event.stage == "draft" and person.id != event.organiser:
            raise Refusal(_("That tournament has not been announced."))
        return event

    async def tournaments(self, person: Person) -> list[Tournament]:
        """This server's: those that are not over, and then the newest."""
        found = []
        for event_id in await self.store.tournaments.newest_in(person.at.guild_id if person.at else 0, 25):
            with suppress(Lost):
                found.append(await self.director.get(event_id))
        return [each for each in found if each.stage != "draft" and (each.rounds or not each.over)]

    async def tournaments_won(self, person: Person, user_id: int) -> int:
        return await self.store.tournaments.won_by(person.at.guild_id if person.at else 0, user_id)

    async def create_tournament(
        self, person: Person, plan: Plan, day: str = "", time: str = "", *, weekly: bool = False
    ) -> Tournament:
        """One with a time is a draft, until its organiser confirms it. Any other is shown by whoever
        creates it."""
        if (place := person.at) is None:
            raise Refusal(_("A tournament is held in a server's channel."))
        __, settings = await self.admission.admit(
            person, rules.GAMES[plan.games[0]], place.guild_id, place.channel_id
        )
        if settings.organisers and not person.manager and not set(settings.organisers) & set(person.roles):
            raise Refusal(
                _("This server lets only its managers, and the roles that they chose, organise tournaments.")
            )
        plan.pace, plan.options = plan.pace or settings.pace, dict(settings.options)
        now, starts_at = self.clock.now(), None
        if time:
            at = calendar.read_time(time)
            starts_at = calendar.read_start(day, at, settings.zone, self.clock.wall())
            plan.weekly = (at.hour, at.minute) if weekly else None
        elif day or weekly:
            raise Refusal(_("Give a time as well, such as 20:00 or 8pm."))
        event = Tournament(
            0,
            place.guild_id,
            place.channel_id,
            person.id,
            course.checked(plan),
            "draft" if time else "signup",
            now + (limits.HOUR if time else limits.TOURNAMENT_IDLE),
            starts_at,
        )
        async with self.admission.seating:
            await self._require_room(person)
            for older in await self.store.tournaments.naming(person.id):
                if (draft := await self.store.tournaments.load(older)) and draft.stage == "draft":
                    await self.store.tournaments.delete(older)
            await self.director.add(event)
        return event

    async def _require_room(self, person: Person) -> None:
        going = [each for each in await self.tournaments(person) if not each.over]
        if len(going) >= limits.TOURNAMENTS_PER_SERVER:
            raise Refusal(
                _(
                    "This server has {tournaments_per_server} tournaments open, which is the limit.",
                    tournaments_per_server=limits.TOURNAMENTS_PER_SERVER,
                )
            )
        if (
            not person.manager
            and sum(each.organiser == person.id for each in going) >= limits.TOURNAMENTS_PER_ORGANISER
        ):
            raise Refusal(
                _(
                    "You are organising {tournaments_per_organiser} tournaments, which is the limit.",
                    tournaments_per_organiser=limits.TOURNAMENTS_PER_ORGANISER,
                )
            )

    async def as_organiser(self, event_id: int, person: Person) -> Tournament:
        if not may_run(event := await self.tournament(event_id, person), person):
            raise Refusal(
                _("Only the tournament's organiser, or a moderator who is not playing in it, can do that.")
            )
        return event

    @asynccontextmanager
    async def _organising(self, event_id: int, person: Person) -> AsyncIterator[Tournament]:
        await self.as_organiser(event_id, person)
        async with self.director.change(event_id) as event:
            course.require_going(event)
            yield event

    async def confirm_tournament(self, event_id: int, person: Person) -> None:
        async with self.admission.seating, self._organising(event_id, person) as event:
            if event.stage == "draft":
                await self._require_room(person)
                event.stage = "signup"

    async def sign_up(self, event_id: int, person: Person) -> Tournament:
        """Also checks in, and comes back after withdrawing."""
        event = await self.tournament(event_id, person)
        if event.number_of(person.id) is None:
            await self.admission.admit(
                person, rules.GAMES.get(event.plan.games[0]), event.guild_id, event.channel_id
            )
            await self.admission.require_free(person, lobby=False)
        async with self.director.change(event_id) as event:
            course.enter(event, person.id, person.name, self.clock.now())
        return event

    async def withdraw(self, event_id: int, person: Person) -> Tournament:
        await self.tournament(event_id, person)
        async with self.director.change(event_id) as event:
            course.take_out(event, person.id, "withdrew")
        return event

    async def start_tournament(self, event_id: int, person: Person, *, waiting: bool = True) -> Tournament:
        """If some signed up long ago, it calls them to check in first, unless it is not `waiting`."""
        async with self._organising(event_id, person) as event:
            now = self.clock.now()
            if not event.gathering:
                raise Refusal(_("This tournament has already started."))
            if event.plan.weekly and (event.starts_at or 0) > self.clock.wall() + 7 * limits.DAY:
                raise Refusal(_("A weekly tournament cannot start more than a week early."))
            _require_enough(event, len(course.in_line(event)))
            if event.stage == "signup":
                course.open_check_in(event, now, limits.PACES[event.plan.pace].patience)
            if not waiting or course.present(event) == course.in_line(event)[: event.plan.cap]:
                _require_enough(event, len(course.present(event)))
                course.begin(event, now)
        return event

    async def pause_tournament(self, event_id: int, person: Person, *, paused: bool) -> None:
        """Tables that are running go on, and the next round waits."""
        async with self._organising(event_id, person) as event:
            if event.gathering:
                raise Refusal(_("This tournament has not started."))
            if event.paused and not paused and event.stage == "break":
                event.due = self.clock.now()
            event.paused = paused

    async def cancel_tournament(self, event_id: int, person: Person) -> None:
        async with self._organising(event_id, person) as event:
            course.cancel(event)

    async def add_entrant(self, event_id: int, person: Person, user_id: int, name: str) -> None:
        async with self._organising(event_id, person) as event:
            course.invite(event, user_id, name)

    async def drop_entrant(self, event_id: int, person: Person, user_id: int) -> None:
        async with self._organising(event_id, person) as event:
            course.take_out(event, user_id, "dropped")

    async def choose_games(self, event_id: int, person: Person, games: Sequence[str]) -> None:
        async with self._organising(event_id, person) as event:
            if event.rounds:
                raise Refusal(_("This tournament has already started."))
            event.plan.games = list(games)
            course.checked(event.plan)
            for game in games:
                await self.admission.admit(person, rules.GAMES[game], event.guild_id, event.channel_id)

    async def choose_option(self, event_id: int, person: Person, game: str, name: str, value: str) -> None:
        async with self._organising(event_id, person) as event:
            options = rules.GAMES[game].options if game in event.plan.games and not event.rounds else ()
            chosen = {
                option.name: each
                for option in options
                if option.name == name
                for each in option.choices
                if str(each) == value
            }
            if not chosen:
                raise Refusal(NO_SUCH_CHOICE)
            event.plan.options[game] = event.plan.options.get(game, {}) | chosen

    async def correct_result(
        self, match_id: int, person: Person, user_id: int, place: int, *, shared: bool
    ) -> None:
        """It changes the tournament's points, and not the match or its ratings."""
        if not (event_id := (await self.match(match_id, person)).tournament):
            raise Refusal(_("Table {match_id} is not part of a tournament.", match_id=match_id))
        await self.as_organiser(event_id, person)
        async with self.director.change(event_id) as event:
            course.correct(event, match_id, user_id, place, shared=shared)

    def tend_tournament(self, event_id: int) -> None:
        """For delivery: a new one's first message is posted, or will not be."""
        self.director.tend_soon(event_id)

    async def hands_are_out(self, match_id: int) -> None:
        """For delivery: everyone at a new table could now see their hand."""
        with suppress(Refusal):
            async with self.playing(match_id) as table:
                table.start_clocks()

    async def tournament_shown(
        self, event_id: int, *, posted: int | None = None, told: Collection[int] = (), revision: int = -1
    ) -> None:
        """For delivery: its new message (0 if that is gone), the announcements made, and the revision that
        it shows."""
        async with self.director.change(event_id, quietly=True) as event:
            if posted is not None:
                event.message_id, event.posts = posted, event.posts + 1
            event.owed = [each for each in event.owed if each.serial not in told]
            event.settled = event.settled or (event.over and revision == event.revision and not event.owed)
