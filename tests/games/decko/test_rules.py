import random
from collections import Counter

import pytest

import ai
from rules import IllegalMove
from rules.games.decko import GAME
from rules.games.decko.designs import SPECIAL_CARDS
from rules.games.decko.model import CALL, FOLD, PASS, RAISE, Buy, Keep, Phase, Take
from rules.poker import rank_of, suits_of
from tests.games.decko.facts import check_conserved
from tests.games.decko.positions import FIRST, betting, call_down, cards, chips, hand, pass_until, play


def refused(state, move, why):
    with pytest.raises(IllegalMove, match=why):
        play(state, move)


def test_each_seat_starts_with_one_of_each_rank_in_its_own_suits():
    state = GAME.start(5, 1)
    assert len(set(state.decks)) == 5
    for deck, drawn in zip(state.decks, state.hands, strict=True):
        assert [rank_of(card) for card in deck] == list(range(2, 15))
        assert sorted(Counter(map(suits_of, deck)).values()) == [3, 3, 3, 4]
        assert len(drawn) == 3
    assert chips(state) == [99] * 5
    assert sorted(GAME.to_act(state)) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize(("game", "last_ante"), [(GAME, 4), (FIRST, 3)])
def test_the_ante_rises_the_dealer_moves_and_nobody_grows_after_round_12(game, last_ante):
    state, antes, dealers = game.start(3, 1), [], []
    for number in range(1, 13):
        table = pass_until(state, number).table
        antes.append(table.pot // 3)
        dealers.append((table.dealer - number) % 3)
    assert antes == [1] * 4 + [2] * 4 + [last_ante] * 4
    assert len(set(dealers)) == 1
    while state.table.phase is Phase.KEEP:
        play(state, GAME.moves(state, GAME.to_act(state)[0])[0])
    assert GAME.result(call_down(state)).scores == tuple(chips(state))


def test_the_bank_tops_up_to_three_antes_and_takes_it_back_at_the_end():
    state = pass_until(call_down(betting("4h 7d", "Ah Ad", chips=(1, 39))), 2)
    assert (chips(state)[0], state.table.seats[0].debt) == (2, 2)
    result = GAME.result(pass_until(state, 13))
    assert sum(result.scores) == 42 < sum(chips(state))


def test_a_burnt_card_is_gone_and_a_deck_keeps_eight():
    state = GAME.start(2, 1)
    for size in (12, 11, 10, 9, 8):
        low, *kept = state.hands[0]
        GAME.apply(state, 0, Keep(tuple(kept), low))
        assert len(state.decks[0]) == size and low not in state.decks[0]
        pass_until(state, state.table.round + 1)
    low, *kept = state.hands[0]
    with pytest.raises(IllegalMove, match="never falls below 8"):
        GAME.apply(state, 0, Keep(tuple(kept), low))
    with pytest.raises(IllegalMove, match="must keep 2"):
        GAME.apply(state, 0, Keep(state.hands[0]))
    GAME.apply(state, 0, Keep(tuple(kept)))
    assert low in state.decks[0]


def test_bets_are_one_ante_and_then_two():
    state, pots = betting("Ah Kd", "Qh Qd"), []
    for _ in range(3):
        pots.append(play(state, RAISE, CALL).table.pot)
    assert pots == [4, 6, 10]
    assert chips(play(state, RAISE, CALL)) == [33, 47]


def test_a_bet_and_two_raises_is_the_limit_and_a_raise_reopens_the_betting():
    state = play(betting("Ah Kd", "Qh Qd", "7c 7d"), CALL, RAISE, RAISE, RAISE)
    assert (GAME.to_act(state), state.table.to_call(1)) == ([1], 2)
    refused(state, RAISE, "a bet and two raises")
    play(state, CALL, CALL)
    assert (GAME.to_act(state), len(state.table.board), state.table.pot) == ([0], 3, 12)


def test_the_last_player_in_wins_without_showing():
    state = play(betting("4h 7d", "Qh Qd", "7c 7d"), RAISE, FOLD, FOLD)
    assert chips(state) == [42, 39, 39]
    assert state.table.last.shown == () == state.table.board


def test_a_short_stack_calls_all_in_for_the_main_pot_only():
    state = play(betting("Ah Ad", "Kh Kd", "Qh Qd", chips=(2, 20, 20)), CALL, RAISE, RAISE)
    refused(state, RAISE, "too few chips")
    play(state, CALL, RAISE, CALL)
    assert GAME.to_act(state) == [1]
    assert call_down(state).table.last.pots == ((9, (0,)), (2, (1,)))
    assert chips(state) == [9, 19, 17]


def test_a_short_all_in_raise_is_called_at_its_own_size():
    state = play(betting("Ah Ad", "Kh Kd", chips=(1, 20)), *[CALL] * 4, RAISE)
    refused(state, RAISE, "Nobody has the chips")
    assert chips(play(state, CALL)) == [4, 19]


def test_with_everyone_all_in_the_board_is_dealt_out():
    state = play(betting("Ah Ad", "Kh Kd", "Qh Qd", chips=(1, 2, 2)), RAISE, RAISE, CALL)
    assert len(state.table.last.board) == 5
    assert state.table.last.won == (6, 2, 0)


def test_a_bet_that_nobody_matches_goes_back_and_is_no_win():
    state = play(betting("Kh Kd", "Ah Ad", chips=(20, 1)), *[CALL] * 4, RAISE, CALL)
    assert chips(state) == [19, 4]
    assert not state.table.last.winner(0)


def test_a_tie_splits_the_pot_with_the_odd_chip_left_of_the_dealer():
    state = call_down(play(betting("Ah Kd", "As Kc", "7c 7d"), CALL, CALL, FOLD))
    assert chips(state) == [41, 40, 39]


def test_a_winner_may_not_buy_and_nor_may_one_who_shared_a_pot_or_took_a_side_pot():
    state = call_down(betting("Ah Kd", "As Kc", "Qh 4d"))
    assert state.table.waiting == [2]
    with pytest.raises(IllegalMove):
        GAME.apply(state, 0, Buy("Scout"))
    state = play(betting("Ah Ad", "Kh Kd", "Qh Qd", chips=(1, 20, 20)), CALL, RAISE, RAISE)
    assert call_down(state).table.waiting == [2]
    assert call_down(betting("Ah Kd", "As Kc")).table.round == 2


def test_a_loser_pays_half_unless_nobody_has_more_chips():
    state = call_down(betting("Ah Ad", "Kh Kd", "Qh Qd", "7c 7d", chips=(10, 30, 30, 29)))
    assert state.table.waiting == [3, 1, 2]
    play(state, Buy("Corners"), Buy("Magpie"), Buy("Oracle"))
    assert [player.spent for player in state.table.seats] == [0, 10, 7, 6]


@pytest.mark.parametrize(
    ("game", "sold", "unsold"), [(GAME, "Broker", "Banker"), (FIRST, "Banker", "Broker")]
)
def test_each_edition_stocks_its_own_jokers(game, sold, unsold):
    stocked = {name for seed in range(100) for name in game.start(2, seed).table.shop_jokers}
    assert sold in stocked and unsold not in stocked


def test_in_version_1_winners_grow_too_at_full_price():
    state = betting("Ah Ad", "Kh Kd", "7c 7d", chips=(30, 20, 25), game=FIRST)
    call_down(play(state, CALL, CALL, FOLD))
    assert state.table.waiting == [1, 2, 0]
    refused(state, Take(*cards("Ah")), "Only a player who folded")
    play(state, Buy("Acrobat"))
    assert SPECIAL_CARDS["Acrobat"] in state.decks[1]
    assert state.table.shop_cards[:2] == ["Mimic", "Scout"] and state.table.shop_cards[2] != "Acrobat"
    refused(state, Buy("Mimic"), "You folded")
    free = state.table.offer[0]
    assert GAME.moves(state, 2) == [Take(free), Take(state.table.offer[1]), PASS]
    play(state, Take(free), Buy("Corners"))
    assert len(state.decks[2]) == 14 and state.table.seats[0].jokers == ("Corners",)
    assert chips(state) == [33 - 12 - 1, 20 - 3 - 1, 25 - 1]


def test_the_oldest_of_each_kind_leaves_the_shop_each_round():
    table = pass_until(betting("Ah Ad", "Kh Kd"), 2).table
    assert (table.shop_cards[:2], table.shop_jokers[:2]) == (["Acrobat", "Scout"], ["Magpie", "Oracle"])


def test_a_fourth_joker_replaces_one_and_nobody_holds_two_alike():
    state = call_down(betting("4h 7d", "Ah Ad", jokers="Magpie Blush Soot", chips=(2, 39)))
    refused(state, Buy("Magpie", "Soot"), "already have Magpie")
    refused(state, Buy("Corners", "Soot"), "costs 6, and you have 5")
    refused(state, Buy("Oracle"), "choose one of them")
    refused(state, Buy("Mimic", "Soot"), "Only a fourth joker")
    refused(state, Buy("Deuce", "Soot"), "not in the shop")
    assert play(state, Buy("Oracle", "Blush")).table.seats[0].jokers == ("Magpie", "Soot", "Oracle")


def test_a_player_who_can_afford_nothing_is_not_asked():
    assert call_down(betting("4h 7d", "Ah Ad", "Kh Kd", chips=(0, 39))).table.waiting == [2]


def test_a_sample_keeps_the_cards_that_a_rival_is_known_to_have():
    state = GAME.start(2, 3)
    low, *kept = state.hands[1]
    GAME.apply(state, 1, Keep(tuple(kept), low))
    view = GAME.view(pass_until(state, 2), 0)
    decks = {GAME.sample(view, seed).decks[1] for seed in range(40)}
    assert len(decks) > 5 and all(set(kept) <= set(deck) for deck in decks)


def test_a_draw_with_two_alike_offers_each_choice_once():
    state = GAME.start(2, 1)
    state.hands[0] = hand("7s Ah Ah")
    assert len(GAME.moves(state, 0)) == 4


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("weights", [(1, 20, 0), (1, 0, 20), (4, 4, 1)], ids=["raising", "folding", "mixed"])
def test_short_stacks_conserve_chips_and_no_betting_round_stalls(players, weights):
    odds = dict(zip((CALL, RAISE, FOLD), weights, strict=True))
    for seed in range(3):
        rng, state, bets = random.Random(seed), GAME.start(players, seed), Counter()
        for player in state.table.seats:
            player.spent = rng.randrange(90, 98)
            player.chips -= player.spent
        while movers := GAME.to_act(state):
            table, moves = state.table, GAME.moves(state, movers[0])
            if table.phase is Phase.BET:
                bets[table.round, len(table.board)] += 1
                assert table.seats[movers[0]].chips and not table.seats[movers[0]].folded
            play(state, *rng.choices(moves, [odds.get(move, 1) for move in moves]))
            if table.phase is not Phase.BET:
                check_conserved(state)
        assert table.round == 12 and max(bets.values()) <= 4 * players


@pytest.mark.parametrize("moves_before", [5, 40])
def test_a_computer_can_take_over_a_seat_in_the_middle_of_a_hand(moves_before):
    rng, state = random.Random(moves_before), GAME.start(3, moves_before)
    while moves_before > 0 or state.table.phase is not Phase.BET:
        play(state, rng.choice([move for move in GAME.moves(state, GAME.to_act(state)[0]) if move != FOLD]))
        moves_before -= 1
    (leaver,) = GAME.to_act(state)
    while movers := GAME.to_act(state):
        if movers[0] == leaver:
            play(state, ai.choose(GAME, GAME.view(state, leaver), "normal", rng.getrandbits(32)))
        else:
            play(state, rng.choice(GAME.moves(state, movers[0])))
        check_conserved(state)
    assert state.table.round == 12
