"""What every special card and joker does."""

from pathlib import Path

import pytest

from cogs.games.decko import LOOK
from cogs.games.decko.names import card_list, text
from rules.games.decko import GAME
from rules.games.decko.dealing import begin_round, draw
from rules.games.decko.designs import DESIGNS, JOKERS, SPECIAL_CARDS, SPECIALS
from rules.games.decko.growth import prices
from rules.games.decko.model import CALL, FOLD, RAISE, Keep
from rules.games.decko.powers import decisive
from rules.poker import hand_name
from tests.games.decko.positions import betting, call_down, cards, chips, hand, pass_until, play
from tests.kit import NAMES
from ui.choices import scene_of

# The designs, the cards held, the board, and the hand that they make.
HANDS = [
    ("Mimic", "Mimic 4h", "Ac Ad 9h 7s 2c", "three aces"),
    ("Twins", "Twins 4h", "8c Kd 9h Js 2c", "three eights"),
    ("Duchess", "Duchess 4d", "2d 7d 9d Js Kc", "a flush, queen high"),
    ("Baron", "Baron 4s", "2s 7s 9s Jh Qd", "a flush, king high"),
    ("Prism", "Prism 4c", "2c 7c 9c Kh Qd", "a flush, jack high"),
    ("Climber", "Climber 4h", "Kd 9h 7s 2c 3d", "a pair of kings"),
    ("Diver", "Diver 4h", "Kd 9h 7s 2c 8d", "a pair of kings"),
    ("Acrobat", "Acrobat 4h", "Td Ks 7s 2c 3d", "a pair of tens"),
    ("Acrobat", "Acrobat 4h", "8d Ks Qs 2c 3d", "a pair of eights"),
    ("Mason", "Mason 4h", "2h 9h 7s Jc 3d", "a four-card flush, king high"),
    ("Corners", "Qh 4h", "2h 9h 7s Jc 3d", "a four-card flush, queen high"),
    ("Juggler", "6h 7d 8c", "9s Td 2c 2d Kh", "a straight to the ten"),
    ("Ferryman", "Kh 4d", "2h 9h 7s Jc 3d", "a pair of kings"),
    ("Deuce", "2d Kh", "2h 9h 7s Kc 3d", "three kings"),
    ("Ladder", "Td Kh", "Jh As 7s 4c 2d", "a pair of jacks"),
    ("Trapdoor", "Jd 8h", "Th 7s 7d 4c 2d", "two pair, tens and sevens"),
    ("Blush", "Kc 4s", "2h 9h 7h Jc 3d", "a flush, king high"),
    ("Soot", "Kc 4h", "2s 9s 7s Jc 3d", "a flush, king high"),
    ("Corners Blush", "Kc 4s", "2h 9h 7s Jc 3d", "a four-card flush, king high"),
    ("Ladder Acrobat", "Acrobat 2h", "Jd Js 7s 5c Kd", "three jacks"),
    ("Juggler Deuce Twins", "2d Twins 8h", "8c Kd 9h Js 3c", "five eights"),
]
# The designs, the cards held against a pair of queens, the board, and what the bank pays.
WINNING, LOSING = "Ac As 9h 7d 3d", "2c 6s 9h Td 3d"
PAYMENTS = [
    ("Nugget", "Nugget 4h", LOSING, 3),
    ("Penny", "Penny 8h", LOSING, 8),
    ("Lucky", "Lucky Ah", WINNING, 14),
    ("Lucky", "Lucky Ah", LOSING, 0),
    ("Widow", "Widow 4h", LOSING, 5),
    ("Widow", "Widow Ah", WINNING, 0),
    ("Gavel", "Kh 4h", LOSING, 2),
    ("Cupid", "Kh 4s", LOSING, 3),
    ("Cupid Blush", "Kc 4s", LOSING, 6 + 1),
    ("Blush", "Kc 4s", "2h 6s 9h Td 3d", 2),
    ("Soot", "Kc 4s", LOSING, 1),
    ("Sexton", "Ks 4s", LOSING, 6),
    ("Jeweller", "Kd 4s", LOSING, 6),
    ("Gardener", "Ah 4c", WINNING, 6),
    ("Gardener", "Ah 4c", LOSING, 0),
    ("Courtier", "Kh Ah", LOSING, 3),
    ("Urchin", "7h 8c", LOSING, 6),
    ("Curator", "Scout Kh", LOSING, 4),
    ("Trophy", "7h 8c", LOSING, 12),
    ("Trophy", "Ah 8c", WINNING, 0),
    ("Nurse", "Kh 4s", LOSING, 5),
    ("Nurse", "Ah 4s", WINNING, 0),
    ("Bandit", "Ah 4s", WINNING, 0),
]
# Jokers, the chips held, and what they pay at the start of a round.
INCOMES = [
    ("Pension", 10, 2),
    ("Banker", 19, 0),
    ("Banker", 45, 2),
    ("Banker", 200, 3),
    ("Broker", 39, 0),
    ("Broker", 100, 2),
    ("Broker", 200, 3),
    ("Circus", 10, 0),
    ("Circus Blush Soot", 10, 2),
]


