"""Simulates clubs and matches, to show that ratings find the stronger player, and that only playing pays."""

import argparse
import statistics
from random import Random

from openskill.models import PlackettLuce

import ai
import rules
from host import play
from host.keeper import Change
from host.skill import Skill, after_match, shown
from storage.records import Match, Seat, Terms

CLUB, LUCK = 24, 1.5
"""A player's form on the night is their strength, drawn from N(0, 1), plus luck of this deviation."""
HABITS = (
    "plays on",
    "leaves",
    "never moves",
    "lapses once",
    "lapses every other turn",
    "returns near the end",
)


def plackett_luce(skills: list[Skill], places: list[int]) -> list[Skill]:
    model = PlackettLuce()
    return [Skill(r.mu, r.sigma) for (r,) in model.rate([[model.rating(*s)] for s in skills], ranks=places)]


def order_found(rate, seats: int, matches_each: int, rng: Random) -> float:
    """The share of a club's pairs that their ratings put in the order of their strengths."""
    strengths, skills = [rng.gauss(0, 1) for _ in range(CLUB)], [Skill()] * CLUB
    for _ in range(matches_each * CLUB // seats):
        table = rng.sample(range(CLUB), seats)
        scores = [round(2 * (strengths[each] + rng.gauss(0, LUCK))) for each in table]  # so some tie
        places = [1 + sum(other > score for other in scores) for score in scores]
        for player, skill in zip(table, rate([skills[each] for each in table], places), strict=True):
            skills[player] = skill
    pairs = [(a, b) for a in range(CLUB) for b in range(CLUB) if strengths[a] > strengths[b]]
    return statistics.fmean(shown(*skills[a]) > shown(*skills[b]) for a, b in pairs)


def gain(game: rules.AnyGame, habit: str, level: str, seed: int) -> int:
    """A newcomer's change of rating in one match of the host's own making, against two `normal` people."""
    rng, seats = Random(seed), [Seat(str(n), n + 1) for n in range(3)]
    match = Match(1, game.id, 1, 1, Terms(game.settle_options({})), seats, 0)
    change, now, asked = Change(match), 0.0, 0
    table = play.Play(change, play.deal(match, seed), now, 0)
    me = match.seat_of(1)
    if habit in ("leaves", "returns near the end"):
        table.leave(me)
    table.settle()
    while not match.outcome:
        seat, wait = next((i, s.wait) for i, s in enumerate(match.seats) if s.wait)
        table = play.Play(change, table.state, now, 0)
        asked += seat == me and not wait.computer
        lapses = {"never moves": True, "lapses once": asked == 2, "lapses every other turn": asked % 2 == 0}
        if seat == me and not wait.computer and lapses.get(habit):
            table = play.Play(change, table.state, now := wait.due, 0)
            for other in match.seats:
                if other.wait and other is not match.seats[me]:
                    other.wait.due = now + 1
            table.run_clocks()
        else:
            strength = play.level_for(match, seat) if wait.computer else level if seat == me else "normal"
            move = ai.choose(game, game.view(table.state, seat), strength, rng.getrandbits(32))
            table.move(seat, move, "computer" if wait.computer else "person")
        if habit == "returns near the end" and match.seats[me].stand_in_moves >= LATE[game.id]:
            table.come_back(me)
        table.settle()
    return shown(*after_match([Skill()] * 3, match.outcome.places)[me]) - 1000


LATE = {"heroes": 3, "penguin": 24, "dnup": 12}
"""Most of a seat's moves in a match of three."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clubs", type=int, default=30)
    parser.add_argument("--matches", type=int, default=400)
    args = parser.parse_args()
    print(
        "pairs in the true order after 30 matches each: duels / Plackett-Luce; a newcomer's swing, likewise"
    )
    for seats in (2, 3, 4, 6):
        found = [
            statistics.fmean(order_found(rate, seats, 30, Random(club)) for club in range(args.clubs))
            for rate in (after_match, plackett_luce)
        ]
        swings = [rate([Skill()] * seats, list(range(1, seats + 1))) for rate in (after_match, plackett_luce)]
        told = " / ".join(f"{shown(*s[0]) - 1000:+} to {shown(*s[-1]) - 1000:+}" for s in swings)
        print(f"{seats} seats: {found[0]:.1%} / {found[1]:.1%}; {told}")
    print("mean change of rating, with its 95% interval")
    for game_id in LATE:
        for level in ("normal", "easy"):
            print(f"{game_id}, a player as good as {level}:")
            for habit in HABITS:
                gains = [gain(rules.GAMES[game_id], habit, level, seed) for seed in range(args.matches)]
                error = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
                print(f"  {habit}: {statistics.fmean(gains):+.0f} ± {error:.0f}", flush=True)


if __name__ == "__main__":
    main()
