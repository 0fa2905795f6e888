"""The effect of every boss, twist of the Devil's, Power chip, Favor and Curse."""

import re
from pathlib import Path

import pytest

from cogs.games.hellofadeal.names import card_list
from rules.games.hellofadeal import GAME
from rules.games.hellofadeal.cards import BOSSES, CURSES, DEVILS_TWISTS, FAVORS, OPPONENTS, POWERS, REVEAL
from rules.games.hellofadeal.moves import ADD_CHIP, CHECK, FOLD, Foresee, Give, Replace, Reveal, Salvage, Swap
from rules.poker import CLUBS, HEARTS, RANKS, SUITS, hand_name, parse_cards
from tests.games.hellofadeal.positions import (
    ACES,
    FAVOR,
    JUNK,
    PLAIN_DEVIL,
    bank,
    card,
    deal,
    devil,
    finish,
    outcome,
    play,
    refused,
    settled,
    tracks,
    use,
)

RAISES = [ADD_CHIP] * 3
MINIMUMS = {
    "Dedly Aloor": "a pair of fours",
    "Jack Potts": "a pair of jacks",
    "The Brothers Dreadful": "a pair of twos",
    "Roul-ette": "two pair, threes and twos",
    "The Ferryman": "a pair of sevens",
    "Widow Blight": "a pair of fives",
    "Baron Usury": "a pair of threes",
    "The Auditor": "a pair of tens",
    "Count Mammon": "two pair, fours and threes",
    "Cerberus": "a pair of sixes",
    "The Devil": "a pair of sixes",
}


def sorted_cards(text):
    return sorted(parse_cards(text))


def test_every_card_has_a_test_named_after_it():
    names = [each.name for each in (*BOSSES, *FAVORS, *CURSES)] + [power.label for power in POWERS]
    for name in names:
        prefix = "test_" + re.sub(r"[ -]", "_", name.lower().replace("'", ""))
        assert any(test.startswith(prefix) for test in globals()), name
    assert sum(test.startswith("test_the_devil_may") for test in globals()) == len(DEVILS_TWISTS)
    assert len(BOSSES) >= 8 and len(FAVORS) >= 10 and len(CURSES) >= 8


def test_the_page_lists_the_cards_as_they_are():
    page = Path(__file__).parents[3] / "docs" / "games" / "hellofadeal.md"
    assert card_list() in page.read_text(encoding="utf-8")


@pytest.mark.parametrize("opponent", range(len(OPPONENTS)))
def test_an_opponent_whose_cards_make_nothing_plays_its_minimum(opponent):
    boss = OPPONENTS[opponent]
    assert hand_name(boss.minimum) == MINIMUMS[boss.name]
    state = deal("Ah Kh 7h", boss=opponent, holds="Qc 8s 7d Qd", board="2c 5d 9h Js 3s")
    state.table.wild_rank = state.table.dead_suit = 0
    assert outcome(state) == "lost with ace high"
    assert hand_name(state.table.last.strength) == "queen high"


# Bosses


def test_dedly_aloor_plays_three_cards_and_shows_one():
    state = deal(ACES, boss="Dedly Aloor", holds="Qc Qd Qs")
    assert GAME.view(state, None).table.shown == parse_cards("Qc")
    assert outcome(state) == "lost with a pair of aces"
    assert hand_name(state.table.last.strength) == "three queens"


def test_jack_potts_rolls_his_jackpot_over_with_the_chips_lost():
    state = deal(ACES, JUNK, boss="Jack Potts")
    assert state.table.jackpot == 2
    finish(state, ADD_CHIP, ADD_CHIP)
    assert (bank(state), state.table.jackpot) == (10 + 2, 2 + 2 + 2)


def test_jack_potts_pays_his_jackpot_once_to_a_full_stake():
    state = finish(deal(ACES, "As Ac 7d", boss="Jack Potts"), *RAISES * 2)
    assert (bank(state), state.table.jackpot) == (10 + 4 + 4 + 2, 2)
    assert finish(state).table.round == 2 and state.table.jackpot == 0


