"""Why a hinted move is worth making. Nothing here tells what a rival holds, needs or can pay."""

from cogs.games.menorah.hints import wanted_from_piles, worth
from cogs.games.menorah.names import tile_name
from rules.advice import Advice
from rules.games.menorah.model import Auction, Bid, Buy, Fetch, Move, Pass, PayOff, Sell, TurnUp, View
from rules.games.menorah.tiles import FINISHING_BONUS, PLACES, VALUE, Tile, exchanged, lacks, laid_out, lit
from rules.games.menorah.words import _
from ui.words import sentences

LONGEST = 240


def explain(view: View, advice: Advice[Move]) -> str:
    best, other = advice.best.move, advice.other.move
    if _finishes(view, best) and not (view.table.advanced and _finishes(view, other)):
        if not view.table.advanced:
            return _("It completes your menorah and wins the match.")
        said = [
            _(
                "It completes your menorah, which scores {bonus} more and ends the match.",
                bonus=FINISHING_BONUS,
            )
        ]
    elif view.table.advanced and _finishes(view, other) and not _finishes(view, best):
        said = [_("Completing your menorah would end the match now, and it is the most points that wins.")]
    else:
        said = _contrast(view, best, other)
    said = [*_findings(advice), *said]
    while len(said) > 1 and len(sentences(*said)) > LONGEST:
        said.pop()
    return sentences(*said)


def reason(view: View, move: Move) -> str:
    candle = view.table.offer or 0
    match move:
        case TurnUp():
            if wanted_from_piles(view):
                return _("A candle that you turn up can be sold, or bid for below its value.")
            return _("No pile shows a candle that you lack.")
        case Fetch():
            return worth(exchanged(view.mat, None, move.payment), _fetched(view, move))
        case PayOff():
            return _cost(view, move)
        case Sell():
            return _.plural(
                "Selling is sure to bring you to {number} coin.",
                "Selling is sure to bring you to {number} coins.",
                view.coins + VALUE[candle] // 2,
            )
        case Auction():
            if view.coins and lacks(view.mat, candle):
                return _(
                    "At auction you speak last, so you can pocket the best bid, "
                    "or top it if you have the coins."
                )
            return _.plural(
                "At auction a rival may pay you more than the bank's {number} coin.",
                "At auction a rival may pay you more than the bank's {number} coins.",
                VALUE[candle] // 2,
            )
        case Pass():
            if view.seat == view.table.active and view.table.high_bid:
                return _.plural(
                    "Letting it go earns you {number} coin.",
                    "Letting it go earns you {number} coins.",
                    view.table.high_bid,
                )
            if view.coins <= view.table.high_bid:
                return _("You have too few coins to bid.")
            return _.plural(
                "Passing keeps your {number} coin for another candle.",
                "Passing keeps your {number} coins for another candle.",
                view.coins,
            )
        case Buy() | Bid():
            return worth(view.mat, candle)


def _findings(advice: Advice[Move]) -> list[str]:
    """One figure that surely favours the move, with its price if that is as sure."""
    best, other = advice.best, advice.other

    def edge(name: str, by: float) -> float:
        return advice.edges[name].mean if advice.differs(name, by) else 0

    if edge("wins", 0.03) > 0:
        return [
            _(
                "You win {best:.0%} of simulated matches this way, against {other:.0%}.",
                best=best["wins"],
                other=other["wins"],
            )
        ]
    places, purse = edge("places", 0.15), edge("coins", 0.5)
    if places > 0 > purse:
        return [
            _(
                (
                    "Two simulated rounds on, "
                    "you average {places:.1f} more places lit for {fewer:.1f} fewer coins."
                ),
                places=places,
                fewer=-purse,
            )
        ]
    if purse > 0 > places:
        return [
            _(
                (
                    "Two simulated rounds on, "
                    "you average {purse:.1f} more coins for {fewer:.1f} fewer places lit."
                ),
                purse=purse,
                fewer=-places,
            )
        ]
    if places > 0:
        return [_("Two simulated rounds on, you average {places:.1f} more places lit.", places=places)]
    if purse > 0:
        return [_("Two simulated rounds on, you average {purse:.1f} more coins.", purse=purse)]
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
                saving = VALUE[rival] - VALUE[tile]
                return [
                    reason(view, best),
                    _.plural(
                        "It costs {number} coin less than the {tile}.",
                        "It costs {number} coins less than the {tile}.",
                        saving,
                        tile=tile_name(rival),
                    ),
                ]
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
                    _(
                        "The next tile is a soldier {chance:.0%} of the time.",
                        chance=soldiers / view.deck_size,
                    ),
                ]
            return [reason(view, best), _("A tile turned up may be of no use to you.")]
        case TurnUp(), Fetch():
            drawback = _fruitless(view, other) if _gain(view, other) <= 0 else _price(view, other)
            return [drawback, _("A candle that you turn up can be sold or auctioned.")]
    return _settling(view, best, other)


