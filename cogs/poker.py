"""How playing cards are named and drawn, in every poker game. The deck has four colours."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from rules.poker import CLUBS, DIAMONDS, HEARTS, SPADES, SUITS, WILD, Card, rank_of, rank_word, suits_of
from ui.art import cards, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.words import listed

SUIT_NAMES = {CLUBS: "clubs", DIAMONDS: "diamonds", HEARTS: "hearts", SPADES: "spades"}
SUIT_SIGNS = {CLUBS: "♣", DIAMONDS: "♦", HEARTS: "♥", SPADES: "♠"}
SUIT_ICONS = {CLUBS: icons.CLUB, DIAMONDS: icons.DIAMOND, HEARTS: icons.HEART, SPADES: icons.SPADE}
SUIT_COLOURS = {CLUBS: theme.GREEN, DIAMONDS: theme.BLUE, HEARTS: theme.RED, SPADES: theme.INK}
STREETS = {0: "before the flop", 3: "the flop", 4: "the turn", 5: "the river"}
"""By the number of cards on the board."""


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
) -> float:
    """Five places in a row. `None` is face down, and `ringed` holds indexes. Returns the `y` below."""
    sprites = [cards.back(*size) if card is None else card_sprite(card, *size) for card in board]
    sprites += [cards.slot(*size)] * (5 - len(board))
    return cards.spread(canvas, sprites, top, ringed=ringed, left=left, width=width)
