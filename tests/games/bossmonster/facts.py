from rules.games.bossmonster.cards import ROOM_DECK, SPELL_DECK
from rules.games.bossmonster.dungeon import MOST_ROOMS
from rules.games.bossmonster.heroes import EPIC, HEROES, ORDINARY
from rules.games.bossmonster.model import Build
from rules.games.bossmonster.sampling import on_show
from rules.parts import clone
from tests.kit import reshuffle


def check_conserved(state):
    table, players = state.table, len(state.rooms)
    held = [card for hand in state.rooms + state.spells for card in hand]
    face_down = [state.plans[seat].card for seat in table.laid]
    cards = [*held, *face_down, *state.room_deck, *state.spell_deck, *on_show(table)]
    assert sorted(cards) == [*ROOM_DECK, *SPELL_DECK]
    assert sorted(state.heroes + table.met) == sorted(ORDINARY[players] + EPIC[players])
    for dungeon in table.dungeons:
        surveyed = clone(dungeon)
        surveyed.survey()
        assert dungeon == surveyed and len(dungeon.rooms) <= MOST_ROOMS


def disguise(state, seat, rng):
    """Change everything that `seat` may not know: other hands and face-down rooms, and the decks."""
    table = state.table
    others = [other for other in range(len(state.rooms)) if other != seat]
    for other in others:
        if other in table.laid:
            state.rooms[other].append(state.plans[other].card)
    reshuffle([state.room_deck, *(state.rooms[other] for other in others)], rng)
    reshuffle([state.spell_deck, *(state.spells[other] for other in others)], rng)
    rng.shuffle(state.heroes)
    state.heroes.sort(key=lambda hero: -HEROES[hero].worth)
    for other in others:
        hand, slot = state.rooms[other], rng.randrange(-1, len(table.dungeons[other].rooms))
        if other in table.laid:
            state.plans[other] = Build(hand.pop(), slot)
        elif table.phase == "placing" and hand and other not in table.waiting:
            state.plans[other] = rng.choice([None, Build(hand[0], slot)])


def results_so_far(state):
    """The adventures that have ended."""
    table = state.table
    return table.turn if table.phase == "over" else max(table.turn - 1, 0)
