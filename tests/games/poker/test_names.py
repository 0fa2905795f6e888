import pytest

from cogs.poker import SUIT_GLYPHS, card_glyph, card_piece, card_short, draw_board, showdown_names
from rules.poker import DECK, WILD, parse_cards, strength
from ui.art.canvas import Canvas


@pytest.mark.parametrize(
    ("board", "named"),
    [
        (
            "Kh Ks 4c 4d 2h",
            {
                "Ac 3d": "two pair, kings and fours, ace kicker",
                "9c 3s": "two pair, kings and fours, nine kicker",
                "Kc 3c": "a full house, kings over fours",
            },
        ),
        ("Kh Ks 4c 4d Ah", {"Qc 3d": "two pair, kings and fours", "9c 3s": "two pair, kings and fours"}),
        (
            "9h 9s 6c 4d 2h",
            {
                "Ac Kd": "a pair of nines, ace and king kickers",
                "Ad Qs": "a pair of nines, ace and queen kickers",
                "Jc 3s": "a pair of nines, jack kicker",
            },
        ),
        (
            "Ah Kh 4h 2h 9c",
            {"Th 3d": "a flush, ace high, ten kicker", "6h 3s": "a flush, ace high, six kicker"},
        ),
        ("9h", {"9c 3d": "a pair of nines, three kicker", "9d": "a pair of nines, no kicker"}),
    ],
)
def test_hands_of_one_name_are_told_apart_by_the_kicker_that_decided(board, named):
    assert showdown_names([strength(parse_cards(f"{held} {board}")) for held in named]) == [*named.values()]


def test_a_glyph_and_a_short_label_tell_every_card_apart():
    assert {card_glyph(card) for card in DECK} == {glyph.name for glyph in SUIT_GLYPHS}
    assert len({(card_glyph(card), card_short(card)) for card in DECK}) == 52
    assert (card_glyph(WILD), card_short(WILD)) == ("", "Wild")


def test_the_board_names_only_the_places_that_it_is_given():
    canvas, board = Canvas(), parse_cards("Ah Kh 4c")
    draw_board(canvas, board, 0, pieces=[card_piece(card) for card in board])
    assert list(canvas.pieces) == [card_piece(card) for card in board]
