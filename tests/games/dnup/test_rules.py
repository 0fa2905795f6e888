from collections import Counter

import pytest

from rules import IllegalMove
from rules.contract import forget
from rules.games.dnup import GAME
from rules.games.dnup.deck import ACTIVE, DECKS, LOW_END_UP, OTHER, REVOLVED, STAR, parse
from rules.games.dnup.model import Add, Rotate, Take
from tests.games.dnup.positions import card, play, position, run
from tests.kit import random_match


def lowered(cards):
    return [LOW_END_UP[each] for each in cards]


@pytest.mark.parametrize(
    ("players", "joining"),
    [(3, "1/10 2/8 3/6 4/5"), (4, "1/8 1/9 2/6 2/7 3/4 3/5"), (5, "3/10 4/9 5/8 6/7")],
)
def test_each_further_seat_brings_more_cards(players, joining):
    assert Counter(DECKS[players]) == Counter(DECKS[players - 1]) + Counter(parse(joining))


def test_the_smallest_deck():
    ends = Counter(end for each in DECKS[2] for end in (ACTIVE[each], OTHER[each]))
    assert [ends[value] for value in range(1, 11)] == [7, 7, 6, 6, 6, 6, 6, 4, 3, 1]


@pytest.mark.parametrize(
    ("players", "rules", "hand", "aside"),
    [(2, "standard", 13, 0), (3, "standard", 10, 0), (4, "standard", 8, 4), (5, "standard", 8, 0)]
    + [(players, "rulebook", hand, 0) for players, hand in {2: 13, 3: 10, 4: 9, 5: 8}.items()],
)
def test_the_deal_gives_the_star_to_the_opener_either_way_up(players, rules, hand, aside):
    openings = set()
    for seed in range(60):
        state = GAME.start(players, seed, rules=rules)
        (opener,) = GAME.to_act(state)
        assert ([len(each) for each in state.hands], len(state.aside)) == ([hand] * players, aside)
        assert STAR in lowered(state.hands[opener])
        openings.add((opener, STAR in state.hands[opener]))
    assert len(openings) == 2 * players


def test_every_different_choice_is_listed_once():
    state = position(["3/4 6/1 6/1 6/2", "1/9", "1/8"], ["", "6/7", "3/5 3/6"])
    assert Counter(GAME.moves(state, 0)) == Counter(
        [
            *map(play, ["6/1 6/1", "6/1 6/2", "6/1 6/1 6/2"]),
            Add(card("6/1"), 1),
            Add(card("6/2"), 1),
            Add(card("3/4"), 2),
            Take(1),
            Take(2),
            Rotate(),
        ]
    )


def test_a_beaten_set_goes_back_revolved_and_other_sizes_stay():
    state = position(["7/1 7/3 1/6", "1/9", "2/4"], ["", "9/2", "6/2 6/4"])
    state = run(state, play("7/1 7/3"))
    assert state.hands[2] == parse("2/4 2/6 4/6")
    assert state.discards == parse("9/2")
    assert state.table.sets == [tuple(parse("7/1 7/3")), (), ()]


def test_an_added_card_goes_back_to_the_owner_of_the_set():
    state = position(["3/8 1/6", "5/2 5/7 1/9", "2/4"], ["", "", "3/9"])
    state = run(state, Add(card("3/8"), 2), play("5/2 5/7"))
    assert state.hands == [parse("1/6"), parse("1/9"), parse("2/4 8/3 9/3")]


def test_taking_and_rotating_revolve():
    state = run(position(["1/6", "2/9 3/4", "1/8"], ["", "", "5/2 5/7"]), Take(2), Rotate())
    assert state.hands == [parse("1/6 2/5 7/5"), parse("4/3 9/2"), parse("1/8")]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (play("6/1 6/3"), "Your pair must be higher than the two 6s on the table"),
        (play("4/2"), "Your single card must be higher than the 4 on the table"),
        (play("4/2 6/1"), "same value"),
        (play("2/4"), "do not hold that card"),
        (play("6/1 6/1"), "do not hold those cards"),
        (play(""), "at least one card"),
        (Add(card("4/2"), 1), "would make a pair, which must be higher than the two 6s"),
        (Add(card("4/2"), 2), "Only another 6"),
        (Add(card("6/7"), 2), "do not hold"),
        (Add(card("6/1"), 0), "no set there to add to"),
        (Take(-1), "no set there to take"),
        (Take(3), "no set there to take"),
        ("pass", "There is no pass"),
    ],
)
def test_a_refusal_says_why(move, why):
    with pytest.raises(IllegalMove, match=why):
        run(position(["4/2 6/1 6/3", "1/9", "1/8"], ["", "4/7", "6/2 6/4"]), move)


def test_the_set_of_a_player_who_is_out_stays_until_their_turn_would_come():
    state = run(position(["5/2", "5/7 1/9", "1/8"]), play("5/2"), Add(card("5/7"), 0))
    assert (state.table.totals, state.table.sets[0]) == ([2, 0, 0], tuple(parse("5/2 5/7")))
    state = run(state, Rotate())
    assert (GAME.to_act(state), state.discards) == ((1,), parse("5/2 5/7"))


def test_the_set_of_a_player_who_is_out_never_returns_but_can_be_taken():
    hands = ["5/2", "7/1 1/9", "1/8"]
    beaten = run(position(hands), play("5/2"), play("7/1"))
    assert (beaten.hands[0], beaten.discards) == ([], parse("5/2"))
    assert run(position(hands), play("5/2"), Take(0)).hands[1] == parse("1/9 2/5 7/1")


