"""What the heroes are called, and what their cards say."""

from typing import NamedTuple, TypeAlias

from rules.games.heroes.cards import (
    MARINER,
    NUMBER,
    SEER,
    SIGN,
    SIGN_NAMES,
    SLAYER,
    WARDEN,
    WIZARD,
    Card,
    Cards,
    unpack,
)
from rules.games.heroes.model import Play, Played, Secret, Table, TurnedUp, View
from rules.games.heroes.words import _
from ui.look import Scene
from ui.words import listed

HeroesScene: TypeAlias = Scene[View, Play]
STALL_WARNING = 12
"""The table counts down this many last turns."""
POWER_PIECE, DIRECTION_PIECE, DECK_PIECE = "power", "direction", "deck"


class Hero(NamedTuple):
    name: str
    brief: str
    """The few words on its card."""
    text: str


_HEROES = (
    Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Jester"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Reverse the power"),
        _.later("Reverse the power: low numbers become the stronger, or high again."),
    ),
    Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Courier"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Take an extra turn"),
        _.later("Take another turn. If you cannot follow this card, you draw."),
    ),
    Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Jailer"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Skip the next player"),
        _.later("Skip the next player."),
    ),
    Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Seer"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("See a hand, go again"),
        _.later("Look at one rival's hand, and take another turn. If you cannot follow this card, you draw."),
    ),
    Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Mimic"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Name this card's sign"),
        _.later("Name the sign that this card counts as."),
    ),
    Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Mariner"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Reverse the direction"),
        _.later("Reverse the direction of play."),
    ),
    Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Fencer"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Duel: loser draws one"),
        _.later("Duel a rival: you show each other your strongest cards, and the weaker draws one."),
    ),
    Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Pedlar"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Swap a card with a rival"),
        _.later("Give a rival a card of your choice, for one of theirs at random."),
    ),
    Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Rebel"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Asks for the sign it beats"),
        _.later("While this is in play, it asks for the sign that it beats."),
    ),
    Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Warden"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Guard, then any card"),
        _.later(
            "No rival's ability can touch you until your next turn, and on that turn you may play any card."
        ),
    ),
    Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Archer"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Next player draws"),
        _.later("The next player draws one card, then takes their turn."),
    ),
    Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Slayer"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Discard all of this sign"),
        _.later("Also discard all your cards of this sign, without their abilities."),
    ),
    Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Wizard"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Discard any one card"),
        _.later("Also discard a card of your choice, without its ability."),
    ),
)
_VERSION_1 = {
    SEER: Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Seer"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Look at a rival's hand"),
        _.later("Look at one rival's hand."),
    ),
    WARDEN: Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Warden"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Guard until your turn"),
        _.later("Until your next turn, no rival's ability can choose you, skip you or make you draw."),
    ),
    SLAYER: Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Slayer"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Stronger hands draw"),
        _.later("Each rival who holds a card stronger than a 12 draws one, while the deck lasts."),
    ),
    WIZARD: Hero(
        # Translators: a hero, in a picture; about 11 letters.
        _.later("Wizard"),
        # Translators: on a card; two lines of about 15 letters.
        _.later("Discard your weakest"),
        _.later("Also discard your weakest card, without its ability."),
    ),
}
_MARINER_FOR_TWO = Hero(
    # Translators: a hero, in a picture; about 11 letters.
    _.later("Mariner"),
    # Translators: on a card; two lines of about 15 letters.
    _.later("Rival can't match this 6"),
    _.later("Your rival cannot match this number on their next turn."),
)


def hero(table: Table, number: int) -> Hero:
    if table.version == 1 and number in _VERSION_1:
        return _VERSION_1[number]
    return _MARINER_FOR_TWO if number == MARINER and table.players == 2 else _HEROES[number - 1]


def card_name(card: Card) -> str:
    # Translators: a card, such as "rock 7".
    return _("{sign} {rank}", sign=SIGN_NAMES[SIGN[card]], rank=NUMBER[card])


def counted(cards: int) -> str:
    return _.plural("{number} card", "{number} cards", cards)


def turn_name(turn: int) -> str:
    """`turn` counts from 0."""
    # Translators: also in a picture; about 10 letters.
    return _("Turn {turn}", turn=turn + 1)


def card_names(cards: Cards) -> str:
    return listed(map(card_name, unpack(cards)), _("no cards"))


def secrets_in_force(view: View) -> list[Secret]:
    """Those of earlier rounds say nothing of these hands."""
    return [secret for secret in view.secrets if secret.turn >= view.table.began]


def turns_left(table: Table) -> int | None:
    """Once the round is about to be stopped."""
    left = table.last_turn - table.turn
    return left if table.mover is not None and left <= STALL_WARNING else None


def turned_up(view: View) -> bool:
    """Whether the card in play is the one that version 1 turns up."""
    return isinstance(view.log[0], TurnedUp) and not any(isinstance(event, Played) for event in view.log)


def idle(view: View) -> bool:
    """Whether the card in play came down without its ability."""
    played = [event for event in view.log if isinstance(event, Played)]
    return not played[-1].acted if played else turned_up(view)


def card_piece(card: Card) -> str:
    """In its holder's hand, and then in play."""
    return f"card:{card}"


def seat_piece(seat: int) -> str:
    return f"seat:{seat}"


def backs_piece(seat: int) -> str:
    """A hand as the others see it, where no card can be followed."""
    return f"hand:{seat}"


def guard_piece(seat: int) -> str:
    return f"guard:{seat}"


def secret_piece(secret: Secret) -> str:
    return f"secret:{secret.turn}"
