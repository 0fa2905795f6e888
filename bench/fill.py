"""Fills a database with matches that nobody is playing, through the bot's own code for storing them."""

import asyncio
import itertools
import time
from collections.abc import Iterator, Sequence
from random import Random

import rules
from host import lobby, play, ratings
from host.keeper import Change
from rules.contract import ranked
from rules.parts import clone
from storage import Store
from storage.records import Match, Seat, Terms

SEATS = 3


def _dealt(guild_id: int, pace: str) -> Iterator[Match]:
    """Newly dealt matches of each game in turn, numbered from 1, with people yet to be seated."""
    deals = []
    for number, game in enumerate(rules.GAMES.values()):
        seats = [Seat("", seat + 1) for seat in range(SEATS)]
        terms = Terms(game.settle_options({}), pace)
        deals.append(match := Match(0, game.id, guild_id, 1, terms, seats, time.time()))
        play.Play(Change(match), play.deal(match, number), time.time(), 0).settle()
    for match_id, deal in enumerate(itertools.cycle(deals), 1):
        match = clone(deal)
        match.id = match_id
        yield match


def _seat(match: Match, people: Sequence[int]) -> None:
    for seat, person in zip(match.seats, people, strict=True):
        seat.user_id, seat.name = person, f"Player {person % 10_000}"


async def _store(store: Store, match: Match) -> None:
    also = await ratings.settle(store, match) if match.outcome else ()
    await store.matches.save(match, None, (), time.time(), also)
    await store.matches.save_board(match.id, None, match.revision)


async def sleeping(store: Store, guild_id: int, count: int) -> None:
    """Slow matches, each waiting a day for someone who has been reminded."""
    matches = itertools.islice(_dealt(guild_id, "slow"), count)
    while batch := list(itertools.islice(matches, 500)):
        for match in batch:
            match.id = await store.matches.next_id()
            _seat(match, range(SEATS * match.id, SEATS * match.id + SEATS))
            match.owed.clear()
            for wait in (seat.wait for seat in match.seats if seat.wait):
                wait.remind_at = None  # or they would all wake together, ten minutes into a run
        await asyncio.gather(*(_store(store, match) for match in batch))


async def finished(store: Store, guild_id: int, people: Sequence[int], count: int) -> None:
    """Rated matches among `people`, with drawn results and no move logs."""
    rng, matches = Random(1), itertools.islice(_dealt(guild_id, "normal"), count)
    # Nobody sits at two tables of one batch, so their ratings can be settled side by side.
    while batch := list(itertools.islice(matches, len(people) // SEATS)):
        order = rng.sample(people, len(people))
        for index, match in enumerate(batch):
            _seat(match, order[SEATS * index : SEATS * index + SEATS])
            game, scores = rules.GAMES[match.game], [rng.randrange(50) for _ in range(SEATS)]
            result = ranked(scores, [0] * SEATS if game.cooperative else scores)
            match.outcome, match.ended_at = play.outcome_of(game, result, [False] * SEATS), time.time()
            lobby.halt(match, "finished")
        await asyncio.gather(*(_store(store, match) for match in batch))
