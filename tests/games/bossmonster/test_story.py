"""What each player is told, and an adventure's result."""

from dataclasses import replace

import pytest

from cogs.games.bossmonster import LOOK
from cogs.games.bossmonster.results import moment, visits
from ops.checks.looks import AWKWARD_NAMES, check_legible, check_words, texts
from rules.contract import Result
from rules.games.bossmonster import GAME
from rules.games.bossmonster.cards import NAMES as CARDS
from rules.games.bossmonster.effects import CLERIC, FIGHTER, MAGE, TREASURES
from rules.games.bossmonster.heroes import HEROES
from rules.games.bossmonster.model import BUILD_NOTHING, PASS, REST, AdventureEnded, RaidEnded, Use
from rules.parts import clone
from storage.records import LoggedMove
from tests.games.bossmonster.staging import build, cast, place, position, to_room
from tests.kit import NAMES, random_match
from ui.choices import scene_of
from ui.chronicle import Chronicle
from ui.recap import recap, summary

NOBODY_BUILDS = [(0, BUILD_NOTHING), (1, BUILD_NOTHING)]


def since(state, moves, reader):
    """The recap of these moves, and the scene after them."""
    log = [LoggedMove(seat, GAME.dump_move(move), "person") for seat, move in moves]
    chronicle = Chronicle(GAME, clone(state), log)
    after, names = GAME.load(chronicle.packed), NAMES[: len(state.rooms)]
    mine, public = (scene_of(GAME, after, seat, names) for seat in (reader, None))
    return recap(LOOK, chronicle, 0, mine, public), mine


def lines(state, moves, reader=None):
    return [line.text for line in since(state, moves, reader)[0].lines]


def drawn(picture):
    return " ".join(each.text for _, _, each in texts(picture.sprite))


def test_each_hero_has_a_reason_for_going_or_staying():
    town = [(CLERIC, 4), (FIGHTER, 6), (MAGE, 8), (None, 2)]
    state = position(["Doom Organ", "Ogre Kitchen"], [], town=town)
    state.table.dungeons[0].souls = 3
    told, _ = since(state, NOBODY_BUILDS, 0)
    assert [line.text for line in told.lines if "lured" in line.text or "stayed" in line.text] == [
        "Ada lured the cleric (4): 2 chalices to 0.",
        "The fighter (6) stayed in town: Ada and Bo tied on 1 sword.",
        "The mage (8) stayed in town: nobody had a hat.",
        "Bo lured the tourist (2) with the fewest souls, 0 to 3.",
    ]
    assert drawn(told.moments[0]).endswith(
        "4 Ada most chalices 7 ≥ 4: died 3+1 = 4 2 Bo fewest souls 0 < 2: lived 0+1 = 1 "
        "6 8 stayed in town: a tie for the most treasure"
    )
    assert "A tie for the most treasure kept the fighter (6) and mage (8) in town." in told.moments[0].words


def test_a_tie_is_in_the_summary_of_those_who_tied_while_the_adventure_runs():
    state = position(["Ogre Kitchen"], [], hands=[["Ember Blast"]], town=[(CLERIC, 4), (FIGHTER, 6)])
    told, mine = since(state, [*NOBODY_BUILDS, (0, PASS)], 0)
    shown, _ = summary(told.lines, mine, LOOK.story_lines)
    assert any(line.endswith("Ada and Bo tied on 1 sword.") for line in shown)


def test_the_tourists_rule_is_shown_while_it_is_in_town():
    public = scene_of(GAME, position([], [], town=[(None, 2)]), None, NAMES[:2])
    assert "Fewest souls lure the tourist" in [
        each.text for _, _, each in texts(check_legible(LOOK.table(public)[0]))
    ]
    assert "The tourist goes to whoever has the fewest souls." in LOOK.describe_table(public)


