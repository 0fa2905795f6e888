"""Between hands: free cards and the shop."""

from collections.abc import Sequence
from functools import cache

from rules.chance import Chance
from rules.contract import IllegalMove
from rules.games.decko.dealing import removed, take
from rules.games.decko.designs import DESIGNS, SPECIAL_CARDS, SPECIALS
from rules.games.decko.model import MOST_JOKERS, PASS, Buy, Grew, Move, Pass, Phase, Seat, State, Table, Take
from rules.games.decko.powers import perks_of
from rules.games.decko.words import _
from rules.parts import publish
from rules.poker import DECK, Card

SHELF = 3
_BUY = {name: Buy(name) for name in DESIGNS}
_DEAREST_CARD = max(design.price for design in SPECIALS)
_CARD_NAMES = tuple(SPECIAL_CARDS)


def first_shelf(chance: Chance, names: Sequence[str]) -> list[str]:
    return chance.shuffled(names)[:SHELF]


def restock(table: Table, name: str, luck: int) -> None:
    shelf, names = (
        (table.shop_cards, _CARD_NAMES)
        if name in SPECIAL_CARDS
        else (table.shop_jokers, table.edition.jokers)
    )
    unshown = removed(names, *shelf)
    shelf.append(unshown[luck % len(unshown)])
    shelf.remove(name)


def _won(table: Table, seat: int) -> bool:
    return table.last is not None and table.last.winner(seat)


def half_price(table: Table, seat: int) -> bool:
    if table.edition.winners_buy:
        return table.last is not None and not _won(table, seat)
    # Those with fewer chips buy first, so nobody's purchase changes the price for one still waiting.
    return table.seats[seat].chips < max([player.chips for player in table.seats])


def prices(table: Table, seat: int) -> dict[str, int]:
    """What each thing in the shop costs a seat that may buy."""
    listed = _price_list(table, seat)
    return {name: listed[name] for name in table.shop}


def _price_list(table: Table, seat: int) -> dict[str, int]:
    return _marked_down(half_price(table, seat), perks_of(table.seats[seat].jokers).discount)


@cache
def _marked_down(halved: bool, discount: int) -> dict[str, int]:
    return {
        name: max(0, ((design.price + 1) // 2 if halved else design.price) - discount)
        for name, design in DESIGNS.items()
    }


def open_growth(state: State) -> None:
    table = state.table
    table.phase = Phase.GROW
    chips = [player.chips for player in table.seats]
    growing = [
        seat for seat in table.after(table.dealer) if table.edition.winners_buy or not _won(table, seat)
    ]
    table.waiting = sorted(growing, key=chips.__getitem__)
    _call_next(state)


def _call_next(state: State) -> None:
    """Pass over those who can buy nothing, and lay out the cards for one who folded."""
    table = state.table
    table.offer = ()
    while table.waiting:
        seat = table.waiting[0]
        if table.seats[seat].folded:
            table.offer = tuple(sorted(take(list(DECK), 2, *state.chance.numbers(1))))
            return
        if table.seats[seat].chips >= _DEAREST_CARD or len(grow_moves(table, seat)) > 1:
            return
        publish(table.log, Grew(table.waiting.pop(0), PASS))


def grow_moves(table: Table, seat: int) -> list[Move]:
    player = table.seats[seat]
    if player.folded:
        return [Take(table.offer[0]), Take(table.offer[1]), PASS]
    moves: list[Move] = []
    listed, chips, jokers = _price_list(table, seat), player.chips, player.jokers
    for name in table.shop:
        if listed[name] > chips or name in jokers:
            continue
        if _needs_room(player, name):
            moves += [Buy(name, old) for old in jokers]
        else:
            moves.append(_BUY[name])
    moves.append(PASS)
    return moves


def _needs_room(player: Seat, name: str) -> bool:
    return len(player.jokers) == MOST_JOKERS and name not in SPECIAL_CARDS


def grow(state: State, seat: int, move: Move) -> None:
    table = state.table
    player, cost = table.seats[seat], 0
    if type(move) is Take:
        if move.card not in table.offer:
            raise IllegalMove(
                _.later("That card is not on offer.")
                if player.folded
                else _.later("Only a player who folded gets a free card.")
            )
        _add(state, seat, move.card)
    elif type(move) is Buy:
        name, cost = move.design, _checked_price(table, seat, move)
        player.chips -= cost
        player.spent += cost
        if name in SPECIAL_CARDS:
            player.bought += (name,)
            _add(state, seat, SPECIAL_CARDS[name])
        else:
            player.jokers = (*(old for old in player.jokers if old != move.replace), name)
        restock(table, name, *state.chance.numbers(1))
    elif type(move) is not Pass:
        raise IllegalMove(_.later("The hand is over. It is time to grow, or to pass."))
    publish(table.log, Grew(table.waiting.pop(0), move, cost))
    _call_next(state)


def _add(state: State, seat: int, card: Card) -> None:
    remembered = state.records[seat]
    remembered.owned = tuple(sorted((*remembered.owned, card)))
    remembered.seen += (card,)
    state.decks[seat] = tuple(sorted((*state.decks[seat], card)))
    state.table.seats[seat].deck_size += 1


def _checked_price(table: Table, seat: int, move: Buy) -> int:
    player, name = table.seats[seat], move.design
    if player.folded:
        raise IllegalMove(_.later("You folded, so you cannot shop this round."))
    if name not in table.shop:
        raise IllegalMove(_.later("That is not in the shop."))
    cost = _price_list(table, seat)[name]
    if name in player.jokers:
        raise IllegalMove(_.later("You already have {joker}.", joker=DESIGNS[name].title))
    if cost > player.chips:
        raise IllegalMove(
            _.later(
                "{card} costs {cost}, and you have {chips}.",
                card=DESIGNS[name].title,
                cost=cost,
                chips=player.chips,
            )
        )
    if _needs_room(player, name):
        if move.replace not in player.jokers:
            raise IllegalMove(_.later("You have three jokers, so choose one of them to give up."))
    elif move.replace is not None:
        raise IllegalMove(_.later("Only a fourth joker replaces another."))
    return cost