def test_the_brothers_dreadful_play_two_hands_that_do_not_mix():
    assert outcome(deal(ACES, boss="The Brothers Dreadful", holds="Qc 8s Jd Jc")).startswith("lost")
    assert outcome(deal(ACES, boss="The Brothers Dreadful", holds="Qc Jd 8s Jc")).startswith("won")


def test_roul_ette_spins_a_rank_that_is_wild_for_everyone():
    check_wild("Roul-ette", "Qc 8s", "Qc 4s")


def check_wild(boss, poor, with_a_four):
    def spun(rank, hand, holds):
        state = deal(hand, boss=boss, holds=holds)
        assert state.table.wild_rank in RANKS
        state.table.wild_rank = rank
        return outcome(state), hand_name(state.table.last.strength)

    assert spun(4, "Jh 4d Kd", poor) == ("won with three jacks", "queen high")
    assert spun(9, "Kh Kd 7c", poor) == ("won with three kings", "a pair of queens")
    assert spun(4, JUNK, with_a_four) == ("lost with king high", "a pair of queens")


def test_the_ferryman_hides_the_river_until_the_showdown():
    check_hidden_river("The Ferryman")


def check_hidden_river(boss):
    state = play(deal("Kh Qh 7c", boss=boss, board="2c 5d 9h Js Ks"), CHECK, CHECK, CHECK)
    assert GAME.view(state, 0).table.board == parse_cards("2c 5d 9h Js")
    assert outcome(state) == "won with a pair of kings"


def test_widow_blight_kills_a_suit_in_hands_but_not_on_the_board():
    check_dead("Widow Blight", "Jc 8s")


def check_dead(boss, with_a_club_jack):
    def spun(suit, hand, holds=""):
        state = deal(hand, boss=boss, holds=holds)
        assert state.table.dead_suit in SUITS
        state.table.dead_suit = suit
        return outcome(state)

    assert spun(HEARTS, ACES) == "lost with ace high"
    assert spun(HEARTS, "9d Kd 7c") == "won with a pair of nines"
    assert spun(HEARTS, "9d Kd 7c", with_a_club_jack) == "lost with a pair of nines"
    assert spun(CLUBS, "9d Kd 7c", with_a_club_jack) == "won with a pair of nines"


def test_baron_usury_doubles_the_ante_and_forbids_folding():
    state = deal(JUNK, boss="Baron Usury")
    refused(state, FOLD, "forbids you to fold")
    assert tracks(finish(state)) == (10, 2 + 1)


def test_the_auditor_shows_his_cards_and_bars_power_chips():
    state = deal(JUNK, boss="The Auditor")
    assert GAME.view(state, None).table.shown == parse_cards("Qc 8s")
    assert list(GAME.moves(state, 0)) == [CHECK, ADD_CHIP, FOLD]


def test_count_mammon_holds_one_card_and_pays_two_more():
    assert outcome(deal(ACES, boss="Count Mammon")) == "lost with a pair of aces"
    state = finish(deal("4h 3d Kc", boss="Count Mammon", board="4c 3s 9h Js 7d"))
    assert tracks(state) == (10 + 1 + 2, 0)
    assert state.table.last.boss_cards == (card("Qc"),)


def test_cerberus_plays_three_hands_of_one_card():
    assert outcome(deal(ACES, boss="Cerberus", holds="Jd Jc 9d")).startswith("won")
    assert outcome(deal("9d Kd 7c", boss="Cerberus", holds="4d 8s Jc")).startswith("lost")


# The Devil


def test_the_devil_plays_all_three_of_his_cards():
    assert outcome(deal(ACES, boss=PLAIN_DEVIL, holds="Qc Qd Qs")) == "lost with a pair of aces"


def test_the_devil_may_show_a_card():
    state = deal(ACES, boss=devil(face_up=1))
    assert (state.table.shown, len(state.hidden)) == (parse_cards("Qc"), 2)


def test_the_devil_may_spin_a_wild_rank():
    check_wild(devil(spin_wild=1), "Qc 8s 7d", "Qc 4s 7d")


