"""What happened in Hell of a Deal."""

from collections.abc import Sequence

from msgspec.structs import replace

from cogs.games.hellofadeal.names import STATUSES, STREETS, called, dealt_piece, seat_piece
from cogs.games.hellofadeal.results import NOBODY_WON, Reckoning, changes, ledger, reckon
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
    SITTING_OUT,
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
from rules.games.hellofadeal.moves import Move
from rules.poker import hand_name
from ui.look import Passage
from ui.story import Told, Weight
from ui.words import listed


def sentence(event: Event, names: Sequence[str]) -> str:
    match event:
        case Dealt(boss, 1) if boss >= len(BOSSES):
            return "The team reached the Big Table."
        case Dealt(boss, hand):
            return f"Hand {hand} against {called(boss)} was dealt."
        case Turned(street, cards):
            return f"{STREETS[street].capitalize()}: {card_labels(cards) or 'face down'}."
        case Checked(seat):
            return f"{names[seat]} checked."
        case Added(seat, stake):
            return f"{names[seat]} added a chip, for a stake of {stake}."
        case Powered():
            return _power_sentence(event, names)
        case Swapped(seat, teammate):
            return f"{names[seat]} and {names[teammate]} swapped cards."
        case Favored(seat, favor, None):
            return f"{names[seat]} used {FAVORS[favor].name}: +{FAVOR_PRICE} Temptation."
        case Favored(seat, favor, curse):
            assert curse is not None
            return f"{names[seat]} used {FAVORS[favor].name}, and drew the Curse {CURSES[curse].name}."
        case Signalled(seat, mood):
            return f"{names[seat]} signalled {mood.name.lower()}."
        case Showed(boss, strength) if strength < OPPONENTS[boss].minimum:
            return f"{OPPONENTS[boss].name} played the minimum, {hand_name(OPPONENTS[boss].minimum)}."
        case Showed(boss, strength):
            return f"{OPPONENTS[boss].name} played {hand_name(strength)}."
        case Settled(seat, status, strength):
            paid = changes(event, event.souls + event.jackpot, event.temptation)
            if status is FOLDED:
                return f"{names[seat]} folded: {paid}."
            return f"{names[seat]} {STATUSES[status]} with {hand_name(strength)}: {paid}."
        case NobodyWon():
            return NOBODY_WON


def _power_sentence(event: Powered, names: Sequence[str]) -> str:
    name, cards = names[event.seat], [card_label(card) for card in event.cards]
    if event.power is REVEAL:
        return f"{name} bet Reveal: the boss has the {cards[0]}."
    if event.power is SALVAGE:
        return f"{name} bet Salvage: took {cards[0]} for {cards[1]}."
    if event.power is REPLACE:
        return f"{name} bet Replace, discarding the {cards[0]}."
    if event.power is SWAP and event.teammate is not None:
        return f"{name} bet Swap with {names[event.teammate]}."
    if event.power is SWAP:
        return f"{name} bet Swap with the deck."
    return f"{name} bet Foresee, and saw the next card."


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
                shown = (
                    f"{boss} showed {card_labels(showdown.boss_cards)}, "
                    f"on a board of {card_labels(showdown.board)}."
                )
                told += [
                    Told(shown, Weight.DETAIL),
                    Told(f"{boss} played {reckoning.boss_hand()}.", Weight.RESULT),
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
            return [Told(text, seat=seat, together="{names} checked.")]
        case Added(seat):
            return [
                Told(
                    text,
                    seat=seat,
                    pieces=[seat_piece(table, seat, "stake")],
                    together="{names} added a chip.",
                )
            ]
        case Signalled(seat, mood):
            together = f"{{names}} signalled {mood.name.lower()}."
            return [Told(text, seat=seat, pieces=[seat_piece(table, seat, "signal")], together=together)]
        case Turned(_, cards):
            burnt = passage.after.view.table.discards[-1]
            pieces = [dealt_piece(table, card) for card in (*cards, burnt)]
            return [Told(f"{text} The {card_label(burnt)} was burnt.", pieces=pieces)]
        case Powered(seat, _, cards):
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
                lines.append(Told(f"The boss turned up {card_labels(shown)}.", Weight.NOTABLE, pieces=pieces))
            if FAVORS[favor].effects.all_in:
                raised = f"{passage.names[seat]}'s stake rose to {after.seats[seat].stake}."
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
        text = f"You got the {got} for your {card_labels(gone)}." if gone else f"You drew the {got}."
        lines.append(Told(text, Weight.RESULT, pieces=[dealt_piece(before.table, card) for card in new]))
    if seen := [card for card in after.foreseen if card not in before.foreseen]:
        lines.append(Told(f"You foresaw {card_labels(seen)}.", Weight.RESULT))
    return lines


def _paid(
    passage: Passage[View, Move], payout: Payout, reckoning: Reckoning | None, stale: bool
) -> list[Told]:
    seat, status = payout.settled.seat, payout.settled.status
    name, lines = passage.names[seat], []
    if reckoning and status is not FOLDED:
        shown = f"{name} showed {card_labels(reckoning.showdown.hands[seat])}: {reckoning.hand(seat)}."
        lines.append(Told(" ".join([shown, *reckoning.rulings(seat)]), Weight.DETAIL, seat))
    settled, own = payout.settled, seat == passage.reader
    text = " ".join([f"{name} {STATUSES[status]}.", *ledger(payout)])
    if not reckoning:
        weight = Weight.OWN_RESULT if own else Weight.NOTABLE if stale else Weight.RESULT
        return [Told(text, weight, seat, [seat_piece(passage.before.view.table, seat, "stake")])]
    lines.append(Told(text, Weight.DETAIL, seat))
    if own:  # just the tracks, to fit one row: the moment has it item by item
        paid = changes(
            replace(settled, curse=None, favor=None), settled.souls + settled.jackpot, settled.temptation
        )
        moved = settled.souls or settled.jackpot or settled.temptation
        text = f"You {STATUSES[status]}: {paid}." if moved else f"You {STATUSES[status]} the hand."
        lines.append(Told(text, Weight.OWN_RESULT, seat))
    return lines


def _dealt(passage: Passage[View, Move], event: Dealt) -> list[Told]:
    before, after, names = passage.before.view.table, passage.after.view.table, passage.names
    new_boss = event.hand == 1
    lines = [Told(sentence(event, names), pieces=[f"boss:{after.round}"] * (new_boss or after.big))]
    if new_boss and any(player.flipped for player in before.seats):
        lines.append(Told("All flipped Power chips came back.", Weight.DETAIL))
    for seat, name in enumerate(names):
        if lifted := _lifted(before, after, seat):
            lines.append(Told(f"{name} is free of {listed(lifted)}.", Weight.DETAIL, seat))
        if after.seats[seat].status is SITTING_OUT:
            text, together = (f"No Soul was left for {who} to ante." for who in (name, "{names}"))
            lines.append(Told(text, Weight.RESULT, seat, together=together))
    return lines


def _lifted(before: Table, after: Table, seat: int) -> list[str]:
    return [
        CURSES[each[0]].name for each in before.seats[seat].curses if each not in after.seats[seat].curses
    ]
