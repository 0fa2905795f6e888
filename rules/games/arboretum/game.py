"""The rules of Arboretum."""

from collections.abc import Sequence
from functools import cache
from operator import itemgetter

from rules.chance import Chance
from rules.contract import IllegalMove, Option, Options, Result, ranked
from rules.games.arboretum.garden import SPECIES, Card, Spot, open_spots, touches
from rules.games.arboretum.model import (
    DeckRanOut,
    Discard,
    Discarded,
    Draw,
    Drew,
    Move,
    Phase,
    Plant,
    Planted,
    State,
    Table,
    Took,
    Turn,
    View,
)
from rules.games.arboretum.scoring import scored_paths, total, variety
from rules.games.arboretum.words import _
from rules.parts import clone, out_of_turn, record, split
from rules.turns import TurnGame
from rules.witness import announce, witnessed

SPECIES_IN_PLAY = {2: 6, 3: 8, 4: 10}
HAND_SIZE = 7
DRAWS_A_TURN = 2

# Looking a member up on its enum is slow enough to show in a search.
DRAW, PLANT, DISCARD = Phase
FROM_DECK = Draw()
FROM_PILE = tuple(Draw(seat) for seat in range(max(SPECIES_IN_PLAY)))
DISCARDS = tuple(Discard(card) for card in range(len(SPECIES)))
DUE = {
    DRAW: _.later("Draw your two cards first."),
    PLANT: _.later("You have drawn your cards. Now plant one."),
    DISCARD: _.later("You have planted a card. Now discard one."),
}


class Arboretum(TurnGame[State, View, Move]):
    id = "arboretum"
    title = _.later("Arboretum")
    players = tuple(SPECIES_IN_PLAY)
    options = (
        Option(
            "scoring",
            _.later("Simple, or as in the printed game, where 1s and 8s are special."),
            {"simple": _.later("Simple scoring"), "rulebook": _.later("Rulebook scoring (the printed game)")},
            "simple",
            label=_.later("Scoring"),
        ),
    )
    state_type, view_type, move_type = State, View, Move
    undo_deals = 3

    def deal(self, players: int, chance: Chance, options: Options) -> State:
        seats, rulebook = range(players), options["scoring"] == "rulebook"
        table = Table(rulebook, SPECIES_IN_PLAY[players], [{} for __ in seats], [[] for __ in seats])
        *hands, deck = split(chance.shuffled(table.cards), [HAND_SIZE] * players)
        state = State(table, chance, hands, deck, [[] for __ in seats])
        _begin_turn(state, chance.below(players))
        return state

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        table = state.table
        if seat != table.mover:
            return ()
        if table.phase is DRAW:
            return _draws(state)
        hand = sorted(state.hands[seat])
        if table.phase is DISCARD:
            return [DISCARDS[card] for card in hand]
        held = itemgetter(*hand)
        moves: list[Move] = []
        for spot in open_spots(table.gardens[seat]):
            moves += held(_plantings(spot))
        return moves

    def apply(self, state: State, seat: int, move: Move) -> State:
        table = state.table
        if table.mover is None or seat != table.mover:
            raise out_of_turn(table.mover is None)
        if type(move) is Draw and table.phase is DRAW:
            _draw(state, seat, move.pile)
            _offer_draw(state, seat)
        elif type(move) is Plant and table.phase is PLANT:
            _plant(state, seat, move.card, move.spot)
        elif type(move) is Discard and table.phase is DISCARD:
            _discard(state, seat, move.card)
        else:
            raise IllegalMove(DUE[table.phase])
        return state

    def may_expose(self, view: View, move: Move) -> bool:
        """A card from the deck is a secret, and so are the hands that the last discard shows."""
        if isinstance(move, Draw):
            table = view.table
            # After the only discard is taken, a second draw comes from the deck by itself.
            return move.pile is None or (not table.log[-1].draws and sum(map(len, table.piles)) == 1)
        return isinstance(move, Discard) and not view.deck_size

    def view(self, state: State, seat: int | None) -> View:
        hands = state.hands
        return View(
            seat,
            clone(state.table),
            () if seat is None else tuple(hands[seat]),
            tuple(map(len, hands)),
            len(state.deck),
            tuple(map(tuple, hands)) if state.table.mover is None else (),
            tuple(map(tuple, state.known)),
        )

    def sample(self, view: View, seed: int) -> State:
        chance, table = Chance.from_seed(seed), clone(view.table)
        known = [list(cards) for cards in view.memory] or [[] for __ in table.piles]
        hands = [list(cards) for cards in view.revealed or known]
        if view.seat is not None:
            hands[view.seat] = list(view.hand)
        unseen = chance.shuffled(sorted(set(table.cards).difference(table.face_up(), *hands)))
        for hand, size in zip(hands, view.hand_sizes, strict=True):
            while len(hand) < size:
                hand.append(unseen.pop())
        return State(table, chance, hands, unseen[: view.deck_size], known)

    def result(self, state: State) -> Result | None:
        table = state.table
        if table.mover is not None:
            return None
        scores = [total(paths) for paths in scored_paths(table, state.hands)]
        return ranked(scores, list(zip(scores, map(variety, table.gardens), strict=True)))


