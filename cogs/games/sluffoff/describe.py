"""Sluff Off!'s pictures, in words."""

from collections.abc import Sequence

from cogs.games.sluffoff.names import Shown, chip_list, points
from cogs.games.sluffoff.story import outcome, plays
from rules.games.sluffoff.model import BLACK, COLOURS, Trick, by_suit, rank_of
from ui.words import count, listed


def describe_last_trick(trick: Trick, names: Sequence[str]) -> str:
    return " ".join(["Last trick:", *plays(trick.leader, trick.cards, names), outcome(trick, names)])


def describe_table(scene: Shown) -> list[str]:
    table, names = scene.view.table, scene.names
    if scene.result:
        return [
            f"{name}, round by round: {', '.join(points(each[seat]) for each in table.history)}."
            for seat, name in enumerate(names)
        ]
    if table.trick:
        best = names[table.winning]
        ahead = f"{best} has won it." if len(table.trick) == table.players else f"{best} is winning."
        lines = [" ".join(["This trick:", *plays(table.leader, table.trick, names), ahead])]
    elif table.finished:
        lines = [f"{names[table.leader]} leads the next trick."]
    else:
        lines = [f"{names[table.leader]} leads the first trick."]
    for seat, (name, held) in enumerate(zip(names, table.chips, strict=True)):
        if seat == table.sluffer:
            lines.append(f"{name} is the Sluffer, with {count(held[BLACK], 'black chip')}.")
        elif seat in table.yet_to_bid and not any(held):
            lines.append(f"{name} has yet to bid.")
        else:
            lines.append(f"{name} holds {chip_list(held)}.")
    lines.append(f"The supply has {chip_list(table.supply)}.")
    lines.append(f"Blue is trump, and each suit runs from 1 to {table.top_rank}.")
    if table.last and not table.bidding:
        lines.append(describe_last_trick(table.last, names))
    return lines


def describe_hand(scene: Shown) -> list[str]:
    view = scene.view
    if not view.hand or view.seat is None:
        return ["You hold no cards."]
    suits = (
        f"{COLOURS[suit]} {listed(map(rank_of, cards))}"
        for suit, cards in enumerate(by_suit(view.hand))
        if cards
    )
    lines = [f"You hold {'; '.join(suits)}."]
    if scene.drafted:
        lines.append(f"Your bid so far: {chip_list(view.table.chips[view.seat])}.")
    return lines
