"""How a round of 13 Heroes was scored, how the match was won, and the others placed."""

from cogs.games.heroes.faces import CHIP_WIDTH, chip
from cogs.games.heroes.names import HeroesScene, card_names
from rules.games.heroes.cards import best_number, unpack
from rules.games.heroes.model import RoundEnded
from rules.games.heroes.words import _
from ui.art import cards, theme
from ui.art.canvas import Canvas
from ui.story import Moment
from ui.words import listed

ROW, NAME_WIDTH, CHIPS_ACROSS = 44, 130, 5


def verdict(scene: HeroesScene) -> str:
    """Why the winner won. The cards may have favoured someone who left."""
    table = scene.view.table
    sizes = list(map(table.total, range(table.players))) if table.scores else scene.view.hand_sizes
    if not any(scene.won(seat) and size == min(sizes) for seat, size in enumerate(sizes)):
        return _("Best of those who stayed")
    if table.scores:
        return _("Fewest cards over all rounds")
    return _("Out of turns: fewest cards wins") if all(sizes) else _("First with an empty hand")


def ending(scene: HeroesScene) -> list[str]:
    view, low = scene.view, scene.view.table.low
    marks = [(view.table.total(seat), size) for seat, size in enumerate(view.hand_sizes)]
    tied = sorted(
        (mark, best_number(hand, low) * (1 if low else -1), name)
        for name, hand, mark in zip(scene.names, view.shown, marks, strict=True)
        if marks.count(mark) > 1
    )
    lines = _rounds(scene) if view.table.scores else [_("Places go by the fewest cards left.")]
    if bests := listed((f"{name} {abs(best)}" for __, best, name in tied), "", ","):
        lines.append(
            _("Ties go to the lowest card, as low is strong: {players}.", players=bests)
            if low
            else _("Ties go to the highest card: {players}.", players=bests)
        )
    return lines


def _rounds(scene: HeroesScene) -> list[str]:
    table = scene.view.table
    lines = [
        _(
            "{name}, round by round: {sum} = {total}",
            name=name,
            sum=" + ".join(str(left[seat]) for left in table.scores),
            total=table.total(seat),
        )
        for seat, name in enumerate(scene.names)
    ]
    if len(set(map(table.total, range(table.players)))) < table.players:
        lines.append(_("Equal totals are placed by the last round."))
    return lines


def _sum(ended: RoundEnded, seat: int) -> str:
    left, total = ended.hands[seat].bit_count(), ended.totals[seat]
    return f"{total - left} + {left} = {total}"


def moment(ended: RoundEnded, scene: HeroesScene) -> Moment:
    canvas, words = Canvas(), [_("Round {round} ended. Each card left counts 1.", round=ended.round)]
    y, x = (
        cards.heading(canvas, _("Round {round} ended", round=ended.round), _("Each card left counts 1")),
        theme.MARGIN + NAME_WIDTH,
    )
    for seat, hand in enumerate(ended.hands):
        words.append(
            _(
                "{name} was left with {cards}: {sum}.",
                name=scene.names[seat],
                cards=card_names(hand),
                sum=_sum(ended, seat),
            )
            if hand
            else _("{name} was left with no cards: {sum}.", name=scene.names[seat], sum=_sum(ended, seat))
        )
        canvas.text(scene.tags[seat], theme.MARGIN, y + 19, bold=True, fit=NAME_WIDTH - 8)
        canvas.text(
            _sum(ended, seat),
            canvas.width - theme.MARGIN,
            y + 19,
            colour=theme.GOLD,
            bold=True,
            align="right",
        )
        if not hand:
            canvas.text(
                _("No cards left"), x, y + 19, theme.SMALL, theme.MUTED, fit=CHIPS_ACROSS * CHIP_WIDTH
            )
        for place, card in enumerate(unpack(hand)):
            line, column = divmod(place, CHIPS_ACROSS)
            canvas.put(chip(card), x + column * (CHIP_WIDTH + 4), y + line * ROW)
        y += ROW * (1 + max(hand.bit_count() - 1, 0) // CHIPS_ACROSS)
    return Moment(canvas, words)
