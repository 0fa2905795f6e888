"""What happened in Hell of a Deal."""

from collections.abc import Sequence

from msgspec.structs import replace

from cogs.games.hellofadeal.names import STREETS, called, dealt_piece, seat_piece
from cogs.games.hellofadeal.results import Reckoning, changes, ledger, nobody_won, reckon, signed_temptation
from cogs.poker import card_label, card_labels
from rules.games.hellofadeal.cards import (
    BOSSES,
    CURSES,
    FAVOR_PRICE,
    FAVORS,
    OPPONENTS,
    REPLACE,
    REVEAL,
    SALVAGE,
    SWAP,
)
from rules.games.hellofadeal.events import (
    FOLDED,
    LOST,
    SITTING_OUT,
    WON,
    Added,
    Checked,
    Dealt,
    Event,
    Favored,
    NobodyWon,
    Powered,
    Settled,
    Showed,
    Signalled,
    Swapped,
    Turned,
)
from rules.games.hellofadeal.model import Payout, Table, View
from rules.games.hellofadeal.moves import Mood, Move
from rules.games.hellofadeal.words import _
from rules.poker import hand_name
from ui.look import Passage
from ui.story import Told, Weight
from ui.words import capital, listed, sentences

SIGNALLED = {
    Mood.STRONG: (_.later("{name} signalled strong."), _.later("{names} signalled strong.")),
    Mood.UNSURE: (_.later("{name} signalled unsure."), _.later("{names} signalled unsure.")),
    Mood.WEAK: (_.later("{name} signalled weak."), _.later("{names} signalled weak.")),
}
"""For one player, and for several."""
OUTCOMES = {WON: _.later("{name} won."), LOST: _.later("{name} lost."), FOLDED: _.later("{name} folded.")}
OWN_OUTCOMES = {
    WON: (_.later("You won: {changes}."), _.later("You won the hand.")),
    LOST: (_.later("You lost: {changes}."), _.later("You lost the hand.")),
    FOLDED: (_.later("You folded: {changes}."), _.later("You folded the hand.")),
}
"""When a track moved, and when none did."""


def sentence(event: Event, names: Sequence[str]) -> str:
    match event:
        case Dealt(boss, 1) if boss >= len(BOSSES):
            return _("The team reached the Big Table.")
        case Dealt(boss, hand):
            return _("Hand {hand} against {boss} was dealt.", hand=hand, boss=called(boss))
        case Turned(street, cards):
            if not cards:
                return _("The river: face down.")
            # Translators: "The turn: 10♥."
            return _("{street}: {cards}.", street=capital(STREETS[street]), cards=card_labels(cards))
        case Checked(seat):
            return _("{name} checked.", name=names[seat])
        case Added(seat, stake):
            return _("{name} added a chip, for a stake of {stake}.", name=names[seat], stake=stake)
        case Powered():
            return _power_sentence(event, names)
        case Swapped(seat, teammate):
            return _("{name} and {teammate} swapped cards.", name=names[seat], teammate=names[teammate])
        case Favored(seat, favor, None):
            return _(
                "{name} used {favor}: {change}.",
                name=names[seat],
                favor=FAVORS[favor].name,
                change=signed_temptation(FAVOR_PRICE),
            )
        case Favored(seat, favor, curse):
            assert curse is not None
            return _(
                "{name} used {favor}, and drew the Curse {curse}.",
                name=names[seat],
                favor=FAVORS[favor].name,
                curse=CURSES[curse].name,
            )
        case Signalled(seat, mood):
            return _(SIGNALLED[mood][0], name=names[seat])
        case Showed(boss, strength) if strength < OPPONENTS[boss].minimum:
            return _(
                "{boss} played the minimum, {hand}.",
                boss=OPPONENTS[boss].name,
                hand=hand_name(OPPONENTS[boss].minimum),
            )
        case Showed(boss, strength):
            return _("{boss} played {hand}.", boss=OPPONENTS[boss].name, hand=hand_name(strength))
        case Settled(seat, status, strength):
            paid = changes(event, event.souls + event.jackpot, event.temptation)
            if status is FOLDED:
                return _("{name} folded: {changes}.", name=names[seat], changes=paid)
            if status is WON:
                return _(
                    "{name} won with {hand}: {changes}.",
                    name=names[seat],
                    hand=hand_name(strength),
                    changes=paid,
                )
            return _(
                "{name} lost with {hand}: {changes}.",
                name=names[seat],
                hand=hand_name(strength),
                changes=paid,
            )
        case NobodyWon():
            return nobody_won()


