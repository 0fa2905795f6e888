"""DNUP's pictures, in words."""

from collections.abc import Sequence

from cogs.games.dnup.names import STALL_WARNING, DnupScene, area_name, holding, prize, values, with_other_ends
from cogs.games.dnup.pictures import bar
from cogs.games.dnup.story import last_news
from rules.games.dnup.deck import by_value, revolved
from rules.games.dnup.model import Added, Beaten, Cleared, Rotated, Table, Took
from ui.words import count


def area_title(table: Table, area: int, names: Sequence[str]) -> str:
    name = names[table.owner(area)]
    return f"{name}'s {area_name(table, area)}" if table.duel else f"{name}'s area"


def _empty(table: Table, area: int, where: str) -> str:
    match last_news(table, area):
        case Beaten(_, lost, True):
            back = "; ".join(map(with_other_ends, by_value(revolved(lost)).values()))
            return f"{where} is empty. Its set was beaten, and went back as {back}."
        case Beaten(_, lost, False):
            return f"{where} is empty. Its set was beaten and discarded: {with_other_ends(lost)}."
        case Cleared(_, gone):
            return f"{where} is empty. Its set was discarded: {with_other_ends(gone)}."
        case Took(_, target, taken) if target == area:
            return f"{where} is empty. Its set was taken: {with_other_ends(taken)}."
        case Took():
            return f"{where} is empty. Its turn went on taking a set."
        case Added():
            return f"{where} is empty. Its turn went on adding a card."
        case Rotated():
            return f"{where} is empty. Its turn went on rotating."
    return f"{where} is empty."


def describe_table(scene: DnupScene) -> list[str]:
    table, lines = scene.view.table, []
    for area, cards in enumerate(table.sets):
        where = area_title(table, area, scene.names)
        if not cards:
            lines.append(_empty(table, area, where))
        elif scene.result:
            lines.append(f"{where} has {with_other_ends(cards)}.")
        else:
            lines.append(f"{where} has {with_other_ends(cards)}. {bar(cards)}.")
    if not table.duel:
        lines += [
            f"{scene.names[seat]} scored {prize(table, table.out, seat)} in this round." for seat in table.out
        ]
    if scene.result:
        held = zip(scene.names, scene.view.hand_sizes, strict=True)
        return [*lines, *(f"{name} has {count(size, 'card')} left." for name, size in held if size)]
    if table.duel:
        mover = scene.names[table.owner(table.area)]
        lines.append(f"This is {mover}'s turn for {area_name(table, table.area)}.")
    if table.turns_left <= STALL_WARNING:
        lines.append(f"The round stops in {count(table.turns_left, 'turn')}, and the fewest cards score.")
    return lines


def standing(scene: DnupScene, seat: int) -> str:
    table = scene.view.table
    total = table.totals[seat]
    score = count(total, "round" if table.duel else "point")
    return score if scene.result else f"{score}, {holding(table, seat, scene.view.hand_sizes[seat])}"


def describe_hand(scene: DnupScene) -> list[str]:
    hand = scene.view.hand
    if not hand:
        return ["You hold no cards."]
    if scene.arrangement:
        groups = by_value(revolved(hand)).values()
        return [
            f"You hold {values(hand)}.",
            f"Rotating would give {'; '.join(map(with_other_ends, groups))}.",
        ]
    groups = by_value(hand).values()
    return [
        f"You hold {'; '.join(map(with_other_ends, groups))}.",
        f"Rotating would give {values(revolved(hand))}.",
    ]
