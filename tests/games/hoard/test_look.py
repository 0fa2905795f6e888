from dataclasses import replace

import pytest

from cogs.games.hoard import LOOK
from cogs.games.hoard.faces import item_card
from cogs.games.hoard.names import item_name
from ops.checks.looks import check_legible, texts
from rules.contract import Result
from rules.games.hoard import GAME
from rules.games.hoard.model import Keep, Salvage, Save, Steal
from tests.games.hoard.facts import check_conserved
from tests.games.hoard.positions import LEVEL, finished, item, position, run
from tests.kit import NAMES, copy
from ui.choices import follow, scene_of
from ui.look import Teach

DISPLAYS = ("red vase I, blue ring III", "red sword II, green bell III, green mask V")
TURN = (Save(item("red vase I")), Steal(1, item("red sword II")), Keep(item("red bell I")))


def opening():
    return position(DISPLAYS, draws="red bell I, yellow mask II")


def scene(state, seat=None):
    return scene_of(GAME, state, seat, NAMES[: len(state.hoards)])


def crowded(players, each):
    names = [", ".join(map(item_name, range(seat, players * each, players))) for seat in range(players)]
    return position(names)


def test_the_story_names_a_save_until_that_players_next_turn():
    state = run(opening(), *TURN, Save(item("green mask V")), Salvage())
    assert LOOK.story(scene(state)) == [
        "Ada saved red vase I.",
        "Ada stole Bo's red sword II.",
        "Ada drew two, and kept red bell I.",
        "Bo saved green mask V.",
        "Bo salvaged yellow mask II.",
    ]
    public = scene(run(state, Keep(state.drawn[0])))
    assert "red vase I" not in " ".join([*LOOK.story(public), *LOOK.describe_table(public)])


def test_nothing_shown_depends_on_a_rivals_older_saves():
    first = position(DISPLAYS, ["red key IV", "blue book III"])
    second = position(DISPLAYS, ["red key IV", "yellow bell I"])
    assert scene(first, 0) == scene(second, 0) and scene(first) == scene(second)
    assert LOOK.hand(scene(first, 1)).sprite() != LOOK.hand(scene(second, 1)).sprite()


def test_the_panel_counts_all_seventeen_categories():
    state = position(DISPLAYS, ["red key IV, red vase II", "blue book III, yellow bell I"])
    assert LOOK.describe_hand(scene(state, 0)) == [
        "Your hoard has 2 items.",
        "Kinds, 3 points for the most of each: "
        "vases, 1; swords, 0; masks, 0; keys, 1; rings, 0; bells, 0; books, 0.",
        "Colours, 4 points for the most of each: red, 2; blue, 0; green, 0; yellow, 0; purple, 0.",
        "Eras, 4 points for the most of each: era I, 0; era II, 1; era III, 0; era IV, 1; era V, 0.",
    ]


def test_every_card_differs_in_more_than_colour():
    def uncoloured(card):
        return tuple(shape for _, _, shape in card.parts[1:])

    assert len({uncoloured(item_card(each)) for each in range(105)}) == 105


def test_text_mode_gives_each_bonus_with_every_count():
    lines = LOOK.describe_table(scene(finished("red vase I, red vase II", "blue vase II, blue sword III")))
    assert len(lines) == 18
    assert lines[1:4] == ["Vases 2–1: 3 to Ada.", "Swords 0–1: 3 to Bo.", "Masks 0–0: nobody scores."]
    assert lines[14] == "Era II 1–1: 1 each to Ada and Bo."


def test_the_ending_says_only_what_its_picture_does_not():
    rule, tie = LOOK.ending(scene(finished(*LEVEL)))
    assert len(rule) < 86 and tie == "Ada is ahead of Bo on bonuses won outright, 3 to 2."
    level = finished("red vase I, red vase II", "blue vase II, blue sword III")
    assert LOOK.ending(scene(level)) == [rule, "Ada and Bo are level on bonuses won outright too."]


def test_the_ending_gives_no_tie_to_someone_who_left():
    left = replace(scene(finished(*LEVEL)), result=Result((3, 1, 2), (12, 12, 10), (False, True, False)))
    assert "Ada" not in " ".join(LOOK.ending(left))


def test_text_mode_names_the_last_save_and_the_step():
    lines = LOOK.describe_table(scene(run(opening(), TURN[0])))
    assert lines[0] == "Step 2 of 3: Steal or salvage."
    assert "Ada last saved red vase I, and displays blue ring III." in lines


def test_the_hand_suits_a_replay_that_others_watch():
    words = [text.text for *_, text in texts(LOOK.hand(scene(run(opening(), *TURN[:2]), 0)).sprite())]
    assert "Drawn" in words and "you" not in " ".join(words).lower()


@pytest.mark.parametrize(("players", "each"), [(2, 14), (3, 14), (4, 14), (5, 11)])
def test_the_largest_displays_fit_and_any_item_is_two_taps_away(players, each):
    state = run(crowded(players, each), Save(0))
    check_legible(LOOK.table(scene(state))[0])
    assert all(len(LOOK.steps(scene(state, 0), move)) <= 2 for move in GAME.moves(state, 0))


def test_three_rivals_items_share_one_question_and_name_their_owners():
    _, *steals = follow(GAME, LOOK, run(crowded(4, 3), Save(0)), 0, NAMES[:4]).offers
    assert {step.ask for step in steals} == {"Or steal which item?"}
    assert [step.note for step in steals[::3]] == ["From Bo", "From Cleo", "From Dev"]


def test_no_name_of_a_usual_length_is_cut_in_the_bonuses():
    names = ("Rookbot", "Jackbot", "Acebot", "Pipbot", "Guest")
    (picture,) = LOOK.table(scene_of(GAME, finished(*LEVEL, "red vase I", "red vase II"), None, names))
    assert set(names) <= {text.text for *_, text in texts(picture.sprite())}


def test_rivals_of_one_name_can_be_told_apart():
    state = run(crowded(3, 6), Save(0))
    offers = follow(GAME, LOOK, state, 0, ("Sam",) * 3).offers
    assert [step.label for step in offers] == ["Purple book I", "Sam (seat 2)…", "Sam (seat 3)…"]


def test_a_reason_counts_the_players_own_hoard():
    assert LOOK.reason(scene(run(opening(), TURN[0]), 0), TURN[1]) == (
        "Saving it would bring your hoard to 1 in swords, 2 in red and 1 in era II."
    )


def test_the_lesson_uses_the_real_deck_and_its_last_theft_decides_it():
    state = LOOK.lesson.deal()
    for beat in LOOK.lesson.script:
        check_conserved(state)
        (move,) = beat.moves if isinstance(beat, Teach) else [beat.move]
        if move == Steal(1, item("green mask V")):
            spared = run(copy(GAME, state), Salvage())
            spared = run(spared, Keep(spared.drawn[0]), Save(move.item))
        state = run(state, move)
    assert (GAME.result(state).scores, GAME.result(spared).scores) == ((18, 15), (18, 19))
