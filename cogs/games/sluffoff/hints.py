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
from rules.games.sluffoff.names import CHIP_NAMES, COLOUR_NAMES
from rules.games.sluffoff.words import _
from ui.words import listed, percent, sentences

CHANCE, POINTS = 0.12, 0.15
"""The least differences, in a chance and in points, that are worth a word."""
LIKELY = 0.75
"""Playouts are too sure of what a kept card will do, so that is put in words and never as a figure."""


def advice(view: View, seat: int) -> list[str]:
    table = view.table
    held = table.chips[seat]
    if table.bidding:
        return [_("A chip left costs 2, and an extra trick 3.")]
    if len(table.trick) == table.players:
        return [_("Left over, a colour costs 2 and a white 4.")]
    if seat == table.sluffer:
        return [_("Your aim: make the others take black chips.")]
    if not table.trick:
        return []
    led = suit_of(table.trick[0])
    playable = by_suit(view.hand)[led] or view.hand
    winner = next((card for card in playable if beats(card, table.best)), None)
    if winner is None:
        return [_("You cannot win this trick.")]
    if kinds := returnable(held, led, suit_of(winner)):
        # Translators: {chips} is such as "red chip", or "red chip or white chip".
        return [
            _(
                "A win here would give back a {chips}.",
                chips=listed((CHIP_NAMES[kind] for kind in kinds), last="or"),
            )
        ]
    return [_("You have no chip for this: a win costs 3.")]


def reason(view: View, seat: int, move: Move) -> str:
    held = view.table.chips[seat]
    match move:
        case Take(colour):
            return _for_chip(view, colour)
        case Confirm():
            if not any(held):
                return _("With no chips, you lose nothing as long as you win no trick.")
            return _.plural(
                "You have bid for {number} trick, and a chip too many would cost 2.",
                "You have bid for {number} tricks, and a chip too many would cost 2.",
                sum(held),
            )
        case Sluff():
            return _("The Sluffer loses at most 4, and 1 less for each black chip that the others take.")
        case GiveBack(kind):
            kinds = _paying(view, seat, view.table.best)
            return _for_giving(kind, next(each for each in reversed(kinds) if each != kind))
        case Play(card):
            return _for_card(view, seat, card)


def _for_giving(kind: int, kept: int) -> str:
    if kind == WHITE:
        return _("A white chip left over costs 4, twice as much as a coloured one.")
    if kept == WHITE:
        return _("It keeps your white chip, which pays for any trick.")
    if kept == BLUE:
        return _("It keeps your blue chip, which pays for any trick won with a trump.")
    return _(
        "It keeps your {chip}, which pays for any trick led in {colour}.",
        chip=CHIP_NAMES[kept],
        colour=COLOUR_NAMES[kept],
    )


def _for_chip(view: View, colour: int) -> str:
    hand, name = by_suit(view.hand), COLOUR_NAMES[colour]
    if not hand[colour]:
        if hand[BLUE]:
            return _(
                "You hold no {colour}, so you can trump a {colour} trick and give this chip back.",
                colour=name,
            )
        return _("It leaves one {chip} fewer for the others.", chip=CHIP_NAMES[colour])
    ranks = listed(rank_of(card) for card in reversed(hand[colour]))
    if colour == BLUE:
        return _(
            "Your trumps are {ranks}, and a blue chip pays for any trick that one of them wins.", ranks=ranks
        )
    return _(
        "In {colour} you hold {ranks}, and a {colour} trick with no chip for it costs 3.",
        colour=name,
        ranks=ranks,
    )


