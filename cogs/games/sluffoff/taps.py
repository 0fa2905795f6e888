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
from ui.look import Step
from ui.words import clip, count

BID = "Take a chip for each trick to win"


def steps(scene: Shown, move: Move) -> Sequence[Step]:
    table = scene.view.table
    match move:
        case Take(colour, None):
            return [_chip(BID, colour, COLOURS[colour].capitalize(), f"take:{colour}", supply_piece(colour))]
        case Take(colour, source):
            assert source is not None
            name, held = _short_name(scene.names, source), chip_piece(table.round, source, colour)
            label = f"{COLOURS[colour].capitalize()} from {name}"
            return [_chip(BID, colour, label, f"take:{colour}:{source}", held, f"from {name}")]
        case Confirm():
            if tricks := sum(table.chips[own_seat(scene)]):
                return [
                    Step(
                        BID,
                        f"Confirm {count(tricks, 'trick')}",
                        tone="go",
                        confirm=True,
                        key=f"bid:{tricks}",
                    )
                ]
            return [Step(BID, "Bid no tricks", confirm=True, key="bid:0")]
        case Sluff():
            return [
                Step(BID, "Be the Sluffer", emoji="😈", key="sluff"),
                Step(
                    "Take 4 black chips, and make no bid?",
                    "Confirm Sluffer",
                    tone="go",
                    confirm=True,
                    key="sluff:confirm",
                ),
            ]
        case GiveBack(kind):
            held = chip_piece(table.round, own_seat(scene), kind)
            return [
                _chip(
                    "You won. Give back which chip?", kind, COLOURS[kind].capitalize(), f"give:{kind}", held
                )
            ]
        case Play(card):
            suit, rank = suit_of(card), rank_of(card)
            return [
                Step(
                    _ask_for_card(table.trick, suit),
                    card_name(card).capitalize(),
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
        return "Lead which card?"
    led = suit_of(trick[0])
    return (
        f"Follow {COLOURS[led]} with which card?"
        if suit == led
        else f"You have no {COLOURS[led]}. Play any card."
    )


def _short_name(names: Sequence[str], seat: int) -> str:
    """A name that fits a button, and differs from every other."""
    short = [clip(name, 16) for name in names]
    return short[seat] if short.count(short[seat]) == 1 else f"{short[seat]} (seat {seat + 1})"
