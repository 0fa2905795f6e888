import pytest

import ai
from ai.games.sluffoff import PLAYER
from rules.games.sluffoff import GAME
from rules.games.sluffoff.model import RED, WHITE, GiveBack, Play
from tests.games.sluffoff.positions import cards, play, playing


def choice(state, level):
    return ai.choose(GAME, GAME.view(state, state.table.mover), level, 1, iterations=40)


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("chips", "card"), [({"red": 1}, "r7"), ({}, "r1")])
def test_a_trick_is_won_only_with_a_chip_for_it(level, chips, card):
    state = playing([cards("r5 g8 r9"), cards("r2 g9 r8"), cards("r1 r7 g1")], [{}, {}, chips], rounds=1)
    assert choice(play(state, cards("r5 r2")), level) == Play(*cards(card))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_white_chip_goes_when_no_more_tricks_are_coming(level):
    state = playing([cards("r9 g1"), cards("r2 g9"), cards("r1 g5")], [{"red": 1, "white": 1}], rounds=1)
    assert choice(play(state, cards("r9 r2 r1")), level) == GiveBack(WHITE)


def test_imagined_deals_fit_the_view_and_favour_the_rival_with_the_chips():
    state = playing([cards("g1 g2 g3"), cards("r1 r2 r3"), cards("r4 r5 r9")], [{}, {"red": 2}, {}])
    view = GAME.view(state, 0)
    deals = [PLAYER.imagine(view, seed) for seed in range(60)]
    assert all(GAME.view(deal, 0) == view for deal in deals)
    assert all(sorted(deal.hands[1][RED] + deal.hands[2][RED]) == state.unplayed[RED] for deal in deals)
    assert sum(deal.hands[1][RED][-1:] == cards("r9") for deal in deals) > 42
