"""What things are called, and the text of every boss, Power chip, Favor and Curse."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from cogs.poker import card_piece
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
from rules.games.hellofadeal.moves import Mood
from rules.games.hellofadeal.words import _
from rules.poker import ACE, CLUBS, DIAMONDS, HEARTS, SPADES, Card, hand_name, rank_of, rank_word, suits_of
from ui.words import capital, listed, sentences

STREETS = (_.later("before the flop"), _.later("the flop"), _.later("the turn"), _.later("the river"))
STATUSES = {
    SITTING_OUT: _.later_within("a player's status", "sitting out"),
    FOLDED: _.later_within("a player's status", "folded"),
    LOST: _.later_within("a player's status", "lost"),
    WON: _.later_within("a player's status", "won"),
}
MOODS = {
    # Translators: how good a player's hand is. In a picture; about 8 letters.
    Mood.STRONG: _.later_within("a signal", "strong"),
    Mood.UNSURE: _.later_within("a signal", "unsure"),
    Mood.WEAK: _.later_within("a signal", "weak"),
}
MID_SENTENCE = {
    text.replace("the ", "The "): text  # not for players
    for text in (
        _.later_within("after 'against' or 'faced'", "the Brothers Dreadful"),
        _.later_within("after 'against' or 'faced'", "the Ferryman"),
        _.later_within("after 'against' or 'faced'", "the Auditor"),
        _.later_within("after 'against' or 'faced'", "the Devil"),
    )
}
DEAD_SUITS = {
    CLUBS: _.later("Clubs are dead in hands, not on the board."),
    DIAMONDS: _.later("Diamonds are dead in hands, not on the board."),
    HEARTS: _.later("Hearts are dead in hands, not on the board."),
    SPADES: _.later("Spades are dead in hands, not on the board."),
}
# Translators: a cost, as in "A loss costs a Curse."
A_CURSE = _.later("a Curse")
# Translators: a cost, as in "A loss costs a Favor."
A_FAVOR = _.later("a Favor")
ENDINGS = {
    Ending.DEVIL_BEATEN: _.later("The Devil is beaten"),
    Ending.TEMPTED: _.later("Lost to Temptation"),
    Ending.NO_SOULS: _.later("The Souls ran out"),
    Ending.NO_HANDS: _.later("The Devil outlasted the team"),
}
ABILITIES = {
    REVEAL: _.later("Turn up one of the boss's cards."),
    SALVAGE: _.later("Trade one of your cards for a discard."),
    REPLACE: _.later("Discard a card, and draw another."),
    SWAP: _.later("Swap a card with a teammate, or alone with the deck."),
    FORESEE: _.later("See the next board card privately."),
}


def progress(table: Table) -> str:
    if table.ending is not None:
        return _(ENDINGS[table.ending])
    if table.big:
        return _(
            "The Big Table, hand {hand_number} of {hands}", hand_number=table.hand, hands=BIG_TABLE_HANDS
        )
    return _(
        "Boss {round} of {bosses}, hand {hand_number} of {hands}",
        round=table.round,
        bosses=BOSSES_A_NIGHT,
        hand_number=table.hand,
        hands=HANDS_A_BOSS,
    )


def stopped(label: str) -> str:
    # Translators: a name or a label, ended as a sentence is.
    return _("{label}.", label=label)


def souls_text(number: int) -> str:
    return _.plural("{number} Soul", "{number} Souls", number)


def temptation_text(number: int) -> str:
    return _.plural("{number} Temptation", "{number} Temptation", number)


def called(boss: int) -> str:
    """A boss's name, for the middle of a sentence."""
    name = OPPONENTS[boss].name
    return _(MID_SENTENCE.get(name, name))


def spun(table: Table) -> str:
    if table.wild_rank:
        ranks = rank_word(table.wild_rank, plural=True)
        # Translators: {ranks} is such as "nines". The first letter is made a capital.
        return capital(_("{ranks} are wild in hands and on the board.", ranks=ranks))
    return _(DEAD_SUITS[table.dead_suit]) if table.dead_suit else ""


def twist_now(table: Table) -> str:
    """What this hand's twist has come to, if it varies."""
    if table.boss.effects.jackpot:
        return _.plural("The jackpot is {number} Soul.", "The jackpot is {number} Souls.", table.jackpot)
    return spun(table)


def fixed_twist(table: Table) -> str:
    """The twist, less what `twist_now` says better."""
    return effects_text(replace(table.boss.effects, spin_wild=0, spin_dead=0))


