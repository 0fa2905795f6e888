"""What happened in DECKO."""

from collections.abc import Sequence
from typing import TypeAlias

from cogs.games.decko.names import (
    DeckoScene,
    board_piece,
    called,
    deck_piece,
    glimpse_piece,
    joker_piece,
    label,
    labels,
    shop_piece,
    status_piece,
    title,
)
from cogs.games.decko.results import hand_names, pot_lines, showing
from cogs.poker import card_label, card_labels
from rules.games.decko.dealing import removed
from rules.games.decko.designs import SPECIAL_CARDS
from rules.games.decko.model import (
    ROUNDS,
    Acted,
    Action,
    Began,
    Burnt,
    Buy,
    Dealt,
    Earning,
    Ended,
    Event,
    Folded,
    Grew,
    Kept,
    Move,
    Outcome,
    Phase,
    Settled,
    Table,
    Take,
    View,
)
from rules.games.decko.words import _
from rules.words import said
from ui.look import Passage
from ui.story import Told, Weight
from ui.words import listed, sentences

DeckoPassage: TypeAlias = Passage[View, Move]

_ACTIONS = {
    Action.CHECK: _.later("{name} checked."),
    Action.CALL: _.later("{name} called {chips}."),
    Action.BET: _.later("{name} bet {chips}."),
    Action.RAISE: _.later("{name} raised to {chips}."),
}
_ALL_IN = {
    Action.CALL: _.later("{name} called {chips}, all in."),
    Action.BET: _.later("{name} bet {chips}, all in."),
    Action.RAISE: _.later("{name} raised to {chips}, all in."),
}
# Naming the street keeps the checks of one from being counted with the next's.
_TOGETHER = {
    (Action.CHECK, 0): _.later("{names} checked before the flop."),
    (Action.CHECK, 3): _.later("{names} checked on the flop."),
    (Action.CHECK, 4): _.later("{names} checked on the turn."),
    (Action.CHECK, 5): _.later("{names} checked on the river."),
    (Action.CALL, 0): _.later("{names} called before the flop."),
    (Action.CALL, 3): _.later("{names} called on the flop."),
    (Action.CALL, 4): _.later("{names} called on the turn."),
    (Action.CALL, 5): _.later("{names} called on the river."),
}
_DEALT = {
    3: _.later("The flop: {cards}."),
    4: _.later("The turn: {cards}."),
    5: _.later("The river: {cards}."),
}


def _paid(earnings: Sequence[Earning], names: Sequence[str], weight: Weight = Weight.ROUTINE) -> list[Told]:
    by_seat: dict[int, list[str]] = {}
    for each in earnings:
        # Translators: chips that a card paid, as in "Ada took 3 from Blush and 6 from Cupid."
        by_seat.setdefault(each.seat, []).append(
            _("{chips} from {card}", chips=each.chips, card=called(each.design))
        )
    return [
        Told(_("{name} took {earnings}.", name=names[seat], earnings=listed(sums)), weight, seat)
        for seat, sums in by_seat.items()
    ]


def _lines(event: Event, names: Sequence[str], table: Table) -> list[Told]:
    """For a spectator."""
    round_number, antes = table.round, table.edition.antes
    match event:
        case Began(number, loans, earnings):
            lent = [
                Told(_("The bank lent {name} {chips}.", name=names[seat], chips=loan), Weight.NOTABLE)
                for seat, loan in enumerate(loans)
                if loan
            ]
            ante = antes[number - 1]
            if number > 1 and antes[number - 2] < ante:
                began = Told(
                    _("Round {round} began. The ante rose to {ante}.", round=number, ante=ante),
                    Weight.NOTABLE,
                )
            else:
                began = Told(_("Round {round} began, with an ante of {ante}.", round=number, ante=ante))
            return [began, *_paid(earnings, names), *lent]
        case Burnt(seat, earnings):
            burnt = _("{name} burnt a card.", name=names[seat])
            return [
                Told(burnt, Weight.ROUTINE, seat, [deck_piece(seat)], _("{names} each burnt a card.")),
                *_paid(earnings, names),
            ]
        case Acted(seat, action, chips, all_in):
            text = _((_ALL_IN if all_in else _ACTIONS)[action], name=names[seat], chips=chips)
            together = "" if all_in else said(_TOGETHER.get((action, len(table.board)), ""))
            return [Told(text, Weight.ROUTINE, seat, [status_piece(round_number, seat)], together)]
        case Folded(seat, earnings):
            pieces = [status_piece(round_number, seat)]
            return [
                Told(
                    _("{name} folded.", name=names[seat]), Weight.ROUTINE, seat, pieces, _("{names} folded.")
                ),
                *_paid(earnings, names),
            ]
        case Dealt(cards):
            first = 0 if len(cards) == 3 else len(cards) - 1
            pieces = [board_piece(round_number, place) for place in range(first, len(cards))]
            return [Told(_(_DEALT[len(cards)], cards=card_labels(cards[first:])), pieces=pieces)]
        case Ended(won=won):
            return [
                Told(_("{name} won {chips}.", name=names[seat], chips=chips))
                for seat, chips in enumerate(won)
                if chips
            ]
        case Grew(seat, Take(card)):
            return [
                Told(
                    _("{name} added {card} to their deck.", name=names[seat], card=label(card)),
                    Weight.ROUTINE,
                    seat,
                    [deck_piece(seat)],
                )
            ]
        case Grew(seat, Buy(design, replaced), price):
            piece = deck_piece(seat) if design in SPECIAL_CARDS else joker_piece(seat, design)
            if replaced:
                text = _(
                    "{name} swapped {old} for {new}, paying {price}.",
                    name=names[seat],
                    old=called(replaced),
                    new=called(design),
                    price=price,
                )
            else:
                text = _(
                    "{name} bought {card} for {price}.", name=names[seat], card=title(design), price=price
                )
            return [Told(text, Weight.NOTABLE, seat, [piece])]
        case Grew(seat):
            return [
                Told(
                    _("{name} added nothing.", name=names[seat]),
                    seat=seat,
                    together=_("{names} added nothing."),
                )
            ]


