from rules.games.heroes.cards import DECK, pack, unpack
from rules.games.heroes.model import Seen
from tests.kit import reshuffle


def check_conserved(state):
    held = [card for cards in (*state.hands, state.pile) for card in unpack(cards)]
    top = [] if state.table.top is None else [state.table.top]
    assert sorted([*held, *state.deck, *top]) == list(DECK)


def disguise(state, seat, rng):
    """Change everything that `seat` may not see: the deck, the other hands, and what others were shown."""
    rivals = [other for other in range(len(state.hands)) if other != seat]
    hands = [list(unpack(state.hands[other])) for other in rivals]
    reshuffle([state.deck, *hands], rng)
    for other, hand in zip(rivals, hands, strict=True):
        state.hands[other] = pack(hand)
        state.secrets[other] = [Seen(9999, 0, rng.getrandbits(39))]  # at a turn that no real one has


def results_so_far(state):
    return len(state.table.scores)