@cache
def _plantings(spot: Spot) -> tuple[Plant, ...]:
    return tuple(Plant(card, spot) for card in range(len(SPECIES)))


def _draws(state: State) -> list[Draw]:
    draws = [FROM_DECK] if state.deck else []
    for owner, pile in enumerate(state.table.piles):
        if pile:
            draws.append(FROM_PILE[owner])
    return draws


def _begin_turn(state: State, seat: int) -> None:
    table = state.table
    table.mover, table.phase = seat, DRAW
    table.turn += 1
    record(table.log, Turn(seat))
    _offer_draw(state, seat)


def _offer_draw(state: State, seat: int) -> None:
    """Make the draws that leave no choice, and go on to planting when there are no more."""
    table = state.table
    while len(table.log[-1].draws) < DRAWS_A_TURN and (draws := _draws(state)):
        if len(draws) > 1:
            return
        _draw(state, seat, draws[0].pile)
    table.phase = PLANT


def _draw(state: State, seat: int, owner: int | None) -> None:
    table = state.table
    if owner is None:
        if not state.deck:
            raise IllegalMove(_.later("The deck has run out. Take a card from a discard pile."))
        state.hands[seat].append(state.deck.pop())
        table.log[-1].draws.append(None)
        if witnessed():
            announce(Drew(seat))
            if not state.deck:
                announce(DeckRanOut())
        return
    if not 0 <= owner < len(table.piles):
        raise IllegalMove(_.later("There is no such discard pile."))
    if not table.piles[owner]:
        raise IllegalMove(_.later("That discard pile is empty."))
    card = table.piles[owner].pop()
    state.hands[seat].append(card)
    state.known[seat].append(card)
    table.log[-1].draws.append((owner, card))
    if witnessed():
        announce(Took(seat, owner, card))


def _plant(state: State, seat: int, card: Card, spot: Spot) -> None:
    table = state.table
    garden = table.gardens[seat]
    if spot in garden:
        raise IllegalMove(_.later("A tree already grows there."))
    if garden and not touches(garden, spot):
        raise IllegalMove(_.later("Plant beside, above or below one of your own trees."))
    if not garden and spot:
        raise IllegalMove(_.later("Your first tree goes in the middle of your arboretum."))
    _give_up(state, seat, card)
    garden[spot] = table.log[-1].planted = card
    table.phase = DISCARD
    if witnessed():
        announce(Planted(seat, card))


def _discard(state: State, seat: int, card: Card) -> None:
    table = state.table
    _give_up(state, seat, card)
    table.piles[seat].append(card)
    table.log[-1].discarded = card
    if witnessed():
        announce(Discarded(seat, card))
    if state.deck:
        _begin_turn(state, (seat + 1) % len(table.piles))
    else:
        table.mover = None


def _give_up(state: State, seat: int, card: Card) -> None:
    if card not in state.hands[seat]:
        raise IllegalMove(_.later("You do not hold that card."))
    state.hands[seat].remove(card)
    if card in state.known[seat]:
        state.known[seat].remove(card)
