"""How a hand of Hell of a Deal was settled, and the night."""

from collections.abc import Sequence
from string import digits
from typing import NamedTuple

from cogs.games.hellofadeal import describe, faces
from cogs.games.hellofadeal.names import called, souls_text, spun, stopped
from cogs.games.hellofadeal.pictures import rows_for
from cogs.poker import card_names, card_sprite, showdown_names
from rules.games.hellofadeal.cards import BOSSES, CURSES, FAVORS, OPPONENTS, Boss, Pact
from rules.games.hellofadeal.events import FOLDED, SITTING_OUT, WON, Settled, Showdown
from rules.games.hellofadeal.model import BIG_TABLE_HANDS, Ending, HandEnded, Payout, Seat, Table, View
from rules.games.hellofadeal.moves import Move
from rules.games.hellofadeal.night import NO_WINNER_PRICE
from rules.games.hellofadeal.words import _
from rules.poker import Card
from ui.art import icons, theme
from ui.art.canvas import Canvas
from ui.art.theme import INNER, MARGIN, SMALL, WIDTH
from ui.look import Scene
from ui.story import Moment
from ui.words import capital, listed, sentences, signed

CARD, STEP = (38, 54), 40
NAME_WIDTH, RIGHT = 150, WIDTH - MARGIN


def _souls(change: int) -> str:
    sign = signed(change).rstrip(digits)
    # Translators: {sign} is a plus or a minus.
    return _.plural("{sign}{number} Soul", "{sign}{number} Souls", abs(change), sign=sign)


def signed_temptation(change: int) -> str:
    sign = signed(change).rstrip(digits)
    return _.plural("{sign}{number} Temptation", "{sign}{number} Temptation", abs(change), sign=sign)


def nobody_won() -> str:
    return _("Nobody won the hand: {change}.", change=signed_temptation(NO_WINNER_PRICE))


def _item(card: str, change: str) -> str:
    # Translators: "Silver Tongue: +3 Souls."
    return _("{card}: {change}.", card=card, change=change)


def changes(settled: Settled, souls: int, temptation: int) -> str:
    """These changes to the tracks, with any Curse drawn and Favor drawn or lost."""
    found = [_souls(souls)] * bool(souls) + [signed_temptation(temptation)] * bool(temptation)
    if settled.curse is not None:
        # Translators: in a list of {changes}, as in "+1 Temptation and the Curse Pride".
        found.append(_("the Curse {curse}", curse=CURSES[settled.curse].name))
    if settled.favor is not None:
        favor = FAVORS[settled.favor].name
        found.append(
            _("the Favor {favor}", favor=favor)
            if settled.status is WON
            else _("the loss of {favor}", favor=favor)
        )
    return listed(found, _("no change"))


def _pacts(player: Seat) -> list[Pact]:
    return [FAVORS[favor] for favor in player.used] + [CURSES[curse] for curse, __ in player.curses]


