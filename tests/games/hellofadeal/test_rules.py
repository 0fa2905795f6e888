import random

import pytest

import ai
from rules.games.hellofadeal import GAME
from rules.games.hellofadeal.cards import BOSSES, CURSES, FORESEE, OPPONENTS, REPLACE, REVEAL
from rules.games.hellofadeal.events import FOLDED, IN, LOST, SITTING_OUT, WON
from rules.games.hellofadeal.model import Ending
from rules.games.hellofadeal.moves import ADD_CHIP, CHECK, FOLD, Foresee, Give, Mood, Reveal, Signal, UseFavor
from tests.games.hellofadeal.facts import check_conserved
from tests.games.hellofadeal.positions import (
    ACES,
    FIRST,
    JUNK,
    PLAIN_DEVIL,
    bank,
    deal,
    finish,
    outcome,
    play,
    refused,
    settled,
    tracks,
    use,
)
from tests.kit import copy

every_size = pytest.mark.parametrize("players", GAME.players)


def endless(players, seed):
    """A night that only the last hand can end."""
    state = GAME.start(players, seed)
    state.table.limit, state.table.souls, state.table.stack = 1000, 1000, 2000
    return state


@every_size
def test_the_opening(players):
    state = GAME.start(players, 1)
    table = state.table
    assert (table.souls, table.temptation, table.limit) == (2 * players, 0, 4 * players + 6)
    assert [len(hand) for hand in state.hands] == [3] * players
    assert (len(table.discards), table.board) == (1, [])


@every_size
def test_a_harder_night_has_less_room_and_a_richer_devil(players):
    easy, normal, hard = (
        GAME.start(players, 1, difficulty=each).table for each in ("easy", "normal", "hard")
    )
    assert easy.limit > normal.limit > hard.limit and easy.stack < normal.stack < hard.stack


def test_a_card_is_burnt_face_up_before_each_deal_to_the_board():
    state, sizes = deal(ACES, boss="Jack Potts"), []
    for _ in range(3):
        play(state, CHECK)
        sizes.append((len(state.table.board), len(state.table.discards)))
    assert sizes == [(3, 2), (4, 3), (5, 4)]


def test_a_stake_is_at_most_four():
    refused(play(deal(ACES), *[ADD_CHIP] * 3), ADD_CHIP, "at its limit")


def test_each_player_faces_the_boss_alone():
    state = finish(deal(ACES, "Jh 4d Kd", JUNK, "4c 4h Qd"), *[ADD_CHIP] * 7, FOLD)
    assert state.table.last.statuses == (WON, WON, LOST, FOLDED)
    assert tracks(state) == (10 + 3 + 3, 3 + 1)
    assert [len(player.favors) for player in state.table.seats] == [1, 1, 0, 0]
    assert [len(hand) for hand in state.table.last.hands] == [3, 3, 3, 0], "a folded hand stays secret"


def test_at_most_two_of_three_cards_count():
    assert outcome(deal("Ks Qs 7s", holds="Qc 8d")) == "lost with king high"


def test_the_house_wins_ties_but_a_minimum_has_no_kickers():
    assert outcome(deal(ACES, holds="As Ac")) == "lost with a pair of aces"
    assert outcome(deal("7h 7c Kd")) == "won with a pair of sevens"
    assert outcome(deal("6h 6c Kd")) == "lost with a pair of sixes"


def test_a_hand_that_nobody_wins_adds_one_temptation():
    state = play(deal(ACES, JUNK), FOLD, FOLD)
    assert tracks(state) == (10, 1)
    assert state.table.last.boss_cards == ()


def test_a_winner_holds_at_most_two_favors():
    state = deal(ACES, favors=["Late Bet", "Near Enough"])
    held = state.table.seats[0].favors
    assert finish(state).table.seats[0].favors == held


def test_a_power_chip_is_bet_once_a_hand_earns_nothing_and_comes_back_after_a_win():
    state = play(deal(ACES), Reveal())
    refused(state, Reveal(), "already bet")
    assert tracks(finish(state)) == (10 + 1, 0)
    assert Reveal() in GAME.moves(state, 0)


@pytest.mark.parametrize("last", [CHECK, FOLD])
def test_a_flipped_chip_is_out_until_the_next_boss(last):
    state = finish(deal(JUNK), Reveal(), Foresee(), last)
    assert state.table.seats[0].flipped == (REVEAL, FORESEE)
    refused(state, Reveal(), "has flipped")
    assert (finish(state).table.round, state.table.seats[0].flipped) == (2, ())


def test_a_favor_comes_before_the_bet_one_a_turn_and_lasts_a_hand():
    state = play(deal(ACES, JUNK, favors=["Silver Tongue", "Near Enough"]), use("Silver Tongue"))
    assert (GAME.to_act(state), state.table.temptation) == ((0,), 2)
    refused(state, use("Near Enough"), "one Favor a turn")
    finish(state, CHECK, CHECK, use("Near Enough"))
    assert state.table.seats[0].used == ()


