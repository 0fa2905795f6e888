"""Draws one arboretum, of any shape, at the largest size that fits."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from cogs.games.arboretum.trees import face
from rules.games.arboretum.garden import Garden, Spot, place_of
from ui.art import cards, theme
from ui.art.canvas import Canvas

# Squat cards suit most shapes. Upright ones let a line of 18 spots cross the picture.
CARD_SIZES = ((72, 52), (64, 48), (58, 44), (54, 42), (42, 56), (36, 52), (50, 34), (31, 48))
GAP = 6
PADDING = 10
"""Between a plot and the edge of the bed that it is drawn on."""
FULL_BED = theme.INNER
HALF_BED = (theme.INNER - cards.GAP) // 2


class Grid(NamedTuple):
    """The spots to be shown: the first column and row, how many of each, and the size of a card."""

    left: int
    top: int
    columns: int
    rows: int
    size: tuple[int, int]
    gap: int

    @property
    def width(self) -> int:
        return self.columns * (self.size[0] + self.gap) - self.gap

    @property
    def height(self) -> int:
        return self.rows * (self.size[1] + self.gap) - self.gap

    def corner(self, spot: Spot, middle: float, top: float) -> tuple[float, float]:
        """Where a spot's card goes, when the grid is centred on `middle` and starts at `top`."""
        x, y = place_of(spot)
        across, down = self.size[0] + self.gap, self.size[1] + self.gap
        return middle - self.width // 2 + (x - self.left) * across, top + (y - self.top) * down


def fitted(spots: Iterable[Spot], bed: int, height: int, gap: int = GAP) -> Grid | None:
    """The roomiest grid that fits across the bed and within `height`; or else the shortest, if any."""
    xs, ys = zip(*map(place_of, list(spots) or [0]), strict=True)
    shape = min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    grids = [Grid(*shape, size, gap) for size in CARD_SIZES]
    grids = [grid for grid in grids if grid.width <= bed - 2 * PADDING]
    return min(grids, key=lambda grid: max(grid.height, height), default=None)


def across_the_picture(spots: Iterable[Spot], height: int) -> Grid:
    grid = fitted(spots, FULL_BED, height)
    assert grid is not None, "the narrowest cards fit the longest line"
    return grid


def draw(
    canvas: Canvas,
    garden: Garden,
    grid: Grid,
    middle: float,
    top: float,
    *,
    letters: Mapping[Spot, str] | None = None,
    ringed: Spot | None = None,
    faded: Collection[Spot] = (),
) -> None:
    for spot, label in (letters or {}).items():
        canvas.put(cards.slot(*grid.size, label), *grid.corner(spot, middle, top))
    for spot, card in garden.items():
        sprite = cards.card(face(card, planted=True), *grid.size, faded=spot in faded)
        canvas.put(sprite, *grid.corner(spot, middle, top))
    if ringed is not None:
        cards.highlight(canvas, *grid.corner(ringed, middle, top), cards.slot(*grid.size))


def pages(first: Canvas, bands: Iterable[Canvas]) -> list[Canvas]:
    """Stack full-width bands under what `first` holds, starting a new picture when one is full."""
    pictures = [first]
    for band in bands:
        if pictures[-1].bottom + cards.GAP + band.bottom + theme.MARGIN > theme.TALLEST:
            pictures.append(Canvas())
        page = pictures[-1]
        top = page.bottom + cards.GAP if page.bottom else theme.MARGIN
        for x, y, shape in band.sprite().parts:
            page.put(shape, x, top + y)
    return pictures