def test_the_devil_may_spin_a_dead_suit():
    check_dead(devil(spin_dead=1), "Jc 8s 7d")


def test_the_devil_may_hide_the_river():
    check_hidden_river(devil(hidden_river=1))


def test_the_devil_may_double_the_ante():
    table = deal(ACES, JUNK, boss=devil(ante=1), souls=3).table
    assert ([player.stake for player in table.seats], table.souls) == ([2, 1], 0)


def test_the_devil_may_bar_power_chips():
    refused(deal(ACES, boss=devil(no_powers=1)), Reveal(), "forbids you to bet Power chips")


def test_the_devil_may_pay_more_and_tempt_the_losers():
    state = finish(deal(ACES, JUNK, "4d 4h Kd", boss=devil(winnings=1, forfeit=1)), CHECK, CHECK, FOLD)
    assert (bank(state), state.table.stack, state.table.temptation) == (10 + 2 - 2, 40 - 2 + 2, 1)


# Power chips. Alone, a lost ante and a hand that nobody wins come to 2 Temptation.


def test_reveal_turns_up_a_boss_card_for_all():
    state = play(deal(ACES, JUNK, "4d 4h Kd"), Reveal())
    assert GAME.view(state, None).table.shown == parse_cards("Qc")
    refused(play(state, Reveal()), Reveal(), "already face up")


def test_reveal_costs_two_temptation():
    assert tracks(finish(deal(JUNK), Reveal())) == (10, 2 + 2)


def test_salvage_trades_with_the_discards_in_sight_of_all():
    state = deal(JUNK, ACES, discard="Kd")
    refused(state, Salvage(card("Ks"), card("7h")), "not among the discards")
    play(state, Salvage(card("Kd"), card("7h")))
    assert (state.hands[0], state.table.discards) == (sorted_cards("Kh Kd 8d"), parse_cards("7h"))
    assert all(card("Kd") in GAME.sample(GAME.view(state, 1), seed).hands[0] for seed in range(5))


def test_salvage_costs_a_curse():
    state = finish(deal(JUNK), Salvage(card("Td"), card("7h")))
    assert (tracks(state), len(state.table.seats[0].curses)) == ((10, 2), 1)


def test_salvage_costs_temptation_to_a_player_with_every_curse():
    state = play(deal(JUNK), Salvage(card("Td"), card("7h")))
    state.table.seats[0].curses = tuple((curse, 2) for curse in range(len(CURSES)))
    assert tracks(finish(state)) == (10, 2 + 1 + 2), "Wrath adds 1"


def test_replace_discards_face_up_and_draws():
    state = play(deal(JUNK, ACES, top="Kd"), Replace(card("7h")))
    assert (state.hands[0], state.table.discards) == (sorted_cards("Kh Kd 8d"), parse_cards("Td 7h"))


@pytest.mark.parametrize(("before", "after"), [(10, 8), (1, 0)])
def test_replace_costs_two_souls(before, after):
    assert tracks(finish(deal(JUNK, top="4d", souls=before), Replace(card("7h")))) == (after, 2)


def test_swap_lets_each_choose_their_own_card_unseen():
    state = play(deal(JUNK, "4d 4h Qd", ACES), Swap(2, card("8d")))
    assert GAME.to_act(state) == (2,)
    assert [GAME.view(state, seat).offered for seat in range(3)] == [card("8d"), None, None]
    refused(state, CHECK, "Choose a card")
    play(state, Give(card("Ad")))
    assert (state.hands[0], state.hands[2]) == (sorted_cards("Kh Ad 7h"), sorted_cards("Ah 8d 7c"))
    assert GAME.to_act(state) == (1,)
    assert [list(GAME.view(state, seat).memory) for seat in range(3)] == [[card("8d")], [], [card("Ad")]]


