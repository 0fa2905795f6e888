import pytest

from cogs.games.hellofadeal import LOOK, describe
from ops.checks.looks import check_legible
from rules.games.hellofadeal import GAME
from rules.games.hellofadeal.cards import OPPONENTS
from rules.games.hellofadeal.model import Ending
from rules.games.hellofadeal.moves import ADD_CHIP, CHECK, Reveal
from rules.poker import hand_name, parse_cards
from tests.games.hellofadeal.positions import ACES, FIRST, JUNK, PLAIN_DEVIL, deal, finish, play, use
from tests.kit import NAMES
from ui.choices import scene_of


def scene(state, seat=0):
    return scene_of(GAME, state, seat, NAMES[: len(state.hands)])


def test_the_panel_names_the_best_hand_and_says_whether_it_beats_the_minimum():
    state = play(deal("Kh 9d 7c", "5h 8d Qd"), CHECK, CHECK)
    assert [LOOK.describe_hand(scene(state, seat))[1] for seat in (0, 1)] == [
        "Your best hand is a pair of nines, which beats the minimum.",
        "Your best hand is a pair of fives, which is below the minimum.",
    ]
    assert sorted(describe.best_five(GAME.view(state, 0))) == sorted(parse_cards("9d 9h Kh 5d 2c"))


def test_the_panel_gives_all_that_is_at_stake():
    assert LOOK.advice(scene(play(deal(ACES), ADD_CHIP, Reveal()))) == [
        "Win: 2 Souls. Lose: 2 Temptation. Fold: 1 Temptation. No winner: 1 more Temptation.",
        "Unless you win, you also pay for Reveal (2 Temptation).",
    ]
    assert LOOK.advice(scene(deal(ACES, JUNK, boss=PLAIN_DEVIL))) == [
        "Win: 1 Soul from the Devil. Lose or fold: 1 Soul."
    ]


def test_each_edition_is_told_its_own_goal():
    new, old = (deal(ACES, game=game, boss=PLAIN_DEVIL, souls=39) for game in (GAME, FIRST))
    scenes = scene(new), scene_of(FIRST, old, 0, NAMES[:1])
    goals = [dict(LOOK.glossary(each))["The Big Table"] for each in scenes]
    assert "matching his stack" in goals[0] and "emptying" in goals[1]
    assert (
        LOOK.ending(scene(finish(new)))[0]
        == "After hand 1, the team had 40 Souls to the Devil's 39, and walks free."
    )


def test_barred_power_chips_are_not_called_ready():
    assert "You cannot bet Power chips now." in LOOK.describe_hand(scene(deal(ACES, curses=["Sloth"])))


@pytest.mark.parametrize("opponent", range(len(OPPONENTS)))
def test_the_busiest_table_fits_a_phone(opponent):
    hands = ACES, JUNK, "4c 4h 4d", "6c 6h 6d", "Kc Ks Kd"
    state = deal(*hands, boss=opponent, favors=["Crystal Ball", "Light Fingers"])
    play(state, use("Crystal Ball"), *[CHECK] * 4)
    check_legible(LOOK.table(scene(state, None))[0])
    check_legible(LOOK.hand(scene(play(state, CHECK, use("Light Fingers")))))


def test_the_lesson_goes_as_it_says():
    state, made = LOOK.lesson.deal(), []
    assert state.table.limit == 10
    for beat in LOOK.lesson.script:
        made.append(hand_name(describe.made(GAME.view(state, 0))).split(",")[0])
        play(state, *beat.moves)
    assert made[1:4] == ["three kings", "three kings", "a full house"]
    assert made[4].endswith("high") and made[6] == "a four-card flush"
    assert "aces" in hand_name(state.table.last.strength)
    assert state.table.ending is Ending.DEVIL_BEATEN
