from ai.advice import advise
from bench import bossmonster_weights as weights
from cogs.games.bossmonster import LOOK
from rules.games.bossmonster import GAME
from rules.games.bossmonster.cards import CARD
from rules.games.bossmonster.effects import CLERIC, THIEF
from rules.games.bossmonster.heroes import HERO
from rules.games.bossmonster.model import BUILD_NOTHING, PASS, REST, Use
from tests.games.bossmonster.staging import build, cast, place, position, to_room
from tests.kit import NAMES
from ui.choices import scene_of


def hint(state, played=None):
    advice = advise(GAME, GAME.view(state, 0), 1, 120, played=played)
    return advice, LOOK.explain(scene_of(GAME, state, 0, NAMES[:2]), advice)


def alone(state):
    """The rival holds nothing, so the turn's outcome is certain."""
    state.rooms[1] = []
    state.table.waiting = (0,)
    return state


def test_a_build_is_explained_by_the_hero_that_it_kills():
    state = alone(position(["Ghoul Choir"], [], hands=[["Spike Stairs"]], town=[(CLERIC, 4)]))
    advice, told = hint(state, BUILD_NOTHING)
    assert advice.best.move == build("Spike Stairs")
    assert [(line["souls"], line["wounds"], line["damage"]) for line in (advice.best, advice.other)] == [
        (1, 0, 4),
        (0, 1, 1),
    ]
    assert told == (
        "You will probably kill the cleric (4), which is unlikely the other way. "
        "Your rooms would deal 4, which is enough, and 1 is not."
    )


def test_a_build_names_the_spell_that_it_depends_on():
    state = position(["Ghoul Choir"], [], hands=[["Spike Stairs", "Ember Blast"]], town=[(CLERIC, 8)])
    assert "Be ready to finish it with Ember Blast." in hint(alone(state), BUILD_NOTHING)[1]


def test_a_spell_that_would_change_nothing_is_saved():
    state = position(["Doom Organ"] * 2, [], hands=[["Ember Blast"]], town=[(CLERIC, 13)])
    advice, told = hint(to_room(state, 0, 2), cast("Ember Blast"))
    assert advice.best["wounds"] == advice.other["wounds"] == 2
    assert told == (
        "It saves Ember Blast for a better moment. "
        "This turn's souls and wounds should be about the same either way."
    )


def test_a_room_is_not_destroyed_for_nothing():
    state = position(["Falling Bell", "Doom Organ"], [], town=[(CLERIC, 4)])
    assert hint(to_room(state, 0, 1), Use(0))[1].startswith("It keeps Falling Bell working for later turns")


def test_a_pass_with_nothing_to_use_claims_to_keep_nothing():
    advice, told = hint(place(position([], [], hands=[["Fizzle"]])))
    assert (advice.best.move, advice.other.move) == (PASS, REST)
    assert told.startswith("You have nothing to use now")


def test_a_hero_that_has_already_died_is_not_counted_again():
    state = position(["Doom Organ"], [], hands=[["Deep Dig"]], town=[(CLERIC, 4), (CLERIC, 4), (THIEF, 4)])
    to_room(state, 0, 1)
    GAME.apply(state, 0, PASS)
    advice, _ = hint(state)
    assert state.table.dungeons[0].souls == advice.best["souls"] == 1
    assert advice.best[f"finish:{HERO[CLERIC, 4]}:{CARD['Deep Dig']}"] == 0


def test_the_fit_finds_the_weight_of_a_trait_whose_odds_are_known():
    """The seat with one soul more wins three times in four, and the logarithm of 3 is 1.10."""
    level = [0.0] * 2 * weights.TRAITS
    sample = [weights.Position([[1.0, *level[1:]], level], winner) for winner in (0, 0, 0, 1)] * 500
    fitted = weights.fit(sample)
    assert 1.06 <= fitted[0] <= 1.10  # the ridge takes a little off
    assert fitted[1:] == [weights.FIXED.get(index, 0) for index in range(1, len(level))]
