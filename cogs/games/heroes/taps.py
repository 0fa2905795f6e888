"""The taps that make a move in 13 Heroes."""

from collections.abc import Sequence

from cogs.games.heroes.names import HeroesScene, card_name, card_piece, hero, seat_piece
from rules.games.heroes.cards import BEATER, FENCER, NUMBER, PEDLAR, SEER, SIGN, SIGN_NAMES, Card
from rules.games.heroes.model import Play
from ui.look import Step
from ui.words import count

SIGN_EMOJI = ("🪨", "📄", "✂️")
_WHOM = {
    SEER: "{card}: look at whose hand?",
    FENCER: "{card}: duel whom?",
    PEDLAR: "{card}: swap with whom?",
}


def steps(scene: HeroesScene, move: Play) -> Sequence[Step]:
    # A lone playable card is not asked for, so each later question names it.
    card = card_name(move.card).capitalize()
    found = [_card_step(scene, "Play which card?", move.card)]
    if move.sign is not None:
        found.append(_sign_step(f"{card}: count it as which sign?", move.sign))
    if move.rival is not None:
        ask, rival = _WHOM[NUMBER[move.card]].format(card=card), seat_piece(move.rival)
        label = f"{scene.names[move.rival]} ({count(scene.view.hand_sizes[move.rival], 'card')})"
        found.append(Step(ask, label, tone="primary", key=rival, target=rival))
    if move.extra is not None:
        if move.rival is None:
            ask = f"{card}: discard which card?"
        else:
            ask = f"{card}: give {scene.names[move.rival]} which card?"
        found.append(_card_step(scene, ask, move.extra))
    return found


def _card_step(scene: HeroesScene, ask: str, card: Card) -> Step:
    table, label, piece = scene.view.table, card_name(card).capitalize(), card_piece(card)
    if table.abilities:
        label += f" {hero(table, NUMBER[card]).name}"
    emoji, glyph = SIGN_EMOJI[SIGN[card]], SIGN_NAMES[SIGN[card]]
    return Step(ask, label, emoji=emoji, key=piece, target=piece, glyph=glyph, short=str(NUMBER[card]))


def _sign_step(ask: str, sign: int) -> Step:
    name, wanted = SIGN_NAMES[sign], SIGN_NAMES[BEATER[sign]]
    label, short = f"{name.capitalize()} (asks for {wanted})", f"asks for {wanted}"
    return Step(ask, label, emoji=SIGN_EMOJI[sign], key=f"sign:{sign}", glyph=name, short=short)
