"""What one player is told: what is at stake, and why one move is better than another."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec.structs import replace

from ai.games.hellofadeal.facts import WINS, WITH_SALVAGE, with_favor
from ai.games.hellofadeal.judge import foresight_helps
from ai.games.hellofadeal.odds import Odds
from cogs.games.hellofadeal.describe import made
from cogs.games.hellofadeal.names import effects_text, penalty_text, risk_text
from cogs.poker import card_label
from rules.advice import Advice
from rules.games.hellofadeal.cards import CURSES, FAVOR_PRICE, FAVORS, NO_FAVOR_PRICE, PENALTIES
from rules.games.hellofadeal.effects import STAKE_LIMIT, Effects
from rules.games.hellofadeal.events import IN
from rules.games.hellofadeal.model import BIG_TABLE_HANDS, RIVER, Seat, Table, View
from rules.games.hellofadeal.moves import (
    ADD_CHIP,
    CHECK,
    FOLD,
    POWER_OF,
    AddChip,
    Check,
    Fold,
    Foresee,
    Give,
    Move,
    Replace,
    Reveal,
    Salvage,
    Signal,
    Swap,
    UseFavor,
)
from rules.games.hellofadeal.night import NO_WINNER_PRICE
from rules.games.hellofadeal.payouts import chips_lost, jackpot_for, prize
from rules.games.hellofadeal.strengths import player_strength
from rules.poker import hand_name
from ui.look import Scene
from ui.words import count, listed

LONGEST = 240
SHUFFLES = 4
NOTICED, LIFTED = 0.04, 0.12
"""The least change in the chance of winning that is told: between the two moves, and from later help."""


def advice(scene: Scene[View, Move]) -> list[str]:
    view, table = scene.view, scene.view.table
    if view.seat is None or scene.result or (player := table.seats[view.seat]).status is not IN:
        return []
    pacts = [FAVORS[favor] for favor in player.used] + [CURSES[curse] for curse, _ in player.curses]
    pacts = [pact for pact in pacts if _still_matters(pact.effects)]
    lines = [f"{pact.name}: {effects_text(pact.effects)}" for pact in pacts]
    if table.swapper is not None and view.seat == table.mover:
        return [*lines, f"{scene.names[table.swapper]} is swapping a card with you."]
    if scene.chosen and not isinstance(scene.chosen[0], UseFavor):
        return lines  # the sums were on the step before, and this one needs the room
    gain = _earnings(table, player)
    loss, fold = (_stake_cost(table, player, folding=folding) for folding in (False, True))
    if table.effects(player).no_folding:
        lines.append(f"Win: {gain}. Lose: {loss}.")
    elif fold == loss:
        lines.append(f"Win: {gain}. Lose or fold: {loss}.")
    else:
        lines.append(f"Win: {gain}. Lose: {loss}. Fold: {fold}.")
    if not table.big:
        lines[-1] += f" No winner: {NO_WINNER_PRICE} more Temptation."
    if player.powers:
        penalties = listed(f"{power.label} ({penalty_text(power)})" for power in player.powers)
        lines.append(f"Unless you win, you also pay for {penalties}.")
    return lines


def _still_matters(effects: Effects) -> bool:
    """Not if it has already acted, or if the sums for a win and a loss count it."""
    counted = {"expose", "foresee", "draw", "all_in", "ante", "winnings", "forfeit", "insured"}
    return any(getattr(effects, name) for name in effects.__struct_fields__ if name not in counted)


def _earnings(table: Table, player: Seat) -> str:
    effects = table.effects(player)
    if table.big:
        return f"{count(min(prize(effects, player.stake), table.stack), 'Soul')} from the Devil"
    return count(prize(effects, player.stake) + jackpot_for(table, effects, player.stake), "Soul")


def _stake_lost(table: Table, player: Seat, folding: bool) -> tuple[int, int]:
    """In Souls and Temptation."""
    effects = table.effects(player)
    chips = chips_lost(table, player, effects, player.stake, folding=folding)
    forfeit = 0 if folding else effects.forfeit
    return (chips, forfeit) if table.big else (0, chips + forfeit)


def _amounts(souls: int, temptation: int) -> list[str]:
    return [count(souls, "Soul")] * bool(souls) + [f"{temptation} Temptation"] * bool(temptation)


def _stake_cost(table: Table, player: Seat, *, folding: bool) -> str:
    return listed(_amounts(*_stake_lost(table, player, folding)), "nothing")


def _whole_cost(table: Table, seat: int, player: Seat, *, folding: bool = False) -> tuple[str, int]:
    """All that a loss or a fold is sure to cost, in words, and the Temptation in it.

    `player` is the seat as a move would leave it.
    """
    souls, temptation = _stake_lost(table, player, folding)
    bank = table.souls + table.big * (table.seats[seat].stake - souls)
    others = [each.status for other, each in enumerate(table.seats) if other != seat]
    temptation += NO_WINNER_PRICE * (not table.big and IN not in others)
    pacts = []
    for penalty in (PENALTIES[power] for power in player.powers):
        souls += min(penalty.souls, bank)
        temptation += penalty.temptation + NO_FAVOR_PRICE * (penalty.favor and not player.favors)
        pacts += ["a Curse"] * penalty.curse + ["a Favor"] * (penalty.favor and bool(player.favors))
    return listed([*_amounts(souls, temptation), *pacts], "nothing"), temptation


def reason(view: View, move: Move) -> str:
    told = _Reasons(view)
    chance = Odds(view, Random(0), SHUFFLES).chance(view.table.effects(told.me), view.hand)
    return _fitted([f"As you are, you win {_about(chance)} of showdowns.", *told.alone(move)])


def explain(view: View, advice: Advice[Move]) -> str:
    return _fitted(_Reasons(view).compared(advice))


def _fitted(sentences: Iterable[str]) -> str:
    """They come in the order of their weight, so it is the last that are left out."""
    text = ""
    for sentence in sentences:
        if len(longer := f"{text} {sentence}".strip()) > LONGEST:
            break
        text = longer
    return text


def _about(chance: float) -> str:
    rounded = 5 * round(20 * chance)
    return "under 5%" if not rounded else "over 95%" if rounded == 100 else f"about {rounded}%"


class _Reasons:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view, self.table, self.seat = view, view.table, view.seat
        self.me = self.table.seats[view.seat]
        self.waits = RIVER - self.table.street

    def compared(self, advice: Advice[Move]) -> Iterator[str]:
        best, other = advice.best.move, advice.other.move
        ours, theirs = _about(advice.best[WINS]), _about(advice.other[WINS])
        edge = advice.edges[WINS].mean if advice.differs(WINS, NOTICED) and ours != theirs else 0
        if isinstance(best, Signal):
            yield f"You have {hand_name(made(self.view))}, and win {ours} of showdowns."
            yield from self.alone(best)
        elif isinstance(best, Fold):
            yield f"Playing on wins {theirs} of showdowns."
            yield from self._fold_or_lose(other)
            if isinstance(other, UseFavor):
                yield from self._price_spared(other, best)
        elif isinstance(other, Fold) and self._loss(best) == self._loss(FOLD) and isinstance(best, Check):
            yield (
                f"You win {ours} of showdowns. Folding costs {self._loss(FOLD)}, as losing does, "
                "so it saves nothing."
            )
        elif isinstance(other, Fold):
            yield f"This wins {ours} of showdowns, for {_earnings(self.table, self._after(best))}."
            if self.waits and isinstance(best, Check):
                yield "Seeing more cards is free, and you can still fold later."
            yield from self._fold_or_lose(best)
            if isinstance(best, UseFavor):
                yield from self._price(best)
        elif isinstance(best, UseFavor) and isinstance(other, UseFavor) and best.favor == other.favor:
            yield f"With {FAVORS[best.favor].name}, you win {ours} of showdowns."
            yield from self._gift(best)
            yield from self._payment(best)
        elif edge > 0:
            yield from self._hand_made(best)
            yield f"This wins {ours} of showdowns, against {theirs} for the other move."
            yield from self._price(best)
        else:
            if edge:
                yield f"This wins {ours} of showdowns, and the other move {theirs}."
            else:
                yield f"You win {ours} of showdowns."
            yield from self._without_an_edge(advice)

    def _without_an_edge(self, advice: Advice[Move]) -> Iterator[str]:
        """The chance of winning does not speak for the best move, so its stakes or its price must."""
        best, other = advice.best.move, advice.other.move
        if isinstance(best, Check) and isinstance(other, AddChip):
            yield from self._chip_withheld()
        elif isinstance(best, AddChip) and isinstance(other, Check):
            yield from self._later_help(advice)
            yield from self.alone(best)
            if self.waits and self._room() > self.waits:
                yield "A chip skipped now cannot be made up."
        elif isinstance(best, AddChip) and type(other) in POWER_OF:
            more, less = (_earnings(self.table, self._after(move)) for move in (best, other))
            yield f"A win earns {more} with this chip, and {less} without."
            yield from self._price_spared(other, best)
        elif isinstance(best, Salvage | Replace | Swap) and type(other) is not type(best):
            yield from self._price(best)
            yield from self._price_spared(other, best)
        else:
            yield from self.alone(best)
            yield from self._price_spared(other, best)

    def alone(self, move: Move) -> Iterator[str]:
        """What a move does, and its price."""
        table = self.table
        match move:
            case Check():
                yield (
                    "Checking shows you more cards for free."
                    if self.waits
                    else "Checking risks nothing more."
                )
            case AddChip():
                gain = _earnings(table, self._after(move))
                yield f"With this chip a win earns {gain}, and a loss costs {self._loss(move)}."
            case Fold():
                yield from self._fold_or_lose(CHECK)
            case Signal():
                yield "A signal tells the team how much to risk. It is free, and you still bet after it."
            case Salvage() | Give() | Replace() | Swap():
                yield from self._hand_made(move)
            case Reveal() if self.waits:
                yield "Seeing a card of the boss's guides the bets that are left."
            case Foresee() if foresight_helps(table):
                yield "You would make your last bet knowing the hidden river."
            case UseFavor():
                yield from self._gift(move)
        yield from self._price(move)

    def _gift(self, move: UseFavor) -> Iterator[str]:
        """What a Favor gives, other than a better chance."""
        gift = FAVORS[move.favor].effects
        if gift.expose:
            yield "You would bet knowing the boss's cards."
        elif gift.foresee:
            yield "You would bet knowing the whole board."
        elif gift.insured:
            yield f"A loss then costs {self._loss(move)}, in place of {self._loss(CHECK)}."
        elif gift.winnings:
            yield f"It raises what a win earns to {_earnings(self.table, self._after(move))}."

    def _after(self, move: Move) -> Seat:
        me = self.me
        if isinstance(move, AddChip):
            return replace(me, stake=me.stake + 1)
        if isinstance(move, UseFavor):
            stake = me.stake + self._room() * FAVORS[move.favor].effects.all_in
            favors = tuple(favor for favor in me.favors if favor != move.favor)
            return replace(me, stake=stake, favors=favors, used=(*me.used, move.favor))
        return replace(me, powers=(*me.powers, POWER_OF[type(move)])) if type(move) in POWER_OF else me

    def _room(self) -> int:
        room = max(0, STAKE_LIMIT + self.table.effects(self.me).limit - self.me.stake)
        return min(room, self.table.souls) if self.table.big else room

    def _loss(self, move: Move) -> str:
        return _whole_cost(self.table, self.seat, self._after(move), folding=isinstance(move, Fold))[0]

    def _ruinous(self, move: Move) -> bool:
        """Whether a loss after this move would take Temptation to its limit."""
        _, more = _whole_cost(self.table, self.seat, self._after(move), folding=isinstance(move, Fold))
        more += FAVOR_PRICE * (isinstance(move, UseFavor) and not move.cursed)
        return self.table.temptation + more >= self.table.limit

    def _hand_made(self, move: Move) -> Iterator[str]:
        if isinstance(move, Salvage):
            held = [move.take, *(card for card in self.view.hand if card != move.card)]
            strength = player_strength(self.table, self.table.effects(self.me), held, self.table.board)
            yield f"The {card_label(move.take)} leaves you with {hand_name(strength)}."
        elif isinstance(move, Give | Replace | Swap):
            kept = [card for card in self.view.hand if card != move.card]
            strength = player_strength(self.table, self.table.effects(self.me), kept, self.table.board)
            yield f"Without the {card_label(move.card)}, you still have {hand_name(strength)}."

    def _fold_or_lose(self, staying: Move) -> Iterator[str]:
        fold, loss = self._loss(FOLD), self._loss(staying)
        if fold == loss:
            yield f"Folding costs {fold}, just as losing does."
        else:
            yield f"Folding costs {fold}; losing costs {loss}."
        if self._ruinous(FOLD):
            yield "Folding would end the night."
        elif self._ruinous(staying):
            yield "Losing would end the night."

    def _chip_withheld(self) -> Iterator[str]:
        if self._ruinous(ADD_CHIP) and not self._ruinous(CHECK):
            yield "With another chip staked, a loss would end the night."
        elif self._room() <= self.waits:
            yield "You can see more cards first, and still fill your stake."
        else:
            yield (
                f"Another chip would raise the cost of a loss from {self._loss(CHECK)} to "
                f"{self._loss(ADD_CHIP)}."
            )
            if not self.table.big:
                yield f"Temptation is at {self.table.temptation} of {self.table.limit}."

    def _later_help(self, advice: Advice[Move]) -> Iterator[str]:
        helps = {with_favor(favor): FAVORS[favor].name for favor in self.me.favors} | {
            WITH_SALVAGE: "Salvage"
        }
        known = [(advice.best[fact], name) for fact, name in helps.items() if fact in advice.best.facts]
        if known and (best := max(known))[0] > advice.best[WINS] + LIFTED:
            yield f"{best[1]} at the river could lift that to {_about(best[0])}."

    def _price(self, move: Move) -> Iterator[str]:
        if isinstance(move, UseFavor):
            if move.cursed:
                yield "It costs a Curse."
            else:
                yield f"It takes Temptation to {self.table.temptation + FAVOR_PRICE} of {self.table.limit}."
        elif (power := POWER_OF.get(type(move))) is not None:
            yield f"{power.label} costs {risk_text(self.me, power)}, but only if you lose or fold."

    def _payment(self, move: UseFavor) -> Iterator[str]:
        table = self.table
        after = f"{table.temptation + FAVOR_PRICE} of {table.limit}"
        if not move.cursed:
            yield f"Temptation only rises to {after}, while a Curse could spoil this very hand."
        elif table.hand == BIG_TABLE_HANDS:
            yield f"A Curse has just this hand left to hamper, while Temptation would rise to {after}."
        else:
            yield f"A Curse spares Temptation, which would rise to {after}."

    def _price_spared(self, other: Move, best: Move) -> Iterator[str]:
        """What the other move would have spent."""
        power = POWER_OF.get(type(other))
        if self._ruinous(other) and not self._ruinous(best):
            yield "After the other move, a loss would end the night."
        elif isinstance(other, UseFavor):
            name = FAVORS[other.favor].name
            if other.cursed:
                yield f"Using {name} now would cost a Curse."
            else:
                yield f"Using {name} now would cost {FAVOR_PRICE} Temptation."
        elif isinstance(other, Foresee) and not foresight_helps(self.table):
            yield "Foresee would risk its penalty for a card that you see before your next bet anyway."
        elif power is not None and type(other) is not type(best):
            yield f"{power.label} would add {risk_text(self.me, power)} to the cost of a loss."
            if isinstance(other, Salvage) and self.waits:
                yield "It can wait until there are more discards."
