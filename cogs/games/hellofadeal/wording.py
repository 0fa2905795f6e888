"""Hell of a Deal's story, and the phrases that its words and pictures share."""

from collections.abc import Sequence

from cogs.poker import SUIT_NAMES, card_label, card_labels
from rules.games.hellofadeal.cards import (
    CURSES,
    FAVOR_PRICE,
    FAVORS,
    OPPONENTS,
    REPLACE,
    REVEAL,
    SALVAGE,
    SWAP,
)
from rules.games.hellofadeal.effects import CARDS_COUNTED
from rules.games.hellofadeal.events import (
    FOLDED,
    LOST,
    SITTING_OUT,
    WON,
    Added,
    Checked,
    Dealt,
    Event,
    Favored,
    NobodyWon,
    Powered,
    Settled,
    Showed,
    Signalled,
    Swapped,
    Turned,
)
from rules.games.hellofadeal.model import (
    BIG_TABLE_HANDS,
    BOSSES_A_NIGHT,
    HANDS_A_BOSS,
    Ending,
    Seat,
    Table,
    View,
)
from rules.games.hellofadeal.night import NO_WINNER_PRICE
from rules.games.hellofadeal.strengths import as_played, live, player_strength
from rules.poker import Card, best_hand, hand_name, rank_of, rank_word
from ui.words import count, listed, signed

STREETS = ("before the flop", "the flop", "the turn", "the river")
STATUSES = {SITTING_OUT: "sitting out", FOLDED: "folded", LOST: "lost", WON: "won"}
ENDINGS = {
    Ending.DEVIL_BEATEN: "The Devil is beaten",
    Ending.TEMPTED: "Lost to Temptation",
    Ending.NO_SOULS: "The Souls ran out",
    Ending.NO_HANDS: "The Devil outlasted you",
}


def progress(table: Table) -> str:
    if table.ending is not None:
        return ENDINGS[table.ending]
    if table.big:
        return f"The Big Table, hand {table.hand} of {BIG_TABLE_HANDS}"
    return f"Boss {table.round} of {BOSSES_A_NIGHT}, hand {table.hand} of {HANDS_A_BOSS}"


def spun(wild_rank: int, dead_suit: int) -> str:
    if wild_rank:
        return f"{rank_word(wild_rank, plural=True).capitalize()} are wild"
    return f"{SUIT_NAMES[dead_suit].capitalize()} are dead" if dead_suit else ""


def twist_now(table: Table) -> str:
    """What this hand's twist has come to, if it varies."""
    if table.boss.effects.jackpot:
        return f"The jackpot is {count(table.jackpot, 'Soul')}"
    return spun(table.wild_rank, table.dead_suit)


def pacts(player: Seat) -> list[str]:
    groups = (
        ("Using", [FAVORS[favor].name for favor in player.used]),
        ("Curses", [CURSES[curse].name for curse, _ in player.curses]),
        ("Favors", [FAVORS[favor].name for favor in player.favors]),
    )
    return [f"{title}: {', '.join(names)}" for title, names in groups if names]


def made(view: View) -> int:
    """The strength of the seat's best hand so far."""
    assert view.seat is not None
    table = view.table
    return player_strength(table, table.effects(table.seats[view.seat]), view.hand, table.board)


def best_five(view: View) -> tuple[Card, ...]:
    """The cards that make `made`."""
    assert view.seat is not None
    table = view.table
    effects = table.effects(table.seats[view.seat])
    held, board = live(table, effects, view.hand), as_played(table, table.board)
    return best_hand(held, board, CARDS_COUNTED + effects.counted, effects.four_flush > 0).cards


def marks(view: View) -> dict[Card, str]:
    """For each of the seat's cards: "wild", "dead" or nothing."""
    assert view.seat is not None
    table = view.table
    effects = table.effects(table.seats[view.seat])
    counting = live(table, effects, view.hand)
    natural = [card for card in view.hand if rank_of(card) != table.wild_rank]
    tame = natural[effects.lowest_wild :]
    return {card: "wild" if card not in tame else "" if card in counting else "dead" for card in view.hand}


def clears_minimum(view: View) -> bool:
    """A hand that only equals it will have a kicker by the showdown."""
    assert view.seat is not None
    table = view.table
    return bool(table.effects(table.seats[view.seat]).no_minimum) or made(view) >= table.boss.minimum


def house_hand(boss: int, strength: int) -> str:
    minimum = OPPONENTS[boss].minimum
    return f"the minimum, {hand_name(minimum)}" if strength < minimum else hand_name(strength)


def tell(event: Event, names: Sequence[str]) -> str:
    match event:
        case Dealt(boss, hand):
            return f"Hand {hand} against {called(boss)} was dealt."
        case Turned(street, cards):
            return f"{STREETS[street].capitalize()}: {card_labels(cards) or 'face down'}."
        case Checked(seat):
            return f"{names[seat]} checked."
        case Added(seat, stake):
            return f"{names[seat]} added a chip, for a stake of {stake}."
        case Powered():
            return f"{names[event.seat]} bet {event.power.label}{_power_story(event, names)}."
        case Swapped(seat, teammate):
            return f"{names[seat]} and {names[teammate]} swapped cards."
        case Favored(seat, favor, curse):
            price = f"{FAVOR_PRICE} Temptation" if curse is None else f"the Curse {CURSES[curse].name}"
            return f"{names[seat]} used {FAVORS[favor].name}, and took {price}."
        case Signalled(seat, mood):
            return f"{names[seat]} signalled {mood.name.lower()}."
        case Showed(boss, strength):
            return f"Showdown: {called(boss)} played {house_hand(boss, strength)}."
        case Settled():
            return _settled_story(event, names[event.seat])
        case NobodyWon():
            return f"Nobody won the hand: {signed(NO_WINNER_PRICE)} Temptation."


def called(boss: int) -> str:
    """A boss's name, for the middle of a sentence."""
    return OPPONENTS[boss].name.replace("The ", "the ")


def _power_story(event: Powered, names: Sequence[str]) -> str:
    cards = [card_label(card) for card in event.cards]
    if event.power is REVEAL:
        return f", and turned up the boss's {cards[0]}"
    if event.power is SALVAGE:
        return f", and took the {cards[0]} for the {cards[1]}"
    if event.power is REPLACE:
        return f", and discarded the {cards[0]}"
    if event.power is SWAP:
        return f" with {'the deck' if event.teammate is None else names[event.teammate]}"
    return ", and saw the next card"


def _settled_story(event: Settled, name: str) -> str:
    results = []
    if event.souls:
        results.append(f"{signed(event.souls)} {'Soul' if abs(event.souls) == 1 else 'Souls'}")
    if event.jackpot:
        results.append(f"the jackpot of {event.jackpot}")
    if event.temptation:
        results.append(f"{signed(event.temptation)} Temptation")
    if event.curse is not None:
        results.append(f"the Curse {CURSES[event.curse].name}")
    if event.favor is not None:
        results.append(f"the {'Favor' if event.status is WON else 'loss of'} {FAVORS[event.favor].name}")
    hand = "" if event.status is FOLDED else f" with {hand_name(event.strength)}"
    flipped = f" {listed(power.label for power in event.flipped)} flipped." if event.flipped else ""
    return f"{name} {STATUSES[event.status]}{hand}{': ' if results else ''}{listed(results, '')}.{flipped}"
