"""The taps that make a move in DNUP."""

from collections.abc import Sequence

from msgspec.structs import replace

from cogs.games.dnup.faces import value_glyph
from cogs.games.dnup.names import HAND_PIECE, DnupScene, ends, owner_name, pieces_of, set_piece
from rules.games.dnup.deck import ACTIVE, OTHER, Cards, by_value
from rules.games.dnup.model import Add, Move, Play, Rotate, Take, View
from rules.games.dnup.wording import set_name, several
from rules.games.dnup.words import _
from ui.look import Step
from ui.words import capital


def steps(scene: DnupScene, move: Move) -> Sequence[Step]:
    view, table = scene.view, scene.view.table
    can_play = any(isinstance(each, Play) for each in scene.moves)
    ask = _("Or do one of these:") if can_play else _("You cannot play a set. Do what?")
    match move:
        case Play(cards):
            return _shedding(view, cards, _play(view, cards))
        case Add(card, area):
            held = table.sets[area]
            step = Step(
                ask,
                # Translators: {set} is as in "6" or "two 6s".
                _("Add to {rival}'s {set}", rival=owner_name(scene, area), set=set_name(held)),
                key=f"add:{area}:{ACTIVE[card]}",
                target=set_piece(table, area),
                glyph=value_glyph(ACTIVE[card]),
                short=_("Add to {set}", set=set_name(held))
                if len(held) > 1
                else _("Add to the {value}", value=set_name(held)),
            )
            return _shedding(view, (card,), step)
        case Take(area):
            held = table.sets[area]
            step = Step(
                ask,
                _("Take {rival}'s {set}", rival=owner_name(scene, area), set=set_name(held)),
                emoji="📥",
                key=f"take:{area}:{ACTIVE[held[0]]}:{len(held)}",
                target=set_piece(table, area),
                glyph="into_hand",
                short=_("Take {set}", set=set_name(held))
                if len(held) > 1
                else _("Take the {value}", value=set_name(held)),
            )
            return [step]
        case Rotate():
            return [
                Step(
                    ask,
                    _("Rotate my hand"),
                    emoji="🔃",
                    key="rotate",
                    target=HAND_PIECE,
                    glyph="whole_hand",
                    short=_("Rotate"),
                )
            ]


def _play(view: View, cards: Cards) -> Step:
    size, value = len(cards), ACTIVE[cards[0]]
    label, short = capital(several(size, value)), f"×{size}"
    beaten = view.table.area_with(size)
    if beaten is not None and view.table.owner(beaten) == view.seat and size < len(view.hand):
        # Translators: a button for a set that beats your own set. {cards} is "Two 6s", or a count.
        label, short = (_("{cards}, beating your own", cards=each) for each in (label, short))
    target = pieces_of(view, by_value(view.hand)[value])[0]
    return Step(
        _("Play a set:"),
        label,
        key=f"play:{value}:{size}",
        target=target,
        glyph=value_glyph(value),
        short=short,
    )


def _shedding(view: View, cards: Cards, step: Step) -> Sequence[Step]:
    """`step`, and then which cards, if those of that value differ at their other ends."""
    group = by_value(view.hand)[ACTIVE[cards[0]]]
    if len(cards) == len(group) or len(set(group)) == 1:
        return [replace(step, tone="go" if len(cards) == len(view.hand) else "primary")]
    which = Step(
        _("Which cards, by their other ends?"),
        " + ".join(map(ends, cards)),
        tone="primary",
        key=f"cards:{','.join(map(ends, cards))}",
        target=pieces_of(view, cards)[0] if len(cards) == 1 else "",
        glyph="other_end",
        short=" + ".join(str(OTHER[card]) for card in cards),
    )
    return replace(step, label=f"{step.label}…", short=f"{step.short}…"), which
