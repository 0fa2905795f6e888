"""The Menorah Game in words and taps."""

from collections.abc import Sequence

from cogs.games.menorah import counsel, pictures
from cogs.games.menorah.lesson import LESSON
from cogs.games.menorah.names import EMOJI, KINDS, answers, coins, last_deed, tell, tell_offer, tile_name
from rules.games.menorah import GAME
from rules.games.menorah.model import DECKS, Auction, Bid, Buy, Fetch, Move, Pass, PayOff, Sell, TurnUp, View
from rules.games.menorah.tiles import KIND, VALUE, WILD, Tile, laid_out, lit, points
from ui.art.canvas import Canvas
from ui.look import Look, Scene, Step
from ui.words import count, listed

QUICK_BIDS = 8
"""Bids that get a button of their own. With Pass and the way to the rest, they fill two rows."""

RULES = """\
Be the first with a candle of each of **eight colours**. You start with 12 coins. \
Your candles and coins are secret.

Red, yellow, green and blue cost 2–6. Purple, orange, teal and pink cost 5–8. \
A **wild** (9 or 10) stands for any colour that you lack. \
Of two candles of one colour, the lower is a **spare**.

**Your turn:** turn up a tile, or fetch one.

**Turn up** a candle, and then:
- **Buy** it for its value; or
- **Sell** it onto your discard pile for half its value, rounded down; or
- **Auction** it. Each player bids higher or passes, once, and you go last. \
A rival who wins pays you; if you win, you pay the bank. With no bid, it goes on your pile.

**Fetch** the top tile of any pile. Pay its value in coins, or discard one of your tiles worth at least \
as much. After three fetches in a row, you must turn up a tile.

A **soldier** wants his value in coins, or a tile worth at least as much. If you have neither, \
he takes all your coins. Then you take your turn again.

An empty deck is made anew from the piles. If it runs out a third time, or the piles are empty too, \
the most colours wins, and then the most coins.

**Advanced scoring:** the match ends in the same ways, but the most points wins: the values of your \
eight places, plus your coins up to half that sum, plus 5 for finishing."""


