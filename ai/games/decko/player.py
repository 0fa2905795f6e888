"""The three levels. All bet by their odds; `hard` also reads its rivals' bets, and plays to the score."""

import math
from collections.abc import Mapping, Sequence
from random import Random

from ai.games.decko import facts
from ai.games.decko.odds import equity, glance, likely_hands, range_of
from ai.games.decko.worth import (
    HOW_OFTEN,
    POWER_PER_CHIP,
    after_growing,
    card_income,
    card_worth,
    hand_power,
    prospects,
)
from ai.player import Player
from rules.games.decko import GAME
from rules.games.decko.abilities import When
from rules.games.decko.betting import bet_moves
from rules.games.decko.dealing import keep_moves
from rules.games.decko.income import PAYERS, owed
from rules.games.decko.model import (
    CALL,
    FOLD,
    PASS,
    RAISE,
    ROUNDS,
    Action,
    Keep,
    Move,
    Phase,
    Record,
    Shown,
    State,
    Table,
    View,
)
from rules.poker import WILD, Card

EASY_TRIALS, NORMAL_TRIALS, HARD_TRIALS = 12, 64, 400
BLUFFS = 0.06
CAREFUL, BOLD = 0.1, 0.05
"""How much more than a fair share of wins a bet needs, and each raise as much again."""
FREE_CARD = 0.05
"""The chips that it is worth, for each round still to play."""


