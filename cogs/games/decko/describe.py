"""DECKO's pictures, and a player's own position, in words."""

from cogs.games.decko.names import DeckoScene, own_seat, spoken, text, title
from cogs.poker import STREETS, card_name, card_names
from rules.games.decko.designs import DESIGNS, SPECIAL_CARDS, face_of
from rules.games.decko.growth import half_price, prices
from rules.games.decko.model import ROUNDS, Action, Phase, Shown, Table, View
from rules.games.decko.powers import decisive, holding, specials_in
from rules.poker import Pot, hand_name
from ui.words import count, listed

_DONE = {
    Action.CHECK: "checked",
    Action.CALL: "called {}",
    Action.BET: "bet {}",
    Action.RAISE: "raised to {}",
}
_GLIMPSES = {3: "The turn will be the {}.", 4: "The river will be the {}."}


def stage(table: Table) -> str:
    if table.phase is Phase.BET:
        return STREETS[len(table.board)]
    return {Phase.KEEP: "choosing cards", Phase.GROW: "growing", Phase.OVER: "finished"}[table.phase]


def status(table: Table, seat: int) -> str:
    """What a seat is doing, or last did."""
    player = table.seats[seat]
    if table.phase is Phase.KEEP:
        return "ready" if player.held else "choosing"
    if table.phase is Phase.GROW and seat in table.waiting:
        return (
            "gets a free card"
            if player.folded
            else "pays half price"
            if half_price(table, seat)
            else "pays full price"
        )
    if table.phase is not Phase.BET:
        return ""
    staked = max(0, player.paid - table.floor)
    if player.folded:
        return "folded"
    if not player.chips:
        return f"all in, {staked}" if staked else "all in"
    if player.action is None:
        return ""
    return _DONE[player.action].format(staked)


def live_pots(table: Table) -> list[Pot]:
    """The pots as they stand. Only an all-in parts them, since a bet may yet be called."""
    seats, still_in = table.seats, table.still_in()
    pots, floor = [], 0
    for level in sorted({table.level, *(seats[seat].paid for seat in still_in if not seats[seat].chips)}):
        chips = sum(max(0, min(player.paid, level) - floor) for player in seats)
        pots.append(
            Pot(chips, tuple(seat for seat in still_in if seats[seat].chips or seats[seat].paid >= level))
        )
        floor = level
    return pots


def is_shopping(table: Table, seat: int) -> bool:
    """Whether it may buy, now or when its turn comes."""
    return table.phase is Phase.GROW and seat in table.waiting and not table.seats[seat].folded


def standing(scene: DeckoScene, seat: int) -> str:
    table = scene.view.table
    player = table.seats[seat]
    if scene.result:
        return count(player.score, "chip").replace("-", "−")
    parts = (
        count(player.chips, "chip"),
        f"owes {player.debt}" if player.debt else "",
        status(table, seat),
    )
    return ", ".join(filter(None, parts))


def describe_table(scene: DeckoScene) -> list[str]:
    table, lines = scene.view.table, []
    if table.phase is Phase.BET:
        main, *sides = live_pots(table)
        lines.append(f"The board: {card_names(table.board, 'no cards yet')}.")
        lines.append(f"The main pot is {main.chips}." if sides else f"The pot is {main.chips}.")
        lines += [f"A side pot holds {pot.chips}." for pot in sides]
        lines.append(f"Bets are {table.bet_size}.")
    elif table.phase is Phase.KEEP:
        lines.append(f"The ante is {table.ante}.")
    for seat, (name, player) in enumerate(zip(scene.names, table.seats, strict=True)):
        if player.jokers:
            lines.append(f"{name} has a deck of {player.deck_size}, and holds {listed(player.jokers)}.")
        else:
            lines.append(f"{name} has a deck of {player.deck_size}.")
        if player.held > 2 and not player.folded:
            lines.append(f"{name} kept {player.held} cards.")
        if scene.result and player.debt:
            lines.append(f"{name} had {count(player.chips, 'chip')}, and owed the bank {player.debt}.")
        if seat == table.dealer and not scene.result:
            lines.append(f"{name} is the dealer.")
    if table.round < ROUNDS:
        stock = listed(f"{title(name)} for {DESIGNS[name].price}" for name in table.shop)
        lines.append(f"The shop, at full price: {stock}.")
    return lines


def describe_hand(scene: DeckoScene) -> list[str]:
    view, table, seat, lines = scene.view, scene.view.table, own_seat(scene), []
    if view.hand:
        held, player = spoken(view.hand[::-1]), table.seats[seat]
        lines.append(
            f"You folded {held}."
            if player.folded
            else f"You hold {held}."
            if player.held
            else f"You drew {held}."
        )
        lines += [
            _GLIMPSES.get(place, "Your own river is the {}.").format(card_name(card))
            for place, card in view.glimpses
        ]
    elif table.offer and seat in scene.to_act:
        lines.append(f"The free cards are {spoken(table.offer)}.")
    elif is_shopping(table, seat):
        lines += [
            f"The special card {title(name)} costs you {cost}. {text(name)}"
            if name in SPECIAL_CARDS
            else f"The joker {name} costs you {cost}. {text(name)}"
            for name, cost in prices(table, seat).items()
        ]
    return [*lines, f"Your deck: {spoken(sorted(view.deck, key=face_of, reverse=True))}."]


def glossary(scene: DeckoScene) -> list[tuple[str, str]]:
    table = scene.view.table
    notes: dict[str, list[str]] = {}
    for name, player in zip(scene.names, table.seats, strict=True):
        for design in dict.fromkeys(player.jokers + player.bought):
            notes.setdefault(design, []).append(name)
    entries = []
    for design in dict.fromkeys([*notes, *(table.shop if table.round < ROUNDS else ())]):
        words = text(design)
        if design in notes:
            words += f" {'Bought' if design in SPECIAL_CARDS else 'Held'} by {listed(notes[design])}."
        if design in table.shop and table.round < ROUNDS:
            words += f" In the shop for {DESIGNS[design].price}, at full price."
        entries.append((title(design), words))
    return entries


def best_explained(view: View) -> str:
    """The best hand so far, with the designs that make it, since the cards alone may not seem to."""
    assert view.seat is not None
    jokers, board = view.table.seats[view.seat].jokers, view.table.board
    value = holding(jokers, view.hand).strength(board + view.river)
    helped = decisive(Shown(view.seat, view.hand, view.river, jokers, value), board)
    return hand_name(value) + (f", using {listed(helped)}" if helped else "")


def _price_line(table: Table, seat: int) -> str:
    halved = half_price(table, seat)
    if table.edition.winners_buy:
        return "You lost, so you pay half price." if halved else "You won, so you pay full price."
    return (
        "You are behind, so you pay half price."
        if halved
        else "Nobody has more chips, so you pay full price."
    )


def advice(scene: DeckoScene) -> list[str]:
    view, table, seat = scene.view, scene.view.table, own_seat(scene)
    if table.seats[seat].folded:
        return []
    lines = [f"{name}: {text(name)}" for name in dict.fromkeys(specials_in(view.hand))]
    if table.phase is Phase.BET:
        cost = table.to_call(seat) if scene.moves else 0
        lines.append(f"You have {best_explained(view)}." + f" Calling costs {cost}." * bool(cost))
    elif table.phase is Phase.GROW and scene.moves:
        lines.append(_price_line(table, seat))
    return lines
