"""How a hand of Hell of a Deal was settled, and the night."""

from collections.abc import Sequence
from typing import NamedTuple

from cogs.games.hellofadeal import describe, faces
from cogs.games.hellofadeal.names import STATUSES, called, spun
from cogs.poker import card_names, card_sprite, showdown_names
from rules.games.hellofadeal.cards import BOSSES, CURSES, FAVORS, OPPONENTS, Boss, Pact
from rules.games.hellofadeal.events import FOLDED, SITTING_OUT, WON, Settled, Showdown
from rules.games.hellofadeal.model import BIG_TABLE_HANDS, Ending, HandEnded, Payout, Seat, Table, View
from rules.games.hellofadeal.moves import Move
from rules.games.hellofadeal.night import NO_WINNER_PRICE
from rules.poker import Card
from ui.art import icons, theme
from ui.art.canvas import Canvas
from ui.art.theme import INNER, MARGIN, SMALL, WIDTH
from ui.look import Scene
from ui.story import Moment
from ui.words import capital, count, listed, signed

CARD, STEP = (38, 54), 40
NAME_WIDTH, RIGHT = 150, WIDTH - MARGIN
NOBODY_WON = f"Nobody won the hand: {signed(NO_WINNER_PRICE)} Temptation."


def _souls(change: int) -> str:
    return f"{signed(change)} {'Soul' if abs(change) == 1 else 'Souls'}"


def changes(settled: Settled, souls: int, temptation: int) -> str:
    """These changes to the tracks, with any Curse drawn and Favor drawn or lost."""
    found = [_souls(souls)] * bool(souls) + [f"{signed(temptation)} Temptation"] * bool(temptation)
    if settled.curse is not None:
        found.append(f"the Curse {CURSES[settled.curse].name}")
    if settled.favor is not None:
        found.append(f"the {'Favor' if settled.status is WON else 'loss of'} {FAVORS[settled.favor].name}")
    return listed(found, "no change")


def _pacts(player: Seat) -> list[Pact]:
    return [FAVORS[favor] for favor in player.used] + [CURSES[curse] for curse, _ in player.curses]


def ledger(payout: Payout) -> list[str]:
    """Each thing that was paid, and what for: the stake first, and then each bonus and penalty."""
    settled, stake, chips = payout.settled, payout.player.stake, payout.chips
    sources: list[Boss | Pact] = [OPPONENTS[payout.boss], *_pacts(payout.player)]
    if settled.status is WON:
        bonuses = {each.name: each.effects.winnings for each in sources if each.effects.winnings}
        lines = [f"Stake of {stake}: {_souls(stake)}."]
        lines += [f"{name}: {_souls(bonus)}." for name, bonus in bonuses.items()]
        if settled.souls < stake + sum(bonuses.values()):
            lines.append(
                f"Beyond the Devil's stack: {_souls(settled.souls - stake - sum(bonuses.values()))}."
            )
        if settled.jackpot:
            lines.append(f"Jackpot: {_souls(settled.jackpot)}.")
        if settled.favor is not None:
            lines.append(f"Drew {FAVORS[settled.favor].name}.")
        return lines

    souls, temptation = settled.souls, settled.temptation
    if insurer := next((each.name for each in sources if each.effects.insured), ""):
        lines = [f"Stake of {stake}: saved by {insurer}."]
    elif payout.boss >= len(BOSSES):
        lines, souls = [f"Stake to the Devil: {_souls(-chips)}."], souls + chips
    elif settled.status is FOLDED:
        beyond = f"Stake of {stake}, less the ante: {signed(chips)} Temptation."
        lines, temptation = [beyond if chips else "The ante costs nothing."], temptation - chips
    else:
        lines, temptation = [f"Stake of {stake}: {signed(chips)} Temptation."], temptation - chips
    for each in sources:
        if each.effects.forfeit and settled.status is not FOLDED:
            lines.append(f"{each.name}: {signed(each.effects.forfeit)} Temptation.")
            temptation -= each.effects.forfeit
    if settled.flipped:
        flipped = listed(power.label for power in settled.flipped)
        lines.append(f"{flipped} flipped: {changes(settled, souls, temptation)}.")
    return lines


