"""What comes of a move, for a hint's reason: in this turn, while the rivals play, and in the next turn."""

from collections.abc import Callable

from ai.games.inuit import values
from ai.games.inuit.plans import plans
from rules.contract import Game
from rules.games.inuit.cards import ANIMALS, HUNTERS, KINDS, NIGHTFALL_DEPTH, OCCUPATIONS
from rules.games.inuit.legal import taking
from rules.games.inuit.model import Move, Scout, State, Table, View
from rules.games.inuit.scoring import score, totals


def study(
    game: Game[State, View, Move], before: Table, deal: State, move: Move, policy: Callable[[Table], Move]
) -> dict[str, float]:
    """Make `move` in `deal`, and let `policy` play on for everyone."""
    table, seat, players = deal.table, before.mover, len(before.villages)
    village, time, began = table.villages[seat], values.time_left(before), totals(before.villages)

    def play_until(turn: int) -> set[int]:
        """Returns the occupations that took a card."""
        used = set()
        while not table.over and table.turn < turn:
            step = policy(table)
            if taken := taking(step):
                used.add(taken[0])
            game.apply(deal, table.mover, step)
        return used

    facts: dict[str, float] = {}
    game.apply(deal, seat, move)
    if isinstance(move, Scout):
        facts["improves"] = table.turn == before.turn and _best(table, time) > _best(before, time)

    used = play_until(before.turn + 1)
    facts["points"] = totals(table.villages)[seat] - began[seat]
    facts["spirits"] = score(table.villages, seat).spirits - score(before.villages, seat).spirits
    facts["growth"] = values.prospects(village, seat, time) - values.prospects(
        before.villages[seat], seat, time
    )
    facts.update({f"then:{each}": each in used for each in OCCUPATIONS})

    play_until(before.turn + players)
    scores = totals(table.villages)
    facts["rivals"] = (sum(scores) - scores[seat] - sum(began) + began[seat]) / (players - 1)
    facts["again"] = not table.over
    for card in KINDS:
        if number := before.middle[card]:
            haul = max(1, min(number, before.powers[HUNTERS[card]])) if card in ANIMALS else 1
            facts[f"waits:{card}"] = not table.over and table.middle[card] >= haul

    used = play_until(before.turn + players + 1)
    facts["next"] = totals(table.villages)[seat] - scores[seat]
    facts.update({f"next:{each}": each in used for each in OCCUPATIONS})

    if before.night or before.deck_size <= NIGHTFALL_DEPTH:
        while (result := game.result(deal)) is None:
            play_until(table.turn + 1)
        facts["wins"] = result.won[seat]
    return facts


def _best(table: Table, time: float) -> float:
    """At a fixed `time`, so that only the cards on offer make a difference."""
    return max(worth for worth, _ in plans(table, time).values())
