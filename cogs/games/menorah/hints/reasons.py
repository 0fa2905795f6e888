"""Why a hinted move is worth making. Nothing here tells what a rival holds, needs or can pay."""

from cogs.games.menorah.hints import wanted_from_piles, worth
from cogs.games.menorah.names import coins, tile_name
from rules.advice import Advice
from rules.games.menorah.model import Auction, Bid, Buy, Fetch, Move, Pass, PayOff, Sell, TurnUp, View
from rules.games.menorah.tiles import FINISHING_BONUS, PLACES, VALUE, Tile, exchanged, lacks, laid_out, lit

LONGEST = 240


def explain(view: View, advice: Advice[Move]) -> str:
    best, other = advice.best.move, advice.other.move
    if _finishes(view, best) and not (view.table.advanced and _finishes(view, other)):
        if not view.table.advanced:
            return "It completes your menorah and wins the match."
        said = [f"It completes your menorah, which scores {FINISHING_BONUS} more and ends the match."]
    elif view.table.advanced and _finishes(view, other) and not _finishes(view, best):
        said = ["Completing your menorah would end the match now, and it is the most points that wins."]
    else:
        said = _contrast(view, best, other)
    said = [*_findings(advice), *said]
    while len(" ".join(said)) > LONGEST:
        said.pop()
    return " ".join(said)


def reason(view: View, move: Move) -> str:
    candle = view.table.offer or 0
    match move:
        case TurnUp():
            if wanted_from_piles(view):
                return "A candle that you turn up can be sold, or bid for below its value."
            return "No pile shows a candle that you lack."
        case Fetch():
            return worth(exchanged(view.mat, None, move.payment), _fetched(view, move))
        case PayOff():
            return _cost(view, move)
        case Sell():
            return f"Selling is sure to bring you to {coins(view.coins + VALUE[candle] // 2)}."
        case Auction():
            if view.coins and lacks(view.mat, candle):
                return (
                    "At auction you speak last, so you can pocket the best bid, "
                    "or top it if you have the coins."
                )
            return f"At auction a rival may pay you more than the bank's {coins(VALUE[candle] // 2)}."
        case Pass():
            if view.seat == view.table.active and view.table.high_bid:
                return f"Letting it go earns you {coins(view.table.high_bid)}."
            if view.coins <= view.table.high_bid:
                return "You have too few coins to bid."
            return f"Passing keeps your {coins(view.coins)} for another candle."
        case Buy() | Bid():
            return worth(view.mat, candle)


def _findings(advice: Advice[Move]) -> list[str]:
    """One figure that surely favours the move, with its price if that is as sure."""
    best, other = advice.best, advice.other

    def edge(name: str, by: float) -> float:
        return advice.edges[name].mean if advice.differs(name, by) else 0

    if edge("wins", 0.03) > 0:
        return [f"You win {best['wins']:.0%} of simulated matches this way, against {other['wins']:.0%}."]
    places, purse = edge("places", 0.15), edge("coins", 0.5)
    if places > 0 > purse:
        return [
            f"Two simulated rounds on, you average {places:.1f} more places lit for {-purse:.1f} fewer coins."
        ]
    if purse > 0 > places:
        return [
            f"Two simulated rounds on, you average {purse:.1f} more coins for {-places:.1f} fewer places lit."
        ]
    if places > 0:
        return [f"Two simulated rounds on, you average {places:.1f} more places lit."]
    if purse > 0:
        return [f"Two simulated rounds on, you average {purse:.1f} more coins."]
    return []


def _contrast(view: View, best: Move, other: Move) -> list[str]:
    """What is certain of the two moves, the weightiest first."""
    if view.table.bids is not None:
        return _bidding(view, *(move.coins if isinstance(move, Bid) else 0 for move in (best, other)))
    match best, other:
        case Fetch(), Fetch() if _fetched(view, best) != _fetched(view, other):
            if _gain(view, other) < _gain(view, best):
                return [reason(view, best), _fruitless(view, other)]
            tile, rival = _fetched(view, best), _fetched(view, other)
            if best.payment is other.payment is None and VALUE[tile] < VALUE[rival]:
                saving = coins(VALUE[rival] - VALUE[tile])
                return [reason(view, best), f"It costs {saving} less than the {tile_name(rival)}."]
            return [reason(view, best), _taken(tile)]
        case ((Fetch() | PayOff()), (Fetch() | PayOff())):
            return _paying(view, best, other)
        case Fetch(), _:
            if _gain(view, best) <= 0:
                return [_fruitless(view, best), _taken(_fetched(view, best))]
            if best.payment is not None:
                return [reason(view, best), _cost(view, best)]
            if soldiers := len(view.table.soldiers):
                return [
                    reason(view, best),
                    f"The next tile is a soldier {soldiers / view.deck_size:.0%} of the time.",
                ]
            return [reason(view, best), "A tile turned up may be of no use to you."]
        case TurnUp(), Fetch():
            drawback = _fruitless(view, other) if _gain(view, other) <= 0 else _price(view, other)
            return [drawback, "A candle that you turn up can be sold or auctioned."]
    return _settling(view, best, other)


