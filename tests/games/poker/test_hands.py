import random
from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise

import pytest
import treys

from cogs.poker import card_label, card_name
from rules.poker import (
    DECK,
    SUITS,
    WILD,
    Category,
    best_hand,
    best_strength,
    category_of,
    kickerless,
    make_card,
    parse_cards,
    rank_of,
    ranks_of,
    strength,
    suits_of,
)


def value(text, **effects):
    return strength(parse_cards(text), **effects)


@pytest.mark.parametrize("size", [5, 6, 7])
def test_plain_hands_rank_as_in_treys(size):
    rng, evaluator = random.Random(size), treys.Evaluator()
    theirs = {
        c: treys.Card.new("23456789TJQKA"[rank_of(c) - 2] + "cdhs"[SUITS.index(suits_of(c))]) for c in DECK
    }
    # Short decks make the rare categories common.
    decks = (
        DECK,
        DECK[-24:],
        [card for card in DECK if suits_of(card) < 4],
        DECK[:16] + DECK[-4:],
        DECK[:20:4] + DECK[:5],
    )
    hands = [rng.sample(sorted(set(deck)), size) for deck in decks for _ in range(400)]
    pairs = sorted({(strength(hand), -evaluator.evaluate([theirs[c] for c in hand], [])) for hand in hands})
    assert all(low[0] < high[0] and low[1] < high[1] for low, high in pairwise(pairs))
    assert len({category_of(ours) for ours, _ in pairs}) == 9


def by_the_book(five):
    """Five cards with none wild, judged the slow and obvious way."""
    ranks = sorted(map(rank_of, five), reverse=True)
    grouped = sorted(ranks, key=lambda rank: -ranks.count(rank))
    shape = sorted(Counter(ranks).values(), reverse=True)
    run = [5, 4, 3, 2, 1] if ranks == [14, 5, 4, 3, 2] else ranks
    straight = len(shape) == 5 and run[0] - run[4] == 4
    flush = any(all(card & suit for card in five) for suit in SUITS)
    shapes = {(5,): 9, (4, 1): 7, (3, 2): 6, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1, (1, 1, 1, 1, 1): 0}
    met = [(shapes[tuple(shape)], grouped), *[(4, run)] * straight, *[(5, ranks)] * flush]
    return max(met + [(8, run)] * (straight and flush))


def test_wild_doubled_and_two_suited_cards_agree_with_a_full_search():
    rng = random.Random(1)
    stand_ins = [make_card(rank, 15) for rank in range(2, 15)]
    for number in range(150):
        ranks, wilds = rng.sample(range(2, 15), rng.choice((3, 6, 13))), number % 3
        plain = [make_card(rng.choice(ranks), rng.choice((1, 1, 2, 4, 8, 3))) for _ in range(6 - wilds)]
        expected = max(
            by_the_book(five)
            for extra in combinations_with_replacement(stand_ins, wilds)
            for five in combinations([*plain, *extra], 5)
        )
        hand = best_hand([WILD] * wilds, plain)
        assert (hand.category, ranks_of(hand.strength)) == expected
        assert strength(hand.cards) == hand.strength


@pytest.mark.parametrize(
    ("held", "board", "name", "five"),
    [
        ("Kh 2c", "9s 7d 5c 4d Jh", "king high", "Kh Jh 9s 7d 5c"),
        ("6h 6c", "", "a pair of sixes", "6h 6c"),
        ("9h 4c", "9s 4d 2c 2d Ah", "two pair, nines and fours", "9s 9h 4d 4c Ah"),
        ("** 3c", "Qs Qd 8c", "three queens", "Qs Qd ** 8c 3c"),
        ("Ah 2c", "3s 4d 5c Kd Kh", "a straight to the five", "5c 4d 3s 2c Ah"),
        ("Qh Kc", "As 2d 3c", "ace high", "As Kc Qh 3c 2d"),
        ("9h 9h", "Kh 4h 2h", "a flush, king high", "Kh 9h 9h 4h 2h"),
        ("9h 9h", "9h 4h 4h", "a full house, nines over fours", "9h 9h 9h 4h 4h"),
        ("** **", "7c 7d 2s", "four sevens", "7c 7d ** ** 2s"),
        ("** 9s", "8s 6s 5s", "a straight flush to the nine", "9s 8s ** 6s 5s"),
        ("As Ks", "Qs Js Ts", "a royal flush", "As Ks Qs Js Ts"),
        ("8c **", "8c 8d 8h", "five eights", "8c 8d 8h 8c **"),
        ("** **", "", "a pair of aces", "** **"),
        ("", "", "nothing", ""),
    ],
)
def test_a_hand_has_a_name_and_its_cards(held, board, name, five):
    hand = best_hand(parse_cards(held), parse_cards(board))
    assert (hand.name, list(hand.cards)) == (name, parse_cards(five))


def test_a_four_card_flush_lacks_a_fifth_card_and_is_never_straight():
    four = value("9h 8h 7h 6h As", four_flush=True)
    assert value("Ac Ks Qd Jd Td") < value("9h 8h 7h 5h 4h") < four < value("9h 8h 7h 6h 2h")
    hand = best_hand(parse_cards("9h 8h"), parse_cards("7h 6h 5s"), four_flush=True)
    assert (hand.name, len(hand.cards)) == ("a four-card flush, nine high", 4)


def test_only_so_many_held_cards_count():
    held, board = parse_cards("7c 7d 7h"), parse_cards("2s 9c Jd Kh 4s")
    assert category_of(best_strength(held, board)) is Category.PAIR
    assert category_of(best_strength(held, board, limit=3)) is Category.THREE_OF_A_KIND


def test_a_kickerless_hand_loses_to_its_equal_with_kickers():
    assert value("8c 8d Ah Ks Qs") < kickerless(Category.PAIR, 9) < value("9c 9d 4h 3s 2s")
    assert value("9c 9d 3h 3s As") < kickerless(Category.TWO_PAIR, 9, 4) < value("9c 9d 4h 4s 2s")
    assert kickerless(Category.STRAIGHT, 5) == value("Ac 2d 3h 4s 5s")


def test_cards_are_named():
    cards = parse_cards("Th Qdh **")
    assert list(map(card_label, cards)) == ["10♥", "Q♦♥", "Wild"]
    assert list(map(card_name, cards)) == ["ten of hearts", "queen of diamonds and hearts", "wild card"]
