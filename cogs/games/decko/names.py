"""What DECKO's cards are called, and the text of each design, written from its abilities."""

from collections.abc import Iterable
from typing import TypeAlias

from cogs.poker import STREETS, SUIT_NAMES, card_label, card_name, card_piece, suits_in
from rules.games.decko import abilities as a
from rules.games.decko.designs import DESIGNS, JOKERS, SPECIALS, Design, design_of, face_of
from rules.games.decko.model import Move, View
from rules.poker import WILD, Card
from ui.art.cards import identities
from ui.look import Scene
from ui.words import count, listed

DeckoScene: TypeAlias = Scene[View, Move]

_OCCASIONS = {
    a.When.ROUND: "Each round",
    a.When.BURN: "When you burn a card",
    a.When.FOLD: "When you fold",
    a.When.STEAL: "When everyone else folds",
    a.When.SHOW: "At a showdown",
    a.When.WIN: "When you win a showdown",
    a.When.LOSE: "When you lose a showdown",
}
_STEPS = {1: "higher", -1: "lower"}


def own_seat(scene: DeckoScene) -> int:
    assert scene.view.seat is not None
    return scene.view.seat


def board_piece(round_number: int, place: int) -> str:
    return f"board:{round_number}:{place}"


def status_piece(round_number: int, seat: int) -> str:
    """A seat's latest bet, check or fold."""
    return f"status:{round_number}:{seat}"


def deck_piece(seat: int) -> str:
    return f"deck:{seat}"


def joker_piece(seat: int, name: str) -> str:
    return f"joker:{seat}:{name}"


def shop_piece(name: str) -> str:
    return f"shop:{name}"


def held_pieces(view: View) -> list[str]:
    """From the highest card down, as they are drawn."""
    return identities(card_piece(card, f"held:{view.table.round}") for card in view.hand[::-1])


def offer_piece(card: Card) -> str:
    return card_piece(card, "offer")


def glimpse_piece(round_number: int, place: int) -> str:
    return f"glimpse:{round_number}:{place}"


def label(card: Card) -> str:
    """Short: "10♥", or "Twins 8♠"."""
    design = design_of(card)
    if design is None:
        return card_label(card)
    return design.name if design.face == WILD else f"{design.name} {card_label(design.face)}"


def labels(cards: Iterable[Card]) -> str:
    return listed(map(label, cards))


def spoken(cards: Iterable[Card]) -> str:
    return listed(
        f"{design.name} ({card_name(face_of(card))})" if (design := design_of(card)) else card_name(card)
        for card in cards
    )


def title(name: str) -> str:
    """A design's name, with its face if it has one."""
    face = DESIGNS[name].face
    return f"{name} {card_label(face)}" if face and face != WILD else name


def text(name: str) -> str:
    design = DESIGNS[name]
    return " ".join(_sentence(design, ability) for ability in design.abilities)


def _sentence(design: Design, ability: a.Ability) -> str:
    def subject(group: a.Group = a.ANY) -> str:
        return "It" if design.face else f"Each {group.name} you hold"

    holding = " while you hold it" if design.face else ""
    match ability:
        case a.Wild(group):
            return f"{subject(group)} is wild: it stands for whichever card is best."
        case a.AlsoSuit(suits):
            return f"{subject()} also counts as {listed(SUIT_NAMES[suit] for suit in suits_in(suits))}."
        case a.Shift(steps, group):
            return (
                f"{subject(group)} may count one rank {listed((_STEPS[step] for step in steps), last='or')}."
            )
        case a.Doubled():
            return f"{subject()} counts twice, so it is a pair by itself."
        case a.FourFlush():
            return f"Four cards of one suit make a flush for you{holding}."
        case a.WinTies():
            return f"You win ties{holding}."
        case a.Draw(cards):
            occasion = "When you draw it" if design.face else "Each round"
            return f"{occasion}, choose from {count(cards, 'more card')}."
        case a.KeepThree():
            return "Keep three cards, and all three count."
        case a.Foresee(places):
            return f"You see {listed(STREETS[place + 1] for place in places)} as soon as you draw."
        case a.OwnRiver():
            return "With the river you get an extra card, which only you see and use."
        case a.Discount(chips):
            return f"Everything in the shop costs you {count(chips, 'chip')} less."
        case a.Refund(antes):
            return f"When you fold, the bank refunds what you paid, up to {count(antes, 'ante')}."
        case a.Pay(when, chips, per):
            occasion = _OCCASIONS[when] + (" with it" if design.face else "")
            return f"{occasion}, take {count(chips, 'chip')}{_measure(per)}."


def _measure(per: a.Measure | None) -> str:
    match per:
        case a.Held(group):
            return f" for each {group.name} in your hand"
        case a.OnBoard(suit):
            return f" for each {SUIT_NAMES[suit][:-1]} on the board"
        case a.AtLeast(category):
            return f" if you have a {category.label} or better"
        case a.OtherJokers():
            return " for each of your other jokers"
        case a.Savings(chips, most):
            return f" for every {chips} you have, up to {most}"
        case None:
            return ""


def card_list() -> str:
    """Every design, as the Markdown tables of the game's page."""
    return "\n\n".join(
        f"| {kind} | price | text |\n|---|---|---|\n"
        + "\n".join(f"| {title(design.name)} | {design.price} | {text(design.name)} |" for design in designs)
        for kind, designs in (("special card", SPECIALS), ("joker", JOKERS))
    )
