"""The taps that make a move in Hell of a Deal."""

from collections.abc import Sequence

from cogs.games.hellofadeal.faces import POWER_GLYPHS
from cogs.games.hellofadeal.names import (
    MOODS,
    dealt_piece,
    effects_text,
    power_piece,
    risk_text,
    seat_piece,
    temptation_text,
)
from cogs.poker import card_glyph, card_label, card_piece, card_short
from rules.games.hellofadeal.cards import (
    FAVOR_PRICE,
    FAVORS,
    FORESEE,
    REPLACE,
    REVEAL,
    SALVAGE,
    SWAP,
)
from rules.games.hellofadeal.model import View
from rules.games.hellofadeal.moves import (
    POWER_OF,
    AddChip,
    Check,
    Fold,
    Give,
    Mood,
    Move,
    Replace,
    Salvage,
    Signal,
    Swap,
    UseFavor,
)
from rules.games.hellofadeal.words import _
from rules.poker import Card
from ui.look import Scene, Step
from ui.words import capital, sentences

BET = _.later("Your bet?")
MOOD_EMOJI = {Mood.STRONG: "💪", Mood.UNSURE: "🤔", Mood.WEAK: "😬"}
BRIEFLY = {
    REVEAL: _.later("Show a boss card."),
    SALVAGE: _.later("Take a discard."),
    REPLACE: _.later("Redraw a card."),
    SWAP: _.later("Trade a card."),
    FORESEE: _.later("See the next card."),
}
"""So that five notes take about five rows. **Cards** has the whole text."""


def steps(scene: Scene[View, Move], move: Move) -> Sequence[Step]:
    table, seat = scene.view.table, scene.view.seat
    assert seat is not None
    match move:
        case Check():
            return [Step(_(BET), _.within("a bet", "Check"), tone="primary", key="check")]
        case AddChip():
            label = _("Add a Soul") if table.big else _("Add a chip")
            return [Step(_(BET), label, tone="go", key="add", target=seat_piece(table, seat, "stake"))]
        case Fold():
            return [Step(_(BET), _.within("a bet", "Fold"), tone="danger", key="fold")]
        case Give(card):
            return [_pick(scene, _("Give which card?"), card)]
        case Signal(mood):
            name = mood.name.lower()
            signal = Step(_("How is your hand?"), capital(MOODS[mood]), emoji=MOOD_EMOJI[mood], key=name)
            return [Step(_(BET), _("Signal…"), key="signal"), signal]
        case UseFavor(favor, cursed):
            pact = FAVORS[favor]
            price, key = (
                (_("Draw a Curse"), "curse") if cursed else (temptation_text(FAVOR_PRICE), "temptation")
            )
            return [
                Step(_(BET), _("Favor…"), key="favor", target=seat_piece(table, seat, "pacts")),
                Step(
                    _("Use which Favor?"),
                    _(pact.name),
                    effects_text(pact.effects),
                    confirm=True,
                    key=f"favor:{favor}",
                ),
                Step(
                    _("Pay for {favor} with what?", favor=pact.name),
                    price,
                    tone="danger",
                    confirm=True,
                    key=key,
                ),
            ]
    power = POWER_OF[type(move)]
    chip = Step(
        _("Bet which Power chip?"),
        _(power.label),
        sentences(BRIEFLY[power], _("Risks {cost}.", cost=risk_text(table.seats[seat], power))),
        confirm=True,
        key=f"power:{power.value}",
        target=power_piece(seat, power),
        glyph=POWER_GLYPHS[power],
    )
    opening = Step(_(BET), _("Power chip…"), key="power", target=seat_piece(table, seat, "powers"))
    return [opening, chip, *_card_steps(scene, move)]


def _pick(scene: Scene[View, Move], ask: str, card: Card) -> Step:
    target = dealt_piece(scene.view.table, card)
    return Step(
        ask,
        card_label(card),
        key=card_piece(card),
        target=target,
        glyph=card_glyph(card),
        short=card_short(card),
    )


def _card_steps(scene: Scene[View, Move], move: Move) -> list[Step]:
    match move:
        case Salvage(take, card):
            ask = _("Discard which card for the {card}?", card=card_label(take))
            return [_pick(scene, _("Take which discard?"), take), _pick(scene, ask, card)]
        case Replace(card):
            return [_pick(scene, _("Replace which card?"), card)]
        case Swap(None, card):
            return [_pick(scene, _("Swap which card with the deck?"), card)]
        case Swap(int(teammate), card):
            name, piece = scene.names[teammate], f"seat:{teammate}"
            # Two people may share a name.
            label = (
                name
                if scene.names.count(name) == 1
                else _("{name} (seat {seat})", name=name, seat=teammate + 1)
            )
            whom = Step(_("Swap with whom?"), label, key=piece, target=piece)
            return [whom, _pick(scene, _("Give {name} which card?", name=name), card)]
    return []