def jokers_among(names):
    return " ".join(name for name in names.split() if name not in SPECIAL_CARDS)


@pytest.mark.parametrize(("names", "held", "board", "expected"), HANDS)
def test_a_design_that_changes_a_hand_is_named_at_the_showdown(names, held, board, expected):
    outcome = call_down(betting(held, "Qh Qd", board=board, jokers=jokers_among(names))).table.last
    assert hand_name(outcome.shown[0].strength) == expected
    assert sorted(decisive(outcome.shown[0], outcome.board)) == sorted(names.split())


def test_a_design_that_changes_nothing_is_not_named():
    outcome = call_down(betting("Ah Climber", "7h 7d", board="Qd Qs Ac 4d 2s", jokers="Corners")).table.last
    assert decisive(outcome.shown[0], outcome.board) == []


@pytest.mark.parametrize(("names", "held", "board", "expected"), PAYMENTS)
def test_a_design_that_pays_at_a_showdown(names, held, board, expected):
    state = call_down(betting(held, "Qh Qd", board=board, jokers=jokers_among(names)))
    assert chips(state)[0] == 39 + state.table.last.won[0] + expected


def test_nothing_is_paid_for_cards_that_are_not_shown():
    assert chips(play(betting("Nugget Ah", "Qh Qd", jokers="Cupid"), RAISE, FOLD)) == [41, 39]


@pytest.mark.parametrize(("names", "held", "expected"), INCOMES)
def test_a_joker_that_pays_each_round(names, held, expected):
    state = betting("Ah Kd", "Qh Qd", jokers=names, chips=(held,))
    begin_round(state)
    assert chips(state)[0] == held + expected - 1


@pytest.mark.parametrize(("held", "jokers", "name"), [("Judge Kd", "", "Judge"), ("As Kd", "Gavel", "Gavel")])
def test_judge_and_gavel_win_ties(held, jokers, name):
    state = call_down(betting(held, "Ah Kc", jokers=jokers))
    assert state.table.last.won == (2, 0)
    assert f"using {name}" in " ".join(LOOK.story(scene_of(GAME, state, None, NAMES[:2])))
    assert call_down(betting(held, "Judge Kc", jokers=jokers)).table.last.won == (1, 1)


def test_scout_draws_a_fourth_card_only_when_it_is_drawn():
    deck = hand("Scout 2c 3c 4c 5c 6c 7c 8c")
    draws = [draw((), deck, luck) for luck in range(200)]
    assert {len(drawn) for drawn in draws} == {3, 4}
    assert all(SPECIAL_CARDS["Scout"] in drawn for drawn in draws if len(drawn) == 4)
    assert {len(draw(("Magpie",), deck, luck)) for luck in range(200)} == {5}


