from collections import Counter

import pytest

from rules import IllegalMove
from rules.games.bossmonster import GAME, piles
from rules.games.bossmonster.cards import BOSSES, CARD, ROOM_DECK, ROOMS, SPELL_DECK, SPELLS
from rules.games.bossmonster.effects import CLERIC, FIGHTER, MAGE, THIEF
from rules.games.bossmonster.heroes import HERO, HEROES, TOURIST
from rules.games.bossmonster.model import BUILD_NOTHING, PASS, Built, Choose, Discard, Slain, Task, Wounded
from tests.games.bossmonster.staging import build, finish, hand_size, place, position, row, score

FOUR = ["Ghoul Choir"] * 4


def test_the_set_has_its_shape():
    ordinary = [ROOMS[card] for card in ROOM_DECK if not ROOMS[card].advanced]
    assert (len(ordinary), len(set(ordinary)), len(ROOM_DECK), len(ROOMS)) == (59, 23, 75, 31)
    assert (len(SPELL_DECK), len(SPELLS), len({boss.xp for boss in BOSSES.values()})) == (31, 16, 8)
    assert sum(room.damage for room in ordinary) / 59 == pytest.approx(1.2, abs=0.05)
    assert all(0 <= room.damage <= 3 for room in ordinary)
    assert all(room.per or 2 <= room.damage <= 4 for room in ROOMS if room.advanced)
    shown = Counter(treasure for card in ROOM_DECK for treasure in ROOMS[card].treasures)
    assert all(26 <= shown[treasure] <= 28 for treasure in range(4))
    rich, poor = ([room.damage for room in ordinary if len(room.treasures) == n] for n in (2, 1))
    assert max(rich) <= min(poor)


@pytest.mark.parametrize(("players", "ordinary", "epic"), [(2, 13, 8), (3, 17, 12), (4, 25, 16)])
def test_the_deal(players, ordinary, epic):
    state = GAME.start(players, 3)
    heroes = [HEROES[hero] for hero in reversed(state.heroes)]
    assert [hero.worth for hero in heroes] == [1] * ordinary + [2] * epic
    each = (ordinary + epic) // 4
    assert Counter(hero.treasure for hero in heroes) == {None: 1, **dict.fromkeys(range(4), each)}
    assert {hand_size(state, seat) for seat in range(players)} == {(5, 2)}
    xp = [BOSSES[state.table.dungeons[seat].boss].xp for seat in state.table.order]
    assert xp == sorted(set(xp), reverse=True)


def test_set_up_is_two_discards_and_a_room_and_then_heroes_come():
    state = GAME.start(3, 1)
    for seat in (2, 0, 1, 1, 0, 2):
        GAME.apply(state, seat, Discard(state.rooms[seat][-1]))
    place(state, *(GAME.moves(state, seat)[0] for seat in range(3)))
    assert [len(row(state, seat)) for seat in range(3)] == [1, 1, 1]
    assert (state.table.turn, len(state.table.town), GAME.to_act(state)) == (1, 3, (0, 1, 2))


def test_a_face_down_room_shows_in_no_other_view():
    views = []
    for plan in (build("Spike Stairs"), build("Trophy Hall", 0), BUILD_NOTHING):
        state = GAME.apply(position(["Slime Vat"], [], hands=[["Spike Stairs"]]), 0, plan)
        views.append((GAME.view(state, 1), GAME.view(state, None)))
    assert views[0] == views[1] == views[2]
    assert GAME.to_act(state) == (1,)


def test_a_room_goes_at_the_entrance_or_covers_one_which_then_does_nothing():
    state = position(["Spike Stairs"], ["Blade Mill", "Spike Stairs"])
    place(state, build("Trophy Hall"), build("Trophy Hall", 0))
    assert row(state, 0) == row(state, 1) == ["Trophy Hall", "Spike Stairs"]
    assert (state.table.dungeons[1].damage, state.table.dungeons[1].treasure) == ([1, 3], [0, 3, 0, 1])