class DeckoPlayer(Player[State, View, Move]):
    game = GAME
    caution = 1.5

    def rate(self, view: View, moves: Sequence[Move], rng: Random) -> Sequence[float]:
        assert view.seat is not None
        table = view.table
        if table.phase is Phase.GROW:
            return [after_growing(view, move) for move in moves]
        if table.phase is Phase.KEEP:
            return [_rate_keep(table.seats[view.seat].jokers, view.deck, move) for move in moves]
        chance = _warily(equity(view, NORMAL_TRIALS, rng), view.memory, view.seat)
        ratings = _rate_bets(table, view.seat, view.hand, chance, rng.random() < BLUFFS)
        return [ratings[move] for move in moves]

    def easy(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        """It loves to see a showdown, seldom burns a card, and buys what takes its fancy."""
        assert view.seat is not None
        table = view.table
        if table.phase is Phase.GROW:
            return super().easy(view, moves, rng)
        if table.phase is Phase.KEEP:
            unburnt = [move for move in moves if isinstance(move, Keep) and move.burn is None]
            return super().easy(view, moves if rng.random() < 0.2 else unburnt, rng)
        lead = equity(view, EASY_TRIALS, rng) * len(table.still_in())
        if RAISE in moves and lead > 0.7 and rng.random() < 0.3:
            return RAISE
        return FOLD if table.to_call(view.seat) and lead < 0.5 and rng.random() < 0.4 else CALL

    def candidates(self, view: View, moves: Sequence[Move], rng: Random) -> list[Move]:
        assert view.seat is not None
        table = view.table
        if table.phase is Phase.GROW:
            return self.by_merit(view, moves, rng)[:1]
        if table.phase is Phase.KEEP:
            # A rollout ends with the hand, so it can compare what to keep, but not what to burn.
            best: dict[tuple[Card, ...], Move] = {}
            for move in self.by_merit(view, moves, rng):
                assert isinstance(move, Keep)
                best.setdefault(move.cards, move)
            return list(best.values())[: 3 if view.glimpses else 1]
        chance = equity(view, HARD_TRIALS, rng, read_bets=True)
        ratings = _rate_bets(table, view.seat, view.hand, chance, _shown_weakness(view), BOLD)
        clear_call = ratings[CALL] > table.bet_size or not (table.to_call(view.seat) or ratings[CALL] < 0)
        return sorted(
            (move for move in moves if not (clear_call and move == FOLD)), key=lambda m: -ratings[m]
        )

    def imagine(self, view: View, seed: int) -> State:
        state, rng = self.game.sample(view, seed), Random(seed)
        for seat, player in enumerate(view.table.seats):
            if seat != view.seat and player.held and not player.folded:
                state.decks[seat] = range_of(player, view.memory[seat]).deck
                (state.hands[seat],) = likely_hands(view, seat, 1, rng, read_bets=True)
        return state

    def rollout(self, state: State, seat: int, rng: Random) -> Move:
        table, hand = state.table, state.hands[seat]
        jokers = table.seats[seat].jokers
        if table.phase is Phase.KEEP:
            return max(keep_moves(state, seat), key=lambda move: hand_power(jokers, move.cards))
        if table.phase is Phase.GROW:
            return PASS
        chance = 1.0
        for other, player in enumerate(table.seats):
            if other != seat and not player.folded:
                chance *= glance(jokers, hand, table.board, range_of(player, state.records[other]))
        ratings = _rate_bets(table, seat, hand, _warily(chance, state.records, seat), rng.random() < BLUFFS)
        return max(bet_moves(table, seat), key=ratings.__getitem__)

    def stage(self, state: State) -> int:
        """Growing goes with the next hand, so that a purchase is tried in play."""
        return state.table.round + (state.table.phase > Phase.BET)

    def evaluate(self, state: State, seat: int) -> float:
        """The chance of finishing first, from the scores, and what each seat owns and can now buy."""
        table = state.table
        last = table.last
        assert last is not None
        antes, standings = table.edition.antes[last.round :], []
        swing = 1 + 3.5 * math.hypot(*antes)  # roughly how far a lead may yet move
        losing, winning = _shopping(table)
        for index, player in enumerate(table.seats):
            growth = FREE_CARD if player.folded else winning if last.winner(index) else losing
            owned = prospects(player.jokers, state.decks[index], antes, player.chips)
            standings.append((player.score + player.paid + owned + growth * len(antes)) / swing / 2)
        top = max(standings)
        return math.exp(standings[seat] - top) / sum([math.exp(each - top) for each in standings])

    def measure(self, view: View, end: State) -> Mapping[str, float]:
        return facts.outcome(view, end)

    def study(self, view: View, deal: State, move: Move, rng: Random) -> Mapping[str, float]:
        assert view.seat is not None
        if view.table.phase is Phase.GROW:
            found = {
                "showdown": facts.future_showdowns(self.game.apply(deal, view.seat, move), view.seat, rng)
            }
        else:
            found = facts.showdown(view, deal, move)
        return found | facts.place_in_deck(view, move)


def _shopping(table: Table) -> tuple[float, float]:
    """Like `FREE_CARD`: what the shop is worth to one who lost a showdown, and to a winner."""
    if table.edition.winners_buy:
        return 0.4, 0.2
    antes = table.antes_to_come
    return 0.45 * sum(antes) / max(len(antes), 1), 0.0


def _rate_keep(jokers: tuple[str, ...], deck: tuple[Card, ...], move: Move) -> float:
    assert isinstance(move, Keep)
    rating = hand_power(jokers, move.cards) + POWER_PER_CHIP * sum(card_income(jokers, c) for c in move.cards)
    if move.burn is not None:
        average = sum(card_worth(jokers, card) for card in deck) / len(deck)
        rating += 0.3 * (average - card_worth(jokers, move.burn))
        rating += 0.02 * len(PAYERS[When.BURN].keys() & jokers)
    return rating


def _shown_weakness(view: View) -> bool:
    """Whether every rival still in has done nothing but check."""
    return all(
        {action for _, action in view.memory[seat].actions} == {Action.CHECK}
        for seat in view.table.still_in()
        if seat != view.seat
    )


def _warily(chance: float, records: Sequence[Record], seat: int) -> float:
    """Each bet by a rival makes a middling hand less likely to be the best."""
    doubt = 1.0
    for other, record in enumerate(records):
        if other != seat:
            for _, action in record.actions:
                doubt += 0.35 * (action >= Action.BET)
    return math.pow(chance, doubt)


def _rate_bets(
    table: Table, seat: int, hand: tuple[Card, ...], chance: float, bluff: bool, margin: float = CAREFUL
) -> dict[Move, float]:
    """Each move's gain in chips over folding."""
    cost, rivals = table.to_call(seat), len(table.still_in()) - 1
    stay = chance * (table.pot + cost) - cost
    if cost:
        # More bets may follow, and a weak hand pays them or is driven out.
        stay += (chance - 0.5) * table.ante * min(2, 5 - len(table.board))
    losing, winning = _shopping(table)
    stay += (ROUNDS - table.round) * (losing - FREE_CARD + chance * (winning - losing)) / 2
    if table.seats[seat].jokers or max(hand) > WILD:
        shown = Shown(seat, hand, (), (), 0)
        for when, often in (
            (When.SHOW, HOW_OFTEN[When.SHOW]),
            (When.WIN, chance),
            (When.LOSE, 0.6 * (1 - chance)),
        ):
            stay += often * sum([earning.chips for earning in owed(table, seat, when, shown)])
        if cost or len(table.board) == 5:
            stay -= sum([earning.chips for earning in owed(table, seat, When.FOLD)])
    keenness = chance - 1 / (rivals + 1) - margin * (1 + table.bets)
    if bluff and not table.bets:
        keenness = 0.01
    return {
        FOLD: 0.0,
        CALL: stay + 1e-3,
        RAISE: max(stay, 0) + 0.01 + keenness if keenness > 0 else min(stay, 0) + keenness,
    }
