"""DECKO in words and taps."""

from collections.abc import Sequence

from cogs.games.decko import pictures
from cogs.games.decko.lesson import LESSON
from cogs.games.decko.names import label, labels, spoken, text, title
from cogs.games.decko.telling import (
    DeckoScene,
    best_explained,
    best_so_far,
    live_pots,
    outcome_lines,
    stage,
    status,
    tell,
)
from cogs.poker import card_name, card_names
from rules.games.decko import GAME
from rules.games.decko.dealing import removed
from rules.games.decko.designs import DESIGNS, SPECIAL_CARDS, face_of
from rules.games.decko.growth import half_price, prices
from rules.games.decko.model import (
    ROUNDS,
    STARTING_CHIPS,
    Buy,
    Call,
    Fold,
    Keep,
    Move,
    Phase,
    Raise,
    Table,
    Take,
    View,
)
from rules.games.decko.powers import holding, specials_in
from rules.poker import hand_name, rank_of
from ui.art.canvas import Canvas
from ui.look import Look, Step
from ui.words import count, listed, signed

RULES = """\
Twelve rounds of poker, each player drawing from a deck of their own. **The most chips wins.**

**1. Ante** 1 chip; 2 from round 5, and 3 from round 9. With less than three antes, the bank lends \
you the rest, and takes it off your final count.

**2. Draw three, keep two.** Put the third back, or **burn** it for good. A deck keeps at least 8 cards.

**3. Bet** before the flop (three shared cards), and after the flop, the turn and the river (one more \
each). A bet or raise is one ante; from the turn, two. There is at most a bet and two raises.

**4. Showdown.** The best five of your cards and the board wins. The board has its own deck, so a card \
can show twice. From the top: five of a kind, straight flush, four of a kind, full house, flush, \
straight, three of a kind, two pair, pair, high card.

**5. Grow,** fewest chips first:
- **Folded:** add one of two plain cards to your deck, free.
- **Lost the showdown:** buy one thing at half price.
- **Won:** buy one thing at full price.

**Special cards** go into your deck, and act when you hold them. **Jokers** lie face up and act all \
the time. You can have three; a fourth replaces one. **Cards** shows what each does."""


