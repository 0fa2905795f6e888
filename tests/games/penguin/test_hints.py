from random import Random

import pytest

from ai.advice import advise
from ai.games.penguin import PLAYER
from cogs.games.penguin import LOOK
from rules.games.penguin import GAME
from rules.games.penguin.model import Card, Place
from rules.parts import without
from tests.kit import NAMES, copy, positions
from ui.choices import scene_of

SPADES, HEARTS, DIAMONDS, CLUBS = range(4)


def hint(base, hand, rival, played=None):
    """The base is full, and the rival is known to lack every suit that they do not hold."""
    state = GAME.start(2, 0)
    state.table.mover, state.table.pyramid.base_limit = 0, len(base)
    for column, card in enumerate(base):
        state.table.pyramid.add((0, column), *card)
    state.hands = [[Card(*card) for card in each] for each in (hand, rival)]
    state.aside = without(state.table.deck, [*base, *hand, *rival])
    state.lacks[1] = 0b11111 - sum({1 << suit for suit, _ in rival})
    state.table.out[1] = not rival
    advice = advise(GAME, GAME.view(state, 0), 1, 400, played=played)
    return advice, LOOK.explain(scene_of(GAME, state, 0, NAMES[:2]), advice)


def test_the_dearer_card_goes_first():
    _, told = hint([(SPADES, 1), (HEARTS, 1)], [(SPADES, 2), (SPADES, 9)], [])
    assert told == (
        "It sheds 9 points rather than 2. "
        "In simulated rounds you are left with 2.0 points on average, against 9.0."
    )


def test_a_move_that_buries_your_own_suit_is_told_so():
    base, hand = [(HEARTS, 1), (SPADES, 1), (CLUBS, 1)], [(SPADES, 2), (HEARTS, 9)]
    advice, told = hint(base, hand, [], played=Place(Card(SPADES, 2), (1, 0)))
    assert (advice.best["own"], advice.other["own"]) == (0, 9)
    assert told.startswith("It keeps hearts alive, which the other move shuts out of the round.")


def test_shutting_out_a_rival_is_the_reason_when_it_saves_you_nothing():
    advice, told = hint([(HEARTS, 1), (SPADES, 1), (CLUBS, 1)], [(SPADES, 2)], [(HEARTS, 5)])
    assert told.startswith("It shuts hearts out of the round. In simulated rounds your rival is left with")
    # The rival's card is any heart from 2 to 9.
    mean, error = advice.best.facts["rivals"]
    assert abs(mean - 5.5) < 3 * error and advice.other["rivals"] == 0


@pytest.mark.parametrize("players", [2, 3, 5])
def test_what_is_left_is_what_the_round_scores(players):
    for number, state in enumerate(positions(GAME, players, 5, 20)[:-1]):
        seat, played = state.table.mover, state.table.round
        facts = PLAYER.study(GAME.view(state, seat), state, GAME.moves(state, seat)[0], Random(number))
        points = [max(each, 0) for each in state.table.history[played - 1]]
        assert (facts["own"], facts["rivals"]) == (points[seat], sum(points) - points[seat])


def test_a_suit_is_shut_out_just_when_no_spot_can_ever_take_it():
    answers = set()
    for state in positions(GAME, 3, 6, 40):
        for suit in range(5):
            pyramid = copy(GAME, state).table.pyramid
            shut, offered = pyramid.shuts_out(suit), False
            while pyramid.open:
                spot, suits = next(iter(pyramid.open.items()))
                offered |= bool(suits >> suit & 1)
                pyramid.add(spot, (suit + 1) % 5, 0)
            assert shut != offered
            answers.add(shut)
    assert answers == {True, False}
