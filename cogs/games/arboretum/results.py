"""Arboretum's ending: who had the right to each species, and then every path that scored."""

import math
from collections import Counter
from itertools import pairwise

from cogs.games.arboretum.faces import TREES, face, tint
from cogs.games.arboretum.names import amount_in, held_values, scoring_name
from cogs.games.arboretum.pictures import (
    FULL_BED,
    PADDING,
    Grid,
    across_the_picture,
    draw_garden,
    fitted,
    pages,
)
from rules.games.arboretum.garden import Garden, Spot
from rules.games.arboretum.model import Move, View
from rules.games.arboretum.scoring import (
    Path,
    best_paths,
    cancelled,
    hand_sums,
    rights,
    scored_paths,
    total,
    variety,
)
from rules.games.arboretum.words import _
from ui.art import cards, icons, theme
from ui.art.canvas import Canvas
from ui.art.cards import Plate
from ui.art.theme import INNER, MARGIN
from ui.look import Scene
from ui.words import listed

SPECIES_COLUMN = 112
ROW_HEIGHT = 56
NAME_HEIGHT = 52
STRIP_HEIGHT = 60
STRIP_WIDTH = 332
"""A path's points, and up to eight cards."""
PLOT_HEIGHT = 340
PATH_GAP = 16
"""Between cards, where the paths show. Only a very wide arboretum makes do with less."""
SIMPLE_POINTS = _.later("A path scores 1 a card, or 2 if all one species.")
RULEBOOK_POINTS = _.later(
    "A path scores 1 a card, or 2 if it is four or more, all one species. "
    "Starting on a 1 adds 1, and ending on an 8 adds 2."
)


def final_pictures(scene: Scene[View, Move]) -> list[Canvas]:
    scored = scored_paths(scene.view.table, scene.view.revealed)
    bands = [_scored_bed(scene, seat, paths) for seat, paths in enumerate(scored)]
    return [_rights(scene, scored), *pages(Canvas(), bands)]


def ending(scene: Scene[View, Move]) -> list[str]:
    """What the pictures leave unsaid: how a path counts, which went unscored, and what broke a tie."""
    table, scored = scene.view.table, scored_paths(scene.view.table, scene.view.revealed)
    lines = [_(RULEBOOK_POINTS if table.rulebook else SIMPLE_POINTS)]
    for name, garden, paths in zip(scene.names, table.gardens, scored, strict=True):
        lost = [
            amount_in(species, path.points)
            for species, path in best_paths(garden, table.rulebook).items()
            if species not in paths
        ]
        if lost:
            lines.append(_("{name} had no right to score {amounts}.", name=name, amounts=listed(lost)))
    totals = [total(paths) for paths in scored]
    kinds = {
        seat: variety(table.gardens[seat]) for seat, points in enumerate(totals) if points == max(totals)
    }
    # Someone who left is placed last, and then the species may have decided nothing.
    if len(kinds) > 1 and all(scene.won(seat) == (n == max(kinds.values())) for seat, n in kinds.items()):
        planted = listed((f"{scene.names[seat]} {number}" for seat, number in kinds.items()), last=",")
        lines.append(_("A tie goes to the most species planted: {players}.", players=planted))
    return lines


