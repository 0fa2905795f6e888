"""Why a move is worth making, and what a player should bear in mind, from the panel and the search."""

from cogs.games.sluffoff.names import card_name
from rules.advice import Advice
from rules.games.sluffoff.chips import returnable
from rules.games.sluffoff.model import (
    BLUE,
    COLOURS,
    WHITE,
    Card,
    Confirm,
    GiveBack,
    Move,
    Play,
    Sluff,
    Take,
    View,
    beats,
    by_suit,
    rank_of,
    suit_of,
)
from ui.words import count, listed, percent

CHANCE, POINTS = 0.12, 0.15
"""The least differences, in a chance and in points, that are worth a word."""
LIKELY = 0.75
"""Playouts are too sure of what a kept card will do, so that is put in words and never as a figure."""


def advice(view: View, seat: int) -> list[str]:
    table = view.table
    held = table.chips[seat]
    if table.bidding:
        return ["A chip left costs 2, and an extra trick 3."]
    if len(table.trick) == table.players:
        return ["Left over, a colour costs 2 and a white 4."]
    if seat == table.sluffer:
        return ["Your aim: make the others take black chips."]
    if not table.trick:
        return []
    led = suit_of(table.trick[0])
    playable = by_suit(view.hand)[led] or view.hand
    winner = next((card for card in playable if beats(card, table.best)), None)
    if winner is None:
        return ["You cannot win this trick."]
    if kinds := returnable(held, led, suit_of(winner)):
        return [f"A win here would give back a {listed((COLOURS[kind] for kind in kinds), last='or')} chip."]
    return ["You have no chip for this: a win costs 3."]


def reason(view: View, seat: int, move: Move) -> str:
    held = view.table.chips[seat]
    match move:
        case Take(colour):
            return _for_chip(view, colour)
        case Confirm():
            if not any(held):
                return "With no chips, you lose nothing as long as you win no trick."
            return f"You have bid for {count(sum(held), 'trick')}, and a chip too many would cost 2."
        case Sluff():
            return "The Sluffer loses at most 4, and 1 less for each black chip that the others take."
        case GiveBack(kind):
            kinds = _paying(view, seat, view.table.best)
            return _for_giving(kind, next(each for each in reversed(kinds) if each != kind))
        case Play(card):
            return _for_card(view, seat, card)


def _for_giving(kind: int, kept: int) -> str:
    if kind == WHITE:
        return "A white chip left over costs 4, twice as much as a coloured one."
    if kept == WHITE:
        return "It keeps your white chip, which pays for any trick."
    if kept == BLUE:
        return "It keeps your blue chip, which pays for any trick won with a trump."
    return f"It keeps your {COLOURS[kept]} chip, which pays for any trick led in {COLOURS[kept]}."


def _for_chip(view: View, colour: int) -> str:
    hand, name = by_suit(view.hand), COLOURS[colour]
    if not hand[colour]:
        if hand[BLUE]:
            return f"You hold no {name}, so you can trump a {name} trick and give this chip back."
        return f"It leaves one {name} chip fewer for the others."
    ranks = listed(rank_of(card) for card in reversed(hand[colour]))
    if colour == BLUE:
        return f"Your trumps are {ranks}, and a blue chip pays for any trick that one of them wins."
    return f"In {name} you hold {ranks}, and a {name} trick with no chip for it costs 3."


def _for_card(view: View, seat: int, card: Card) -> str:
    table = view.table
    if _loses(view, card):
        if seat == table.sluffer:
            return f"It leaves the trick to a bidder: {card_name(table.best)} is ahead of it."
        suit = suit_of(card)
        if table.chips[seat][suit] and len(by_suit(view.hand)[suit]) > 1:
            name = COLOURS[suit]
            return f"It loses this trick, and keeps the rest of your {name} for your {name} chip."
        return "It cannot win this trick, so it cannot take a black chip."
    if seat == table.sluffer:
        return "A trick costs the Sluffer nothing, and a bidder cannot give back a chip for one that you win."
    if not (kinds := _paying(view, seat, card)):
        return f"A win would cost a black chip, but {card_name(card)} cannot then win you another."
    if len(table.trick) == table.players - 1:
        return f"It wins, and you can give back a {COLOURS[kinds[0]]} chip."
    return f"If it wins, you can give back a {COLOURS[kinds[0]]} chip."


def _loses(view: View, card: Card) -> bool:
    return bool(view.table.trick) and not beats(card, view.table.best)


