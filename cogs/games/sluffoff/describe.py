"""Sluff Off!'s pictures, in words."""

from collections.abc import Sequence

from cogs.games.sluffoff.names import Shown, chip_list, points
from cogs.games.sluffoff.story import outcome, plays
from rules.games.sluffoff.model import BLACK, Trick, by_suit, rank_of
from rules.games.sluffoff.names import COLOUR_NAMES
from rules.games.sluffoff.words import _
from ui.words import listed, sentences


def describe_last_trick(trick: Trick, names: Sequence[str]) -> str:
    return sentences(_("Last trick:"), *plays(trick.leader, trick.cards, names), outcome(trick, names))


def describe_table(scene: Shown) -> list[str]:
    table, names = scene.view.table, scene.names
    if scene.result:
        return [
            _(
                "{name}, round by round: {points}.",
                name=name,
                points=listed((points(each[seat]) for each in table.history), last=","),
            )
            for seat, name in enumerate(names)
        ]
    if table.trick:
        best = names[table.winning]
        ahead = (
            _("{name} has won it.", name=best)
            if len(table.trick) == table.players
            else _("{name} is winning.", name=best)
        )
        lines = [sentences(_("This trick:"), *plays(table.leader, table.trick, names), ahead)]
    elif table.finished:
        lines = [_("{name} leads the next trick.", name=names[table.leader])]
    else:
        lines = [_("{name} leads the first trick.", name=names[table.leader])]
    for seat, (name, held) in enumerate(zip(names, table.chips, strict=True)):
        if seat == table.sluffer:
            lines.append(
                _.plural(
                    "{name} is the Sluffer, with {number} black chip.",
                    "{name} is the Sluffer, with {number} black chips.",
                    held[BLACK],
                    name=name,
                )
            )
        elif seat in table.yet_to_bid and not any(held):
            lines.append(_("{name} has yet to bid.", name=name))
        elif not any(held):
            lines.append(_("{name} holds no chips.", name=name))
        else:
            lines.append(_("{name} holds {chips}.", name=name, chips=chip_list(held)))
    if any(table.supply):
        lines.append(_("The supply has {chips}.", chips=chip_list(table.supply)))
    else:
        lines.append(_("The supply has no chips."))
    lines.append(_("Blue is trump, and each suit runs from 1 to {top_rank}.", top_rank=table.top_rank))
    if table.last and not table.bidding:
        lines.append(describe_last_trick(table.last, names))
    return lines


def describe_hand(scene: Shown) -> list[str]:
    view = scene.view
    if not view.hand or view.seat is None:
        return [_("You hold no cards.")]
    suits = (
        # Translators: the cards held in one suit, such as "red 2, 5 and 9".
        _("{colour} {ranks}", colour=COLOUR_NAMES[suit], ranks=listed(map(rank_of, cards)))
        for suit, cards in enumerate(by_suit(view.hand))
        if cards
    )
    lines = [_("You hold {suits}.", suits="; ".join(suits))]
    if scene.drafted:
        lines.append(_("Your bid so far: {chips}.", chips=chip_list(view.table.chips[view.seat])))
    return lines