def _settling(view: View, best: Move, other: Move) -> list[str]:
    candle = view.table.offer or 0
    value, name, wanted = VALUE[candle], tile_name(candle), lacks(view.mat, candle)
    match best, other:
        case Buy(), _ if not wanted:
            return [f"The {name} lights no new place, but buying keeps it from your rivals."]
        case Buy(), Sell():
            return [reason(view, best), "If you sell it, a rival can fetch it first."]
        case Buy(), _:
            return [reason(view, best), "At auction a rival could bid it above its value."]
        case _, Buy() if not wanted:
            return [f"Buying spends {coins(value)} and lights no new place.", reason(view, best)]
        case Sell(), Buy():
            return [f"Buying takes {value} of your {coins(view.coins)}.", reason(view, best)]
        case Sell(), _:
            return [
                f"The bank is sure to pay {value // 2}, "
                f"and a rival who wants the {name} must then fetch it at full value."
            ]
        case _, Buy():
            return [
                f"At auction you speak last: you may get the {name} for under {value}, "
                "or else pocket the best bid."
            ]
    bank = f"At auction a rival may pay you more than the bank's {coins(value // 2)}."
    return [bank, "You speak last, so you may also keep it."] if wanted and view.coins else [bank]


def _bidding(view: View, bid: int, other: int) -> list[str]:
    """A pass is a bid of 0."""
    table = view.table
    candle, selling = table.offer or 0, view.seat == table.active
    name, wanted = tile_name(candle), lacks(view.mat, candle)
    if not bid:
        if wanted:
            price = f"Bidding would commit {other} of your {coins(view.coins)}."
        else:
            price = f"The {name} lights no new place, and bidding would commit {coins(other)}."
        if selling:
            return [reason(view, Pass()), price] if table.high_bid else [price]
        return [price, "If you won it, those coins would go to the seller."]
    if not other:
        if wanted:
            if selling:
                return [worth(view.mat, candle), f"You speak last, so {bid} is sure to win it."]
            if bid < VALUE[candle]:
                return [worth(view.mat, candle), f"This bid is {coins(VALUE[candle] - bid)} under its value."]
            return [worth(view.mat, candle), "If you pass, you get no second bid."]
        if bid < VALUE[candle]:
            return [
                f"The {name} lights no new place, but for {coins(bid)} you could get a tile that "
                f"later pays for up to {VALUE[candle]}."
            ]
        if selling:
            return [f"The {name} lights no new place, but this keeps it from your rivals."]
        return [f"The {name} lights no new place, but this makes a rival pay more for it or go without."]
    if selling:
        if bid < other:
            return [f"You speak last, so {bid} wins the {name} as surely as {other}."]
        return [f"You speak last, so either bid wins the {name}."]
    if bid > other:
        return [
            f"You get only one bid, and a rival needs {bid + 1} to top this one but just {other + 1} "
            "to top the lower."
        ]
    return [
        f"If it wins the {name}, you keep {coins(other - bid)} that the higher bid would hand to the seller."
    ]


def _paying(view: View, best: Fetch | PayOff, other: Fetch | PayOff) -> list[str]:
    """Two ways to pay for one thing."""
    ours, theirs = best.payment, other.payment
    if ours == theirs:
        return ["The candle and its price are the same. Only the pile that you uncover differs."]
    if theirs is None:
        return [_cost(view, best)]
    if _gain(view, other) < _gain(view, best):
        return [_cost(view, best), f"Giving up the {tile_name(theirs)} would cost you a lit place."]
    if ours is None:
        return [
            f"Paying in coins keeps your {tile_name(theirs)}, "
            f"which could later pay for up to {VALUE[theirs]}."
        ]
    return [
        f"You keep the {tile_name(theirs)}, "
        f"and it is the {tile_name(ours)} that goes on your pile for anyone to fetch."
    ]


def _cost(view: View, move: Fetch | PayOff) -> str:
    price = VALUE[_fetched(view, move) if isinstance(move, Fetch) else view.table.offer or 0]
    if move.payment is None:
        return f"You keep all your tiles, and {coins(max(view.coins - price, 0))}."
    if view.coins < price:
        return f"You pay with the {tile_name(move.payment)}, so it takes no coins."
    if move.payment in laid_out(view.mat)[1]:
        return f"Paying with a spare saves {coins(price)} and empties no place."
    return f"Paying with the {tile_name(move.payment)} saves {coins(price)}."


def _price(view: View, move: Fetch) -> str:
    tile = _fetched(view, move)
    if move.payment is None:
        return f"Fetching the {tile_name(tile)} takes {VALUE[tile]} of your {coins(view.coins)}."
    return f"Fetching the {tile_name(tile)} uses up your {tile_name(move.payment)}."


def _fruitless(view: View, move: Fetch) -> str:
    name = tile_name(_fetched(view, move))
    if move.payment is None:
        return f"Fetching the {name} lights no new place."
    if _gain(view, move) < 0:
        return f"Swapping your {tile_name(move.payment)} for the {name} costs you a lit place."
    return f"Swapping your {tile_name(move.payment)} for the {name} leaves no more places lit."


def _taken(tile: Tile) -> str:
    return f"Left on its pile, the {tile_name(tile)} could go to a rival."


def _fetched(view: View, move: Fetch) -> Tile:
    return view.table.piles[move.pile][-1]


def _gain(view: View, move: Fetch | PayOff) -> int:
    """In places lit."""
    tile = _fetched(view, move) if isinstance(move, Fetch) else None
    return lit(exchanged(view.mat, tile, move.payment)) - lit(view.mat)


def _finishes(view: View, move: Move) -> bool:
    if lit(view.mat) < PLACES - 1:
        return False
    if isinstance(move, Fetch):
        return _gain(view, move) > 0
    sure = isinstance(move, Buy) or (isinstance(move, Bid) and view.seat == view.table.active)
    return sure and lacks(view.mat, view.table.offer or 0)