class Reckoning(NamedTuple):
    """The end of a hand. Whoever folded on an earlier turn paid then, and has no payout here."""

    table: Table
    showdown: Showdown
    payouts: dict[int, Payout]

    def faced(self, seat: int) -> int:
        """The strength that the boss played against a seat."""
        waived = self.table.effects(self.payouts[seat].player).no_minimum
        return self.showdown.strength if waived else self.played

    @property
    def played(self) -> int:
        return max(self.showdown.strength, self.table.boss.minimum)

    @property
    def stayed(self) -> list[int]:
        return [seat for seat, payout in self.payouts.items() if payout.settled.status is not FOLDED]

    def boss_hand(self) -> str:
        rivals = [self.payouts[seat].settled.strength for seat in self.stayed]
        name = showdown_names([self.played, *rivals])[0]
        return f"the minimum, {name}" if self.showdown.strength < self.played else name

    def hand(self, seat: int) -> str:
        """Its name, with the kicker if one decided. Only the boss's hand is compared with it."""
        return showdown_names([self.payouts[seat].settled.strength, self.faced(seat)])[0]

    def rulings(self, seat: int) -> list[str]:
        """What the cards and the two names would leave unexplained."""
        settled, player = self.payouts[seat].settled, self.payouts[seat].player
        found = []
        if bent := [
            pact.name
            for pact in _pacts(player)
            if pact.effects.counted
            or pact.effects.four_flush
            or pact.effects.lowest_wild
            or set(pact.effects.dead) & set(self.showdown.hands[seat])
        ]:
            found.append(f"In force: {listed(bent)}.")
        if self.faced(seat) < self.played:
            found.append(f"No minimum: it faced {showdown_names([self.faced(seat), settled.strength])[0]}.")
        if settled.strength == self.faced(seat):
            found.append("A tie, won by a Favor." if settled.status is WON else "The house wins a tie.")
        return found

    @property
    def unwon(self) -> bool:
        return not self.table.big and WON not in self.showdown.statuses

    def sums(self) -> list[str]:
        """Each track that moved: from where, by how much, and to where."""
        table, settled = self.table, [payout.settled for payout in self.payouts.values()]
        taken = sum(each.souls for each in settled if each.status is WON)
        tracks = (
            (
                "Temptation",
                sum(each.temptation for each in settled) + NO_WINNER_PRICE * self.unwon,
                table.temptation,
            ),
            ("Souls", sum(each.souls + each.jackpot for each in settled), table.souls),
            (
                "Devil's stack",
                table.big * (sum(each.chips for each in self.payouts.values()) - taken),
                table.stack,
            ),
        )
        return [
            f"{name} {now - change} {'−' if change < 0 else '+'} {abs(change)} = {now}"
            for name, change, now in tracks
            if change
        ]


def reckon(events: Sequence[object]) -> Reckoning | None:
    """The hand that one move's events ended, if they ended one."""
    table = next((event.table for event in events if isinstance(event, HandEnded)), None)
    if table is None or table.last is None:
        return None
    return Reckoning(
        table, table.last, {each.settled.seat: each for each in events if isinstance(each, Payout)}
    )


def _title(table: Table) -> str:
    return f"Hand {table.hand} against {called(table.met[-1])}"


def _draw_cards(
    canvas: Canvas, held: Sequence[Card], marks: dict[Card, str], left: float, top: float
) -> None:
    for index, card in enumerate(held):
        x = left + index * STEP
        canvas.put(card_sprite(card, *CARD, faded=marks.get(card) == "dead"), x, top)
        if marks.get(card) == "wild":
            canvas.box(x, top, *CARD, None, radius=6, outline=theme.PURPLE, stroke=4)


def _draw_house(canvas: Canvas, reckoning: Reckoning, top: float, *, with_cards: bool) -> float:
    """The boss's cards and hand, and the board. Returns the `y` below."""
    table, left, right = reckoning.table, MARGIN, RIGHT
    if with_cards:
        held, board = reckoning.showdown.boss_cards, reckoning.showdown.board
        left, right = MARGIN + max(3, len(held)) * STEP + 8, RIGHT - len(board) * STEP + 2
        _draw_cards(canvas, held, describe.marks(table, Seat(), held), MARGIN, top)
        _draw_cards(
            canvas, board, describe.marks(table, Seat(), board) if table.wild_rank else {}, right, top
        )
    said = f"The boss played {reckoning.boss_hand()}."
    canvas.paragraph(said, left, top + 2, right - left - 6, SMALL, faces.EMBER, bold=True)
    return canvas.bottom + 4


