"""Hell of a Deal's pictures in words, and what a hand comes to."""

from collections.abc import Sequence

from cogs.games.hellofadeal import names
from cogs.poker import card_name, card_names
from rules.games.hellofadeal.cards import POWERS
from rules.games.hellofadeal.effects import CARDS_COUNTED
from rules.games.hellofadeal.events import IN
from rules.games.hellofadeal.model import RIVER, Ending, Seat, Table, View
from rules.games.hellofadeal.moves import Move
from rules.games.hellofadeal.strengths import as_played, live, player_strength
from rules.poker import Card, best_hand, hand_name, rank_of
from ui.look import Scene
from ui.words import count, listed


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


def marks(table: Table, player: Seat, hand: Sequence[Card]) -> dict[Card, str]:
    """For each of a player's cards: "wild", "dead" or nothing."""
    effects = table.effects(player)
    counting = live(table, effects, hand)
    natural = [card for card in hand if rank_of(card) != table.wild_rank]
    tame = natural[effects.lowest_wild :]
    return {card: "wild" if card not in tame else "" if card in counting else "dead" for card in hand}


def held(table: Table, player: Seat, hand: Sequence[Card]) -> str:
    marked = marks(table, player, hand)
    return listed(card_name(card) + (f" ({mark})" if mark else "") for card, mark in marked.items())


def clears_minimum(view: View) -> bool:
    """A hand that only equals it will have a kicker by the showdown."""
    assert view.seat is not None
    table = view.table
    return bool(table.effects(table.seats[view.seat]).no_minimum) or made(view) >= table.boss.minimum


def final_hands(table: Table) -> Sequence[Sequence[Card]]:
    """Each player's cards, if the night ended on a showdown, which then stays on the table."""
    return table.last.hands if table.last and table.last.number == len(table.met) else ()


def river_hidden(table: Table) -> bool:
    return table.street == RIVER and len(table.board) < 5


def standing(scene: Scene[View, Move], seat: int) -> str:
    table = scene.view.table
    player = table.seats[seat]
    if scene.won(seat):
        return "beat the Devil"
    if scene.result:
        return "has no share in the win" if table.ending is Ending.DEVIL_BEATEN else "lost to the house"
    if player.status is not IN:
        return names.STATUSES[player.status]
    signal = "" if player.mood is None else f", signals {player.mood.name.lower()}"
    return f"{count(player.stake, 'Soul' if table.big else 'chip')} staked{signal}"


def describe_table(scene: Scene[View, Move]) -> list[str]:
    table = scene.view.table
    boss = table.boss
    face_down = boss.cards - len(table.shown)
    holds = [*map(card_name, table.shown), *[f"{count(face_down, 'card')} face down"] * bool(face_down)]
    about = (
        f"{boss.name}. Minimum hand: {hand_name(boss.minimum)}.",
        names.fixed_twist(table),
        names.twist_now(table),
    )
    lines = [
        " ".join(filter(None, about)),
        f"The boss has {listed(holds)}.",
        f"The board: {card_names(table.board, 'no cards yet')}.",
        f"The discards: {card_names(table.discards)}.",
        f"Temptation is {table.temptation} of {table.limit}. The team has {count(table.souls, 'Soul')}, "
        f"and the Devil's stack is {table.stack}.",
    ]
    if table.big and not scene.result:
        lines.append(names.goal(table))
    shown = final_hands(table)
    for seat, (name, player) in enumerate(zip(scene.names, table.seats, strict=True)):
        facts = [*_chips_spent(player), *names.pacts(player)]
        if shown and shown[seat]:
            facts.append(f"Showed: {card_names(shown[seat])}")
        if facts:
            lines.append(f"{name}. {'. '.join(facts)}.")
    return lines


def _chips_spent(player: Seat) -> list[str]:
    groups = (("Bet", player.powers), ("Flipped", player.flipped))
    return [f"{title}: {', '.join(power.label for power in powers)}" for title, powers in groups if powers]


def describe_hand(view: View) -> list[str]:
    assert view.seat is not None
    if not view.hand:
        return ["No Soul was left for your ante, so you sit this hand out."]
    player = view.table.seats[view.seat]
    verdict = "beats" if clears_minimum(view) else "is below"
    ready = [power.label for power in POWERS if power not in player.powers + player.flipped]
    barred = view.table.effects(player).no_powers
    lines = [
        f"You hold {held(view.table, player, view.hand)}.",
        f"Your best hand is {hand_name(made(view))}, which {verdict} the minimum.",
        "You cannot bet Power chips now." if barred else f"Power chips ready: {listed(ready, 'none')}.",
    ]
    if view.table.board:
        lines.insert(2, f"Your best cards: {card_names(best_five(view))}.")
    if view.foreseen:
        lines.append(f"Coming to the board: {card_names(view.foreseen)}.")
    if view.offered is not None:
        lines.append(f"You have offered the {card_name(view.offered)}.")
    return lines
