"""How a round of Penguin was scored, and the match."""

from collections.abc import Sequence

from cogs.games.penguin import pictures
from cogs.games.penguin.describe import describe_pyramid
from cogs.games.penguin.faces import face
from cogs.games.penguin.names import card_name
from rules.games.penguin.model import Card, Place, RoundEnded, View
from rules.games.penguin.words import _
from ui.art import cards, theme
from ui.art.canvas import Canvas
from ui.look import Scene
from ui.story import Moment
from ui.words import listed, signed

ROW, NAME_WIDTH, SUM_WIDTH = 46, 130, 150


def _sum(ended: RoundEnded, seat: int) -> str:
    change, total = ended.table.history[-1][seat], ended.table.totals[seat]
    return f"{total - change} {'−' if change < 0 else '+'} {abs(change)} = {total}"


def _picture(ended: RoundEnded, scene: Scene[View, Place]) -> Canvas:
    table, canvas = ended.table, Canvas()
    cost = _("1 a card left; up to 2 off for none") if table.party else _("Each card left costs its number")
    top = cards.heading(canvas, _("Round {round} ended", round=table.round), cost)
    if not scene.result:  # the last pyramid is still on the table
        top = pictures.draw_pyramid(canvas, table, {}, top, (64, 44), 320) + 6
    for seat, hand in enumerate(ended.hands):
        y = top + seat * ROW
        canvas.text(scene.tags[seat], theme.MARGIN, y + 20, bold=True, fit=NAME_WIDTH - 8)
        step = min(44 if table.party else 62, (theme.INNER - NAME_WIDTH - SUM_WIDTH) // max(len(hand), 1))
        for index, card in enumerate(hand):
            canvas.put(cards.card(face(card), step - 3, ROW - 4), theme.MARGIN + NAME_WIDTH + index * step, y)
        if not hand:
            canvas.text(
                _("No cards left"), theme.MARGIN + NAME_WIDTH, y + 20, theme.SMALL, theme.MUTED, fit=300
            )
        canvas.text(
            _sum(ended, seat),
            canvas.width - theme.MARGIN,
            y + 20,
            colour=theme.GOLD,
            bold=True,
            align="right",
        )
    return canvas


def _left(name: str, hand: Sequence[Card], total: str) -> str:
    if not hand:
        return _("{name} was left with no cards: {sum}.", name=name, sum=total)
    return _("{name} was left with {cards}: {sum}.", name=name, cards=listed(map(card_name, hand)), sum=total)


def moment(ended: RoundEnded, scene: Scene[View, Place]) -> Moment:
    sums = [_left(name, ended.hands[seat], _sum(ended, seat)) for seat, name in enumerate(scene.names)]
    return Moment(
        _picture(ended, scene),
        [_("Round {round} ended.", round=ended.table.round), *sums, *describe_pyramid(ended.table)],
    )


def ending(scene: Scene[View, Place]) -> list[str]:
    table = scene.view.table
    return [
        _(
            "{name}, round by round: {scores} = {total}",
            name=name,
            scores=listed((signed(points[seat]) for points in table.history), last=","),
            total=table.totals[seat],
        )
        for seat, name in enumerate(scene.names)
    ]
