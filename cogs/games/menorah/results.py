"""How a match of The Menorah Game was scored."""

from rules.games.menorah.model import DECKS, Holdings, Table
from rules.games.menorah.tiles import points
from rules.games.menorah.words import _


def score_sum(table: Table, held: Holdings, seat: int) -> str:
    """What lies behind a seat's place, beside its candles."""
    purse = held.coins[seat]
    if not table.advanced:
        return _.plural("{number} coin left", "{number} coins left", purse)
    candles, cash, bonus = points(held.mats[seat], purse, finished=seat == table.finisher)
    # Translators: the parts of a score, as in "Candles 40 + coins 6 + finishing 5".
    parts = [
        _("Candles {candles}", candles=candles),
        _("coins {cash} (of {purse} held)", cash=cash, purse=purse)
        if cash < purse
        else _("coins {cash}", cash=cash),
    ]
    return " + ".join([*parts, _("finishing {bonus}", bonus=bonus)] if bonus else parts)


def ending(table: Table) -> list[str]:
    lines = []
    if table.finisher is None:
        ran_out = table.deck == DECKS
        lines.append(
            _("The deck ran out for the third time.") if ran_out else _("No tiles were left to deal.")
        )
    if table.advanced:
        return [*lines, _("Coins count up to half the candles' sum.")]
    return [*lines, _("Places go by colours, and then by coins.")]
