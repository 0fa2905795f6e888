"""What things are called, and the text of every boss, Power chip, Favor and Curse."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from cogs.poker import SUIT_NAMES, card_piece
from rules.games.hellofadeal.cards import (
    BOSSES,
    CURSES,
    DEVIL,
    DEVILS_TWISTS,
    FAVORS,
    FORESEE,
    NO_FAVOR_PRICE,
    OPPONENTS,
    PENALTIES,
    POWERS,
    REPLACE,
    REVEAL,
    SALVAGE,
    SWAP,
    Boss,
    Power,
)
from rules.games.hellofadeal.effects import BOSS_CARDS, CARDS_COUNTED, STAKE_LIMIT, Effects
from rules.games.hellofadeal.events import FOLDED, LOST, SITTING_OUT, WON
from rules.games.hellofadeal.model import (
    BIG_TABLE,
    BIG_TABLE_HANDS,
    BOSSES_A_NIGHT,
    HANDS_A_BOSS,
    Ending,
    Seat,
    Table,
)
from rules.poker import Card, hand_name, rank_of, rank_word, suits_of
from ui.words import count, listed

STREETS = ("before the flop", "the flop", "the turn", "the river")
STATUSES = {SITTING_OUT: "sitting out", FOLDED: "folded", LOST: "lost", WON: "won"}
ENDINGS = {
    Ending.DEVIL_BEATEN: "The Devil is beaten",
    Ending.TEMPTED: "Lost to Temptation",
    Ending.NO_SOULS: "The Souls ran out",
    Ending.NO_HANDS: "The Devil outlasted the team",
}
ABILITIES = {
    REVEAL: "Turn up one of the boss's cards.",
    SALVAGE: "Trade one of your cards for a discard.",
    REPLACE: "Discard a card, and draw another.",
    SWAP: "Swap a card with a teammate, or alone with the deck.",
    FORESEE: "See the next board card privately.",
}


def progress(table: Table) -> str:
    if table.ending is not None:
        return ENDINGS[table.ending]
    if table.big:
        return f"The Big Table, hand {table.hand} of {BIG_TABLE_HANDS}"
    return f"Boss {table.round} of {BOSSES_A_NIGHT}, hand {table.hand} of {HANDS_A_BOSS}"


def called(boss: int) -> str:
    """A boss's name, for the middle of a sentence."""
    return OPPONENTS[boss].name.replace("The ", "the ")


def spun(table: Table) -> str:
    if table.wild_rank:
        return f"{rank_word(table.wild_rank, plural=True).capitalize()} are wild in hands and on the board."
    if table.dead_suit:
        return f"{SUIT_NAMES[table.dead_suit].capitalize()} are dead in hands, not on the board."
    return ""


def twist_now(table: Table) -> str:
    """What this hand's twist has come to, if it varies."""
    return f"The jackpot is {count(table.jackpot, 'Soul')}." if table.boss.effects.jackpot else spun(table)


def fixed_twist(table: Table) -> str:
    """The twist, less what `twist_now` says better."""
    return effects_text(replace(table.boss.effects, spin_wild=0, spin_dead=0))


def pacts(player: Seat) -> list[str]:
    groups = (
        ("Using", [FAVORS[favor].name for favor in player.used]),
        ("Curses", [CURSES[curse].name for curse, _ in player.curses]),
        ("Favors", [FAVORS[favor].name for favor in player.favors]),
    )
    return [f"{title}: {', '.join(names)}" for title, names in groups if names]


def dealt_piece(table: Table, card: Card) -> str:
    """A card can be followed only until the next shuffle."""
    return card_piece(card, f"deal{len(table.met)}")


def seat_piece(table: Table, seat: int, part: str) -> str:
    """A player's "stake", "signal", "powers" or "pacts" in this hand."""
    return f"deal{len(table.met)}:{part}:{seat}"


def power_piece(seat: int, power: Power) -> str:
    return f"power:{seat}:{power.name.lower()}"


def _dead_text(cards: tuple[Card, ...]) -> str:
    suits = sorted({suits_of(card) for card in cards})
    if len(suits) == 1:
        return f"The {SUIT_NAMES[suits[0]]} in your hand are dead."
    ranks = sorted({rank_of(card) for card in cards})
    return f"The {listed(rank_word(rank, plural=True) for rank in ranks)} in your hand are dead."


