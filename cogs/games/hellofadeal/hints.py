"""What one player is told: what is at stake, and why one move is better than another."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec.structs import replace

from ai.games.hellofadeal.facts import WINS, WITH_SALVAGE, with_favor
from ai.games.hellofadeal.judge import foresight_helps
from ai.games.hellofadeal.odds import Odds
from cogs.games.hellofadeal.describe import made
from cogs.games.hellofadeal.names import (
    A_CURSE,
    A_FAVOR,
    effects_text,
    penalty_text,
    risk_text,
    souls_text,
    temptation_text,
)
from cogs.poker import card_label
from rules.advice import Advice
from rules.games.hellofadeal.cards import CURSES, FAVOR_PRICE, FAVORS, NO_FAVOR_PRICE, PENALTIES, SALVAGE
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
from rules.games.hellofadeal.words import _
from rules.poker import hand_name
from ui.look import Scene
from ui.words import listed, percent, sentences

LONGEST = 240
SHUFFLES = 4
NOTICED, LIFTED = 0.04, 0.12
"""The least change in the chance of winning that is told: between the two moves, and from later help."""


def advice(scene: Scene[View, Move]) -> list[str]:
    view, table = scene.view, scene.view.table
    if view.seat is None or scene.result or (player := table.seats[view.seat]).status is not IN:
        return []
    pacts = [FAVORS[favor] for favor in player.used] + [CURSES[curse] for curse, __ in player.curses]
    pacts = [pact for pact in pacts if _still_matters(pact.effects)]
    lines = [_("{card}: {effect}", card=pact.name, effect=effects_text(pact.effects)) for pact in pacts]
    if table.swapper is not None and view.seat == table.mover:
        return [*lines, _("{name} is swapping a card with you.", name=scene.names[table.swapper])]
    if scene.chosen and not isinstance(scene.chosen[0], UseFavor):
        return lines  # the sums were on the step before, and this one needs the room
    gain = _earnings(table, player)
    loss, fold = (_stake_cost(table, player, folding=folding) for folding in (False, True))
    if table.effects(player).no_folding:
        lines.append(_("Win: {prize}. Lose: {cost}.", prize=gain, cost=loss))
    elif fold == loss:
        lines.append(_("Win: {prize}. Lose or fold: {cost}.", prize=gain, cost=loss))
    else:
        lines.append(
            _("Win: {prize}. Lose: {cost}. Fold: {fold_cost}.", prize=gain, cost=loss, fold_cost=fold)
        )
    if not table.big:
        unwon = _.plural(
            "No winner: {number} more Temptation.", "No winner: {number} more Temptation.", NO_WINNER_PRICE
        )
        lines[-1] = sentences(lines[-1], unwon)
    if player.powers:
        penalties = listed(
            _("{power} ({cost})", power=power.label, cost=penalty_text(power)) for power in player.powers
        )
        lines.append(_("Unless you win, you also pay for {powers}.", powers=penalties))
    return lines


def _still_matters(effects: Effects) -> bool:
    """Not if it has already acted, or if the sums for a win and a loss count it."""
    counted = {"expose", "foresee", "draw", "all_in", "ante", "winnings", "forfeit", "insured"}
    return any(getattr(effects, name) for name in effects.__struct_fields__ if name not in counted)


def _earnings(table: Table, player: Seat) -> str:
    effects = table.effects(player)
    if table.big:
        return _.plural(
            "{number} Soul from the Devil",
            "{number} Souls from the Devil",
            min(prize(effects, player.stake), table.stack),
        )
    return souls_text(prize(effects, player.stake) + jackpot_for(table, effects, player.stake))


def _stake_lost(table: Table, player: Seat, folding: bool) -> tuple[int, int]:
    """In Souls and Temptation."""
    effects = table.effects(player)
    chips = chips_lost(table, player, effects, player.stake, folding=folding)
    forfeit = 0 if folding else effects.forfeit
    return (chips, forfeit) if table.big else (0, chips + forfeit)


def _amounts(souls: int, temptation: int) -> list[str]:
    return [souls_text(souls)] * bool(souls) + [temptation_text(temptation)] * bool(temptation)


def _stake_cost(table: Table, player: Seat, *, folding: bool) -> str:
    return listed(_amounts(*_stake_lost(table, player, folding)))


def _whole_cost(table: Table, seat: int, player: Seat, *, folding: bool = False) -> tuple[str, int]:
    """All that a loss or a fold is sure to cost, in words, and the Temptation in it.

    `player` is the seat as a move would leave it.
    """
    souls, temptation = _stake_lost(table, player, folding)
    bank = table.souls + table.big * (table.seats[seat].stake - souls)
    others = [each.status for other, each in enumerate(table.seats) if other != seat]
    temptation += NO_WINNER_PRICE * (not table.big and IN not in others)
    pacts: list[str] = []
    for penalty in (PENALTIES[power] for power in player.powers):
        souls += min(penalty.souls, bank)
        temptation += penalty.temptation + NO_FAVOR_PRICE * (penalty.favor and not player.favors)
        pacts += [A_CURSE] * penalty.curse + [A_FAVOR] * (penalty.favor and bool(player.favors))
    return listed([*_amounts(souls, temptation), *pacts]), temptation


def reason(view: View, move: Move) -> str:
    told = _Reasons(view)
    chance = Odds(view, Random(0), SHUFFLES).chance(view.table.effects(told.me), view.hand)
    return _fitted(
        [_("As you are, you win {chance} of showdowns.", chance=_about(chance)), *told.alone(move)]
    )


def explain(view: View, advice: Advice[Move]) -> str:
    return _fitted(_Reasons(view).compared(advice))


def _fitted(said: Iterable[str]) -> str:
    """They come in the order of their weight, so it is the last that are left out."""
    text = ""
    for sentence in said:
        if len(longer := sentences(text, sentence)) > LONGEST:
            break
        text = longer
    return text


def _about(chance: float) -> str:
    rounded = 5 * round(20 * chance)
    if 0 < rounded < 100:
        # Translators: a {chance}, as in "You win about 40% of showdowns."
        return _("about {percent}", percent=percent(rounded / 100))
    return (
        _("over {percent}", percent=percent(0.95)) if rounded else _("under {percent}", percent=percent(0.05))
    )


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
            yield _(
                "You have {hand}, and win {chance} of showdowns.",
                hand=hand_name(made(self.view)),
                chance=ours,
            )
            yield from self.alone(best)
        elif isinstance(best, Fold):
            yield _("Playing on wins {other_chance} of showdowns.", other_chance=theirs)
            yield from self._fold_or_lose(other)
            if isinstance(other, UseFavor):
                yield from self._price_spared(other, best)
        elif isinstance(other, Fold) and self._loss(best) == self._loss(FOLD) and isinstance(best, Check):
            yield (
                _(
                    (
                        "You win {chance} of showdowns. Folding costs {fold_cost}, as losing does, "
                        "so it saves nothing."
                    ),
                    chance=ours,
                    fold_cost=self._loss(FOLD),
                )
            )
        elif isinstance(other, Fold):
            yield _(
                "This wins {chance} of showdowns, for {prize}.",
                chance=ours,
                prize=_earnings(self.table, self._after(best)),
            )
            if self.waits and isinstance(best, Check):
                yield _("Seeing more cards is free, and you can still fold later.")
            yield from self._fold_or_lose(best)
            if isinstance(best, UseFavor):
                yield from self._price(best)
        elif isinstance(best, UseFavor) and isinstance(other, UseFavor) and best.favor == other.favor:
            yield _(
                "With {favor}, you win {chance} of showdowns.", favor=FAVORS[best.favor].name, chance=ours
            )
            yield from self._gift(best)
            yield from self._payment(best)
        elif edge > 0:
            yield from self._hand_made(best)
            yield _(
                "This wins {chance} of showdowns, against {other_chance} for the other move.",
                chance=ours,
                other_chance=theirs,
            )
            yield from self._price(best)
        else:
            if edge:
                yield _(
                    "This wins {chance} of showdowns, and the other move {other_chance}.",
                    chance=ours,
                    other_chance=theirs,
                )
            else:
                yield _("You win {chance} of showdowns.", chance=ours)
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
                yield _("A chip skipped now cannot be made up.")
        elif isinstance(best, AddChip) and type(other) in POWER_OF:
            more, less = (_earnings(self.table, self._after(move)) for move in (best, other))
            yield _(
                "A win earns {prize} with this chip, and {lesser_prize} without.",
                prize=more,
                lesser_prize=less,
            )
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
                    _("Checking shows you more cards for free.")
                    if self.waits
                    else _("Checking risks nothing more.")
                )
            case AddChip():
                gain = _earnings(table, self._after(move))
                yield _(
                    "With this chip a win earns {prize}, and a loss costs {cost}.",
                    prize=gain,
                    cost=self._loss(move),
                )
            case Fold():
                yield from self._fold_or_lose(CHECK)
            case Signal():
                yield _("A signal tells the team how much to risk. It is free, and you still bet after it.")
            case Salvage() | Give() | Replace() | Swap():
                yield from self._hand_made(move)
            case Reveal() if self.waits:
                yield _("Seeing a card of the boss's guides the bets that are left.")
            case Foresee() if foresight_helps(table):
                yield _("You would make your last bet knowing the hidden river.")
            case UseFavor():
                yield from self._gift(move)
        yield from self._price(move)

    def _gift(self, move: UseFavor) -> Iterator[str]:
        """What a Favor gives, other than a better chance."""
        gift = FAVORS[move.favor].effects
        if gift.expose:
            yield _("You would bet knowing the boss's cards.")
        elif gift.foresee:
            yield _("You would bet knowing the whole board.")
        elif gift.insured:
            yield _(
                "A loss then costs {cost}, in place of {present_cost}.",
                cost=self._loss(move),
                present_cost=self._loss(CHECK),
            )
        elif gift.winnings:
            yield _("It raises what a win earns to {prize}.", prize=_earnings(self.table, self._after(move)))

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
        __, more = _whole_cost(self.table, self.seat, self._after(move), folding=isinstance(move, Fold))
        more += FAVOR_PRICE * (isinstance(move, UseFavor) and not move.cursed)
        return self.table.temptation + more >= self.table.limit

    def _hand_made(self, move: Move) -> Iterator[str]:
        if isinstance(move, Salvage):
            held = [move.take, *(card for card in self.view.hand if card != move.card)]
            strength = player_strength(self.table, self.table.effects(self.me), held, self.table.board)
            yield _(
                "The {card} leaves you with {hand}.", card=card_label(move.take), hand=hand_name(strength)
            )
        elif isinstance(move, Give | Replace | Swap):
            kept = [card for card in self.view.hand if card != move.card]
            strength = player_strength(self.table, self.table.effects(self.me), kept, self.table.board)
            yield _(
                "Without the {card}, you still have {hand}.",
                card=card_label(move.card),
                hand=hand_name(strength),
            )

    def _fold_or_lose(self, staying: Move) -> Iterator[str]:
        fold, loss = self._loss(FOLD), self._loss(staying)
        if fold == loss:
            yield _("Folding costs {fold_cost}, just as losing does.", fold_cost=fold)
        else:
            yield _("Folding costs {fold_cost}; losing costs {cost}.", fold_cost=fold, cost=loss)
        if self._ruinous(FOLD):
            yield _("Folding would end the night.")
        elif self._ruinous(staying):
            yield _("Losing would end the night.")

    def _chip_withheld(self) -> Iterator[str]:
        if self._ruinous(ADD_CHIP) and not self._ruinous(CHECK):
            yield _("With another chip staked, a loss would end the night.")
        elif self._room() <= self.waits:
            yield _("You can see more cards first, and still fill your stake.")
        else:
            yield (
                _(
                    "Another chip would raise the cost of a loss from {present_cost} to {cost}.",
                    present_cost=self._loss(CHECK),
                    cost=self._loss(ADD_CHIP),
                )
            )
            if not self.table.big:
                yield _(
                    "Temptation is at {temptation} of {limit}.",
                    temptation=self.table.temptation,
                    limit=self.table.limit,
                )

    def _later_help(self, advice: Advice[Move]) -> Iterator[str]:
        helps = {with_favor(favor): FAVORS[favor].name for favor in self.me.favors} | {
            WITH_SALVAGE: SALVAGE.label
        }
        known = [(advice.best[fact], name) for fact, name in helps.items() if fact in advice.best.facts]
        if known and (best := max(known))[0] > advice.best[WINS] + LIFTED:
            yield _("{card} at the river could lift that to {chance}.", card=best[1], chance=_about(best[0]))

    def _price(self, move: Move) -> Iterator[str]:
        if isinstance(move, UseFavor):
            if move.cursed:
                yield _("It costs a Curse.")
            else:
                yield _(
                    "It takes Temptation to {temptation} of {limit}.",
                    temptation=self.table.temptation + FAVOR_PRICE,
                    limit=self.table.limit,
                )
        elif (power := POWER_OF.get(type(move))) is not None:
            yield _(
                "{power} costs {cost}, but only if you lose or fold.",
                power=power.label,
                cost=risk_text(self.me, power),
            )

    def _payment(self, move: UseFavor) -> Iterator[str]:
        table = self.table
        after = table.temptation + FAVOR_PRICE
        if not move.cursed:
            yield _(
                "Temptation only rises to {temptation} of {limit}, while a Curse could spoil this very hand.",
                temptation=after,
                limit=table.limit,
            )
        elif table.hand == BIG_TABLE_HANDS:
            yield _(
                (
                    "A Curse has just this hand left to hamper, "
                    "while Temptation would rise to {temptation} of {limit}."
                ),
                temptation=after,
                limit=table.limit,
            )
        else:
            yield _(
                "A Curse spares Temptation, which would rise to {temptation} of {limit}.",
                temptation=after,
                limit=table.limit,
            )

    def _price_spared(self, other: Move, best: Move) -> Iterator[str]:
        """What the other move would have spent."""
        power = POWER_OF.get(type(other))
        if self._ruinous(other) and not self._ruinous(best):
            yield _("After the other move, a loss would end the night.")
        elif isinstance(other, UseFavor):
            name = FAVORS[other.favor].name
            if other.cursed:
                yield _("Using {favor} now would cost a Curse.", favor=name)
            else:
                yield _.plural(
                    "Using {favor} now would cost {number} Temptation.",
                    "Using {favor} now would cost {number} Temptation.",
                    FAVOR_PRICE,
                    favor=name,
                )
        elif isinstance(other, Foresee) and not foresight_helps(self.table):
            yield _("Foresee would risk its penalty for a card that you see before your next bet anyway.")
        elif power is not None and type(other) is not type(best):
            yield _(
                "{power} would add {cost} to the cost of a loss.",
                power=power.label,
                cost=risk_text(self.me, power),
            )
            if isinstance(other, Salvage) and self.waits:
                yield _("It can wait until there are more discards.")
