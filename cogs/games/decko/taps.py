"""The taps that make a move in DECKO."""

from collections.abc import Sequence

from cogs.games.decko.names import (
    DeckoScene,
    held_pieces,
    joker_piece,
    label,
    offer_piece,
    own_seat,
    shop_piece,
    text,
    title,
)
from cogs.poker import card_glyph, card_short
from rules.games.decko.dealing import removed
from rules.games.decko.designs import DESIGNS, SPECIAL_CARDS
from rules.games.decko.growth import prices
from rules.games.decko.model import Buy, Call, Fold, Keep, Move, Raise, Table, Take, View
from ui.layouts.controls import MOST_NOTED_BUTTONS
from ui.look import Step
from ui.words import count

BET, ADD, BUY = "Your bet?", "Add a free card to your deck?", "Buy one thing, or nothing?"


def _keep(view: View, move: Keep) -> Sequence[Step]:
    kept = move.cards[::-1]
    key = "keep:" + ":".join(map(str, kept))
    pick = Step("Keep which cards?", " + ".join(map(label, kept)), tone="primary", key=key)
    several = len(removed(view.hand, *kept)) > 1
    ask = "And the rest?" if several else "And the other card?"
    if move.burn is None:
        return pick, Step(ask, "Put them back" if several else "Put it back", key="back")
    # Of two equal cards the first is ringed as kept, so the last is the one to burn.
    target = dict(zip(view.hand[::-1], held_pieces(view), strict=True))[move.burn]
    words, key = f"Burn {label(move.burn)}", f"burn:{move.burn}"
    return pick, Step(ask, words, emoji="🔥", tone="danger", confirm=True, key=key, target=target)


def _bet(table: Table, seat: int, move: Call | Raise) -> Step:
    player, calls = table.seats[seat], isinstance(move, Call)
    chips = table.to_call(seat) if calls else table.to_raise(seat)
    if calls:
        words = f"Call {chips}" if chips else "Check"
    else:
        words = f"Raise to {player.paid + chips - table.floor}" if table.bets else f"Bet {chips}"
    words += " (all in)" if chips == player.chips else ""
    return Step(
        BET,
        words,
        tone="primary" if calls else "go",
        key="call" if calls else "raise",
        target="pot" if chips else "",
    )


def _buy(scene: DeckoScene, move: Buy) -> Sequence[Step]:
    seat, name, special = own_seat(scene), move.design, move.design in SPECIAL_CARDS
    cost = prices(scene.view.table, seat)[name]
    # In a menu a note takes no room. Over buttons, it would repeat the shop's picture.
    in_menu = len({each.design for each in scene.moves if isinstance(each, Buy)}) >= MOST_NOTED_BUTTONS
    buy = Step(
        BUY,
        f"{title(name)}: {count(cost, 'chip')}",
        text(name) if in_menu else "",
        "🎴" if special else "🃏",
        key=f"buy:{name}",
        target=shop_piece(name),
        glyph=(card_glyph(DESIGNS[name].face) or "wild") if special else "joker",
        short=f"{name}: {cost}",
    )
    if not (old := move.replace):
        return (buy,)
    return buy, Step(
        "Give up which joker?", old, text(old), key=f"replace:{old}", target=joker_piece(seat, old)
    )


def steps(scene: DeckoScene, move: Move) -> Sequence[Step]:
    table, seat = scene.view.table, own_seat(scene)
    match move:
        case Keep():
            return _keep(scene.view, move)
        case Call() | Raise():
            return (_bet(table, seat, move),)
        case Fold():
            return (Step(BET, "Fold", tone="danger", key="fold"),)
        case Take(card):
            words, piece, glyph = f"Add {label(card)}", offer_piece(card), card_glyph(card)
            return (
                Step(
                    ADD, words, tone="primary", key=piece, target=piece, glyph=glyph, short=card_short(card)
                ),
            )
        case Buy():
            return _buy(scene, move)
    return (
        Step(ADD, "Neither", key="pass")
        if table.seats[seat].folded
        else Step(BUY, "Buy nothing", key="pass"),
    )
