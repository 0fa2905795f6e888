"""The Menorah Game's pictures, in words."""

from cogs.games.menorah.names import KINDS, answers, coins, last_deed, tile_name
from cogs.games.menorah.results import score_sum
from cogs.games.menorah.story import turn_so_far
from rules.games.menorah.model import DECKS, Move, View
from rules.games.menorah.tiles import KIND, VALUE, WILD, laid_out, lit
from ui.look import Scene
from ui.words import count, listed


def describe_table(scene: Scene[View, Move]) -> list[str]:
    view, table, lines = scene.view, scene.view.table, list[str]()
    if held := view.revealed:
        for seat, name in enumerate(scene.names):
            candles = map(tile_name, filter(None, laid_out(held.mats[seat])[0]))
            lines.append(f"{name}'s menorah: {listed(candles, 'empty')}.")
            if table.advanced:
                lines.append(f"{score_sum(table, held, seat)}.")
        return lines
    lines += turn_so_far(table, scene.names)[:1]  # the standings have the bids
    for name, pile in zip(scene.names, table.piles, strict=True):
        if len(pile) > 1:
            lines.append(f"{name}'s pile shows the {tile_name(pile[-1])}, with {len(pile) - 1} beneath.")
        else:
            lines.append(
                f"{name}'s pile shows the {tile_name(pile[0])}." if pile else f"{name}'s pile is empty."
            )
    demands = listed(VALUE[soldier] for soldier in table.soldiers)
    soldiers = f"{count(len(table.soldiers), 'soldier')} ({demands})" if table.soldiers else "no soldiers"
    return [*lines, f"Deck {table.deck} of {DECKS} has {count(view.deck_size, 'tile')}, with {soldiers}."]


def describe_hand(view: View) -> list[str]:
    places, spares = laid_out(view.mat)
    candles = [
        tile_name(tile) + (f" standing for {KINDS[colour]}" if KIND[tile] == WILD else "")
        for colour, tile in enumerate(places)
        if tile is not None
    ]
    missing = [KINDS[colour] for colour, tile in enumerate(places) if tile is None]
    lines = [f"You have {coins(view.coins)}.", f"Your menorah holds {listed(candles, 'no candles')}."]
    if missing:
        lines.append(f"You are missing {listed(missing)}.")
    if spares:
        lines.append(f"Spare: {listed(map(tile_name, spares))}.")
    return lines


def standing(scene: Scene[View, Move], seat: int) -> str:
    table, held = scene.view.table, scene.view.revealed
    if scene.result and held:
        if table.advanced:
            return count(scene.result.scores[seat], "point")
        return f"{count(lit(held.mats[seat]), 'colour')}, {coins(held.coins[seat])}"
    if table.bids is None:
        return last_deed(table, seat).lower() or "yet to trade"
    bid = answers(table).get(seat)
    return f"bid {bid}" if bid else "passed" if bid == 0 else "selling" if seat == table.active else "to bid"
