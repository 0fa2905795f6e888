from rules.poker import best_hand, parse_cards, split_pots


def answer(case):
    if case["kind"] == "pots":
        merits = {seat: -place for place, tied in enumerate(case["ranking"]) for seat in tied}
        return split_pots(case["paid"], merits)
    board = parse_cards(" ".join(case["board"]))
    hands = [
        best_hand(parse_cards(" ".join(held)), board, four_flush=seat in case["four_flush"])
        for seat, held in enumerate(case["hands"])
    ]
    best = max(hand.strength for hand in hands)
    return {
        "categories": [hand.category.label for hand in hands],
        "winners": [seat for seat, hand in enumerate(hands) if hand.strength == best],
    }
