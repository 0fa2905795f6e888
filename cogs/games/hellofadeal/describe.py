"""Hell of a Deal's pictures in words, and what a hand comes to."""

from collections.abc import Sequence

from cogs.games.hellofadeal import names
from cogs.poker import card_name, card_names
from rules.games.hellofadeal.cards import POWERS
from rules.games.hellofadeal.effects import CARDS_COUNTED
from rules.games.hellofadeal.events import IN
from rules.games.hellofadeal.model import RIVER, Ending, Seat, Table, View
from rules.games.hellofadeal.moves import Mood, Move
from rules.games.hellofadeal.strengths import as_played, live, player_strength
from rules.games.hellofadeal.words import _
from rules.poker import Card, best_hand, hand_name, rank_of
from ui.look import Scene
from ui.words import listed, sentences

MARKED = {"wild": _.later("{card} (wild)"), "dead": _.later("{card} (dead)")}
SIGNALS = {
    Mood.STRONG: _.later("signals strong"),
    Mood.UNSURE: _.later("signals unsure"),
    Mood.WEAK: _.later("signals weak"),
}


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
    return listed(
        _(MARKED[mark], card=card_name(card)) if mark else card_name(card) for card, mark in marked.items()
    )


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
        return _("beat the Devil")
    if scene.result:
        return _("has no share in the win") if table.ending is Ending.DEVIL_BEATEN else _("lost to the house")
    if player.status is not IN:
        return _(names.STATUSES[player.status])
    if table.big:
        staked = _.plural("{number} Soul staked", "{number} Souls staked", player.stake)
    else:
        staked = _.plural("{number} chip staked", "{number} chips staked", player.stake)
    return staked if player.mood is None else listed([staked, SIGNALS[player.mood]], last=",")


def describe_table(scene: Scene[View, Move]) -> list[str]:
    table = scene.view.table
    boss = table.boss
    holds = [card_name(card) for card in table.shown]
    if face_down := boss.cards - len(table.shown):
        holds.append(_.plural("{number} card face down", "{number} cards face down", face_down))
    lines = [
        sentences(
            names.stopped(boss.name),
            names.minimum_text(boss),
            names.fixed_twist(table),
            names.twist_now(table),
        ),
        _("The boss has {cards}.", cards=listed(holds)),
        _("The board: {board}.", board=card_names(table.board))
        if table.board
        else _("The board: no cards yet."),
        _("The discards: {cards}.", cards=card_names(table.discards)),
        sentences(
            _("Temptation is {temptation} of {limit}.", temptation=table.temptation, limit=table.limit),
            _.plural(
                "The team has {number} Soul, and the Devil's stack is {stack}.",
                "The team has {number} Souls, and the Devil's stack is {stack}.",
                table.souls,
                stack=table.stack,
            ),
        ),
    ]
    if table.big and not scene.result:
        lines.append(names.goal(table))
    shown = final_hands(table)
    for seat, (name, player) in enumerate(zip(scene.names, table.seats, strict=True)):
        facts = [*_chips_spent(player), *names.pacts(player)]
        if shown and shown[seat]:
            facts.append(_("Showed: {cards}", cards=card_names(shown[seat])))
        if facts:
            lines.append(sentences(*map(names.stopped, (name, *facts))))
    return lines


def _chips_spent(player: Seat) -> list[str]:
    groups = ((_.later("Bet: {powers}"), player.powers), (_.later("Flipped: {powers}"), player.flipped))
    return [
        _(title, powers=listed((power.label for power in powers), last=","))
        for title, powers in groups
        if powers
    ]


def describe_hand(view: View) -> list[str]:
    assert view.seat is not None
    if not view.hand:
        return [_("No Soul was left for your ante, so you sit this hand out.")]
    player = view.table.seats[view.seat]
    hand = hand_name(made(view))
    ready = [power.label for power in POWERS if power not in player.powers + player.flipped]
    barred = view.table.effects(player).no_powers
    lines = [
        _("You hold {cards}.", cards=held(view.table, player, view.hand)),
        _("Your best hand is {hand}, which beats the minimum.", hand=hand)
        if clears_minimum(view)
        else _("Your best hand is {hand}, which is below the minimum.", hand=hand),
        _("You cannot bet Power chips now.")
        if barred
        else _("Power chips ready: {powers}.", powers=listed(ready))
        if ready
        else _("Power chips ready: none."),
    ]
    if view.table.board:
        lines.insert(2, _("Your best cards: {cards}.", cards=card_names(best_five(view))))
    if view.foreseen:
        lines.append(_("Coming to the board: {cards}.", cards=card_names(view.foreseen)))
    if view.offered is not None:
        lines.append(_("You have offered the {card}.", card=card_name(view.offered)))
    return lines