def test_swap_is_with_the_deck_only_for_the_last_player_in():
    state = deal(ACES, JUNK, top="Kd")
    refused(state, Swap(None, card("7c")), "teammate who is still in")
    refused(play(state, FOLD), Swap(0, card("7h")), "teammate who is still in")
    play(state, Swap(None, card("7h")))
    assert state.hands[1] == sorted_cards("Kh Kd 8d")
    assert state.table.discards == parse_cards("Td 7h"), "it lay on top, and was burnt"


def test_swap_costs_the_older_favor_or_else_one_temptation():
    swap = Swap(None, card("7h"))
    state = finish(deal(JUNK, top="4d", favors=["Late Bet", "Near Enough"]), swap)
    assert (tracks(state), state.table.seats[0].favors) == ((10, 2), (FAVOR["Near Enough"],))
    assert tracks(finish(deal(JUNK, top="4d"), swap)) == (10, 2 + 1)


def test_foresee_shows_one_player_the_next_board_card():
    state = play(deal(ACES, JUNK), CHECK, CHECK, Foresee())
    assert [GAME.view(state, seat).foreseen for seat in (0, 1, None)] == [(card("Js"),), (), ()]
    play(state, CHECK)
    assert (state.table.board[-1], GAME.view(state, 0).foreseen) == (card("Js"), ())
    refused(play(state, CHECK, CHECK, CHECK), Foresee(), "river has been dealt")


def test_foresee_costs_one_temptation():
    assert tracks(finish(deal(JUNK), Foresee())) == (10, 2 + 1)


# Favors. Each is paid for here with 2 Temptation.


def with_and_without(favor, hand, **position):
    return outcome(deal(hand, favors=[favor], **position), use(favor)), outcome(deal(hand, **position))


def test_near_enough_makes_a_flush_of_four_cards():
    assert with_and_without("Near Enough", "Ks 7s 4d") == (
        "won with a four-card flush, king high",
        "lost with king high",
    )


def test_up_the_sleeve_counts_all_three_cards():
    assert with_and_without("Up the Sleeve", "4d 4h 4s") == (
        "won with three fours",
        "lost with a pair of fours",
    )


def test_forgers_ink_makes_the_lowest_card_wild():
    assert with_and_without("Forger's Ink", JUNK) == ("won with a pair of kings", "lost with king high")


def test_loaded_scales_wins_a_tie_and_a_soul():
    assert with_and_without("Loaded Scales", ACES, holds="As Ac") == (
        "won with a pair of aces",
        "lost with a pair of aces",
    )
    assert tracks(finish(deal(ACES, favors=["Loaded Scales"]), use("Loaded Scales"))) == (10 + 1 + 1, 2)


def test_small_print_lifts_the_minimum_for_its_user_alone_and_earns_a_soul():
    state = deal(JUNK, "Ah 4d 7c", favors=["Small Print"], board="2c 6d 9h Js 3s")
    assert outcome(state, use("Small Print")) == "won with king high"
    assert (settled(state).souls, settled(state, 1).temptation) == (1 + 1, 1)


def test_marked_deck_turns_up_all_the_bosss_cards():
    state = play(deal(JUNK, favors=["Marked Deck"]), use("Marked Deck"))
    assert GAME.view(state, None).table.shown == parse_cards("Qc 8s")
    refused(deal(JUNK, boss="The Auditor", favors=["Marked Deck"]), use("Marked Deck"), "already face up")


def test_crystal_ball_shows_its_user_the_whole_board():
    state = play(deal(JUNK, ACES, favors=["Crystal Ball"]), use("Crystal Ball"))
    assert [list(GAME.view(state, seat).foreseen) for seat in (0, 1)] == [parse_cards("2c 5d 9h Js 3s"), []]
    refused(state, Foresee(), "already seen")
    late = play(deal(JUNK, boss="Baron Usury", favors=["Crystal Ball"]), CHECK, CHECK, CHECK)
    refused(late, use("Crystal Ball"), "already seen")


def test_light_fingers_draws_two_cards_of_which_two_still_count():
    state = play(deal(JUNK, favors=["Light Fingers"], top="Kd Ks"), use("Light Fingers"))
    assert state.hands[0] == sorted_cards(f"{JUNK} Kd Ks")
    assert outcome(state) == "won with a pair of kings"


