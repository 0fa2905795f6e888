"""The rules of Penguin."""

from collections.abc import Iterable, Sequence

from rules.chance import Chance
from rules.contract import IllegalMove, Option, Options, Result, ranked
from rules.games.penguin.model import (
    Card,
    Filled,
    Place,
    Placed,
    RoundEnded,
    Scored,
    State,
    Table,
    View,
    WentOut,
)
from rules.games.penguin.pyramid import Pyramid, Spot
from rules.games.penguin.words import _
from rules.parts import clone, out_of_turn, publish, record, redeal, split, without
from rules.turns import TurnGame
from rules.witness import announce, witnessed

HAND_SIZES = {2: 14, 3: 12, 4: 9, 5: 7, 6: 6}
EMPTY_HAND_BONUS = 2


class Penguin(TurnGame[State, View, Place]):
    id = "penguin"
    title = _.later("Penguin")
    players = tuple(HAND_SIZES)
    options = (
        Option(
            "deck",
            _.later("The deck for two players. Three or more always use the party deck."),
            {
                "standard": _.later("Standard at two seats, else party"),
                "party": _.later("Party (colours, no numbers)"),
            },
            "standard",
            label=_.later("Deck"),
        ),
    )
    state_type, view_type, move_type = State, View, Place
    undo_deals = 2

    def deal(self, players: int, chance: Chance, options: Options) -> State:
        party = players > 2 or options["deck"] == "party"
        lead = chance.below(players)
        pyramid = Pyramid.empty(7 if players == 2 else 8)
        state = State(Table(party, players if party else 3, lead, lead, pyramid, [0] * players), chance)
        _begin_round(state)
        return state

    def moves(self, state: State, seat: int) -> Sequence[Place]:
        if seat != state.table.mover:
            return ()
        return _legal(dict.fromkeys(state.hands[seat]), state.table.pyramid.open.items())

    def apply(self, state: State, seat: int, move: Place) -> State:
        table = state.table
        if table.mover is None or seat != table.mover:
            raise out_of_turn(table.mover is None)
        if type(move) is not Place:
            raise IllegalMove(_.later("A turn is one card, placed on the pyramid."))
        spot, hand, pyramid = move.spot, state.hands[seat], table.pyramid
        try:
            index = hand.index(move.card)
        except ValueError:
            raise IllegalMove(_.later("You do not hold that card.")) from None
        if not _legal((hand[index],), ((spot, pyramid.open.get(spot, 0)),)):
            raise _misplaced(table, move)
        card = hand.pop(index)
        publish(table.log, Placed(seat, card, spot[0]))
        if witnessed():
            announce(Filled(spot))
        table.turn += 1
        _pass_turn(state, seat, pyramid.add(spot, card[0], card[1]))
        return state

    def plainly_forced(self, view: View, seat: int) -> bool:
        return view.hand_sizes[seat] == 1 and len(view.table.pyramid.open) == 1

    def may_expose(self, view: View, move: Place) -> bool:
        """The turn passes only to someone who can play, which tells of their hand unless any card would
        do."""
        pyramid = clone(view.table.pyramid)
        playable, suits = pyramid.add(move.spot, *move.card), 5 if view.table.party else 4
        rivals = [seat for seat, out in enumerate(view.table.out) if seat != view.seat and not out]
        return bool(rivals) and any(not playable >> suit & 1 for suit in range(suits))

    def view(self, state: State, seat: int | None) -> View:
        hand = () if seat is None else tuple(state.hands[seat])
        return View(seat, clone(state.table), hand, tuple(map(len, state.hands)), tuple(state.lacks))

    def sample(self, view: View, seed: int) -> State:
        chance, table = Chance.from_seed(seed), clone(view.table)
        lacks = list(view.memory) or [0] * len(table.totals)
        played = [Card(*card) for card in table.pyramid.cards.values()]
        unseen = without(table.deck, [*played, *view.hand])
        sizes = [0 if seat == view.seat else size for seat, size in enumerate(view.hand_sizes)]
        while True:
            *hands, aside = redeal(chance, unseen, sizes, lambda seat, card: not lacks[seat] >> card.suit & 1)
            # Whoever has the turn has shown that they can play.
            if table.mover is None or table.mover == view.seat:
                break
            if _legal(hands[table.mover], table.pyramid.open.items()):
                break
        if view.seat is not None:
            hands[view.seat] = list(view.hand)
        return State(table, chance, [sorted(hand) for hand in hands], aside, lacks)

    def result(self, state: State) -> Result | None:
        table = state.table
        if table.mover is not None:
            return None
        return ranked(table.totals, [-total for total in table.totals])


