"""The taps that make a move in 13 Heroes."""

from collections.abc import Sequence

from cogs.games.heroes.names import HeroesScene, card_name, card_piece, counted, hero, seat_piece
from rules.games.heroes.cards import BEATER, FENCER, NUMBER, PEDLAR, SEER, SIGN, SIGN_KEYS, SIGN_NAMES, Card
from rules.games.heroes.model import Play
from rules.games.heroes.words import _
from ui.look import Step
from ui.words import capital

SIGN_EMOJI = ("🪨", "📄", "✂️")
_WHOM = {
    SEER: _.later("{card}: look at whose hand?"),
    FENCER: _.later("{card}: duel whom?"),
    PEDLAR: _.later("{card}: swap with whom?"),
}


def steps(scene: HeroesScene, move: Play) -> Sequence[Step]:
    # A lone playable card is not asked for, so each later question names it.
    card = capital(card_name(move.card))
    found = [_card_step(scene, _("Play which card?"), move.card)]
    if move.sign is not None:
        found.append(_sign_step(_("{card}: count it as which sign?", card=card), move.sign))
    if move.rival is not None:
        ask, rival = _(_WHOM[NUMBER[move.card]], card=card), seat_piece(move.rival)
        label = f"{scene.names[move.rival]} ({counted(scene.view.hand_sizes[move.rival])})"
        found.append(Step(ask, label, tone="primary", key=rival, target=rival))
    if move.extra is not None:
        if move.rival is None:
            ask = _("{card}: discard which card?", card=card)
        else:
            ask = _("{card}: give {rival} which card?", card=card, rival=scene.names[move.rival])
        found.append(_card_step(scene, ask, move.extra))
    return found


def _card_step(scene: HeroesScene, ask: str, card: Card) -> Step:
    table, label, piece = scene.view.table, capital(card_name(card)), card_piece(card)
    if table.abilities:
        # Translators: on a button: "Rock 7 Fencer".
        label = _("{card} {hero}", card=label, hero=hero(table, NUMBER[card]).name)
    emoji, glyph = SIGN_EMOJI[SIGN[card]], SIGN_KEYS[SIGN[card]]
    return Step(ask, label, emoji=emoji, key=piece, target=piece, glyph=glyph, short=str(NUMBER[card]))


def _sign_step(ask: str, sign: int) -> Step:
    name, wanted = SIGN_NAMES[sign], SIGN_NAMES[BEATER[sign]]
    # Translators: on a button: "Rock (asks for paper)".
    label = _("{sign} (asks for {wanted})", sign=capital(name), wanted=wanted)
    short = _("asks for {wanted}", wanted=wanted)
    return Step(ask, label, emoji=SIGN_EMOJI[sign], key=f"sign:{sign}", glyph=SIGN_KEYS[sign], short=short)