def ledger(payout: Payout) -> list[str]:
    """Each thing that was paid, and what for: the stake first, and then each bonus and penalty."""
    settled, stake, chips = payout.settled, payout.player.stake, payout.chips
    sources: list[Boss | Pact] = [OPPONENTS[payout.boss], *_pacts(payout.player)]
    if settled.status is WON:
        bonuses = {each.name: each.effects.winnings for each in sources if each.effects.winnings}
        lines = [_("Stake of {stake}: {change}.", stake=stake, change=_souls(stake))]
        lines += [_item(name, _souls(bonus)) for name, bonus in bonuses.items()]
        if settled.souls < stake + sum(bonuses.values()):
            lines.append(
                _(
                    "Beyond the Devil's stack: {change}.",
                    change=_souls(settled.souls - stake - sum(bonuses.values())),
                )
            )
        if settled.jackpot:
            lines.append(_("Jackpot: {change}.", change=_souls(settled.jackpot)))
        if settled.favor is not None:
            lines.append(_("Drew {favor}.", favor=FAVORS[settled.favor].name))
        return lines

    souls, temptation = settled.souls, settled.temptation
    if insurer := next((each.name for each in sources if each.effects.insured), ""):
        lines = [_("Stake of {stake}: saved by {favor}.", stake=stake, favor=insurer)]
    elif payout.boss >= len(BOSSES):
        lines, souls = [_("Stake to the Devil: {change}.", change=_souls(-chips))], souls + chips
    elif settled.status is FOLDED:
        beyond = _("Stake of {stake}, less the ante: {change}.", stake=stake, change=signed_temptation(chips))
        lines, temptation = [beyond if chips else _("The ante costs nothing.")], temptation - chips
    else:
        lines, temptation = (
            [_("Stake of {stake}: {change}.", stake=stake, change=signed_temptation(chips))],
            temptation - chips,
        )
    for each in sources:
        if each.effects.forfeit and settled.status is not FOLDED:
            lines.append(_item(each.name, signed_temptation(each.effects.forfeit)))
            temptation -= each.effects.forfeit
    if settled.flipped:
        flipped, paid = listed(power.label for power in settled.flipped), changes(settled, souls, temptation)
        if len(settled.flipped) == 1:
            lines.append(_("{power} flipped: {changes}.", power=flipped, changes=paid))
        else:
            lines.append(_("{powers} flipped: {changes}.", powers=flipped, changes=paid))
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
        return _("the minimum, {hand}", hand=name) if self.showdown.strength < self.played else name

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
            found.append(_("In force: {cards}.", cards=listed(bent)))
        if self.faced(seat) < self.played:
            found.append(
                _(
                    "No minimum: it faced {hand}.",
                    hand=showdown_names([self.faced(seat), settled.strength])[0],
                )
            )
        if settled.strength == self.faced(seat):
            found.append(_("A tie, won by a Favor.") if settled.status is WON else _("The house wins a tie."))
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
                _("Temptation"),
                sum(each.temptation for each in settled) + NO_WINNER_PRICE * self.unwon,
                table.temptation,
            ),
            (_("Souls"), sum(each.souls + each.jackpot for each in settled), table.souls),
            (
                _("Devil's stack"),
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
    said = _("The boss played {hand}.", hand=reckoning.boss_hand())
    canvas.paragraph(
        said,
        left,
        top + 2,
        right - left - 6,
        SMALL,
        faces.EMBER,
        bold=True,
        most=rows_for(said, right - left - 6, SMALL, True),
    )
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
        absent = _("Sat out") if status is SITTING_OUT else _("Folded earlier, and settled then")
        canvas.text(absent, x, top + 14, SMALL, theme.MUTED, fit=RIGHT - x)
        return top + 28
    _draw_cards(canvas, held, describe.marks(reckoning.table, payout.player, held), MARGIN, top)
    hand, rulings = (_("Folded"), []) if status is FOLDED else (reckoning.hand(seat), reckoning.rulings(seat))
    hand, paid = capital(hand), sentences(*rulings, *ledger(payout))
    y = canvas.paragraph(hand, x, top + 2, RIGHT - x, most=rows_for(hand, RIGHT - x))
    y = canvas.paragraph(paid, left, y, RIGHT - left, SMALL, colour, most=rows_for(paid, RIGHT - left))
    return max(y, top + CARD[1] * bool(held)) + 2


def _picture(reckoning: Reckoning, scene: Scene[View, Move]) -> Canvas:
    """The night's last cards are still on the table, so its last hand is drawn without them."""
    table, canvas = reckoning.table, Canvas()
    aside = _.within("the shared cards", "Board") if reckoning.stayed and not scene.result else ""
    used = canvas.text(aside, RIGHT, 22, SMALL, theme.MUTED, align="right", fit=160)
    canvas.text(
        _("Hand {hand_number} against {boss} ended", hand_number=table.hand, boss=called(table.met[-1])),
        MARGIN,
        22,
        bold=True,
        fit=INNER - used - 8,
    )
    top = 40.0
    if reckoning.stayed:
        top = _draw_house(canvas, reckoning, top, with_cards=not scene.result)
    for seat in range(len(table.seats)):
        top = _draw_player(canvas, reckoning, scene, seat, top)
    if notes := sentences(spun(table) if aside else "", nobody_won() * reckoning.unwon):
        top = canvas.paragraph(notes, MARGIN, top + 2, INNER, SMALL, theme.MUTED, most=rows_for(notes, INNER))
    sums = " · ".join(reckoning.sums())
    canvas.paragraph(sums, MARGIN, top + 2, INNER, SMALL, bold=True, most=rows_for(sums, INNER, SMALL, True))
    return canvas


def _words(reckoning: Reckoning, scene: Scene[View, Move]) -> list[str]:
    table, showdown = reckoning.table, reckoning.showdown
    lines = [
        _("Hand {hand_number} against {boss} ended.", hand_number=table.hand, boss=called(table.met[-1]))
    ]
    if reckoning.stayed:
        if not scene.result:
            lines.append(
                sentences(_("The board was {board}.", board=card_names(showdown.board)), spun(table))
            )
            lines.append(_("The boss held {cards}.", cards=card_names(showdown.boss_cards)))
        lines.append(_("{boss} played {hand}.", boss=table.boss.name, hand=reckoning.boss_hand()))
    for seat, (name, status) in enumerate(zip(scene.names, showdown.statuses, strict=True)):
        payout = reckoning.payouts.get(seat)
        if payout is None:
            lines.append(
                _("{name} sat out.", name=name)
                if status is SITTING_OUT
                else _("{name} folded earlier, and settled then.", name=name)
            )
        elif status is FOLDED:
            lines.append(sentences(_("{name} folded.", name=name), *ledger(payout)))
        else:
            said = [
                _("{name} won with {hand}.", name=name, hand=reckoning.hand(seat))
                if status is WON
                else _("{name} lost with {hand}.", name=name, hand=reckoning.hand(seat))
            ]
            if not scene.result:
                said.append(
                    _("Cards: {cards}.", cards=describe.held(table, payout.player, showdown.hands[seat]))
                )
            lines.append(sentences(*said, *reckoning.rulings(seat), *ledger(payout)))
    return [*lines, *[nobody_won()] * reckoning.unwon, *map(stopped, reckoning.sums())]


def moment(reckoning: Reckoning, scene: Scene[View, Move]) -> Moment:
    return Moment(_picture(reckoning, scene), _words(reckoning, scene))


def ending(table: Table) -> list[str]:
    kept = souls_text(table.stack)
    causes = {
        Ending.DEVIL_BEATEN: _(
            "The team emptied the Devil's stack in hand {hand_number}, and walks free.",
            hand_number=table.hand,
        ),
        Ending.TEMPTED: _(
            "Temptation reached its limit in hand {hand_number} against {boss}.",
            hand_number=table.hand,
            boss=called(table.met[-1]),
        ),
        Ending.NO_SOULS: _("The team had no Soul left to stake, and the Devil kept {souls}.", souls=kept),
        Ending.NO_HANDS: _.plural(
            "After all {number} hand, the Devil still had {souls}.",
            "After all {number} hands, the Devil still had {souls}.",
            BIG_TABLE_HANDS,
            souls=kept,
        ),
    }
    if table.buyout:
        souls = souls_text(table.souls)
        causes[Ending.NO_HANDS] = _.plural(
            "After all {number} hand, the team had {souls} to the Devil's {stack}.",
            "After all {number} hands, the team had {souls} to the Devil's {stack}.",
            BIG_TABLE_HANDS,
            souls=souls,
            stack=table.stack,
        )
        causes[Ending.DEVIL_BEATEN] = _(
            "After hand {hand_number}, the team had {souls} to the Devil's {stack}, and walks free.",
            hand_number=table.hand,
            souls=souls,
            stack=table.stack,
        )
    assert table.ending is not None
    return [
        causes[table.ending],
        _("The team faced {bosses}.", bosses=listed(dict.fromkeys(map(called, table.met)))),
    ]
