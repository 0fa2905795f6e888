from cogs.games.inuit import LOOK
from rules.games.inuit import GAME
from rules.games.inuit.cards import DAWN, DECK, PEOPLE, SEAL, SEAL_HUNTER, SPIRITS, TIDE, WARRIOR
from rules.games.inuit.model import Call, Hunt
from tests.games.inuit.facts import check_conserved
from tests.games.inuit.positions import BLUE, GREEN, play, position, village
from tests.kit import NAMES
from tests.test_looks import check_legible, check_taps
from ui.choices import follow, scene_of, tree
from ui.look import Teach


def busiest():
    crowd = [*PEOPLE, *[SEAL] * 12]
    villages = [village(*crowd, strengths={WARRIOR: 11}, weapons=14) for _ in range(4)]
    villages[0].spirits = tuple(SPIRITS)
    return position(DECK, *villages)


def test_the_whole_deck_in_the_middle_is_legible_and_can_be_chosen_from():
    scene = scene_of(GAME, busiest(), 0, ("W" * 32,) * 4)
    (table,) = LOOK.table(scene)
    check_legible(table)
    check_legible(LOOK.hand(scene))
    check_taps(tree(LOOK, scene))
    assert len(LOOK.glossary(scene)) == 14


def test_each_occupations_button_says_what_it_would_take():
    state = position([SEAL] * 3 + [BLUE, GREEN, TIDE, DAWN], village(strengths={SEAL_HUNTER: 2, WARRIOR: 3}))
    labels = [step.label for step in follow(GAME, LOOK, state, 0, NAMES[:2]).offers]
    assert labels == [
        "Scout: turn up 1 (1 left)",
        "Hunt 2 seals (+4)",
        "Hunt fewer…",
        "Elder: 1 person",
        "Warrior: up to 2 weapons",
        "Shaman: Tide or Dawn",
    ]
    assert follow(GAME, LOOK, state, 0, NAMES[:2], [1]).moves == (Hunt(SEAL, 2),)


def test_a_rite_just_used_is_still_explained():
    state = play(position([DAWN, SEAL]), Call(DAWN))
    assert [name for name, _ in LOOK.glossary(scene_of(GAME, state, None, NAMES[:2]))] == ["Dawn (Rite)"]


def test_the_lesson_ends_as_it_says():
    state = LOOK.lesson.deal()
    for beat in LOOK.lesson.script:
        play(state, *(beat.moves if isinstance(beat, Teach) else [beat.move]))
    check_conserved(state)
    assert GAME.result(state).scores == (14, 13)