def _settling(view: View, best: Move, other: Move) -> list[str]:
    candle = view.table.offer or 0
    value, name, wanted = VALUE[candle], tile_name(candle), lacks(view.mat, candle)
    match best, other:
        case Buy(), _ if not wanted:
            return [_("The {tile} lights no new place, but buying keeps it from your rivals.", tile=name)]
        case Buy(), Sell():
            return [reason(view, best), _("If you sell it, a rival can fetch it first.")]
        case Buy(), _:
            return [reason(view, best), _("At auction a rival could bid it above its value.")]
        case _, Buy() if not wanted:
            return [
                _.plural(
                    "Buying spends {number} coin and lights no new place.",
                    "Buying spends {number} coins and lights no new place.",
                    value,
                ),
                reason(view, best),
            ]
        case Sell(), Buy():
            return [
                _.plural(
                    "Buying takes {value} of your {number} coin.",
                    "Buying takes {value} of your {number} coins.",
                    view.coins,
                    value=value,
                ),
                reason(view, best),
            ]
        case Sell(), _:
            return [
                _(
                    (
                        "The bank is sure to pay {value}, "
                        "and a rival who wants the {tile} must then fetch it at full value."
                    ),
                    value=value // 2,
                    tile=name,
                )
            ]
        case _, Buy():
            return [
                _(
                    (
                        "At auction you speak last: you may get the {tile} for under {value}, "
                        "or else pocket the best bid."
                    ),
                    tile=name,
                    value=value,
                )
            ]
    bank = _.plural(
        "At auction a rival may pay you more than the bank's {number} coin.",
        "At auction a rival may pay you more than the bank's {number} coins.",
        value // 2,
    )
    return [bank, _("You speak last, so you may also keep it.")] if wanted and view.coins else [bank]


def _bidding(view: View, bid: int, other: int) -> list[str]:
    """A pass is a bid of 0."""
    table = view.table
    candle, selling = table.offer or 0, view.seat == table.active
    name, wanted = tile_name(candle), lacks(view.mat, candle)
    if not bid:
        if wanted:
            price = _.plural(
                "Bidding would commit {other} of your {number} coin.",
                "Bidding would commit {other} of your {number} coins.",
                view.coins,
                other=other,
            )
        else:
            price = _.plural(
                "The {tile} lights no new place, and bidding would commit {number} coin.",
                "The {tile} lights no new place, and bidding would commit {number} coins.",
                other,
                tile=name,
            )
        if selling:
            return [reason(view, Pass()), price] if table.high_bid else [price]
        return [price, _("If you won it, those coins would go to the seller.")]
    if not other:
        if wanted:
            if selling:
                return [worth(view.mat, candle), _("You speak last, so {bid} is sure to win it.", bid=bid)]
            if bid < VALUE[candle]:
                return [
                    worth(view.mat, candle),
                    _.plural(
                        "This bid is {number} coin under its value.",
                        "This bid is {number} coins under its value.",
                        VALUE[candle] - bid,
                    ),
                ]
            return [worth(view.mat, candle), _("If you pass, you get no second bid.")]
        if bid < VALUE[candle]:
            return [
                _.plural(
                    (
                        "The {tile} lights no new place, but for {number} coin you could get a tile that "
                        "later pays for up to {value}."
                    ),
                    (
                        "The {tile} lights no new place, but for {number} coins you could get a tile "
                        "that later pays for up to {value}."
                    ),
                    bid,
                    tile=name,
                    value=VALUE[candle],
                )
            ]
        if selling:
            return [_("The {tile} lights no new place, but this keeps it from your rivals.", tile=name)]
        return [
            _(
                "The {tile} lights no new place, but this makes a rival pay more for it or go without.",
                tile=name,
            )
        ]
    if selling:
        if bid < other:
            return [
                _(
                    "You speak last, so {bid} wins the {tile} as surely as {other}.",
                    bid=bid,
                    tile=name,
                    other=other,
                )
            ]
        return [_("You speak last, so either bid wins the {tile}.", tile=name)]
    if bid > other:
        return [
            _(
                (
                    "You get only one bid, "
                    "and a rival needs {bid} to top this one but just {other} to top the lower."
                ),
                bid=bid + 1,
                other=other + 1,
            )
        ]
    return [
        _.plural(
            "If it wins the {tile}, you keep {number} coin that the higher bid would hand to the seller.",
            "If it wins the {tile}, you keep {number} coins that the higher bid would hand to the seller.",
            other - bid,
            tile=name,
        )
    ]


