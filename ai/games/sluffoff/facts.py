"""What came of one playout, for a hint's reason."""

from collections.abc import Sequence

from rules.games.sluffoff.model import BLACK, BLUE, COLOURS, SUITS, WHITE, Scored, Trick, View, suit_of


def of_round(seat: int, scored: Scored) -> dict[str, float]:
    """The seat's penalty, the average rival's, and the chips that the seat is left with."""
    held, penalties = scored.chips[seat], scored.penalties
    return {
        "penalty": penalties[seat],
        "rivals": (sum(penalties) - penalties[seat]) / (len(penalties) - 1),
        "unused": sum(held[: WHITE + 1]),
        "black": held[BLACK],
    }


def of_tricks(view: View, seat: int, tricks: Sequence[Trick]) -> dict[str, float]:
    """`tricks` are the rest of the round's, the one in play first."""
    won = [
        (each, each.cards[(seat - each.leader) % len(each.cards)]) for each in tricks if each.winner == seat
    ]
    facts: dict[str, float] = {"tricks": len(won)}
    if view.table.bidding:
        # The tricks that a chip of each colour could pay for.
        for suit in SUITS:
            facts[f"tricks:{COLOURS[suit]}"] = sum(
                suit_of(card if suit == BLUE else trick.cards[0]) == suit for trick, card in won
            )
        return facts
    now, chips = tricks[0], {card: trick.chip for trick, card in won}
    facts["wins"] = now.winner == seat
    facts["forces"] = now.winner != seat and now.chip == BLACK
    for card in view.hand:
        facts[f"pays:{card}"] = chips.get(card) not in (None, BLACK)
        facts[f"costs:{card}"] = chips.get(card) == BLACK
    return facts