@pytest.mark.parametrize(
    ("rooms", "move", "why"),
    [
        ([*FOUR, "Slime Vat"], build("Trophy Hall"), "holds 5 rooms"),
        (["Slime Vat"], build("Doom Organ", 0), "shares a treasure"),
        (["Ghoul Choir"], build("Doom Organ"), "shares a treasure"),
        ([], build("Trophy Hall", 0), "no room there"),
        ([], build("Slime Vat"), "do not hold"),
        ([], PASS, "Build a room now"),
    ],
)
def test_a_refused_build_says_why(rooms, move, why):
    with pytest.raises(IllegalMove, match=why):
        GAME.apply(position(rooms, [], hands=[["Doom Organ"]]), 0, move)


def test_a_player_is_asked_to_build_unless_everyone_can_see_that_they_have_no_room():
    state = position([], [], [])
    state.room_deck = [CARD["Doom Organ"]] * 2
    state.rooms[0], state.rooms[2] = [], []
    state.table.waiting = (1,)
    place(state)
    assert GAME.to_act(state) == (0, 1)
    assert GAME.moves(state, 0) == [BUILD_NOTHING]


def test_in_xp_order_a_boss_levels_up_and_then_its_room_acts():
    state = position(FOUR, FOUR, hands=[["Crimson Font"]] * 2, bosses=["Bishop Bones", "Madam Hex"])
    state.table.dungeons[0].wounds = state.table.dungeons[1].wounds = 1
    place(state, build("Crimson Font"), build("Crimson Font"))
    acted = [(event.seat, event.card) for event in state.table.log if isinstance(event, Task)]
    font = CARD["Crimson Font"]
    assert list(dict.fromkeys(acted)) == [
        (1, CARD["Madam Hex"]),
        (1, font),
        (0, CARD["Bishop Bones"]),
        (0, font),
    ]


def test_a_boss_levels_up_only_once():
    state = place(position(FOUR, [], bosses=["Bishop Bones", "Madam Hex"]), build("Trophy Hall"))
    piles.destroy(state, 0, 0)
    state.table.town, state.rooms[0] = [], [CARD["Trophy Hall"]]
    place(state, build("Trophy Hall"))
    assert (len(row(state)), score(state)) == (5, (1, 0))


def test_a_hero_goes_to_strictly_the_most_treasure_counting_the_boss_and_waits_on_a_tie():
    town = [(CLERIC, 4), (FIGHTER, 4), (MAGE, 4), (THIEF, 4)]
    state = place(position(["Ogre Kitchen"], ["Spike Stairs"], town=town))
    assert (score(state, 0), score(state, 1)) == ((0, 1), (0, 1))
    assert state.table.town[:-2] == [HERO[FIGHTER, 4], HERO[MAGE, 4]]


@pytest.mark.parametrize(("souls", "after"), [((2, 1, 3), (2, 2, 3)), ((1, 1, 3), (1, 1, 3))])
def test_the_tourist_goes_to_strictly_the_fewest_souls(souls, after):
    state = position(*[["Spike Stairs"]] * 3, town=[(None, 2)])
    for dungeon, number in zip(state.table.dungeons, souls, strict=True):
        dungeon.souls = number
    place(state)
    assert tuple(dungeon.souls for dungeon in state.table.dungeons) == after
    assert (TOURIST in state.table.town[:-3]) == (souls == after)


def test_dungeons_take_their_heroes_in_xp_order_and_in_order_of_arrival():
    town = [(FIGHTER, 4), (CLERIC, 8), (CLERIC, 6), (CLERIC, 4)]
    rooms = ["Spike Stairs", "Ghoul Choir", "Doom Organ/Ghoul Choir"]
    state = place(position([], rooms, town=town, bosses=["Baron Gristle", "Abbess Mould"]))
    assert state.table.log[:4] == [
        Slain(1, HERO[CLERIC, 8], CARD["Doom Organ"]),
        Slain(1, HERO[CLERIC, 6], CARD["Doom Organ"]),
        Slain(1, HERO[CLERIC, 4], CARD["Ghoul Choir"]),
        Wounded(0, HERO[FIGHTER, 4]),
    ]


def test_an_epic_hero_counts_twice():
    assert score(place(position(["Doom Organ"] * 3, [], town=[(CLERIC, 11), (CLERIC, 13)]))) == (2, 2)


