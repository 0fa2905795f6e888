"""What DECKO's cards are called, and the text of each design, written from its abilities."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from cogs.poker import SUIT_NAMES, card_label, card_name, card_piece, suits_in
from rules.games.decko import abilities as a
from rules.games.decko.designs import DESIGNS, JOKERS, SPECIALS, design_of, face_of
from rules.games.decko.model import Move, View
from rules.games.decko.words import _
from rules.poker import CLUBS, DIAMONDS, HEARTS, SPADES, WILD, Card, Category
from rules.words import said
from ui.art.cards import identities
from ui.look import Scene
from ui.words import listed, sentences

DeckoScene: TypeAlias = Scene[View, Move]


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


def owned_pieces(ordered: Sequence[Card]) -> list[str]:
    return identities(card_piece(card, "owned") for card in ordered)


def offer_piece(card: Card) -> str:
    return card_piece(card, "offer")


def glimpse_piece(round_number: int, place: int) -> str:
    return f"glimpse:{round_number}:{place}"


def called(name: str) -> str:
    """A design's name, as it is shown."""
    return _(DESIGNS[name].title)


def chip_count(chips: int) -> str:
    return _.plural("{number} chip", "{number} chips", chips)


def with_designs(hand: str, designs: Sequence[str]) -> str:
    if not designs:
        return said(hand)
    # Translators: as in "a flush, king high, using Blush and Corners".
    return _("{hand}, using {cards}", hand=hand, cards=listed(map(called, designs)))


def label(card: Card) -> str:
    """Short: "10♥", or "Twins 8♠"."""
    design = design_of(card)
    return title(design.name) if design else card_label(card)


def labels(cards: Iterable[Card]) -> str:
    return listed(map(label, cards))


def spoken(cards: Iterable[Card]) -> str:
    return listed(
        f"{called(design.name)} ({card_name(face_of(card))})"
        if (design := design_of(card))
        else card_name(card)
        for card in cards
    )


def title(name: str) -> str:
    """A design's name, with its face if it has one."""
    face = DESIGNS[name].face
    return f"{called(name)} {card_label(face)}" if face and face != WILD else called(name)


def text(name: str) -> str:
    return sentences(*ability_texts(name))


def ability_texts(name: str) -> list[str]:
    """Each is a `Text`, and a whole sentence, so a new kind of ability needs one written for it."""
    design = DESIGNS[name]
    return [*map(_on_card if design.face else _on_joker, design.abilities)]


def _on_card(ability: a.Ability) -> str:
    match ability:
        case a.Wild():
            return _.later("It is wild: it stands for whichever card is best.")
        case a.AlsoSuit(suits):
            return _.later(
                "It also counts as {suits}.", suits=listed(SUIT_NAMES[suit] for suit in suits_in(suits))
            )
        case a.Shift((1,)):
            return _.later("It may count one rank higher.")
        case a.Shift((-1,)):
            return _.later("It may count one rank lower.")
        case a.Shift((1, -1)):
            return _.later("It may count one rank higher or lower.")
        case a.Doubled():
            return _.later("It counts twice, so it is a pair by itself.")
        case a.FourFlush():
            return _.later("Four cards of one suit make a flush for you while you hold it.")
        case a.WinTies():
            return _.later("You win ties while you hold it.")
        case a.Draw(cards):
            return _.later_plural(
                "When you draw it, choose from {number} more card.",
                "When you draw it, choose from {number} more cards.",
                cards,
            )
        case a.Pay(a.When.SHOW, chips, None):
            return _.later_plural(
                "At a showdown with it, take {number} chip.",
                "At a showdown with it, take {number} chips.",
                chips,
            )
        case a.Pay(a.When.WIN, chips, None):
            return _.later_plural(
                "When you win a showdown with it, take {number} chip.",
                "When you win a showdown with it, take {number} chips.",
                chips,
            )
        case a.Pay(a.When.LOSE, chips, None):
            return _.later_plural(
                "When you lose a showdown with it, take {number} chip.",
                "When you lose a showdown with it, take {number} chips.",
                chips,
            )
    raise NotImplementedError(ability)


def _on_joker(ability: a.Ability) -> str:
    match ability:
        case a.Wild(a.TWOS):
            return _.later("Each 2 you hold is wild: it stands for whichever card is best.")
        case a.AlsoSuit(suits):
            return _.later(
                "Each card you hold also counts as {suits}.",
                suits=listed(SUIT_NAMES[suit] for suit in suits_in(suits)),
            )
        case a.Shift((1,), a.NUMBERS):
            return _.later("Each number card you hold may count one rank higher.")
        case a.Shift((-1,), a.COURTS):
            return _.later("Each jack, queen or king you hold may count one rank lower.")
        case a.FourFlush():
            return _.later("Four cards of one suit make a flush for you.")
        case a.WinTies():
            return _.later("You win ties.")
        case a.Draw(cards):
            return _.later_plural(
                "Each round, choose from {number} more card.",
                "Each round, choose from {number} more cards.",
                cards,
            )
        case a.KeepThree():
            return _.later("Keep three cards, and all three count.")
        case a.Foresee((3,)):
            return _.later("You see the turn as soon as you draw.")
        case a.Foresee((3, 4)):
            return _.later("You see the turn and the river as soon as you draw.")
        case a.OwnRiver():
            return _.later("With the river you get an extra card, which only you see and use.")
        case a.Discount(chips):
            return _.later_plural(
                "Everything in the shop costs you {number} chip less.",
                "Everything in the shop costs you {number} chips less.",
                chips,
            )
        case a.Refund(antes):
            return _.later_plural(
                "When you fold, the bank refunds what you paid, up to {number} ante.",
                "When you fold, the bank refunds what you paid, up to {number} antes.",
                antes,
            )
        case a.Pay(when, chips, per):
            return _payment(when, chips, per)
    raise NotImplementedError(ability)