def _paying(view: View, seat: int, card: Card) -> list[int]:
    """The kinds of chip that a win with this card could give back."""
    trick = view.table.trick
    return returnable(view.table.chips[seat], suit_of(trick[0] if trick else card), suit_of(card))


def explain(view: View, seat: int, found: Advice[Move]) -> str:
    best, other = found.best.move, found.other.move
    if isinstance(best, Play) and isinstance(other, Play):
        if suit_of(best.card) == suit_of(other.card) and abs(best.card - other.card) == 1:
            return "The two cards are next to each other in rank, so they win and lose the same tricks."
        said = [_this_trick(view, seat, found, best.card, other.card), _later(found, best.card, other.card)]
        if not any(said):
            said = [_alike(view, seat, found, best.card, other.card)]
    elif isinstance(best, GiveBack) and isinstance(other, GiveBack):
        said = [_for_giving(best.kind, other.kind)]
    else:
        said = [_for_bid(view, seat, found)]
        if isinstance(best, Take) and isinstance(other, Confirm) and _less(found, "black", CHANCE):
            said.append("Stopping now risks a black chip, which costs 3.")
    text = " ".join(filter(None, said))
    whole = f"{text} {_worth(found)}".strip()
    return whole if len(whole) <= 240 else text


def _more(found: Advice[Move], name: str, by: float) -> bool:
    return found.differs(name, by) and found.edges[name].mean > 0


def _less(found: Advice[Move], name: str, by: float) -> bool:
    return found.differs(name, by) and found.edges[name].mean < 0


def _for_bid(view: View, seat: int, found: Advice[Move]) -> str:
    """A hint shows the whole bid beside this, so it speaks of the hand as well as of one chip."""
    best, other, held = found.best, found.other, view.table.chips[seat]
    if isinstance(best.move, Take):
        colour = best.move.colour
        name, ranks = COLOURS[colour], listed(map(rank_of, reversed(by_suit(view.hand)[colour])), "")
        total, share = best["tricks"], best[f"tricks:{name}"]
        if colour == BLUE and ranks:
            return f"Expect to win about {total:.1f} tricks, {share:.1f} of them with your trumps: {ranks}."
        if ranks:
            return (
                f"Expect to win about {total:.1f} tricks, {share:.1f} of them in {name}, "
                f"where you hold {ranks}."
            )
        if share:
            return (
                f"Expect to win about {total:.1f} tricks, {share:.1f} of them by trumping {name}, "
                "of which you hold none."
            )
        return _for_chip(view, colour)
    if isinstance(best.move, Sluff):
        sluffing = f"As the Sluffer you lose at most 4, and here about {best['penalty']:.1f}."
        if isinstance(other.move, Take):
            name = COLOURS[other.move.colour]
            return f"{sluffing} A bid with a {name} chip would lose about {other['penalty']:.1f}."
        return f"{sluffing} A bid of no tricks would lose about {other['penalty']:.1f}."
    if isinstance(other.move, Take) and _less(found, "unused", CHANCE):
        return (
            f"Your bid is {count(sum(held), 'trick')}, and you can expect to win about {best['tricks']:.1f}. "
            f"Adding a {COLOURS[other.move.colour]} chip risks one left over, which costs 2."
        )
    return f"Your bid is {count(sum(held), 'trick')}, and you can expect to win about {best['tricks']:.1f}."


def _this_trick(view: View, seat: int, found: Advice[Move], card: Card, rejected: Card) -> str:
    """How the two cards differ in the trick in play, if that speaks for the first."""
    table, best, other = view.table, found.best, found.other
    last = len(table.trick) == table.players - 1
    spoils = seat == table.sluffer or (_more(found, "rivals", POINTS) and not _less(found, "penalty", POINTS))
    if spoils and _more(found, "forces", CHANCE):
        if last:
            return "It leaves the trick to a rival who has no chip for it, and must take a black one."
        return f"The chance that a rival takes a black chip for this trick is {percent(best['forces'])}."
    if seat == table.sluffer:
        if _more(found, "wins", CHANCE) and not found.differs("forces", CHANCE):
            return "A trick costs you nothing, and winning this one keeps a bidder from giving back a chip."
        return ""
    kinds = _paying(view, seat, card)
    if kinds and _more(found, "wins", CHANCE):
        if last:
            return _for_card(view, seat, card)
        return (
            f"Its chance of winning is {percent(best['wins'])}, "
            f"and a win gives back a {COLOURS[kinds[0]]} chip."
        )
    if (
        other["wins"] > CHANCE
        and not _paying(view, seat, rejected)
        and (kinds or _less(found, "wins", CHANCE))
    ):
        if kinds and not _loses(view, card):
            return (
                f"You have a {COLOURS[kinds[0]]} chip if this card wins, "
                "but a win with the other would cost 3."
            )
        if last:
            return "It ducks a trick that you have no chip for, which would cost 3."
        if _loses(view, card):
            return (
                f"It ducks a trick that you have no chip for, and might have won ({percent(other['wins'])})."
            )
        return (
            f"It cuts the chance that this trick costs you a black chip from {percent(other['wins'])} "
            f"to {percent(best['wins'])}."
        )
    if _less(found, "wins", CHANCE):
        if _loses(view, card):
            return "It lets this trick go, and saves your chip for a later one."
        return "It is likelier to lose this trick, which saves your chip for a later one."
    return ""