def _rights(scene: Scene[View, Move], scored: list[dict[int, Path]]) -> Canvas:
    canvas, table, hands = Canvas(), scene.view.table, scene.view.revealed
    top = cards.heading(canvas, _("The right to score"), scoring_name(table))
    column = (INNER - SPECIES_COLUMN) // len(hands)
    lefts = [MARGIN + SPECIES_COLUMN + seat * column for seat in range(len(hands))]
    for left, tag in zip(lefts, scene.tags, strict=True):
        canvas.text(tag, left + column / 2, top + 14, bold=True, align="centre", fit=column - 10)
    top += 34
    for species, (sums, seats) in enumerate(zip(hand_sums(table, hands), rights(table, hands), strict=True)):
        canvas.box(MARGIN, top, INNER, ROW_HEIGHT - 4)
        canvas.icon(TREES[species].icon, MARGIN + 22, top + 26, 30, tint(species))
        canvas.text(TREES[species].name, MARGIN + 42, top + 26, theme.SMALL, fit=SPECIES_COLUMN - 42)
        for seat, left in enumerate(lefts):
            middle, values = left + column / 2, held_values(scene.view, seat, species)
            held = "+".join(values) or _.within("no cards of a species in hand", "none")
            if 1 < len(values) <= 5:
                held += f" = {sums[seat]}"
            if seat not in seats:
                canvas.text(held, middle, top + 26, theme.SMALL, theme.MUTED, align="centre", fit=column)
                continue
            canvas.box(left + 2, top, column - 2, ROW_HEIGHT - 4, theme.RAISED)
            canvas.text(held, middle, top + 14, theme.SMALL, bold=True, align="centre", fit=column)
            path = scored[seat].get(species)
            # Translators: in a picture; about 10 letters.
            words, colour = (
                (_("scores {points}", points=path.points), theme.GOLD)
                if path
                else (_("no path"), theme.MUTED)
            )
            used = canvas.text(
                words,
                middle + 11,
                top + 38,
                theme.SMALL,
                colour,
                bold=bool(path),
                align="centre",
                fit=column - 30,
            )
            canvas.icon(icons.TICK, middle - used / 2 - 2, top + 38, 17, colour)
        top += ROW_HEIGHT
    canvas.text(_("Total"), MARGIN + 10, top + 22, bold=True, fit=SPECIES_COLUMN - 14)
    for seat, left in enumerate(lefts):
        middle = left + column / 2
        canvas.text(
            str(total(scored[seat])), middle, top + 22, theme.TITLE, theme.GOLD, bold=True, align="centre"
        )
        if scene.won(seat):
            canvas.icon(icons.CROWN, middle - 44, top + 21, 30, theme.GOLD)
    if cancelled(hands, table.rulebook):
        canvas.text(
            _("(8) counts 0: an opponent holds the 1."),
            MARGIN + 10,
            top + 62,
            theme.SMALL,
            theme.MUTED,
            fit=INNER - 20,
        )
    return canvas


def _scored_bed(scene: Scene[View, Move], seat: int, paths: dict[int, Path]) -> Canvas:
    """An arboretum with its scoring paths traced, and each laid out in a row beside or below it."""
    canvas, garden = Canvas(), scene.view.table.gardens[seat]
    beside = FULL_BED - STRIP_WIDTH
    grid = fitted(garden, beside, PLOT_HEIGHT, PATH_GAP) if paths else None
    if grid:
        per_row, middle = 1, MARGIN + beside / 2
        strips_at = (MARGIN + beside, NAME_HEIGHT)
    else:
        per_row, middle = 2, canvas.width / 2
        grid = fitted(garden, FULL_BED, PLOT_HEIGHT, PATH_GAP)
        grid = grid or across_the_picture(garden, PLOT_HEIGHT)
        strips_at = (MARGIN + PADDING, NAME_HEIGHT + grid.height + 14)
    bottom = max(NAME_HEIGHT + grid.height, strips_at[1] + math.ceil(len(paths) / per_row) * STRIP_HEIGHT - 6)
    player = Plate(scene.tags[seat], str(total(paths)), winner=scene.won(seat))
    cards.plate(canvas, player, MARGIN, 0, FULL_BED, bottom + PADDING + 4)

    _trace(canvas, paths, grid, middle)
    idle = set(garden).difference(*(path.spots for path in paths.values()))
    draw_garden(canvas, garden, grid, middle, NAME_HEIGHT, faded=idle)
    for index, path in enumerate(paths.values()):
        row, place = divmod(index, per_row)
        _strip(canvas, garden, path, strips_at[0] + place * STRIP_WIDTH, strips_at[1] + row * STRIP_HEIGHT)
    return canvas


def _trace(canvas: Canvas, paths: dict[int, Path], grid: Grid, middle: float) -> None:
    """Join each path's cards in its colour. Paths that share a step run side by side."""
    steps = [(species, step) for species, path in paths.items() for step in pairwise(path.spots)]
    sharing = Counter(step for __, step in steps)
    drawn: Counter[tuple[Spot, Spot]] = Counter()
    for species, step in steps:
        lane = min(13, (min(grid.size) - 6) // sharing[step])
        shift = (drawn[step] - (sharing[step] - 1) / 2) * lane
        drawn[step] += 1
        corners = (grid.corner(spot, middle, NAME_HEIGHT) for spot in step)
        ends = [(x + grid.size[0] / 2 + shift, y + grid.size[1] / 2 + shift) for x, y in corners]
        canvas.line(ends, tint(species), lane - 2)


def _strip(canvas: Canvas, garden: Garden, path: Path, x: float, y: float) -> None:
    width, height = min(42, (STRIP_WIDTH - 60) // len(path.spots) - 3), STRIP_HEIGHT - 6
    canvas.text(f"+{path.points}", x + 48, y + height / 2, theme.BODY, theme.GOLD, bold=True, align="right")
    for index, spot in enumerate(path.spots):
        canvas.put(
            cards.card(face(garden[spot], planted=True), width, height), x + 56 + index * (width + 3), y
        )
