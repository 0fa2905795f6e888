"""Each design's effect. The seat under test is 0, whose boss is a cleric; its rival's is a fighter."""

import re
from pathlib import Path

import pytest

from cogs.games.bossmonster.names import ability
from rules.games.bossmonster import GAME
from rules.games.bossmonster.cards import CARD, NAMES
from rules.games.bossmonster.effects import CLERIC, FIGHTER, THIEF
from rules.games.bossmonster.heroes import HERO
from rules.games.bossmonster.model import BUILD_NOTHING, PASS, Choose, Discard, Use
from tests.games.bossmonster.page import PAGE, card_list
from tests.games.bossmonster.staging import (
    build,
    cast,
    finish,
    hand_size,
    place,
    position,
    row,
    score,
    to_room,
)

FOUR = ["Ghoul Choir"] * 4


def test_the_page_lists_the_cards_as_they_are():
    assert card_list() in PAGE.read_text(), "run: python -m tests.games.bossmonster.page"


def test_every_design_is_named_in_a_test_here():
    assert set(NAMES) <= set(re.findall(r'"([^"\n]+)"', Path(__file__).read_text()))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Tithe Box", "Neighbouring trap rooms deal +1."),
        ("Axe Gallery", "Adventure: discard a room to deal 2 to the hero in your dungeon."),
        ("Lucky Charm", "Give the hero in a rival's dungeon +2 health, then draw a room."),
        ("Count Pilfer", "Level up: take a room from the discards, twice."),
    ],
)
def test_text_is_written_from_the_data(name, text):
    assert ability(CARD[name]) == text


@pytest.mark.parametrize(
    ("name", "damage", "treasure"),
    [
        ("Ghoul Choir", 1, [3, 0, 0, 0]),
        ("Trophy Hall", 1, [1, 2, 0, 0]),
        ("Imp Library", 1, [1, 0, 2, 0]),
        ("Gilded Vault", 1, [1, 0, 0, 2]),
        ("Ogre Kitchen", 3, [1, 1, 0, 0]),
        ("Spike Stairs", 3, [1, 0, 0, 1]),
    ],
)
def test_a_plain_room(name, damage, treasure):
    dungeon = place(position([], [], hands=[[name]]), build(name)).table.dungeons[0]
    assert (dungeon.damage, dungeon.treasure) == ([damage], treasure)


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("Tithe Box", [1, 1, 0, 2, 1]),
        ("War Drums", [1, 2, 0, 1, 1]),
        ("Blade Mill", [1, 2, 2, 2, 1]),
        ("Gear Heart", [2, 1, 2, 2, 1]),
        ("Horde Barracks", [1, 1, 3, 1, 1]),
    ],
)
def test_a_standing_bonus_between_a_monster_and_a_trap(name, damage):
    state = position(["Gilded Vault", "Ghoul Choir", name, "Trophy Hall", "Imp Library"], [])
    assert state.table.dungeons[0].damage == damage


@pytest.mark.parametrize(
    ("name", "hand", "wounds", "rival"),
    [
        ("Candle Shrine", (4, 0), 2, (2, 1)),
        ("Crimson Font", (2, 0), 1, (2, 1)),
        ("Bandit Camp", (2, 0), 2, (1, 1)),
        ("Doom Organ", (4, 0), 2, (2, 1)),
        ("Lich's Study", (2, 1), 2, (2, 1)),
        ("Wyrm's Nest", (2, 0), 2, (2, 0)),
    ],
)
def test_when_built(name, hand, wounds, rival):
    """The counts include the room that each draws next turn."""
    state = position(["Ghoul Choir", "Mirror Maze"], [], hands=[[name], ["Fizzle"]])
    state.table.dungeons[0].wounds = 2
    finish(place(state, build(name, 0 if name == "Doom Organ" else 1)))
    assert (hand_size(state), score(state)[1], hand_size(state, 1)) == (hand, wounds, rival)


@pytest.mark.parametrize(("more", "rooms"), [(build("Trophy Hall"), 2), (BUILD_NOTHING, 1)])
def test_kobold_crew_offers_another_build(more, rooms):
    state = place(position([], [], hands=[["Kobold Crew"]]), build("Kobold Crew"))
    assert (len(row(GAME.apply(state, 0, more))), state.table.turn) == (rooms, 2)


@pytest.mark.parametrize(
    ("name", "hand", "wounds"),
    [
        ("Knight's Tomb", (3, 0), 1),
        ("Slime Vat", (2, 1), 1),
        ("Restless Crypt", (3, 0), 1),
        ("Leech Abbey", (2, 0), 0),
    ],
)
def test_when_a_hero_dies_here_and_not_elsewhere(name, hand, wounds):
    for rooms, expected in ((["Spike Stairs", name], (hand, wounds)), ([name, "Spike Stairs"], ((2, 0), 1))):
        state = position(rooms, [], town=[(CLERIC, 4)])
        state.table.discards, state.table.dungeons[0].wounds = [CARD["Dart Alley"], CARD["Fizzle"]], 1
        place(state)
        assert (hand_size(state), score(state)[1]) == expected


