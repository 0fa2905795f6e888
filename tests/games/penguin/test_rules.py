import pytest

from rules import IllegalMove
from rules.games.penguin import GAME
from rules.games.penguin.model import Card, Place


def position(hands, base, **options):
    state = GAME.start(len(hands), 0, **options)
    state.table.mover = state.table.lead = 0
    state.hands = [[Card(*card) for card in hand] for hand in hands]
    for column, suit in enumerate(base):
        state.table.pyramid.add((0, column), suit, 0)
    return state


@pytest.mark.parametrize(
    ("players", "options", "hand", "aside", "base", "rounds"),
    [
        (2, {}, 14, 8, 7, 3),
        (2, {"deck": "party"}, 14, 8, 7, 2),
        (3, {"deck": "standard"}, 12, 0, 8, 3),
        (4, {}, 9, 0, 8, 4),
        (5, {}, 7, 0, 8, 5),
        (6, {}, 6, 0, 8, 6),
    ],
)
def test_the_deal(players, options, hand, aside, base, rounds):
    state = GAME.start(players, 1, **options)
    assert [len(each) for each in state.hands] == [hand] * players
    assert (len(state.aside), state.table.pyramid.base_limit, state.table.rounds) == (aside, base, rounds)
    assert len(state.table.pyramid.cards) == (players == 5)
    assert state.table.party == (players > 2 or options.get("deck") == "party")


def test_a_player_who_is_out_stays_out_when_a_spot_opens():
    state = position([[(0, 2), (1, 3), (1, 9)], [(2, 5), (2, 1)]], [0, 0, 0, 0, 0, 0, 1])
    state = GAME.apply(state, 0, Place(Card(0, 2), (1, 0)))
    assert state.table.out == [False, True]
    state.hands[1].append(Card(0, 7))
    state = GAME.apply(state, 0, Place(Card(1, 3), (1, 5)))
    assert state.table.totals == [9, 5 + 1 + 7]
    assert (state.table.round, GAME.to_act(state)) == (2, (1,))


@pytest.mark.parametrize(("before", "after"), [(5, 3), (1, 0), (0, 0)])
def test_an_empty_party_hand_takes_off_two_but_never_below_zero(before, after):
    state = position([[(0, 0)], [(1, 0), (1, 0)], [(2, 0)]], [0] * 8)
    state.table.totals[0] = before
    assert GAME.apply(state, 0, Place(Card(0, 0), (1, 0))).table.totals == [after, 2, 1]


@pytest.mark.parametrize(
    ("base", "spot", "why"),
    [
        ([0, 1], (1, 0), "share its suit"),
        ([0, 1], (0, 0), "already a card"),
        ([0, 1], (0, 3), "no gaps"),
        ([0, 1], (1, 1), "rest on two"),
        ([0] * 7, (0, 7), "base is full"),
    ],
)
def test_a_refusal_says_why(base, spot, why):
    with pytest.raises(IllegalMove, match=why):
        GAME.apply(position([[(2, 5)], [(3, 5)]], base), 0, Place(Card(2, 5), spot))