def _power_sentence(event: Powered, names: Sequence[str]) -> str:
    name, cards = names[event.seat], [card_label(card) for card in event.cards]
    if event.power is REVEAL:
        return _("{name} bet Reveal: the boss has the {card}.", name=name, card=cards[0])
    if event.power is SALVAGE:
        return _("{name} bet Salvage: took {card} for {discard}.", name=name, card=cards[0], discard=cards[1])
    if event.power is REPLACE:
        return _("{name} bet Replace, discarding the {card}.", name=name, card=cards[0])
    if event.power is SWAP and event.teammate is not None:
        return _("{name} bet Swap with {teammate}.", name=name, teammate=names[event.teammate])
    if event.power is SWAP:
        return _("{name} bet Swap with the deck.", name=name)
    return _("{name} bet Foresee, and saw the next card.", name=name)


def tell(passage: Passage[View, Move]) -> list[Told]:
    table, names, reckoning = passage.before.view.table, passage.names, reckon(passage.events)
    # The moment over the table sums up a hand that has ended, so its bets make way for the new hand's.
    stale = len(passage.now.view.table.met) > len(table.met) or passage.now.result is not None
    told: list[Told] = []
    for event in passage.events:
        match event:
            case Payout():
                told += _paid(passage, event, reckoning, stale)
            case Showed() if reckoning:
                boss, showdown = table.boss.name, reckoning.showdown
                shown = _(
                    "{boss} showed {cards}, on a board of {board}.",
                    boss=boss,
                    cards=card_labels(showdown.boss_cards),
                    board=card_labels(showdown.board),
                )
                told += [
                    Told(shown, Weight.DETAIL),
                    Told(_("{boss} played {hand}.", boss=boss, hand=reckoning.boss_hand()), Weight.RESULT),
                ]
            case NobodyWon():
                told.append(Told(sentence(event, names), Weight.NOTABLE))
            case Dealt():
                told += _dealt(passage, event)
            case Checked() | Added() | Signalled() | Powered() | Swapped() | Favored() | Turned():
                lines = _played(passage, event, reckoning)
                told += [line._replace(weight=Weight.DETAIL) for line in lines] if stale else lines
    return told


def _played(passage: Passage[View, Move], event: Event, reckoning: Reckoning | None) -> list[Told]:
    table, text = passage.before.view.table, sentence(event, passage.names)
    match event:
        case Checked(seat):
            return [Told(text, seat=seat, together=_("{names} checked."))]
        case Added(seat):
            return [
                Told(
                    text,
                    seat=seat,
                    pieces=[seat_piece(table, seat, "stake")],
                    together=_("{names} added a chip."),
                )
            ]
        case Signalled(seat, mood):
            together = _(SIGNALLED[mood][1])
            return [Told(text, seat=seat, pieces=[seat_piece(table, seat, "signal")], together=together)]
        case Turned(cards=cards):
            burnt = passage.after.view.table.discards[-1]
            pieces = [dealt_piece(table, card) for card in (*cards, burnt)]
            return [Told(sentences(text, _("The {card} was burnt.", card=card_label(burnt))), pieces=pieces)]
        case Powered(seat, cards=cards):
            pieces = [seat_piece(table, seat, "powers"), *(dealt_piece(table, card) for card in cards)]
            # An initial would hide a discard's suit, and the ring on the player's chips says who it was.
            doer = None if event.power in (SALVAGE, REPLACE) else seat
            lines = [Told(text, Weight.ROUTINE if seat == passage.reader else Weight.NOTABLE, doer, pieces)]
            return lines if event.power is SALVAGE else lines + _learned(passage, reckoning)
        case Favored(seat, favor):
            lines = [Told(text, Weight.NOTABLE, seat, [seat_piece(table, seat, "pacts")])]
            after = passage.after.view.table
            if shown := after.shown[len(table.shown) :]:
                pieces = [dealt_piece(table, card) for card in shown]
                lines.append(
                    Told(
                        _("The boss turned up {cards}.", cards=card_labels(shown)),
                        Weight.NOTABLE,
                        pieces=pieces,
                    )
                )
            if FAVORS[favor].effects.all_in:
                raised = _(
                    "{name}'s stake rose to {stake}.", name=passage.names[seat], stake=after.seats[seat].stake
                )
                lines.append(Told(raised, seat=seat, pieces=[seat_piece(table, seat, "stake")]))
            return lines + _learned(passage, reckoning)
    return [Told(text), *_learned(passage, reckoning)]