@pytest.mark.parametrize(
    ("name", "pay", "damage", "rooms", "hand"),
    [
        ("Mirror Maze", 0, 2, ["Ghoul Choir"], (1, 2)),
        ("Falling Bell", 0, 4, ["Ghoul Choir"], (1, 2)),
        ("Axe Gallery", CARD["Trophy Hall"], 2, ["Ghoul Choir", "Axe Gallery"], (0, 2)),
        ("Rune Floor", CARD["Fizzle"], 4, ["Ghoul Choir", "Rune Floor"], (1, 1)),
        ("Dart Alley", 0, 2, ["Ghoul Choir", "Dart Alley"], (1, 2)),
        ("Loose Ceiling", 0, 4, ["Loose Ceiling"], (1, 2)),
    ],
)
def test_an_ability_that_strikes(name, pay, damage, rooms, hand):
    state = to_room(position(["Ghoul Choir", name], [], hands=[["Fizzle"] * 2], town=[(CLERIC, 8)]), 0, 1)
    GAME.apply(state, 0, Use(1, pay))
    assert (state.table.raid.damage - 1, row(state), hand_size(state)) == (damage, rooms, hand)


def test_arms_dealer_saves_a_hero_in_a_rivals_dungeon():
    state = to_room(
        position(["Arms Dealer"], ["Ogre Kitchen"] * 2, hands=[["Fizzle"]], town=[(FIGHTER, 4)]), 0, 2
    )
    GAME.apply(state, 0, Use(0, CARD["Fizzle"]))
    assert (state.spells[0], score(state, 1)) == ([], (0, 1))


def test_wisp_lantern_adds_a_treasure_for_the_turn():
    state = GAME.apply(place(position(["Wisp Lantern"], [], town=[(THIEF, 4)])), 0, Use(0, aim=THIEF))
    assert (score(state), state.table.dungeons[0].treasure) == ((0, 1), [1, 0, 1, 0])


@pytest.mark.parametrize("move", [Use(1, CARD["Wrong Turn"]), cast("Wrong Turn")])
def test_a_hero_sent_to_the_first_room_walks_it_all_again(move):
    state = position(["Ghoul Choir", "Warp Gate"], [], hands=[["Wrong Turn"]], town=[(CLERIC, 8)])
    assert (score(GAME.apply(to_room(state, 0, 2), 0, move)), hand_size(state)[1]) == ((1, 0), 0)


@pytest.mark.parametrize(("name", "damage"), [("Ember Blast", 4), ("Closing Walls", 3)])
def test_a_spell_that_strikes(name, damage):
    state = to_room(position(FOUR[:3], [], hands=[[name, "Fizzle"]], town=[(CLERIC, 8)]), 0, 1)
    assert GAME.apply(state, 0, cast(name)).table.raid.damage == 1 + damage


@pytest.mark.parametrize(("name", "damage"), [("Feeding Time", [3, 3, 1]), ("Fresh Oil", [1, 1, 3])])
def test_a_rally_counts_the_new_room_and_lapses(name, damage):
    state = position(
        ["Ghoul Choir", "Gilded Vault"], [], hands=[[name, "Fizzle", "Imp Library"]], town=[(CLERIC, 8)]
    )
    GAME.apply(place(state, build("Imp Library")), 0, cast(name))
    assert to_room(state, 0, 1).table.dungeons[0].damage == damage
    assert finish(state).table.dungeons[0].damage == [1, 1, 1]


@pytest.mark.parametrize(("name", "health", "rooms"), [("Second Wind", 8, 1), ("Lucky Charm", 6, 2)])
def test_a_spell_that_helps_a_hero_against_a_rival(name, health, rooms):
    state = to_room(position([], ["Doom Organ"], hands=[[name, "Fizzle"]], town=[(FIGHTER, 4)]), 0, 1)
    GAME.apply(state, 0, cast(name))
    assert (state.table.raid.health, hand_size(state)[0]) == (health, rooms)
    assert score(finish(state), 1) == (0, 1)


def test_lights_out_takes_a_rooms_damage_treasure_and_ability_for_the_turn():
    state = place(
        position([], ["Dart Alley", "Blade Mill", "Ghoul Choir"], hands=[["Lights Out"] * 2 + ["Fizzle"]])
    )
    for slot in (0, 1):
        GAME.apply(state, 0, cast("Lights Out", 5 + slot))
    rival = state.table.dungeons[1]
    assert (rival.damage, rival.treasure, rival.powers) == ([0, 0, 1], [2, 1, 0, 0], [])
    finish(state)
    assert (rival.damage, rival.treasure, rival.powers) == ([2, 2, 2], [2, 2, 0, 1], [0])


