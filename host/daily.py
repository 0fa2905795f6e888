"""The daily deal: the same cards and the same replies for everyone, once each."""

import secrets
from contextlib import suppress
from typing import NamedTuple

import rules
from host import lobby, play
from host.core import Core
from host.errors import Lost, Refusal
from host.keeper import Change
from host.limits import DAY
from host.lobbies import Lobbies
from host.places import NOWHERE, Person, plain_name
from host.timing import Alarm, Tasks
from rules.words import _
from storage.records import DailyDeal, DailyResult, Match, Terms

SEATS = 3


class Today(NamedTuple):
    day: int
    mine: Match
    streak: int
    board: list[DailyResult]
    """Of the server that the person is in, best first."""


def _game_of_day(day: int) -> str:
    games = sorted(game.id for game in rules.GAMES.ours.values() if not game.cooperative)
    return games[day % len(games)]


class Midnight:
    """Ends the tries that are unfinished when their day closes. It goes by the date, downtime or not."""

    def __init__(self, core: Core) -> None:
        self._core, self._tasks = core, Tasks()
        self._alarm = Alarm(core.clock.wall, self.start)

    def start(self) -> None:
        if self._core.peers.keeps(NOWHERE.guild_id):
            self._tasks.spawn(self._close_old_tries())

    def expect(self, day: int) -> None:
        self._alarm.set((day + 1) * DAY + 1)

    async def close(self) -> None:
        await self._tasks.close()
        self._alarm.cancel()

    async def _close_old_tries(self) -> None:
        for match_id, day in await self._core.store.daily.open_tries():
            if day >= self._core.clock.wall() // DAY:
                self.expect(day)
                continue
            with suppress(Lost):
                async with self._core.keeper.change(match_id) as change:
                    if not change.match.over:
                        lobby.close(change.match, "midnight")


class DailyVerbs(Core):
    lobbies: Lobbies
    _midnight: Midnight

    async def daily(self, person: Person, day: int | None = None) -> Today:
        """The person's try, which begins if they have had none today. With `day`, only a look at that one."""
        self.peers.require(NOWHERE.guild_id)
        store, today = self.store.daily, int(self.clock.wall() // DAY)
        if day is None and await store.try_of(person.id, today) is None:
            await self._begin_try(person, today)
        day = today if day is None else day
        if day < today - 1 or (match_id := await store.try_of(person.id, day)) is None:
            raise Refusal(_("That day's board is gone. /daily has today's deal."))
        if person.at:
            await store.enter(person.at.guild_id, day, person.id, plain_name(person.name))
        finished, streak = await store.days_finished(person.id), 0
        while day - (day not in finished) - streak in finished:
            streak += 1
        board = await store.board(person.at.guild_id, day) if person.at else []
        return Today(day, await self.keeper.get(match_id), streak, board)

    async def _begin_try(self, person: Person, day: int) -> None:
        deal = await self.store.daily.deal(
            DailyDeal(day, _game_of_day(day), secrets.token_hex(), secrets.token_hex())
        )
        game = rules.GAMES[deal.game]
        if person.at:
            await self.admission.admit(person, game, person.at.guild_id, person.at.channel_id)
        async with self.admission.seating:
            if await self.store.daily.try_of(person.id, day) is not None:
                return
            await self.admission.require_free(person, lobby=False)
            terms = Terms(game.settle_options({}), hints=False, private=True)
            match = Match(0, game.id, 0, 0, terms, [], self.clock.wall(), day=day, replies=deal.replies)
            lobby.join(match, person)
            while len(match.seats) < min(game.players, key=lambda seats: (seats < 2, abs(seats - SEATS))):
                lobby.add_computer(match)
            change = Change(match)
            self._play(change, play.deal(match, int(deal.seed, 16))).settle()
            await self.lobbies.add(change)
        self._midnight.expect(day)
