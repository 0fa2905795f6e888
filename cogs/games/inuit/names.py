"""What Inuit's cards and occupations are called, and what the Spirits and Rites say."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.games.inuit import cards
from rules.games.inuit.cards import ADULTS, COLOURS, SPIRITS
from rules.games.inuit.scoring import Score
from rules.games.inuit.words import _
from ui.words import listed, signed


class Noun(NamedTuple):
    name: str
    one: str
    counted: str


COLOUR_KEYS = ("blue", "green", "purple", "orange")
COLOUR_NAMES = (_.later("blue"), _.later("green"), _.later("purple"), _.later("orange"))
NOUNS = (
    Noun(_.later("seal"), _.later("a seal"), _.later_plural("{number} seal", "{number} seals", 1)),
    Noun(_.later("orca"), _.later("an orca"), _.later_plural("{number} orca", "{number} orcas", 1)),
    Noun(
        _.later("polar bear"),
        _.later("a polar bear"),
        _.later_plural("{number} polar bear", "{number} polar bears", 1),
    ),
    Noun(
        _.later("blue adult"),
        _.later("a blue adult"),
        _.later_plural("{number} blue adult", "{number} blue adults", 1),
    ),
    Noun(
        _.later("green adult"),
        _.later("a green adult"),
        _.later_plural("{number} green adult", "{number} green adults", 1),
    ),
    Noun(
        _.later("purple adult"),
        _.later("a purple adult"),
        _.later_plural("{number} purple adult", "{number} purple adults", 1),
    ),
    Noun(
        _.later("orange adult"),
        _.later("an orange adult"),
        _.later_plural("{number} orange adult", "{number} orange adults", 1),
    ),
    Noun(
        _.later("blue-green child"),
        _.later("a blue-green child"),
        _.later_plural("{number} blue-green child", "{number} blue-green children", 1),
    ),
    Noun(
        _.later("blue-purple child"),
        _.later("a blue-purple child"),
        _.later_plural("{number} blue-purple child", "{number} blue-purple children", 1),
    ),
    Noun(
        _.later("blue-orange child"),
        _.later("a blue-orange child"),
        _.later_plural("{number} blue-orange child", "{number} blue-orange children", 1),
    ),
    Noun(
        _.later("green-purple child"),
        _.later("a green-purple child"),
        _.later_plural("{number} green-purple child", "{number} green-purple children", 1),
    ),
    Noun(
        _.later("green-orange child"),
        _.later("a green-orange child"),
        _.later_plural("{number} green-orange child", "{number} green-orange children", 1),
    ),
    Noun(
        _.later("purple-orange child"),
        _.later("a purple-orange child"),
        _.later_plural("{number} purple-orange child", "{number} purple-orange children", 1),
    ),
)
"""The animals and the people, by card."""
OCCUPATION_NAMES = (
    # Translators: an occupation, in a picture; about 8 letters.
    _.later("Elder"),
    # Translators: an occupation, in a picture; about 8 letters.
    _.later("Shaman"),
    # Translators: an occupation, in a picture; about 8 letters.
    _.later("Warrior"),
    # Translators: an occupation, in a picture; about 8 letters.
    _.later("Scout"),
    _.later("Seal hunter"),
    _.later("Orca hunter"),
    _.later("Bear hunter"),
)
OCCUPATION_GLYPHS = ("elder", "shaman", "warrior", "scout", "seal", "orca", "polar_bear")
SCORE_PARTS = (
    # Translators: in a picture; about 10 letters.
    _.later("Animals"),
    # Translators: in a picture; about 10 letters.
    _.later("Weapons"),
    # Translators: in a picture; about 10 letters.
    _.later("Own colour"),
    # Translators: in a picture; about 10 letters.
    _.later("Guests"),
    # Translators: in a picture; about 10 letters.
    _.later("Spirits"),
)
SHORT_ANIMALS = (
    # Translators: in a picture; about 8 letters.
    _.later("Seal"),
    # Translators: in a picture; about 8 letters.
    _.later("Orca"),
    # Translators: in a picture; about 8 letters.
    _.later("Bear"),
)

TEXTS = {
    cards.PLENTY: (
        # Translators: the name of a card, in a picture; about 8 letters.
        _.later("Plenty"),
        _.later("4 points for each set of a seal, an orca and a polar bear, up to 8."),
    ),
    cards.TIDE: (
        # Translators: the name of a card, in a picture; about 8 letters.
        _.later("Tide"),
        _.later("1 more point for each of your seals, up to 8."),
    ),
    cards.VALOUR: (
        # Translators: the name of a card, in a picture; about 8 letters.
        _.later("Valour"),
        _.later("3 more points for each of your weapons, up to 8."),
    ),
    cards.HEARTH: (
        # Translators: the name of a card, in a picture; about 8 letters.
        _.later("Hearth"),
        _.later("Pays back what your guests cost you, up to 8 points."),
    ),
    cards.SKILL: (
        # Translators: the name of a card, in a picture; about 8 letters.
        _.later("Skill"),
        _.later("Points equal to the strength of your strongest occupation, up to 8."),
    ),
    cards.UNITY: (
        # Translators: the name of a card, in a picture; about 8 letters.
        _.later("Unity"),
        _.later("1 point for each of your occupations that has a person in it."),
    ),
    cards.JOY: (
        # Translators: the name of a card, in a picture; about 8 letters.
        _.later("Joy"),
        _.later("1 point for each child in your village, up to 8."),
    ),
    cards.DAWN: (
        # Translators: the name of a card, in a picture; about 8 letters.
        _.later("Dawn"),
        _.later("After your Shaman, you may use another occupation."),
    ),
    cards.MENTOR: (
        # Translators: the name of a card, in a picture; about 8 letters.
        _.later("Mentor"),
        _.later("Move up to two of your people to other occupations."),
    ),
    cards.JOURNEY: (
        # Translators: the name of a card, in a picture; about 8 letters.
        _.later("Journey"),
        _.later("Turn up three cards, and keep the animals among them."),
    ),
    cards.THAW: (
        # Translators: the name of a card, in a picture; about 8 letters.
        _.later("Thaw"),
        _.later("Replace the middle with five new cards. You may then use another occupation."),
    ),
    cards.VISIT: (
        # Translators: the name of a card, in a picture; about 8 letters.
        _.later("Visit"),
        _.later("You may swap a person in your village for one in a rival's."),
    ),
    cards.SHARING: (
        # Translators: the name of a card, in a picture; about 8 letters.
        _.later("Sharing"),
        _.later("Each rival with more animals than you gives you their least valuable one."),
    ),
    cards.CONTEST: (
        # Translators: the name of a card, in a picture; about 8 letters.
        _.later("Contest"),
        _.later("Take up to two weapons from one rival, or a seal if they have no weapon."),
    ),
}


def card_name(card: int) -> str:
    return _(TEXTS[card][0] if card in TEXTS else NOUNS[card].name)


def card_text(card: int) -> str:
    return _(TEXTS[card][1])


def age(person: int) -> str:
    if person in ADULTS:
        # Translators: in a picture; about 8 letters.
        return _("Adult")
    # Translators: in a picture; about 8 letters.
    return _("Child")


def title(card: int) -> str:
    """A Spirit's or a Rite's name, with which of the two it is."""
    name = card_name(card)
    return _("{card} (Spirit)", card=name) if card in SPIRITS else _("{card} (Rite)", card=name)


def some(card: int, number: int = 1) -> str:
    """As in "an orca", "2 blue-green children" and "the Spirit Tide"."""
    if card not in TEXTS:
        return _(NOUNS[card].one) if number == 1 else numbered(card, number)
    name = card_name(card)
    if card in SPIRITS:  # there is only one of each
        return _("the Spirit {card}", card=name)
    if number == 1:
        return _("the Rite {card}", card=name)
    return _.plural("{number} of the Rite {card}", "{number} of the Rite {card}", number, card=name)


def numbered(card: int, number: int) -> str:
    """Animals or people, with a numeral even for one."""
    return _(NOUNS[card].counted, number=number)


def several(kinds: Iterable[int]) -> str:
    return listed(some(card, number) for card, number in Counter(kinds).items())


def counted(numbers: Sequence[int], kinds: range, empty: str = "") -> str:
    """Those of `kinds`, from a list of how many there are of each."""
    # Translators: as in "Animals in the middle: none." and "People: none."
    empty = empty or _("none")
    return listed((some(card, numbers[card]) for card in kinds if numbers[card]), empty)


def weapon_count(number: int) -> str:
    return _.plural("{number} weapon", "{number} weapons", number)


def head_count(number: int) -> str:
    return _.plural("{number} person", "{number} people", number)


def prize(weapons: int) -> str:
    """What a Contest wins."""
    return weapon_count(weapons) if weapons else some(cards.SEAL)


def points(number: int) -> str:
    return str(number).replace("-", "−")


def breakdown(score: Score) -> str:
    parts = (_("animals"), _("weapons"), _("own colour"), _("guests"), _("Spirits"))
    told = [f"{name} {signed(part)}" for name, part in zip(parts, score, strict=True) if part]
    return listed(told, _("nothing scored"), last=",")


def person_glyph(person: int) -> str:
    return "_".join(COLOUR_KEYS[colour] for colour in COLOURS[person])


def middle_piece(card: int) -> str:
    """Like cards in the middle are one pile."""
    return f"middle:{card}"


def strength_piece(seat: int, occupation: int) -> str:
    return f"strength:{seat}:{occupation}"


def held_piece(seat: int, card: int) -> str:
    """A village's animals or people of one kind, or one of its Spirits."""
    return f"held:{seat}:{card}"


def weapons_piece(seat: int) -> str:
    return f"weapons:{seat}"