class DeckoLook(Look[View, Move]):
    game = GAME
    emoji = "🃏"
    blurb = "Twelve rounds of poker, with a deck that you build and jokers that bend the rules."
    minutes = 25
    rules = RULES
    lesson = LESSON

    def table(self, scene: DeckoScene) -> Sequence[Canvas]:
        shopper = _next_shopper(scene.view.table)
        shop = [] if shopper is None else [pictures.shop_picture(scene, shopper)]
        return [pictures.table_picture(scene), *shop]

    def hand(self, scene: DeckoScene) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: DeckoScene) -> list[str]:
        table, names = scene.view.table, scene.names
        lines = []
        if table.phase is Phase.BET:
            main, *sides = live_pots(table)
            lines.append(f"The board: {card_names(table.board, 'no cards yet')}.")
            lines.append(f"The {'main ' * bool(sides)}pot is {main.chips}. Bets are {table.bet_size}.")
            lines += [f"A side pot holds {pot.chips}." for pot in sides]
        elif table.last:
            lines.append(f"The board in round {table.last.round}: {card_names(table.last.board)}.")
            lines += outcome_lines(table.last, names)
        for seat, player in enumerate(table.seats):
            deals = ", the dealer," if seat == table.dealer and not scene.result else ""
            jokers = f", and holds {listed(player.jokers)}" if player.jokers else ""
            lines.append(f"{names[seat]}{deals} has a deck of {player.deck_size}{jokers}.")
        if table.round < ROUNDS:
            lines.append(
                f"The shop: {listed(f'{title(name)} for {DESIGNS[name].price}' for name in table.shop)}."
            )
        return lines

    def describe_hand(self, scene: DeckoScene) -> list[str]:
        view = scene.view
        lines = [f"You {'hold' if view.table.seats[_me(scene)].held else 'drew'} {spoken(view.hand[::-1])}."]
        for place, card in view.glimpses:
            which = {3: "The turn will be", 4: "The river will be"}.get(place, "Your own river is")
            lines.append(f"{which} the {card_name(card)}.")
        return [
            *(lines if view.hand else []),
            f"Your deck: {spoken(sorted(view.deck, key=face_of, reverse=True))}.",
        ]

    def headline(self, scene: DeckoScene) -> str:
        table = scene.view.table
        return f"Round {table.round} of {ROUNDS}: {stage(table)}"

    def standing(self, scene: DeckoScene, seat: int) -> str:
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

    def story(self, scene: DeckoScene) -> list[str]:
        table = scene.view.table
        return [line for event in table.log for line in tell(event, table, scene.names)]

    def ending(self, scene: DeckoScene) -> list[str]:
        lines = [f"From {STARTING_CHIPS} chips each:"]
        for name, player in zip(scene.names, scene.view.table.seats, strict=True):
            poker = player.score - STARTING_CHIPS - player.earned + player.spent
            repaid = f", after repaying {player.debt}" if player.debt else ""
            lines.append(
                f"{name}: {signed(poker)} at poker, {signed(player.earned)} from abilities, "
                f"{signed(-player.spent)} in the shop = {signed(player.score).lstrip('+')}{repaid}"
            )
        return lines

    def advice(self, scene: DeckoScene) -> list[str]:
        view, table, seat = scene.view, scene.view.table, _me(scene)
        player = table.seats[seat]
        lines = [
            f"{name}: {text(name)}" for name in dict.fromkeys(specials_in(view.hand)) if not player.folded
        ]
        if table.phase is Phase.BET and not player.folded:
            cost = table.to_call(seat)
            price = f"Calling costs {cost}, into a pot of {table.pot}." if cost else "Checking is free."
            lines.append(f"You have {best_explained(view)}. {price if scene.moves else ''}".strip())
        elif table.phase is Phase.GROW and scene.moves:
            if player.folded:
                lines.append("You folded, so you may add a card to your deck, free.")
            else:
                why = (
                    "lost the showdown, so you pay half"
                    if half_price(table, seat)
                    else "won, so you pay full"
                )
                chips = count(player.chips, "chip")
                lines.append(f"You {why} price. You have {chips}, and {_rounds_left(table)} to go.")
        return lines

    def glossary(self, scene: DeckoScene) -> list[tuple[str, str]]:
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
                words += f" In the shop for {DESIGNS[design].price}."
            entries.append((title(design), words))
        return entries

    def steps(self, scene: DeckoScene, move: Move) -> Sequence[Step]:
        table, seat = scene.view.table, _me(scene)
        player = table.seats[seat]
        match move:
            case Keep(cards, burn):
                rest = removed(scene.view.hand, *cards)[::-1]
                pick = Step("Keep which cards?", " + ".join(map(label, cards[::-1])), tone="primary")
                ask = "And the rest?" if len(rest) > 1 else "And the other card?"
                if burn is None:
                    return pick, Step(ask, "Put them back" if len(rest) > 1 else "Put it back")
                return pick, Step(ask, f"Burn {label(burn)}", emoji="🔥", tone="danger", confirm=True)
            case Call() | Raise():
                chips = table.to_call(seat) if isinstance(move, Call) else table.to_raise(seat)
                if isinstance(move, Call):
                    words = f"Call {chips}" if chips else "Check"
                else:
                    words = f"Raise to {player.paid + chips - table.floor}" if table.bets else f"Bet {chips}"
                words += " (all in)" if chips == player.chips else ""
                return (Step("Your bet?", words, tone="primary" if isinstance(move, Call) else "go"),)
            case Fold():
                return (Step("Your bet?", "Fold", tone="danger"),)
            case Take(card):
                return (Step("Add a card?", f"Add {label(card)}", tone="primary"),)
            case Buy(name, replaced):
                cost = count(prices(table, seat)[name], "chip")
                buy = Step(
                    "Buy one?", f"{title(name)}: {cost}", text(name), "🎴" if name in SPECIAL_CARDS else "🃏"
                )
                return (buy, Step("Give up which joker?", replaced, text(replaced))) if replaced else (buy,)
        return (
            Step("Add a card?", "Neither") if player.folded else Step("Or save your chips?", "Buy nothing"),
        )

    def reason(self, scene: DeckoScene, move: Move) -> str:
        view, table, seat = scene.view, scene.view.table, _me(scene)
        cost = table.to_call(seat)
        match move:
            case Keep(cards, burn):
                start = (
                    f"It starts you with {hand_name(holding(table.seats[seat].jokers, cards).strength(()))}"
                )
                if burn is None:
                    return f"{start}."
                return f"{start}, and without {label(burn)} you draw your other cards more often."
            case Call() if cost:
                pot = table.pot + cost
                return f"You have {best_so_far(view)}, and pay {cost} to play for a pot of {pot}."
            case Call():
                return f"You have {best_so_far(view)}, and checking keeps you in for nothing."
            case Raise():
                return f"You have {best_so_far(view)}; rivals must pay more, or give up a pot of {table.pot}."
            case Fold():
                saved = f"saves {count(cost, 'chip')}" if cost else "risks no more"
                free = ", and earns a free card" if table.round < ROUNDS else ""
                return f"You have {best_so_far(view)}. Folding {saved}{free}."
            case Take(card):
                lower = sum(rank_of(face_of(other)) < rank_of(card) for other in view.deck)
                return f"It is free, and outranks {lower} of your {len(view.deck)} cards."
            case Buy(name):
                return f"With {_rounds_left(table)} to go, it costs {prices(table, seat)[name]}. {text(name)}"
        if table.offer:
            return f"Without {labels(table.offer[::-1])}, you draw the cards you have more often."
        return f"A purchase has {_rounds_left(table)} to pay for itself, and chips kept count at the end."


def _me(scene: DeckoScene) -> int:
    assert scene.view.seat is not None
    return scene.view.seat


def _rounds_left(table: Table) -> str:
    return count(ROUNDS - table.round, "round")


def _next_shopper(table: Table) -> int | None:
    if table.phase is not Phase.GROW:
        return None
    return next((seat for seat in table.waiting if not table.seats[seat].folded), None)
