"""What the end of a match adds to ratings, streaks and team records."""

from msgspec.structs import replace

import rules
from host.skill import FIRST_RATING, SCALE, Skill, after_match, shown
from rules.contract import Options
from storage import Store
from storage.database import Transaction
from storage.records import Match, Standing, TeamRecord
from storage.results import DROP_EMPTY_TEAMS, recording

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
        i
        for i, s in enumerate(seats)
        if s.user_id is not None and (outcome or (owed and s.walked_out and not s.late))
    ]
    standings = {
        index: await standings_of(store, match, seat.user_id)
        for index, seat in enumerate(seats)
        if counted and seat.user_id is not None
    }
    for index in counted:
        for standing in standings[index]:
            _count(standing, seats[index].name, bool(outcome and outcome.won[index]))
    rated = [
        index for index, seat in enumerate(seats) if match.rated and not seat.is_computer and not seat.late
    ]
    if rated and counted:
        skills = [
            Skill(standings[i][1].mu, standings[i][1].sigma)
            if i in standings
            else Skill(*seats[i].strength or ())
            for i in rated
        ]
        places = [outcome.places[i] if outcome else 1 + seats[i].walked_out for i in rated]
        for index, (mu, sigma) in zip(rated, after_match(skills, places), strict=True):
            if index in counted:
                standing, seat = standings[index][1], seats[index]
                seat.rating, seat.shift = (
                    (standing.rating, shown(mu, sigma)),
                    (mu - standing.mu, sigma - standing.sigma),
                )
                standing.mu, standing.sigma, standing.rating = mu, sigma, shown(mu, sigma)
                standing.rated += 1
    for seat in seats:
        seat.strength = None
    teams = [_team(match, any(outcome.won))] if outcome and rules.GAMES[match.game].cooperative else []
    return recording([standing for index in counted for standing in standings[index]], teams)


async def void(store: Store, match: Match) -> Transaction:
    """The writes that take a result out of the records again. Later matches keep what they gave."""
    assert match.outcome is not None
    changed = []
    for seat, won in zip(match.seats, match.outcome.won, strict=True):
        if seat.user_id is None:
            continue
        others = [
            row for row in await store.results.counted(match.guild_id, seat.user_id) if row[0] != match.id
        ]
        overall, here = await standings_of(store, match, seat.user_id)
        for standing in (overall, here):
            standing.played, standing.won = max(standing.played - 1, 0), max(standing.won - won, 0)
            wins = "".join("w" if w else " " for _, game, w in others if standing.game in (ALL_GAMES, game))
            runs = [len(run) for run in wins.split(" ")]
            standing.streak, standing.best_streak = runs[-1], max(runs)
            changed.append(standing)
        if seat.rating:
            # Format 1 kept only the change that was shown.
            mu, sigma = seat.shift or ((seat.rating[1] - seat.rating[0]) / SCALE, 0)
            here.mu, here.sigma, here.rated = (
                here.mu - mu,
                min(here.sigma - sigma, Skill().sigma),
                here.rated - 1,
            )
            here.rating = shown(here.mu, here.sigma)
    if not rules.GAMES[match.game].cooperative:
        return recording(changed, [])
    team = _team(match, any(match.outcome.won))
    return [*recording(changed, [replace(team, played=-1, won=-team.won)]), DROP_EMPTY_TEAMS]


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