def test_silver_tongue_earns_three_more_souls():
    assert tracks(finish(deal(ACES, favors=["Silver Tongue"]), use("Silver Tongue"))) == (10 + 1 + 3, 2)


def test_soft_landing_spares_plain_chips_but_not_penalties():
    moves = ADD_CHIP, ADD_CHIP, Foresee(), use("Soft Landing")
    assert tracks(finish(deal(JUNK, favors=["Soft Landing"]), *moves)) == (10, 2 + 1 + 1)
    state = finish(deal(JUNK, boss=PLAIN_DEVIL, favors=["Soft Landing"]), *moves)
    assert (tracks(state), state.table.stack) == ((10, 2 + 1), 40)


def test_late_bet_fills_the_stake_as_far_as_the_souls_go_and_earns_a_soul():
    assert tracks(finish(deal(ACES, favors=["Late Bet"]), use("Late Bet"))) == (10 + 4 + 1, 2)
    table = play(deal(ACES, boss=PLAIN_DEVIL, favors=["Late Bet"], souls=3), use("Late Bet")).table
    assert (table.seats[0].stake, table.souls) == (3, 0)
    refused(play(deal(ACES, favors=["Late Bet"]), *RAISES), use("Late Bet"), "at its limit")


# Curses


def test_pride_forbids_its_holder_to_fold():
    state = deal(JUNK, ACES, curses=["Pride"])
    refused(state, FOLD, "forbids you to fold")
    assert FOLD in GAME.moves(play(state, CHECK), 1)


def test_greed_antes_two_chips():
    state = deal(JUNK, ACES, curses=["Greed"])
    assert [player.stake for player in state.table.seats] == [2, 1]
    assert tracks(play(state, FOLD)) == (10, 0)


def test_greed_drawn_during_a_hand_does_not_cheapen_a_fold():
    state = play(deal(JUNK, ACES), ADD_CHIP, CHECK)
    state.table.seats[0].curses = deal(JUNK, curses=["Greed"]).table.seats[0].curses
    assert tracks(play(state, FOLD)) == (10, 1)


def test_sloth_bars_power_chips():
    assert list(GAME.moves(deal(JUNK, curses=["Sloth"]), 0)) == [CHECK, ADD_CHIP, FOLD]
    assert play(deal(JUNK, ACES, curses=["Sloth"]), CHECK, Reveal()).table.seats[1].powers == (REVEAL,)


def test_envy_earns_a_soul_less():
    assert tracks(finish(deal(ACES, curses=["Envy"]), *RAISES)) == (10 + 3, 0)


def test_wrath_adds_temptation_to_a_loss_but_not_a_fold():
    assert tracks(finish(deal(JUNK, curses=["Wrath"]))) == (10, 2 + 1)
    assert tracks(finish(deal(JUNK, curses=["Wrath"]), FOLD)) == (10, 1)


def test_short_leash_stops_a_stake_at_three():
    refused(play(deal(ACES, curses=["Short Leash"]), ADD_CHIP, ADD_CHIP), ADD_CHIP, "at its limit")


def test_butterfingers_counts_one_card():
    assert outcome(deal(ACES, curses=["Butterfingers"])) == "lost with ace high"
    assert outcome(deal("Jh Jd 7c", curses=["Butterfingers"])) == "won with a pair of jacks"


def test_heartless_kills_hearts_in_hand_only():
    assert outcome(deal(ACES, curses=["Heartless"])) == "lost with ace high"
    assert outcome(deal("9d Kd 7c", curses=["Heartless"])) == "won with a pair of nines"


def test_fallen_aces_kills_aces_in_hand_only():
    assert outcome(deal(ACES, curses=["Fallen Aces"])) == "lost with jack high"
    state = deal("Kh Kd 7c", curses=["Fallen Aces"], board="As Ac 9h 5d 3s")
    assert outcome(state) == "won with two pair, aces and kings"