def _later(found: Advice[Move], card: Card, kept: Card) -> str:
    """What each card would do if it stayed in the hand."""
    danger, risk = found.other[f"costs:{card}"], found.best[f"costs:{kept}"]
    if danger > risk + CHANCE:
        if danger > LIKELY:
            return f"If kept, {card_name(card)} is likely to win you a black chip later."
        return f"If kept, {card_name(card)} could win you a black chip later."
    use, spare = found.best[f"pays:{kept}"], found.other[f"pays:{card}"]
    if use > spare + CHANCE:
        if use > LIKELY:
            return (
                f"It keeps {card_name(kept)}, which is likely to win a later trick that you have a chip for."
            )
        return f"It keeps {card_name(kept)}, which could win a later trick that you have a chip for."
    return ""


def _alike(view: View, seat: int, found: Advice[Move], card: Card, kept: Card) -> str:
    """For two cards that neither this trick nor their own later tricks tell apart."""
    table = view.table
    if seat != table.sluffer:
        if _less(found, "black", CHANCE / 2):
            return (
                f"With {card_name(kept)} still in hand, you are less likely to be forced to win a black chip."
            )
        if _less(found, "unused", CHANCE / 2):
            return f"With {card_name(kept)} still in hand, you are less likely to be left with a chip."
    elif _less(found, "tricks", CHANCE):
        return "You win fewer tricks this way, which leaves more for bidders who have no chip for them."
    if _loses(view, card) and _loses(view, kept):
        if suit_of(card) != suit_of(kept) and len(by_suit(view.hand)[suit_of(card)]) == 1:
            return (
                f"Neither card can win this trick. This is your last {COLOURS[suit_of(card)]}, "
                "so you need not follow it again."
            )
        if rank_of(kept) < rank_of(card):
            return (
                "Neither card can win this trick, and this keeps the lower one, to duck a later trick with."
            )
        if suit_of(card) == suit_of(kept):
            return "Neither card can win this trick, and this keeps the higher one, in case you need a win."
        return (
            f"Neither card can win this trick, and this shortens your {COLOURS[suit_of(card)]}, "
            "so that you run out of it sooner."
        )
    if not found.differs("wins", CHANCE) and len(table.trick) < table.players - 1:
        if found.best["wins"] < 0.5:
            return (
                "Either card is likely to lose this trick: "
                f"this one's chance of winning is {percent(found.best['wins'])}."
            )
        if seat != table.sluffer and (kinds := _paying(view, seat, card)):
            return f"Either card is likely to win, and this one would give back a {COLOURS[kinds[0]]} chip."
    return _for_card(view, seat, card)


def _worth(found: Advice[Move]) -> str:
    """The larger part of the gain, where there surely is one."""
    if found.close:
        return ""
    saved = -found.edges["penalty"].mean if _less(found, "penalty", POINTS) else 0
    spoilt = found.edges["rivals"].mean if _more(found, "rivals", POINTS) else 0
    if isinstance(found.best.move, Sluff) and saved:  # both penalties have been given
        return ""
    if spoilt > saved:
        return f"In simulated rounds, this choice costs each rival {spoilt:.1f} points more."
    if not saved:
        return ""
    if isinstance(found.other.move, Sluff):
        return f"In simulated rounds, bidding loses {saved:.1f} points less than being the Sluffer."
    if isinstance(found.best.move, Take):
        return f"In simulated rounds, taking this chip saves you {saved:.1f} points."
    if isinstance(found.best.move, Confirm):
        return f"In simulated rounds, stopping here saves you {saved:.1f} points."
    return f"In simulated rounds, this choice saves you {saved:.1f} points."
