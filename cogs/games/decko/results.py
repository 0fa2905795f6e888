"""How a hand of DECKO was settled, and the match."""

from collections.abc import Sequence

from cogs.games.decko import faces
from cogs.games.decko.names import DeckoScene, called, labels, with_designs
from cogs.games.decko.pictures import MINI, RIGHT, WIDE, draw_row
from cogs.poker import card_labels, card_names, showdown_names
from rules.games.decko.model import Outcome, Settled, Shown
from rules.games.decko.powers import decisive, holding, perks_of, specials_in
from rules.games.decko.words import _
from ui.art import fonts, theme
from ui.art.canvas import Canvas
from ui.art.theme import MARGIN, SMALL
from ui.story import Moment
from ui.words import capital, listed, sentences, signed

NAME_WIDTH, LINE = 130, 25
# For one winner, and for several.
_ONLY_POT = _.later("{name} took the pot of {chips}."), _.later("{names} split the pot of {chips}.")
_MAIN_POT = _.later("{name} took the main pot of {chips}."), _.later("{names} split the main pot of {chips}.")
_SIDE_POT = _.later("{name} took a side pot of {chips}."), _.later("{names} split a side pot of {chips}.")


def _helpers(outcome: Outcome, shown: Shown) -> list[str]:
    """The designs that changed a hand, or broke a tie for it."""
    names = decisive(shown, outcome.board)
    tied = [other for other in outcome.shown if other.strength == shown.strength]
    if outcome.winner(shown.seat) and not all(holding(each.jokers, each.cards).wins_ties for each in tied):
        names += [name for name in shown.jokers + specials_in(shown.cards) if perks_of((name,)).wins_ties][:1]
    return names


def hand_names(outcome: Outcome) -> dict[int, str]:
    """By seat: each hand shown, with the kicker that decided and the abilities that changed it."""
    names = showdown_names([shown.strength for shown in outcome.shown])
    return {
        shown.seat: with_designs(name, _helpers(outcome, shown))
        for shown, name in zip(outcome.shown, names, strict=True)
    }


def showing(shown: Shown, name: str, hand: str) -> str:
    held = labels(shown.cards[::-1])
    if shown.river:
        return _(
            "{name} showed {cards}, and an own river of {river}: {hand}.",
            name=name,
            cards=held,
            river=card_labels(shown.river),
            hand=hand,
        )
    return _("{name} showed {cards}: {hand}.", name=name, cards=held, hand=hand)


def pot_lines(outcome: Outcome, dealer: int, names: Sequence[str]) -> list[str]:
    """Who had each pot, unless one player had them all."""
    if sum(map(bool, outcome.won)) == 1:
        return []
    lines = []
    for index, (chips, seats) in enumerate(outcome.pots):
        took, split = _SIDE_POT if index else _MAIN_POT if len(outcome.pots) > 1 else _ONLY_POT
        winners = [names[seat] for seat in sorted(seats, key=lambda seat: (seat - dealer - 1) % len(names))]
        if len(winners) == 1:
            lines.append(_(took, name=winners[0], chips=chips))
            continue
        lines.append(_(split, names=listed(winners), chips=chips))
        if odd := winners[: chips % len(winners)]:
            lines.append(
                _("The odd chip went to {name}.", name=odd[0])
                if len(odd) == 1
                else _("The odd chips went to {names}.", names=listed(odd))
            )
    return lines


def _sum(start: int, terms: Sequence[tuple[int, str]]) -> list[str]:
    """In parts, between which a line may break."""
    parts = [f"{'−' if chips < 0 else '+'} {abs(chips)} {what}" for chips, what in terms if chips]
    return [str(start), *parts, f"= {signed(start + sum(chips for chips, __ in terms)).lstrip('+')}"]


def _account(settled: Settled, seat: int) -> list[str]:
    paid = [each for each in (*settled.refunds, *settled.outcome.earnings) if each.seat == seat]
    terms = [
        # Translators: the labels of a sum of chips, as in "100 - 6 staked + 2 uncalled + 12 won = 108".
        (-settled.staked[seat], _.within("after a number of chips, in a sum", "staked")),
        (settled.returned[seat], _.within("after a number of chips, in a sum", "uncalled")),
        (settled.outcome.won[seat], _.within("after a number of chips, in a sum", "won")),
        *((each.chips, called(each.design)) for each in paid),
    ]
    return _sum(settled.chips[seat] - sum(chips for chips, __ in terms), terms)


