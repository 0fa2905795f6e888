from cogs.games.sluffoff import LOOK
from rules.games.sluffoff import GAME
from rules.games.sluffoff.model import BLUE, CONFIRM, RED, Play, Take
from tests.games.sluffoff.positions import bidding, cards, counts, make, play, playing
from tests.kit import NAMES
from ui.choices import follow, path_to, scene_of
from ui.look import Teach

THREE = NAMES[:3]


def test_a_bid_stays_in_the_panel_until_it_is_confirmed():
    state, bid = bidding(), (Take(RED), Take(BLUE), CONFIRM)
    path = path_to(GAME, LOOK, state, 0, THREE, bid)
    draft = follow(GAME, LOOK, state, 0, THREE, path[:-1])
    assert (draft.moves, draft.scene.view.table.chips[0]) == ((), counts(blue=1, red=1))
    assert draft.offers[-1].label == "Confirm 2 tricks"
    assert state.table.chips[0] == counts()
    assert (len(path), follow(GAME, LOOK, state, 0, THREE, path).moves) == (3, bid)


def test_bidders_with_one_name_get_different_buttons():
    state = make(bidding(), Take(RED), Take(RED), CONFIRM, Take(RED), CONFIRM)
    labels = [step.label for step in follow(GAME, LOOK, state, 2, ("Sam", "Sam", "Jo")).offers]
    assert labels[1:3] == ["Red from Sam (seat 1)", "Red from Sam (seat 2)"]


def test_a_hint_tells_a_winning_card_from_a_losing_one():
    state = playing([cards("r5 g1"), cards("r2 g9"), cards("r1 r9")], [{}, {}, {"red": 1}])
    scene = scene_of(GAME, play(state, cards("r5 r2")), 2, THREE)
    low, high = (LOOK.reason(scene, Play(card)) for card in cards("r1 r9"))
    assert low.startswith("It loses this trick")
    assert high == "It wins, and you can give back a red chip."


def test_the_lesson_ends_as_its_closing_says():
    state = LOOK.lesson.deal()
    for beat in LOOK.lesson.script:
        state = make(state, *(beat.moves if isinstance(beat, Teach) else [beat.move]))
    assert GAME.result(state).scores == (0, -5, -3)
    assert state.table.chips[1] == counts(yellow=1, black=1)


def test_a_chip_drafted_from_a_player_is_not_told_as_taken():
    state = make(bidding(), *[Take(RED)] * 3, CONFIRM)
    path = path_to(GAME, LOOK, state, 1, THREE, [Take(RED, 0)])
    assert LOOK.story(follow(GAME, LOOK, state, 1, THREE, path).scene) == ["Ada bid 3 red."]
