"""DNUP in sentences."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from rules.games.dnup.deck import ACTIVE, OTHER, Card, Cards, by_value, revolved
from rules.games.dnup.model import (
    Added,
    Beaten,
    Cleared,
    Dealt,
    Event,
    Move,
    Played,
    Rotated,
    Scored,
    Stalled,
    Table,
    Took,
    View,
)
from rules.games.dnup.rounds import MOST_TURNS_EACH
from rules.games.dnup.wording import set_name, several
from ui.look import Scene
from ui.words import count, listed

DnupScene: TypeAlias = Scene[View, Move]

STALL_WARNING = 15
"""The number of turns left at which the table starts to count them down."""


def ends(card: Card) -> str:
    return f"{ACTIVE[card]}/{OTHER[card]}"


def values(cards: Iterable[Card]) -> str:
    """As in "a 3, two 5s and an 8"."""
    return listed(
        several(len(group), value) if len(group) > 1 else f"{'an' if value == 8 else 'a'} {value}"
        for value, group in by_value(cards).items()
    )


def with_other_ends(cards: Cards) -> str:
    others = listed(OTHER[card] for card in cards)
    return f"{values(cards)}, with {others} at the other end{'s' if len(cards) > 1 else ''}"


def area_name(table: Table, area: int) -> str:
    return f"area {area % table.areas_each + 1}"


def goal(table: Table) -> str:
    if table.duel:
        return "first to 2 rounds wins"
    return "first to 4 points wins" if table.rulebook else "playing to 4 points"


def round_scores(table: Table, out: Sequence[int], names: Sequence[str]) -> str:
    if table.duel:
        return f"won by {names[out[0]]}"
    return ", ".join(f"{names[seat]} +{points}" for seat, points in zip(out, table.prizes, strict=False))


def last_news(table: Table, area: int) -> Event | None:
    """The newest thing in this round that happened to an area, or was done on its turn."""
    for event in reversed(table.log):
        if isinstance(event, Dealt):
            break
        if isinstance(event, Scored | Stalled):
            continue
        if event.area == area or (isinstance(event, Took) and event.target == area):
            return event
    return None


def story(table: Table, names: Sequence[str]) -> list[str]:
    """A line for each move, with what it beat. A set that simply lasts goes without saying."""
    lines: list[str] = []
    for event in table.log:
        if not isinstance(event, Beaten | Cleared):
            lines.append(_tell(event, table, names))
        elif isinstance(event, Beaten) and lines:
            whose = f"{names[table.owner(event.area)]}'s {set_name(event.cards)}"
            fate = f"went back as {values(revolved(event.cards))}" if event.returned else "left play"
            lines[-1] = f"{lines[-1].removesuffix('.')}, beating {whose}, which {fate}."
    return lines


def _tell(
    event: Played | Added | Took | Rotated | Scored | Stalled | Dealt, table: Table, names: Sequence[str]
) -> str:
    def who(area: int) -> str:
        return names[table.owner(area)]

    match event:
        case Played(area, cards):
            return f"{who(area)} played {values(cards)}."
        case Added(area, card, target, size):
            made = several(size, ACTIVE[card])
            return f"{who(area)} added {values([card])} to {who(target)}'s set, making {made}."
        case Took(area, target, cards):
            return f"{who(area)} took {who(target)}'s {set_name(cards)}, as {values(revolved(cards))}."
        case Rotated(area):
            return f"{who(area)} rotated their hand."
        case Scored(seat, points, cards_left):
            how = f"has {count(cards_left, 'card')} left" if cards_left else "went out"
            return f"{names[seat]} {how}, and {'wins the round' if table.duel else f'scores {points}'}."
        case Stalled():
            return f"The round was stopped at {MOST_TURNS_EACH} turns each. The fewest cards score."
        case Dealt(number, lead):
            return f"Round {number}: {names[lead]} has the star, and starts."
