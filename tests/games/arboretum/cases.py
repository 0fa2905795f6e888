from rules.games.arboretum import GAME
from rules.games.arboretum.garden import card_of, spot_at
from rules.games.arboretum.model import Discard, Phase, Plant
from rules.games.arboretum.scoring import rights, scored_paths, total

LETTERS = "abcdefghij"


def card(text):
    return card_of(LETTERS.index(text[0]), int(text[1]))


def finished(hands, gardens, scoring):
    """Plant each garden by the rules, and end the match with these hands."""
    state = GAME.start(len(hands), 0, scoring=scoring)
    table = state.table
    for seat, garden in enumerate(gardens):
        for text, x, y in garden:
            table.mover, table.phase, state.hands[seat] = seat, Phase.PLANT, [card(text)]
            state = GAME.apply(state, seat, Plant(card(text), spot_at(x, y)))
    state.hands, state.deck = [[card(text) for text in hand] for hand in hands], []
    spare = next(each for each in table.cards if each not in state.hands[0])
    state.hands[0].append(spare)
    table.mover, table.phase = 0, Phase.DISCARD
    return GAME.apply(state, 0, Discard(spare))


def answer(case):
    state = finished(case["hands"], case["arboretums"], case["scoring"])
    scored = scored_paths(state.table, state.hands)
    assert GAME.result(state).scores == tuple(map(total, scored))
    return {
        "rights": dict(zip(LETTERS, rights(state.table, state.hands), strict=False)),
        "points": [{LETTERS[species]: path.points for species, path in paths.items()} for paths in scored],
    }
