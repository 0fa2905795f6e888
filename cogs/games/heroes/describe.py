"""13 Heroes' pictures, in words."""

from cogs.games.heroes import results, story
from cogs.games.heroes.names import (
    HeroesScene,
    card_name,
    card_names,
    hero,
    idle,
    secrets_in_force,
    turned_up,
    turns_left,
)
from rules.games.heroes.cards import NUMBER, SIGN, SIGN_NAMES, Card, unpack
from rules.games.heroes.words import _
from ui.words import listed


def describe_table(scene: HeroesScene) -> list[str]:
    view, table = scene.view, scene.view.table
    deck = _.plural("The deck has {number} card.", "The deck has {number} cards.", view.deck_size)
    if table.top is None:
        lead = _("{name} leads, with any card.", name=scene.names[table.opener])
        return [lead, *_order(scene, table.opener), deck]
    card, top = card_name(table.top), hero(table, NUMBER[table.top])
    if scene.result:
        lines = [_("The last card played was {card}, the {hero}.", card=card, hero=top.name)]
    elif turned_up(view):
        lines = [_("The card turned up to start is {card}, the {hero}.", card=card, hero=top.name)]
    else:
        lines = [_("The card in play is {card}, the {hero}.", card=card, hero=top.name)]
    if table.abilities and not idle(view):
        lines.append(_("It reads: {ability}.", ability=top.brief))
    lines += _hands_shown(scene) if table.mover is None else _turn(scene, table.mover, table.top)
    return [*lines, _("Low numbers are stronger.") if table.low else _("High numbers are stronger."), deck]


def _turn(scene: HeroesScene, mover: int, top: Card) -> list[str]:
    table, lines = scene.view.table, []
    wanted = SIGN_NAMES[table.wanted]
    if table.sign != SIGN[top]:
        lines.append(_("It counts as {sign}.", sign=SIGN_NAMES[table.sign]))
    if table.free:
        lines.append(_("{name} may play any card, after their Warden.", name=scene.names[mover]))
    elif table.barred:
        # Translators: what can be played on the card in play.
        lines += [_("It takes {sign}.", sign=wanted), _("Its number cannot be matched this turn.")]
    else:
        # Translators: what can be played on the card in play: "It takes rock, or any 7."
        lines.append(_("It takes {sign}, or any {rank}.", sign=wanted, rank=NUMBER[top]))
    lines += _order(scene, mover)
    if (left := turns_left(table)) and table.rounds > 1:
        lines.append(
            _.plural("The round stops in {number} turn.", "The round stops in {number} turns.", left)
        )
    elif left:
        lines.append(
            _.plural(
                "The match stops in {number} turn, and the fewest cards wins.",
                "The match stops in {number} turns, and the fewest cards wins.",
                left,
            )
        )
    return lines


def _order(scene: HeroesScene, mover: int) -> list[str]:
    table = scene.view.table
    order = [scene.names[(mover + step * table.direction) % table.players] for step in range(table.players)]
    return [_("The order of play is {names}.", names=listed(order))] if table.players > 2 else []


def _hands_shown(scene: HeroesScene) -> list[str]:
    winners = listed(name for seat, name in enumerate(scene.names) if scene.won(seat))
    left = zip(scene.names, scene.view.shown, strict=True)
    return [
        # Translators: "First with an empty hand: Ada."
        _("{verdict}: {names}.", verdict=results.verdict(scene), names=winners),
        *(
            _("{name} was left with {cards}.", name=name, cards=card_names(hand))
            for name, hand in left
            if hand
        ),
    ]


def describe_hand(scene: HeroesScene) -> list[str]:
    view, table = scene.view, scene.view.table
    secrets = story.recalled(secrets_in_force(view), scene.names, 500)
    if not view.hand:
        return [_("You hold no cards."), *secrets]
    if not table.abilities:
        return [_("You hold {cards}.", cards=card_names(view.hand)), *secrets]
    held: dict[int, list[str]] = {}
    for card in unpack(view.hand):
        held.setdefault(NUMBER[card], []).append(card_name(card))
    cards = (
        # Translators: "rock 2 and paper 2 (Take an extra turn)".
        _("{cards} ({ability})", cards=listed(names), ability=hero(table, number).brief)
        for number, names in held.items()
    )
    return [_("You hold {cards}.", cards="; ".join(cards)), *secrets]
