"""What the end of a match adds to ratings, streaks and team records."""

import rules
from host.skill import FIRST_RATING, Skill, after_match, shown
from rules.contract import Options
from storage import Store
from storage.database import Transaction
from storage.records import Match, Standing, TeamRecord
from storage.results import recording

ALL_GAMES = ""
PROVISIONAL_BELOW = 5
"""A rating from fewer matches than this is marked as provisional."""


def variant(options: Options) -> str:
    return ",".join(str(value) for _, value in sorted(options.items()))


async def standings_of(store: Store, match: Match, user_id: int) -> tuple[Standing, Standing]:
    """A person's standing at all games and at this match's, in its server."""
    known = await store.results.standings_in(match.guild_id, user_id)
    unlisted, (mu, sigma) = any(each.unlisted for each in known.values()), Skill()
    overall, here = (
        known.get(game)
        or Standing(match.guild_id, game, user_id, mu=mu, sigma=sigma, rating=FIRST_RATING, unlisted=unlisted)
        for game in (ALL_GAMES, match.game)
    )
    return overall, here


async def settle(store: Store, match: Match) -> Transaction:
    """The writes that go into the transaction that ends `match`. Notes each new rating on its seat."""
    outcome, seats = None if match.practice else match.outcome, match.seats
    # With no result, someone who walked out still loses, or leaving would be a way to dodge a defeat.
    owed = match.rated and match.reason != "moderator"
    counted = [
        i for i, s in enumerate(seats) if s.user_id is not None and (outcome or (owed and s.walked_out))
    ]
    standings = {
        index: await standings_of(store, match, seat.user_id)
        for index, seat in enumerate(seats)
        if counted and seat.user_id is not None
    }
    for index in counted:
        for standing in standings[index]:
            _count(standing, seats[index].name, bool(outcome and outcome.won[index]))
    if match.rated and counted:
        skills = [
            Skill(standings[i][1].mu, standings[i][1].sigma)
            if i in standings
            else Skill(*seat.strength or ())
            for i, seat in enumerate(seats)
        ]
        after = after_match(skills, outcome.places if outcome else [1 + seat.walked_out for seat in seats])
        for index in counted:
            standing, (mu, sigma) = standings[index][1], after[index]
            seats[index].rating = (standing.rating, shown(mu, sigma))
            standing.mu, standing.sigma, standing.rating = mu, sigma, shown(mu, sigma)
            standing.rated += 1
    for seat in seats:
        seat.strength = None
    teams = [_team(match, any(outcome.won))] if outcome and rules.GAMES[match.game].cooperative else []
    return recording([standing for index in counted for standing in standings[index]], teams)


def _count(standing: Standing, name: str, won: bool) -> None:
    standing.name = name
    standing.played += 1
    standing.won += won
    standing.streak = standing.streak + 1 if won else 0
    standing.best_streak = max(standing.best_streak, standing.streak)


def _team(match: Match, won: bool) -> TeamRecord:
    people = sorted((seat.user_id, seat.name) for seat in match.seats if seat.user_id is not None)
    return TeamRecord(
        match.guild_id,
        match.game,
        variant(match.terms.options),
        members=[user_id for user_id, _ in people],
        names=[name for _, name in people],
        computers=len(match.seats) - len(people),
        hints=match.hints,
        played=1,
        won=int(won),
    )
