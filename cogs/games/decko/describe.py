"""DECKO's pictures, and a player's own position, in words."""

from cogs.games.decko.names import (
    DeckoScene,
    called,
    chip_count,
    held_pieces,
    joker_piece,
    own_seat,
    owned_pieces,
    shop_piece,
    spoken,
    text,
    title,
    with_designs,
)
from cogs.poker import STREETS, card_name, card_names
from rules.games.decko.designs import DESIGNS, SPECIAL_CARDS, design_of, face_of
from rules.games.decko.growth import half_price, prices
from rules.games.decko.model import ROUNDS, Action, Phase, Shown, Table, View
from rules.games.decko.powers import decisive, holding, specials_in
from rules.games.decko.words import _
from rules.poker import Pot, hand_name
from ui.words import listed, sentences

_DONE = {
    # Translators: what a player last did. In a picture; about 14 letters.
    Action.CHECK: _.later("checked"),
    Action.CALL: _.later("called {chips}"),
    Action.BET: _.later_within("what a player did", "bet {chips}"),
    Action.RAISE: _.later("raised to {chips}"),
}
_STAGES = {
    Phase.KEEP: _.later("choosing cards"),
    # Translators: the part of a round in which players add to their decks and buy jokers.
    Phase.GROW: _.later("growing"),
    Phase.OVER: _.later("finished"),
}
_GLIMPSES = {3: _.later("The turn will be the {card}."), 4: _.later("The river will be the {card}.")}
_OWN_RIVER = _.later("Your own river is the {card}.")


def stage(table: Table) -> str:
    return _(STREETS[len(table.board)] if table.phase is Phase.BET else _STAGES[table.phase])


def status(table: Table, seat: int) -> str:
    """What a seat is doing, or last did."""
    player = table.seats[seat]
    if table.phase is Phase.KEEP:
        return _("ready") if player.held else _("choosing")
    if table.phase is Phase.GROW and seat in table.waiting:
        if player.folded:
            # Translators: in a picture; about 20 letters.
            return _("gets a free card")
        # Translators: in a picture; about 20 letters.
        return _("pays half price") if half_price(table, seat) else _("pays full price")
    if table.phase is not Phase.BET:
        return ""
    staked = max(0, player.paid - table.floor)
    if player.folded:
        return _("folded")
    if not player.chips:
        return _("all in, {chips}", chips=staked) if staked else _("all in")
    if player.action is None:
        return ""
    return _(_DONE[player.action], chips=staked)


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
        return chip_count(player.score).replace("-", "−")
    parts = (
        chip_count(player.chips),
        _("owes {debt}", debt=player.debt) if player.debt else "",
        status(table, seat),
    )
    return listed(filter(None, parts), last=",")


def describe_table(scene: DeckoScene) -> list[str]:
    table, lines = scene.view.table, []
    if table.phase is Phase.BET:
        main, *sides = live_pots(table)
        lines.append(
            _("The board: {cards}.", cards=card_names(table.board))
            if table.board
            else _("The board: no cards yet.")
        )
        lines.append(
            _("The main pot is {chips}.", chips=main.chips)
            if sides
            else _("The pot is {chips}.", chips=main.chips)
        )
        lines += [_("A side pot holds {chips}.", chips=pot.chips) for pot in sides]
        lines.append(_("Bets are {chips}.", chips=table.bet_size))
    elif table.phase is Phase.KEEP:
        lines.append(_("The ante is {ante}.", ante=table.ante))
    for seat, (name, player) in enumerate(zip(scene.names, table.seats, strict=True)):
        if player.jokers:
            lines.append(
                _(
                    "{name} has a deck of {size}, and holds {jokers}.",
                    name=name,
                    size=player.deck_size,
                    jokers=listed(map(called, player.jokers)),
                )
            )
        else:
            lines.append(_("{name} has a deck of {size}.", name=name, size=player.deck_size))
        if player.held > 2 and not player.folded:
            lines.append(
                _.plural("{name} kept {number} card.", "{name} kept {number} cards.", player.held, name=name)
            )
        if scene.result and player.debt:
            lines.append(
                _.plural(
                    "{name} had {number} chip, and owed the bank {debt}.",
                    "{name} had {number} chips, and owed the bank {debt}.",
                    player.chips,
                    name=name,
                    debt=player.debt,
                )
            )
        if seat == table.dealer and not scene.result:
            lines.append(_("{name} is the dealer.", name=name))
    if table.round < ROUNDS:
        # Translators: an item of the shop's list, as in "Corners for 12".
        stock = listed(
            _("{card} for {price}", card=title(name), price=DESIGNS[name].price) for name in table.shop
        )
        lines.append(_("The shop, at full price: {stock}.", stock=stock))
    return lines


