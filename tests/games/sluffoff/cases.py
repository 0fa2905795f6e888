from rules.games.sluffoff import GAME, chips
from rules.games.sluffoff.model import BLACK, COLOURS, CONFIRM, DECKS, SLUFF, rank_of, suit_of
from tests.games.sluffoff.positions import bidding, card, counts, make, play, playing


def answer(case):
    return {"follow": follow, "trick": trick, "score": score}[case["kind"]](case)


def with_spares(hands):
    """Hands filled up with other cards, so that the trick in question is not the round's last."""
    spare = [each for each in DECKS[5] if not any(each in hand for hand in hands)]
    return [[*hands[0], *spare[:2]], *hands[1:]]


def follow(case):
    led, hand = card(*case["led"]), [card(*each) for each in case["hand"]]
    state = play(playing(with_spares([[led], hand] + [[]] * (case["players"] - 2))), [led])
    return sorted([COLOURS[suit_of(move.card)], rank_of(move.card)] for move in GAME.moves(state, 1))


def trick(case):
    played = [card(*each) for each in case["trick"]]
    state = play(playing(with_spares([[each] for each in played]), [case["chips"]] * len(played)), played)
    table = state.table
    kinds = [move.kind for move in GAME.moves(state, table.mover)] if table.trick else [table.last.chip]
    return {"winner": table.mover, "may_return": sorted(COLOURS[kind] for kind in kinds if kind != BLACK)}


def score(case):
    seats = range(len(case["chips"]))
    table = make(
        bidding(len(seats)), *(SLUFF if seat == case["sluffer"] else CONFIRM for seat in seats)
    ).table
    for seat, held in enumerate(case["chips"]):
        table.chips[seat][:BLACK] = counts(**held)[:BLACK]
        for _ in range(held.get("black", 0)):
            chips.take_black(table, seat)
    return [chips.penalty(table, seat) for seat in seats]
