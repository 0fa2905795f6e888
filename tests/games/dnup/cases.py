from rules import IllegalMove
from rules.games.dnup import GAME
from rules.games.dnup.deck import ACTIVE, OTHER, card_of
from rules.games.dnup.model import Add, Play, Rotate, Take


def cards(pairs):
    return sorted(card_of(*pair) for pair in pairs)


def pairs(piles):
    return [[[ACTIVE[card], OTHER[card]] for card in pile] for pile in piles]


def move_of(move):
    if "play" in move:
        return Play(tuple(cards(move["play"])))
    if "add" in move:
        return Add(card_of(*move["add"]), move["to"])
    return Take(move["take"]) if "take" in move else Rotate()


def answer(case):
    state = GAME.start(len(case["hands"]), 0)
    state.hands = [cards(hand) for hand in case["hands"]]
    state.table.sets = [tuple(cards(pile)) for pile in case["table"]]
    state.table.out = [seat for seat, hand in enumerate(state.hands) if not hand]
    seat = state.table.mover = state.table.area = case["seat"]
    move = move_of(case["move"])
    listed = move in GAME.moves(state, seat)
    try:
        state = GAME.apply(state, seat, move)
    except IllegalMove:
        assert not listed
        return "illegal"
    assert listed
    return {"hands": pairs(state.hands), "table": pairs(state.table.sets), "seat": state.table.mover}