def _paying(view: View, best: Fetch | PayOff, other: Fetch | PayOff) -> list[str]:
    """Two ways to pay for one thing."""
    ours, theirs = best.payment, other.payment
    if ours == theirs:
        return [_("The candle and its price are the same. Only the pile that you uncover differs.")]
    if theirs is None:
        return [_cost(view, best)]
    if _gain(view, other) < _gain(view, best):
        return [
            _cost(view, best),
            _("Giving up the {tile} would cost you a lit place.", tile=tile_name(theirs)),
        ]
    if ours is None:
        return [
            _(
                "Paying in coins keeps your {tile}, which could later pay for up to {value}.",
                tile=tile_name(theirs),
                value=VALUE[theirs],
            )
        ]
    return [
        _(
            "You keep the {tile}, and it is the {payment} that goes on your pile for anyone to fetch.",
            tile=tile_name(theirs),
            payment=tile_name(ours),
        )
    ]


def _cost(view: View, move: Fetch | PayOff) -> str:
    price = VALUE[_fetched(view, move) if isinstance(move, Fetch) else view.table.offer or 0]
    if move.payment is None:
        return _.plural(
            "You keep all your tiles, and {number} coin.",
            "You keep all your tiles, and {number} coins.",
            max(view.coins - price, 0),
        )
    if view.coins < price:
        return _("You pay with the {tile}, so it takes no coins.", tile=tile_name(move.payment))
    if move.payment in laid_out(view.mat)[1]:
        return _.plural(
            "Paying with a spare saves {number} coin and empties no place.",
            "Paying with a spare saves {number} coins and empties no place.",
            price,
        )
    return _.plural(
        "Paying with the {tile} saves {number} coin.",
        "Paying with the {tile} saves {number} coins.",
        price,
        tile=tile_name(move.payment),
    )


def _price(view: View, move: Fetch) -> str:
    tile = _fetched(view, move)
    if move.payment is None:
        return _.plural(
            "Fetching the {tile} takes {value} of your {number} coin.",
            "Fetching the {tile} takes {value} of your {number} coins.",
            view.coins,
            tile=tile_name(tile),
            value=VALUE[tile],
        )
    return _(
        "Fetching the {tile} uses up your {payment}.", tile=tile_name(tile), payment=tile_name(move.payment)
    )


def _fruitless(view: View, move: Fetch) -> str:
    name = tile_name(_fetched(view, move))
    if move.payment is None:
        return _("Fetching the {tile} lights no new place.", tile=name)
    if _gain(view, move) < 0:
        return _(
            "Swapping your {payment} for the {tile} costs you a lit place.",
            payment=tile_name(move.payment),
            tile=name,
        )
    return _(
        "Swapping your {payment} for the {tile} leaves no more places lit.",
        payment=tile_name(move.payment),
        tile=name,
    )


def _taken(tile: Tile) -> str:
    return _("Left on its pile, the {tile} could go to a rival.", tile=tile_name(tile))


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