def describe_hand(scene: DeckoScene) -> list[str]:
    view, table, seat, lines = scene.view, scene.view.table, own_seat(scene), []
    if view.hand:
        held, player = spoken(view.hand[::-1]), table.seats[seat]
        lines.append(
            _("You folded {cards}.", cards=held)
            if player.folded
            else _("You hold {cards}.", cards=held)
            if player.held
            else _("You drew {cards}.", cards=held)
        )
        lines += [_(_GLIMPSES.get(place, _OWN_RIVER), card=card_name(card)) for place, card in view.glimpses]
    elif table.offer and seat in scene.to_act:
        lines.append(_("The free cards are {cards}.", cards=spoken(table.offer)))
    elif is_shopping(table, seat):
        lines += [
            sentences(
                _("The special card {card} costs you {cost}.", card=title(name), cost=cost)
                if name in SPECIAL_CARDS
                else _("The joker {joker} costs you {cost}.", joker=called(name), cost=cost),
                text(name),
            )
            for name, cost in prices(table, seat).items()
        ]
    return [*lines, _("Your deck: {cards}.", cards=spoken(sorted(view.deck, key=face_of, reverse=True)))]


def glossary(scene: DeckoScene) -> list[tuple[str, str]]:
    table = scene.view.table
    notes: dict[str, list[str]] = {}
    for name, player in zip(scene.names, table.seats, strict=True):
        for design in dict.fromkeys(player.jokers + player.bought):
            notes.setdefault(design, []).append(name)
    entries = []
    for design in dict.fromkeys([*notes, *(table.shop if table.round < ROUNDS else ())]):
        words = [text(design)]
        if design in notes:
            owners = listed(notes[design])
            words.append(
                _("Bought by {names}.", names=owners)
                if design in SPECIAL_CARDS
                else _("Held by {names}.", names=owners)
            )
        if design in table.shop and table.round < ROUNDS:
            words.append(_("In the shop for {price}, at full price.", price=DESIGNS[design].price))
        entries.append((title(design), sentences(*words)))
    return entries


def glossary_at(scene: DeckoScene) -> dict[str, list[str]]:
    """A badge may bear a price, and a special card bears its name apart from its face, if at all."""
    view, table = scene.view, scene.view.table
    names = {shop_piece(name): name for name in table.shop if table.round < ROUNDS}
    for seat, player in enumerate(table.seats):
        names |= {joker_piece(seat, name): name for name in player.jokers}
    own = zip(held_pieces(view) + owned_pieces(view.deck), view.hand[::-1] + view.deck, strict=True)
    names |= {piece: design.name for piece, card in own if (design := design_of(card))}
    return {piece: [title(name)] for piece, name in names.items()}


def best_explained(view: View) -> str:
    """The best hand so far, with the designs that make it, since the cards alone may not seem to."""
    assert view.seat is not None
    jokers, board = view.table.seats[view.seat].jokers, view.table.board
    value = holding(jokers, view.hand).strength(board + view.river)
    helped = decisive(Shown(view.seat, view.hand, view.river, jokers, value), board)
    return with_designs(hand_name(value), helped)


def _price_line(table: Table, seat: int) -> str:
    halved = half_price(table, seat)
    if table.edition.winners_buy:
        return _("You lost, so you pay half price.") if halved else _("You won, so you pay full price.")
    return (
        _("You are behind, so you pay half price.")
        if halved
        else _("Nobody has more chips, so you pay full price.")
    )


def advice(scene: DeckoScene) -> list[str]:
    view, table, seat = scene.view, scene.view.table, own_seat(scene)
    if table.seats[seat].folded:
        return []
    lines = [
        _("{card}: {text}", card=called(name), text=text(name))
        for name in dict.fromkeys(specials_in(view.hand))
    ]
    if table.phase is Phase.BET:
        cost = table.to_call(seat) if scene.moves else 0
        price = _("Calling costs {cost}.", cost=cost) if cost else ""
        lines.append(sentences(_("You have {hand}.", hand=best_explained(view)), price))
    elif table.phase is Phase.GROW and scene.moves:
        lines.append(_price_line(table, seat))
    return lines
