from pathlib import Path

from cogs.games.inuit import LOOK
from cogs.games.inuit.names import TEXTS
from ops.checks.looks import check_legible, check_taps
from rules.games.inuit import GAME
from rules.games.inuit.cards import (
    CONTEST,
    DAWN,
    DECK,
    PEOPLE,
    RITES,
    SEAL,
    SEAL_HUNTER,
    SHAMAN,
    SHARING,
    SPIRITS,
    TIDE,
    WARRIOR,
)
from rules.games.inuit.model import Call, Done, Hunt, Scout
from tests.games.inuit.facts import check_conserved
from tests.games.inuit.positions import BLUE, GREEN, play, position, village
from tests.kit import NAMES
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


def test_the_shaman_is_told_what_a_spirit_is_worth_and_when_a_rite_would_be_wasted():
    state = position([TIDE, SHARING, CONTEST], village(SEAL, SEAL), village(SEAL))
    assert [step.label for step in follow(GAME, LOOK, state, 0, NAMES[:2], [1]).offers] == [
        "Tide (Spirit, +2 so far)",
        "Sharing (Rite, no effect now)",
        "Contest (Rite)",
    ]


def test_a_stop_says_whether_it_ends_the_turn():
    state, stops = position([DAWN, TIDE, SEAL], village(strengths={SHAMAN: 2})), []
    for move in (Call(DAWN), Done()):
        stops.append(follow(GAME, LOOK, play(state, move), 0, NAMES[:2]).offers[-1].label)
    assert stops == ["Go on to another occupation", "End my turn"]


def test_the_story_tells_of_scouting_only_while_it_is_the_latest_news():
    state = position([SEAL] * 6, deck=[BLUE] * 9)
    told = [
        LOOK.story(scene_of(GAME, play(state, move), None, NAMES[:2])) for move in (Scout(), Hunt(SEAL, 1))
    ]
    assert told == [["Ada scouted a blue adult."], ["Ada hunted a seal (+2)."]]


def test_the_page_lists_the_spirits_and_rites_as_they_are():
    page = (Path(__file__).parents[3] / "docs" / "games" / "inuit.md").read_text()
    for heading, kinds in (("Spirit", SPIRITS), ("Rite", RITES)):
        rows = "".join(f"| {TEXTS[card][0]} | {TEXTS[card][1]} |\n" for card in kinds)
        assert f"| {heading} | text |\n|---|---|\n{rows}\n" in page
