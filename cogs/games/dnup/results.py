"""How a round of DNUP was scored, and the match."""

from cogs.games.dnup.describe import area_title, stopped
from cogs.games.dnup.faces import value_sprite
from cogs.games.dnup.names import DnupScene, holding, prize, values
from rules.games.dnup.deck import ACTIVE
from rules.games.dnup.model import RoundEnded, Table
from rules.games.dnup.words import _
from ui.art import cards, theme
from ui.art.canvas import Canvas
from ui.art.theme import INNER, MARGIN
from ui.story import Moment
from ui.words import capital, ordinal, sentences

ROW, NAME_WIDTH, FATE_WIDTH, SUM_WIDTH = 44, 140, 156, 120
SETS_WIDTH, SET_GAP = INNER - NAME_WIDTH - FATE_WIDTH - SUM_WIDTH, 12
LABEL_WIDTH = 50


def _sum(table: Table, seat: int) -> str:
    gain, total = prize(table, table.out, seat), table.totals[seat]
    return f"{total - gain} + {gain} = {total}"


def _title(table: Table) -> str:
    return _("Round {round} ended", round=table.round)


def _rule(ended: RoundEnded) -> str:
    if any(ended.hand_sizes[seat] for seat in ended.table.out):
        return _("Stopped: the fewest cards score")
    return _("First out takes the round") if ended.table.duel else _("First out scores 2, and second 1")


def _picture(ended: RoundEnded, scene: DnupScene) -> Canvas:
    table, canvas = ended.table, Canvas()
    top = cards.heading(canvas, _title(table), _rule(ended))
    for seat, held in enumerate(ended.hand_sizes):
        y, x = top + seat * ROW, MARGIN + NAME_WIDTH
        canvas.text(scene.tags[seat], MARGIN, y + 20, bold=True, fit=NAME_WIDTH - 8)
        sets = [each for area, each in enumerate(table.sets) if each and table.owner(area) == seat]
        step = min(40, (SETS_WIDTH - SET_GAP * len(sets)) // max(sum(map(len, sets)), 1))
        if sets and step * sum(map(len, sets)) + SET_GAP * len(sets) + LABEL_WIDTH <= SETS_WIDTH:
            # Translators: a label for cards on the table, in a picture; about 6 letters.
            label = _("Sets") if len(sets) > 1 else _("Set")
            canvas.text(label, x, y + 20, theme.SMALL, theme.MUTED, fit=LABEL_WIDTH - 4)
            x += LABEL_WIDTH
        for each in sets:
            for card in each:
                canvas.put(value_sprite(ACTIVE[card], step - 2, ROW - 4), x, y)
                x += step
            x += SET_GAP
        if not sets:
            canvas.text(
                _("No set"),
                x,
                y + 20,
                theme.SMALL,
                theme.mix(theme.MUTED, theme.FELT, 0.35),
                fit=SETS_WIDTH - 8,
            )
        if held:
            # Translators: in a picture; about 18 letters.
            fate = _.plural("{number} card in hand", "{number} cards in hand", held)
        else:
            fate = capital(holding(table, seat, 0))
        ink = theme.GOLD if seat in table.out else theme.MUTED
        canvas.text(fate, MARGIN + NAME_WIDTH + SETS_WIDTH, y + 20, theme.SMALL, ink, fit=FATE_WIDTH)
        canvas.text(_sum(table, seat), canvas.width - MARGIN, y + 20, colour=ink, bold=True, align="right")
    return canvas


def moment(ended: RoundEnded, scene: DnupScene) -> Moment:
    table = ended.table
    words = [sentences(stopped(_title(table)), stopped(_rule(ended)))]
    for seat, (name, held) in enumerate(zip(scene.names, ended.hand_sizes, strict=True)):
        total = _sum(table, seat)
        if held:
            # Translators: {sum} is the score, as in "1 + 2 = 3".
            line = _.plural(
                "{name} had {number} card left: {sum}.",
                "{name} had {number} cards left: {sum}.",
                held,
                name=name,
                sum=total,
            )
        elif table.duel:
            line = _("{name} was out: {sum}.", name=name, sum=total)
        else:
            line = _(
                "{name} was out {place}: {sum}.",
                name=name,
                place=ordinal(table.out.index(seat) + 1),
                sum=total,
            )
        words.append(line)
    words += [
        _("{area} had {cards}.", area=area_title(table, area, scene.names), cards=values(each))
        for area, each in enumerate(table.sets)
        if each
    ]
    return Moment(_picture(ended, scene), words)


def ending(scene: DnupScene) -> list[str]:
    table = scene.view.table
    places = scene.result.places if scene.result else range(len(scene.names))
    lines = [
        _(
            "{name}, by round: {scores} = {total}",
            name=name,
            scores=" + ".join(str(prize(table, out, seat)) for out in table.history),
            total=total,
        )
        for seat, name in sorted(enumerate(scene.names), key=lambda each: places[each[0]])
        if (total := table.totals[seat])
    ]
    first, *others = table.out
    tied = [seat for seat in others if table.totals[seat] == table.totals[first] == max(table.totals)]
    if tied and scene.won(first):
        lines.append(
            _("{name} wins the tie, for going out first in the last round.", name=scene.names[first])
        )
    return lines