def _legal(cards: Iterable[Card], spots: Iterable[tuple[Spot, int]]) -> list[Place]:
    """Where these cards may go among these open spots. `apply` asks it about just one of each."""
    found = []  # a comprehension would cost every move of a search another call
    for card in cards:
        bit = 1 << card[0]
        for spot, suits in spots:
            if suits & bit:
                found.append(Place(card, spot))
    return found


def _misplaced(table: Table, move: Place) -> IllegalMove:
    """Only the wording: `_legal` has already refused the move."""
    pyramid = table.pyramid
    if move.spot in pyramid.cards:
        return IllegalMove(_.later("There is already a card there."))
    if move.spot in pyramid.open and table.party:
        return IllegalMove(_.later("Your card must share its colour with one of the two cards under it."))
    if move.spot in pyramid.open:
        return IllegalMove(_.later("Your card must share its suit with one of the two cards under it."))
    if move.spot[0] != 0:
        return IllegalMove(_.later("A card above the base must rest on two cards."))
    if pyramid.right - pyramid.left + 1 == pyramid.base_limit:
        return IllegalMove(
            _.later_plural(
                "The base is full: it holds {number} card.",
                "The base is full: it holds {number} cards.",
                pyramid.base_limit,
            )
        )
    return IllegalMove(_.later("The base grows at its left or right end, with no gaps."))


def _begin_round(state: State) -> None:
    table = state.table
    players = len(table.totals)
    *hands, state.aside = split(state.chance.shuffled(table.deck), [HAND_SIZES[players]] * players)
    state.hands = [sorted(hand) for hand in hands]
    state.lacks = [0] * players
    table.round += 1
    table.mover = table.lead
    table.out = [False] * players
    table.pyramid = Pyramid.empty(table.pyramid.base_limit)
    if len(state.aside) == 1:
        table.pyramid.add((0, 0), *state.aside.pop())


def _pass_turn(state: State, seat: int, playable: int) -> None:
    """Give the turn to the next seat that can play. Those passed over are out for the round."""
    table = state.table
    players = len(table.out)
    for __ in range(players):
        seat = (seat + 1) % players
        if table.out[seat]:
            continue
        for card in state.hands[seat]:
            if playable >> card[0] & 1:
                table.mover = seat
                return
        table.out[seat] = True
        state.lacks[seat] = playable
        publish(table.log, WentOut(seat, len(state.hands[seat])))
    _end_round(state)


def _end_round(state: State) -> None:
    table = state.table
    if table.party:
        points = tuple(
            len(hand) or -min(EMPTY_HAND_BONUS, total)
            for hand, total in zip(state.hands, table.totals, strict=True)
        )
    else:
        points = tuple(sum(card.rank for card in hand) for hand in state.hands)
    table.totals = [total + change for total, change in zip(table.totals, points, strict=True)]
    table.history.append(points)
    record(table.log, Scored(table.round, points))
    if witnessed():
        announce(RoundEnded(clone(table), tuple(map(tuple, state.hands))))
    if table.round == table.rounds:
        table.mover = None
    else:
        table.lead = (table.lead + 1) % len(points)
        _begin_round(state)
