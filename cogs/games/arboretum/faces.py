"""The ten species: their names, colours and shapes."""

from typing import NamedTuple

from rules.games.arboretum.garden import SPECIES, VALUE, Card
from rules.games.arboretum.words import _
from ui.art import glyphs, theme
from ui.art.cards import Face
from ui.art.icons import Icon, Outline, blob, mirrored, oval, polygon, turned


def _both(half: Outline) -> tuple[Outline, Outline]:
    return half, mirrored(half)


APPLE = Icon(
    (
        *_both(blob(54, 34, 30, 16, 2, 32, 8, 78, 34, 104, 56, 90)),
        oval(50, 60, 20, 31),
        polygon(47, 34, 41, 8, 48, 6, 53, 34),
        blob(54, 20, 54, 20, 58, 2, 80, 1, 80, 1, 74, 18),
    )
)
BIRCH = Icon(
    (blob(50, 0, 50, 0, 96, 52, 80, 86, 20, 86, 4, 52), polygon(45, 70, 55, 70, 55, 100, 45, 100)),
    (
        polygon(50, 22, 54, 76, 46, 76),
        *_both(polygon(50, 74, 24, 54, 50, 65)),
        *_both(polygon(50, 56, 33, 37, 50, 47)),
    ),
)
FIR = Icon(_both(polygon(50, 0, 26, 32, 38, 32, 15, 58, 30, 58, 5, 85, 43, 85, 43, 100, 51, 100)))
LEMON = Icon(
    (
        turned(oval(50, 50, 46, 35), -35),
        turned(blob(-9, 50, 14, 32, 86, 32, 109, 50, 86, 68, 14, 68), -35),
    ),
    (turned(blob(24, 46, 24, 46, 32, 24, 58, 24, 58, 24, 36, 34), -35),),
)
ELDER = Icon(
    (
        *(oval(x, y, 14.5) for x, y in ((19, 32), (50, 32), (81, 32), (34.5, 58), (65.5, 58), (50, 85))),
        polygon(46, 20, 50, 0, 60, 2, 54, 20),
    )
)
CHERRY = Icon(
    tuple(turned(blob(50, 54, 24, 22, 38, -3, 62, -3, 76, 22), 72 * petal) for petal in range(5)),
    (oval(50, 50, 15),),
    (oval(50, 50, 8),),
)
OAK = Icon(
    (
        blob(8, 45, 8, 45, 12, 14, 88, 14, 92, 45, 92, 45),
        blob(19, 52, 19, 52, 20, 84, 50, 100, 50, 100, 80, 84, 81, 52, 81, 52),
        polygon(45, 18, 48, 0, 59, 2, 55, 18),
    )
)
PALM = Icon(
    (
        *_both(blob(52, 38, 52, 38, 40, 0, 10, 10, 10, 10, 32, 20)),
        *_both(blob(52, 36, 52, 36, 20, 14, 0, 46, 0, 46, 24, 38)),
        *_both(blob(52, 32, 52, 32, 18, 42, 18, 74, 18, 74, 34, 52)),
        polygon(46, 32, 55, 32, 59, 70, 57, 100, 40, 100, 47, 70),
    )
)
MAPLE = Icon(
    _both(
        polygon(50, 0, 39, 20, 28, 15, 34, 45, 20, 29, 16, 39, 1, 37, 8, 56, 2, 61, 28, 75, 25, 84, 46, 79)
        + polygon(46, 100, 51, 100)
    )
)
OLIVE = Icon(
    tuple(
        turned(outline, 35)
        for outline in (
            polygon(46.5, 20, 53.5, 20, 53.5, 106, 46.5, 106),
            blob(50, -8, 50, -8, 66, 14, 50, 36, 50, 36, 34, 14),
            *_both(blob(50, 58, 50, 58, 20, 52, 14, 22, 14, 22, 44, 30)),
            *_both(blob(50, 90, 50, 90, 20, 86, 12, 56, 12, 56, 44, 62)),
        )
    )
)


class Tree(NamedTuple):
    glyph: str
    name: str
    emoji: str
    colour: str
    icon: Icon


# A small table uses the first six, so the colours that are easiest to confuse come last.
TREES = (
    # Translators: a tree; about 7 letters.
    Tree("apple", _.later("Apple"), "🍎", theme.RED, APPLE),
    # Translators: a tree; about 7 letters.
    Tree("birch", _.later("Birch"), "💧", theme.BLUE, BIRCH),
    # Translators: a tree; about 7 letters.
    Tree("fir", _.later("Fir"), "🌲", theme.GREEN, FIR),
    # Translators: a tree; about 7 letters.
    Tree("lemon", _.later("Lemon"), "🍋", theme.YELLOW, LEMON),
    # Translators: a tree; about 7 letters.
    Tree("elder", _.later("Elder"), "🍇", theme.PURPLE, ELDER),
    # Translators: a tree; about 7 letters.
    Tree("cherry", _.later("Cherry"), "🌸", theme.PINK, CHERRY),
    # Translators: a tree; about 7 letters.
    Tree("oak", _.later("Oak"), "🌰", theme.BROWN, OAK),
    # Translators: a tree; about 7 letters.
    Tree("palm", _.later("Palm"), "🌴", theme.TEAL, PALM),
    # Translators: a tree; about 7 letters.
    Tree("maple", _.later("Maple"), "🍁", theme.ORANGE, MAPLE),
    # Translators: a tree; about 7 letters.
    Tree("olive", _.later("Olive"), "🌿", theme.SLATE, OLIVE),
)
GLYPHS = tuple(glyphs.tile(tree.glyph, tree.icon, tree.colour) for tree in TREES)


def tree_of(card: Card) -> Tree:
    return TREES[SPECIES[card]]


def face(card: Card, *, planted: bool = False) -> Face:
    tree = tree_of(card)
    return Face(tree.colour, str(VALUE[card]), tree.icon, solid=planted)


def tint(species: int) -> str:
    """A species' colour, light enough to read on the felt."""
    return theme.mix(TREES[species].colour, theme.CHALK, 0.45)
