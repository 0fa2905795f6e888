"""The taps that make a move in Sluff Off!"""

from collections.abc import Sequence

from cogs.games.sluffoff.faces import EMOJI
from cogs.games.sluffoff.names import (
    Shown,
    card_name,
    card_piece,
    chip_glyph,
    chip_piece,
    own_seat,
    supply_piece,
)
from rules.games.sluffoff.model import COLOURS, Confirm, GiveBack, Move, Play, Sluff, Take, rank_of, suit_of
from rules.games.sluffoff.names import COLOUR_NAMES
from rules.games.sluffoff.words import _
from ui.look import Step
from ui.words import capital, clip

BID = _.later("Take a chip for each trick to win")


def steps(scene: Shown, move: Move) -> Sequence[Step]:
    table = scene.view.table
    match move:
        case Take(colour, None):
            return [
                _chip(_(BID), colour, capital(COLOUR_NAMES[colour]), f"take:{colour}", supply_piece(colour))
            ]
        case Take(colour, source):
            assert source is not None
            name, held = _short_name(scene.names, source), chip_piece(table.round, source, colour)
            # Translators: a button that takes a chip from a player, such as "Red from Ada".
            label = _("{colour} from {name}", colour=capital(COLOUR_NAMES[colour]), name=name)
            return [
                _chip(_(BID), colour, label, f"take:{colour}:{source}", held, _("from {name}", name=name))
            ]
        case Confirm():
            if tricks := sum(table.chips[own_seat(scene)]):
                return [
                    Step(
                        _(BID),
                        _.plural("Confirm {number} trick", "Confirm {number} tricks", tricks),
                        tone="go",
                        confirm=True,
                        key=f"bid:{tricks}",
                    )
                ]
            return [Step(_(BID), _("Bid no tricks"), confirm=True, key="bid:0")]
        case Sluff():
            return [
                Step(_(BID), _("Be the Sluffer"), emoji="😈", key="sluff"),
                Step(
                    _("Take 4 black chips, and make no bid?"),
                    _("Confirm Sluffer"),
                    tone="go",
                    confirm=True,
                    key="sluff:confirm",
                ),
            ]
        case GiveBack(kind):
            held = chip_piece(table.round, own_seat(scene), kind)
            return [
                _chip(
                    _("You won. Give back which chip?"),
                    kind,
                    capital(COLOUR_NAMES[kind]),
                    f"give:{kind}",
                    held,
                )
            ]
        case Play(card):
            suit, rank = suit_of(card), rank_of(card)
            return [
                Step(
                    _ask_for_card(table.trick, suit),
                    capital(card_name(card)),
                    emoji=EMOJI[suit],
                    key=f"play:{suit}:{rank}",
                    target=card_piece(table.round, card),
                    glyph=COLOURS[suit],
                    short=str(rank),
                )
            ]


def _chip(ask: str, kind: int, label: str, key: str, target: str, short: str = "") -> Step:
    return Step(ask, label, emoji=EMOJI[kind], key=key, target=target, glyph=chip_glyph(kind), short=short)


def _ask_for_card(trick: Sequence[int], suit: int) -> str:
    if not trick:
        return _("Lead which card?")
    led = suit_of(trick[0])
    return (
        _("Follow {colour} with which card?", colour=COLOUR_NAMES[led])
        if suit == led
        else _("You have no {colour}. Play any card.", colour=COLOUR_NAMES[led])
    )


def _short_name(names: Sequence[str], seat: int) -> str:
    """A name that fits a button, and differs from every other."""
    short = [clip(name, 16) for name in names]
    return (
        short[seat]
        if short.count(short[seat]) == 1
        else _("{name} (seat {seat})", name=short[seat], seat=seat + 1)
    )