class MenorahLook(Look[View, Move]):
    game = GAME
    emoji = "🕎"
    blurb = "Buy, sell and bid for candles, and be the first to light all eight."
    minutes = 15
    rules = RULES
    lesson = LESSON

    def table(self, scene: Scene[View, Move]) -> Sequence[Canvas]:
        return [pictures.table_picture(scene)]

    def hand(self, scene: Scene[View, Move]) -> Canvas:
        return pictures.hand_picture(scene)

    def describe_table(self, scene: Scene[View, Move]) -> list[str]:
        view, table = scene.view, scene.view.table
        if view.revealed:
            return [
                f"{name}'s menorah: {listed(map(tile_name, filter(None, laid_out(mat)[0])), 'empty')}."
                for name, mat in zip(scene.names, view.revealed.mats, strict=True)
            ]
        lines = tell_offer(table, scene.names)
        for name, pile in zip(scene.names, table.piles, strict=True):
            beneath = f", with {len(pile) - 1} beneath" if len(pile) > 1 else ""
            lines.append(
                f"{name}'s pile {f'shows the {tile_name(pile[-1])}' if pile else 'is empty'}{beneath}."
            )
        demands = listed(VALUE[soldier] for soldier in table.soldiers)
        soldiers = f"{count(len(table.soldiers), 'soldier')} ({demands})" if table.soldiers else "no soldiers"
        return [*lines, f"Deck {table.deck} of {DECKS} has {count(view.deck_size, 'tile')}, with {soldiers}."]

    def describe_hand(self, scene: Scene[View, Move]) -> list[str]:
        view = scene.view
        places, spares = laid_out(view.mat)
        candles = [
            tile_name(tile) + (f" standing for {KINDS[colour]}" if KIND[tile] == WILD else "")
            for colour, tile in enumerate(places)
            if tile is not None
        ]
        missing = [KINDS[colour] for colour, tile in enumerate(places) if tile is None]
        lines = [f"You have {coins(view.coins)}.", f"Your menorah holds {listed(candles, 'no candles')}."]
        if missing:
            lines.append(f"You are missing {listed(missing)}.")
        if spares:
            lines.append(f"Spare: {listed(map(tile_name, spares))}.")
        return lines

    def headline(self, scene: Scene[View, Move]) -> str:
        table = scene.view.table
        if scene.result:
            return "The tiles have run out" if table.finisher is None else "A menorah is fully lit"
        goal = "most points wins" if table.advanced else "first to eight colours wins"
        return f"{'Last deck' if table.deck == DECKS else f'Turn {table.turn}'}, {goal}"

    def standing(self, scene: Scene[View, Move], seat: int) -> str:
        table, held = scene.view.table, scene.view.revealed
        if scene.result and held:
            if table.advanced:
                return count(scene.result.scores[seat], "point")
            return f"{count(lit(held.mats[seat]), 'colour')}, {coins(held.coins[seat])}"
        if table.bids is None:
            return last_deed(table, seat).lower() or "yet to trade"
        bid = answers(table).get(seat)
        return (
            f"bid {bid}" if bid else "passed" if bid == 0 else "selling" if seat == table.active else "to bid"
        )

    def story(self, scene: Scene[View, Move]) -> list[str]:
        # About one round of the table: any more would do the players' remembering for them.
        table = scene.view.table
        lately = table.log[-len(table.piles) - 1 :]
        return [*(tell(event, scene.names) for event in lately), *tell_offer(table, scene.names)]

    def ending(self, scene: Scene[View, Move]) -> list[str]:
        table, held = scene.view.table, scene.view.revealed
        assert held is not None
        if table.finisher is not None:
            lines = [f"{scene.names[table.finisher]} lit all eight candles."]
        else:
            lines = [
                "The deck ran out for the third time."
                if table.deck == DECKS
                else "No tiles were left to deal."
            ]
        if not table.advanced:
            return [*lines, "Places go by the most colours, and then the most coins."]
        for seat, name in enumerate(scene.names):
            candles, cash, bonus = points(held.mats[seat], held.coins[seat], finished=seat == table.finisher)
            capped = f" (of {held.coins[seat]} held)" if cash < held.coins[seat] else ""
            finishing = f" + finishing {bonus}" if bonus else ""
            lines.append(
                f"{name}: candles {candles} + coins {cash}{capped}{finishing} = {candles + cash + bonus}"
            )
        return lines

    def steps(self, scene: Scene[View, Move], move: Move) -> Sequence[Step]:
        view, table = scene.view, scene.view.table
        value = VALUE[table.offer or 0]
        lot = f"the {tile_name(table.offer)}" if table.offer else ""
        opening = "Turn up a tile, or fetch one?" if len(scene.moves) > 1 else "You cannot pay for a fetch."
        match move:
            case TurnUp():
                return [Step(opening, "Turn up a tile", tone="primary")]
            case Fetch(pile, payment):
                tile = table.piles[pile][-1]
                twin = sum(other[-1:] == [tile] for other in table.piles) > 1
                label = f"Fetch {tile_name(tile)}" + (f" (pile {pile + 1})" if twin else "")
                pay = _payment(view, f"Pay for the {tile_name(tile)} with what?", VALUE[tile], payment)
                return Step(opening, label, emoji=EMOJI[KIND[tile]]), pay
            case PayOff(payment):
                return [_payment(view, "Pay the soldier with what?", value, payment)]
            case Buy():
                return [Step(f"What will you do with {lot}?", f"Buy for {value}", tone="go")]
            case Sell():
                return [Step(f"What will you do with {lot}?", f"Sell for {value // 2}")]
            case Auction():
                return [Step(f"What will you do with {lot}?", "Auction", tone="primary")]
            case Pass():
                takings = view.seat == table.active and table.high_bid
                return [Step(f"Your bid for {lot}?", f"Pass and take {takings}" if takings else "Pass")]
            case Bid(bid):
                # The seller speaks last, so has no use for more than the lowest bid.
                if bid <= table.high_bid + (1 if view.seat == table.active else QUICK_BIDS):
                    return [Step(f"Your bid for {lot}?", f"Bid {bid}", tone="primary")]
                higher = Step("How high?", f"Bid {bid}", tone="primary", confirm=True)
                return Step(f"Your bid for {lot}?", "Higher…"), higher

    def advice(self, scene: Scene[View, Move]) -> list[str]:
        return counsel.advice(scene)

    def reason(self, scene: Scene[View, Move], move: Move) -> str:
        return counsel.reason(scene.view, move)


def _payment(view: View, ask: str, price: int, payment: Tile | None) -> Step:
    """A tile is never given up without a tap that names it."""
    if payment is None:
        label = coins(price) if view.coins >= price else f"All I have ({view.coins})"
        return Step(ask, label, emoji="🪙", tone="primary")
    spare = payment in laid_out(view.mat)[1]
    label = f"Spare {tile_name(payment)}" if spare else tile_name(payment).capitalize()
    return Step(ask, label, emoji=EMOJI[KIND[payment]], tone="go" if spare else "plain", confirm=True)
