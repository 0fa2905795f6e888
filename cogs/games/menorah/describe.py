"""The Menorah Game's pictures, in words."""

from cogs.games.menorah.names import KIND_NAMES, answers, bid_made, coins, last_deed, points_name, tile_name
from cogs.games.menorah.results import score_sum
from cogs.games.menorah.story import turn_so_far
from rules.games.menorah.model import DECKS, Move, View
from rules.games.menorah.tiles import KIND, VALUE, WILD, Tile, laid_out, lit
from rules.games.menorah.words import _
from ui.look import Scene
from ui.words import listed


def describe_table(scene: Scene[View, Move]) -> list[str]:
    view, table, lines = scene.view, scene.view.table, list[str]()
    if held := view.revealed:
        for seat, name in enumerate(scene.names):
            if candles := [tile_name(tile) for tile in laid_out(held.mats[seat])[0] if tile]:
                lines.append(_("{name}'s menorah: {tiles}.", name=name, tiles=listed(candles)))
            else:
                lines.append(_("{name}'s menorah: empty.", name=name))
            if table.advanced:
                lines.append(f"{score_sum(table, held, seat)}.")
        return lines
    lines += turn_so_far(table, scene.names)[:1]  # the standings have the bids
    lines += [_pile(name, pile) for name, pile in zip(scene.names, table.piles, strict=True)]
    return [*lines, _deck(view)]


def _pile(name: str, pile: list[Tile]) -> str:
    if not pile:
        return _("{name}'s pile is empty.", name=name)
    tile, buried = tile_name(pile[-1]), len(pile) - 1
    if buried:
        return _(
            "{name}'s pile shows the {tile}, with {buried} beneath.", name=name, tile=tile, buried=buried
        )
    return _("{name}'s pile shows the {tile}.", name=name, tile=tile)


def _deck(view: View) -> str:
    table = view.table
    if not table.soldiers:
        return _.plural(
            "Deck {deck} of {decks} has {number} tile, with no soldiers.",
            "Deck {deck} of {decks} has {number} tiles, with no soldiers.",
            view.deck_size,
            deck=table.deck,
            decks=DECKS,
        )
    # Translators: {soldiers} is "2 soldiers", and {values} is "4 and 6".
    return _.plural(
        "Deck {deck} of {decks} has {number} tile, with {soldiers} ({values}).",
        "Deck {deck} of {decks} has {number} tiles, with {soldiers} ({values}).",
        view.deck_size,
        deck=table.deck,
        decks=DECKS,
        soldiers=_.plural("{number} soldier", "{number} soldiers", len(table.soldiers)),
        values=listed(VALUE[soldier] for soldier in table.soldiers),
    )


def describe_hand(view: View) -> list[str]:
    places, spares = laid_out(view.mat)
    candles = [
        # Translators: as in "wild 9 standing for pink".
        _("{tile} standing for {colour}", tile=tile_name(tile), colour=KIND_NAMES[colour])
        if KIND[tile] == WILD
        else tile_name(tile)
        for colour, tile in enumerate(places)
        if tile is not None
    ]
    missing = [KIND_NAMES[colour] for colour, tile in enumerate(places) if tile is None]
    lines = [
        _.plural("You have {number} coin.", "You have {number} coins.", view.coins),
        _("Your menorah holds {tiles}.", tiles=listed(candles))
        if candles
        else _("Your menorah holds no candles."),
    ]
    if missing:
        lines.append(_("You are missing {colours}.", colours=listed(missing)))
    if spares:
        lines.append(_("Spare: {tiles}.", tiles=listed(map(tile_name, spares))))
    return lines


def standing(scene: Scene[View, Move], seat: int) -> str:
    table, held = scene.view.table, scene.view.revealed
    if scene.result and held:
        if table.advanced:
            return points_name(scene.result.scores[seat])
        colours = _.plural("{number} colour", "{number} colours", lit(held.mats[seat]))
        return listed([colours, coins(held.coins[seat])], last=",")
    if table.bids is None:
        return last_deed(table, seat) or _("yet to trade")
    bid = answers(table).get(seat)
    if bid is None:
        return _("selling") if seat == table.active else _.within("has yet to bid", "to bid")
    return bid_made(bid)
