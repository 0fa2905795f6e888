"""Every special card and joker.

A card of a personal deck is a poker card, with the number of its design, if any, above that byte.
So a new special card goes at the end of its list.
"""

import msgspec

from rules.games.decko import abilities as a
from rules.games.decko.abilities import Ability, Group, Pay, When
from rules.poker import CLUBS, DIAMONDS, HEARTS, SPADES, WILD, Card, Category, parse_cards


class Design(msgspec.Struct, frozen=True):
    name: str
    price: int
    abilities: tuple[Ability, ...]
    face: Card = 0
    """What a special card shows. A joker has no face."""


def _card(name: str, face: str, price: int, *abilities: Ability) -> Design:
    return Design(name, price, abilities, *parse_cards(face))


def _joker(name: str, price: int, *abilities: Ability) -> Design:
    return Design(name, price, abilities)


SPECIALS = (
    _card("Mimic", "**", 6, a.Wild()),
    _card("Twins", "8s", 6, a.Doubled()),
    _card("Duchess", "Qh", 2, a.AlsoSuit(DIAMONDS)),
    _card("Baron", "Kc", 2, a.AlsoSuit(SPADES)),
    _card("Prism", "Jd", 2, a.AlsoSuit(CLUBS | HEARTS | SPADES)),
    _card("Climber", "Qc", 4, a.Shift((1,))),
    _card("Diver", "Ad", 4, a.Shift((-1,))),
    _card("Acrobat", "9h", 5, a.Shift((1, -1))),
    _card("Nugget", "Kd", 4, Pay(When.SHOW, 3)),
    _card("Penny", "5d", 3, Pay(When.SHOW, 8)),
    _card("Lucky", "7c", 3, Pay(When.WIN, 14)),
    _card("Widow", "Qs", 3, Pay(When.LOSE, 5)),
    _card("Scout", "Ks", 2, a.Draw(1)),
    _card("Mason", "Kh", 4, a.FourFlush()),
    _card("Judge", "As", 2, a.WinTies()),
)
JOKERS = (
    _joker("Corners", 12, a.FourFlush()),
    _joker("Juggler", 14, a.KeepThree()),
    _joker("Ferryman", 14, a.OwnRiver()),
    _joker("Deuce", 13, a.Wild(a.TWOS)),
    _joker("Ladder", 9, a.Shift((1,), a.NUMBERS)),
    _joker("Trapdoor", 11, a.Shift((-1,), a.COURTS)),
    _joker("Blush", 6, a.AlsoSuit(HEARTS), Pay(When.SHOW, 1, a.OnBoard(HEARTS))),
    _joker("Soot", 6, a.AlsoSuit(SPADES), Pay(When.SHOW, 1, a.OnBoard(SPADES))),
    _joker("Gavel", 6, a.WinTies(), Pay(When.SHOW, 2)),
    _joker("Magpie", 10, a.Draw(2)),
    _joker("Spyglass", 9, a.Foresee((3,)), a.Draw(1)),
    _joker("Oracle", 7, a.Foresee((3, 4))),
    _joker("Parachute", 6, a.Refund(3)),
    _joker("Haggler", 6, a.Discount(4)),
    _joker("Cupid", 6, Pay(When.SHOW, 3, a.Held(Group("heart", suits=HEARTS)))),
    _joker("Sexton", 6, Pay(When.SHOW, 3, a.Held(Group("spade", suits=SPADES)))),
    _joker("Jeweller", 12, Pay(When.SHOW, 3, a.OnBoard(DIAMONDS))),
    _joker("Gardener", 11, Pay(When.WIN, 6, a.OnBoard(CLUBS))),
    _joker("Courtier", 11, Pay(When.SHOW, 3, a.Held(a.COURTS))),
    _joker("Urchin", 6, Pay(When.SHOW, 6, a.Held(a.LOW))),
    _joker("Curator", 7, Pay(When.SHOW, 4, a.Held(a.SPECIAL))),
    _joker("Trophy", 7, Pay(When.SHOW, 12, a.AtLeast(Category.STRAIGHT))),
    _joker("Bandit", 7, Pay(When.STEAL, 10)),
    _joker("Nurse", 8, Pay(When.LOSE, 5)),
    _joker("Furnace", 9, Pay(When.BURN, 4)),
    _joker("Pension", 12, Pay(When.ROUND, 2)),
    _joker("Banker", 10, Pay(When.ROUND, 1, a.Savings(20, 3))),
    _joker("Broker", 12, Pay(When.ROUND, 1, a.Savings(40, 3))),
    _joker("Circus", 8, Pay(When.ROUND, 1, a.OtherJokers())),
)

DESIGNS = {design.name: design for design in (*SPECIALS, *JOKERS)}
SPECIAL_CARDS = {design.name: number << 8 | design.face for number, design in enumerate(SPECIALS, 1)}


def face_of(card: Card) -> Card:
    return card & WILD


def design_of(card: Card) -> Design | None:
    return SPECIALS[(card >> 8) - 1] if card > WILD else None
