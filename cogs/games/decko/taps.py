"""The taps that make a move in DECKO."""

from collections.abc import Sequence

from cogs.games.decko.names import (
    DeckoScene,
    called,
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
from rules.games.decko.words import _
from ui.layouts.controls import MOST_NOTED_BUTTONS
from ui.look import Step

BET, ADD, BUY = (
    _.later("Your bet?"),
    _.later("Add a free card to your deck?"),
    _.later("Buy one thing, or nothing?"),
)


def _keep(view: View, move: Keep) -> Sequence[Step]:
    kept = move.cards[::-1]
    key = "keep:" + ":".join(map(str, kept))
    pick = Step(_("Keep which cards?"), " + ".join(map(label, kept)), tone="primary", key=key)
    several = len(removed(view.hand, *kept)) > 1
    ask = _("And the rest?") if several else _("And the other card?")
    if move.burn is None:
        return pick, Step(ask, _("Put them back") if several else _("Put it back"), key="back")
    # Of two equal cards the first is ringed as kept, so the last is the one to burn.
    target = dict(zip(view.hand[::-1], held_pieces(view), strict=True))[move.burn]
    words, key = _("Burn {card}", card=label(move.burn)), f"burn:{move.burn}"
    return pick, Step(ask, words, emoji="🔥", tone="danger", confirm=True, key=key, target=target)


def _bet(table: Table, seat: int, move: Call | Raise) -> Step:
    player, calls = table.seats[seat], isinstance(move, Call)
    chips = table.to_call(seat) if calls else table.to_raise(seat)
    if calls:
        words = _("Call {chips}", chips=chips) if chips else _("Check")
    else:
        words = (
            _("Raise to {chips}", chips=player.paid + chips - table.floor)
            if table.bets
            else _("Bet {chips}", chips=chips)
        )
    if chips == player.chips:
        # Translators: a button, as in "Call 2 (all in)".
        words = _("{bet} (all in)", bet=words)
    return Step(
        _(BET),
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
        _(BUY),
        _.plural("{card}: {number} chip", "{card}: {number} chips", cost, card=title(name)),
        text(name) if in_menu else "",
        "🎴" if special else "🃏",
        key=f"buy:{name}",
        target=shop_piece(name),
        glyph=(card_glyph(DESIGNS[name].face) or "wild") if special else "joker",
        short=f"{called(name)}: {cost}",
    )
    if not (old := move.replace):
        return (buy,)
    return buy, Step(
        _("Give up which joker?"), called(old), text(old), key=f"replace:{old}", target=joker_piece(seat, old)
    )


def steps(scene: DeckoScene, move: Move) -> Sequence[Step]:
    table, seat = scene.view.table, own_seat(scene)
    match move:
        case Keep():
            return _keep(scene.view, move)
        case Call() | Raise():
            return (_bet(table, seat, move),)
        case Fold():
            return (Step(_(BET), _("Fold"), tone="danger", key="fold"),)
        case Take(card):
            words, piece, glyph = _("Add {card}", card=label(card)), offer_piece(card), card_glyph(card)
            return (
                Step(
                    _(ADD),
                    words,
                    tone="primary",
                    key=piece,
                    target=piece,
                    glyph=glyph,
                    short=card_short(card),
                ),
            )
        case Buy():
            return _buy(scene, move)
    return (
        Step(_(ADD), _("Neither"), key="pass")
        if table.seats[seat].folded
        else Step(_(BUY), _("Buy nothing"), key="pass"),
    )
