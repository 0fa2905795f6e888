"""Speed: random moves a second through the public contract, at three seats, beside the peers.

The engines take short turns, and each is timed by its own processor time, so that a noisy machine
slows them alike. Dealing new matches is counted.
"""

import argparse
import random
import time
from collections.abc import Callable

import pyspiel
from rlcard.games.gin_rummy.game import GinRummyGame
from rlcard.games.uno.game import UnoGame

import rules

Match = Callable[[random.Random], int]
"""Plays one match, and returns its number of moves."""
SLICE_SECONDS = 0.2


def ours(game: rules.AnyGame) -> Match:
    def match(rng: random.Random) -> int:
        state, count = game.start(3, rng.getrandbits(64)), 0
        while movers := game.to_act(state):
            state = game.apply(state, movers[0], rng.choice(game.moves(state, movers[0])))
            count += 1
        return count

    return match


def rlcard(game, legal: Callable[[], list]) -> Match:
    def match(rng: random.Random) -> int:
        game.init_game()
        count = 0
        while not game.is_over():
            game.step(rng.choice(legal()))
            count += 1
        return count

    return match


def open_spiel(name: str) -> Match:
    game = pyspiel.load_game(name)

    def match(rng: random.Random) -> int:
        # Its deals are chance moves, which are counted as moves here, in its favour.
        state, count = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            count += 1
        return count

    return match


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(rules.GAMES))
    parser.add_argument("--laps", type=int, default=5)
    args = parser.parse_args()
    uno, gin = UnoGame(num_players=3), GinRummyGame()
    engines = {
        "RLCard UNO": rlcard(uno, uno.get_legal_actions),
        "RLCard gin rummy": rlcard(gin, lambda: gin.judge.get_legal_actions()),
        "OpenSpiel hearts": open_spiel("hearts"),
        **{name: ours(rules.GAMES[name]) for name in args.games},
    }
    moves, seconds, rng = dict.fromkeys(engines, 0), dict.fromkeys(engines, 0.0), random.Random(1)
    for match in engines.values():
        match(rng)  # builds any tables that are made on first use
    for _ in range(args.laps):
        for name, match in engines.items():
            began = time.process_time()
            while time.process_time() - began < SLICE_SECONDS:
                moves[name] += match(rng)
            seconds[name] += time.process_time() - began
    rates = {name: moves[name] / seconds[name] for name in engines}
    print("| engine | moves a second | × UNO | × gin rummy | × OpenSpiel |\n|---|---|---|---|---|")
    for name, rate in rates.items():
        ratios = " | ".join(f"{rate / peer:.2f}" for peer in list(rates.values())[:3])
        print(f"| {name} | {round(rate, -3):,.0f} | {ratios} |")


if __name__ == "__main__":
    main()