def _draw_player(
    canvas: Canvas, reckoning: Reckoning, scene: Scene[View, Move], seat: int, top: float
) -> float:
    """Text wraps, so that no hand's name is cut. Returns the `y` below."""
    status, payout = reckoning.showdown.statuses[seat], reckoning.payouts.get(seat)
    held = () if scene.result else reckoning.showdown.hands[seat]
    left = MARGIN if scene.result else MARGIN + max(3, len(held)) * STEP + 8
    icon, colour = (icons.TICK, theme.GOLD) if status is WON else (icons.CROSS, theme.ALERT)
    canvas.icon(icon, left + 9, top + 14, 18, theme.MUTED if status is SITTING_OUT else colour)
    x = left + 34 + canvas.text(scene.tags[seat], left + 24, top + 14, SMALL, bold=True, fit=NAME_WIDTH)
    if payout is None:
        absent = "Sat out" if status is SITTING_OUT else "Folded earlier, and settled then"
        canvas.text(absent, x, top + 14, SMALL, theme.MUTED)
        return top + 28
    _draw_cards(canvas, held, describe.marks(reckoning.table, payout.player, held), MARGIN, top)
    hand, rulings = ("folded", []) if status is FOLDED else (reckoning.hand(seat), reckoning.rulings(seat))
    y = canvas.paragraph(capital(hand), x, top + 2, RIGHT - x)
    y = canvas.paragraph(" ".join([*rulings, *ledger(payout)]), left, y, RIGHT - left, SMALL, colour)
    return max(y, top + CARD[1] * bool(held)) + 2


def _picture(reckoning: Reckoning, scene: Scene[View, Move]) -> Canvas:
    """The night's last cards are still on the table, so its last hand is drawn without them."""
    table, canvas = reckoning.table, Canvas()
    aside = "Board" if reckoning.stayed and not scene.result else ""
    used = canvas.text(aside, RIGHT, 22, SMALL, theme.MUTED, align="right")
    canvas.text(f"{_title(table)} ended", MARGIN, 22, bold=True, fit=INNER - used)
    top = 40.0
    if reckoning.stayed:
        top = _draw_house(canvas, reckoning, top, with_cards=not scene.result)
    for seat in range(len(table.seats)):
        top = _draw_player(canvas, reckoning, scene, seat, top)
    notes = [spun(table) if aside else "", NOBODY_WON * reckoning.unwon]
    if any(notes):
        top = canvas.paragraph(" ".join(filter(None, notes)), MARGIN, top + 2, INNER, SMALL, theme.MUTED)
    canvas.paragraph(" · ".join(reckoning.sums()), MARGIN, top + 2, INNER, SMALL, bold=True)
    return canvas


def _words(reckoning: Reckoning, scene: Scene[View, Move]) -> list[str]:
    table, showdown = reckoning.table, reckoning.showdown
    lines = [f"{_title(table)} ended."]
    if reckoning.stayed:
        if not scene.result:
            lines.append(f"The board was {card_names(showdown.board)}. {spun(table)}".strip())
            lines.append(f"The boss held {card_names(showdown.boss_cards)}.")
        lines.append(f"{table.boss.name} played {reckoning.boss_hand()}.")
    for seat, (name, status) in enumerate(zip(scene.names, showdown.statuses, strict=True)):
        payout = reckoning.payouts.get(seat)
        if payout is None:
            lines.append(
                f"{name} sat out." if status is SITTING_OUT else f"{name} folded earlier, and settled then."
            )
        elif status is FOLDED:
            lines.append(" ".join([f"{name} folded.", *ledger(payout)]))
        else:
            said = [f"{name} {STATUSES[status]} with {reckoning.hand(seat)}."]
            if not scene.result:
                said.append(f"Cards: {describe.held(table, payout.player, showdown.hands[seat])}.")
            lines.append(" ".join([*said, *reckoning.rulings(seat), *ledger(payout)]))
    return [*lines, *[NOBODY_WON] * reckoning.unwon, *(f"{each}." for each in reckoning.sums())]


def moment(reckoning: Reckoning, scene: Scene[View, Move]) -> Moment:
    return Moment(_picture(reckoning, scene), _words(reckoning, scene))


def ending(table: Table) -> list[str]:
    stack = count(table.stack, "Soul")
    causes = {
        Ending.DEVIL_BEATEN: f"The team emptied the Devil's stack in hand {table.hand}, and walks free.",
        Ending.TEMPTED: f"Temptation reached its limit in hand {table.hand} against {called(table.met[-1])}.",
        Ending.NO_SOULS: f"The team had no Soul left to stake, and the Devil kept {stack}.",
        Ending.NO_HANDS: f"After all {BIG_TABLE_HANDS} hands, the Devil still had {stack}.",
    }
    if table.buyout:
        souls = count(table.souls, "Soul")
        causes[Ending.NO_HANDS] = (
            f"After all {BIG_TABLE_HANDS} hands, the team had {souls} to the Devil's {table.stack}."
        )
        causes[Ending.DEVIL_BEATEN] = (
            f"After hand {table.hand}, the team had {souls} to the Devil's {table.stack}, and walks free."
        )
    assert table.ending is not None
    return [causes[table.ending], f"The team faced {listed(dict.fromkeys(map(called, table.met)))}."]