def _for_card(view: View, seat: int, card: Card) -> str:
    table = view.table
    if _loses(view, card):
        if seat == table.sluffer:
            return _("It leaves the trick to a bidder: {card} is ahead of it.", card=card_name(table.best))
        suit = suit_of(card)
        if table.chips[seat][suit] and len(by_suit(view.hand)[suit]) > 1:
            return _(
                "It loses this trick, and keeps the rest of your {colour} for your {chip}.",
                colour=COLOUR_NAMES[suit],
                chip=CHIP_NAMES[suit],
            )
        return _("It cannot win this trick, so it cannot take a black chip.")
    if seat == table.sluffer:
        return _(
            "A trick costs the Sluffer nothing, and a bidder cannot give back a chip for one that you win."
        )
    if not (kinds := _paying(view, seat, card)):
        return _(
            "A win would cost a black chip, but {card} cannot then win you another.", card=card_name(card)
        )
    if len(table.trick) == table.players - 1:
        return _("It wins, and you can give back a {chip}.", chip=CHIP_NAMES[kinds[0]])
    return _("If it wins, you can give back a {chip}.", chip=CHIP_NAMES[kinds[0]])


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
            return _("The two cards are next to each other in rank, so they win and lose the same tricks.")
        said = [_this_trick(view, seat, found, best.card, other.card), _later(found, best.card, other.card)]
        if not any(said):
            said = [_alike(view, seat, found, best.card, other.card)]
    elif isinstance(best, GiveBack) and isinstance(other, GiveBack):
        said = [_for_giving(best.kind, other.kind)]
    else:
        said = [_for_bid(view, seat, found)]
        if isinstance(best, Take) and isinstance(other, Confirm) and _less(found, "black", CHANCE):
            said.append(_("Stopping now risks a black chip, which costs 3."))
    text = sentences(*said)
    whole = sentences(text, _worth(found))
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
        name, ranks = COLOUR_NAMES[colour], listed(map(rank_of, reversed(by_suit(view.hand)[colour])), "")
        total, share = best["tricks"], best[f"tricks:{COLOURS[colour]}"]
        if colour == BLUE and ranks:
            return _(
                "Expect to win about {total:.1f} tricks, {share:.1f} of them with your trumps: {ranks}.",
                total=total,
                share=share,
                ranks=ranks,
            )
        if ranks:
            return _(
                (
                    "Expect to win about {total:.1f} tricks, {share:.1f} of them in {colour}, "
                    "where you hold {ranks}."
                ),
                total=total,
                share=share,
                colour=name,
                ranks=ranks,
            )
        if share:
            return _(
                (
                    "Expect to win about {total:.1f} tricks, {share:.1f} of them by trumping {colour}, "
                    "of which you hold none."
                ),
                total=total,
                share=share,
                colour=name,
            )
        return _for_chip(view, colour)
    if isinstance(best.move, Sluff):
        sluffing = _(
            "As the Sluffer you lose at most 4, and here about {points:.1f}.", points=best["penalty"]
        )
        if isinstance(other.move, Take):
            chip = CHIP_NAMES[other.move.colour]
            bidding = _(
                "A bid with a {chip} would lose about {points:.1f}.", chip=chip, points=other["penalty"]
            )
        else:
            bidding = _("A bid of no tricks would lose about {points:.1f}.", points=other["penalty"])
        return sentences(sluffing, bidding)
    bid = _.plural(
        "Your bid is {number} trick, and you can expect to win about {tricks:.1f}.",
        "Your bid is {number} tricks, and you can expect to win about {tricks:.1f}.",
        sum(held),
        tricks=best["tricks"],
    )
    if isinstance(other.move, Take) and _less(found, "unused", CHANCE):
        chip = CHIP_NAMES[other.move.colour]
        return sentences(bid, _("Adding a {chip} risks one left over, which costs 2.", chip=chip))
    return bid


def _this_trick(view: View, seat: int, found: Advice[Move], card: Card, rejected: Card) -> str:
    """How the two cards differ in the trick in play, if that speaks for the first."""
    table, best, other = view.table, found.best, found.other
    last = len(table.trick) == table.players - 1
    spoils = seat == table.sluffer or (_more(found, "rivals", POINTS) and not _less(found, "penalty", POINTS))
    if spoils and _more(found, "forces", CHANCE):
        if last:
            return _("It leaves the trick to a rival who has no chip for it, and must take a black one.")
        return _(
            "The chance that a rival takes a black chip for this trick is {chance}.",
            chance=percent(best["forces"]),
        )
    if seat == table.sluffer:
        if _more(found, "wins", CHANCE) and not found.differs("forces", CHANCE):
            return _(
                "A trick costs you nothing, and winning this one keeps a bidder from giving back a chip."
            )
        return ""
    kinds = _paying(view, seat, card)
    if kinds and _more(found, "wins", CHANCE):
        if last:
            return _for_card(view, seat, card)
        return _(
            "Its chance of winning is {chance}, and a win gives back a {chip}.",
            chance=percent(best["wins"]),
            chip=CHIP_NAMES[kinds[0]],
        )
    if (
        other["wins"] > CHANCE
        and not _paying(view, seat, rejected)
        and (kinds or _less(found, "wins", CHANCE))
    ):
        if kinds and not _loses(view, card):
            return _(
                "You have a {chip} if this card wins, but a win with the other would cost 3.",
                chip=CHIP_NAMES[kinds[0]],
            )
        if last:
            return _("It ducks a trick that you have no chip for, which would cost 3.")
        if _loses(view, card):
            return _(
                "It ducks a trick that you have no chip for, and might have won ({chance}).",
                chance=percent(other["wins"]),
            )
        return _(
            "It cuts the chance that this trick costs you a black chip from {before} to {after}.",
            before=percent(other["wins"]),
            after=percent(best["wins"]),
        )
    if _less(found, "wins", CHANCE):
        if _loses(view, card):
            return _("It lets this trick go, and saves your chip for a later one.")
        return _("It is likelier to lose this trick, which saves your chip for a later one.")
    return ""


