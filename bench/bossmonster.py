"""Boss Monster's balance and pace, over simulated matches between `normal` computers."""

import argparse
import statistics
from collections import Counter

from bench.selfplay import play
from rules.games.bossmonster import GAME
from rules.games.bossmonster.cards import BOSSES, NAMES, ROOMS, SPELLS
from rules.games.bossmonster.model import SOULS_TO_WIN, Build, Cast, Use


def ending(table) -> str:
    if any(table.dungeons[seat].souls >= SOULS_TO_WIN for seat in table.order):
        return "souls"
    return "wounds" if len(table.order) < 2 else "heroes ran out"


def shares(counts: Counter, total: float) -> str:
    return ", ".join(f"{name} {number / total:.1%}" for name, number in counts.most_common())


def measure(players: int, seeds: range) -> None:
    seated, won, played, used, endings, prompts = (Counter() for _ in range(6))
    turns, seat_turns = [], 0
    for seed in seeds:
        match = play(GAME, ["normal"] * players, seed)
        table = match.state.table
        turns.append(table.turn)
        endings[ending(table)] += 1
        for dungeon, first in zip(table.dungeons, match.result.won, strict=True):
            seated[dungeon.boss] += 1
            won[dungeon.boss] += first
            seat_turns += dungeon.fell or table.turn
        state, order = GAME.start(players, seed), next(iter(GAME.orders))
        for seat, move in match.log:
            if state.table.turn and GAME.standing(state, seat, order) is None:
                prompts["windows" if GAME.passing(state, seat) else "builds and choices"] += 1
            if isinstance(move, Build | Cast):
                played[move.card] += 1
            elif isinstance(move, Use):
                used[state.table.dungeons[seat].rooms[move.slot].card] += 1
            state = GAME.apply(state, seat, move)

    def rates(counts: Counter, cards) -> str:
        ordered = sorted(cards, key=counts.__getitem__)
        return ", ".join(f"{NAMES[card]} {counts[card] / len(seeds):.2f}" for card in ordered)

    print(f"{players} seats, {len(seeds)} matches")
    usual = sum(8 <= number <= 14 for number in turns) / len(turns)
    print(f"turns: {statistics.fmean(turns):.1f} ({min(turns)}-{max(turns)}); {usual:.1%} last 8 to 14")
    print(f"endings: {shares(endings, len(seeds))}")
    kinds = ", ".join(f"{kind} {number / seat_turns:.2f}" for kind, number in prompts.items())
    print(f"prompts for each player and turn: {prompts.total() / seat_turns:.2f} ({kinds})")
    print("wins:", ", ".join(f"{NAMES[boss]} {won[boss] / max(seated[boss], 1):.1%}" for boss in BOSSES))
    print("rooms built a match:", rates(played, range(len(ROOMS))))
    print("abilities used a match:", rates(used, [card for card, room in enumerate(ROOMS) if room.power]))
    print("spells cast a match:", rates(played, SPELLS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--players", type=int, choices=GAME.players, default=2)
    parser.add_argument("--first-seed", type=int, default=0, help="tune on other deals than you report")
    args = parser.parse_args()
    measure(args.players, range(args.first_seed, args.first_seed + args.matches))


if __name__ == "__main__":
    main()
