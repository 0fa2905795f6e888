"""Arboretum's table during play, and the hand. An arboretum is drawn at the largest size that fits."""

from collections.abc import Collection, Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from cogs.games.arboretum.faces import TREES, face, tint
from cogs.games.arboretum.names import (
    DECK_PIECE,
    card_piece,
    pile_piece,
    scoring_name,
    spot_letters,
    spot_piece,
)
from rules.games.arboretum.garden import SPECIES, VALUE, Card, Garden, Spot, open_spots, place_of
from rules.games.arboretum.model import Discard, Move, Phase, Plant, View
from rules.games.arboretum.scoring import best_paths, total
from rules.games.arboretum.words import _
from ui.art import cards, theme
from ui.art.canvas import Canvas
from ui.art.cards import PLATE_HEIGHT, Plate
from ui.art.theme import INNER, MARGIN
from ui.look import Scene

# Squat cards suit most shapes. Upright ones let a line of 18 spots cross the picture.
CARD_SIZES = ((72, 52), (64, 48), (58, 44), (54, 42), (42, 56), (36, 52), (50, 34), (31, 48))
GAP = 6
PADDING = 10
"""Between a plot and the edge of the bed that it is drawn on."""
FULL_BED = theme.INNER
HALF_BED = (theme.INNER - cards.GAP) // 2
PILE_SIZE = (100, 66)
PILE_ROW = 96
"""The deck and its label."""
PLOT_HEIGHT = 290
"""A taller arboretum is drawn with smaller cards."""
OWN_PLOT_HEIGHT = 400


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
    assert grid is not None, "the narrowest cards fit the longest line"  # not for players
    return grid


