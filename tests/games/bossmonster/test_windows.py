import pytest

from rules import IllegalMove
from rules.games.bossmonster import GAME
from rules.games.bossmonster.cards import CARD
from rules.games.bossmonster.effects import CLERIC, FIGHTER, MAGE
from rules.games.bossmonster.heroes import HERO
from rules.games.bossmonster.model import PASS, REST, Slain, Use
from rules.games.bossmonster.piles import destroy
from rules.parts import clone
from tests.games.bossmonster.staging import build, cast, finish, place, position, row, score, to_room


def asked(state, order="always"):
    """Who is asked in the rest of a turn in which all pass, and in which room (`None` before the reveal)."""
    questions = []
    while state.table.phase != "placing":
        (seat,), raid = GAME.to_act(state), state.table.raid
        if GAME.standing(state, seat, order) is None:
            questions.append((seat, raid and raid.ahead))
        GAME.apply(state, seat, PASS)
    return questions


@pytest.mark.parametrize("spell", ["Fizzle", "Night Shift", "Cold Feet"])
def test_any_spell_gets_its_holder_asked_the_owner_first_and_then_by_xp(spell):
    state = position([], [], ["Imp Library"] * 2, [], hands=[[spell], [], [spell], [spell]], town=[(MAGE, 4)])
    assert asked(place(state)) == [
        (0, None),
        (2, None),
        (3, None),
        (2, 1),
        (0, 1),
        (3, 1),
        (2, 2),
        (0, 2),
        (3, 2),
    ]


def test_a_dungeon_with_no_rooms_has_a_window_as_the_hero_enters():
    state = to_room(position([], [], hands=[["Ember Blast"]], town=[(CLERIC, 4)]), 0, 0)
    assert score(GAME.apply(state, 0, cast("Ember Blast"))) == (1, 0)


@pytest.mark.parametrize(("cards", "questions"), [(1, [(0, 1)]), (0, [])])
def test_an_ability_gets_its_owner_asked_only_when_it_looks_usable(cards, questions):
    state = position(["Axe Gallery"], [], town=[(CLERIC, 4), (MAGE, 4)], bosses=["Abbess Mould", "Madam Hex"])
    del state.rooms[0][cards:]
    assert asked(place(state)) == questions


@pytest.mark.parametrize(
    ("order", "questions"),
    [
        ("always", [None, 1, 2, 3, 1, 2, 3, 0]),
        ("key", [None, 3, 3, 0]),
        ("danger", [3]),
    ],
)
def test_standing_orders(order, questions):
    rooms = ["Ghoul Choir", "Ghoul Choir", "Spike Stairs"]
    state = position(rooms, [], hands=[["Fizzle"]], town=[(CLERIC, 4), (CLERIC, 8), (FIGHTER, 4)])
    assert [room for _, room in asked(place(state), order)] == questions
    assert (next(iter(GAME.orders)), GAME.slow_order) == ("key", "danger")


def test_the_default_order_asks_when_a_spell_is_cast_and_no_order_builds():
    state = position(["Ghoul Choir"] * 2, [], hands=[["Ember Blast"], ["Deep Dig"]], town=[(CLERIC, 8)])
    assert {GAME.standing(state, 0, order) for order in GAME.orders} == {GAME.passing(state, 0)} == {None}
    GAME.apply(to_room(state, 0, 1), 0, cast("Ember Blast"))
    assert (GAME.moves(state, 1), GAME.standing(state, 1, "key")) == ([PASS, REST], None)
    assert GAME.passing(state, 1) == PASS


def test_with_nothing_to_use_a_seat_passes_unless_it_wants_every_window():
    state = place(position([], [], hands=[["Ember Blast"], ["Deep Dig"]]))
    assert [GAME.forced(state, 0, order) for order in ("key", "danger", "always")] == [PASS, PASS, None]
    assert not GAME.plainly_forced(GAME.view(state, None), 0)
    assert {GAME.forced(GAME.apply(clone(state), 0, PASS), 1, order) for order in GAME.orders} == {None}


@pytest.mark.parametrize(("discarded", "plain"), [(2, False), (3, True)])
def test_a_pending_spell_plainly_has_no_answer_once_every_cancel_is_in_sight(discarded, plain):
    state = place(position([], [], hands=[["Deep Dig"], ["Ember Blast"]]))
    state.table.discards = [CARD["Fizzle"]] * discarded
    GAME.apply(state, 0, cast("Deep Dig"))
    assert GAME.plainly_forced(GAME.view(state, None), 1) is plain


def exposes(state, seat, move):
    return GAME.may_expose(GAME.view(state, seat), move)


def test_a_placed_room_can_be_taken_back_unless_it_was_the_last():
    state = position([], [], hands=[["Fizzle"], ["Fizzle"]])
    assert not exposes(state, 0, build("Trophy Hall"))
    assert exposes(GAME.apply(state, 0, build("Trophy Hall")), 1, build("Trophy Hall"))


@pytest.mark.parametrize(("rival", "exposed"), [([], False), (["Deep Dig"], True)])
def test_a_spell_stands_if_a_rivals_silence_could_show_a_cancel(rival, exposed):
    hands = [["Fresh Oil", "Feeding Time"], rival]
    assert exposes(place(position([], [], hands=hands)), 0, cast("Fresh Oil")) is exposed


@pytest.mark.parametrize("move", [cast("Deep Dig"), cast("Tax Demand"), PASS])
def test_a_draw_a_rivals_discard_and_the_reveal_cannot_be_taken_back(move):
    assert exposes(place(position([], [], hands=[["Deep Dig", "Tax Demand"]])), 0, move)


