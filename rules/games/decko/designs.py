"""Every special card and joker.

A card of a personal deck is a poker card, with the number of its design, if any, above that byte.
So a new special card goes at the end of its list.
"""

import msgspec

from rules.games.decko import abilities as a
from rules.games.decko.abilities import Ability, Pay, When
from rules.games.decko.words import _
from rules.poker import CLUBS, DIAMONDS, HEARTS, SPADES, WILD, Card, Category, parse_cards


class Design(msgspec.Struct, frozen=True):
    name: str
    """What is stored, so it is plain English."""
    title: str
    """What is shown."""
    price: int
    abilities: tuple[Ability, ...]
    face: Card = 0
    """What a special card shows. A joker has no face."""


def _card(title: str, face: str, price: int, *abilities: Ability) -> Design:
    return Design(str(title), title, price, abilities, *parse_cards(face))


def _joker(title: str, price: int, *abilities: Ability) -> Design:
    return Design(str(title), title, price, abilities)


SPECIALS = (
    # Translators: every special card's and joker's name is in a picture; one word of about 9 letters.
    _card(_.later_within("special card", "Mimic"), "**", 6, a.Wild()),
    _card(_.later_within("special card", "Twins"), "8s", 6, a.Doubled()),
    _card(_.later_within("special card", "Duchess"), "Qh", 2, a.AlsoSuit(DIAMONDS)),
    _card(_.later_within("special card", "Baron"), "Kc", 2, a.AlsoSuit(SPADES)),
    _card(_.later_within("special card", "Prism"), "Jd", 2, a.AlsoSuit(CLUBS | HEARTS | SPADES)),
    _card(_.later_within("special card", "Climber"), "Qc", 4, a.Shift((1,))),
    _card(_.later_within("special card", "Diver"), "Ad", 4, a.Shift((-1,))),
    _card(_.later_within("special card", "Acrobat"), "9h", 5, a.Shift((1, -1))),
    _card(_.later_within("special card", "Nugget"), "Kd", 4, Pay(When.SHOW, 3)),
    _card(_.later_within("special card", "Penny"), "5d", 3, Pay(When.SHOW, 8)),
    _card(_.later_within("special card", "Lucky"), "7c", 3, Pay(When.WIN, 14)),
    _card(_.later_within("special card", "Widow"), "Qs", 3, Pay(When.LOSE, 5)),
    _card(_.later_within("special card", "Scout"), "Ks", 2, a.Draw(1)),
    _card(_.later_within("special card", "Mason"), "Kh", 4, a.FourFlush()),
    _card(_.later_within("special card", "Judge"), "As", 2, a.WinTies()),
)
JOKERS = (
    _joker(_.later_within("joker", "Corners"), 12, a.FourFlush()),
    _joker(_.later_within("joker", "Juggler"), 14, a.KeepThree()),
    _joker(_.later_within("joker", "Ferryman"), 14, a.OwnRiver()),
    _joker(_.later_within("joker", "Deuce"), 13, a.Wild(a.TWOS)),
    _joker(_.later_within("joker", "Ladder"), 9, a.Shift((1,), a.NUMBERS)),
    _joker(_.later_within("joker", "Trapdoor"), 11, a.Shift((-1,), a.COURTS)),
    _joker(_.later_within("joker", "Blush"), 6, a.AlsoSuit(HEARTS), Pay(When.SHOW, 1, a.OnBoard(HEARTS))),
    _joker(_.later_within("joker", "Soot"), 6, a.AlsoSuit(SPADES), Pay(When.SHOW, 1, a.OnBoard(SPADES))),
    _joker(_.later_within("joker", "Gavel"), 6, a.WinTies(), Pay(When.SHOW, 2)),
    _joker(_.later_within("joker", "Magpie"), 10, a.Draw(2)),
    _joker(_.later_within("joker", "Spyglass"), 9, a.Foresee((3,)), a.Draw(1)),
    _joker(_.later_within("joker", "Oracle"), 7, a.Foresee((3, 4))),
    _joker(_.later_within("joker", "Parachute"), 6, a.Refund(3)),
    _joker(_.later_within("joker", "Haggler"), 6, a.Discount(4)),
    _joker(_.later_within("joker", "Cupid"), 6, Pay(When.SHOW, 3, a.Held(a.OF_HEARTS))),
    _joker(_.later_within("joker", "Sexton"), 6, Pay(When.SHOW, 3, a.Held(a.OF_SPADES))),
    _joker(_.later_within("joker", "Jeweller"), 12, Pay(When.SHOW, 3, a.OnBoard(DIAMONDS))),
    _joker(_.later_within("joker", "Gardener"), 11, Pay(When.WIN, 6, a.OnBoard(CLUBS))),
    _joker(_.later_within("joker", "Courtier"), 11, Pay(When.SHOW, 3, a.Held(a.COURTS))),
    _joker(_.later_within("joker", "Urchin"), 6, Pay(When.SHOW, 6, a.Held(a.LOW))),
    _joker(_.later_within("joker", "Curator"), 7, Pay(When.SHOW, 4, a.Held(a.SPECIAL))),
    _joker(_.later_within("joker", "Trophy"), 7, Pay(When.SHOW, 12, a.AtLeast(Category.STRAIGHT))),
    _joker(_.later_within("joker", "Bandit"), 7, Pay(When.STEAL, 10)),
    _joker(_.later_within("joker", "Nurse"), 8, Pay(When.LOSE, 5)),
    _joker(_.later_within("joker", "Furnace"), 9, Pay(When.BURN, 4)),
    _joker(_.later_within("joker", "Pension"), 12, Pay(When.ROUND, 2)),
    _joker(_.later_within("joker", "Banker"), 10, Pay(When.ROUND, 1, a.Savings(20, 3))),
    _joker(_.later_within("joker", "Broker"), 12, Pay(When.ROUND, 1, a.Savings(40, 3))),
    _joker(_.later_within("joker", "Circus"), 8, Pay(When.ROUND, 1, a.OtherJokers())),
)

DESIGNS = {design.name: design for design in (*SPECIALS, *JOKERS)}
SPECIAL_CARDS = {design.name: number << 8 | design.face for number, design in enumerate(SPECIALS, 1)}


def face_of(card: Card) -> Card:
    return card & WILD


def design_of(card: Card) -> Design | None:
    return SPECIALS[(card >> 8) - 1] if card > WILD else None
