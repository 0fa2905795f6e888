"""Prints hints to read, and checks each of their facts against a longer simulation on other deals."""

import argparse
import math
import time
from random import Random

import ai
import rules
from ai.advice import advise, estimate
from bench.selfplay import play
from cogs.looks import LOOKS
from tests.kit import NAMES
from ui.advice import reasons, taps
from ui.choices import scene_of
from ui.layouts.scenes import table_words


def simulated(game: rules.AnyGame, view, move, deals: int, rng: Random) -> dict[str, list[float]]:
    """It shares the game's rollout and measures with the hint, but not its search, its deals or its luck."""
    player, found = ai.PLAYERS[game.id].under(game), {}
    for _ in range(deals):
        state = player.imagine(view, rng.getrandbits(64))
        facts, stage = dict(player.study(view, game.load(game.dump(state)), move, rng)), player.stage(state)
        state = game.apply(state, view.seat, move)
        for _ in range(player.depth):
            if not (movers := game.to_act(state)) or player.stage(state) != stage:
                break
            state = game.apply(state, movers[0], player.rollout(state, movers[0], rng))
        for name, value in {**player.measure(view, state), **facts}.items():
            found.setdefault(name, []).append(value)
    return found


def main(games: list[str], hints: int, seconds: float, check: int, positions: bool, seed: int) -> None:
    for game in (rules.GAMES[name] for name in games or rules.GAMES):
        look, rng, seats, decisions, scores = LOOKS[game.id], Random(seed), game.players[1], [], []
        while len(decisions) < 2 * hints:
            deal = rng.getrandbits(32)
            state = game.start(seats, deal)
            for seat, move in play(game, ["normal"] * seats, deal).log:
                if len(game.moves(state, seat)) > 1 and game.forced(state, seat, "") is None:
                    decisions.append((game.dump(state), seat))
                state = game.apply(state, seat, move)
        for packed, seat in rng.sample(decisions, hints):
            state = game.load(packed)
            view, scene = game.view(state, seat), scene_of(game, state, seat, NAMES[:seats])
            advice = advise(game, view, rng.getrandbits(64), seconds=seconds, clock=time.process_time)
            if positions:
                print(
                    "",
                    *table_words(look, scene_of(game, state, None, scene.names)),
                    *look.describe_hand(scene),
                    sep="\n",
                )
            if not check:
                print(
                    f"Hint for {NAMES[seat]}: {taps(look, scene, advice.best.move)}. "
                    f"{reasons(look, scene, advice)}"
                )
            for line in (advice.best, advice.other) if check else ():
                again = simulated(game, view, line.move, check, rng)
                for name, (mean, error) in line.facts.items():
                    other = estimate(again.get(name) or [mean])
                    # A sample in which a rare thing never came up has an error too: about one in its size.
                    allowed = math.hypot(max(error, 1 / advice.deals), other.error)
                    scores.append(abs(mean - other.mean) / allowed)
        if scores:
            within = [sum(score <= errors for score in scores) / len(scores) for errors in (2, 3)]
            print(
                (
                    f"{game.id}: of {len(scores)} figures, {within[0]:.0%} within 2 errors, "
                    f"{within[1]:.0%} within 3"
                ),
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: all")
    parser.add_argument("--hints", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=0.9, help="for each hint")
    parser.add_argument(
        "--check", type=int, default=0, metavar="DEALS", help="check the facts in place of printing"
    )
    parser.add_argument("--positions", action="store_true", help="print each position in words")
    parser.add_argument("--seed", type=int, default=1)
    main(**vars(parser.parse_args()))