SENTENCES: Mapping[str, Callable[[Any], str]] = {
    "boss_hands": lambda more: f"Plays {1 + more} hands, and you must beat them all.",
    "boss_cards": lambda more: f"Holds {count(BOSS_CARDS + more, 'card')} to a hand.",
    "face_up": lambda number: f"Shows {count(number, 'card')} from the start.",
    "jackpot": lambda souls: (
        f"A jackpot grows by {count(souls, 'Soul')} a player each deal, and by every chip lost. "
        "A win with a full stake takes it."
    ),
    "spin_wild": lambda _: "A rank is spun: it is wild in hands and on the board.",
    "spin_dead": lambda _: "A suit is spun: it is dead in hands, not on the board.",
    "hidden_river": lambda _: "The river stays face down until the showdown.",
    "ante": lambda more: f"You ante {count(more, 'extra chip')}.",
    "limit": lambda more: f"You can stake at most {STAKE_LIMIT + more}.",
    "no_folding": lambda _: "You cannot fold.",
    "no_powers": lambda _: "You cannot bet Power chips.",
    "counted": lambda more: f"{'' if more > 0 else 'Only '}{CARDS_COUNTED + more} of your cards can count.",
    "dead": _dead_text,
    "four_flush": lambda _: "Four cards of one suit make you a flush.",
    "lowest_wild": lambda _: "Your lowest card is wild.",
    "wins_ties": lambda _: "You win ties.",
    "no_minimum": lambda _: "The boss has no minimum hand against you.",
    "winnings": lambda more: f"A win earns {count(abs(more), 'Soul')} {'more' if more > 0 else 'less'}.",
    "forfeit": lambda more: f"Losing a showdown brings {more} extra Temptation.",
    "insured": lambda _: "If you lose or fold, your plain chips cost nothing.",
    "expose": lambda _: "Turn up all of the boss's cards.",
    "foresee": lambda _: "See the whole board privately.",
    "draw": lambda number: f"Draw {count(number, 'more card')}.",
    "all_in": lambda _: "Raise your stake to its limit at once.",
}


def effects_text(effects: Effects) -> str:
    amounts = ((name, getattr(effects, name)) for name in effects.__struct_fields__)
    text = " ".join(SENTENCES[name](amount) for name, amount in amounts if amount)
    return text if effects.boss_hands else text.replace(" to a hand", "")


def boss_text(boss: Boss) -> str:
    return f"Minimum hand: {hand_name(boss.minimum)}. {effects_text(boss.effects)}"


def penalty_text(power: Power) -> str:
    penalty = PENALTIES[power]
    costs = (
        (penalty.temptation, f"{penalty.temptation} Temptation"),
        (penalty.souls, count(penalty.souls, "Soul")),
        (penalty.curse, "a Curse"),
        (penalty.favor, f"a Favor, or else {NO_FAVOR_PRICE} Temptation"),
    )
    return listed(text for applies, text in costs if applies)


def risk_text(player: Seat, power: Power) -> str:
    """The penalty as it would fall on this player."""
    if PENALTIES[power].favor:
        return "a Favor" if player.favors else f"{NO_FAVOR_PRICE} Temptation"
    return penalty_text(power)


def goal(table: Table) -> str:
    if table.buyout:
        return "The team wins when a hand against the Devil ends with its Souls matching his stack."
    return "The team wins by emptying the Devil's stack."


def power_text(power: Power) -> str:
    return f"{ABILITIES[power]} A loss costs {penalty_text(power)}."


def glossary(table: Table) -> list[tuple[str, str]]:
    favors = sorted({favor for player in table.seats for favor in player.favors + player.used})
    entries = [(table.boss.name, boss_text(table.boss)), ("The Big Table", goal(table))]
    entries += [(f"{power.label} (Power chip)", power_text(power)) for power in POWERS]
    entries += [(f"{FAVORS[each].name} (Favor)", effects_text(FAVORS[each].effects)) for each in favors]
    for curse, last in sorted({curse for player in table.seats for curse in player.curses}):
        until = "for the night" if last == BIG_TABLE else f"until the end of boss {last}"
        entries.append((f"{CURSES[curse].name} (Curse, {until})", effects_text(CURSES[curse].effects)))
    return entries


def card_list() -> str:
    """Every card, in Markdown, for the game's page."""
    bosses = [(boss.name, hand_name(boss.minimum), effects_text(boss.effects)) for boss in (*BOSSES, DEVIL)]
    powers = [(power.label, ABILITIES[power], penalty_text(power)) for power in POWERS]
    sections: dict[str, Sequence[Sequence[str]]] = {
        "Bosses": [("boss", "minimum hand", "twist"), *bosses],
        "The Devil's twists": [("one for each hand",), *((effects_text(twist),) for twist in DEVILS_TWISTS)],
        "Power chips": [("chip", "ability", "penalty"), *powers],
        "Favors": [("Favor", "for one hand"), *((pact.name, effects_text(pact.effects)) for pact in FAVORS)],
        "Curses": [("Curse", "effect"), *((pact.name, effects_text(pact.effects)) for pact in CURSES)],
    }
    return "\n".join(f"### {title}\n\n{_markdown_table(rows)}" for title, rows in sections.items())


def _markdown_table(rows: Sequence[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |\n" for row in rows)
    return f"{head}{'|---' * len(rows[0])}|\n{''.join(body)}"
