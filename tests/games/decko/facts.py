from collections import Counter

from rules.games.decko.model import Phase
from rules.parts import without
from rules.poker import DECK


def check_conserved(state):
    table = state.table
    from_bank = sum(
        table.edition.starting_chips + seat.debt + seat.earned - seat.spent for seat in table.seats
    )
    assert sum(seat.chips + seat.paid for seat in table.seats) == from_bank
    for seat, record, deck, hand in zip(table.seats, state.records, state.decks, state.hands, strict=True):
        assert seat.chips >= 0 and len(set(seat.jokers)) == len(seat.jokers) <= 3
        assert len(deck) == seat.deck_size >= 8
        assert Counter(hand) <= Counter(deck) <= Counter(record.owned)
        assert Counter(record.seen) <= Counter(deck)
    assert len(set(table.shop_cards)) == len(set(table.shop_jokers)) == 3
    if table.phase in (Phase.KEEP, Phase.BET):
        assert len(set(state.stock)) == 5 + len(table.seats)
        assert state.stock[: len(table.board)] == table.board


def disguise(state, seat, rng):
    """Change the others' held and burnt cards, and every card of the stock that `seat` has not seen."""
    for other, record in enumerate(state.records):
        if other != seat:
            doubtful = without(record.owned, record.seen)
            deck = [*record.seen, *rng.sample(doubtful, len(state.decks[other]) - len(record.seen))]
            state.decks[other] = tuple(sorted(deck))
            state.hands[other] = tuple(sorted(rng.sample(deck, len(state.hands[other]))))
    jokers = () if seat is None else state.table.seats[seat].jokers
    seen = set(range(len(state.table.board)))
    seen |= {place for name, place in (("Spyglass", 3), ("Oracle", 3), ("Oracle", 4)) if name in jokers}
    if "Ferryman" in jokers and len(state.table.board) == 5:
        seen.add(5 + seat)
    fresh = rng.sample(without(DECK, [card for place, card in enumerate(state.stock) if place in seen]), 10)
    state.stock = tuple(card if place in seen else fresh[place] for place, card in enumerate(state.stock))


def results_so_far(state):
    return state.table.last.round if state.table.last else 0