def _learned(passage: Passage[View, Move], reckoning: Reckoning | None) -> list[Told]:
    """The cards that the reader alone drew, was given or foresaw."""
    if passage.reader is None:
        return []
    before, after = passage.before.view, passage.after.view
    hand = reckoning.showdown.hands[passage.reader] if reckoning else after.hand
    lines = []
    if new := [card for card in hand if card not in before.hand]:
        gone = [card for card in before.hand if card not in hand]
        got = listed(map(card_label, new))
        text = (
            _("You got the {cards} for your {discards}.", cards=got, discards=card_labels(gone))
            if gone
            else _("You drew the {cards}.", cards=got)
        )
        lines.append(Told(text, Weight.RESULT, pieces=[dealt_piece(before.table, card) for card in new]))
    if seen := [card for card in after.foreseen if card not in before.foreseen]:
        lines.append(Told(_("You foresaw {cards}.", cards=card_labels(seen)), Weight.RESULT))
    return lines


def _paid(
    passage: Passage[View, Move], payout: Payout, reckoning: Reckoning | None, stale: bool
) -> list[Told]:
    seat, status = payout.settled.seat, payout.settled.status
    name, lines = passage.names[seat], []
    if reckoning and status is not FOLDED:
        shown = _(
            "{name} showed {cards}: {hand}.",
            name=name,
            cards=card_labels(reckoning.showdown.hands[seat]),
            hand=reckoning.hand(seat),
        )
        lines.append(Told(sentences(shown, *reckoning.rulings(seat)), Weight.DETAIL, seat))
    settled, own = payout.settled, seat == passage.reader
    text = sentences(_(OUTCOMES[status], name=name), *ledger(payout))
    if not reckoning:
        weight = Weight.OWN_RESULT if own else Weight.NOTABLE if stale else Weight.RESULT
        return [Told(text, weight, seat, [seat_piece(passage.before.view.table, seat, "stake")])]
    lines.append(Told(text, Weight.DETAIL, seat))
    if own:  # just the tracks, to fit one row: the moment has it item by item
        paid = changes(
            replace(settled, curse=None, favor=None), settled.souls + settled.jackpot, settled.temptation
        )
        moved = settled.souls or settled.jackpot or settled.temptation
        text = _(OWN_OUTCOMES[status][0], changes=paid) if moved else _(OWN_OUTCOMES[status][1])
        lines.append(Told(text, Weight.OWN_RESULT, seat))
    return lines


def _dealt(passage: Passage[View, Move], event: Dealt) -> list[Told]:
    before, after, names = passage.before.view.table, passage.after.view.table, passage.names
    new_boss = event.hand == 1
    lines = [Told(sentence(event, names), pieces=[f"boss:{after.round}"] * (new_boss or after.big))]
    if new_boss and any(player.flipped for player in before.seats):
        lines.append(Told(_("All flipped Power chips came back."), Weight.DETAIL))
    for seat, name in enumerate(names):
        if lifted := _lifted(before, after, seat):
            lines.append(
                Told(_("{name} is free of {curses}.", name=name, curses=listed(lifted)), Weight.DETAIL, seat)
            )
        if after.seats[seat].status is SITTING_OUT:
            text = _("No Soul was left for {name} to ante.", name=name)
            together = _("No Soul was left for {names} to ante.")
            lines.append(Told(text, Weight.RESULT, seat, together=together))
    return lines


def _lifted(before: Table, after: Table, seat: int) -> list[str]:
    return [
        CURSES[each[0]].name for each in before.seats[seat].curses if each not in after.seats[seat].curses
    ]
