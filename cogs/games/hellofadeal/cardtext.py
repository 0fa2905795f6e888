"""The text of every boss, Power chip, Favor and Curse, written from its effects."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from cogs.poker import SUIT_NAMES
from rules.games.hellofadeal.cards import (
    BOSSES,
    CURSES,
    DEVIL,
    DEVILS_TWISTS,
    FAVORS,
    FORESEE,
    NO_FAVOR_PRICE,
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
from rules.poker import Card, hand_name, rank_of, rank_word, suits_of
from ui.words import count, listed

ABILITIES = {
    REVEAL: "Turn up one of the boss's cards.",
    SALVAGE: "Trade one of your cards for a discard.",
    REPLACE: "Discard a card, and draw another.",
    SWAP: "Swap a card with a teammate, or alone with the deck.",
    FORESEE: "See the next board card privately.",
}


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


def power_text(power: Power) -> str:
    return f"{ABILITIES[power]} A loss costs {penalty_text(power)}."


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