def test_cold_feet_sends_even_a_dying_hero_back_to_town():
    state = to_room(position([], ["Doom Organ"], hands=[["Cold Feet"]], town=[(FIGHTER, 4)]), 0, 1)
    GAME.apply(state, 0, cast("Cold Feet"))
    assert (score(state, 1), state.table.town[0]) == ((0, 0), HERO[FIGHTER, 4])


def test_night_shift_builds_again_after_the_reveal():
    state = place(position([], [], hands=[["Night Shift", "Slime Vat", "Warp Gate"]]), build("Slime Vat"))
    GAME.apply(state, 0, cast("Night Shift"))
    assert row(GAME.apply(state, 0, build("Warp Gate", 0))) == ["Warp Gate"]


def test_tax_demand_makes_each_rival_choose_a_spell_and_a_room():
    state = place(position([], [], [], hands=[["Tax Demand"], ["Fizzle", "Deep Dig"], ["Slime Vat"]]))
    for seat, move in [
        (0, cast("Tax Demand")),
        (1, PASS),
        (1, Discard(CARD["Deep Dig"])),
        (2, Discard(CARD["Slime Vat"])),
    ]:
        GAME.apply(state, seat, move)
    assert [hand_size(state, seat) for seat in range(3)] == [(1, 0), (0, 1), (1, 0)]


@pytest.mark.parametrize(("name", "rooms", "wounds"), [("Deep Dig", 4, 2), ("Black Tonic", 1, 1)])
def test_a_spell_for_yourself(name, rooms, wounds):
    state = place(position([], [], hands=[[name, "Fizzle"]]))
    state.table.dungeons[0].wounds = 2
    GAME.apply(state, 0, cast(name))
    assert (hand_size(state)[0], score(state)[1]) == (rooms, wounds)


@pytest.mark.parametrize("move", [cast("Tall Tale", FIGHTER), cast("Dinner Invite", HERO[FIGHTER, 4])])
def test_a_spell_that_takes_a_hero_from_a_rival(move):
    state = place(position(["Doom Organ"], [], hands=[[NAMES[move.card]]], town=[(FIGHTER, 4)]))
    GAME.apply(state, 0, move)
    assert (score(state, 0), score(state, 1), state.table.dungeons[0].treasure[FIGHTER]) == (
        (1, 0),
        (0, 0),
        0,
    )


def test_fizzle_cancels():
    state = GAME.apply(place(position([], [], hands=[["Deep Dig"], ["Fizzle"]])), 0, cast("Deep Dig"))
    assert hand_size(GAME.apply(state, 1, cast("Fizzle"))) == (2, 0)


def level_up(boss, rival_holds=()):
    rival = "Madam Hex" if boss != "Madam Hex" else "Old Scorch"
    state = position(FOUR, ["Slime Vat", "Spike Stairs"], hands=[[], rival_holds], bosses=[boss, rival])
    state.table.dungeons[0].wounds = 3
    state.table.discards = [CARD["Dart Alley"], CARD["Rune Floor"], CARD["Warp Gate"]]
    return place(state, build("Trophy Hall"))


@pytest.mark.parametrize(
    ("boss", "hand", "points"),
    [("Abbess Mould", (3, 0), (0, 1)), ("Bishop Bones", (1, 0), (1, 3))],
)
def test_a_level_up_that_acts_at_once(boss, hand, points):
    state = level_up(boss)
    assert (hand_size(state), score(state)) == (hand, points)


def test_madam_hex_draws_a_spell_and_takes_one_away():
    state = finish(level_up("Madam Hex", ["Fizzle"]))
    assert (len(state.spells[0]), len(state.spells[1])) == (1, 0)


def test_level_ups_that_last():
    assert level_up("Baron Gristle").table.dungeons[0].damage == [1, 1, 1, 1, 3]
    assert level_up("Old Scorch").table.dungeons[0].treasure[THIEF] == 2


def test_count_pilfer_takes_two_rooms_from_the_discards():
    state = level_up("Count Pilfer")
    for name in ("Warp Gate", "Dart Alley"):
        GAME.apply(state, 0, Choose(CARD[name]))
    assert {CARD["Warp Gate"], CARD["Dart Alley"]} <= set(state.rooms[0])
    assert state.table.discards == [CARD["Rune Floor"]]


def test_queen_rubble_makes_a_rival_destroy_a_room_of_their_choice():
    state = level_up("Queen Rubble")
    assert hand_size(state) == (2, 0)
    assert row(GAME.apply(state, 1, Choose(0)), 1) == ["Spike Stairs"]


def test_doctor_squid_draws_and_builds_again():
    state = level_up("Doctor Squid")
    assert (hand_size(state), GAME.to_act(state)) == ((2, 0), (0,))
    assert BUILD_NOTHING in GAME.moves(state, 0) and state.table.phase == "revealed"