def _payment(when: a.When, chips: int, per: a.Measure | None) -> str:
    match when, per:
        case a.When.ROUND, None:
            return _.later_plural(
                "Each round, take {number} chip.", "Each round, take {number} chips.", chips
            )
        case a.When.ROUND, a.OtherJokers():
            return _.later_plural(
                "Each round, take {number} chip for each of your other jokers.",
                "Each round, take {number} chips for each of your other jokers.",
                chips,
            )
        case a.When.ROUND, a.Savings(saved, most):
            return _.later_plural(
                "Each round, take {number} chip for every {saved} you have, up to {most}.",
                "Each round, take {number} chips for every {saved} you have, up to {most}.",
                chips,
                saved=saved,
                most=most,
            )
        case a.When.BURN, None:
            return _.later_plural(
                "When you burn a card, take {number} chip.",
                "When you burn a card, take {number} chips.",
                chips,
            )
        case a.When.STEAL, None:
            return _.later_plural(
                "When everyone else folds, take {number} chip.",
                "When everyone else folds, take {number} chips.",
                chips,
            )
        case a.When.LOSE, None:
            return _.later_plural(
                "When you lose a showdown, take {number} chip.",
                "When you lose a showdown, take {number} chips.",
                chips,
            )
        case a.When.WIN, a.OnBoard(suit) if suit == CLUBS:
            return _.later_plural(
                "When you win a showdown, take {number} chip for each club on the board.",
                "When you win a showdown, take {number} chips for each club on the board.",
                chips,
            )
        case a.When.SHOW, None:
            return _.later_plural(
                "At a showdown, take {number} chip.", "At a showdown, take {number} chips.", chips
            )
        case a.When.SHOW, a.OnBoard(suit) if suit == DIAMONDS:
            return _.later_plural(
                "At a showdown, take {number} chip for each diamond on the board.",
                "At a showdown, take {number} chips for each diamond on the board.",
                chips,
            )
        case a.When.SHOW, a.OnBoard(suit) if suit == HEARTS:
            return _.later_plural(
                "At a showdown, take {number} chip for each heart on the board.",
                "At a showdown, take {number} chips for each heart on the board.",
                chips,
            )
        case a.When.SHOW, a.OnBoard(suit) if suit == SPADES:
            return _.later_plural(
                "At a showdown, take {number} chip for each spade on the board.",
                "At a showdown, take {number} chips for each spade on the board.",
                chips,
            )
        case a.When.SHOW, a.Held(a.OF_HEARTS):
            return _.later_plural(
                "At a showdown, take {number} chip for each heart in your hand.",
                "At a showdown, take {number} chips for each heart in your hand.",
                chips,
            )
        case a.When.SHOW, a.Held(a.OF_SPADES):
            return _.later_plural(
                "At a showdown, take {number} chip for each spade in your hand.",
                "At a showdown, take {number} chips for each spade in your hand.",
                chips,
            )
        case a.When.SHOW, a.Held(a.COURTS):
            return _.later_plural(
                "At a showdown, take {number} chip for each jack, queen or king in your hand.",
                "At a showdown, take {number} chips for each jack, queen or king in your hand.",
                chips,
            )
        case a.When.SHOW, a.Held(a.LOW):
            return _.later_plural(
                "At a showdown, take {number} chip for each card below eight in your hand.",
                "At a showdown, take {number} chips for each card below eight in your hand.",
                chips,
            )
        case a.When.SHOW, a.Held(a.SPECIAL):
            return _.later_plural(
                "At a showdown, take {number} chip for each special card in your hand.",
                "At a showdown, take {number} chips for each special card in your hand.",
                chips,
            )
        case a.When.SHOW, a.AtLeast(Category.STRAIGHT):
            return _.later_plural(
                "At a showdown, take {number} chip if you have a straight or better.",
                "At a showdown, take {number} chips if you have a straight or better.",
                chips,
            )
    raise NotImplementedError(when, per)


def card_list() -> str:
    """Every design, as the Markdown tables of the game's page."""
    return "\n\n".join(
        f"| {kind} | price | text |\n|---|---|---|\n"  # not for players
        + "\n".join(f"| {title(design.name)} | {design.price} | {text(design.name)} |" for design in designs)
        for kind, designs in (("special card", SPECIALS), ("joker", JOKERS))  # not for players
    )