def test_the_second_out_ends_the_round_even_by_adding():
    state = run(position(["5/2", "5/7", "1/8"]), play("5/2"), Add(card("5/7"), 0))
    assert (state.table.totals, state.table.round, state.table.history) == ([2, 1, 0], 2, [(0, 1)])
    assert [len(hand) for hand in state.hands] == [10, 10, 10]
    assert not any(state.table.sets) and not state.discards


@pytest.mark.parametrize(
    ("before", "places"),
    [([2, 3, 3], (1, 2, 3)), ([1, 3, 3], (2, 1, 2)), ([3, 3, 0], (1, 2, 3)), ([2, 0, 1], (1, 2, 2))],
)
def test_the_most_points_win_after_the_round_and_a_tie_goes_to_the_first_out(before, places):
    state = run(position(["5/2", "7/1", "1/8"], totals=before), play("5/2"))
    assert GAME.result(state) is None
    result = GAME.result(run(state, play("7/1")))
    assert (result.places, result.scores) == (places, (before[0] + 2, before[1] + 1, before[2]))


def test_by_the_rulebook_four_points_win_at_once():
    hands = ["5/2", "7/1", "1/8"]
    result = GAME.result(run(position(hands, totals=[2, 3, 3], rules="rulebook"), play("5/2")))
    assert (result.scores, result.places) == ((4, 3, 3), (1, 2, 2))
    assert GAME.result(run(position(hands, totals=[1, 3, 3], rules="rulebook"), play("5/2"))) is None


@pytest.mark.parametrize(
    ("hands", "totals"),
    [
        (["1/6 1/7", "2/4 2/5", "3/4"], [1, 0, 2]),
        (["1/6", "2/4 2/5", "3/4", "3/5"], [2, 0, 1, 0]),
        (["1/6", "2/4"], [1, 0]),
        (["1/6 1/7", "2/4"], [0, 1]),
    ],
)
def test_a_round_stops_at_fifty_turns_each_and_the_fewest_cards_score(hands, totals):
    state = run(position(hands), *[Rotate()] * (50 * len(hands) - 1))
    assert state.table.round == 1 and not GAME.stalled(state)
    state = run(state, Rotate())
    assert (state.table.round, state.table.totals, GAME.stalled(state)) == (2, totals, True)


def test_a_stopped_round_fills_only_the_open_place():
    state = run(position(["5/2", "2/4", "3/4"]), play("5/2"), *[Rotate()] * 149)
    assert state.table.totals == [2, 0, 1]


def test_the_duel_opens_with_one_turn_and_then_goes_two_by_two():
    state = GAME.start(2, 1)
    first, turns = state.table.lead, []
    for _ in range(6):
        turns.append((state.table.mover == first, state.table.area % 2 + 1))
        state = run(state, Rotate())
    assert turns == [(True, 2), (False, 1), (False, 2), (True, 1), (True, 2), (False, 1)]


def test_a_duel_turn_discards_only_its_own_area():
    state = run(position(["1/6", "2/4"], ["", "", "9/1", "3/4 3/5"], area=1), Rotate())
    assert (state.discards, state.table.sets[3]) == (parse("9/1"), tuple(parse("3/4 3/5")))


def test_a_duellist_can_beat_their_own_set_but_not_add_to_it_or_take_it():
    state = run(position(["3/8 3/9 7/1", "2/4"]), play("3/8"))
    assert list(GAME.moves(state, 0)) == [play("7/1"), Rotate()]
    for move in (Take(0), Add(card("3/9"), 0)):
        with pytest.raises(IllegalMove, match="your own set"):
            run(state, move)
    assert run(state, play("7/1")).hands[0] == parse("3/9 8/3")


def test_a_duel_round_is_won_before_a_beaten_set_returns_and_two_win_the_match():
    moves = (play("3/8"), play("7/1"))
    state = run(position(["3/8 7/1", "2/4"], totals=[0, 1]), *moves)
    assert (state.table.totals, state.table.round) == ([1, 1], 2)
    state = run(position(["3/8 7/1", "2/4"], totals=[1, 1]), *moves)
    assert (state.hands[0], GAME.result(state).scores, GAME.result(state).places) == ([], (2, 1), (1, 2))


def test_memory_follows_a_card_into_a_hand_through_a_rotation_and_out_again():
    state = run(position(["1/6 1/7", "2/4", "3/4"], ["", "9/2", ""]), Take(1))
    assert GAME.view(state, 2).memory.known[0] == (card("2/9"),)
    state = run(state, Rotate(), Rotate(), Rotate())
    assert all(card("9/2") in GAME.sample(GAME.view(state, 2), seed).hands[0] for seed in range(10))
    state = run(state, Rotate(), Rotate(), play("9/2"))
    assert GAME.view(state, 2).memory.known[0] == ()


def test_a_sample_leaves_the_unseen_star_with_the_opener_either_way_up():
    state = GAME.start(4, 3)
    hands = [GAME.sample(GAME.view(state, None), seed).hands[state.table.lead] for seed in range(20)]
    assert all(STAR in lowered(hand) for hand in hands)
    assert {REVOLVED[STAR] in hand for hand in hands} == {True, False}


def test_a_view_without_its_memory_can_still_be_sampled():
    for state, seat, _ in random_match(GAME, 3, 2):
        view = forget(GAME.view(state, seat))
        assert forget(GAME.view(GAME.sample(view, 1), seat)) == view
