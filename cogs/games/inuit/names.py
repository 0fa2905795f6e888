"""What Inuit's cards and occupations are called, and what the Spirits and Rites say."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rules.games.inuit import cards
from rules.games.inuit.cards import ADULTS, ANIMALS, COLOURS, PEOPLE, SPIRITS
from rules.games.inuit.scoring import Score
from ui.words import count, listed, signed

COLOUR_NAMES = ("blue", "green", "purple", "orange")
ANIMAL_NAMES = ("seal", "orca", "polar bear")
OCCUPATION_NAMES = ("Elder", "Shaman", "Warrior", "Scout", "Seal hunter", "Orca hunter", "Bear hunter")
OCCUPATION_GLYPHS = ("elder", "shaman", "warrior", "scout", "seal", "orca", "polar_bear")
SCORE_PARTS = ("Animals", "Weapons", "Own colour", "Guests", "Spirits")

TEXTS = {
    cards.PLENTY: ("Plenty", "4 points for each set of a seal, an orca and a polar bear, up to 8."),
    cards.TIDE: ("Tide", "1 more point for each of your seals, up to 8."),
    cards.VALOUR: ("Valour", "3 more points for each of your weapons, up to 8."),
    cards.HEARTH: ("Hearth", "Pays back what your guests cost you, up to 8 points."),
    cards.SKILL: ("Skill", "Points equal to the strength of your strongest occupation, up to 8."),
    cards.UNITY: ("Unity", "1 point for each of your occupations that has a person in it."),
    cards.JOY: ("Joy", "1 point for each child in your village, up to 8."),
    cards.DAWN: ("Dawn", "After your Shaman, you may use another occupation."),
    cards.MENTOR: ("Mentor", "Move up to two of your people to other occupations."),
    cards.JOURNEY: ("Journey", "Turn up three cards, and keep the animals among them."),
    cards.THAW: ("Thaw", "Replace the middle with five new cards. You may then use another occupation."),
    cards.VISIT: ("Visit", "You may swap a person in your village for one in a rival's."),
    cards.SHARING: ("Sharing", "Each rival with more animals than you gives you their least valuable one."),
    cards.CONTEST: ("Contest", "Take up to two weapons from one rival, or a seal if they have no weapon."),
}


def card_name(card: int) -> str:
    if card in ANIMALS:
        return ANIMAL_NAMES[card]
    if card in PEOPLE:
        colours = "-".join(COLOUR_NAMES[colour] for colour in COLOURS[card])
        return f"{colours} {'adult' if card in ADULTS else 'child'}"
    return TEXTS[card][0]


def title(card: int) -> str:
    """A Spirit's or a Rite's name, with which of the two it is."""
    return f"{card_name(card)} ({'Spirit' if card in SPIRITS else 'Rite'})"


def some(card: int, number: int = 1) -> str:
    """As in "an orca", "2 blue-green children" and "the Spirit Tide"."""
    name = card_name(card)
    if card in TEXTS:
        kind = "Spirit" if card in SPIRITS else "Rite"
        return f"the {kind} {name}" if number == 1 else f"{number} of the {kind} {name}"
    if number == 1:
        return f"{'an' if name[0] == 'o' else 'a'} {name}"
    return count(number, name, f"{name}ren" if name.endswith("child") else "")


def several(kinds: Iterable[int], empty: str = "nothing") -> str:
    return listed((some(card, number) for card, number in Counter(kinds).items()), empty)


def counted(numbers: Sequence[int], kinds: range, empty: str = "none") -> str:
    """Those of `kinds`, from a list of how many there are of each."""
    return listed((some(card, numbers[card]) for card in kinds if numbers[card]), empty)


def prize(weapons: int) -> str:
    """What a Contest wins."""
    return count(weapons, "weapon") if weapons else some(cards.SEAL)


def points(number: int) -> str:
    return str(number).replace("-", "−")


def breakdown(score: Score) -> str:
    parts = ("animals", "weapons", "own colour", "guests", "Spirits")
    told = [f"{name} {signed(part)}" for name, part in zip(parts, score, strict=True) if part]
    return ", ".join(told) or "nothing scored"


def person_glyph(person: int) -> str:
    return "_".join(COLOUR_NAMES[colour] for colour in COLOURS[person])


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
