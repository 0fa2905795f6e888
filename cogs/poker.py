"""How playing cards are named and drawn, in every poker game. The deck has four colours."""

from collections.abc import Collection, Iterable, Sequence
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
from rules.words import _, said
from ui.art import cards, glyphs, icons, theme
from ui.art.canvas import Canvas, Sprite
from ui.languages import cached_by_language
from ui.words import listed

SUIT_NAMES = {
    CLUBS: _.later_within("suit", "clubs"),
    DIAMONDS: _.later_within("suit", "diamonds"),
    HEARTS: _.later_within("suit", "hearts"),
    SPADES: _.later_within("suit", "spades"),
}
SUIT_SIGNS = {CLUBS: "♣", DIAMONDS: "♦", HEARTS: "♥", SPADES: "♠"}
SUIT_ICONS = {CLUBS: icons.CLUB, DIAMONDS: icons.DIAMOND, HEARTS: icons.HEART, SPADES: icons.SPADE}
SUIT_COLOURS = {CLUBS: theme.GREEN, DIAMONDS: theme.BLUE, HEARTS: theme.RED, SPADES: theme.INK}
STREETS = {
    0: _.later_within("poker", "before the flop"),
    3: _.later_within("poker", "the flop"),
    4: _.later_within("poker", "the turn"),
    5: _.later_within("poker", "the river"),
}
"""By the number of cards on the board."""
_GLYPH_NAMES = {CLUBS: "clubs", DIAMONDS: "diamonds", HEARTS: "hearts", SPADES: "spades"}
SUIT_GLYPHS = tuple(glyphs.tile(_GLYPH_NAMES[suit], SUIT_ICONS[suit], SUIT_COLOURS[suit]) for suit in SUITS)
_NO_CARDS = _.later("no cards")
_CARD_NAMES = {
    # Translators: a playing card, as in "ten of clubs".
    CLUBS: _.later("{rank} of clubs"),
    DIAMONDS: _.later("{rank} of diamonds"),
    HEARTS: _.later("{rank} of hearts"),
    SPADES: _.later("{rank} of spades"),
    0: _.later("{rank} of no suit"),
}


def rank_sign(rank: int) -> str:
    return str(rank) if rank <= 10 else "JQKA"[rank - 11]


def suits_in(card: Card) -> list[int]:
    return [suit for suit in SUITS if suits_of(card) & suit]


def card_label(card: Card) -> str:
    """Short, for a button or a line of the story: "10♥"."""
    if card == WILD:
        return _.within("playing card", "Wild")
    return rank_sign(rank_of(card)) + "".join(SUIT_SIGNS[suit] for suit in suits_in(card))


def card_labels(held: Iterable[Card]) -> str:
    return " ".join(card_label(card) for card in held)


def card_name(card: Card) -> str:
    """In full, to be read aloud: "ten of hearts"."""
    if card == WILD:
        return _("wild card")
    rank = rank_word(rank_of(card))
    if suits_of(card) in _CARD_NAMES:
        return _(_CARD_NAMES[suits_of(card)], rank=rank)
    # Translators: a card of several suits, as in "ten of hearts and spades".
    return _("{rank} of {suits}", rank=rank, suits=listed(SUIT_NAMES[suit] for suit in suits_in(card)))


def card_names(held: Iterable[Card], empty: str = _NO_CARDS) -> str:
    return listed((card_name(card) for card in held), said(empty))


def card_glyph(card: Card) -> str:
    """The name of one of `SUIT_GLYPHS`; or "" if the card has not just one suit."""
    return _GLYPH_NAMES.get(suits_of(card), "")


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
        return _("{hand}, no kicker", hand=name) if deciding else _(name)
    if len(kickers) == 1:
        # Translators: as in "a pair of nines, king kicker".
        return _("{hand}, {rank} kicker", hand=name, rank=kickers[0])
    # Translators: as in "a pair of nines, king and four kickers".
    return _("{hand}, {ranks} kickers", hand=name, ranks=listed(kickers))


def card_face(card: Card, caption: str = "") -> cards.Face:
    """A card of two suits has one in its corner and the other in its middle."""
    if card == WILD:
        # Translators: one letter, in the corner of a wild card.
        letter = _.within("wild card", "W")
        return cards.Face(theme.PURPLE, letter, icons.STAR, caption=caption, solid=True)
    rank, suits = rank_sign(rank_of(card)), suits_in(card)
    if not suits:
        return cards.Face(theme.SLATE, rank, icons.RING, caption=caption)
    second = SUIT_ICONS[suits[-1]] if len(suits) > 1 else None
    return cards.Face(SUIT_COLOURS[suits[0]], rank, SUIT_ICONS[suits[0]], second, caption)


@cached_by_language(1024)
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
