"""The taps that make a move in Hell of a Deal."""

from collections.abc import Sequence

from cogs.games.hellofadeal.faces import POWER_GLYPHS
from cogs.games.hellofadeal.names import dealt_piece, effects_text, power_piece, risk_text, seat_piece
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
from rules.poker import Card
from ui.look import Scene, Step

BET = "Your bet?"
MOOD_EMOJI = {Mood.STRONG: "💪", Mood.UNSURE: "🤔", Mood.WEAK: "😬"}
BRIEFLY = {
    REVEAL: "Show a boss card.",
    SALVAGE: "Take a discard.",
    REPLACE: "Redraw a card.",
    SWAP: "Trade a card.",
    FORESEE: "See the next card.",
}
"""So that five notes take about five rows. **Cards** has the whole text."""


def steps(scene: Scene[View, Move], move: Move) -> Sequence[Step]:
    table, seat = scene.view.table, scene.view.seat
    assert seat is not None
    match move:
        case Check():
            return [Step(BET, "Check", tone="primary", key="check")]
        case AddChip():
            label = "Add a Soul" if table.big else "Add a chip"
            return [Step(BET, label, tone="go", key="add", target=seat_piece(table, seat, "stake"))]
        case Fold():
            return [Step(BET, "Fold", tone="danger", key="fold")]
        case Give(card):
            return [_pick(scene, "Give which card?", card)]
        case Signal(mood):
            name = mood.name.lower()
            signal = Step("How is your hand?", name.capitalize(), emoji=MOOD_EMOJI[mood], key=name)
            return [Step(BET, "Signal…", key="signal"), signal]
        case UseFavor(favor, cursed):
            pact = FAVORS[favor]
            price, key = ("Draw a Curse", "curse") if cursed else (f"{FAVOR_PRICE} Temptation", "temptation")
            return [
                Step(BET, "Favor…", key="favor", target=seat_piece(table, seat, "pacts")),
                Step(
                    "Use which Favor?",
                    pact.name,
                    effects_text(pact.effects),
                    confirm=True,
                    key=f"favor:{favor}",
                ),
                Step(f"Pay for {pact.name} with what?", price, tone="danger", confirm=True, key=key),
            ]
    power = POWER_OF[type(move)]
    chip = Step(
        "Bet which Power chip?",
        power.label,
        f"{BRIEFLY[power]} Risks {risk_text(table.seats[seat], power)}.",
        confirm=True,
        key=f"power:{power.value}",
        target=power_piece(seat, power),
        glyph=POWER_GLYPHS[power],
    )
    opening = Step(BET, "Power chip…", key="power", target=seat_piece(table, seat, "powers"))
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
            ask = f"Discard which card for the {card_label(take)}?"
            return [_pick(scene, "Take which discard?", take), _pick(scene, ask, card)]
        case Replace(card):
            return [_pick(scene, "Replace which card?", card)]
        case Swap(None, card):
            return [_pick(scene, "Swap which card with the deck?", card)]
        case Swap(int(teammate), card):
            name, piece = scene.names[teammate], f"seat:{teammate}"
            # Two people may share a name.
            label = name if scene.names.count(name) == 1 else f"{name} (seat {teammate + 1})"
            whom = Step("Swap with whom?", label, key=piece, target=piece)
            return [whom, _pick(scene, f"Give {name} which card?", card)]
    return []
