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
    Hero("Jester", "Reverse the power", "Reverse the power: low numbers become the stronger, or high again."),
    Hero("Courier", "Take an extra turn", "Take another turn. If you cannot follow this card, you draw."),
    Hero("Jailer", "Skip the next player", "Skip the next player."),
    Hero(
        "Seer",
        "See a hand, go again",
        "Look at one rival's hand, and take another turn. If you cannot follow this card, you draw.",
    ),
    Hero("Mimic", "Name this card's sign", "Name the sign that this card counts as."),
    Hero("Mariner", "Reverse the direction", "Reverse the direction of play."),
    Hero(
        "Fencer",
        "Duel: loser draws one",
        "Duel a rival: you show each other your strongest cards, and the weaker draws one.",
    ),
    Hero(
        "Pedlar",
        "Swap a card with a rival",
        "Give a rival a card of your choice, for one of theirs at random.",
    ),
    Hero("Rebel", "Asks for the sign it beats", "While this is in play, it asks for the sign that it beats."),
    Hero(
        "Warden",
        "Guard, then any card",
        "No rival's ability can touch you until your next turn, and on that turn you may play any card.",
    ),
    Hero("Archer", "Next player draws", "The next player draws one card, then takes their turn."),
    Hero(
        "Slayer",
        "Discard all of this sign",
        "Also discard all your cards of this sign, without their abilities.",
    ),
    Hero("Wizard", "Discard any one card", "Also discard a card of your choice, without its ability."),
)
_VERSION_1 = {
    SEER: Hero("Seer", "Look at a rival's hand", "Look at one rival's hand."),
    WARDEN: Hero(
        "Warden",
        "Guard until your turn",
        "Until your next turn, no rival's ability can choose you, skip you or make you draw.",
    ),
    SLAYER: Hero(
        "Slayer",
        "Stronger hands draw",
        "Each rival who holds a card stronger than a 12 draws one, while the deck lasts.",
    ),
    WIZARD: Hero("Wizard", "Discard your weakest", "Also discard your weakest card, without its ability."),
}
_MARINER_FOR_TWO = Hero(
    "Mariner", "Rival can't match this 6", "Your rival cannot match this number on their next turn."
)


def hero(table: Table, number: int) -> Hero:
    if table.version == 1 and number in _VERSION_1:
        return _VERSION_1[number]
    return _MARINER_FOR_TWO if number == MARINER and table.players == 2 else _HEROES[number - 1]


def card_name(card: Card) -> str:
    return f"{SIGN_NAMES[SIGN[card]]} {NUMBER[card]}"


def card_names(cards: Cards) -> str:
    return listed(map(card_name, unpack(cards)), "no cards")


def secrets_in_force(view: View) -> list[Secret]:
    """Those of earlier rounds say nothing of these hands."""
    return [secret for secret in view.secrets if secret.turn >= view.table.began]


def power(low: bool) -> str:
    return f"{'low' if low else 'high'} numbers are stronger"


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
