from dataclasses import replace

from cogs.games.bossmonster import LOOK
from cogs.games.bossmonster.names import hero_list, room_noun
from ops.checks.looks import AWKWARD_NAMES, check_legible, check_words, texts
from rules.games.bossmonster import GAME
from rules.games.bossmonster.cards import CARD, ROOMS, SPELLS
from rules.games.bossmonster.effects import CLERIC, FIGHTER, THIEF, TREASURES
from rules.games.bossmonster.heroes import HERO, HEROES
from rules.games.bossmonster.model import PASS, Build
from tests.games.bossmonster.facts import check_conserved
from tests.games.bossmonster.staging import build, cast, place, position, score, to_room
from tests.kit import NAMES
from ui.choices import scene_of
from ui.look import Teach


def scene(state, seat, names=NAMES):
    return scene_of(GAME, state, seat, names[: len(state.rooms)])


def test_the_build_preview_says_who_would_come_and_whether_they_would_die():
    mine = scene(position(["Ghoul Choir"], [], hands=[["Spike Stairs"]], town=[(CLERIC, 4), (THIEF, 6)]), 0)
    assert LOOK.describe_hand(mine)[-1] == (
        "As things stand: 1 damage. You would be wounded by the cleric (4). "
        "A tie would keep the thief (6) in town."
    )
    chosen = [move for move in mine.moves if isinstance(move, Build) and move.card == CARD["Spike Stairs"]]
    placing = replace(mine, chosen=chosen)
    assert LOOK.describe_hand(placing)[1:] == [
        "At the entrance: 4 damage. You would kill the cleric (4). You would be wounded by the thief (6).",
        "Over Ghoul Choir (room 1): 3 damage. You would be wounded by the cleric (4) and thief (6).",
    ]
    drawn = " ".join(each.text for _, _, each in texts(check_legible(LOOK.hand(placing))))
    assert drawn.endswith("At the entrance 4 kills 4 hurt by 6 Over Choir 3 hurt by 4 6")


def test_each_room_has_a_short_name_of_its_own():
    assert len({room_noun(card) for card in range(len(ROOMS))}) == len(ROOMS)


def test_heroes_of_a_kind_are_named_together():
    heroes = [HERO[each] for each in ((THIEF, 4), (CLERIC, 11), (THIEF, 8), (FIGHTER, 6), (FIGHTER, 6))]
    assert hero_list(heroes) == "thieves (4, 8), epic cleric (11) and fighters (6, 6)"
    assert hero_list(heroes, most=1) == "thieves (4, 8) and 3 more"


def test_a_busy_turn_is_told_whole_and_dropped_once_the_next_rooms_are_placed():
    town = [(treasure, health) for treasure in TREASURES for health in (4, 6, 8)]
    state = position(*[["Spike Stairs"] * 4] * 4, town=town)
    for dungeon, treasure in zip(state.table.dungeons, TREASURES, strict=True):
        dungeon.riches = (treasure,) * 9
    place(state, *[build("Trophy Hall")] * 4)
    while state.table.turn == 1:
        seat = GAME.to_act(state)[0]
        GAME.apply(state, seat, GAME.passing(state, seat) or GAME.moves(state, seat)[0])
    told = LOOK.story(scene(state, None))
    assert all(f"{name} built Trophy Hall." in told for name in NAMES[:4])
    assert [sum(words in line for line in told) for words in ("levelled up", "+1 soul")] == [4, 12]
    state.spells[0] = [CARD["Fizzle"]]
    assert LOOK.story(scene(place(state), None)) == told[-1:]


def test_a_player_with_nothing_to_use_is_told_why_they_are_asked():
    state = place(position([], [], hands=[["Ember Blast"], ["Deep Dig"]]))
    idle, able = scene(state, 0), scene(GAME.apply(state, 0, PASS), 1)
    assert LOOK.advice(idle)[-1] == "Anyone with a spell is asked, usable or not."
    assert not any("is asked" in line for line in LOOK.advice(able))
    assert [LOOK.steps(each, PASS)[0].ask for each in (idle, able)] == ["Go on?", "Use something, or pass?"]


def test_a_chain_of_cancels_says_how_it_stands():
    state = to_room(position([], [], hands=[["Ember Blast", "Fizzle"], ["Fizzle"]], town=[(CLERIC, 4)]), 0, 0)
    GAME.apply(GAME.apply(state, 0, cast("Ember Blast")), 1, cast("Fizzle"))
    assert LOOK.advice(scene(state, 0))[1:3] == [
        "Ada is casting Ember Blast.",
        "After Bo's Fizzle, it would fail.",
    ]


def test_the_busiest_table_and_every_card_can_be_read():
    everyone = [(hero.treasure, hero.health) for hero in HEROES]
    state = position(*[["Horde Barracks/Knight's Tomb"] * 5] * 4, hands=[["Fizzle"]], town=everyone)
    for _ in range(2):
        public = scene(state, None, AWKWARD_NAMES)
        check_legible(LOOK.table(public)[0])
        check_words(LOOK.describe_table(public), 2400)
        to_room(state, 0, 1)
    designs = [*range(len(ROOMS)), *SPELLS]
    for start in range(0, len(designs), 8):
        state.rooms[1], state.spells[1] = designs[start : start + 8], []
        check_legible(LOOK.hand(scene(state, 1)))
    for card in designs:
        state.rooms[1] = [card] * 2
        check_legible(LOOK.hand(scene(state, 1)))
    state.rooms[1] = designs
    check_legible(LOOK.hand(scene(state, 1)))


def test_the_lesson_goes_as_it_says():
    state, seen = LOOK.lesson.deal(), []
    check_conserved(state)
    for beat in LOOK.lesson.script:
        if isinstance(beat, Teach):
            raid = state.table.raid
            seen.append((score(state, 0), score(state, 1), raid and raid.health - raid.damage))
        GAME.apply(state, *((0, *beat.moves) if isinstance(beat, Teach) else (beat.seat, beat.move)))
    assert seen[2:] == [((1, 0), (0, 1), None), *[((2, 0), (0, 1), 1)] * 2, ((3, 0), (0, 1), None)]
    assert score(state) == (4, 0)