@pytest.mark.parametrize(
    ("scores", "heroes", "places"),
    [
        ([(10, 4), (9, 0), (3, 0)], 9, (1, 2, 3)),
        ([(11, 5), (10, 4), (9, 0)], 9, (3, 1, 2)),
        ([(12, 3), (10, 0), (0, 0)], 9, (2, 1, 3)),
        ([(11, 1), (10, 0), (0, 0)], 9, (2, 1, 3)),
        ([(0, 4), (9, 5), (8, 5)], 9, (1, 2, 3)),
        ([(7, 5), (7, 6), (3, 5)], 9, (1, 2, 3)),
        ([(7, 5), (7, 5), (7, 5)], 9, (3, 2, 1)),
        ([(6, 1), (7, 4), (9, 5)], 0, (1, 2, 3)),
        ([(9, 4), (9, 4), (11, 5)], 9, None),
    ],
)
def test_every_ending(scores, heroes, places):
    state = position([], [], [])
    del state.heroes[heroes:]
    for dungeon, (souls, wounds) in zip(state.table.dungeons, scores, strict=True):
        dungeon.souls, dungeon.wounds = souls, wounds
    result = GAME.result(place(state))
    assert (result and result.places) == places


def test_the_last_hero_is_turned_up_and_its_turn_is_finished():
    state = position([], [])
    state.heroes = [HERO[CLERIC, 11]]
    assert GAME.result(place(state)) is None
    assert GAME.result(place(state)).places == (2, 1)
    assert score(state) == (0, 2)


def test_a_player_who_is_out_neither_lures_nor_casts_nor_builds():
    state = position(FOUR, ["Crimson Font"], [], hands=[["Cold Feet"]])
    state.table.dungeons[0].wounds = 5
    finish(place(state))
    assert (GAME.to_act(state), len(state.table.town), hand_size(state)) == ((1, 2), 2, (0, 0))
    state.table.town = [HERO[CLERIC, 4]]
    place(state)
    assert (state.table.turn, score(state, 0), score(state, 1)) == (3, (0, 5), (0, 1))


def test_a_new_deck_takes_only_the_discards_of_earlier_turns():
    state = position([], [])
    state.room_deck = []
    state.table.discards = [CARD["Slime Vat"], CARD["Fizzle"]]
    state.table.fresh_discards = [CARD["Dart Alley"]]
    assert [piles.draw(state, 0, "room") for _ in range(2)] == [True, False]
    assert state.rooms[0] == [CARD["Trophy Hall"], CARD["Slime Vat"]]
    assert (state.table.discards, state.table.fresh_discards) == ([CARD["Fizzle"]], [CARD["Dart Alley"]])


def test_a_choice_inside_another_survives_a_restart_at_every_step():
    hands = [["Kobold Crew", "Bandit Camp", "Slime Vat"], ["Dart Alley", "Crimson Font"]]
    state = position(FOUR[:3], [], hands=hands, bosses=["Count Pilfer", "Old Scorch"])
    state.table.discards = [CARD["Ogre Kitchen"], CARD["Spike Stairs"], CARD["Rune Floor"]]
    state.table.dungeons[1].wounds = 1
    place(state, build("Kobold Crew"), build("Crimson Font"))
    for seat, move in [
        (0, build("Bandit Camp")),
        (0, Choose(CARD["Spike Stairs"])),
        (0, Choose(CARD["Rune Floor"])),
        (1, Discard(CARD["Dart Alley"])),
    ]:
        assert GAME.to_act(state) == (seat,) and GAME.passing(state, seat) is None
        assert score(state, 1) == (0, 1)
        state = GAME.apply(GAME.load(GAME.dump(state)), seat, move)
    assert (state.table.turn, score(state, 1)) == (2, (0, 0))
    assert Built(0, CARD["Bandit Camp"], None) in state.table.log


def test_a_sample_keeps_a_room_that_a_rival_was_seen_to_take():
    state = GAME.start(2, 5)
    card = state.rooms[1][0]
    state.known[1] = [card]
    assert all(card in GAME.sample(GAME.view(state, 0), seed).rooms[1] for seed in range(10))
    GAME.apply(state, 1, Discard(card))
    assert GAME.view(state, 0).memory == ((), ())