def test_a_favor_cannot_be_paid_for_with_the_last_of_the_temptation():
    state = deal(ACES, favors=["Near Enough"])
    state.table.temptation = 8
    refused(state, use("Near Enough"), "lose the night")
    table = play(state, use("Near Enough", cursed=True)).table
    assert (table.temptation, len(table.seats[0].curses)) == (8, 1)


def test_a_player_with_every_curse_cannot_pay_with_one():
    state = deal(ACES, favors=["Near Enough"], curses=[curse.name for curse in CURSES])
    refused(state, use("Near Enough", cursed=True), "every Curse")


@pytest.mark.parametrize(("drawn", "lifted"), [(1, 5), (2, 5), (3, 7), (5, 12), (7, 12)])
def test_a_curse_lasts_to_the_end_of_the_next_boss_or_of_the_night(drawn, lifted):
    state, cursed = endless(1, 3), []
    for hand in range(1, 12):
        if hand == drawn:
            state.table.seats[0].favors = (0,)
            play(state, UseFavor(0, cursed=True))
        cursed += [hand] * len(state.table.seats[0].curses)
        finish(state)
    assert cursed == list(range(drawn, lifted))


def test_a_signal_is_public_free_and_forgotten_with_the_hand():
    state = play(deal(ACES, JUNK), Signal(Mood.STRONG))
    assert (GAME.view(state, None).table.seats[0].mood, GAME.to_act(state)) == (Mood.STRONG, (0,))
    refused(state, Signal(Mood.WEAK), "once a turn")
    assert finish(state).table.seats[0].mood is None
    refused(deal(ACES), Signal(Mood.WEAK), "no teammate")


def test_a_night_is_three_bosses_twice_and_five_different_devils_with_the_lead_moving_on():
    state, leads = endless(3, 5), []
    while GAME.to_act(state):
        leads += GAME.to_act(state)
        finish(state)
    met = state.table.met
    assert met[0:6:2] == met[1:6:2] and len(met) == 11 and len(set(met)) == 8
    assert [opponent < len(BOSSES) for opponent in met] == [True] * 6 + [False] * 5
    assert leads == [(leads[0] + hand) % 3 for hand in range(11)]
    assert (state.table.ending, GAME.result(state).won) == (Ending.NO_HANDS, (False,) * 3)


def test_the_night_is_lost_the_moment_that_temptation_reaches_the_limit():
    state = play(deal(JUNK, ACES), ADD_CHIP, CHECK)
    state.table.temptation = state.table.limit - 1
    assert GAME.result(play(state, FOLD)).won == (False, False)
    assert state.table.ending is Ending.TEMPTED


def test_at_the_big_table_souls_pass_between_the_team_and_the_devil():
    state = play(deal(ACES, JUNK, "4c 4h Qd", boss=PLAIN_DEVIL), *[ADD_CHIP] * 4)
    assert state.table.souls == 10 - 7
    finish(state, CHECK, FOLD)
    assert (tracks(state), state.table.stack) == ((10 + 3 - 2 - 2, 0), 40 - 3 + 2 + 2)


def test_a_player_with_no_soul_left_sits_out():
    state = deal(ACES, JUNK, "4c 4h Qd", boss=PLAIN_DEVIL, souls=2)
    assert [player.status for player in state.table.seats] == [IN, IN, SITTING_OUT]
    refused(state, ADD_CHIP, "no Soul left")
    assert GAME.to_act(play(state, CHECK, CHECK)) == (0,)


def test_power_chips_come_back_for_the_big_table_and_flip_there_for_good():
    state = endless(1, 3)
    while not state.table.big:
        state.table.seats[0].flipped = (REVEAL,)
        finish(state)
    assert state.table.seats[0].flipped == ()
    state = finish(deal(JUNK, boss=PLAIN_DEVIL), Reveal())
    assert state.table.temptation == 2
    assert finish(finish(state)).table.seats[0].flipped == (REVEAL,)


@pytest.mark.parametrize(("stack", "ending"), [(2, Ending.DEVIL_BEATEN), (3, Ending.DEVIL_BEATEN), (4, None)])
def test_version_1_is_won_if_the_stack_is_empty_after_the_losses_too(stack, ending):
    state = deal(ACES, JUNK, game=FIRST, boss=PLAIN_DEVIL)
    state.table.stack = stack
    assert finish(state, *[ADD_CHIP, CHECK] * 3).table.ending is ending
    assert bank(state) + state.table.stack == 10 + stack
    assert ending is None or GAME.result(state).won == (True, True)


@pytest.mark.parametrize("souls", [8, 47, 400])
def test_one_more_soul_can_win_the_night_however_many_the_team_has(souls):
    def ending(game, brought):
        state = deal(ACES, JUNK, game=game, boss=PLAIN_DEVIL, souls=brought)
        state.table.stack = souls + 6
        return finish(state, *[ADD_CHIP, CHECK] * 3).table.ending

    assert (ending(GAME, souls - 1), ending(GAME, souls)) == (None, Ending.DEVIL_BEATEN)
    assert ending(FIRST, souls) is None