def test_magpie_keeps_two_of_five_and_may_burn_any_one_other():
    state = pass_until(betting("Ah Kd", "Qh Qd", jokers="Magpie"), 2)
    assert (len(state.hands[0]), len(GAME.moves(state, 0))) == (5, 10 * 4)


def test_juggler_keeps_three_or_burns_one_and_is_not_asked_when_it_cannot():
    state = pass_until(betting("Ah Kd Kh", "Qh Qd", jokers="Juggler"), 2)
    assert [len(move.cards) for move in GAME.moves(state, 0)] == [3, 2, 2, 2]
    state.decks[0], state.table.seats[0].deck_size = state.decks[0][:8], 8
    begin_round(state)
    assert (GAME.to_act(state), state.table.seats[0].held) == ([1], 3)


def test_spyglass_shows_its_owner_the_turn_and_draws_one_more():
    state = betting("Ah Kd", "Qh Qd", jokers="Spyglass")
    assert GAME.view(state, 0).glimpses == ((3, *cards("Js")),)
    assert GAME.view(state, 1).glimpses == ()
    assert len(pass_until(state, 2).hands[0]) == 4


def test_oracle_shows_the_turn_and_the_river_and_a_sample_keeps_them():
    view = GAME.view(betting("Ah Kd", "Qh Qd", jokers="Oracle"), 0)
    assert view.glimpses == ((3, *cards("Js")), (4, *cards("3s")))
    assert GAME.sample(view, 1).stock[3:5] == cards("Js 3s")


def test_ferrymans_card_comes_with_the_river_and_is_private():
    state = play(betting("Ah Kd", "Qh Qd", jokers="Ferryman"), *[CALL] * 5)
    assert GAME.view(state, 0).river == ()
    play(state, CALL)
    assert (GAME.view(state, 0).river, GAME.view(state, 1).river) == (cards("Kc"), ())


@pytest.mark.parametrize(("moves", "left"), [((FOLD,), 40), ((RAISE, RAISE, RAISE, CALL, FOLD), 39)])
def test_parachute_refunds_up_to_three_antes(moves, left):
    assert chips(play(betting("Ah Kd", "Qh Qd", jokers="Parachute"), *moves))[0] == left


def test_haggler_takes_its_discount_off_the_halved_price():
    table = call_down(betting("4h 7d", "Qh Qd", jokers="Haggler")).table
    assert [prices(table, 0)[name] for name in ("Scout", "Corners")] == [0, 2]
    assert [prices(table, 1)[name] for name in ("Scout", "Corners")] == [2, 12]


def test_bandit_pays_when_everyone_else_folds():
    assert chips(play(betting("4h 7d", "Qh Qd", jokers="Bandit"), RAISE, FOLD))[0] == 41 + 10


def test_furnace_pays_for_a_burn():
    state = GAME.start(2, 1)
    state.table.seats[0].jokers = ("Furnace",)
    GAME.apply(state, 0, Keep(state.hands[0][1:], state.hands[0][0]))
    assert chips(state)[0] == 99 + 4


def test_every_design_is_tested_and_priced_within_bounds():
    tabled = {name for row in (*HANDS, *PAYMENTS, *INCOMES) for name in row[0].split()}
    in_titles = {name for name in DESIGNS if any(name.lower() in test for test in globals())}
    assert tabled | in_titles == set(DESIGNS)
    assert len(SPECIALS) >= 12 and all(2 <= design.price <= 6 for design in SPECIALS)
    assert len(JOKERS) >= 24 and all(6 <= design.price <= 14 for design in JOKERS)
    assert len({text(name) for name in DESIGNS}) == len(DESIGNS) == len(SPECIALS) + len(JOKERS)
    assert all(len(text(name)) <= 100 for name in DESIGNS)


def test_the_page_lists_the_cards_as_they_are():
    page = Path(__file__).parents[3] / "docs" / "games" / "decko.md"
    assert card_list() in page.read_text(encoding="utf-8")