def pacts(player: Seat) -> list[str]:
    groups = (
        (_.later("Using: {cards}"), [FAVORS[favor].name for favor in player.used]),
        (_.later("Curses: {cards}"), [CURSES[curse].name for curse, __ in player.curses]),
        (_.later("Favors: {cards}"), [FAVORS[favor].name for favor in player.favors]),
    )
    return [_(title, cards=listed(names, last=",")) for title, names in groups if names]


def dealt_piece(table: Table, card: Card) -> str:
    """A card can be followed only until the next shuffle."""
    return card_piece(card, f"deal{len(table.met)}")


def seat_piece(table: Table, seat: int, part: str) -> str:
    """A player's "stake", "signal", "powers" or "pacts" in this hand."""
    return f"deal{len(table.met)}:{part}:{seat}"


def power_piece(seat: int, power: Power) -> str:
    return f"power:{seat}:{power.name.lower()}"


def _dead_text(cards: tuple[Card, ...]) -> str:
    if all(suits_of(card) == HEARTS for card in cards):
        return _("The hearts in your hand are dead.")
    assert all(rank_of(card) == ACE for card in cards)
    return _("The aces in your hand are dead.")


def _counted_text(more: int) -> str:
    number = CARDS_COUNTED + more
    if more > 0:
        return _.plural("{number} of your cards can count.", "{number} of your cards can count.", number)
    return _.plural(
        "Only {number} of your cards can count.", "Only {number} of your cards can count.", number
    )


def _winnings_text(more: int) -> str:
    if more > 0:
        return _.plural("A win earns {number} Soul more.", "A win earns {number} Souls more.", more)
    return _.plural("A win earns {number} Soul less.", "A win earns {number} Souls less.", -more)


SENTENCES: Mapping[str, Callable[[Any], str]] = {
    "boss_hands": lambda more: _.plural(
        "Plays {number} hand, and you must beat them all.",
        "Plays {number} hands, and you must beat them all.",
        1 + more,
    ),
    "boss_cards": lambda more: _.plural("Holds {number} card.", "Holds {number} cards.", BOSS_CARDS + more),
    "face_up": lambda number: _.plural(
        "Shows {number} card from the start.", "Shows {number} cards from the start.", number
    ),
    "jackpot": lambda souls: sentences(
        _.plural(
            "A jackpot grows by {number} Soul a player each deal, and by every chip lost.",
            "A jackpot grows by {number} Souls a player each deal, and by every chip lost.",
            souls,
        ),
        _("A win with a full stake takes it."),
    ),
    "spin_wild": lambda __: _("A rank is spun: it is wild in hands and on the board."),
    "spin_dead": lambda __: _("A suit is spun: it is dead in hands, not on the board."),
    "hidden_river": lambda __: _("The river stays face down until the showdown."),
    "ante": lambda more: _.plural("You ante {number} extra chip.", "You ante {number} extra chips.", more),
    "limit": lambda more: _("You can stake at most {stake}.", stake=STAKE_LIMIT + more),
    "no_folding": lambda __: _("You cannot fold."),
    "no_powers": lambda __: _("You cannot bet Power chips."),
    "counted": _counted_text,
    "dead": _dead_text,
    "four_flush": lambda __: _("Four cards of one suit make you a flush."),
    "lowest_wild": lambda __: _("Your lowest card is wild."),
    "wins_ties": lambda __: _("You win ties."),
    "no_minimum": lambda __: _("The boss has no minimum hand against you."),
    "winnings": _winnings_text,
    "forfeit": lambda more: _.plural(
        "Losing a showdown brings {number} extra Temptation.",
        "Losing a showdown brings {number} extra Temptation.",
        more,
    ),
    "insured": lambda __: _("If you lose or fold, your plain chips cost nothing."),
    "expose": lambda __: _("Turn up all of the boss's cards."),
    "foresee": lambda __: _("See the whole board privately."),
    "draw": lambda number: _.plural("Draw {number} more card.", "Draw {number} more cards.", number),
    "all_in": lambda __: _("Raise your stake to its limit at once."),
}


def effects_text(effects: Effects) -> str:
    amounts = ((name, getattr(effects, name)) for name in effects.__struct_fields__)
    texts = {name: SENTENCES[name](amount) for name, amount in amounts if amount}
    if effects.boss_hands and effects.boss_cards:
        texts["boss_cards"] = _.plural(
            "Holds {number} card to a hand.",
            "Holds {number} cards to a hand.",
            BOSS_CARDS + effects.boss_cards,
        )
    return sentences(*texts.values())


