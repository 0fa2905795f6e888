"""Looking back at a finished match, and playing on from one of its positions."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import msgspec

import ai.review
from host import limits
from host.club_verbs import ClubVerbs
from host.errors import Refusal
from host.keeper import Change
from host.lobbies import Lobbies
from host.places import NOWHERE, Person
from host.seating import computer_names, game_of, require_seat
from host.thinkers import NoAnswer
from rules.parts import clone
from rules.words import _
from storage.records import Finding, LoggedMove, Match, Seat


def _decisions(match: Match, log: Sequence[LoggedMove], seat: int) -> list[tuple[int, Any, Any]]:
    """Each move that the person chose from several: its number, their view at the time, and the move."""
    game, found = game_of(match), []
    state = game.start(len(match.seats), int(match.seed, 16), **match.terms.options)
    for number, logged in enumerate(log):
        move = game.load_move(logged.move)
        if (logged.seat, logged.mover) == (seat, "person") and len(game.moves(state, seat)) > 1:
            found.append((number, game.view(state, seat), move))
        state = game.apply(state, logged.seat, move)
    return found


class ReviewVerbs(ClubVerbs):
    lobbies: Lobbies
    _reviewing: set[int]

    async def review(
        self, match_id: int, person: Person, progress: Callable[[float], Awaitable[None]]
    ) -> list[Finding]:
        """The person's own. It is made once, and then kept."""
        match, log = await self.replay(match_id, person)
        seat, game = require_seat(match, person.id), game_of(match)
        if (kept := await self.store.results.review(match_id, person.id)) is not None:
            return kept
        if person.id in self._reviewing:
            raise Refusal(_("Your review is on its way. You can ask for one at a time."))
        if len(self._reviewing) >= limits.REVIEWS_AT_ONCE:
            raise Refusal(
                _(
                    "{reviews_at_once} reviews are under way, which is the limit. Try again in a minute.",
                    reviews_at_once=limits.REVIEWS_AT_ONCE,
                )
            )
        self._reviewing.add(person.id)
        try:
            decisions, answer = _decisions(match, log, seat), None
            jobs = ai.review.review([move for __, __, move in decisions], ai.review.SECONDS)
            while True:
                try:
                    job = jobs.send(answer)
                except StopIteration as done:
                    findings = [
                        Finding(decisions[n][0], msgspec.msgpack.encode(advice)) for n, advice in done.value
                    ]
                    break
                await progress(job.progress)
                number, view, move = decisions[job.decision]
                answer = await self.thinkers.judge(game, view, move, job, match=match_id, move=number + 1)
        except NoAnswer:
            raise Refusal(_("The computer could not finish the review. Try again.")) from None
        finally:
            self._reviewing.discard(person.id)
        await self.store.results.keep_review(match_id, person.id, findings)
        return findings

    async def try_from(self, match_id: int, person: Person, number: int, origin: int = 0) -> Match:
        """Practice against computers, on the same deal, from just before one of the person's moves."""
        old, log = await self.replay(match_id, person)
        seat, game, place = require_seat(old, person.id), game_of(old), person.at or NOWHERE
        if number >= len(log) or log[number].seat != seat:
            raise Refusal(_("That was not one of your moves."))
        await self.admission.admit(person, game, place.guild_id, place.channel_id)
        names = (name for name in computer_names() if name not in old.names)
        order = next(iter(game.orders), "")
        seats = [Seat(each.name if each.is_computer else next(names), order=order) for each in old.seats]
        seats[seat] = Seat(old.names[seat], person.id, order=order)
        played = [
            LoggedMove(
                move.seat,
                move.move,
                "computer" if move.seat != seat and move.mover in ("person", "forced") else move.mover,
            )
            for move in log[:number]
        ]
        terms = msgspec.structs.replace(clone(old.terms), hints=True, private=True)
        match = Match(
            0, game.id, place.guild_id, place.channel_id, terms, seats, self.clock.wall(), "playing"
        )
        match.seed, match.rules_version, match.moves, match.origin = old.seed, game.version, number, origin
        match.practice = match.private = match.tallied = True
        state = game.replay(len(seats), int(old.seed, 16), terms.options, [(m.seat, m.move) for m in played])
        change = Change(match, played)
        async with self.admission.seating:
            for table in await self.keeper.tables_of(person.id) if origin else ():
                if (table.origin, table.seed, table.began_at) == (origin, old.seed, number):
                    return table
            await self.admission.require_free(person, lobby=False)
            match.began_at = number
            self._play(change, state).settle()
            return await self.lobbies.add(change)
