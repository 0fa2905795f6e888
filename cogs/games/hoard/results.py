"""The ending: each bonus in turn, with everyone's count."""

from itertools import pairwise

from cogs.games.hoard.faces import sign
from cogs.games.hoard.names import category_title
from rules.games.hoard.items import COLOURS, ERAS
from rules.games.hoard.model import Move, View
from rules.games.hoard.scoring import Award, awards, totals
from rules.games.hoard.words import _
from ui.art import cards, icons, theme
from ui.art.canvas import Canvas
from ui.art.theme import INNER, MARGIN
from ui.look import Scene

ROW = 39
LABEL_WIDTH = 140
SCORING = _.later("The most of a kind scores 3, and of a colour or an era 4. Tied leaders get 1 each.")


def picture(scene: Scene[View, Move]) -> Canvas:
    given, canvas = awards(scene.view.revealed), Canvas()
    across = (INNER - LABEL_WIDTH) / len(scene.names)
    columns = [MARGIN + LABEL_WIDTH + across * (seat + 0.5) for seat in range(len(scene.names))]
    top = cards.heading(canvas, _("The bonuses"), _("Items hoarded, and points won"))
    for tag, x in zip(scene.tags, columns, strict=True):
        canvas.text(tag, x, top + 14, theme.BODY, bold=True, align="centre", fit=across - 4)
    top += 36
    for award in given:
        top += 10 * (award.category in (COLOURS[0], ERAS[0]))
        _row(canvas, award, columns, top)
        top += ROW
    canvas.text(_("Points"), MARGIN + 8, top + 32, theme.LARGE, bold=True, fit=LABEL_WIDTH - 12)
    for seat, ((points, __), x) in enumerate(zip(totals(given), columns, strict=True)):
        won = scene.won(seat)
        if won:
            canvas.icon(icons.CROWN, x - 27, top + 31, 30, theme.GOLD)
        colour = theme.GOLD if won else theme.CHALK
        canvas.text(str(points), x + 14 * won, top + 32, theme.TITLE, colour, bold=True, align="centre")
    return canvas


def _row(canvas: Canvas, award: Award, columns: list[float], top: float) -> None:
    middle, outright = top + 18, len(award.leaders) == 1
    canvas.box(MARGIN, top, INNER, 36, radius=8)
    canvas.put(sign(award.category, 34), MARGIN + 4, top + 1)
    canvas.text(category_title(award.category), MARGIN + 48, middle, fit=columns[0] - 46 - MARGIN - 48)
    for seat, (held, x) in enumerate(zip(award.counts, columns, strict=True)):
        if seat not in award.leaders:
            canvas.text(str(held) if held else "–", x - 18, middle, colour=theme.MUTED, align="centre")
            continue
        fill, ink = (theme.GOLD, theme.INK) if outright else (None, theme.CHALK)
        canvas.box(x - 42, top + 1, 84, 34, fill, radius=17, outline=theme.GOLD, stroke=2)
        canvas.text(str(held), x - 18, middle, colour=ink, bold=True, align="centre")
        canvas.text(f"+{award.points}", x + 18, middle, theme.SMALL, ink, align="centre")


def ending(scene: Scene[View, Move]) -> list[str]:
    """Only what the picture leaves out: the rule behind its points, and how level scores were parted."""
    assert scene.result
    places, merits, lines = scene.result.places, totals(awards(scene.view.revealed)), [_(SCORING)]
    for upper, lower in pairwise(sorted(range(len(places)), key=places.__getitem__)):
        (points, more), (other, fewer) = merits[upper], merits[lower]
        first, second, shared = scene.names[upper], scene.names[lower], places[upper] == places[lower]
        # Someone who left is placed last, whatever their bonuses.
        if points == other and more > fewer and not shared:
            lines.append(
                _(
                    "{name} is ahead of {rival} on bonuses won outright, {more} to {fewer}.",
                    name=first,
                    rival=second,
                    more=more,
                    fewer=fewer,
                )
            )
        elif points == other and more == fewer and shared:
            lines.append(
                _("{name} and {rival} are level on bonuses won outright too.", name=first, rival=second)
            )
    return lines