def test_no_number_of_souls_wins_before_the_big_table():
    assert finish(deal(ACES, souls=100)).table.ending is None


@pytest.mark.parametrize(("game", "buyout"), [(GAME, True), (FIRST, False)])
def test_an_edition_is_known_after_storing_and_sampling(game, buyout):
    view = game.view(copy(game, game.start(2, 1)), 0)
    assert view.table.buyout is game.sample(view, 1).table.buyout is buyout


def test_temptation_loses_even_the_hand_that_empties_the_stack():
    state = deal(ACES, JUNK, boss=PLAIN_DEVIL)
    state.table.stack, state.table.temptation = 1, state.table.limit - 2
    assert finish(state, ADD_CHIP, Reveal()).table.ending is Ending.TEMPTED
    assert state.table.stack == 0


def test_the_night_is_lost_when_the_souls_run_out():
    assert finish(deal(JUNK, boss=PLAIN_DEVIL, souls=1)).table.ending is Ending.NO_SOULS


STYLES = {
    "random": lambda moves, rng: rng.choice(moves),
    "folding": lambda moves, rng: FOLD if FOLD in moves else moves[0],
    "all in": lambda moves, rng: ADD_CHIP if ADD_CHIP in moves else moves[0],
    "anything but a check": lambda moves, rng: rng.choice(
        [m for m in moves if m not in (CHECK, FOLD)] or [CHECK]
    ),
}


@every_size
@pytest.mark.parametrize("style", STYLES)
def test_no_betting_point_stalls(players, style):
    """Each player bets once at each point, with at most a signal, a Favor and a swap's answer beside."""
    rng, met = random.Random(players), set()
    for seed in range(6):
        state, bets, steps = endless(players, seed), set(), 0
        state.table.souls = (1000, 1)[seed % 2]
        while movers := GAME.to_act(state):
            table, move = state.table, STYLES[style](GAME.moves(state, movers[0]), rng)
            assert table.seats[movers[0]].status is IN
            if not isinstance(move, (Signal, UseFavor, Give)):
                bet = len(table.met), table.street, movers[0]
                assert bet not in bets
                bets.add(bet)
            check_conserved(play(state, move))
            steps += 1
            assert steps <= 4 * len(bets) + 2
        met.update(state.table.met)
        assert GAME.result(state) and len(state.table.met) <= 11
    assert len(met) > len(OPPONENTS) // 3


@every_size
def test_souls_and_temptation_change_only_as_the_table_says(players):
    rng, audited = random.Random(players), set()
    for seed in range(12):
        state = endless(players, seed)
        state.table.souls, state.table.stack = 3 * players, 12 * players
        while movers := GAME.to_act(state):
            before, move = copy(GAME, state), rng.choice(GAME.moves(state, movers[0]))
            old, new = before.table, play(state, move).table
            if old.big:
                # Only Replace's penalty takes a Soul out of play, and nothing makes one.
                burnt = sum(REPLACE in player.flipped for player in new.seats)
                burnt -= sum(REPLACE in player.flipped for player in old.seats)
                assert 0 <= bank(before) + old.stack - bank(state) - new.stack <= 2 * burnt
            else:
                assert new.stack == old.stack
            over = new.last != old.last
            leaving = [
                s
                for s in range(players)
                if old.seats[s].status is IN and (over or new.seats[s].status is not IN)
            ]
            events = [settled(state, seat) for seat in leaving]
            price = 2 * (isinstance(move, UseFavor) and not move.cursed)
            price += over and not old.big and WON not in new.last.statuses
            assert bank(state) - bank(before) == sum(event.souls + event.jackpot for event in events)
            assert new.temptation - old.temptation == price + sum(event.temptation for event in events)
            audited.update((old.big, event.status) for event in events)
    assert len(audited) == 6


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_computer_backs_a_sure_win_and_folds_a_sure_loss(level):
    def choice(hand, holds):
        state = play(deal(hand, boss="The Auditor", holds=holds), ADD_CHIP, CHECK, CHECK)
        return ai.choose(GAME, GAME.view(state, 0), level, 1, iterations=20)

    assert (choice(ACES, "Qc 8s"), choice(ACES, "Jc Jd")) == (ADD_CHIP, FOLD)


def test_hard_backs_a_poor_hand_that_a_favor_will_rescue():
    def choice(favors):
        state = play(deal("Kh Qd 4c", boss="The Auditor", holds="8s 7d", favors=favors), CHECK)
        return ai.choose(GAME, GAME.view(state, 0), "hard", 1, iterations=1)

    assert (choice([]), choice(["Forger's Ink"])) == (CHECK, ADD_CHIP)
