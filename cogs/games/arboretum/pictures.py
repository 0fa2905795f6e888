"""Arboretum's table during play, and the hand."""

from itertools import groupby

from cogs.games.arboretum import plot
from cogs.games.arboretum.plot import FULL_BED, HALF_BED, PADDING, Grid
from cogs.games.arboretum.trees import TREES, face, tint
from cogs.games.arboretum.wording import newest_spot, scoring_name, spot_letters
from rules.games.arboretum.garden import SPECIES, VALUE, Card, open_spots
from rules.games.arboretum.model import Discard, Move, Phase, Plant, View
from rules.games.arboretum.scoring import best_paths, total
from ui.art import cards, fonts, theme
from ui.art.canvas import Canvas
from ui.art.cards import PLATE_HEIGHT, Plate
from ui.art.theme import INNER, MARGIN
from ui.look import Scene
from ui.words import count

PILE_SIZE = (100, 66)
PLOT_HEIGHT = 290
"""A taller arboretum is drawn with smaller cards."""
OWN_PLOT_HEIGHT = 400


def table_pictures(scene: Scene[View, Move]) -> list[Canvas]:
    canvas, view = Canvas(), scene.view
    title = f"{count(view.deck_size, 'card')} to draw" if view.deck_size else "Last turn"
    _piles(canvas, scene, cards.heading(canvas, title, scoring_name(view.table)))
    gardens, bands = view.table.gardens, []
    seat = 0
    while seat < len(gardens):
        halves = [plot.fitted(garden, HALF_BED, PLOT_HEIGHT) for garden in gardens[seat : seat + 2]]
        grids = [grid for grid in halves if grid and grid.size != plot.CARD_SIZES[-1]]
        if len(grids) < 2:
            grids = [plot.across_the_picture(gardens[seat], PLOT_HEIGHT)]
        bands.append(_beds(scene, seat, grids))
        seat += len(grids)
    return plot.pages(canvas, bands)


def _piles(canvas: Canvas, scene: Scene[View, Move], top: float) -> None:
    """The deck and the top of each discard pile, in a row."""
    view, (width, height) = scene.view, PILE_SIZE
    deck = cards.deck(width, height, view.deck_size)
    tops = [
        cards.card(face(pile[-1]), width, height) if pile else cards.slot(width, height)
        for pile in view.table.piles
    ]
    column = INNER / (len(tops) + 1)
    labels = [f"{tag}’s pile" for tag in scene.tags]
    if any(fonts.text_width(label, theme.SMALL) > column - 8 for label in labels):
        labels = list(scene.tags)
    for index, (sprite, label) in enumerate(zip((deck, *tops), ("Deck", *labels), strict=True)):
        middle = MARGIN + (index + 0.5) * column
        depth = len(view.table.piles[index - 1]) if index else 0
        for layer in range(min(depth - 1, 2), 0, -1):
            canvas.put(cards.blank(width, height).sprite(), middle - width / 2 + 5 * layer, top)
        canvas.put(sprite, middle - width / 2, top)
        canvas.text(
            label, middle, top + height + 17, theme.SMALL, theme.MUTED, align="centre", fit=column - 8
        )


def _beds(scene: Scene[View, Move], first_seat: int, grids: list[Grid]) -> Canvas:
    """One player's arboretum, or two side by side, under their names and the points of their paths."""
    canvas, table = Canvas(), scene.view.table
    width, tallest = HALF_BED if len(grids) == 2 else FULL_BED, max(grid.height for grid in grids)
    for index, grid in enumerate(grids):
        seat, left = first_seat + index, MARGIN + index * (width + cards.GAP)
        garden = table.gardens[seat]
        paths = best_paths(garden, table.rulebook)
        player = Plate(
            scene.tags[seat],
            f"paths {total(paths)}" if paths else "",
            "" if paths else "No paths yet" if garden else "Nothing planted yet",
            active=seat in scene.to_act,
        )
        cards.plate(canvas, player, left, 0, width, PLATE_HEIGHT + tallest + PADDING + 6)
        step = min(66, (width - 20) // max(len(paths), 1))
        for place, (species, path) in enumerate(paths.items()):
            x = left + 12 + place * step
            canvas.icon(TREES[species].icon, x + 11, 52, 22, tint(species))
            canvas.text(str(path.points), x + 25, 52, theme.SMALL, theme.CHALK)
        top = PLATE_HEIGHT + 4 + (tallest - grid.height) // 2
        plot.draw(canvas, garden, grid, left + width / 2, top, ringed=newest_spot(garden))
    return canvas


def hand_picture(scene: Scene[View, Move]) -> Canvas:
    view, canvas = scene.view, Canvas()
    table, aside = view.table, ""
    moving = view.seat is not None and view.seat == table.mover
    if moving:
        aside = ("Draw two", "Plant one", "Discard one")[table.phase]
    top = _held_cards(canvas, scene, cards.heading(canvas, "Your hand", aside))
    if view.seat is None or not moving or table.phase is Phase.DRAW:
        return canvas

    garden = table.gardens[view.seat]
    planted = newest_spot(garden) if table.phase is Phase.DISCARD else None
    # A drafted tree is shown among the spots that it was chosen from, so that nothing shifts.
    before = {spot: card for spot, card in garden.items() if spot != planted}
    grid = plot.across_the_picture(open_spots(before), OWN_PLOT_HEIGHT)
    canvas.box(MARGIN, top, INNER, grid.height + 2 * PADDING, theme.RAISED)
    letters = spot_letters(garden) if planted is None else dict.fromkeys(open_spots(before), "")
    plot.draw(canvas, garden, grid, canvas.width / 2, top + PADDING, letters=letters, ringed=planted)
    return canvas


def _held_cards(canvas: Canvas, scene: Scene[View, Move], top: float) -> float:
    """The hand in one row, each species over its name and sum. Returns the `y` below them."""
    hand, gap, height = sorted(scene.view.hand), 5, 104
    chosen: set[Card] = {move.card for move in scene.chosen if isinstance(move, Plant | Discard)}
    width = min(84, (INNER + gap) // max(len(hand), 1) - gap)
    left = (canvas.width + gap - len(hand) * (width + gap)) / 2
    for species, group in groupby(hand, SPECIES.__getitem__):
        held = list(group)
        x, span = left + hand.index(held[0]) * (width + gap), len(held) * (width + gap) - gap
        canvas.box(x + 4, top + height + 7, span - 8, 4, tint(species), radius=2)
        label = TREES[species].name + (f": {sum(VALUE[card] for card in held)}" if len(held) > 1 else "")
        canvas.text(label, x + span / 2, top + height + 27, theme.SMALL, align="centre")
    for index, card in enumerate(hand):
        canvas.put(cards.card(face(card), width, height), left + index * (width + gap), top)
    for card in chosen:
        cards.highlight(canvas, left + hand.index(card) * (width + gap), top, cards.slot(width, height))
    return top + height + 46