def _lines(parts: Sequence[str], width: int) -> list[str]:
    lines = [parts[0]]
    for part in parts[1:]:
        if fonts.text_width(f"{lines[-1]} {part}", SMALL) <= width:
            lines[-1] += f" {part}"
        else:
            lines.append(part)
    return lines


def _draw_seat(canvas: Canvas, settled: Settled, seat: int, name: str, hand: str, top: float) -> float:
    """A name, the hand over its sum, and the cards. Returns the `y` below."""
    outcome, left = settled.outcome, MARGIN + NAME_WIDTH
    colour = theme.GOLD if outcome.winner(seat) else theme.CHALK if hand else theme.MUTED
    held = [
        card for shown in outcome.shown if shown.seat == seat for card in (*shown.cards[::-1], *shown.river)
    ]
    cards_left = RIGHT + 3 - len(held) * (WIDE[0] + 3)
    width, account = cards_left - left - 8, _account(settled, seat)
    if hand:
        lines = [(line, True) for line in fonts.wrapped(capital(hand), width, SMALL, True, most=2)]
    else:
        lines, account = [], [_("Did not show:") if outcome.winner(seat) else _("Folded:"), *account]
    lines += [(line, False) for line in _lines(account, width)]
    canvas.box(MARGIN, top, theme.INNER, 2, theme.RAISED, radius=0)
    canvas.text(name, MARGIN, top + 19, colour=colour, bold=True, fit=NAME_WIDTH - 8)
    for index, (line, bold) in enumerate(lines):
        canvas.text(line, left, top + 19 + index * LINE, SMALL, colour, bold=bold, fit=width)
    draw_row(canvas, [faces.card(card, *WIDE) for card in held], cards_left, top + 9, gap=3)
    return top + 11 + len(lines) * LINE


def _picture(settled: Settled, tags: Sequence[str]) -> Canvas:
    outcome, canvas = settled.outcome, Canvas()
    # Translators: in a picture; about 20 letters.
    ended = _("Round {round} ended", round=outcome.round)
    canvas.text(ended, MARGIN, MARGIN + 17, theme.LARGE, bold=True, fit=272)
    board = [faces.card(card, *MINI) for card in outcome.board]
    draw_row(canvas, board, RIGHT + 4 - len(board) * (MINI[0] + 4), MARGIN - 4, gap=4)
    # Translators: in a picture; about 10 letters.
    pot = _("Pot {chips}", chips=sum(outcome.won))
    canvas.text(pot, MARGIN + 340, MARGIN + 18, colour=theme.GOLD, bold=True, align="centre", fit=124)
    top: float = canvas.bottom + 6
    hands = hand_names(outcome)
    for seat, tag in enumerate(tags):
        top = _draw_seat(canvas, settled, seat, tag, hands.get(seat, ""), top)
    if notes := pot_lines(outcome, settled.dealer, tags):
        canvas.paragraph(sentences(*notes), MARGIN, top + 2, theme.INNER, most=len(notes))
    return canvas


def moment(settled: Settled, scene: DeckoScene) -> Moment:
    outcome, names, hands = settled.outcome, scene.names, hand_names(settled.outcome)
    words = [
        _("Round {round} ended, with a pot of {chips}.", round=outcome.round, chips=sum(outcome.won)),
        _("The board: {cards}.", cards=card_names(outcome.board)),
        *(showing(shown, names[shown.seat], hands[shown.seat]) for shown in outcome.shown),
        *pot_lines(outcome, settled.dealer, names),
    ]
    for seat, name in enumerate(names):
        account, folded = " ".join(_account(settled, seat)), seat not in hands and not outcome.winner(seat)
        words.append(
            _("{name} folded: {sum}.", name=name, sum=account)
            if folded
            else _("{name}: {sum}.", name=name, sum=account)
        )
    return Moment(_picture(settled, scene.tags), words)


def ending(scene: DeckoScene) -> list[str]:
    lines, start = [], scene.view.table.edition.starting_chips
    for name, player in zip(scene.names, scene.view.table.seats, strict=True):
        poker = player.score - start - player.earned + player.spent
        terms = [
            (poker, _.within("after a number of chips, in a sum", "poker")),
            (player.earned, _.within("after a number of chips, in a sum", "abilities")),
            (-player.spent, _.within("after a number of chips, in a sum", "shop")),
        ]
        lines.append(f"{name}: {' '.join(_sum(start, terms))}")
    return lines
