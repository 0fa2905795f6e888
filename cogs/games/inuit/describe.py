"""Inuit's pictures, in words."""

from cogs.games.inuit.names import (
    COLOUR_NAMES,
    OCCUPATION_NAMES,
    TEXTS,
    breakdown,
    counted,
    points,
    several,
    some,
    title,
)
from rules.games.inuit.cards import ANIMALS, NIGHTFALL_DEPTH, PEOPLE, SHAMAN_CARDS
from rules.games.inuit.model import Call, Did, Move, Table, View, Village
from rules.games.inuit.scoring import score, spirit_points
from ui.look import Scene
from ui.words import count, listed


def headline(scene: Scene[View, Move]) -> str:
    table = scene.view.table
    if table.over:
        return "Night has fallen"
    cards = count(table.deck_size, "card")
    if table.night:
        return f"Last round, {cards} in the deck: {scene.names[table.lead - 1]} plays last"
    if table.deck_size <= NIGHTFALL_DEPTH:
        return f"Round {table.round}, {cards} in the deck: Nightfall could be next"
    return f"Round {table.round}, {cards} in the deck"


def standing(view: View, seat: int) -> str:
    total = sum(score(view.table.villages, seat))
    return f"{points(total)} {'point' if abs(total) == 1 else 'points'}, {COLOUR_NAMES[seat]}"


def describe_table(scene: Scene[View, Move]) -> list[str]:
    table = scene.view.table
    lines = [] if table.over else _middle(table)
    for seat, (name, village) in enumerate(zip(scene.names, table.villages, strict=True)):
        lines.append(f"{name}: {_strengths(village)}. {_holdings(village)}")
        if table.over:
            lines.append(f"{name}'s score: {breakdown(score(table.villages, seat))}.")
    return lines


def _middle(table: Table) -> list[str]:
    lines = [
        f"Animals in the middle: {counted(table.middle, ANIMALS)}.",
        f"People in the middle: {counted(table.middle, PEOPLE)}.",
        f"For the Shaman: {counted(table.middle, SHAMAN_CARDS, 'nothing')}.",
    ]
    if new := [card for card in table.fresh if table.middle[card]]:
        lines.append(f"Turned up this turn: {several(new)}.")
    return lines


def _strengths(village: Village) -> str:
    named = zip(OCCUPATION_NAMES, village.strengths, strict=True)
    staffed = [f"{name} {strength}" for name, strength in named if strength > 1]
    if not staffed:
        return "every strength 1"
    return ", ".join(staffed) + (", the rest 1" if 1 in village.strengths else "")


def _holdings(village: Village) -> str:
    things = [some(animal, number) for animal, number in enumerate(village.animals) if number]
    things += [count(village.weapons, "weapon")] if village.weapons else []
    has = f"Has {listed([*things, *map(some, village.spirits)])}. " if things or village.spirits else ""
    return f"{has}People: {counted(village.held, PEOPLE)}."


def describe_hand(view: View) -> list[str]:
    seat, villages = view.seat, view.table.villages
    assert seat is not None
    village, parts = villages[seat], score(villages, seat)
    return [
        f"You are {COLOUR_NAMES[seat]}. Your score is {points(sum(parts))}: {breakdown(parts)}.",
        *(
            f"{title(spirit)}, now {spirit_points(spirit, village, seat)}: {TEXTS[spirit][1]}"
            for spirit in village.spirits
        ),
    ]


def glossary(table: Table) -> list[tuple[str, str]]:
    """The Spirits and Rites in the middle, in a village, or in the story."""
    named = {spirit for village in table.villages for spirit in village.spirits}
    for event in table.log:
        if isinstance(event, Did):
            named.update(move.card for move in event.moves if isinstance(move, Call))
    return [(title(card), TEXTS[card][1]) for card in SHAMAN_CARDS if table.middle[card] or card in named]