def test_not_again_this_turn_lasts_just_the_turn():
    state = place(position([], [], hands=[["Fizzle"], ["Deep Dig"]], town=[(CLERIC, 4)]))
    GAME.apply(state, 0, REST)
    GAME.apply(state, 1, cast("Deep Dig"))
    assert state.table.turn == 2
    assert GAME.to_act(place(state)) == (0,)


def test_a_window_goes_on_until_all_pass_in_a_row():
    state = place(position([], [], hands=[["Fizzle"], ["Deep Dig", "Deep Dig"]]))
    turns = []
    for seat, move in [(0, PASS), (1, cast("Deep Dig")), (0, PASS), (0, PASS), (1, PASS)]:
        assert state.table.phase == "build"
        turns.append(GAME.turn(state))
        GAME.apply(state, seat, move)
    assert (state.table.turn, turns) == (2, sorted(set(turns)))


@pytest.mark.parametrize(("cancels", "after"), [(0, (1, 0)), (1, (0, 1)), (2, (1, 0)), (3, (0, 1))])
def test_each_cancel_undoes_the_last_even_across_restarts(cancels, after):
    hands = [["Ember Blast", "Fizzle"], ["Fizzle", "Fizzle"]]
    state = to_room(position([], [], hands=hands, town=[(CLERIC, 4)]), 0, 0)
    for number, move in enumerate([cast("Ember Blast"), *[cast("Fizzle")] * cancels]):
        state = GAME.load(GAME.dump(GAME.apply(state, number % 2, move)))
    assert score(finish(state)) == after
    assert len(state.table.discards) == 1 + cancels


def test_nothing_but_a_cancel_can_be_used_while_a_spell_is_pending():
    hands = [["Ember Blast"], ["Second Wind"]]
    state = to_room(position(["Dart Alley"], [], hands=hands, town=[(CLERIC, 4)]), 1, 1)
    GAME.apply(state, 1, cast("Second Wind"))
    assert GAME.moves(state, 0) == [PASS, REST]
    for move in (Use(0), cast("Ember Blast")):
        with pytest.raises(IllegalMove, match="spell is pending"):
            GAME.apply(state, 0, move)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (cast("Ember Blast"), "for the adventure phase"),
        (cast("Fizzle"), "nothing to act on"),
        (cast("Tall Tale", 7), "cannot be aimed"),
        (cast("Deep Dig"), "do not hold"),
        (Use(0), "for the adventure phase"),
        (Use(1), "no ability"),
        (Use(2), "no room there"),
        (build("Trophy Hall"), "or pass"),
    ],
)
def test_a_refusal_in_a_window_says_why(move, why):
    state = place(position(["Dart Alley", "Slime Vat"], [], hands=[["Ember Blast", "Fizzle", "Tall Tale"]]))
    with pytest.raises(IllegalMove, match=why):
        GAME.apply(state, 0, move)


def test_an_ability_works_once_a_turn_and_again_the_next():
    state = to_room(position(["Dart Alley"], [], hands=[["Fizzle"]], town=[(CLERIC, 8)]), 0, 1)
    GAME.apply(state, 0, Use(0))
    with pytest.raises(IllegalMove, match="already used"):
        GAME.apply(state, 0, Use(0))
    finish(state).table.town = [HERO[CLERIC, 8]]
    assert Use(0) in GAME.moves(to_room(state, 0, 1), 0)


def test_the_next_hero_still_enters_after_one_is_sent_away():
    town = [(CLERIC, 8), (CLERIC, 4), (CLERIC, 6)]
    state = to_room(position(["Doom Organ"], [], hands=[["Cold Feet"]], town=town), 0, 1)
    assert score(GAME.apply(state, 0, cast("Cold Feet"))) == (1, 1)


@pytest.mark.parametrize("first", ["Mirror Maze/Ogre Kitchen", "Mirror Maze"])
def test_a_hero_neither_jumps_nor_repeats_a_room_when_the_one_that_it_is_in_is_destroyed(first):
    state = position([first, "Ghoul Choir", "Spike Stairs"], [], hands=[["Fizzle"]], town=[(CLERIC, 13)])
    GAME.apply(to_room(state, 0, 1), 0, Use(0))
    taken = []
    while raid := state.table.raid:
        taken.append(raid.damage)
        GAME.apply(state, 0, PASS)
    assert taken == [3, 4, 7]


def test_a_hero_keeps_its_place_when_a_room_behind_it_is_destroyed():
    state = position(["Ghoul Choir", "Loose Ceiling", "Crimson Font"], [], town=[(CLERIC, 8)])
    GAME.apply(to_room(state, 0, 2), 0, Use(1, 0))
    assert Slain(0, HERO[CLERIC, 8], CARD["Crimson Font"]) in state.table.log


def test_an_uncovered_room_does_not_act_as_if_built():
    state = position(["Mirror Maze/Crimson Font"], [], town=[(CLERIC, 4)])
    state.table.dungeons[0].wounds = 1
    GAME.apply(to_room(state, 0, 1), 0, Use(0))
    assert (row(state), score(state)) == (["Crimson Font"], (0, 2))


@pytest.mark.parametrize(
    ("plan", "gone", "after"),
    [
        (build("Trophy Hall", 1), 0, ["Trophy Hall"]),
        (build("Trophy Hall", 1), 1, ["Trophy Hall", "Slime Vat"]),
        (build("Doom Organ", 1), 1, ["Slime Vat"]),
    ],
)
def test_a_face_down_room_follows_its_place_or_goes_back_to_hand(plan, gone, after):
    state = place(position(["Slime Vat", "Ghoul Choir"], [], hands=[["Doom Organ", "Fizzle"]]), plan)
    destroy(state, 0, gone)
    assert row(finish(state)) == after
    assert CARD["Doom Organ"] in state.rooms[0]