def _outcome(outcome: Outcome, dealer: int, names: Sequence[str]) -> list[Told]:
    """The moment's picture has all of this, so a summary takes only who won."""
    hands = hand_names(outcome)
    told = [
        Told(showing(each, names[each.seat], hands[each.seat]), Weight.DETAIL, each.seat)
        for each in outcome.shown
    ]
    pots = [Told(line, Weight.RESULT) for line in pot_lines(outcome, dealer, names)]
    weight = Weight.DETAIL if pots else Weight.RESULT
    for seat, chips in enumerate(outcome.won):
        if chips and hands:
            told.append(
                Told(
                    _("{name} won {chips} with {hand}.", name=names[seat], chips=chips, hand=hands[seat]),
                    weight,
                    seat,
                )
            )
        elif chips:
            told.append(
                Told(_("{name} won {chips} without showing.", name=names[seat], chips=chips), weight, seat)
            )
    return [*told, *pots, *_paid(outcome.earnings, names, Weight.DETAIL)]


def story(scene: DeckoScene) -> list[str]:
    table, told = scene.view.table, list[Told]()
    for event in table.log:
        if isinstance(event, Ended) and table.last and table.last.round == event.round:
            told += _outcome(table.last, table.dealer - (table.round - event.round), scene.names)
        else:
            told += _lines(event, scene.names, table)
    return [line.text for line in told]


def _own_result(settled: Settled, seat: int) -> Told:
    stake, won = settled.staked[seat] - settled.returned[seat], settled.outcome.won[seat]
    paid = sum(each.chips for each in (*settled.refunds, *settled.outcome.earnings) if each.seat == seat)
    text = (
        _("You staked {stake}, and won {chips}.", stake=stake, chips=won)
        if won
        else _("You lost your stake of {stake}.", stake=stake)
    )
    return Told(
        sentences(text, _("Abilities paid {chips}.", chips=paid) if paid else ""), Weight.OWN_RESULT, seat
    )


def _settled(settled: Settled, names: Sequence[str], reader: int | None) -> list[Told]:
    told = [
        Told(
            _("{name} took back {chips} that nobody called.", name=names[seat], chips=chips),
            Weight.DETAIL,
            seat,
        )
        for seat, chips in enumerate(settled.returned)
        if chips
    ]
    told += _outcome(settled.outcome, settled.dealer, names)
    if reader is None:
        return told
    others = [line._replace(weight=Weight.DETAIL) if line.seat == reader else line for line in told]
    return [*others, _own_result(settled, reader)]


def _choice(event: Kept | Burnt, passage: DeckoPassage) -> list[Told]:
    """Only its player is told which cards."""
    seat, names = event.seat, passage.names
    if isinstance(event, Kept):
        told = [
            Told(
                _("{name} chose cards, and burnt none.", name=names[seat]),
                seat=seat,
                together=_("{names} burnt nothing."),
            )
        ]
    else:
        told = _lines(event, names, passage.now.view.table)
    if seat == passage.reader:
        before, after = passage.before.view, passage.after.view
        kept = labels(after.hand[::-1])
        if isinstance(event, Burnt):
            text = _(
                "You kept {cards}, and burnt {burnt}.",
                cards=kept,
                burnt=labels(removed(before.deck, *after.deck)),
            )
        else:
            text = _("You kept {cards}.", cards=kept)
        told[0] = told[0]._replace(text=text, together="")
    return told


def _own_river(event: Dealt, passage: DeckoPassage) -> list[Told]:
    if len(event.board) < 5 or passage.reader is None:
        return []
    view = passage.after.view
    return [
        Told(
            _("Your own river: {card}.", card=card_label(card)),
            pieces=[glimpse_piece(view.table.round, place)],
        )
        for place, card in view.glimpses
    ]


def _restocked(passage: DeckoPassage) -> list[Told]:
    old, table = passage.before.view.table.shop, passage.after.view.table
    new = [name for name in table.shop if name not in old]
    if not new or table.round == ROUNDS:
        return []
    return [
        Told(
            _("New in the shop: {cards}.", cards=listed(map(title, new))),
            Weight.DETAIL,
            pieces=[*map(shop_piece, new)],
        )
    ]


def tell(passage: DeckoPassage) -> list[Told]:
    told, table, now = list[Told](), passage.before.view.table, passage.now.view.table
    # Once a hand is over, its result says what came of the choosing and the betting.
    over = table.round < now.round or now.phase > Phase.BET
    for event in passage.events:
        if isinstance(event, Settled):
            told += _settled(event, passage.names, passage.reader)
            continue
        if isinstance(event, Kept | Burnt):
            lines = _choice(event, passage)
        else:
            lines = _lines(event, passage.names, table)
        if isinstance(event, Dealt):
            lines += _own_river(event, passage)
        if (
            over
            and table.phase is not Phase.GROW
            and isinstance(event, Kept | Burnt | Acted | Folded | Dealt)
        ):
            lines = [line._replace(weight=Weight.DETAIL) for line in lines]
        told += lines
    return told + _restocked(passage) if table.phase is Phase.GROW or now.round > table.round else told
