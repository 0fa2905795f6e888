"""Inuit's pictures, in words."""

from cogs.games.inuit.names import (
    COLOUR_NAMES,
    OCCUPATION_NAMES,
    breakdown,
    card_text,
    counted,
    held_piece,
    points,
    several,
    some,
    title,
    weapon_count,
)
from rules.games.inuit.cards import ANIMALS, NIGHTFALL_DEPTH, PEOPLE, SHAMAN_CARDS
from rules.games.inuit.model import Call, Did, Move, Table, View, Village
from rules.games.inuit.scoring import score, spirit_points
from rules.games.inuit.words import _
from ui.look import Scene
from ui.words import listed, sentences


def headline(scene: Scene[View, Move]) -> str:
    table = scene.view.table
    if table.over:
        return _("Night has fallen")
    if table.night:
        return _.plural(
            "Last round, {number} card in the deck: {name} plays last",
            "Last round, {number} cards in the deck: {name} plays last",
            table.deck_size,
            name=scene.names[table.lead - 1],
        )
    if table.deck_size <= NIGHTFALL_DEPTH:
        return _.plural(
            "Round {round}, {number} card in the deck: Nightfall could be next",
            "Round {round}, {number} cards in the deck: Nightfall could be next",
            table.deck_size,
            round=table.round,
        )
    return _.plural(
        "Round {round}, {number} card in the deck",
        "Round {round}, {number} cards in the deck",
        table.deck_size,
        round=table.round,
    )


def standing(view: View, seat: int) -> str:
    total = sum(score(view.table.villages, seat))
    worth = _.plural("{number} point", "{number} points", total).replace(str(total), points(total))
    return listed((worth, COLOUR_NAMES[seat]), last=",")


def describe_table(scene: Scene[View, Move]) -> list[str]:
    table = scene.view.table
    lines = [] if table.over else _middle(table)
    for seat, (name, village) in enumerate(zip(scene.names, table.villages, strict=True)):
        lines.append(sentences(_strengths(name, village), _holdings(village)))
        if table.over:
            lines.append(
                _("{name}'s score: {parts}.", name=name, parts=breakdown(score(table.villages, seat)))
            )
    return lines


def _middle(table: Table) -> list[str]:
    lines = [
        _("Animals in the middle: {animals}.", animals=counted(table.middle, ANIMALS)),
        _("People in the middle: {people}.", people=counted(table.middle, PEOPLE)),
        _("For the Shaman: {cards}.", cards=counted(table.middle, SHAMAN_CARDS, _("nothing"))),
    ]
    if new := [card for card in table.fresh if table.middle[card]]:
        lines.append(_("Turned up this turn: {cards}.", cards=several(new)))
    return lines


def _strengths(name: str, village: Village) -> str:
    named = zip(OCCUPATION_NAMES, village.strengths, strict=True)
    staffed = listed((f"{_(each)} {strength}" for each, strength in named if strength > 1), "", last=",")
    if not staffed:
        return _("{name}: every strength 1.", name=name)
    if 1 in village.strengths:
        # Translators: {strengths} is a list such as "Elder 2, Scout 3".
        return _("{name}: {strengths}, the rest 1.", name=name, strengths=staffed)
    return _("{name}: {strengths}.", name=name, strengths=staffed)


def _holdings(village: Village) -> str:
    things = [some(animal, number) for animal, number in enumerate(village.animals) if number]
    things += [weapon_count(village.weapons)] if village.weapons else []
    things += map(some, village.spirits)
    has = _("Has {things}.", things=listed(things)) if things else ""
    return sentences(has, _("People: {people}.", people=counted(village.held, PEOPLE)))


def describe_hand(view: View) -> list[str]:
    seat, villages = view.seat, view.table.villages
    assert seat is not None
    village, parts = villages[seat], score(villages, seat)
    return [
        _(
            "You are {colour}. Your score is {points}: {parts}.",
            colour=COLOUR_NAMES[seat],
            points=points(sum(parts)),
            parts=breakdown(parts),
        ),
        *(
            _(
                "{card}, now {points}: {text}",
                card=title(spirit),
                points=spirit_points(spirit, village, seat),
                text=card_text(spirit),
            )
            for spirit in village.spirits
        ),
    ]


def glossary(table: Table) -> list[tuple[str, str]]:
    """The Spirits and Rites in the middle, in a village, or in the story."""
    named = {spirit for village in table.villages for spirit in village.spirits}
    for event in table.log:
        if isinstance(event, Did):
            named.update(move.card for move in event.moves if isinstance(move, Call))
    return [(title(card), card_text(card)) for card in SHAMAN_CARDS if table.middle[card] or card in named]


def glossary_at(table: Table) -> dict[str, list[str]]:
    """A crowded village shows its Spirits as icons alone."""
    return {
        held_piece(seat, spirit): [title(spirit)]
        for seat, village in enumerate(table.villages)
        for spirit in village.spirits
    }