def test_no_pass_is_told():
    state = place(position([], [], hands=[["Ember Blast"], ["Deep Dig"]]))
    assert [lines(state, [(0, move)], reader) for move in (PASS, REST) for reader in (None, 0, 1)] == [[]] * 6


def test_only_its_owner_is_told_which_card_was_drawn():
    state = position([], [])
    first, second = (f"You drew {CARDS[card]}." for card in state.room_deck[:-3:-1])
    moves = [(0, build("Trophy Hall")), (1, BUILD_NOTHING)]
    told = [[line for line in lines(state, moves, reader) if "drew" in line] for reader in (0, 1, None)]
    assert told == [[first], [second], []]


def test_a_new_room_is_marked_and_not_its_twin():
    told, mine = since(position(["Trophy Hall"], []), [(0, build("Trophy Hall")), (1, BUILD_NOTHING)], 1)
    rooms = {name: piece.x for name, piece in LOOK.table(mine)[0].pieces.items() if name.startswith("room:")}
    assert len(rooms) == 2 and rooms.keys() & told.marks.keys() == {min(rooms, key=rooms.get)}


@pytest.mark.parametrize(
    ("room", "move", "row"),
    [("Ghoul Choir", cast("Ember Blast"), "1+4 ≥ 4: died"), ("Falling Bell", Use(0), "Falling Bell: died")],
)
def test_the_result_counts_blows_and_gives_no_sum_for_rooms_that_changed(room, move, row):
    hands = [["Ember Blast"] * (room == "Ghoul Choir")]
    told, mine = since(to_room(position([room], [], hands=hands, town=[(CLERIC, 4)]), 0, 1), [(0, move)], 0)
    assert row in drawn(told.moments[0])
    assert summary(told.lines, mine, 1)[0] == ["Turn 1's heroes: you got 1 soul, 0 wounds."]


@pytest.mark.parametrize("players", GAME.players)
def test_every_sum_in_a_result_agrees_with_the_rules(players):
    checked = 0
    for seed in range(12):
        state, totals = GAME.start(players, seed), []
        for _, seat, move in random_match(GAME, players, seed):
            if seat is None:
                break
            state, events = GAME.witness(state, seat, move)
            for event in events:
                if isinstance(event, RaidEnded):
                    totals.append(event)
                elif isinstance(event, AdventureEnded):
                    for visit, (damage, health) in zip(
                        visits(event.table), [(t.damage, t.health) for t in totals], strict=True
                    ):
                        assert HEROES[visit.heroes[0]].health + sum(visit.boosts) == health
                        if visit.damage:
                            assert sum(visit.damage) >= damage if visit.died else sum(visit.damage) == damage
                            checked += 1
                    totals = []
    assert checked > 50


def test_the_busiest_adventure_can_be_read():
    town = [(treasure, health) for health in (4, 11, 6, 13, 8) for treasure in TREASURES]
    state = position(*[["Spike Stairs"] * 4] * 4, town=[*town, *[(CLERIC, 8)] * 3, (None, 2)])
    for dungeon, treasure in zip(state.table.dungeons, TREASURES, strict=True):
        dungeon.riches, dungeon.souls = (treasure,) * 9, 9
        dungeon.survey()
    for seat in range(4):
        state, events = GAME.witness(state, seat, BUILD_NOTHING)
    (ended,) = [event for event in events if isinstance(event, AdventureEnded)]
    result = moment(ended.table, scene_of(GAME, state, None, AWKWARD_NAMES[:4]))
    check_legible(result.picture)
    check_words(result.words, 1800)
    assert "Of 12 more, 9 died and 3 lived." in result.words


def test_the_ending_credits_nobody_who_left():
    state = position([], [])
    state.table.dungeons[0].souls = 10
    final = scene_of(GAME, place(state), None, NAMES[:2])
    assert LOOK.ending(final) == ["Ada reached 10 souls in turn 1."]
    left = replace(final, result=Result((2, 1), (10, 0), (False, True)))
    assert LOOK.ending(left) == ["The match ended after 1 turn."]
