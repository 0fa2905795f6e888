"""How a round of Sluff Off! was scored, and the match."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.games.sluffoff import faces
from cogs.games.sluffoff.describe import describe_last_trick
from cogs.games.sluffoff.names import Shown, chip_list, points
from cogs.games.sluffoff.pictures import RIGHT, draw_last_trick
from rules.games.sluffoff.chips import COSTS
from rules.games.sluffoff.model import BLACK, SUITS, WHITE, Scored
from rules.games.sluffoff.words import _
from ui.art import cards, theme
from ui.art.canvas import Canvas
from ui.story import Moment
from ui.words import listed, signed

ROW, CHIP, COST_WIDTH = 40, 32, 58
CHIPS_LEFT, CHIPS_WIDTH = 180, 336
ENDING = _.later("Each round's score is the cost of the chips that were left over.")


class Term(NamedTuple):
    """The chips of one price that a seat was left with."""

    held: Sequence[int]
    each: int

    @property
    def cost(self) -> int:
        return sum(self.held) * self.each


def _terms(scored: Scored, seat: int) -> list[Term]:
    terms = [
        Term(
            [number * (kind in kinds) for kind, number in enumerate(scored.chips[seat])],
            1 if seat == scored.sluffer else COSTS[kinds[0]],
        )
        for kinds in (SUITS, [BLACK], [WHITE])
    ]
    return [term for term in terms if term.cost]


def _draw_terms(canvas: Canvas, terms: Sequence[Term], y: float) -> float:
    """Many chips overlap. Returns the `x` after them."""
    further = sum(sum(term.held) - 1 for term in terms)
    across = min(CHIP + 2, (CHIPS_WIDTH - len(terms) * (CHIP + COST_WIDTH)) / max(further, 1))
    x = float(CHIPS_LEFT)
    for term in terms:
        kinds = [kind for kind, number in enumerate(term.held) for __ in range(number)]
        for index, kind in enumerate(kinds):
            canvas.put(faces.chip(kind, CHIP), x + index * across, y - CHIP / 2)
        x += (len(kinds) - 1) * across + CHIP
        canvas.text(points(term.cost), x + 5, y)
        x += COST_WIDTH
    return x


def _picture(scored: Scored, scene: Shown) -> Canvas:
    table, canvas = scene.view.table, Canvas()
    # Translators: in a picture; about 42 letters.
    prices = _("Chips left: colour −2, black −3, white −4")
    top = cards.heading(canvas, _("Round {round} ended", round=scored.round), prices)
    for seat, tag in enumerate(scene.tags):
        y, terms = top + 16 + seat * ROW, _terms(scored, seat)
        canvas.text(tag, theme.MARGIN, y, bold=True, fit=CHIPS_LEFT - theme.MARGIN - 8)
        x = _draw_terms(canvas, terms, y)
        right = RIGHT if scene.result else RIGHT - 106  # the final table has the totals
        room = right - 48 - x
        if seat == scored.sluffer:
            canvas.text(
                # Translators: in a picture; about 22 letters.
                _("Sluffer: −1 each") if terms else _("Sluffer: no chips left"),
                x - 12 * bool(terms),
                y,
                theme.SMALL,
                theme.MUTED,
                fit=room,
            )
        elif not terms:
            canvas.text(_("No chips left"), x, y, theme.SMALL, theme.MUTED, fit=room)
        canvas.text(
            points(scored.penalties[seat]), right, y, theme.LARGE, theme.GOLD, bold=True, align="right"
        )
        if not scene.result:
            # Translators: in a picture; about 6 letters and the score.
            total = _("total {score}", score=signed(table.scores[seat]))
            canvas.text(total, RIGHT, y, theme.SMALL, theme.MUTED, align="right", fit=100)
    assert table.last
    draw_last_trick(canvas, scene, table.last, scored.round, top + table.players * ROW + 2)
    return canvas


def _account(scored: Scored, scene: Shown, seat: int) -> str:
    name, score = scene.names[seat], points(scored.penalties[seat])
    total = signed(scene.view.table.scores[seat])
    if seat == scored.sluffer:
        return _.plural(
            "{name}, the Sluffer, was left with {number} black chip at −1 each: "
            "{score}, for a total of {total}.",
            "{name}, the Sluffer, was left with {number} black chips at −1 each: "
            "{score}, for a total of {total}.",
            scored.chips[seat][BLACK],
            name=name,
            score=score,
            total=total,
        )
    if not (terms := _terms(scored, seat)):
        return _(
            "{name} was left with no chips: {score}, for a total of {total}.",
            name=name,
            score=score,
            total=total,
        )
    # Translators: such as "1 blue and 1 red at -2 each".
    left = listed(
        _("{chips} at {points} each", chips=chip_list(term.held), points=points(term.each)) for term in terms
    )
    # Translators: {chips} is such as "2 red at -2 each and 1 black at -3 each".
    return _(
        "{name} was left with {chips}: {score}, for a total of {total}.",
        name=name,
        chips=left,
        score=score,
        total=total,
    )


def moment(scored: Scored, scene: Shown) -> Moment:
    """`scene` is just after the round, when the table still has its last trick."""
    last = scene.view.table.last
    assert last
    accounts = (_account(scored, scene, seat) for seat in range(len(scene.names)))
    return Moment(
        _picture(scored, scene),
        [_("Round {round} ended.", round=scored.round), *accounts, describe_last_trick(last, scene.names)],
    )
