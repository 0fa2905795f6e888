"""The ending: each bonus in turn, with everyone's count."""

from cogs.games.hoard.art import sign
from cogs.games.hoard.names import category_name, category_title
from rules.games.hoard.items import COLOURS, ERAS, POINTS
from rules.games.hoard.model import Move, View
from rules.games.hoard.scoring import Award, awards, totals
from ui.art import cards, icons, theme
from ui.art.canvas import Canvas
from ui.art.theme import INNER, MARGIN
from ui.look import Scene
from ui.words import clip, count, listed

ROW = 43
LABEL_WIDTH = 172
LONGEST_NAME = 14
"""Seventeen lines of names must fit in one message."""


def picture(scene: Scene[View, Move]) -> Canvas:
    given, canvas = awards(scene.view.revealed), Canvas()
    across = (INNER - LABEL_WIDTH) / len(scene.names)
    columns = [MARGIN + LABEL_WIDTH + across * (seat + 0.5) for seat in range(len(scene.names))]
    top = cards.heading(canvas, "The bonuses", "Items hoarded, and points won")
    for tag, x in zip(scene.tags, columns, strict=True):
        canvas.text(tag, x, top + 14, theme.BODY, bold=True, align="centre", fit=across - 6)
    top += 36
    for award in given:
        top += 10 * (award.category in (COLOURS[0], ERAS[0]))
        _row(canvas, award, columns, top)
        top += ROW
    canvas.text("Points", MARGIN + 8, top + 32, theme.LARGE, bold=True)
    for seat, ((points, _), x) in enumerate(zip(totals(given), columns, strict=True)):
        won = scene.won(seat)
        if won:
            canvas.icon(icons.CROWN, x - 27, top + 31, 30, theme.GOLD)
        colour = theme.GOLD if won else theme.CHALK
        canvas.text(str(points), x + 14 * won, top + 32, theme.TITLE, colour, bold=True, align="centre")
    return canvas


def _row(canvas: Canvas, award: Award, columns: list[float], top: float) -> None:
    middle, outright = top + 20, len(award.leaders) == 1
    canvas.box(MARGIN, top, INNER, 40, radius=8)
    canvas.put(sign(award.category, 34), MARGIN + 4, top + 3)
    canvas.text(category_title(award.category), MARGIN + 48, middle)
    for seat, (held, x) in enumerate(zip(award.counts, columns, strict=True)):
        if seat not in award.leaders:
            canvas.text(str(held) if held else "–", x - 18, middle, colour=theme.MUTED, align="centre")
            continue
        fill, ink = (theme.GOLD, theme.INK) if outright else (None, theme.CHALK)
        canvas.box(x - 42, top + 3, 84, 34, fill, radius=17, outline=theme.GOLD, stroke=2)
        canvas.text(str(held), x - 18, middle, colour=ink, bold=True, align="centre")
        canvas.text(f"+{award.points}", x + 18, middle, theme.SMALL, ink, align="centre")


def reveal(scene: Scene[View, Move]) -> list[str]:
    names = [clip(name, LONGEST_NAME) for name in scene.names]
    given, running = awards(scene.view.revealed), [0] * len(names)
    lines = [f"The bonuses, with the counts of {listed(names)} in that order:"]
    for award in given:
        for seat in award.leaders:
            running[seat] += award.points
        match award.leaders:
            case ():
                outcome = "nobody scores"
            case (seat,):
                outcome = f"{POINTS[award.category]} to {names[seat]}, now on {running[seat]}"
            case tied:
                everyone = "both" if len(names) == 2 else "everyone"
                sharers = everyone if len(tied) == len(names) else listed(names[seat] for seat in tied)
                outcome = f"a tie, {award.points} each to {sharers}"
        lines.append(f"{category_title(award.category)} {'–'.join(map(str, award.counts))}: {outcome}.")
    merits = totals(given)
    level = [seat for seat, points in enumerate(running) if points == max(running)]
    if len(level) > 1:
        wins = listed(f"{names[seat]} {merits[seat][1]}" for seat in level)
        lines.append(f"Level on points. Bonuses won outright break the tie: {wins}.")
    return lines


def describe(scene: Scene[View, Move]) -> list[str]:
    given, lines = awards(scene.view.revealed), []
    for seat, name in enumerate(scene.names):
        won = [category_name(award.category) for award in given if award.leaders == (seat,)]
        ties = sum(seat in award.leaders for award in given) - len(won)
        tied = f", and tied for {count(ties, 'bonus', 'bonuses')}" if ties else ""
        lines.append(f"{name} won {listed(won, 'no bonus outright')}{tied}.")
    return lines
