"""What cards are worth once the twist, Curses and Favors are taken into account."""

from collections.abc import Sequence

from rules.games.hellofadeal.effects import CARDS_COUNTED, Effects
from rules.games.hellofadeal.model import Table
from rules.poker import WILD, Card, best_strength, rank_of, strength, suits_of


def as_played(table: Table, cards: Sequence[Card]) -> Sequence[Card]:
    """The cards, with any of the wild rank made wild."""
    if not table.wild_rank:
        return cards
    return [WILD if rank_of(card) == table.wild_rank else card for card in cards]


def live(table: Table, effects: Effects, held: Sequence[Card]) -> Sequence[Card]:
    """A private hand as it counts: the wild cards made wild, and the dead ones left out."""
    held = as_played(table, held)
    if effects.lowest_wild:
        held = [*sorted(held)[1:], WILD]
    if table.dead_suit or effects.dead:
        return [card for card in held if suits_of(card) != table.dead_suit and card not in effects.dead]
    return held


def player_strength(table: Table, effects: Effects, held: Sequence[Card], board: Sequence[Card]) -> int:
    if table.wild_rank or table.dead_suit or effects.lowest_wild or effects.dead:
        held, board = live(table, effects, held), as_played(table, board)
    return best_strength(held, board, CARDS_COUNTED + effects.counted, effects.four_flush > 0)


def boss_strength(table: Table, held: Sequence[Card], board: Sequence[Card]) -> int:
    """The best that any of the boss's hands makes, before its minimum."""
    boss = table.boss
    if not (table.wild_rank or table.dead_suit or boss.effects.boss_hands):
        return strength((*held, *board))
    board = as_played(table, board)
    size, best = boss.hand_size, 0
    for start in range(0, len(held) or 1, size):
        best = max(best, strength((*live(table, boss.effects, held[start : start + size]), *board)))
    return best


def to_beat(table: Table, effects: Effects, house: int) -> int:
    """A player wins with any strength above this, against a boss whose cards make `house`."""
    return (house if effects.no_minimum else max(house, table.boss.minimum)) - effects.wins_ties