def draw_garden(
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
        canvas.put(cards.slot(*grid.size, label), *grid.corner(spot, middle, top), spot_piece(spot))
    for spot, card in garden.items():
        sprite = cards.card(face(card, planted=True), *grid.size, faded=spot in faded)
        canvas.put(sprite, *grid.corner(spot, middle, top), card_piece(card))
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
        for name, piece in band.pieces.items():
            page.piece(name, *piece._replace(y=top + piece.y))
    return pictures


def table_pictures(scene: Scene[View, Move]) -> list[Canvas]:
    canvas, gardens, bands = Canvas(), scene.view.table.gardens, list[Canvas]()
    halves = [fitted(garden, HALF_BED, PLOT_HEIGHT) for garden in gardens]
    halves = [grid if grid and grid.size != CARD_SIZES[-1] else None for grid in halves]
    seat = 0
    # Three arboretums leave a quarter of the table free, and the piles go there.
    if len(gardens) == 3 and halves[0] and all(halves):
        _piles_in_a_corner(canvas, scene)
        _bed(
            canvas, scene, 0, halves[0], (MARGIN + HALF_BED + cards.GAP, MARGIN), HALF_BED, 2 * PILE_ROW + 30
        )
        seat = 1
    else:
        _piles_in_a_row(canvas, scene)
    while seat < len(gardens):
        grids, width = [grid for grid in halves[seat : seat + 2] if grid], HALF_BED
        if len(grids) < 2:
            grids, width = [across_the_picture(gardens[seat], PLOT_HEIGHT)], FULL_BED
        bands.append(band := Canvas())
        height = max(_bed_height(grid) for grid in grids)
        for index, grid in enumerate(grids):
            _bed(band, scene, seat + index, grid, (MARGIN + index * (width + cards.GAP), 0), width, height)
        seat += len(grids)
    return pages(canvas, bands)


def _piles_in_a_row(canvas: Canvas, scene: Scene[View, Move]) -> None:
    column = INNER / (len(scene.names) + 2)
    _deck(canvas, scene.view, MARGIN, column)
    _piles(canvas, scene, MARGIN + 2 * column, MARGIN, column)


def _piles_in_a_corner(canvas: Canvas, scene: Scene[View, Move]) -> None:
    _deck(canvas, scene.view, MARGIN + 30, (HALF_BED - 60) / 2)
    _piles(canvas, scene, MARGIN - 4, MARGIN + PILE_ROW + 8, (HALF_BED + 6) / 3)


def _deck(canvas: Canvas, view: View, left: float, column: float) -> None:
    """The scoring in use, and in the next column, the deck."""
    (width, height), middle = PILE_SIZE, left + 1.5 * column
    scoring = scoring_name(view.table)
    canvas.paragraph(
        scoring, left, MARGIN + 4, min(int(column), 124), theme.BODY, theme.MUTED, align="centre", most=3
    )
    canvas.put(cards.deck(width, height, view.deck_size), middle - width / 2, MARGIN, DECK_PIECE)
    if view.deck_size:
        canvas.text(
            _("Deck"), middle, MARGIN + height + 17, theme.SMALL, theme.MUTED, align="centre", fit=width
        )
    else:
        canvas.paragraph(
            # Translators: in a picture; two lines of about 7 letters.
            _("Last turn"),
            middle - width / 2,
            MARGIN - 2,
            width,
            theme.LARGE,
            theme.GOLD,
            bold=True,
            align="centre",
            most=2,
        )


def _piles(canvas: Canvas, scene: Scene[View, Move], left: float, top: float, column: float) -> None:
    """The top of each discard pile."""
    width, height = PILE_SIZE
    for seat, (pile, tag) in enumerate(zip(scene.view.table.piles, scene.tags, strict=True)):
        middle = left + (seat + 0.5) * column
        x = middle - width / 2
        for layer in range(min(len(pile) - 1, 2), 0, -1):
            canvas.put(cards.blank(width, height).sprite(), x + 4 * layer, top)
        if pile:
            canvas.put(cards.card(face(pile[-1]), width, height), x, top, card_piece(pile[-1]))
        else:
            canvas.put(cards.slot(width, height), x, top)
        canvas.piece(pile_piece(seat), x, top, width, height)
        # Translators: under a discard pile; keep it to two lines, of about 10 letters.
        for line, label in enumerate(_("{name}’s\ndiscards", name=tag).splitlines()):
            y = top + height + 17 + 22 * line
            canvas.text(label, middle, y, theme.SMALL, theme.MUTED, align="centre", fit=column - 4)


def _bed_height(grid: Grid) -> int:
    return PLATE_HEIGHT + grid.height + PADDING


def _bed(
    canvas: Canvas,
    scene: Scene[View, Move],
    seat: int,
    grid: Grid,
    corner: tuple[int, int],
    width: int,
    least: int,
) -> None:
    """One player's arboretum, under their name and the points of their paths, at `least` so tall."""
    table, (left, top), height = scene.view.table, corner, max(least, _bed_height(grid))
    garden = table.gardens[seat]
    paths = best_paths(garden, table.rulebook)
    player = Plate(
        scene.tags[seat],
        # Translators: the points of a player's paths, in a picture; about 10 letters.
        _("paths {points}", points=total(paths)) if paths else "",
        "" if paths else _("No paths yet") if garden else _("Nothing planted yet"),
        active=seat in scene.to_act,
    )
    cards.plate(canvas, player, left, top, width, height)
    step = min(66, (width - 20) // max(len(paths), 1))
    for place, (species, path) in enumerate(paths.items()):
        x = left + 12 + place * step
        canvas.icon(TREES[species].icon, x + 11, top + 52, 22, tint(species))
        canvas.text(str(path.points), x + 25, top + 52, theme.SMALL, theme.CHALK)
    draw_garden(
        canvas, garden, grid, left + width / 2, top + PLATE_HEIGHT + (height - _bed_height(grid)) // 2
    )


def hand_picture(scene: Scene[View, Move]) -> Canvas:
    """The arboretum is under the hand only while it has more to show than on the table."""
    view, canvas = scene.view, Canvas()
    top = _held_cards(canvas, scene, MARGIN)
    if view.seat is None or not (scene.drafted or (scene.chosen and view.table.phase is Phase.PLANT)):
        return canvas
    garden = view.table.gardens[view.seat]
    grid = across_the_picture(garden if scene.drafted else open_spots(garden), OWN_PLOT_HEIGHT)
    canvas.box(MARGIN, top, INNER, grid.height + 2 * PADDING, theme.RAISED)
    letters, planted = (None, next(reversed(garden))) if scene.drafted else (spot_letters(garden), None)
    draw_garden(canvas, garden, grid, canvas.width / 2, top + PADDING, letters=letters, ringed=planted)
    return canvas


def _held_cards(canvas: Canvas, scene: Scene[View, Move], top: float) -> float:
    """The hand in one row, each species over its name and sum. Returns the `y` below them."""
    hand, gap, height = sorted(scene.view.hand), 5, 96
    chosen: set[Card] = {move.card for move in scene.chosen if isinstance(move, Plant | Discard)}
    width = min(84, (INNER + gap) // max(len(hand), 1) - gap)
    left = (canvas.width + gap - len(hand) * (width + gap)) / 2
    for species, group in groupby(hand, SPECIES.__getitem__):
        held = list(group)
        x, span = left + hand.index(held[0]) * (width + gap), len(held) * (width + gap) - gap
        canvas.box(x + 4, top + height + 7, span - 8, 4, tint(species), radius=2)
        label = _(TREES[species].name) + (f": {sum(VALUE[card] for card in held)}" if len(held) > 1 else "")
        canvas.text(label, x + span / 2, top + height + 27, theme.SMALL, align="centre", fit=span + gap - 2)
    for index, card in enumerate(hand):
        canvas.put(cards.card(face(card), width, height), left + index * (width + gap), top, card_piece(card))
    for card in chosen:
        cards.highlight(canvas, left + hand.index(card) * (width + gap), top, cards.slot(width, height))
    return top + height + 46