def minimum_text(boss: Boss) -> str:
    return _("Minimum hand: {hand}.", hand=hand_name(boss.minimum))


def boss_text(boss: Boss) -> str:
    return sentences(minimum_text(boss), effects_text(boss.effects))


def penalty_text(power: Power) -> str:
    penalty = PENALTIES[power]
    costs = (
        (penalty.temptation, temptation_text(penalty.temptation)),
        (penalty.souls, souls_text(penalty.souls)),
        (penalty.curse, A_CURSE),
        (
            penalty.favor,
            _.plural(
                "a Favor, or else {number} Temptation", "a Favor, or else {number} Temptation", NO_FAVOR_PRICE
            ),
        ),
    )
    return listed(text for applies, text in costs if applies)


def risk_text(player: Seat, power: Power) -> str:
    """The penalty as it would fall on this player."""
    if PENALTIES[power].favor:
        return _(A_FAVOR) if player.favors else temptation_text(NO_FAVOR_PRICE)
    return penalty_text(power)


def goal(table: Table) -> str:
    if table.buyout:
        return _("The team wins when a hand against the Devil ends with its Souls matching his stack.")
    return _("The team wins by emptying the Devil's stack.")


def power_text(power: Power) -> str:
    return sentences(ABILITIES[power], _("A loss costs {cost}.", cost=penalty_text(power)))


def _power_entry(power: Power) -> str:
    return _("{power} (Power chip)", power=power.label)


def _favor_entry(favor: int) -> str:
    return _("{favor} (Favor)", favor=FAVORS[favor].name)


def _curse_entry(curse: int, last: int) -> str:
    if last == BIG_TABLE:
        return _("{curse} (Curse, for the night)", curse=CURSES[curse].name)
    return _("{curse} (Curse, until the end of boss {round})", curse=CURSES[curse].name, round=last)


def glossary(table: Table) -> list[tuple[str, str]]:
    favors = sorted({favor for player in table.seats for favor in player.favors + player.used})
    curses = sorted({curse for player in table.seats for curse in player.curses})
    return [
        (_(table.boss.name), boss_text(table.boss)),
        (_("The Big Table"), goal(table)),
        *((_power_entry(power), power_text(power)) for power in POWERS),
        *((_favor_entry(favor), effects_text(FAVORS[favor].effects)) for favor in favors),
        *((_curse_entry(curse, last), effects_text(CURSES[curse].effects)) for curse, last in curses),
    ]


def glossary_at(table: Table) -> dict[str, list[str]]:
    found = {f"boss:{table.round}": [_(table.boss.name)]}
    for seat, player in enumerate(table.seats):
        found |= {power_piece(seat, power): [_power_entry(power)] for power in POWERS}
        found[seat_piece(table, seat, "powers")] = [_power_entry(power) for power in POWERS]
        held = [
            *map(_favor_entry, player.used),
            *(_curse_entry(*curse) for curse in player.curses),
            *map(_favor_entry, player.favors),
        ]
        if held:
            found[seat_piece(table, seat, "pacts")] = list(dict.fromkeys(held))
    return found


def card_list() -> str:
    """Every card, in Markdown, for the game's page."""
    bosses = [(boss.name, hand_name(boss.minimum), effects_text(boss.effects)) for boss in (*BOSSES, DEVIL)]
    powers = [(power.label, ABILITIES[power], penalty_text(power)) for power in POWERS]
    twists = [(effects_text(twist),) for twist in DEVILS_TWISTS]
    favors, curses = ([(pact.name, effects_text(pact.effects)) for pact in kind] for kind in (FAVORS, CURSES))
    sections: dict[str, Sequence[Sequence[str]]] = {
        "Bosses": [("boss", "minimum hand", "twist"), *bosses],  # not for players
        "The Devil's twists": [("one for each hand",), *twists],  # not for players
        "Power chips": [("chip", "ability", "penalty"), *powers],  # not for players
        "Favors": [("Favor", "for one hand"), *favors],  # not for players
        "Curses": [("Curse", "effect"), *curses],  # not for players
    }
    return "\n".join(f"### {title}\n\n{_markdown_table(rows)}" for title, rows in sections.items())


def _markdown_table(rows: Sequence[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |\n" for row in rows)
    return f"{head}{'|---' * len(rows[0])}|\n{''.join(body)}"
