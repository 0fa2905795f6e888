"""How a match of The Menorah Game was scored."""

from cogs.games.menorah.names import coins
from rules.games.menorah.model import DECKS, Holdings, Table
from rules.games.menorah.tiles import points


def score_sum(table: Table, held: Holdings, seat: int) -> str:
    """What lies behind a seat's place, beside its candles."""
    purse = held.coins[seat]
    if not table.advanced:
        return f"{coins(purse)} left"
    candles, cash, bonus = points(held.mats[seat], purse, finished=seat == table.finisher)
    parts = [f"Candles {candles}", f"coins {cash} (of {purse} held)" if cash < purse else f"coins {cash}"]
    return " + ".join([*parts, f"finishing {bonus}"] if bonus else parts)


def ending(table: Table) -> list[str]:
    lines = []
    if table.finisher is None:
        ran_out = table.deck == DECKS
        lines.append("The deck ran out for the third time." if ran_out else "No tiles were left to deal.")
    if table.advanced:
        return [*lines, "Coins count up to half the candles' sum."]
    return [*lines, "Places go by colours, and then by coins."]
