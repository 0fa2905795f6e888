"""Counts the prompts that have no real choice, for one simulated person against computers."""

import argparse
from random import Random

import ai
import rules
from host import play
from host.keeper import Change
from storage.records import Match, Seat, Terms


def count(game: rules.AnyGame, seats: int, seed: int) -> tuple[int, int, int]:
    """The prompts, those of them that leave only one move or only passing, and the moves made unasked."""
    rng, sitting = Random(seed), [Seat("Person", 1), *(Seat(f"Computer {n}") for n in range(1, seats))]
    change = Change(match := Match(1, game.id, 1, 1, Terms(game.settle_options({})), sitting, 0))
    table, prompts, empty = play.Play(change, play.deal(match, seed), 0, 0), 0, 0
    table.settle()
    while not match.over:
        seat, wait = next((i, s.wait) for i, s in enumerate(match.seats) if s.wait)
        table = play.Play(change, table.state, 0, 0)
        if not wait.computer:
            prompts += 1
            empty += (
                len(game.moves(table.state, seat)) == 1
                or game.forced(table.state, seat, match.seats[seat].order) is not None
            )
        move = ai.choose(game, game.view(table.state, seat), "normal", rng.getrandbits(32))
        table.move(seat, move, "computer" if wait.computer else "person")
        table.settle()
    return prompts, empty, sum(move.mover == "forced" for move in change.moves)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: all")
    parser.add_argument("--matches", type=int, default=10, help="at each number of seats")
    args = parser.parse_args()
    for game in (rules.GAMES[name] for name in args.games or rules.GAMES):
        counts = [count(game, seats, seed) for seats in game.players for seed in range(args.matches)]
        prompts, empty, forced = map(sum, zip(*counts, strict=True))
        print(
            f"{game.id}: {empty} of {prompts} prompts had no choice ({empty / prompts:.1%}); "
            f"{forced} moves were made for them"
        )
