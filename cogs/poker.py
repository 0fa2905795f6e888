"""How playing cards are named and drawn, in every poker game. The deck has four colours."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

from rules.poker import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES,
    SUITS,
    WILD,
    Card,
    hand_name,
    rank_of,
    rank_word,
    ranks_of,
    suits_of,
)
from ui.art import cards, glyphs, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.words import listed

SUIT_NAMES = {CLUBS: "clubs", DIAMONDS: "diamonds", HEARTS: "hearts", SPADES: "spades"}
SUIT_SIGNS = {CLUBS: "♣", DIAMONDS: "♦", HEARTS: "♥", SPADES: "♠"}
SUIT_ICONS = {CLUBS: icons.CLUB, DIAMONDS: icons.DIAMOND, HEARTS: icons.HEART, SPADES: icons.SPADE}
SUIT_COLOURS = {CLUBS: theme.GREEN, DIAMONDS: theme.BLUE, HEARTS: theme.RED, SPADES: theme.INK}
STREETS = {0: "before the flop", 3: "the flop", 4: "the turn", 5: "the river"}
"""By the number of cards on the board."""
SUIT_GLYPHS = tuple(glyphs.tile(SUIT_NAMES[suit], SUIT_ICONS[suit], SUIT_COLOURS[suit]) for suit in SUITS)


def rank_sign(rank: int) -> str:
    return str(rank) if rank <= 10 else "JQKA"[rank - 11]


def suits_in(card: Card) -> list[int]:
    return [suit for suit in SUITS if suits_of(card) & suit]


def card_label(card: Card) -> str:
    """Short, for a button or a line of the story: "10♥"."""
    if card == WILD:
        return "Wild"
    return rank_sign(rank_of(card)) + "".join(SUIT_SIGNS[suit] for suit in suits_in(card))


def card_labels(held: Iterable[Card]) -> str:
    return " ".join(card_label(card) for card in held)


def card_name(card: Card) -> str:
    """In full, to be read aloud: "ten of hearts"."""
    if card == WILD:
        return "wild card"
    return f"{rank_word(rank_of(card))} of {listed((SUIT_NAMES[suit] for suit in suits_in(card)), 'no suit')}"


def card_names(held: Iterable[Card], empty: str = "no cards") -> str:
    return listed((card_name(card) for card in held), empty)


def card_glyph(card: Card) -> str:
    """The name of one of `SUIT_GLYPHS`; or "" if the card has not just one suit."""
    return SUIT_NAMES.get(suits_of(card), "")


def card_short(card: Card) -> str:
    """The label beside `card_glyph`: "10"."""
    return rank_sign(rank_of(card)) if card_glyph(card) else card_label(card)


def card_piece(card: Card, place: str = "card") -> str:
    """Its identity in a picture. Where a card can lie twice, `place` or `cards.identities` tells which."""
    return f"{place}:{card}"


def showdown_names(strengths: Sequence[int]) -> list[str]:
    """Each hand's name, and the kickers that decided between it and others of the same name."""
    names = [hand_name(value) for value in strengths]
    return [
        _with_kickers(value, [other for other, its in zip(strengths, names, strict=True) if its == name])
        for value, name in zip(strengths, names, strict=True)
    ]


def _with_kickers(value: int, namesakes: Sequence[int]) -> str:
    name, ranks = hand_name(value), ranks_of(value)
    deciding = {
        next(
            place
            for place, (ours, theirs) in enumerate(zip_longest(ranks, ranks_of(other)))
            if ours != theirs
        )
        for other in namesakes
        if other != value
    }
    kickers = [rank_word(ranks[place]) for place in sorted(deciding) if place < len(ranks)]
    if not kickers:
        return f"{name}, no kicker" if deciding else name
    return f"{name}, {kickers[0]} kicker" if len(kickers) == 1 else f"{name}, {listed(kickers)} kickers"


def card_face(card: Card, caption: str = "") -> cards.Face:
    """A card of two suits has one in its corner and the other in its middle."""
    if card == WILD:
        return cards.Face(theme.PURPLE, "W", icons.STAR, caption=caption, solid=True)
    rank, suits = rank_sign(rank_of(card)), suits_in(card)
    if not suits:
        return cards.Face(theme.SLATE, rank, icons.RING, caption=caption)
    second = SUIT_ICONS[suits[-1]] if len(suits) > 1 else None
    return cards.Face(SUIT_COLOURS[suits[0]], rank, SUIT_ICONS[suits[0]], second, caption)


@lru_cache(maxsize=1024)
def card_sprite(
    card: Card, width: int = cards.CARD_WIDTH, height: int = cards.CARD_HEIGHT, *, faded: bool = False
) -> Sprite:
    return cards.card(card_face(card), width, height, faded=faded)


def draw_board(
    canvas: Canvas,
    board: Sequence[Card | None],
    top: float,
    *,
    ringed: Collection[int] = (),
    size: tuple[int, int] = (cards.CARD_WIDTH, cards.CARD_HEIGHT),
    left: float = theme.MARGIN,
    width: float = theme.INNER,
    pieces: Sequence[str] = (),
) -> float:
    """Five places in a row. `None` is face down, `ringed` holds indexes, and `pieces` the identities of
    the first places. Returns the `y` below."""
    sprites = [cards.back(*size) if card is None else card_sprite(card, *size) for card in board]
    sprites += [cards.slot(*size)] * (5 - len(board))
    named = [*pieces, *[""] * (len(sprites) - len(pieces))]
    return cards.spread(canvas, sprites, top, ringed=ringed, left=left, width=width, pieces=named)