def _later(found: Advice[Move], card: Card, kept: Card) -> str:
    """What each card would do if it stayed in the hand."""
    danger, risk = found.other[f"costs:{card}"], found.best[f"costs:{kept}"]
    if danger > risk + CHANCE:
        if danger > LIKELY:
            return _("If kept, {card} is likely to win you a black chip later.", card=card_name(card))
        return _("If kept, {card} could win you a black chip later.", card=card_name(card))
    use, spare = found.best[f"pays:{kept}"], found.other[f"pays:{card}"]
    if use > spare + CHANCE:
        if use > LIKELY:
            return _(
                "It keeps {card}, which is likely to win a later trick that you have a chip for.",
                card=card_name(kept),
            )
        return _(
            "It keeps {card}, which could win a later trick that you have a chip for.", card=card_name(kept)
        )
    return ""


def _alike(view: View, seat: int, found: Advice[Move], card: Card, kept: Card) -> str:
    """For two cards that neither this trick nor their own later tricks tell apart."""
    table = view.table
    if seat != table.sluffer:
        if _less(found, "black", CHANCE / 2):
            return _(
                "With {card} still in hand, you are less likely to be forced to win a black chip.",
                card=card_name(kept),
            )
        if _less(found, "unused", CHANCE / 2):
            return _(
                "With {card} still in hand, you are less likely to be left with a chip.", card=card_name(kept)
            )
    elif _less(found, "tricks", CHANCE):
        return _("You win fewer tricks this way, which leaves more for bidders who have no chip for them.")
    if _loses(view, card) and _loses(view, kept):
        if suit_of(card) != suit_of(kept) and len(by_suit(view.hand)[suit_of(card)]) == 1:
            return _(
                (
                    "Neither card can win this trick. This is your last {colour}, "
                    "so you need not follow it again."
                ),
                colour=COLOUR_NAMES[suit_of(card)],
            )
        if rank_of(kept) < rank_of(card):
            return _(
                "Neither card can win this trick, and this keeps the lower one, to duck a later trick with."
            )
        if suit_of(card) == suit_of(kept):
            return _(
                "Neither card can win this trick, and this keeps the higher one, in case you need a win."
            )
        return _(
            (
                "Neither card can win this trick, and this shortens your {colour}, "
                "so that you run out of it sooner."
            ),
            colour=COLOUR_NAMES[suit_of(card)],
        )
    if not found.differs("wins", CHANCE) and len(table.trick) < table.players - 1:
        if found.best["wins"] < 0.5:
            return _(
                "Either card is likely to lose this trick: this one's chance of winning is {chance}.",
                chance=percent(found.best["wins"]),
            )
        if seat != table.sluffer and (kinds := _paying(view, seat, card)):
            return _(
                "Either card is likely to win, and this one would give back a {chip}.",
                chip=CHIP_NAMES[kinds[0]],
            )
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
        return _("In simulated rounds, this choice costs each rival {points:.1f} points more.", points=spoilt)
    if not saved:
        return ""
    if isinstance(found.other.move, Sluff):
        return _(
            "In simulated rounds, bidding loses {points:.1f} points less than being the Sluffer.",
            points=saved,
        )
    if isinstance(found.best.move, Take):
        return _("In simulated rounds, taking this chip saves you {points:.1f} points.", points=saved)
    if isinstance(found.best.move, Confirm):
        return _("In simulated rounds, stopping here saves you {points:.1f} points.", points=saved)
    return _("In simulated rounds, this choice saves you {points:.1f} points.", points=saved)
