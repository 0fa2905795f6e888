"""The arithmetic of ratings, apart from storage.

A match is scored as a duel between each pair of its players, and each player moves by the average of
their duels. So among equals a better place always gains more, and a match of six weighs what one of two does.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from openskill.models import BradleyTerryFull

MODEL = BradleyTerryFull()
FIRST_RATING, SCALE = 1000, 40


class Skill(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma


def shown(mu: float, sigma: float) -> int:
    """A cautious estimate, one deviation under the mean, on a scale that starts at 1,000."""
    return round(FIRST_RATING + SCALE * ((mu - sigma) - (MODEL.mu - MODEL.sigma)))


def _duel(mine: Skill, theirs: Skill, my_place: int, their_place: int) -> Skill:
    if my_place == their_place:  # half a win and half a loss; openskill would pool the two players' changes
        return _mean([_duel(mine, theirs, 1, 2), _duel(mine, theirs, 2, 1)])
    (after,), _ = MODEL.rate([[MODEL.rating(*mine)], [MODEL.rating(*theirs)]], ranks=[my_place, their_place])
    return Skill(after.mu, after.sigma)


def _mean(skills: Sequence[Skill]) -> Skill:
    return Skill(fmean(each.mu for each in skills), fmean(each.sigma for each in skills))


def after_match(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    seats = range(len(skills))
    return [
        _mean([_duel(skills[me], skills[other], places[me], places[other]) for other in seats if other != me])
        for me in seats
    ]
