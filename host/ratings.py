"""What a finished match adds to ratings, streaks and team records."""

from openskill.models import PlackettLuce

import rules
from rules.contract import Options
from storage import Store
from storage.database import Transaction
from storage.records import Match, Standing, TeamRecord
from storage.results import recording

MODEL = PlackettLuce()
ALL_GAMES = ""
PROVISIONAL_BELOW = 5
"""A rating from fewer matches than this is marked as provisional."""
FIRST_RATING = 1000


def shown(mu: float, sigma: float) -> int:
    """A cautious estimate, one deviation under the mean, on a scale that starts at 1,000."""
    return round(FIRST_RATING + 40 * ((mu - sigma) - (MODEL.mu - MODEL.sigma)))


def variant(options: Options) -> str:
    return ",".join(str(value) for _, value in sorted(options.items()))


async def settle(store: Store, match: Match) -> Transaction:
    """The writes that go into the transaction that ends `match`. Notes each new rating on its seat."""
    outcome = match.outcome
    assert outcome is not None
    at_this_game: dict[int, Standing] = {}
    changed = []
    for index, seat in enumerate(match.seats):
        if seat.user_id is None:
            continue
        known = await store.results.standings_in(match.guild_id, seat.user_id)
        for game in (ALL_GAMES, match.game):
            standing = known.get(game) or Standing(
                match.guild_id, game, seat.user_id, mu=MODEL.mu, sigma=MODEL.sigma, rating=FIRST_RATING
            )
            standing.name = seat.name
            standing.played += 1
            standing.won += outcome.won[index]
            standing.streak = standing.streak + 1 if outcome.won[index] else 0
            standing.best_streak = max(standing.best_streak, standing.streak)
            changed.append(standing)
        at_this_game[index] = changed[-1]
    if match.rated and len(at_this_game) > 1:
        _rate(match, at_this_game, [outcome.places[index] for index in at_this_game])
    teams = [_team(match, any(outcome.won))] if rules.GAMES[match.game].cooperative else []
    return recording(changed, teams)


def _rate(match: Match, standings: dict[int, Standing], places: list[float]) -> None:
    before = [[MODEL.rating(standing.mu, standing.sigma)] for standing in standings.values()]
    for (index, standing), (after,) in zip(standings.items(), MODEL.rate(before, ranks=places), strict=True):
        match.seats[index].rating = (standing.rating, shown(after.mu, after.sigma))
        standing.mu, standing.sigma, standing.rating = after.mu, after.sigma, shown(after.mu, after.sigma)
        standing.rated += 1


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
