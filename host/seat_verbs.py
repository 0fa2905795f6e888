"""What a person can do about who sits at a running table, and what a moderator can do to one."""

from host import limits, lobby, notices, play
from host.core import Core
from host.errors import Refusal
from host.places import Person
from host.seating import game_of, may_moderate
from rules.words import _
from storage.records import Motion, Stance


class SeatVerbs(Core):
    async def leave(self, match_id: int, person: Person) -> None:
        async with self.seated(match_id, person.id) as (table, seat):
            table.leave(seat)

    async def come_back(self, match_id: int, person: Person) -> None:
        async with self.seated(match_id, person.id) as (table, seat):
            table.come_back(seat)

    async def resign(self, match_id: int, person: Person) -> None:
        async with self.seated(match_id, person.id) as (table, seat):
            table.give_up(seat, "resigned")

    async def claim(self, match_id: int, person: Person) -> None:
        async with self.seated(match_id, person.id) as (table, seat):
            table.claim(seat)

    async def unpause(self, match_id: int, person: Person) -> None:
        match = await self.match(match_id, person)
        if match.reason == "moderator" and may_moderate(match, person.id, person.moderator):
            async with self.playing(match_id) as table:
                table.resume(None)
        else:
            async with self.seated(match_id, person.id) as (table, seat):
                table.resume(seat)

    async def vote(self, match_id: int, person: Person, motion: Motion, stance: Stance) -> None:
        async with self.seated(match_id, person.id) as (table, seat):
            table.vote(seat, motion, stance)

    async def knock(self, match_id: int, person: Person, seat: int) -> None:
        """Ask for a computer's seat."""
        match = await self.match(match_id, person)
        await self.admission.admit(person, game_of(match), match.guild_id, match.channel_id)
        await self.admission.require_free(person, lobby=False)
        async with self.playing(match_id) as table:
            table.knock(person, seat)

    async def answer_knock(self, match_id: int, person: Person, user_id: int, welcome: bool) -> None:
        async with self.admission.seating:
            knock = (await self.keeper.get(match_id)).knock
            if (
                knock
                and welcome
                and len(await self.keeper.tables_of(knock.user_id)) >= limits.TABLES_PER_PERSON
            ):
                raise Refusal(
                    _(
                        "They now sit at {tables_per_person} tables, which is the limit.",
                        tables_per_person=limits.TABLES_PER_PERSON,
                    )
                )
            async with self.seated(match_id, person.id) as (table, seat):
                if table.match.knock is None or table.match.knock.user_id != user_id:
                    raise Refusal(_("That request no longer stands, so nothing has changed."))
                table.vote(seat, "admit", "agree")
                if not welcome:
                    lobby.turn_away(table.match)

    async def pause(self, match_id: int, person: Person) -> None:
        await self.require_impartial(await self.match(match_id, person), person)
        async with self.playing(match_id) as table:
            if table.match.reason != "moderator":
                play.pause(table.match, "moderator", self.clock.now(), limits.KEPT_WHEN_AGREED)
                notices.owe_players(table.match, "paused")

    async def unseat(self, match_id: int, person: Person, user_id: int) -> None:
        await self.require_impartial(await self.match(match_id, person), person)
        async with self.playing(match_id) as table:
            if (seat := table.match.seat_of(user_id)) is None:
                raise Refusal(_("There is no such player at that table."))
            table.give_up(seat, "unseated")

    async def void(self, match_id: int, person: Person) -> None:
        """Take a result out of the ratings and records."""
        await self.require_impartial(await self.match(match_id, person), person)
        async with self.keeper.change(match_id) as change:
            match = change.match
            if match.outcome is None or match.practice:
                raise Refusal(_("That match has no result in the records."))
            if not match.voided:
                match.voided = True
                for user_id in match.people:
                    notices.owe(match, "voided", user_id)
