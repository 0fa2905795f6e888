"""How a round of DNUP was scored, and the match."""

from cogs.games.dnup.describe import area_title
from cogs.games.dnup.faces import value_sprite
from cogs.games.dnup.names import DnupScene, holding, prize, values
from rules.games.dnup.deck import ACTIVE
from rules.games.dnup.model import RoundEnded, Table
from ui.art import cards, theme
from ui.art.canvas import Canvas
from ui.art.theme import INNER, MARGIN
from ui.story import Moment
from ui.words import capital, count

ROW, NAME_WIDTH, FATE_WIDTH, SUM_WIDTH = 44, 140, 156, 120
SETS_WIDTH, SET_GAP = INNER - NAME_WIDTH - FATE_WIDTH - SUM_WIDTH, 12
LABEL_WIDTH = 50


def _sum(table: Table, seat: int) -> str:
    gain, total = prize(table, table.out, seat), table.totals[seat]
    return f"{total - gain} + {gain} = {total}"


def _rule(ended: RoundEnded) -> str:
    if any(ended.hand_sizes[seat] for seat in ended.table.out):
        return "Stopped: the fewest cards score"
    return "First out takes the round" if ended.table.duel else "First out scores 2, and second 1"


def _picture(ended: RoundEnded, scene: DnupScene) -> Canvas:
    table, canvas = ended.table, Canvas()
    top = cards.heading(canvas, f"Round {table.round} ended", _rule(ended))
    for seat, held in enumerate(ended.hand_sizes):
        y, x = top + seat * ROW, MARGIN + NAME_WIDTH
        canvas.text(scene.tags[seat], MARGIN, y + 20, bold=True, fit=NAME_WIDTH - 8)
        sets = [each for area, each in enumerate(table.sets) if each and table.owner(area) == seat]
        step = min(40, (SETS_WIDTH - SET_GAP * len(sets)) // max(sum(map(len, sets)), 1))
        if sets and step * sum(map(len, sets)) + SET_GAP * len(sets) + LABEL_WIDTH <= SETS_WIDTH:
            canvas.text("Sets" if len(sets) > 1 else "Set", x, y + 20, theme.SMALL, theme.MUTED)
            x += LABEL_WIDTH
        for each in sets:
            for card in each:
                canvas.put(value_sprite(ACTIVE[card], step - 2, ROW - 4), x, y)
                x += step
            x += SET_GAP
        if not sets:
            canvas.text("No set", x, y + 20, theme.SMALL, theme.mix(theme.MUTED, theme.FELT, 0.35))
        fate = f"{count(held, 'card')} in hand" if held else capital(holding(table, seat, 0))
        ink = theme.GOLD if seat in table.out else theme.MUTED
        canvas.text(fate, MARGIN + NAME_WIDTH + SETS_WIDTH, y + 20, theme.SMALL, ink)
        canvas.text(_sum(table, seat), canvas.width - MARGIN, y + 20, colour=ink, bold=True, align="right")
    return canvas


def moment(ended: RoundEnded, scene: DnupScene) -> Moment:
    table = ended.table
    words = [f"Round {table.round} ended. {_rule(ended)}."]
    for seat, (name, held) in enumerate(zip(scene.names, ended.hand_sizes, strict=True)):
        if held:
            words.append(f"{name} had {count(held, 'card')} left: {_sum(table, seat)}.")
        else:
            words.append(f"{name} was {holding(table, seat, 0)}: {_sum(table, seat)}.")
    words += [
        f"{area_title(table, area, scene.names)} had {values(each)}."
        for area, each in enumerate(table.sets)
        if each
    ]
    return Moment(_picture(ended, scene), words)


def ending(scene: DnupScene) -> list[str]:
    table = scene.view.table
    places = scene.result.places if scene.result else range(len(scene.names))
    lines = [
        f"{name}, by round: {' + '.join(str(prize(table, out, seat)) for out in table.history)} = {total}"
        for seat, name in sorted(enumerate(scene.names), key=lambda each: places[each[0]])
        if (total := table.totals[seat])
    ]
    first, *others = table.out
    tied = [seat for seat in others if table.totals[seat] == table.totals[first] == max(table.totals)]
    if tied and scene.won(first):
        lines.append(f"{scene.names[first]} wins the tie, for going out first in the last round.")
    return lines
