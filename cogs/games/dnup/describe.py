"""DNUP's pictures, in words."""

from collections.abc import Iterable, Sequence

from cogs.games.dnup.names import (
    STALL_WARNING,
    DnupScene,
    area_number,
    holding,
    prize,
    values,
    with_other_ends,
)
from cogs.games.dnup.pictures import bar
from cogs.games.dnup.story import last_news
from rules.games.dnup.deck import Card, by_value, revolved
from rules.games.dnup.model import Added, Beaten, Cleared, Rotated, Table, Took
from rules.games.dnup.words import _
from ui.words import listed, sentences


def headline(table: Table) -> str:
    if table.duel:
        return _("Round {round}, first to 2 rounds wins", round=table.round)
    if table.rulebook:
        return _("Round {round}, first to 4 points wins", round=table.round)
    return _("Round {round}, playing to 4 points", round=table.round)


def area_title(table: Table, area: int, names: Sequence[str]) -> str:
    name = names[table.owner(area)]
    if table.duel:
        # Translators: where a set lies, as in "Ada's area 2". It fills {area}, at the start of a sentence.
        return _("{name}'s area {number}", name=name, number=area_number(table, area))
    return _("{name}'s area", name=name)


def _both_ends(cards: Iterable[Card]) -> str:
    return "; ".join(map(with_other_ends, by_value(cards).values()))


def _why_empty(table: Table, area: int) -> str:
    match last_news(table, area):
        case Beaten(cards=lost, returned=True):
            # Translators: "Its" is the area's, here and in the sentences that follow.
            return _("Its set was beaten, and went back as {cards}.", cards=_both_ends(revolved(lost)))
        case Beaten(cards=lost):
            return _("Its set was beaten and discarded: {cards}.", cards=with_other_ends(lost))
        case Cleared(cards=gone):
            return _("Its set was discarded: {cards}.", cards=with_other_ends(gone))
        case Took(target=target, cards=taken) if target == area:
            return _("Its set was taken: {cards}.", cards=with_other_ends(taken))
        case Took():
            return _("Its turn went on taking a set.")
        case Added():
            return _("Its turn went on adding a card.")
        case Rotated():
            return _("Its turn went on rotating.")
    return ""


def describe_table(scene: DnupScene) -> list[str]:
    table, lines = scene.view.table, []
    for area, cards in enumerate(table.sets):
        where = area_title(table, area, scene.names)
        if cards:
            has = _("{area} has {cards}.", area=where, cards=with_other_ends(cards))
            lines.append(has if scene.result else sentences(has, stopped(bar(cards))))
        else:
            lines.append(sentences(_("{area} is empty.", area=where), _why_empty(table, area)))
    if not table.duel:
        lines += [
            _(
                "{name} scored {points} in this round.",
                name=scene.names[seat],
                points=prize(table, table.out, seat),
            )
            for seat in table.out
        ]
    if scene.result:
        return lines + [
            _.plural("{name} has {number} card left.", "{name} has {number} cards left.", size, name=name)
            for name, size in zip(scene.names, scene.view.hand_sizes, strict=True)
            if size
        ]
    if table.duel:
        mover = scene.names[table.owner(table.area)]
        lines.append(
            _("This is {name}'s turn for area {number}.", name=mover, number=area_number(table, table.area))
        )
    if table.turns_left <= STALL_WARNING:
        lines.append(
            _.plural(
                "The round stops in {number} turn, and the fewest cards score.",
                "The round stops in {number} turns, and the fewest cards score.",
                table.turns_left,
            )
        )
    return lines


def stopped(caption: str) -> str:
    """A picture's caption, as a sentence."""
    # Translators: it only puts a full stop after a whole sentence.
    return _("{sentence}.", sentence=caption)


def standing(scene: DnupScene, seat: int) -> str:
    table = scene.view.table
    total = table.totals[seat]
    if table.duel:
        score = _.plural("{number} round", "{number} rounds", total)
    else:
        score = _.plural("{number} point", "{number} points", total)
    return (
        score
        if scene.result
        else listed([score, holding(table, seat, scene.view.hand_sizes[seat])], last=",")
    )


def describe_hand(scene: DnupScene) -> list[str]:
    hand = scene.view.hand
    if not hand:
        return [_("You hold no cards.")]
    now, turned = (values, _both_ends) if scene.arrangement else (_both_ends, values)
    return [
        _("You hold {cards}.", cards=now(hand)),
        _("Rotating would give {cards}.", cards=turned(revolved(hand))),
    ]
